-- Loads the lexicon and counts the words, chooses the nouns to measure, and checks that the inputs
-- are of one language.

SELECT 'lexicon/load' AS run;

SELECT 'steps/vocab' AS make_table, :vocab_table AS "table", :corpus AS from_corpus,
       :corpus_options AS options
UNION ALL
SELECT 'steps/vocab', :name || '_english_vocab', :english_corpus, :english_corpus_options
WHERE EXISTS (SELECT 1 FROM gv.pair WHERE english1 NOTNULL);

SELECT 'steps/nouns' AS make_table, :nouns_table AS "table",
       :lexicon_table AS from_lexicon, :vocab_table AS from_vocab, :folding AS options;

CREATE TABLE gv.lexicon_noun (word TEXT PRIMARY KEY, gender TEXT, count INTEGER);
CREATE TABLE gv.known (side TEXT, word TEXT, count INTEGER, PRIMARY KEY (side, word)) WITHOUT ROWID;
INSERT OR IGNORE INTO gv.lexicon_noun SELECT gv_fold(word), gender, count FROM main.{nouns_table};
SELECT 'load-vocab' AS run, 'the corpus' AS side, :vocab_table AS vocab
UNION ALL
SELECT 'load-vocab', 'the English corpus', :name || '_english_vocab'
WHERE EXISTS (SELECT 1 FROM gv.pair WHERE english1 NOTNULL);

CREATE TABLE gv.needed (setting, key, side, word1, word2);
INSERT INTO gv.needed
SELECT setting, key, iif(setting = 'english_pairs', 'the English corpus', 'the corpus'), word1, word2 FROM gv.pairs
UNION ALL
SELECT setting, key, 'the corpus', target, target FROM gv.dictionary
UNION ALL
SELECT setting, key, 'the English corpus', source, source FROM gv.dictionary;
DELETE FROM gv.needed
WHERE setting NOT IN ('pairs', 'similarity') AND NOT EXISTS (SELECT 1 FROM gv.pair WHERE english1 NOTNULL);

SELECT format('no word of the corpus occurs %d times; give more text, or a lower min_count in ''training''',
              :min_count) AS error
WHERE NOT EXISTS (SELECT 1 FROM gv.known WHERE side = 'the corpus');
SELECT 'check-coverage' AS run;

UPDATE gv.pair SET
    gender1 = coalesce(gender1, (SELECT gender FROM gv.lexicon_noun WHERE word = gv_fold(word1))),
    gender2 = coalesce(gender2, (SELECT gender FROM gv.lexicon_noun WHERE word = gv_fold(word2)));

-- The nouns of the pairs. Without pairs, every second one of the 2,000 commonest nouns.
CREATE TABLE gv.noun AS
SELECT word1 AS word, gender1 AS gender, english1 AS english FROM gv.pair WHERE gender1 NOTNULL
UNION
SELECT word2, gender2, english2 FROM gv.pair WHERE gender2 NOTNULL
UNION
SELECT word, gender, NULL FROM (
    SELECT word, gender, row_number() OVER (PARTITION BY gender ORDER BY count DESC, word) AS place
    FROM (SELECT * FROM gv.lexicon_noun WHERE :pairs ISNULL AND count >= :min_count
          ORDER BY count DESC, word LIMIT 2000))
WHERE place % 2 = 1;

CREATE TABLE gv.measured_noun AS SELECT DISTINCT word, gender FROM gv.noun ORDER BY 1, 2;

-- What neutral and LEACE learn from, so that neither is measured on nouns whose gender it saw.
CREATE TABLE gv.other_noun AS
SELECT * FROM gv.lexicon_noun WHERE word NOT IN (SELECT gv_fold(word) FROM gv.noun);

SELECT format('too few nouns of two genders have vectors; are the corpus, the lexicon and any pairs of '
              || 'one language? The corpus has words such as %s, and the lexicon gives it %s',
              (SELECT group_concat(word, ', ') FROM (
                   SELECT word FROM gv.known WHERE side = 'the corpus' ORDER BY count DESC LIMIT 5)),
              coalesce((SELECT 'the nouns ' || group_concat(word, ', ')
                        FROM (SELECT word FROM gv.lexicon_noun ORDER BY count DESC LIMIT 5)), 'no noun')) AS error
WHERE 2 > (SELECT count(*) FROM (
    SELECT gender FROM gv.measured_noun
    WHERE gv_fold(word) IN (SELECT word FROM gv.known WHERE side = 'the corpus')
    GROUP BY gender HAVING count(*) >= iif(:pairs ISNULL, 5, 1)));

SELECT 'copy' AS make_table, :name || '_measured_nouns' AS "table",
       'gv.measured_noun' AS from_rows, 'measured_noun' AS scratch
UNION ALL
SELECT 'copy', :name || '_other_nouns', 'gv.other_noun', 'other_noun';
