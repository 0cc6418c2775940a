CREATE VIRTUAL TABLE main.{table} USING gv_vectors;

-- The first few words are kept too, to show in an error what the model's words are like.
INSERT OR IGNORE INTO main.{table} (word, vector, count)
SELECT word, vector, count FROM {source_schema}.{source_table} NATURAL LEFT JOIN (SELECT NULL AS count)
WHERE word IN (SELECT word FROM {source_schema}.{source_table} LIMIT 5) OR gv_fold(word) IN gv.wanted;
