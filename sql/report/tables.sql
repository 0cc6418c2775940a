-- The report's tables. Each is a view report_<name>, whose rows are in the order to show and whose
-- column names are its headings. A column `language` puts each row in that language's section.

CREATE TEMP TABLE report_tables(name TEXT PRIMARY KEY, title TEXT, note TEXT);
INSERT INTO report_tables VALUES
    ('effect', 'Gap and probe by scheme',
     'The gap is the mean cosine of all pairs of nouns of one gender, minus that of pairs of different genders. The probe is how often a linear classifier reads a noun''s gender from its vector.'),
    ('seeds', 'The spread over seeds', 'The same scheme, trained again with other random numbers.'),
    ('table1', 'Table 1. Pairs of the same and of different gender',
     'Mean cosines of the noun pairs that every model covers. The English words keep the genders of their translations.'),
    ('table2', 'Table 2. Ranks by similarity score',
     'The mean rank of a word among its partner''s neighbours; lower is closer.'),
    ('table3', 'Table 3. Projecting gender out of finished vectors',
     'The paired drop is the fall in the gap, pair by pair, from the original model.'),
    ('table4', 'Table 4. Rewriting the contexts before training',
     'With few pairs the reduction is very uncertain: read the paired drop beside it.'),
    ('table5', 'Tables 5 and 10. Nearest neighbours', 'The ten nearest words before and after.'),
    ('table6', 'Table 6. Word similarity', 'Spearman''s rho between cosines and similarity scores.'),
    ('table7', 'Table 7. Dictionary induction',
     'Precision at 1 after alignment with English, over the words that the models cover.'),
    ('figure1', 'Figure 1. How the pairs moved',
     'Each point is a word''s rank among its partner''s neighbours, before and after. Points under the diagonal came closer.'),
    ('leaks', 'The worst leaks', 'The contexts that most give away a noun''s gender, worst first.'),
    ('models', 'How each model was made', 'gv_info gives the whole record of each.'),
    ('passives', 'Table 5. The Spanish constructions chosen for English passives',
     'The middle voice is the reflexive and the impersonal together, as a share of the answers. Published rows are Gamallo and Labaka''s, on their own sentences.'),
    ('accuracy', 'Accuracy', 'An item with no answer counts as wrong.'),
    ('examples', 'Examples', 'The best candidate for each clause under the default scoring.'),
    ('translation_run', 'How the translations were made', NULL),
    ('stored', 'How each was made', 'gv_info gives the whole record of each.');

-- The gramvec tables in the database, which cells.sql reads from their metadata.
CREATE TEMP TABLE stored(name TEXT, kind TEXT, edited INTEGER, made TEXT);

-- The figures of each model as text. format() would print a NULL as 0, hence each iif.
CREATE TEMP VIEW model_figures AS
SELECT language, model, kind, seed, position, replace(scheme, '_', ' ') AS scheme, nouns,
       pairs || ' of ' || (SELECT count(*) FROM gender_pairs WHERE language = s.language) AS pairs,
       iif(same ISNULL, NULL, format('%.3f', same)) AS same,
       iif(different ISNULL, NULL, format('%.3f', different)) AS different,
       iif(gap ISNULL, NULL, format('%.3f', gap)) AS gap,
       iif(gap_low ISNULL, NULL, format('[%.3f, %.3f]', gap_low, gap_high)) AS gap_interval,
       iif(paired_drop ISNULL, NULL, format('%.3f', paired_drop)) AS paired_drop,
       iif(drop_low ISNULL, NULL, format('[%.3f, %.3f]', drop_low, drop_high)) AS drop_interval,
       CAST(round(100 * reduction) AS INTEGER) || '%' AS reduction,
       iif(all_pairs_gap ISNULL, NULL, format('%.3f', all_pairs_gap)) AS all_gap,
       iif(all_pairs_low ISNULL, NULL, format('[%.3f, %.3f]', all_pairs_low, all_pairs_high))
           AS all_interval,
       CAST(round(100 * all_pairs_reduction) AS INTEGER) || '%' AS all_reduction,
       iif(probe ISNULL, NULL, format('%.2f', probe)) AS probe,
       iif(chance ISNULL, NULL, format('%.2f', chance)) AS chance,
       iif(rho ISNULL, NULL, format('%.3f', rho)) AS rho,
       iif(published_gap ISNULL, NULL, format('%.3f', published_gap)) AS published_gap,
       CAST(round(100 * published_reduction) AS INTEGER) || '%' AS published_reduction
FROM gender_summary AS s;

CREATE TEMP VIEW report_effect AS
SELECT language, scheme, nouns, all_gap AS gap, all_interval AS "95% interval",
       all_reduction AS reduction, probe, chance, rho AS "similarity rho"
FROM model_figures WHERE seed = 1 ORDER BY language DESC, position;

CREATE TEMP VIEW report_seeds AS
SELECT language, replace(scheme, '_', ' ') AS scheme, replace(measure, '_', ' ') AS measure, seeds,
       format('%.3f', mean) AS mean, format('%.3f', least) AS least,
       format('%.3f', greatest) AS greatest
FROM gender_seeds;

