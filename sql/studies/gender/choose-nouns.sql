-- Chooses the nouns to measure, and the others, from which the schemes may learn. Here and in the
-- results, a column `gender` holds the value of :feature, whichever that is.

UPDATE gv.pair SET
    gender1 = coalesce(gender1, (SELECT gender FROM gv.lexicon_noun WHERE word = gv_fold(word1))),
    gender2 = coalesce(gender2, (SELECT gender FROM gv.lexicon_noun WHERE word = gv_fold(word2)));

-- The gender of a noun for a person or animal is part of its meaning, and should stay. A lemma that
-- has two genders, as chanteur has where chanteuse is one of its forms, is nearly always such a noun.
CREATE TABLE gv.animate_lemma AS
SELECT lemma FROM gv.lexicon_noun WHERE :feature <> 'Animacy'
GROUP BY lemma HAVING max(animacy IS 'Anim') OR (:is_inherent AND count(DISTINCT gender) > 1);

-- Where gender follows meaning, as in Tamil, the inanimate nouns have only one.
CREATE TABLE gv.common_value AS
SELECT gender, sum(lemma NOT IN gv.animate_lemma) AS inanimate FROM gv.lexicon_noun
WHERE count >= :min_count GROUP BY gender HAVING count(*) >= 10;
CREATE TABLE gv.needs_animate AS
SELECT count(*) FROM gv.common_value WHERE :pairs ISNULL AND :nouns ISNULL HAVING count(*) > 1 AND sum(inanimate >= 10) < 2;
SELECT format('Too few inanimate nouns differ in %s, so the animate ones are measured too. Part of what '
              || 'is removed may be their meaning.', :feature) AS note
FROM gv.needs_animate;
DELETE FROM gv.animate_lemma WHERE EXISTS (SELECT 1 FROM gv.needs_animate);

-- One form for each lemma, as forms of one lemma are alike for a better reason than their gender:
-- the citation form, or else the commonest. Where the feature inflects, lemmas take its values in turn.
CREATE TABLE gv.candidate AS
WITH ranked AS (
    SELECT *, row_number() OVER (PARTITION BY lemma, gender ORDER BY word <> lemma, count DESC, word) AS choice
    FROM gv.lexicon_noun
    WHERE :pairs ISNULL AND :nouns ISNULL AND count >= :min_count AND lemma NOT IN gv.animate_lemma
), turns AS (
    SELECT *, dense_rank() OVER (ORDER BY lemma) % count(*) OVER (PARTITION BY lemma) + 1
              = row_number() OVER (PARTITION BY lemma ORDER BY gender) AS has_turn
    FROM ranked WHERE choice = 1
)
SELECT word, gender, count FROM turns WHERE has_turn ORDER BY count DESC, word LIMIT 2000;

CREATE TABLE gv.noun (word TEXT, gender TEXT, english TEXT, lemma TEXT);
INSERT INTO gv.noun (word, gender, english)
SELECT word1, gender1, english1 FROM gv.pair WHERE gender1 NOTNULL
UNION
SELECT word2, gender2, english2 FROM gv.pair WHERE gender2 NOTNULL
UNION
SELECT word, coalesce(gender, (SELECT gender FROM gv.lexicon_noun WHERE word = gv_fold(given.word))) AS label, NULL
FROM gv.nouns AS given WHERE word NOTNULL AND label NOTNULL
UNION
SELECT word, gender, NULL
FROM (SELECT *, row_number() OVER (PARTITION BY gender ORDER BY count DESC, word) AS place FROM gv.candidate)
WHERE place % 2 = 1;

UPDATE gv.noun
SET lemma = coalesce((SELECT lemma FROM gv.lexicon_noun WHERE word = gv_fold(noun.word)), gv_fold(word));

-- Without english_pairs, a noun's English word is the commonest that the dictionary gives for it.
CREATE TABLE gv.translation AS
SELECT DISTINCT gv_fold(target) AS word, known.word AS english, count
FROM gv.dictionary JOIN gv.known ON (side, known.word) = ('the English corpus', gv_fold(source))
WHERE setting = 'dictionary' AND :english_from = 'dictionary';
CREATE INDEX gv.translation_by_word ON translation (word);
UPDATE gv.noun
SET english = (SELECT english FROM gv.translation WHERE word = gv_fold(noun.word) ORDER BY count DESC, english)
WHERE :english_from = 'dictionary';

CREATE TABLE gv.measured_noun AS SELECT DISTINCT word, gender FROM gv.noun ORDER BY 1, 2;

-- No scheme sees the gender of any form of a measured noun.
CREATE TABLE gv.hidden_lemma AS SELECT lemma FROM gv.noun UNION SELECT gv_fold(word) FROM gv.noun;
CREATE TABLE gv.other_noun AS
SELECT word, gender, count FROM gv.lexicon_noun WHERE word NOT IN gv.hidden_lemma AND lemma NOT IN gv.hidden_lemma;

SELECT format('too few nouns of two %s have vectors; are the corpus, the lexicon and any pairs of '
              || 'one language? The corpus has words such as %s, and the lexicon gives it %s',
              iif(:feature = 'Gender', 'genders', 'values of ' || :feature),
              (SELECT group_concat(word, ', ') FROM (
                   SELECT word FROM gv.known WHERE side = 'the corpus' ORDER BY count DESC LIMIT 5)),
              coalesce((SELECT 'the nouns ' || group_concat(word, ', ')
                        FROM (SELECT word FROM gv.lexicon_noun ORDER BY count DESC LIMIT 5)), 'no noun')) AS error
WHERE 2 > (SELECT count(*) FROM (
    SELECT gender FROM gv.measured_noun
    WHERE gv_fold(word) IN (SELECT word FROM gv.known WHERE side = 'the corpus')
    GROUP BY gender HAVING count(*) >= iif(:pairs ISNULL AND :nouns ISNULL, 5, 1)));

SELECT 'copy' AS make_table, :name || '_measured_nouns' AS "table",
       'gv.measured_noun' AS from_rows, 'measured_noun' AS scratch
UNION ALL
SELECT 'copy', :name || '_other_nouns', 'gv.other_noun', 'other_noun';
