ALTER TABLE main.{table} RENAME TO {kept};
SELECT format('%s is made again. The one that was there may hold your edits, and is kept as %s.',
              :table, :kept) AS note;
