-- The compare study's section of the report. sql/report/schema.sql describes what this fills.

-- A model is known by its label or its file. Files of one name in two folders are numbered.
CREATE TABLE compare_labels AS
WITH named AS (
    SELECT name, model, min(rowid) AS place,
           iif(file_name(model) IN (SELECT source FROM gv_study_inputs WHERE name = r.name),
               file_name(model), label(model)) AS short
    FROM compare_results AS r GROUP BY name, model)
SELECT name, model, row_number() OVER (PARTITION BY name ORDER BY place) AS line,
       short || iif(count(*) OVER (PARTITION BY name, short) > 1,
                    ' (' || row_number() OVER (PARTITION BY name, short ORDER BY place) || ')', '') AS short
FROM named;

INSERT INTO report_sections (section, run, place, title)
SELECT 'compare', name, 40, 'Models compared' || iif(name = 'compare', '', ': ' || name)
FROM compare_results WHERE name NOTNULL GROUP BY name ORDER BY min(rowid);

INSERT INTO report_facts
SELECT 'compare', run, label, value FROM report_inputs WHERE run IN (SELECT name FROM compare_results);

INSERT INTO report_blocks (section, run, block, title, note)
SELECT section, run, 'compare', 'Similarity and gender, model by model',
       'In the subset _own_ a model is measured on all that it covers, and in _shared_ on what every '
       || 'model covers, so compare models by those rows, as the chart does. The pair gap is the mean '
       || 'cosine of the listed pairs of one gender, minus that of the others. The noun gap is '
       || '(W−B)/(1−B) over all pairs of nouns, where W is the mean cosine within a gender and B '
       || 'that between genders. The probe is how often a linear classifier reads a noun''s gender from '
       || 'its vector.'
FROM report_sections WHERE section = 'compare';

CREATE TABLE report_compare AS
SELECT name, subset, short AS model, nullif(pairs, 0) AS pairs, percent(coverage) AS coverage, fixed(rho) AS rho,
       fixed(pair_gap) AS "pair gap", nullif(nouns, 0) AS nouns, percent(noun_coverage) AS "noun coverage",
       fixed(noun_gap) AS "noun gap", interval(low, high) AS "95% interval",
       fixed(probe, 2) AS probe, fixed(chance, 2) AS chance
FROM compare_results AS r JOIN compare_labels USING (name, model)
WHERE name IN (SELECT name FROM compare_results WHERE pairs > 0 OR nouns > 0) ORDER BY r.rowid;

WITH shown AS (
    SELECT * FROM compare_results AS r JOIN compare_labels USING (name, model)
    WHERE subset = (SELECT max(subset) FROM compare_results WHERE name = r.name))
INSERT INTO report_marks (block, run, panel, colour, label, text, start, x, y, low, high)
SELECT 'compare', name, 'similarity rho', 'other', short, fixed(rho), 0, rho, line, NULL, NULL
FROM shown
UNION ALL
SELECT 'compare', name, 'noun gap', 'after', short, fixed(noun_gap), 0, noun_gap, line, low, high
FROM shown
UNION ALL
SELECT 'compare', name, 'probe, from chance', 'after', short, fixed(probe, 2), chance, probe, line,
       NULL, NULL
FROM shown;
