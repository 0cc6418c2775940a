INSERT INTO gv.gender_map_problems
SELECT :language, :map, rank, form, context, problem, count, other, :name
FROM (SELECT *, rowid AS rank, row_number() OVER (PARTITION BY problem ORDER BY rowid) AS place FROM main.{audit})
WHERE place <= 25 ORDER BY rank;
