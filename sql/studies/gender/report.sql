-- The gender study's sections of the report: one for each run, and one for the sweep if there are
-- several. sql/report/schema.sql describes what this fills.

-- The runs in the order to show, which is that of their making: a loop over sizes stays in order.
CREATE TABLE runs AS SELECT *, row_number() OVER (ORDER BY rowid) AS place FROM gender_studies;

-- Each scheme's means, and the wording of what several tables show of them.
CREATE TABLE schemes AS
SELECT s.*, place, headline, gap_is_ratio, replace(scheme, '_', ' ') AS shown,
       s.pairs || ' of ' || pairs_listed AS pair_coverage,
       percent(1.0 * nouns / nouns_listed) AS noun_coverage,
       rho_covered || ' of ' || rho_listed AS rho_coverage,
       iif(reduction ISNULL, 'No reduction is given: ' || reduction_reason,
           iif(reduction_low ISNULL, no_interval, NULL)) AS reduction_note,
       iif(all_pairs_reduction ISNULL, 'No reduction is given: ' || all_pairs_reduction_reason,
           iif(all_pairs_reduction_low ISNULL, no_interval, NULL)) AS all_pairs_note
FROM gender_schemes AS s JOIN runs USING (name),
     (SELECT 'The run stored no interval for this reduction, which may be far off.' AS no_interval)
ORDER BY place, position;

CREATE VIEW headlines AS
SELECT runs.*, old.nouns, old.noun_coverage, old.chance, new.shown,
       old.all_pairs_gap AS old_gap, old.all_pairs_low AS old_low, old.all_pairs_high AS old_high,
       new.all_pairs_gap AS new_gap, new.all_pairs_low AS new_low, new.all_pairs_high AS new_high,
       old.probe AS old_probe, old.probe_low AS old_probe_low, old.probe_high AS old_probe_high,
       new.probe AS new_probe, new.probe_low AS new_probe_low, new.probe_high AS new_probe_high
FROM runs LEFT JOIN schemes AS old ON (old.name, old.scheme) = (runs.name, 'original')
LEFT JOIN schemes AS new ON (new.name, new.scheme) = (runs.name, runs.headline);


--- A section for each run.

INSERT INTO report_sections (section, run, place, title, lead, warning, note)
SELECT 'gender', name, 20,
       'Grammatical gender in ' || language_name(language) || iif(name = language, '', ': ' || name),
       'Under the *' || shown || '* scheme, the gap between same-gender and different-gender nouns goes '
       || 'from *' || fixed(old_gap) || '* to *' || fixed(new_gap) || '*, over ' || format('%,d', nouns)
       || ' nouns.'
       || coalesce(' A classifier reads a noun''s gender from its vector *' || percent(old_probe)
                   || '* of the time before and *' || percent(new_probe) || '* after, where chance is '
                   || percent(chance) || '.', ''),
       note,
       iif(seeds > 1, 'Figures are means over ' || seeds || ' seeds, unless a table says otherwise. ',
           'Figures are those of one seed. ')
       || 'The tables are numbered as in Gonen, Kementchedjhieva and Goldberg (2019).'
       || iif(language IN (SELECT language FROM gender_published),
              ' Columns headed _published_ are their figures, from far larger corpora; all the others '
              || 'were measured here.', '')
FROM headlines ORDER BY place;

-- Format 1 kept paths, and no hashes.
CREATE TABLE run_inputs AS
SELECT run, setting, label, source, hash, value FROM report_inputs WHERE run IN (SELECT name FROM runs)
UNION ALL
SELECT name, key, replace(key, '_', ' '), file_name(value), NULL, file_name(value)
FROM runs, json_each(json_object('corpus', '' || corpus, 'lexicon', '' || lexicon, 'pairs', '' || pairs,
                                 'english_corpus', '' || reference_corpus))
WHERE value NOTNULL AND name NOT IN (SELECT run FROM report_inputs);

INSERT INTO report_facts SELECT 'gender', run, label, value FROM run_inputs;
INSERT INTO report_facts
SELECT 'gender', name, key, value
FROM runs, json_each(json_object('tokens', format('%,d', tokens), 'training', public_json(training),
                                 'made', finished || ' UTC, by gramvec ' || version));

CREATE VIEW gap_wording AS
SELECT column1 AS gap_is_ratio,
       column2 || ' The probe is how often a linear classifier reads a noun''s gender from its vector.'
           AS meaning
