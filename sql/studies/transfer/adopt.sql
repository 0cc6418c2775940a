-- Format 1 kept no record of its tables. These are the ones that it made.
CREATE TABLE gv.inherited AS
SELECT name, name IN ('transfer_run', 'transfer_distribution', 'transfer_accuracy', 'transfer_examples')
           AS is_result
FROM main.sqlite_schema
WHERE (SELECT group_concat(name) FROM pragma_table_info('transfer_run', 'main')) = 'name,value'
  AND (is_result OR name IN ('transfer_dictionary', 'transfer_en', 'transfer_es', 'transfer_ppmi',
                             'transfer_paper', 'transfer_lexicon'));

INSERT OR IGNORE INTO main.gv_study_tables (name, run)
SELECT name, iif(is_result, NULL, 'transfer') FROM gv.inherited;
INSERT OR IGNORE INTO main.gv_studies (study, name, results)
SELECT 'transfer', 'transfer', '' FROM gv.inherited;
