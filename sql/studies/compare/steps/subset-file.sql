CREATE VIRTUAL TABLE main.{table} USING gv_vectors;

INSERT OR IGNORE INTO main.{table} (word, vector)
SELECT word, vector FROM gv_read_vectors(:from_vectors, :options)
WHERE rowid <= :commonest OR gv_fold(word) IN gv.wanted;
