-- After an error. If it came before any model was made, as a mistyped input does, the earlier run
-- gets its name back.
SELECT 'runs/move-back' AS run
WHERE :moved_to NOTNULL AND NOT EXISTS (SELECT 1 FROM gv.event WHERE kind = 'model');
