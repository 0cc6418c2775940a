-- Table 7, for one model. A word is right if any of its listed translations comes first.
INSERT INTO gv.gender_induction
WITH gold AS MATERIALIZED (
    SELECT *, iif(:merged, (SELECT target FROM gv.target WHERE form = gv_fold(word)), word) AS own FROM gv.gold
), entry AS MATERIALIZED (
    SELECT dataset, 'to English' AS direction, gv_fold(word) AS asked, gv_fold(own) AS source,
           gv_fold(english) AS target, gv_vector(:english, english) NOTNULL AS reachable
    FROM gold
    UNION ALL
    SELECT dataset, 'from English', gv_fold(english), gv_fold(english), gv_fold(own), gv_vector(:model, own) NOTNULL
    FROM gold
), found AS MATERIALIZED (
    SELECT direction, gv_fold(source) AS source, gv_fold(target) AS target FROM main.{translations}
), outcome AS (
    SELECT dataset, direction, max(reachable AND found.target NOTNULL) AS covered,
           max(found.target = entry.target) AS correct
    FROM entry LEFT JOIN found USING (direction, source)
    GROUP BY dataset, direction, asked
)
SELECT :language, :model, dataset, direction, count(*), sum(covered),
       avg(correct) FILTER (WHERE covered), :name
FROM outcome GROUP BY dataset, direction;
