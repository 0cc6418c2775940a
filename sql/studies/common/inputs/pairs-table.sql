-- The join supplies the optional columns that the table lacks. R and pandas write missing as text.
INSERT INTO gv.pairs
SELECT :setting, :key, row_number() OVER (), word1, word2, nullif(nullif(score, 'NA'), ''),
       nullif(nullif(trim(gender1), 'NA'), ''), nullif(nullif(trim(gender2), 'NA'), '')
FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS score, NULL AS gender1, NULL AS gender2);

SELECT format('table ''%s'', row %d: the score ''%.40s'' is not a number', :source, id, score) AS error
FROM gv.pairs WHERE setting = :setting AND key IS :key AND typeof(score) IN ('text', 'blob');
