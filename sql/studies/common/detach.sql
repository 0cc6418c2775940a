SELECT 'a database is attached as gv, the name that a study gives its own; DETACH it first' AS error
WHERE EXISTS (SELECT 1 FROM gv.sqlite_schema)
  AND NOT EXISTS (SELECT 1 FROM gv.sqlite_schema WHERE name = 'language_data');
DETACH gv;
