-- Gives the study's database the tables and views that schema.sql and views.sql made in gv.

CREATE TABLE gv.result AS
SELECT type, name AS "table", sql,
       (SELECT json_group_array(name) FROM pragma_table_info(object.name, 'gv')) AS columns,
       (SELECT max(name) FROM pragma_table_info(object.name, 'gv')
        WHERE name IN ('name', 'run') AND object.type = 'table') AS run_column
FROM gv.sqlite_schema AS object
WHERE type IN ('table', 'view') AND name GLOB :study || '_*';

SELECT format('the %s ''%s'' was not made by a study, and the %s study needs that name; rename it',
              found.type, found.name, :study) AS error
FROM gv.result JOIN main.sqlite_schema AS found ON found.name = "table" COLLATE NOCASE
WHERE found.type <> 'trigger'
  AND (found.type <> result.type
       OR found.name NOT IN (SELECT name FROM main.gv_study_tables WHERE run ISNULL));

SELECT 'results/widen' AS run, * FROM gv.result
WHERE type = 'table' AND "table" IN (SELECT name FROM main.sqlite_schema)
  AND EXISTS (SELECT value FROM json_each(columns)
              EXCEPT SELECT name FROM pragma_table_xinfo("table", 'main'));

SELECT 'results/drop-view' AS run, "table" FROM gv.result JOIN main.sqlite_schema AS found
    ON found.name = "table" AND found.type = 'view' AND found.sql <> result.sql;

SELECT sql AS define FROM gv.result WHERE "table" NOT IN (SELECT name FROM main.sqlite_schema);
INSERT OR IGNORE INTO main.gv_study_tables (name) SELECT "table" FROM gv.result;
