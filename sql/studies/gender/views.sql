-- The paper's tables, as views of schema.sql in plain SQL. A column named published_* is the
-- paper's figure and not this study's.

CREATE VIEW gv.gender_published_gaps AS
SELECT language, scheme,
       max(value) FILTER (WHERE measure = 'same') AS published_same,
       max(value) FILTER (WHERE measure = 'different') AS published_different,
       max(value) FILTER (WHERE measure = 'gap') AS published_gap,
       max(value) FILTER (WHERE measure = 'reduction') AS published_reduction
FROM gender_published GROUP BY language, scheme;

-- The models that the tables average.
CREATE VIEW gv.gender_averaged_models AS
SELECT models.* FROM gender_models AS models JOIN gender_studies USING (name) WHERE seed <= seeds;

-- One row for each model, of every seed. rho is on SimLex-999 if the study has it, else on the
-- scores of the noun pairs, and else on the first of its other sets.
CREATE VIEW gv.gender_summary AS
SELECT language, scheme, seed, model, kind, position,
       gaps.pairs, same, different, gaps.gap, gaps.gap_low, gaps.gap_high, gap_p, gaps.reduction,
       paired_drop, drop_low, drop_high, drop_p,
       nouns, effects.gap AS all_pairs_gap, effects.gap_low AS all_pairs_low,
       effects.gap_high AS all_pairs_high, effects.reduction AS all_pairs_reduction, probe, chance,
       rho, published_same, published_different, published_gap, published_reduction,
       name, gaps.reduction_low, gaps.reduction_high, gaps.reduction_reason,
       effects.reduction_low AS all_pairs_reduction_low,
       effects.reduction_high AS all_pairs_reduction_high,
       effects.reduction_reason AS all_pairs_reduction_reason, probe_low, probe_high,
       nullif((SELECT count(*) FROM gender_pairs WHERE name = models.name), 0) AS pairs_listed,
       listed AS nouns_listed, dataset AS rho_dataset, covered AS rho_covered,
       scores.pairs AS rho_listed
FROM gender_models AS models
JOIN gender_effects AS effects USING (name, language, model)
LEFT JOIN gender_gaps AS gaps USING (name, language, model)
LEFT JOIN (SELECT * FROM (
               SELECT *, row_number() OVER (PARTITION BY name, model
                             ORDER BY dataset <> 'SimLex-999', dataset <> 'pairs', dataset) AS choice
               FROM gender_correlations)
           WHERE choice = 1) AS scores USING (name, language, model)
LEFT JOIN gender_published_gaps USING (language, scheme)
ORDER BY language DESC, name, position, seed;

-- The same columns with one row for each scheme: the mean over `seeds` seeds. `seed` and `model`
-- are the first one's.
CREATE VIEW gv.gender_schemes AS
SELECT language, scheme, seed, model, kind, position,
       m.pairs, m.same, m.different, m.gap, m.gap_low, m.gap_high, m.gap_p, m.reduction,
       m.paired_drop, m.drop_low, m.drop_high, m.drop_p,
       nouns, m.all_pairs_gap, m.all_pairs_low, m.all_pairs_high, m.all_pairs_reduction, m.probe,
       chance,
       (SELECT avg(c.rho) FROM gender_correlations AS c JOIN gender_averaged_models AS a USING (name, model)
        WHERE (c.name, a.scheme, c.dataset) = (m.name, m.scheme, rho_dataset)) AS rho,
       published_same, published_different, published_gap, published_reduction,
       name, m.reduction_low, m.reduction_high, m.reduction_reason,
       m.all_pairs_reduction_low, m.all_pairs_reduction_high, m.all_pairs_reduction_reason,
       m.probe_low, m.probe_high, pairs_listed, nouns_listed, rho_dataset, rho_covered, rho_listed,
       seeds
FROM gender_means AS m JOIN gender_summary USING (name, scheme)
WHERE seed = 1
ORDER BY language DESC, name, position;

CREATE VIEW gv.gender_table1 AS
SELECT * FROM gender_schemes WHERE kind IN ('original', 'reference');

CREATE VIEW gv.gender_table2 AS
SELECT bands.language, band, models.scheme, pairs, avg(same) AS same, avg(different) AS different,
       avg(difference) AS difference, value AS published_difference, name, count(*) AS seeds
