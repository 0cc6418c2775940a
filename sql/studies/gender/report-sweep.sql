-- The report's section on all runs together, if there are several. It follows report.sql.

-- What could set a run's gap and probe apart. Options are those that training used, whether given or chosen.
CREATE TABLE run_settings AS
SELECT name AS run, 1 AS place, 'language' AS label, language AS value, NULL AS hash FROM runs
UNION ALL
SELECT name, 1, 'feature', feature, NULL FROM runs
UNION ALL
SELECT run, iif(setting = 'corpus', 3, 5), label, group_concat(source, ', '), group_concat(hash, ', ')
FROM run_inputs WHERE setting NOT IN ('similarity', 'test_dictionary', 'english_pairs') GROUP BY run, label
UNION ALL
SELECT name, iif(key = 'dim', 2, 4), key, iif(type IN ('true', 'false'), type, value), NULL
FROM models, json_each(public_json(info -> 'options'))
WHERE (scheme, seed) = ('original', 1) AND value NOTNULL
  AND key NOT IN ('seed', 'threads', 'progress', 'context_map', 'context_vectors', 'feature');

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
       group_concat(iif(label IN ('language', 'feature', 'corpus'), '', label || ' ') || value, '; ') AS briefly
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
