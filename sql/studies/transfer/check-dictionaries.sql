-- A dictionary may be far larger than a treebank, so it is the treebank's words that must be covered.
SELECT format('setting ''dictionaries'': they have only %d of the %d %s words in the triples. They have '
              || 'words such as %s, and the treebanks have %s',
              sum(listed), count(*), side,
              (SELECT group_concat(quote(iif(side = 'English', source, target)), ', ')
               FROM (SELECT * FROM gv.entry LIMIT 5)),
              group_concat(quote(word), ', ') FILTER (WHERE place <= 5)) AS error
FROM (SELECT *, row_number() OVER (PARTITION BY side ORDER BY count DESC) AS place
      FROM (SELECT 'English' AS side, head AS word, sum(count) AS count,
                   head IN (SELECT source FROM gv.entry) AS listed
            FROM main.{en_table} GROUP BY head
            UNION ALL
            SELECT 'Spanish', head, sum(count), head IN (SELECT target FROM gv.entry)
            FROM main.{es_table} GROUP BY head))
GROUP BY side HAVING total(listed * count) < :least_coverage * sum(count);
