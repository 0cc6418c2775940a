BEGIN IMMEDIATE;
SELECT 'step/drop' AS run, name AS "table" FROM main.gv_study_tables WHERE run = :name;
DELETE FROM main.{steps} WHERE name IN (SELECT name FROM main.gv_study_tables WHERE run = :name);
DELETE FROM main.gv_study_tables WHERE run = :name;
DELETE FROM main.gv_studies WHERE name = :name;
SELECT 'runs/move' AS run, :moved_to AS old, :name AS new;
COMMIT;
