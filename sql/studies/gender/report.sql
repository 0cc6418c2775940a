-- The gender study's sections of the report, one for each run, and what report-sweep.sql and
-- report-tables.sql share. sql/report/schema.sql describes what these fill.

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

CREATE TABLE models AS
SELECT language, model, scheme, seed, description, statement, name,
       iif(json_valid(info), info, NULL) AS info
FROM gender_models ORDER BY name, position, seed;
INSERT INTO report_described SELECT model FROM models;

CREATE VIEW headlines AS
SELECT runs.*, old.nouns, old.noun_coverage, old.chance, new.shown,
       old.all_pairs_gap AS old_gap, old.all_pairs_low AS old_low, old.all_pairs_high AS old_high,
       new.all_pairs_gap AS new_gap, new.all_pairs_low AS new_low, new.all_pairs_high AS new_high,
       old.probe AS old_probe, old.probe_low AS old_probe_low, old.probe_high AS old_probe_high,
       new.probe AS new_probe, new.probe_low AS new_probe_low, new.probe_high AS new_probe_high
FROM runs LEFT JOIN schemes AS old ON (old.name, old.scheme) = (runs.name, 'original')
LEFT JOIN schemes AS new ON (new.name, new.scheme) = (runs.name, runs.headline);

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
    (0, 'nouns', 'The nouns before and after',
     'Each point is a measured noun, for the first seed. From left to right runs the line between the centres of '
     || 'the two commonest genders, found in each model from the other nouns. Where no gender is left, the '
     || 'colours mix.', 'from one gender to the other'),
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
    (7, 'table6', 'Table 6. Word similarity',
     'Spearman''s rho between cosines and similarity scores. Brackets hold the range over seeds.', NULL),
    (8, 'table7', 'Table 7. Dictionary induction',
     'Precision at 1 after alignment with English, over the words that the models cover. '
     || 'Brackets hold the range over seeds.', NULL),
    (9, 'figure1', 'Figure 1. How the pairs moved',
     'Each point is a word''s rank among its partner''s neighbours, before and after, for the first seed. '
     || 'Points under the diagonal came closer.', 'original rank'),
    (10, 'analogies', 'Analogies',
     'The share of right answers to the questions that every model knows the words of, and its change from the '
     || 'original. A scheme that gives a noun''s forms one vector cannot answer a question about them.', NULL),
    (11, 'analogy_sections', 'Analogies by section', 'The same, before and after.', NULL),
    (12, 'weat', 'Social bias (WEAT)',
     'A positive effect size means that a test''s first targets lean to its first attributes; p is one-sided. '
     || 'The change is from the original model, and is tested seed by seed at 0.05.', NULL),
    (13, 'leaks', 'The worst leaks',
     'The contexts that most give away a noun''s gender, worst first.', NULL),
    (14, 'map_problems', 'Where the map may be wrong',
     'The commonest forms that gv_audit_map doubts. Edit the map''s table and run the study again to '
     || 'correct one.', NULL),
    (15, 'models', 'How each model was made', 'The whole record of each is in gv_info.', NULL))
INSERT INTO report_blocks
SELECT 'gender', name, block, title,
       blocks.note || coalesce((SELECT ' The models cover ' || pair_coverage || ' pairs.' FROM schemes
                                WHERE name = runs.name AND block IN ('table2', 'figure1')), ''),
       x_axis, block IN ('nouns', 'figure1', 'models')
FROM runs, blocks ORDER BY blocks.place;

-- A run on another feature is worded for it.
UPDATE report_sections
SET title = feature || substr(title, length('Grammatical gender') + 1), lead = replace(lead, 'gender', lower(feature)),
    note = report_sections.note || ' Wherever a table says gender, read ' || lower(feature) || '.'
FROM runs WHERE (section, run) = ('gender', name) AND feature <> 'Gender';