FROM gender_rank_bands AS bands JOIN gender_averaged_models AS models USING (name, model)
LEFT JOIN gender_published AS p
    ON (p.language, p.scheme, measure, detail) = (bands.language, models.scheme, 'rank_difference', band)
GROUP BY name, band, models.scheme
ORDER BY bands.language DESC, name, bands.position, band DESC, models.position;

CREATE VIEW gv.gender_table3 AS
SELECT * FROM gender_schemes WHERE kind IN ('original', 'projection', 'reference');

CREATE VIEW gv.gender_table4 AS
SELECT * FROM gender_schemes WHERE kind <> 'projection';

-- Tables 5 and 10, which differ only in their words. Lists cannot be averaged, so this is seed 1.
CREATE VIEW gv.gender_table5 AS
SELECT language, query_word, old.query_gender, rank,
       old.word AS original, old.gender AS original_gender, old.change = 'left' AS went,
       new.word AS debiased, new.gender AS debiased_gender, new.change = 'entered' AS came, name
FROM gender_neighbours AS old JOIN gender_neighbours AS new USING (name, language, query_word, rank)
WHERE old.model = name || '_original' AND new.model <> old.model
ORDER BY language DESC, name, query_word DESC, rank;

CREATE VIEW gv.gender_table6 AS
SELECT c.language, dataset, models.scheme, pairs, covered, avg(rho) AS rho, value AS published_rho,
       name, count(*) AS seeds, min(rho) AS least, max(rho) AS greatest
FROM gender_correlations AS c JOIN gender_averaged_models AS models USING (name, model)
LEFT JOIN gender_published AS p
    ON (p.language, p.scheme, measure, detail) = (c.language, models.scheme, 'rho', dataset)
GROUP BY name, dataset, models.scheme
ORDER BY c.language DESC, name, dataset, position;

-- The paper tests on the nouns only.
CREATE VIEW gv.gender_table7 AS
SELECT i.language, dataset, direction, models.scheme, words, covered, avg(precision) AS precision,
       value AS published_precision, name, count(*) AS seeds, min(precision) AS least,
       max(precision) AS greatest
FROM gender_induction AS i JOIN gender_averaged_models AS models USING (name, model)
LEFT JOIN gender_published AS p ON dataset = 'nouns'
    AND (p.language, p.scheme, measure, detail) = (i.language, models.scheme, 'precision', direction)
GROUP BY name, dataset, direction, models.scheme
ORDER BY i.language DESC, name, dataset DESC, direction DESC, position;

-- Two points for each pair: the rank of `neighbour` in the list of `word`, before and after, for
-- seed 1. The control is the original model of seed 2: how far ranks move by chance alone.
CREATE VIEW gv.gender_figure1 AS
SELECT language, id, iif(reversed, word2, word1) AS word, iif(reversed, word1, word2) AS neighbour,
       gender1 = gender2 AS same_gender,
       iif(reversed, old.reverse_rank, old.rank) AS original_rank,
       iif(reversed, new.reverse_rank, new.rank) AS debiased_rank, name,
       (SELECT iif(reversed, reverse_rank, rank) FROM gender_ranks AS control
        WHERE (control.name, control.model, control.id) = (old.name, old.model || '_2', old.id))
           AS control_rank
FROM gender_pairs JOIN gender_studies USING (name, language)
JOIN gender_ranks AS old USING (name, language, id) JOIN gender_ranks AS new USING (name, language, id)
JOIN (SELECT false AS reversed UNION ALL SELECT true)
WHERE old.model = name || '_original' AND new.model = name || '_' || headline;

-- The spread of each measure, where there are several seeds.
CREATE VIEW gv.gender_seeds AS
WITH measures(place, measure) AS (VALUES
    (1, 'gap'), (2, 'all_pairs_gap'), (3, 'all_pairs_reduction'), (4, 'probe'), (5, 'rho'))
SELECT language, scheme, measure, count(*) AS seeds, avg(value) AS mean, min(value) AS least,
       max(value) AS greatest, name
FROM (SELECT name, language, scheme, position, place, measure,
             CASE place WHEN 1 THEN gap WHEN 2 THEN all_pairs_gap WHEN 3 THEN all_pairs_reduction
                        WHEN 4 THEN probe ELSE rho END AS value
      FROM gender_summary, measures)
WHERE value NOTNULL
GROUP BY name, scheme, measure HAVING count(*) > 1
ORDER BY language DESC, name, position, place;
