CREATE TABLE gv.common AS
WITH tokens AS MATERIALIZED (
    SELECT token, lead(token) OVER (PARTITION BY translation.rowid ORDER BY position) AS next
    FROM gv.translation, gv_tokenize(source_tokens, '{"pattern": "\\S+", "fold": false}'))
SELECT * FROM (SELECT token AS source FROM tokens GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 12)
UNION ALL
SELECT * FROM (SELECT token || ' ' || next FROM tokens WHERE next NOTNULL GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 12);

INSERT INTO gv.unsupervised_examples
SELECT :name, source, target, forward
FROM (SELECT common.rowid AS place, source, target, forward,
             row_number() OVER (PARTITION BY source ORDER BY forward DESC) AS rank
      FROM main.{phrases} CROSS JOIN gv.common USING (source))
WHERE rank <= 4 ORDER BY place, rank;
