-- The picture of the nouns, the analogies and WEAT, in a run's section. It follows report.sql.

CREATE TABLE report_nouns AS
SELECT p.language, replace(scheme, '_', ' ') AS scheme, word, gender, fixed(lean) AS lean,
       fixed(x) AS "first component", fixed(y) AS "second component", name
FROM gender_projections AS p JOIN gender_models USING (name, model) ORDER BY name, position, word;

INSERT INTO report_maps VALUES ('nouns', 'first principal component');

-- Five genders have a colour each. Both panels draw the same nouns, and about 1,000 at most.
WITH ranked AS (
    SELECT name, gender, row_number() OVER (PARTITION BY name ORDER BY count(*) DESC, gender) AS rank
    FROM gender_projections GROUP BY name, gender
), points AS (
    SELECT p.*, scheme, position, min(rank, 6) AS rank, dense_rank() OVER (PARTITION BY name ORDER BY word) AS place,
           count(*) OVER (PARTITION BY name) / 2000 + 1 AS every
    FROM gender_projections AS p JOIN ranked USING (name, gender) JOIN gender_models USING (name, model)
), drawn AS (
    SELECT *, place = min(place) OVER (PARTITION BY name, model, rank) AS is_first FROM points WHERE place % every = 0)
INSERT INTO report_marks (block, run, panel, colour, legend, text, x, y)
SELECT 'nouns', name,
       iif(scheme = 'original', 'before', 'after: ' || replace(scheme, '_', ' ')),
       '["before", "after", "green", "pink", "yellow", "other"]' ->> (rank - 1), iif(rank < 6, gender, 'others'),
       word, lean, x
FROM drawn ORDER BY name, position, iif(is_first, rank, 7), place;  -- so that both legends are in one order

CREATE TABLE analogy_means AS
SELECT a.language, name, label(dataset) AS dataset, section, replace(scheme, '_', ' ') AS scheme, count(*) AS seeds,
       min(questions) || ' of ' || listed AS questions, fixed(avg(accuracy)) AS accuracy,
       iif(count(*) > 1, interval(min(accuracy), max(accuracy)), NULL) AS "accuracy range",
       fixed(avg(difference)) AS change, sum(p < 0.05) || ' of ' || count(p) AS "seeds significant"
FROM gender_analogies AS a JOIN gender_averaged_models USING (name, model)
GROUP BY name, a.dataset, section, scheme HAVING section ISNULL OR max(questions) > 0 ORDER BY name, min(a.rowid);

CREATE TABLE report_analogies AS SELECT * FROM analogy_means WHERE section ISNULL;
ALTER TABLE report_analogies DROP section;
CREATE TABLE report_analogy_sections AS SELECT * FROM analogy_means WHERE section NOTNULL;

CREATE TABLE weat_means AS
SELECT w.language, name, dataset, test, scheme, kind, position, count(*) AS seeds,
       min(words) || ' of ' || listed AS words, min(smallest_set) AS smallest_set, avg(effect_size) AS effect_size,
       min(effect_size) AS least, max(effect_size) AS greatest, max(p) AS p, avg(difference) AS difference,
       sum(difference_p < 0.05) || ' of ' || count(difference_p) AS significant, min(w.rowid) AS place
FROM gender_weat AS w JOIN gender_averaged_models USING (name, model)
GROUP BY name, dataset, test, scheme;

CREATE TABLE report_weat AS
SELECT language, label(dataset) AS dataset, label(test) AS test, replace(scheme, '_', ' ') AS scheme, seeds, words,
       smallest_set AS "smallest set", fixed(effect_size, 2) AS "effect size",
       iif(seeds > 1, interval(least, greatest, 2), NULL) AS "effect size range",
       iif(p < 0.0001, '<0.0001', fixed(p, 4)) AS "largest p",
       fixed(difference, 2) AS change, significant AS "seeds significant", name
FROM weat_means ORDER BY name, min(place) OVER (PARTITION BY name, dataset, test), position;

CREATE TABLE page_weat AS
SELECT name, format('%s (%s words, at least %d in a set)', test, min(words) OVER one, min("smallest set") OVER one)
           AS card,
       scheme, "effect size", "effect size range", "largest p", change, "seeds significant"
FROM report_weat WINDOW one AS (PARTITION BY name, dataset, test) ORDER BY rowid;

WITH bars AS (
    SELECT *, 2.4 * dense_rank() OVER (PARTITION BY name ORDER BY first) - 0.4 - (scheme = 'original') AS line
    FROM (SELECT *, min(place) OVER (PARTITION BY name, dataset, test) AS first FROM weat_means)
    WHERE effect_size NOTNULL AND (scheme = 'original' OR (name, scheme) IN (SELECT name, headline FROM runs)))
INSERT INTO report_marks (block, run, panel, colour, legend, label, text, x, y, low, high)
SELECT 'weat', name, 'effect size' || iif(seeds > 1, ', with its range over seeds', ''),
       iif(scheme = 'original', 'before', 'after'), replace(scheme, '_', ' '),
       iif(scheme = 'original', label(test), NULL), fixed(effect_size, 2), effect_size, line,
       iif(seeds > 1, least, NULL), greatest
FROM bars ORDER BY name, line;
