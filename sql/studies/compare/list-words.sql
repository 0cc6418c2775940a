INSERT OR IGNORE INTO gv.known SELECT :side, gv_fold(word), -rowid FROM main.{stored};
INSERT INTO gv.needed
SELECT 'pairs', NULL, :side, word1, word2 FROM gv.pair
UNION ALL
SELECT 'nouns', NULL, :side, word, word FROM gv.noun WHERE :nouns NOTNULL
UNION ALL
SELECT setting, key, :side, word1, word2 FROM gv.test_word;
