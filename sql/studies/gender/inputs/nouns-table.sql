-- The labels may be in a column `value`. gv_nouns gives both, and its `gender` is always the gender.
INSERT INTO gv.nouns (setting, key, word, gender)
SELECT :setting, :key, word,
       nullif(nullif(trim(iif(:feature = 'Gender', coalesce(gender, value), coalesce(value, gender))), 'NA'), '')
FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS gender, NULL AS value);
