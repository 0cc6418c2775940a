-- Gives a row if the step must run. The user's edits to a table count; a model must be as made.
SELECT 1 WHERE NOT EXISTS (
    SELECT 1 FROM main.{steps} JOIN main.gv_study_tables USING (name)
    WHERE name = :table AND fingerprint = :fingerprint AND :content NOTNULL
      AND (NOT :is_model OR content = :content));
