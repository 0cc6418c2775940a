-- Rebuilds a result table of an older format. Its rows stay, and so do the columns, indexes and
-- triggers that the user has added.
CREATE TABLE gv.old_row AS SELECT * FROM main.{table} ORDER BY rowid;
CREATE TABLE gv.old_column AS SELECT name, type FROM pragma_table_xinfo(:table, 'main');
CREATE TABLE gv.old_object AS
SELECT sql FROM main.sqlite_schema WHERE tbl_name = :table AND type <> 'table' AND sql NOTNULL;

DROP TABLE main.{table};
SELECT :sql AS define;
SELECT format('ALTER TABLE main."%w" ADD COLUMN "%w" %s', :table, name, type) AS define
FROM gv.old_column WHERE name NOT IN (SELECT value FROM json_each(:columns));

SELECT 'results/copy' AS run, 'old_row' AS source, json_group_array(name) AS columns FROM gv.old_column;
SELECT sql AS define FROM gv.old_object;

DROP TABLE gv.old_row;
DROP TABLE gv.old_column;
DROP TABLE gv.old_object;
