-- The tables and charts of a run's section of the report. It follows report.sql.

CREATE TABLE report_effect AS
SELECT language, shown AS scheme, seeds, nouns, noun_coverage AS "noun coverage",
       fixed(all_pairs_gap) AS gap, interval(all_pairs_low, all_pairs_high) AS "95% interval",
       percent(all_pairs_reduction) AS reduction,
       percent(all_pairs_reduction_low, all_pairs_reduction_high) AS "reduction 95% interval",
       all_pairs_note AS "reduction note",
       fixed(probe, 2) AS probe, interval(probe_low, probe_high, 2) AS "probe 95% interval",
       fixed(chance, 2) AS chance, fixed(rho) AS "similarity rho", rho_coverage AS "similarity pairs", name
FROM schemes;

WITH bars AS (
    SELECT *, row_number() OVER (PARTITION BY name ORDER BY position) AS line,
           CASE kind WHEN 'original' THEN 'before' WHEN 'contexts' THEN 'after' ELSE 'other' END AS colour
    FROM schemes)
INSERT INTO report_marks (block, run, panel, colour, label, text, start, x, y, low, high)
SELECT 'effect', name, 'all-pairs gap, with its 95% interval', colour, shown, fixed(all_pairs_gap), 0,
       all_pairs_gap, line, all_pairs_low, all_pairs_high
FROM bars
UNION ALL
SELECT 'effect', name, 'probe accuracy, from chance', colour, shown, fixed(probe, 2), chance, probe, line,
       probe_low, probe_high
FROM bars;

CREATE TABLE report_seeds AS
SELECT s.language, shown AS scheme, replace(measure, '_', ' ') AS measure, s.seeds, fixed(mean) AS mean,
       fixed(least) AS least, fixed(greatest) AS greatest,
       CASE measure WHEN 'gap' THEN pair_coverage WHEN 'rho' THEN rho_coverage
                    ELSE nouns || coalesce(' of ' || nouns_listed, '') END AS coverage, name
FROM gender_seeds AS s JOIN schemes USING (name, scheme) ORDER BY place, position;

CREATE TABLE page_seeds AS
SELECT name, iif(measure = 'gap', 'gap over the noun pairs', measure) AS card, scheme, seeds, coverage,
       mean, least, greatest
FROM report_seeds ORDER BY name, measure, rowid;

CREATE TABLE report_table1 AS
SELECT language, shown AS scheme, seeds, pair_coverage AS pairs, fixed(same) AS same,
       fixed(different) AS different, fixed(gap) AS gap, interval(gap_low, gap_high) AS "95% interval",
       fixed(published_gap) AS "published gap", name
FROM schemes WHERE gap NOTNULL AND kind IN ('original', 'reference');

CREATE TABLE report_table2 AS
SELECT language, band AS score, replace(scheme, '_', ' ') AS scheme, seeds, pairs, fixed(same, 0) AS same,
       fixed(different, 0) AS different, fixed(difference, 0) AS difference,
       fixed(published_difference, 0) AS "published difference", name
FROM gender_table2;

CREATE VIEW gap_changes AS
SELECT language, shown AS scheme, seeds, pair_coverage AS pairs, fixed(same) AS same,
       fixed(different) AS different, fixed(gap) AS gap, interval(gap_low, gap_high) AS "95% interval",
       fixed(paired_drop) AS "paired drop", interval(drop_low, drop_high) AS "its 95% interval",
       percent(reduction) AS reduction, percent(reduction_low, reduction_high) AS "reduction 95% interval",
       reduction_note AS "reduction note", fixed(published_gap) AS "published gap",
       percent(published_reduction) AS "published reduction", name, kind
FROM schemes WHERE gap NOTNULL;

CREATE TABLE report_table3 AS
SELECT * FROM gap_changes WHERE kind IN ('original', 'projection', 'reference');
ALTER TABLE report_table3 DROP kind;

CREATE TABLE report_table4 AS SELECT * FROM gap_changes WHERE kind <> 'projection';
ALTER TABLE report_table4 DROP kind;

CREATE TABLE report_table5 AS
SELECT language, query_word AS word, rank, original, original_gender AS "original gender",
       iif(went, 'yes', 'no') AS went, debiased, debiased_gender AS "debiased gender",
       iif(came, 'yes', 'no') AS came, name
