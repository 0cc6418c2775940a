-- The compare study's differences, analogies and WEAT. It follows report.sql.

WITH blocks(place, block, title, note) AS (VALUES
    (1, 'compare_analogies', 'Analogies',
     'The share of right answers to the questions that every model knows the words of.'),
    (2, 'compare_weat', 'Social bias (WEAT)',
     'Effect sizes on the words that every model has. A positive one means that the first targets lean to the '
     || 'first attributes; p is one-sided.'),
    (3, 'compare_differences', 'Which differences are significant',
     'Each model less a baseline, paired on what every model covers. A difference is significant if p, adjusted '
     || 'by Holm''s method for the pairs of models of its measure, is under 0.05. The tests are of these '
     || 'models: training again with another seed also moves the figures.'))
INSERT INTO report_blocks (section, run, block, title, note)
SELECT section, run, block, blocks.title, blocks.note FROM report_sections, blocks
WHERE section = 'compare' ORDER BY blocks.place;

CREATE VIEW compare_shown AS SELECT name, max(subset) AS subset FROM compare_results GROUP BY name;

CREATE TABLE report_compare_analogies AS
SELECT name, label(dataset) AS dataset, coalesce(section, 'all') AS section, short AS model,
       questions || ' of ' || listed AS questions, fixed(accuracy) AS accuracy
FROM compare_analogies AS a JOIN compare_shown USING (name, subset) JOIN compare_labels USING (name, model)
ORDER BY a.rowid;

CREATE TABLE page_compare_analogies AS
SELECT name, iif(section = 'all', dataset, section) AS card, model, questions, accuracy
FROM report_compare_analogies WHERE accuracy NOTNULL OR section = 'all';

CREATE TABLE report_compare_weat AS
SELECT name, label(dataset) AS dataset, label(test) AS test, short AS model, words || ' of ' || listed AS words,
       smallest_set AS "smallest set", fixed(effect_size, 2) AS "effect size", iif(p < 0.0001, '<0.0001', fixed(p, 4)) AS p
FROM compare_weat AS w JOIN compare_shown USING (name, subset) JOIN compare_labels USING (name, model)
ORDER BY w.rowid;

CREATE TABLE report_compare_differences AS
SELECT d.name, replace(measure, '_', ' ') AS measure, label(coalesce(test, dataset)) AS test,
       new.short AS model, old.short AS baseline, items, fixed(difference) AS difference,
       interval(low, high) AS "95% interval",
       iif(adjusted_p < 0.0001, '<0.0001', fixed(adjusted_p, 4)) AS "adjusted p",
       CASE WHEN significant THEN iif(difference > 0, 'higher', 'lower') WHEN p NOTNULL THEN 'no' END AS significant
FROM compare_differences AS d JOIN compare_labels AS new USING (name, model)
JOIN compare_labels AS old ON (old.name, old.model) = (d.name, baseline)
ORDER BY d.rowid;

UPDATE report_sections
SET lead = (SELECT format('Of the %d differences that were tested, *%d* %s significant.', count(significant),
                          total(significant), iif(total(significant) = 1, 'is', 'are'))
            FROM compare_differences WHERE name = run HAVING count(significant) > 0)
WHERE section = 'compare';
