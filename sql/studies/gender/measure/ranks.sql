-- Table 2 and Figure 1. The English pairs are banded by the other language's scores.

CREATE VIEW gv.own_pair AS SELECT id, word1, word2 FROM pair WHERE covered;
CREATE TABLE gv.merged_pair AS
SELECT id, first.target AS word1, second.target AS word2 FROM gv.pair
JOIN gv.target AS first ON first.form = gv_fold(word1) JOIN gv.target AS second ON second.form = gv_fold(word2)
WHERE covered;
CREATE VIEW gv.english_pair AS SELECT id, english1 AS word1, english2 AS word2 FROM pair WHERE covered;

SELECT 'measure/model-ranks' AS run, model,
       CASE WHEN kind = 'reference' THEN 'gv.english_pair' WHEN merged THEN 'gv.merged_pair'
            ELSE 'gv.own_pair' END AS input
FROM gv.model
WHERE (is_compared OR (kind = 'reference' AND :english_from = 'pairs')) AND EXISTS (SELECT 1 FROM gv.own_pair);

-- The paper cuts SimLex's scale of 0 to 10 at 4 and 7. Scores that fit that scale and reach its top
-- band are taken to be on it; any others are cut at the same tenths of their own range.
CREATE TABLE gv.band AS
WITH found AS (SELECT min(score) AS least, max(score) AS most FROM gv.pair),
scale AS (
    SELECT iif(is_simlex, 0, least) AS least, iif(is_simlex, 10.0, most - least) AS width
    FROM (SELECT *, least >= 0 AND least < 4 AND most > 7 AND most <= 10 AS is_simlex FROM found))
SELECT column1 AS position, least + width * column2 / 10 AS low,
       format('%.3g-%.3g', least + width * column2 / 10, least + width * column3 / 10) AS band
FROM scale, (VALUES (1, 7, 10), (2, 4, 7), (3, 0, 4));

INSERT INTO gv.gender_rank_bands
SELECT :language, model, band, count(*), avg(rank) FILTER (WHERE same),
       avg(rank) FILTER (WHERE NOT same), -gv_gap(rank, same), :name, min(position)
FROM (SELECT model, (rank + reverse_rank) / 2.0 AS rank, gender1 = gender2 AS same,
             (SELECT min(position) FROM gv.band WHERE score >= low) AS position
      FROM gv.gender_ranks JOIN gv.pair USING (id))
JOIN gv.band USING (position)
GROUP BY model, band;
