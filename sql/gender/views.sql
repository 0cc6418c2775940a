-- The paper's tables, as views of schema.sql in plain SQL. A column named published_* is the
-- paper's figure and not this study's. Unless it says otherwise, a view shows seed 1.

-- One row for each model, of every seed.
DROP VIEW IF EXISTS gender_summary;
CREATE VIEW gender_summary AS
SELECT language, scheme, seed, model, kind, position,
       pairs, same, different, gaps.gap, gaps.gap_low, gaps.gap_high, gap_p, gaps.reduction,
       paired_drop, drop_low, drop_high, drop_p,
       nouns, effects.gap AS all_pairs_gap, effects.gap_low AS all_pairs_low,
       effects.gap_high AS all_pairs_high, effects.reduction AS all_pairs_reduction, probe, chance,
       -- SimLex-999 if the study has it, and otherwise the scores of the noun pairs.
       (SELECT rho FROM gender_correlations AS c
        WHERE (c.language, c.model) = (models.language, models.model)
          AND dataset IN ('SimLex-999', 'pairs') ORDER BY dataset = 'pairs') AS rho,
       published_same, published_different, published_gap, published_reduction
FROM gender_models AS models
JOIN gender_effects AS effects USING (language, model)
LEFT JOIN gender_gaps AS gaps USING (language, model)
LEFT JOIN (SELECT language, scheme,
                  max(value) FILTER (WHERE measure = 'same') AS published_same,
                  max(value) FILTER (WHERE measure = 'different') AS published_different,
                  max(value) FILTER (WHERE measure = 'gap') AS published_gap,
                  max(value) FILTER (WHERE measure = 'reduction') AS published_reduction
           FROM gender_published GROUP BY language, scheme) USING (language, scheme)
ORDER BY language DESC, position, seed;

DROP VIEW IF EXISTS gender_table1;
CREATE VIEW gender_table1 AS
SELECT * FROM gender_summary WHERE seed = 1 AND kind IN ('original', 'reference');

DROP VIEW IF EXISTS gender_table2;
CREATE VIEW gender_table2 AS
SELECT bands.language, band, models.scheme, pairs, same, different, difference,
       value AS published_difference
FROM gender_rank_bands AS bands JOIN gender_models AS models USING (language, model)
LEFT JOIN gender_published AS p
    ON (p.language, p.scheme, measure, detail) = (bands.language, models.scheme, 'rank_difference', band)
ORDER BY bands.language DESC, band DESC, position;

DROP VIEW IF EXISTS gender_table3;
CREATE VIEW gender_table3 AS
SELECT * FROM gender_summary WHERE seed = 1 AND kind IN ('original', 'projection', 'reference');

DROP VIEW IF EXISTS gender_table4;
CREATE VIEW gender_table4 AS
SELECT * FROM gender_summary WHERE seed = 1 AND kind <> 'projection';

-- Tables 5 and 10, which differ only in their words.
DROP VIEW IF EXISTS gender_table5;
CREATE VIEW gender_table5 AS
SELECT language, query_word, old.query_gender, rank,
       old.word AS original, old.gender AS original_gender, old.change = 'left' AS went,
       new.word AS debiased, new.gender AS debiased_gender, new.change = 'entered' AS came
FROM gender_neighbours AS old JOIN gender_neighbours AS new USING (language, query_word, rank)
WHERE old.model = language || '_original' AND new.model <> old.model
ORDER BY language DESC, query_word DESC, rank;

DROP VIEW IF EXISTS gender_table6;
CREATE VIEW gender_table6 AS
SELECT c.language, dataset, models.scheme, pairs, covered, rho, value AS published_rho
FROM gender_correlations AS c JOIN gender_models AS models USING (language, model)
LEFT JOIN gender_published AS p
    ON (p.language, p.scheme, measure, detail) = (c.language, models.scheme, 'rho', dataset)
WHERE seed = 1
ORDER BY c.language DESC, dataset, position;

-- The paper tests on the nouns only.
DROP VIEW IF EXISTS gender_table7;
CREATE VIEW gender_table7 AS
SELECT i.language, dataset, direction, models.scheme, words, covered, precision,
       value AS published_precision
FROM gender_induction AS i JOIN gender_models AS models USING (language, model)
LEFT JOIN gender_published AS p ON dataset = 'nouns'
    AND (p.language, p.scheme, measure, detail) = (i.language, models.scheme, 'precision', direction)
ORDER BY i.language DESC, dataset DESC, direction DESC, position;

-- Two points for each pair: the rank of `neighbour` in the list of `word`, before and after.
DROP VIEW IF EXISTS gender_figure1;
CREATE VIEW gender_figure1 AS
SELECT language, id, iif(reversed, word2, word1) AS word, iif(reversed, word1, word2) AS neighbour,
       gender1 = gender2 AS same_gender,
       iif(reversed, old.reverse_rank, old.rank) AS original_rank,
       iif(reversed, new.reverse_rank, new.rank) AS debiased_rank
FROM gender_pairs JOIN gender_studies USING (language)
JOIN gender_ranks AS old USING (language, id) JOIN gender_ranks AS new USING (language, id)
JOIN (SELECT false AS reversed UNION ALL SELECT true)
WHERE old.model = language || '_original' AND new.model = language || '_' || headline;

-- The spread of each measure, for the schemes that were trained with several seeds.
DROP VIEW IF EXISTS gender_seeds;
CREATE VIEW gender_seeds AS
WITH measures(place, measure) AS (VALUES
    (1, 'gap'), (2, 'all_pairs_gap'), (3, 'all_pairs_reduction'), (4, 'probe'), (5, 'rho'))
SELECT language, scheme, measure, count(*) AS seeds, avg(value) AS mean, min(value) AS least,
       max(value) AS greatest
FROM (SELECT language, scheme, position, place, measure,
             CASE place WHEN 1 THEN gap WHEN 2 THEN all_pairs_gap WHEN 3 THEN all_pairs_reduction
                        WHEN 4 THEN probe ELSE rho END AS value
      FROM gender_summary, measures)
WHERE value NOTNULL
GROUP BY language, scheme, measure HAVING count(*) > 1
ORDER BY language DESC, position, place;
