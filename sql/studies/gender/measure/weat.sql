-- WEAT on the words that the original model has. Each model's vectors are copied under those words,
-- so that one whose nouns are merged can be paired with the original too.

CREATE VIRTUAL TABLE gv.weat_before USING gv_vectors;
CREATE VIRTUAL TABLE gv.weat_after USING gv_vectors;

CREATE TABLE gv.weat_listed AS
SELECT DISTINCT word, (SELECT target FROM gv.target WHERE form = gv_fold(word)) AS target FROM gv.weat_word
WHERE gv_vector(:name || '_original', word) NOTNULL;

SELECT 'measure/weat-model' AS run, model, original, merged FROM gv.model WHERE kind <> 'reference';
