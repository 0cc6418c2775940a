CREATE VIRTUAL TABLE main.{table} USING gv_vectors;

-- The first few words are kept too, to show in an error what the model's words are like.
INSERT OR IGNORE INTO main.{table} (word, vector)
SELECT word, vector FROM gv_read_vectors(:from_vectors, :options)
WHERE rowid <= 5 OR gv_fold(word) IN gv.wanted;
