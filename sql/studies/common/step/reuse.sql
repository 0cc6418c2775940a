-- Gives a row if the step need not run. The user's edits to a table count; a model must be as made.
INSERT INTO gv.event
SELECT 'reused', :table FROM main.{steps} JOIN main.gv_study_tables USING (name)
WHERE name = :table AND fingerprint = :fingerprint AND :content NOTNULL
  AND (NOT :is_model OR content = :content)
RETURNING 1;
