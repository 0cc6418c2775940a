-- Loads the lexicon and counts the words, chooses the nouns to measure, and checks that the inputs
-- are of one language.

SELECT 'lexicon/load' AS run;

SELECT 'steps/vocab' AS make_table, :vocab_table AS "table", :corpus AS from_corpus,
       :corpus_options AS options
UNION ALL
SELECT 'steps/vocab', :name || '_english_vocab', :english_corpus, :english_corpus_options
WHERE :english_from NOTNULL;

SELECT 'steps/nouns' AS make_table, :nouns_table AS "table",
       :lexicon_table AS from_lexicon, :vocab_table AS from_vocab, json_patch(:folding, :feature_option) AS options;

CREATE TABLE gv.lexicon_noun (word TEXT PRIMARY KEY, gender TEXT, count INTEGER, lemma TEXT, animacy TEXT);
CREATE TABLE gv.known (side TEXT, word TEXT, count INTEGER, PRIMARY KEY (side, word)) WITHOUT ROWID;
INSERT OR IGNORE INTO gv.lexicon_noun
SELECT gv_fold(word), iif(:feature = 'Gender', gender, value), count, gv_fold(coalesce(lemma, word)), animacy
FROM main.{nouns_table} NATURAL LEFT JOIN (SELECT NULL AS lemma, NULL AS animacy, NULL AS value);
SELECT 'load-vocab' AS run, 'the corpus' AS side, :vocab_table AS vocab
UNION ALL
SELECT 'load-vocab', 'the English corpus', :name || '_english_vocab'
WHERE :english_from NOTNULL;

CREATE TABLE gv.needed (setting, key, side, word1, word2);
INSERT INTO gv.needed
SELECT setting, key, iif(setting = 'english_pairs', 'the English corpus', 'the corpus'), word1, word2 FROM gv.pairs
UNION ALL
SELECT setting, key, 'the corpus', word, word FROM gv.nouns
UNION ALL
SELECT setting, key, 'the corpus', target, target FROM gv.dictionary
UNION ALL
SELECT setting, key, 'the English corpus', source, source FROM gv.dictionary;
DELETE FROM gv.needed
WHERE setting NOT IN ('pairs', 'similarity', 'nouns') AND :english_from ISNULL;
INSERT INTO gv.needed SELECT setting, key, 'the corpus', word1, word2 FROM gv.test_word;

SELECT format('no word of the corpus occurs %d times; give more text, or a lower min_count in ''training''',
              :min_count) AS error
WHERE NOT EXISTS (SELECT 1 FROM gv.known WHERE side = 'the corpus');
SELECT 'check-coverage' AS run;
SELECT 'choose-nouns' AS run;
