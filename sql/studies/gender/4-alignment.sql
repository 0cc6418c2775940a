-- Aligns the original and headline models with the English ones, and translates the tested words.

CREATE TABLE gv.gold AS
SELECT 'dictionary' AS dataset, target AS word, source AS english FROM gv.dictionary
WHERE setting = 'test_dictionary'
UNION
SELECT 'nouns', word, english FROM gv.noun WHERE english NOTNULL
UNION
SELECT 'nouns', noun.word, translation.english
FROM gv.noun JOIN gv.translation ON translation.word = gv_fold(noun.word);

CREATE VIEW gv.own_word AS SELECT DISTINCT word FROM gold ORDER BY 1;
CREATE TABLE gv.own_target AS
SELECT DISTINCT target AS word FROM gv.target WHERE form IN (SELECT gv_fold(word) FROM gv.gold) ORDER BY 1;
CREATE VIEW gv.english_word AS SELECT DISTINCT english AS word FROM gold ORDER BY 1;

-- Without any word that is tested, and turned round: one rotation into English serves both ways.
CREATE TABLE gv.training_pair AS
SELECT target AS source, source AS target FROM gv.dictionary AS entry
WHERE setting = 'dictionary' AND 'english' IN (SELECT scheme FROM gv.model)
  AND gv_fold(entry.target) NOT IN (SELECT gv_fold(word) FROM gv.gold)
  AND gv_fold(entry.source) NOT IN (SELECT gv_fold(english) FROM gv.gold);

CREATE TABLE gv.aligned AS
SELECT model, english, merged FROM gv.model WHERE is_compared AND EXISTS (SELECT 1 FROM gv.training_pair);

SELECT 'Dictionary induction is left out, since every entry of the dictionary has a word that is tested.'
       AS note
WHERE :dictionary NOTNULL AND 'english' IN (SELECT scheme FROM gv.model)
  AND NOT EXISTS (SELECT 1 FROM gv.aligned);

SELECT 'copy' AS make_table, :name || '_training_dictionary' AS "table",
       'gv.training_pair' AS from_rows, 'training_pair' AS scratch
WHERE EXISTS (SELECT 1 FROM gv.aligned);

SELECT 'steps/align' AS make_model, model || '_aligned' AS "table", model AS from_model,
       english AS from_english, :name || '_training_dictionary' AS from_dictionary
FROM gv.aligned;

SELECT 'steps/translations' AS make_table, model || '_translations' AS "table",
       model || '_aligned' AS from_aligned, english AS from_english,
       iif(merged, 'gv.own_target', 'gv.own_word') AS from_words, 'gv.english_word' AS from_english_words
FROM gv.aligned;
