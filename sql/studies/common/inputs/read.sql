-- Hands the inputs to the study's scripts, and reads the small ones.

REPLACE INTO gv.hash SELECT source, hash FROM gv.input;
REPLACE INTO gv.variable
SELECT setting, source FROM gv.input JOIN gv.input_setting ON name = setting WHERE NOT is_list;

-- An item of a list that has no label takes its file's name, or its whole path if two are alike.
UPDATE gv.input
SET key = iif((SELECT count(*) FROM gv.input AS other
               WHERE (other.setting, other.label) = (input.setting, input.label)) = 1, label, given)
WHERE key ISNULL AND setting IN (SELECT name FROM gv.input_setting WHERE is_list);

SELECT format('setting ''%s'' names ''%s'' twice', setting, key) AS error
FROM gv.input GROUP BY setting, key HAVING count(*) > 1;

SELECT format('inputs/%s-%s', type, iif("table" ISNULL, 'file', 'table')) AS run, *
FROM gv.input WHERE type IN ('pairs', 'dictionary', 'nouns');

SELECT format('setting ''%s'': ''%s'' has no rows', setting, label) AS error FROM gv.input
WHERE type IN ('pairs', 'dictionary', 'nouns') AND NOT EXISTS (
    SELECT 1 FROM (SELECT setting, key FROM gv.pairs UNION ALL SELECT setting, key FROM gv.dictionary
                   UNION ALL SELECT setting, key FROM gv.nouns) AS found
    WHERE found.setting = input.setting AND found.key IS input.key);
