-- Records what the runner has found out about one input. Functions try a table first, so a file that
-- could pass for a scratch table gets a ./ in front.
UPDATE gv.input
SET schema = :schema, "table" = :table, hash = :hash,
    source = CASE WHEN :table NOTNULL THEN :given WHEN :path GLOB '*[./~]*' THEN :path ELSE './' || :path END,
    label = iif(:table ISNULL, substr(:path, length(rtrim(:path, replace(:path, '/', ''))) + 1), :given)
WHERE rowid = :input;
