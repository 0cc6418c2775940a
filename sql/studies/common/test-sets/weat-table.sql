INSERT INTO gv.weat_row
SELECT :key, coalesce(test, :key), language, upper(trim(role)), word, coalesce(role, "set")
FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS test, NULL AS language, NULL AS "set")
WHERE word NOTNULL;
