-- Settles the pairs, the nouns and the other words to measure.

SELECT 'there is nothing to measure; give one of the settings pairs, nouns, analogies and weat' AS error
WHERE NOT EXISTS (SELECT 1 FROM gv.input WHERE setting <> 'vectors');

SELECT format('setting ''baseline'' must be one of %s, not ''%.80s''', group_concat(quote(key), ', '), :baseline) AS error
FROM gv.input WHERE setting = 'vectors' HAVING NOT max(key = :baseline);

REPLACE INTO gv.variable VALUES
    ('name', coalesce(:name, 'compare')), ('language', gv_language(:language)),
    ('identity', (SELECT json_group_array(hash) FROM (SELECT hash FROM gv.input ORDER BY setting, rowid)));

SELECT 'test-sets/read' AS run;

CREATE TABLE gv.noun AS
SELECT word, gender, lemma FROM gv.nouns WHERE gender NOTNULL
UNION SELECT word1, gender1, NULL FROM gv.pairs WHERE :nouns ISNULL AND gender1 NOTNULL
UNION SELECT word2, gender2, NULL FROM gv.pairs WHERE :nouns ISNULL AND gender2 NOTNULL;

CREATE TABLE gv.gender (word TEXT PRIMARY KEY, gender TEXT);
INSERT INTO gv.gender
SELECT gv_fold(word), min(gender) FROM gv.noun GROUP BY 1 HAVING min(gender) = max(gender);

CREATE TABLE gv.pair AS
SELECT id, word1, word2, score,
       coalesce(gender1, (SELECT gender FROM gv.gender WHERE word = gv_fold(word1)))
       = coalesce(gender2, (SELECT gender FROM gv.gender WHERE word = gv_fold(word2))) AS same
FROM gv.pairs;

CREATE TABLE gv.wanted AS
SELECT gv_fold(word1) AS word FROM gv.pair UNION SELECT gv_fold(word2) FROM gv.pair
UNION SELECT gv_fold(word) FROM gv.noun
UNION SELECT gv_fold(word1) FROM gv.test_word UNION SELECT gv_fold(word2) FROM gv.test_word;

CREATE TABLE gv.model AS
SELECT format('%s_model_%d', :name, row_number() OVER (ORDER BY rowid)) AS stored, * FROM gv.input
WHERE setting = 'vectors';
