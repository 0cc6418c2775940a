-- gv_train refuses a map that does nothing, so such a scheme is trained with none.
SELECT format('%s has no rows, so its contexts stay as they are.', :map) AS note
WHERE NOT EXISTS (SELECT 1 FROM main.{map});
UPDATE gv.scheme SET map = NULL WHERE map = :map AND NOT EXISTS (SELECT 1 FROM main.{map});
