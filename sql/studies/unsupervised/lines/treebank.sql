INSERT INTO gv.line
SELECT :side, place, text
FROM (SELECT row_number() OVER () AS place, group_concat(form, ' ') AS text
      FROM (SELECT * FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS file)
            WHERE id NOT GLOB '*[-.]*' ORDER BY file, sentence, CAST(id AS INTEGER))
      GROUP BY file, sentence)
WHERE CAST((place - 1) * :share + 0.5 AS INTEGER) < CAST(place * :share + 0.5 AS INTEGER);
