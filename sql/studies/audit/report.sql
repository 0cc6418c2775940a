-- The audit's section of the report. sql/report/schema.sql describes what this fills.

-- The page is about the passives with no agent, which any construction can translate.
CREATE TABLE audit_shown AS
SELECT *, label(translation) AS shown, row_number() OVER (PARTITION BY name ORDER BY rowid) AS line,
       CASE kind WHEN 'reference' THEN 'before' WHEN 'baseline' THEN 'other' ELSE 'after' END AS colour,
       CASE kind WHEN 'reference' THEN 'human' WHEN 'baseline' THEN 'baseline' ELSE 'system' END AS legend
FROM audit_summary AS s
WHERE subset = (SELECT min(subset) FROM audit_summary WHERE name = s.name) AND name NOTNULL;

CREATE TABLE audit_gaps AS
SELECT d.*, shown, kind, colour, legend, dense_rank() OVER (PARTITION BY name ORDER BY line) AS line,
       format('%+d', round(100 * difference)) AS points,
       iif(d.low NOTNULL, format('[%+d, %+d]', round(100 * d.low), round(100 * d.high)), NULL) AS bounds,
       CASE WHEN d.low > 0 THEN 'more' WHEN d.high < 0 THEN 'less' END AS finding
FROM audit_differences AS d JOIN audit_shown AS s USING (name, subset, translation)
WHERE reference = (SELECT translation FROM audit_shown WHERE name = d.name AND line = 1);

WITH headline AS (
    SELECT name, max(kind = 'pool'),
           format('Where both give a passive, %s periphrastic in %s of %d cases and the reference in %s: '
                  || '*%s points*%s. %s',
                  iif(kind = 'pool', 'the systems are', 'the system is'), percent(share), pairs,
                  percent(reference_share), points, coalesce(', with a 95% interval of ' || bounds, ''),
                  CASE finding WHEN 'more' THEN 'So the source''s construction is copied more than a person copied it.'
                               WHEN 'less' THEN 'So the source''s construction is copied less than a person copied it.'
                               ELSE 'The data cannot tell them apart.' END) AS lead
    FROM audit_gaps WHERE among = 'passives' AND kind IN ('system', 'pool') GROUP BY name)
INSERT INTO report_sections (section, run, place, title, lead, warning, note)
SELECT 'audit', name, 35, 'Passives in translation' || iif(name = 'audit', '', ': ' || name), lead,
       'Under 85% of the passives are linked in ' || group_concat(shown, ', ') FILTER (WHERE linked < 0.85)
       || '. The missing ones tend to be the freer translations, so the shares may be biased.',
       format('The figures are for the source''s %d passives%s. Each is linked to the word that translates it, '
              || 'by machine and from machine parses, so read the sentences before you quote a cell. '
              || 'Intervals come from resampling whole segments.',
              min(passives), iif(subset = 'agentless', ' with no agent', ''))
FROM audit_shown LEFT JOIN headline USING (name) GROUP BY name ORDER BY min(audit_shown.rowid);

INSERT INTO report_facts
SELECT 'audit', run, label, value FROM report_inputs WHERE run IN (SELECT name FROM audit_shown);

WITH blocks(place, block, title, note, html_only) AS (VALUES
    (1, 'audit', 'Table 5. The passives that became one of the three constructions',
     'The middle voice is the reflexive and the impersonal together, as a share of the three. Gamallo and '
     || 'Labaka found 9% to 25% in the commercial systems of 2020, on sentences of their own that all allow it.', false),
    (2, 'differences', 'How much more periphrastic than the reference',
     'In percentage points, on the very same passives: those that both made passive, and all that are linked '
     || 'in both. The intervals make no allowance for the number of systems.', false),
    (3, 'outcomes', 'All that became of the passives',
     '_Resultative_ is _está vendida_, and _nominal_ a noun or an adjective. _Empty_ counts the passives '
     || 'whose segment has no translation. They are left out of every share.', false),
    (4, 'sentences', 'The sentences behind the cells',
     'The page shows the shortest of each cell, and up to 50 unlinked ones of a reference. The table audit_passives has them all, '
     || 'as has this table in CSV.', true))
INSERT INTO report_blocks (section, run, block, title, note, html_only)
SELECT section, run, block, blocks.title, blocks.note, html_only FROM report_sections, blocks
WHERE section = 'audit' ORDER BY blocks.place;

CREATE TABLE report_audit AS
SELECT name, shown AS translation, kind, periphrastic, reflexive, impersonal,
       percent(middle) AS "middle voice", percent(low, high) AS "95% interval", percent(linked) AS linked
FROM audit_shown ORDER BY name, line;

INSERT INTO report_marks (block, run, panel, colour, legend, label, text, x, y, low, high)
SELECT 'audit', name, 'middle voice', colour, legend, shown, coalesce(percent(middle), 'no passives'),
       coalesce(middle, 0), line, low, high
FROM audit_shown ORDER BY name, line;

CREATE TABLE report_differences AS
SELECT name, shown AS translation, label(reference) AS reference, among, pairs, percent(share) AS periphrastic,
       percent(reference_share) AS "in the reference", points AS difference, bounds AS "95% interval"
FROM audit_gaps ORDER BY name, line, among DESC;

CREATE TABLE page_differences AS
SELECT name, iif(among = 'passives', 'Passive in both, against ', 'Linked in both, against ') || reference AS card,
       translation, pairs, periphrastic, "in the reference" AS reference, difference, "95% interval" AS "difference tag"
FROM report_differences ORDER BY name, among DESC, rowid;

INSERT INTO report_marks (block, run, panel, colour, legend, label, text, x, y, low, high)
SELECT 'differences', name, iif(among = 'passives', 'passive in both', 'linked in both'), colour,
       iif(among = 'passives', legend, NULL), shown, points, difference, line, low, high
FROM audit_gaps ORDER BY name, among DESC, line;

CREATE TABLE report_outcomes AS
SELECT name, shown AS translation, periphrastic, reflexive, impersonal, resultative, participle, active,
       nominal, unlinked, empty
FROM audit_shown ORDER BY name, line;

CREATE TABLE report_sentences AS
SELECT name, shown AS translation, s.kind, outcome, segment, verb, target_verb AS "target verb",
       source_text AS source, target_text AS target
FROM audit_passives AS p JOIN audit_shown AS s USING (name, translation)
WHERE subset <> 'agentless' OR NOT has_agent
ORDER BY name, line, instr('nsubj_PP nsubj_RP obj_IP resultative participle active nominal unlinked empty', outcome),
         p.rowid;

CREATE TABLE page_sentences AS
SELECT name, translation AS card,
       CASE outcome WHEN 'nsubj_PP' THEN 'periphrastic' WHEN 'nsubj_RP' THEN 'reflexive'
                    WHEN 'obj_IP' THEN 'impersonal' ELSE outcome END AS outcome,
       format('the cell holds %,d', cell) AS "outcome below",
       verb || coalesce(' → ' || "target verb", '') AS verbs, 'segment ' || segment AS "verbs below", source, target
FROM (SELECT *, rowid AS place, count(*) OVER cell AS cell,
             row_number() OVER (cell ORDER BY length(source) + length(target), rowid) AS rank
      FROM report_sentences WINDOW cell AS (PARTITION BY name, translation, outcome))
WHERE rank = 1 OR outcome = 'unlinked' AND kind = 'reference' AND rank <= 50 ORDER BY place;
