-- The table named in the file `wanted`, as CSV.
WITH wanted AS (SELECT * FROM cells WHERE name = CAST(readfile('wanted') AS TEXT)),
fields AS (
    SELECT 0 AS line, place, heading AS field FROM wanted WHERE line = 1
    UNION ALL SELECT line, place, coalesce(value, '') FROM wanted)
SELECT group_concat(iif(field GLOB '*[,"' || char(10, 13) || ']*', format('"%w"', field), field), ',')
FROM (SELECT * FROM fields ORDER BY line, place) GROUP BY line ORDER BY line;
