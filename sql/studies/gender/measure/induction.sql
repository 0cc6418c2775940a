-- Table 7, for one model. A word is right if any of its listed translations comes first.
INSERT INTO gv.gender_induction
WITH entry AS MATERIALIZED (
    SELECT dataset, 'to English' AS direction, gv_fold(word) AS source, gv_fold(english) AS target,
           gv_vector(:english, english) NOTNULL AS reachable
    FROM gv.gold
    UNION ALL
    SELECT dataset, 'from English', gv_fold(english), gv_fold(word), gv_vector(:model, word) NOTNULL
    FROM gv.gold
), found AS MATERIALIZED (
    SELECT direction, gv_fold(source) AS source, gv_fold(target) AS target FROM main.{translations}
), outcome AS (
    SELECT dataset, direction, max(reachable AND found.target NOTNULL) AS covered,
           max(found.target = entry.target) AS correct
    FROM entry LEFT JOIN found USING (direction, source)
    GROUP BY dataset, direction, source
)
SELECT :language, :model, dataset, direction, count(*), sum(covered),
       avg(correct) FILTER (WHERE covered), :name
FROM outcome GROUP BY dataset, direction;
