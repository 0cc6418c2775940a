-- Starts or resumes the run :name. check.sql has set :identity.

SELECT format('setting ''name'': ''%s'' is a run of the %s study; choose another', name, study) AS error
FROM main.gv_studies WHERE name = :name AND study <> :study;

-- An earlier run is worth keeping if it has results or a model.
WITH RECURSIVE numbered(n, name) AS (
    SELECT 2, :name || '_2'
    UNION ALL SELECT n + 1, format('%s_%d', :name, n + 1) FROM numbered
    WHERE name IN (SELECT name FROM main.gv_studies)
       OR EXISTS (SELECT 1 FROM main.sqlite_schema AS taken
                  WHERE instr(lower(taken.name), lower(numbered.name) || '_') = 1))
INSERT INTO gv.variable
SELECT 'moved_to', (SELECT name FROM numbered ORDER BY n DESC) FROM main.gv_studies
WHERE name = :name AND identity IS NOT :identity AND NOT :replace
  AND (results NOTNULL OR EXISTS (SELECT 1 FROM main.{steps} JOIN main.gv_study_tables USING (name)
                                  WHERE run = :name AND info NOTNULL));

SELECT 'runs/move' AS run, :name AS old, :moved_to AS new WHERE :moved_to NOTNULL;
SELECT format('The earlier run ''%s'' had other inputs or training. It is kept as ''%s'', with its '
              || 'tables and any edits to them.', :name, :moved_to) AS note
WHERE :moved_to NOTNULL;

INSERT INTO main.gv_studies (study, name, identity, settings) VALUES (:study, :name, :identity, :settings)
ON CONFLICT (name) DO UPDATE SET identity = :identity WHERE identity IS NOT :identity;