FROM (VALUES
    (1, 'The gap is (W−B)/(1−B) over all pairs of nouns: W is the mean cosine within a gender and '
        || 'B that between genders, with each gender weighted equally.'),
    (0, 'In this run the gap is a difference of means: the mean cosine of all pairs of nouns of one '
        || 'gender, minus that of pairs of different genders. It depends on the genders'' shares and on '
        || 'how crowded the vectors are, and cannot be compared with (W−B)/(1−B), which a rerun gives.'));

INSERT INTO report_blocks (section, run, block, title, note)
SELECT 'gender', name, 'effect', 'Gap and probe by scheme',
       meaning || iif(reference_corpus ISNULL, ' A reduction is the share of the original gap that went.',
                      ' A reduction is the share that went of the original gap''s excess over English.')
       || coalesce(' Rho is on ' || (SELECT iif(rho_dataset = 'pairs', 'the noun pairs',
                                                replace(replace(label(rho_dataset), '_', ' '), '*', '∗'))
                                     FROM schemes WHERE name = runs.name AND rho NOTNULL) || '.', '')
FROM runs LEFT JOIN gap_wording USING (gap_is_ratio);

WITH blocks(place, block, title, note, x_axis) AS (VALUES
    (1, 'seeds', 'The spread over seeds', 'The same scheme, trained again with other random numbers.', NULL),
    (2, 'table1', 'Table 1. Pairs of the same and of different gender',
     'Mean cosines of the noun pairs that every model covers, and their difference, the gap. The English '
     || 'words keep the genders of their translations.', NULL),
    (3, 'table2', 'Table 2. Ranks by similarity score',
     'The mean rank of a word among its partner''s neighbours; lower is closer.', NULL),
    (4, 'table3', 'Table 3. Projecting gender out of finished vectors',
     'The paired drop is the fall in the gap, pair by pair, from the original model.', NULL),
    (5, 'table4', 'Table 4. Rewriting the contexts before training',
     'With few pairs the reduction is very uncertain: read the paired drop beside it.', NULL),
    (6, 'table5', 'Tables 5 and 10. Nearest neighbours',
     'The ten nearest words before and after, for the first seed, with those that went and came marked.', NULL),
    (7, 'table6', 'Table 6. Word similarity', 'Spearman''s rho between cosines and similarity scores.', NULL),
    (8, 'table7', 'Table 7. Dictionary induction',
     'Precision at 1 after alignment with English, over the words that the models cover.', NULL),
    (9, 'figure1', 'Figure 1. How the pairs moved',
     'Each point is a word''s rank among its partner''s neighbours, before and after, for the first seed. '
     || 'Points under the diagonal came closer.', 'original rank'),
    (10, 'leaks', 'The worst leaks',
     'The contexts that most give away a noun''s gender, worst first.', NULL),
    (11, 'models', 'How each model was made', 'The whole record of each is in gv_info.', NULL))
INSERT INTO report_blocks
SELECT 'gender', name, block, title,
       blocks.note || coalesce((SELECT ' The models cover ' || pair_coverage || ' pairs.' FROM schemes
                                WHERE name = runs.name AND block IN ('table2', 'figure1')), ''),
       x_axis, block IN ('figure1', 'models')
FROM runs, blocks ORDER BY blocks.place;


--- Its tables.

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
       mean, interval(least, greatest) AS "mean range"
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

CREATE TABLE models AS
SELECT language, model, scheme, seed, description, statement, name,
       iif(json_valid(info), info, NULL) AS info
FROM gender_models ORDER BY name, position, seed;
INSERT INTO report_described SELECT model FROM models;

CREATE TABLE report_models AS
SELECT language, model, description, info ->> 'rows' AS words, info ->> 'input_hash' AS "input hash",
       public_sql(statement) AS statement, name
FROM models;


--- The sweep.

-- What could set a run apart. Options are those that training used, whether given or chosen.
CREATE TABLE run_settings AS
SELECT name AS run, 1 AS place, 'language' AS label, language AS value, NULL AS hash FROM runs
UNION ALL
SELECT run, iif(setting = 'corpus', 3, 5), label, source, hash FROM run_inputs
UNION ALL
SELECT name, iif(key = 'dim', 2, 4), key, iif(type IN ('true', 'false'), type, value), NULL
FROM models, json_each(public_json(info -> 'options'))
WHERE (scheme, seed) = ('original', 1) AND value NOTNULL
  AND key NOT IN ('seed', 'threads', 'progress', 'context_map', 'context_vectors');

