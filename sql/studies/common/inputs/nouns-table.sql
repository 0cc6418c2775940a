INSERT INTO gv.nouns
SELECT :setting, :key, word, nullif(nullif(trim(gender), 'NA'), '') FROM {schema}.{table};
