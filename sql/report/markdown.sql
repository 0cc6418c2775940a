-- The table named in the file `wanted`, as Markdown. Marks in the data are escaped, and stay text.
WITH RECURSIVE wanted AS (SELECT * FROM cells WHERE name = CAST(readfile('wanted') AS TEXT)),
fields(line, place, field, marks) AS (
    SELECT -1, place, heading, '' FROM wanted WHERE line = 1
    UNION ALL SELECT 0, place, '---', '' FROM wanted WHERE line = 1
    UNION ALL SELECT line, place, replace(coalesce(value, ''), char(10), ' '),
                     '\|<&*`_(' FROM wanted
    UNION ALL SELECT line, place, replace(field, substr(marks, 1, 1), '\' || substr(marks, 1, 1)),
                     substr(marks, 2) FROM fields WHERE marks <> '')
SELECT '| ' || group_concat(field, ' | ') || ' |'
FROM (SELECT * FROM fields WHERE marks = '' ORDER BY line, place) GROUP BY line ORDER BY line;
