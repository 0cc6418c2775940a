INSERT INTO gv.nouns
SELECT :setting, :key, word, nullif(nullif(trim(gender), 'NA'), ''), lemma
FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS lemma);
