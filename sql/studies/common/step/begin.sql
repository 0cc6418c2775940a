-- Makes way for a step's table. An old model stays until its writer replaces the rows.
BEGIN IMMEDIATE;

WITH RECURSIVE spare(n, name) AS (
    SELECT 1, :table || '_edited'
    UNION ALL SELECT n + 1, format('%s_edited_%d', :table, n + 1) FROM spare
    WHERE EXISTS (SELECT 1 FROM main.sqlite_schema AS taken WHERE taken.name = spare.name COLLATE NOCASE))
SELECT 'step/keep-aside' AS run, (SELECT name FROM spare ORDER BY n DESC) AS kept
FROM main.gv_study_tables JOIN main.sqlite_schema USING (name)
WHERE name = :table AND type = 'table'
  AND iif(content ISNULL, sql NOT LIKE '%USING gv_vectors%', content <> :content);

DELETE FROM main.{steps} WHERE name = :table;
REPLACE INTO main.gv_study_tables VALUES (:table, iif(:owned, :name, NULL), NULL);

SELECT iif(:is_model, 'step/create-model', 'step/drop') AS run;
