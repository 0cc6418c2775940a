-- Gives the run :old the name :new, and its tables names that start so.
DROP TABLE IF EXISTS gv.renaming;
CREATE TABLE gv.renaming AS
SELECT name AS old_table, :new || substr(name, length(:old) + 1) AS new_table
FROM main.gv_study_tables WHERE run = :old;

SELECT 'runs/move-table' AS run, * FROM gv.renaming
WHERE old_table IN (SELECT name FROM main.sqlite_schema WHERE type = 'table');

UPDATE OR REPLACE main.gv_study_tables SET name = new_table, run = :new FROM gv.renaming WHERE name = old_table;
UPDATE OR REPLACE main.{steps} SET name = new_table FROM gv.renaming WHERE name = old_table;
UPDATE main.gv_studies SET name = :new WHERE name = :old;
UPDATE main.gv_study_inputs SET name = :new WHERE name = :old;

-- In the results, columns of these names hold the names of tables.
SELECT 'runs/move-references' AS run, "table", run_column, value AS "column"
FROM gv.result, json_each(columns) WHERE run_column NOTNULL AND value IN ('model', 'context_map', 'target_map');
SELECT 'runs/move-rows' AS run, "table", run_column FROM gv.result WHERE run_column NOTNULL;
