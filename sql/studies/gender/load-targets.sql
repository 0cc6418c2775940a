CREATE TABLE gv.noun_form (form TEXT PRIMARY KEY, context TEXT, lemma TEXT, value TEXT);
INSERT OR IGNORE INTO gv.noun_form
SELECT gv_fold(form), context, gv_fold(coalesce(lemma, context)), value FROM main.{target_map}
WHERE context <> '' ORDER BY rowid;

UPDATE gv.variable SET value = NULL WHERE name = 'target_map' AND NOT EXISTS (SELECT 1 FROM main.{target_map});
