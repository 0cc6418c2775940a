-- For the combined scheme: its target map, where to look a word up, and the nouns that it erases by.

SELECT 'steps/target-map' AS make_table, :target_map AS "table", :lexicon_table AS from_lexicon,
       :vocab_table AS from_vocab, :folding AS options, :feature AS feature, :is_inherent AS is_inherent;
SELECT 'load-targets' AS run;

INSERT INTO gv.target
SELECT word, coalesce((SELECT context FROM gv.noun_form WHERE form = word), word)
FROM gv.known WHERE side = 'the corpus';

INSERT INTO gv.hidden_lemma SELECT lemma FROM gv.noun_form WHERE form IN (SELECT gv_fold(word) FROM gv.noun);

-- Like the measured nouns, these leave out the animate ones, so that what gender means is not erased.
CREATE TABLE gv.erasing_noun AS
WITH candidate AS (
    SELECT context AS word, value AS gender, lemma FROM gv.noun_form
    UNION
    SELECT word, gender, lemma FROM gv.lexicon_noun WHERE word NOT IN (SELECT form FROM gv.noun_form))
SELECT DISTINCT word, gender FROM candidate
WHERE gender NOTNULL AND gv_fold(word) NOT IN gv.hidden_lemma AND lemma NOT IN gv.hidden_lemma
  AND word NOT IN (SELECT target FROM gv.target WHERE form IN gv.hidden_lemma)
  AND (lemma NOT IN gv.animate_lemma OR :nouns NOTNULL)
ORDER BY 1, 2;

SELECT 'copy' AS make_table, :name || '_erasing_nouns' AS "table",
       'gv.erasing_noun' AS from_rows, 'erasing_noun' AS scratch;
