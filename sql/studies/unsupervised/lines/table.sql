INSERT INTO gv.line
SELECT :side, coalesce(line, place), text
FROM (SELECT row_number() OVER () AS place, line, text FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS line))
WHERE CAST((place - 1) * :share + 0.5 AS INTEGER) < CAST(place * :share + 0.5 AS INTEGER);
