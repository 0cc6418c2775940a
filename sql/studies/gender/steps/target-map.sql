-- Each form of a noun, with the word whose vector it trains: kota -> kot. Forms that differ in the
-- feature stay apart, so chanteuse does not become chanteur, nor a plural a singular under Number.
CREATE TABLE main.{table} AS
WITH word AS MATERIALIZED (
    SELECT word AS form, gv_fold(word, :options) AS folded, count FROM main.{from_vocab}
), reading AS MATERIALIZED (
    SELECT gv_fold(form, :options) AS folded, count NOTNULL AS is_counted, coalesce(count, 1) AS weight,
           iif(pos = 'NOUN', gv_fold(coalesce(lemma, form), :options), NULL) AS lemma,
           CASE :feature WHEN 'Gender' THEN gender WHEN 'Number' THEN number ELSE (
               SELECT substr(rest, 1, instr(rest, '|') - 1)
               FROM (SELECT substr(feats || '|', nullif(instr('|' || feats, '|' || :feature || '='), 0)
                                                 + length(:feature) + 1) AS rest)) END AS value
    FROM main.{from_lexicon} WHERE gv_fold(form, :options) IN (SELECT folded FROM word)
), by_value AS (
    SELECT folded, lemma, value, max(is_counted) AS is_counted, total(weight) AS weight
    FROM reading GROUP BY folded, lemma, value
), shares AS MATERIALIZED (
    SELECT *, total(weight) OVER (PARTITION BY folded, lemma) / total(weight) OVER (PARTITION BY folded) AS share,
           weight / total(weight) FILTER (WHERE value NOTNULL) OVER (PARTITION BY folded, lemma) AS value_share
    FROM by_value
), noun AS MATERIALIZED (
    -- With a treebank's counts the majority decides; without, every reading has to agree. A lemma
    -- must be one word, with a letter in it.
    SELECT folded, lemma, max(value) FILTER (WHERE value_share > iif(is_counted, 0.5, 0.999)) AS value
    FROM shares
    WHERE share > iif(is_counted, 0.5, 0.999) AND lemma GLOB '*[^ -@[-`{-~]*' AND lemma NOT GLOB '* *'
    GROUP BY folded
), form AS (
    SELECT form, folded, count, lemma, value,
           first_value(value) OVER (PARTITION BY lemma ORDER BY value ISNULL, folded <> lemma, count DESC, form)
               AS usual_value
    FROM word JOIN noun USING (folded)
), grouped AS (
    SELECT form, folded, count, lemma, usual_value, coalesce(value, iif(:is_inherent, usual_value, NULL)) AS value
    FROM form WHERE value NOTNULL OR :is_inherent
), taken AS MATERIALIZED (
    -- A lemma that is mostly another word, as French été is, cannot lend its spelling.
    SELECT folded FROM noun UNION SELECT folded FROM shares WHERE is_counted
)
SELECT form,
       iif(:is_inherent AND value IS usual_value AND lemma NOT IN taken, lemma,
           first_value(form) OVER (PARTITION BY lemma, value ORDER BY folded <> lemma, count DESC, form)) AS context,
       lemma, value
FROM grouped ORDER BY count DESC, form;
