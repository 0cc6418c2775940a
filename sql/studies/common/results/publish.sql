-- Replaces the run's rows with those that measure.sql left in gv. Rows of no run, such as a paper's
-- figures, are replaced too.
SELECT iif(run_column ISNULL, 'results/clear', 'results/clear-run') AS run, *
FROM gv.result WHERE type = 'table';
SELECT 'results/copy' AS run, "table", "table" AS source, columns FROM gv.result WHERE type = 'table';

DELETE FROM main.gv_study_inputs WHERE name = :name;
INSERT INTO main.gv_study_inputs SELECT :name, setting, key, label, hash FROM gv.input;
UPDATE main.gv_studies SET settings = :settings WHERE name = :name;
