INSERT INTO gv.question
SELECT NULL, :key, section, a, b, c, expected FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS section);
