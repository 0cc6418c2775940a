-- The unsupervised study's section of the report. sql/report/schema.sql describes what this fills.

INSERT INTO report_sections (section, run, place, title, lead, warning)
SELECT 'unsupervised', name, 35, 'Translation with nothing bilingual' || iif(name = 'unsupervised', '', ': ' || name),
       format('A phrase-based system was learnt from %,d words of one language and %,d of the other, and '
              || 'translated %,d lines. ', source_tokens, target_tokens, lines)
       || coalesce('Its lower-cased chrF is *' || fixed(s.chrf, 1) || '*, where copying the text gets '
                   || fixed(copying_chrf, 1) || '.', 'With no reference, its quality is not measured.'),
       CASE WHEN NOT converged
            THEN 'The two languages share few spellings, and no alignment was found without them, so the '
                 || 'translations are probably wrong. Give more text, on like topics.'
            WHEN s.chrf <= copying_chrf
            THEN 'It does no better than copying. The corpora may be too small, or too unlike, to be aligned.'
            WHEN copied > 0.5
            THEN 'Most of the text''s words are left as they were. Check that it is in the language of the source.' END
FROM unsupervised_systems AS s JOIN unsupervised_rounds USING (name)
WHERE round = (SELECT max(round) FROM unsupervised_rounds WHERE name = s.name) ORDER BY s.rowid;

INSERT INTO report_facts
SELECT 'unsupervised', run, label, value FROM report_inputs WHERE run IN (SELECT name FROM unsupervised_systems)
UNION ALL
SELECT 'unsupervised', name, 'aligned from',
       iif(seed_words ISNULL, 'the shapes of the two spaces alone', format('%,d words that are spelt alike', seed_words))
FROM unsupervised_systems;

INSERT INTO report_blocks (section, run, block, title, note, html_only)
SELECT section, run, column1, column2, column3, column4
FROM report_sections CROSS JOIN (VALUES
    ('rounds', 'Each round of back-translation',
     'Round 0 has the phrase table that the vectors give. chrF counts the character n-grams that two texts '
     || 'share, from 0 to 100. The round trip compares the text with itself, translated there and back. It needs '
     || 'no reference, but a system that copied every word would score 100, so read it beside the share copied.', false),
    ('phrases', 'From the phrase table',
     'The text''s commonest words and pairs of words, with the probability of each translation.', true),
    ('translations', 'The first lines', 'All of them are in unsupervised_translations.', true))
WHERE section = 'unsupervised';

CREATE TABLE report_rounds AS
SELECT name, round, format('%,d', pairs) AS "phrase pairs", percent(copied) AS copied,
       fixed(round_trip, 1) AS "round trip", fixed(chrf, 1) AS chrF, fixed(word_bonus, 2) AS "word bonus"
FROM unsupervised_rounds ORDER BY rowid;

INSERT INTO report_marks (block, run, panel, colour, label, text, x, y)
SELECT 'rounds', name, 'chrF against the reference', iif(round = 0, 'before', 'after'), 'round ' || round,
       fixed(chrf, 1), chrf, round + 1
FROM unsupervised_rounds
UNION ALL
SELECT 'rounds', name, 'round trip', 'other', 'round ' || round, fixed(round_trip, 1), round_trip, round + 1
FROM unsupervised_rounds;

CREATE TABLE report_phrases AS
SELECT name, source, group_concat(target || ' ' || fixed(forward, 2), ', ') AS translations
FROM (SELECT rowid AS place, * FROM unsupervised_examples ORDER BY rowid) GROUP BY name, source ORDER BY min(place);

CREATE TABLE report_translations AS
SELECT name, line, source, text AS translation, reference
FROM (SELECT *, row_number() OVER (PARTITION BY name ORDER BY rowid) AS place FROM unsupervised_translations)
WHERE place <= 8;
