-- Format 1 kept no record of whose each table is. These are the ones that it made.
INSERT INTO main.gv_study_tables (name, run)
SELECT name, iif(name = 'en_reference', NULL, substr(name, 1, instr(name, '_') - 1))
FROM main.gender_steps WHERE name NOT IN (SELECT name FROM main.gv_study_tables);

INSERT OR IGNORE INTO main.gv_studies (study, name, results)
SELECT DISTINCT 'gender', run, '' FROM main.gv_study_tables JOIN main.gender_steps USING (name)
WHERE run NOTNULL;

INSERT OR IGNORE INTO main.gv_study_tables (name)
SELECT name FROM main.sqlite_schema
WHERE (SELECT max(name) FILTER (WHERE name IN ('finished', 'name'))
       FROM pragma_table_info('gender_studies', 'main')) = 'finished'
  AND name IN (SELECT name FROM gv.sqlite_schema WHERE name GLOB 'gender_*')
  AND name NOT IN ('gender_means', 'gender_schemes', 'gender_averaged_models', 'gender_published_gaps');