CREATE TEMP VIEW report_table1 AS
SELECT language, scheme, pairs, same, different, gap, gap_interval AS "95% interval",
       published_gap AS "published gap"
FROM model_figures WHERE gap NOTNULL AND model IN (SELECT model FROM gender_table1)
ORDER BY language DESC, position;

CREATE TEMP VIEW report_table2 AS
SELECT language, band AS score, scheme, pairs, CAST(round(same) AS INTEGER) AS same,
       CAST(round(different) AS INTEGER) AS different,
       CAST(round(difference) AS INTEGER) AS difference,
       CAST(published_difference AS INTEGER) AS "published difference"
FROM gender_table2;

CREATE TEMP VIEW gap_changes AS
SELECT language, scheme, pairs, same, different, gap, gap_interval AS "95% interval",
       paired_drop AS "paired drop", drop_interval AS "its 95% interval", reduction,
       published_gap AS "published gap", published_reduction AS "published reduction"
FROM model_figures WHERE gap NOTNULL AND seed = 1 ORDER BY language DESC, position;

CREATE TEMP VIEW report_table3 AS
SELECT * FROM gap_changes
WHERE (language, scheme) IN (SELECT language, replace(scheme, '_', ' ') FROM gender_table3);

CREATE TEMP VIEW report_table4 AS
SELECT * FROM gap_changes
WHERE (language, scheme) IN (SELECT language, replace(scheme, '_', ' ') FROM gender_table4);

CREATE TEMP VIEW report_table5 AS
SELECT language, query_word AS word, rank, original, original_gender AS "original gender",
       iif(went, 'yes', 'no') AS went, debiased, debiased_gender AS "debiased gender",
       iif(came, 'yes', 'no') AS came
FROM gender_table5;

CREATE TEMP VIEW report_table6 AS
SELECT language, dataset, replace(scheme, '_', ' ') AS scheme, covered || ' of ' || pairs AS pairs,
       iif(rho ISNULL, NULL, format('%.3f', rho)) AS rho,
       iif(published_rho ISNULL, NULL, format('%.3f', published_rho)) AS "published rho"
FROM gender_table6
WHERE scheme IN ('original', 'neutral')
   OR (language, scheme) IN (SELECT language, headline FROM gender_studies);

CREATE TEMP VIEW report_table7 AS
SELECT language, dataset, direction, scheme, covered || ' of ' || words AS words,
       iif(precision ISNULL, NULL, format('%.3f', precision)) AS precision,
       iif(published_precision ISNULL, NULL, format('%.3f', published_precision))
           AS "published precision"
FROM gender_table7;

CREATE TEMP VIEW report_figure1 AS
SELECT language, word, neighbour, iif(same_gender, 'same', 'different') AS gender,
       original_rank AS "original rank", debiased_rank AS "debiased rank"
FROM gender_figure1 ORDER BY language DESC, id, word;

CREATE TEMP VIEW report_leaks AS
SELECT language, replace(scheme, '_', ' ') AS scheme, rank, context, gender, count,
       format('%.1f', score) AS score
FROM gender_leaks JOIN gender_models USING (language, model)
WHERE rank <= 10 ORDER BY language DESC, position, rank;

CREATE TEMP VIEW report_models AS
SELECT language, model, description, info ->> 'rows' AS words,
       info ->> '$.input_hash' AS "input hash", statement
FROM gender_models ORDER BY language DESC, position, seed;

CREATE TEMP VIEW report_passives AS
SELECT system, iif(published, 'published', 'measured') AS source, periphrastic, reflexive,
       impersonal, unanswered, CAST(round(100 * middle) AS INTEGER) || '%' AS "middle voice",
       CAST(round(100 * coverage) AS INTEGER) || '%' AS coverage
FROM transfer_distribution ORDER BY rowid;

CREATE TEMP VIEW report_accuracy AS
SELECT task, system, items, CAST(round(100 * coverage) AS INTEGER) || '%' AS coverage, measure,
       iif(value ISNULL, NULL, format('%.3f', value)) AS value, baseline_name AS baseline,
       iif(baseline ISNULL, NULL, format('%.3f', baseline)) AS "its value"
FROM transfer_accuracy ORDER BY rowid;

CREATE TEMP VIEW report_examples AS
SELECT english AS English, spanish AS Spanish, target_rel AS relation,
       iif(ct ISNULL, NULL, format('%.3f', ct)) AS CT,
       iif(prior ISNULL, NULL, format('%.3f', prior)) AS prior, backoff AS "back-off"
FROM transfer_examples ORDER BY id;

CREATE TEMP VIEW report_translation_run AS
SELECT name AS setting, value FROM transfer_run ORDER BY rowid;

CREATE TEMP VIEW report_stored AS
SELECT name AS "table", kind, made ->> 'made_by' || iif(edited, ', then edited', '') AS "made by",
       made ->> 'input_hash' AS "input hash", json_patch(made -> 'arguments', made -> 'options') AS settings
FROM stored WHERE name NOT IN (SELECT model FROM gender_models) ORDER BY kind DESC, name;

-- All of those tables as one, which cells.sql fills. `language` may also be 'translation' or 'stored'.
CREATE TEMP TABLE cells(name TEXT, line INTEGER, place INTEGER, heading TEXT, language TEXT, value);
