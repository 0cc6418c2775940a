-- Stops if almost none of some input will have vectors. gv.needed has each input's rows as two
-- words and a side, and gv.known(side, word, count) the folded words of each side.

SELECT format('setting ''%s'': only %d of the %d rows of ''%s'' have vectors. It has words such as %s, '
              || 'and %s has %s',
              setting, covered, listed, input.label,
              (SELECT group_concat(quote(word1), ', ') FROM (
                   SELECT DISTINCT word1 FROM gv.needed
                   WHERE (setting, side) = (counted.setting, counted.side) AND key IS counted.key LIMIT 5)),
              side,
              coalesce((SELECT group_concat(quote(word), ', ') FROM (
                   SELECT word FROM gv.known WHERE side = counted.side ORDER BY count DESC LIMIT 5)),
                   'none')) AS error
FROM (SELECT setting, key, side, count(*) AS listed,
             sum(EXISTS (SELECT 1 FROM gv.known WHERE (side, word) = (needed.side, gv_fold(word1)))
                 AND EXISTS (SELECT 1 FROM gv.known WHERE (side, word) = (needed.side, gv_fold(word2))))
                 AS covered
      FROM gv.needed GROUP BY setting, key, side) AS counted
JOIN gv.input USING (setting)
WHERE input.key IS counted.key AND covered < :least_coverage * listed;