FROM gender_table5;

CREATE TABLE page_table5 AS
SELECT name, query_word || coalesce(' (' || query_gender || ')', '') AS card,
       original AS before, original_gender AS "before tag", iif(went, 'went', NULL) AS "before mark",
       debiased AS after, debiased_gender AS "after tag", iif(came, 'came', NULL) AS "after mark"
FROM gender_table5;

CREATE TABLE report_table6 AS
SELECT language, label(dataset) AS dataset, replace(scheme, '_', ' ') AS scheme, seeds,
       covered || ' of ' || pairs AS pairs, fixed(rho) AS rho,
       iif(seeds > 1, interval(least, greatest), NULL) AS "rho range",
       fixed(published_rho) AS "published rho", name
FROM gender_table6
WHERE scheme IN ('original', 'neutral') OR (name, scheme) IN (SELECT name, headline FROM runs);

CREATE TABLE report_table7 AS
SELECT language, dataset, direction, replace(scheme, '_', ' ') AS scheme, seeds,
       covered || ' of ' || words AS words, fixed(precision) AS precision,
       iif(seeds > 1, interval(least, greatest), NULL) AS "precision range",
       fixed(published_precision) AS "published precision", name
FROM gender_table7;

CREATE TABLE report_figure1 AS
SELECT language, word, neighbour, iif(same_gender, 'same', 'different') AS gender,
       original_rank AS "original rank", debiased_rank AS "debiased rank",
       control_rank AS "control rank", name
FROM gender_figure1 ORDER BY name, id, word;

UPDATE report_blocks
SET note = note || iif(run IN (SELECT name FROM report_figure1 WHERE "control rank" NOTNULL),
    ' The control, on the right, trains the original again with another seed: only what goes beyond it '
    || 'is the scheme''s doing.',
    ' This run has no second seed as a control, and ranks also move by chance alone.')
WHERE block = 'figure1';

WITH points AS (
    SELECT name, gender, word, neighbour, "original rank" AS x, control, f.rowid AS place,
           iif(control, "control rank", "debiased rank") AS y
    FROM report_figure1 AS f, (SELECT false AS control UNION ALL SELECT true))
INSERT INTO report_marks (block, run, panel, colour, legend, text, x, y)
SELECT 'figure1', name, iif(control, 'control: rank with another seed', 'rank after debiasing'),
       iif(gender = 'same', 'before', 'after'),
       gender || ' gender: ' || percent(avg(y < x) OVER kind) || ' closer, '
       || percent(avg(y > x) OVER kind) || ' farther',
       word || ' → ' || neighbour || ': ' || x || ', then ' || y, x, y
FROM points WHERE x >= 1 AND y >= 1
WINDOW kind AS (PARTITION BY name, control, gender)
-- Both panels start with a pair of one gender, so that their legends are in the same order.
ORDER BY name, control, gender <> 'same' OR place > min(place) OVER kind, place;

CREATE TABLE report_leaks AS
SELECT leaks.language, replace(scheme, '_', ' ') AS scheme, rank, context, gender, count,
       fixed(score, 1) AS score, name
FROM gender_leaks AS leaks JOIN gender_models USING (name, model)
WHERE rank <= 10 ORDER BY name, position, rank;

CREATE TABLE page_leaks AS
SELECT name, scheme AS card, context, gender AS "context tag", format('%,d', count) AS count, score
FROM report_leaks;

-- The ten commonest, and three of each problem, so that one problem cannot hide another.
CREATE TABLE report_map_problems AS
SELECT language, context_map AS map, form, context, problem, count, other, name
FROM (SELECT *, row_number() OVER (PARTITION BY name, context_map, problem ORDER BY rank) AS place
      FROM gender_map_problems)
WHERE rank <= 10 OR place <= 3 ORDER BY name, context_map, rank;

CREATE TABLE page_map_problems AS
SELECT name, map AS card, form, context, problem, format('%,d', count) AS count, other FROM report_map_problems;

CREATE TABLE report_models AS
SELECT language, model, description, info ->> 'rows' AS words, info ->> 'input_hash' AS "input hash",
       public_sql(statement) AS statement, name
FROM models;
