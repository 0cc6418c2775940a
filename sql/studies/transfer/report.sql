-- The transfer study's section of the report. sql/report/schema.sql describes what this fills.

-- A run that only counted another system's output has a row in the others' Table 5, and no section.
CREATE TABLE transfer_runs AS
SELECT name, min(other_system) AS other_system
FROM (SELECT run AS name, false AS other_system FROM transfer_run
      UNION SELECT name, false FROM transfer_accuracy UNION SELECT name, false FROM transfer_examples
      UNION SELECT name, true FROM transfer_distribution)
WHERE name NOTNULL GROUP BY name;

INSERT INTO report_sections (section, run, place, on_request, title, lead)
SELECT 'transfer', name, 30, other_system AND row_number() OVER (ORDER BY other_system, name) > 1,
       'English passives in Spanish' || iif(name = 'transfer' OR other_system, '', ': ' || name),
       'Spanish has three passives: the periphrastic (_la casa fue vendida_), the reflexive (_se vendió '
       || 'la casa_) and the impersonal (_se despidió a los trabajadores_). The method and the table''s '
       || 'number are Gamallo and Labaka''s.'
FROM transfer_runs;

INSERT INTO report_facts
SELECT 'transfer', shown.name, label, value
FROM transfer_runs AS shown JOIN transfer_runs AS source ON source.name = shown.name OR source.other_system
JOIN report_inputs ON run = source.name ORDER BY source.other_system;

WITH blocks(place, block, title, note) AS (VALUES
    (1, 'passives', 'Table 5. The Spanish constructions chosen for English passives',
     'The middle voice is the reflexive and the impersonal together, as a share of the answers. '
     || 'Published rows are Gamallo and Labaka''s, on their own sentences.'),
    (2, 'accuracy', 'Accuracy',
     'An item with no answer counts as wrong. The baselines are measured on the same items, and a '
     || 'system has shown something only where it beats them.'),
    (3, 'recall', 'Recall of each construction',
     'Of the items whose right answer is a construction, the share that got it. Always choosing the '
     || 'commonest gives a high accuracy, and no recall of the others.'),
    (4, 'examples', 'Examples', 'The best candidate for each clause under the default scoring.'),
    (5, 'translation_run', 'How the translations were made', NULL))
INSERT INTO report_blocks (section, run, block, title, note, html_only)
SELECT section, run, block, blocks.title, blocks.note, block = 'translation_run'
FROM report_sections, blocks
WHERE section = 'transfer' ORDER BY blocks.place;

CREATE TABLE report_passives AS
SELECT label(system) AS system, iif(published, 'published', 'measured') AS source, periphrastic,
       reflexive, impersonal, unanswered, percent(middle) AS "middle voice",
       percent(coverage) AS coverage, iif(other_system, NULL, name) AS name
FROM transfer_distribution AS d LEFT JOIN transfer_runs USING (name) ORDER BY published DESC, d.rowid;

-- Each system's answers as one bar, in three parts.
WITH bars AS (
    SELECT run, system || iif(source = 'published', ' (published)', '') AS label,
           row_number() OVER (PARTITION BY run ORDER BY p.rowid) AS line,
           json_array(0, periphrastic, periphrastic + reflexive, periphrastic + reflexive + impersonal)
               AS cuts,
           1.0 * max(1, periphrastic + reflexive + impersonal) AS answers
    FROM report_sections JOIN report_passives AS p ON name ISNULL OR name = run
    WHERE section = 'transfer'),
parts(part, legend, colour) AS (VALUES
    (0, 'periphrastic', 'other'), (1, 'reflexive', 'after'), (2, 'impersonal', 'before'))
INSERT INTO report_marks (block, run, panel, colour, legend, label, start, x, y)
SELECT 'passives', run, 'share of the answers', colour, legend, label,
       (cuts ->> part) / answers, (cuts ->> (part + 1)) / answers, line
FROM bars, parts ORDER BY run, line, part;

CREATE TABLE report_accuracy AS
SELECT task, label(system) AS system, items, percent(coverage) AS coverage, measure,
       fixed(value) AS value, baseline_name AS baseline, fixed(baseline) AS "its value",
       second_baseline_name AS "second baseline", fixed(second_baseline) AS "second value", name
FROM transfer_accuracy ORDER BY rowid;

CREATE TABLE page_accuracy AS
SELECT name, task AS card, system, items, coverage, value, measure AS "value tag",
       "its value" AS baseline, baseline AS "baseline tag",
       "second value" AS "second baseline", "second baseline" AS "second tag"
FROM report_accuracy ORDER BY min(rowid) OVER (PARTITION BY name, task), rowid;

CREATE TABLE report_recall AS
SELECT task, label(system) AS system, construction, items, fixed(recall) AS recall, name
FROM transfer_recall ORDER BY rowid;

CREATE TABLE page_recall AS
WITH cells AS (SELECT *, rowid AS place, 'of ' || items AS tag FROM report_recall)
SELECT name, task AS card, system,
       max(recall) FILTER (WHERE construction = 'periphrastic') AS periphrastic,
       max(tag)    FILTER (WHERE construction = 'periphrastic') AS "periphrastic tag",
       max(recall) FILTER (WHERE construction = 'reflexive') AS reflexive,
       max(tag)    FILTER (WHERE construction = 'reflexive') AS "reflexive tag",
       max(recall) FILTER (WHERE construction = 'impersonal') AS impersonal,
       max(tag)    FILTER (WHERE construction = 'impersonal') AS "impersonal tag"
FROM cells GROUP BY name, task, system ORDER BY min(min(place)) OVER (PARTITION BY name, task), min(place);

CREATE TABLE report_examples AS
SELECT english AS English, spanish AS Spanish, target_rel AS relation, fixed(ct) AS CT,
       fixed(prior) AS prior, backoff AS "back-off", name
FROM transfer_examples ORDER BY name, id;

-- In format 1 a value starts with a whole path.
CREATE TABLE report_translation_run AS
SELECT name AS setting, file_name(value) AS value, run AS name FROM transfer_run ORDER BY rowid;
