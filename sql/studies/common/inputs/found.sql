-- Records what the runner has found out about one input.
UPDATE gv.input
SET schema = :schema, "table" = :table, hash = :hash, source = iif(:table ISNULL, :path, :given),
    label = iif(:table ISNULL, substr(:path, length(rtrim(:path, replace(:path, '/', ''))) + 1), :given)
WHERE rowid = :input;