-- A lexicon or a list of pairs goes without saying where the language differs. Files of one name
-- are told apart by their hashes.
CREATE TABLE run_differences AS
WITH differing AS (
    SELECT mine.rowid AS id, mine.*, max(other.value = mine.value) AS namesake
    FROM run_settings AS mine JOIN runs ON runs.name = mine.run
    JOIN runs AS others ON mine.place < 5 OR others.language = runs.language
    LEFT JOIN run_settings AS other ON (other.run, other.label) = (others.name, mine.label)
    WHERE other.value IS NOT mine.value OR other.hash <> mine.hash
    GROUP BY mine.rowid)
SELECT run AS name, group_concat(label || ' ' || value || iif(namesake, ', hash ' || hash, ''), '; ')
           AS differences,
       group_concat(iif(label IN ('language', 'corpus'), '', label || ' ') || value, '; ') AS briefly
FROM (SELECT * FROM differing ORDER BY run, place, id) GROUP BY run;

CREATE TABLE sweep AS
SELECT *, iif(gap_is_ratio OR NOT (SELECT max(gap_is_ratio) FROM runs), NULL,
              'This gap is a difference of means, and cannot be compared with the ratios of the other runs.')
              AS gap_note
FROM headlines LEFT JOIN run_differences USING (name)
WHERE (SELECT count(*) FROM runs) > 1 ORDER BY place;

INSERT INTO report_sections (section, place, title)
VALUES ('sweep', 10, 'Grammatical gender across the runs');

INSERT INTO report_blocks (section, block, title, note)
SELECT 'sweep', 'sweep', 'Gap and probe, before and after, run by run',
       'Each run''s original model and its headline scheme, as means over its seeds. ' || meaning
       || ' Runs may cover different nouns, so read their numbers too.'
FROM gap_wording WHERE gap_is_ratio = (SELECT max(gap_is_ratio) FROM runs);

CREATE TABLE report_sweep AS
SELECT language, name, differences AS "differs in", file_name(corpus) AS corpus, tokens,
       (SELECT value FROM run_settings WHERE (run, label) = (name, 'dim')) AS dim,
       shown AS scheme, seeds, nouns, noun_coverage AS "noun coverage",
       fixed(old_gap) AS "gap before", interval(old_low, old_high) AS "before 95% interval",
       gap_note AS "gap note",
       fixed(new_gap) AS "gap after", interval(new_low, new_high) AS "after 95% interval",
       fixed(old_probe, 2) AS "probe before", fixed(new_probe, 2) AS "probe after",
       fixed(chance, 2) AS chance
FROM sweep;

CREATE TABLE page_sweep AS
SELECT name AS run, "differs in", scheme, seeds || iif(seeds = 1, ' seed', ' seeds') AS "scheme below",
       nouns, "noun coverage" || ' covered' AS "nouns below",
       "gap before", "before 95% interval", "gap note", "gap after", "after 95% interval",
       "probe before", "probe after", chance
FROM report_sweep;

-- Two bars for each run: its name stands beside the first, and its settings beside the second.
WITH bars AS (
    SELECT 'before' AS colour, 'original' AS legend, name AS label, 2.5 * place - 1.5 AS line, gap_note,
           old_gap AS gap, old_low AS low, old_high AS high, chance, old_probe AS probe,
           old_probe_low AS probe_low, old_probe_high AS probe_high
    FROM sweep
    UNION ALL
    SELECT 'after', 'headline scheme', briefly, 2.5 * place - 0.6, gap_note, new_gap, new_low,
           new_high, chance, new_probe, new_probe_low, new_probe_high
    FROM sweep)
INSERT INTO report_marks (block, panel, colour, legend, label, text, start, x, y, low, high)
SELECT 'sweep', 'all-pairs gap, with its 95% interval', colour, legend, label,
       fixed(gap) || iif(gap_note ISNULL, '', ' (difference)'), 0, gap, line, low, high
FROM bars
UNION ALL
SELECT 'sweep', 'probe accuracy, from chance', colour, NULL, label, fixed(probe, 2), chance, probe, line,
       probe_low, probe_high
FROM bars;
