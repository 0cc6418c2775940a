-- The main axes of the nouns mostly follow meaning, so each noun also gets its `lean`: how far it lies
-- from halfway between the centres of the two commonest genders. Its own gender's centre is taken
-- without it, which makes its distance n / (n - 1) times as long; else even noise would seem to split.
INSERT INTO gv.gender_projections
WITH noun AS MATERIALIZED (
    SELECT word, gender, word AS stored FROM gv.gender_nouns WHERE NOT :merged
    UNION SELECT form, gender, word FROM gv.merged_noun WHERE :merged
), point AS MATERIALIZED (
    SELECT *, gv_normalize(gv_vector(:model, word)) AS unit
    FROM gv_project(:model, iif(:merged, 'gv.merged_noun', 'gv.gender_nouns'), '{"normalize": true}')
    JOIN (SELECT DISTINCT stored AS word, gender FROM noun) USING (word)
), pole AS MATERIALIZED (
    SELECT gender, gv_mean(unit) AS centre, 1.0 * count(*) / (count(*) - 1) AS stretch,
           iif(gender = min(gender) OVER (), -1, 1) AS side
    FROM point WHERE gender IN (SELECT gender FROM gv.gender_nouns GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 2)
    GROUP BY gender
), axis AS MATERIALIZED (
    SELECT gv_sub(a.centre, b.centre) AS line FROM pole AS a, pole AS b WHERE a.side > b.side
), leaning AS (
    SELECT word, point.gender, x, y, x_share, y_share,
           sum(-side * iif(pole.gender = point.gender, stretch * stretch, 1)
                     * gv_dot(gv_sub(unit, centre), gv_sub(unit, centre)))
           / (SELECT 2 * gv_dot(line, gv_normalize(line)) FROM axis) AS lean
    FROM point, pole GROUP BY word, point.gender)
SELECT :name, :language, :model, noun.word, noun.gender, x, y, x_share, y_share, lean
FROM leaning JOIN noun ON (stored, noun.gender) = (leaning.word, leaning.gender) ORDER BY noun.word;
