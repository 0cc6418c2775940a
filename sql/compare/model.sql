-- Loads one row of the table models. compare.sh puts its number in place of N.

CREATE VIRTUAL TABLE model_N USING gv_vectors;
INSERT OR IGNORE INTO model_N(word, vector)
SELECT word, vector FROM gv_read_vectors((SELECT file FROM models WHERE name = 'model_N'))
WHERE word IN wanted;
