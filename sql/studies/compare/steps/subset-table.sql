CREATE VIRTUAL TABLE main.{table} USING gv_vectors;

INSERT OR IGNORE INTO main.{table} (word, vector, count)
SELECT word, vector, count FROM {source_schema}.{source_table} NATURAL LEFT JOIN (SELECT NULL AS count)
WHERE word IN (SELECT word FROM {source_schema}.{source_table} NATURAL LEFT JOIN (SELECT NULL AS count)
               ORDER BY CAST(count AS INTEGER) DESC LIMIT :commonest)
   OR gv_fold(word) IN gv.wanted;
