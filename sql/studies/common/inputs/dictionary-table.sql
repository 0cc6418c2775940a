INSERT INTO gv.dictionary
SELECT :setting, :key, source, target, pos FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS pos);
