-- Prints the SQL that copies every report table into `cells`, since SQL cannot loop over columns.
SELECT format('INSERT INTO stored SELECT %Q, kind, edited, made FROM main."%w" WHERE json_valid(made);',
              substr(name, 1, length(name) - length('_gvmeta')), name)
FROM main.sqlite_master WHERE type = 'table' AND name GLOB '*_gvmeta';

SELECT format('CREATE TEMP TABLE copy_%s AS SELECT * FROM report_%s;', name, name)
FROM report_tables;

SELECT format('INSERT INTO cells SELECT %Q, rowid, %d, %Q, %s, "%w" FROM copy_%s;',
              t.name, c.cid, c.name,
              iif(EXISTS (SELECT 1 FROM pragma_table_info('report_' || t.name)
                          WHERE name = 'language'), 'language',
                  quote(iif(t.name = 'stored', 'stored', 'translation'))),
              c.name, t.name)
FROM report_tables AS t, pragma_table_info('report_' || t.name) AS c;
