-- Counts the triples of both languages, and builds a space with each preset and the grammar of Spanish.

CREATE TABLE gv.entry AS
SELECT DISTINCT gv_fold(source) AS source, gv_fold(target) AS target, pos FROM gv.dictionary;
CREATE INDEX gv.entry_by_source ON entry (source);

SELECT 'copy' AS make_table, :dictionary_table AS "table", 'gv.entry' AS from_rows, 'entry' AS scratch
WHERE :english NOTNULL;

SELECT 'steps/counts' AS make_table, column1 AS "table", column2 AS from_treebank, column3 AS language,
       column4 AS options, :dictionary_table AS from_dictionary
FROM (VALUES (:en_table, :english, 'en', :english_options), (:es_table, :spanish, 'es', :spanish_options))
WHERE :english NOTNULL;

SELECT 'check-dictionaries' AS run WHERE :english NOTNULL;

SELECT 'steps/space' AS make_table, column1 AS "table", column2 AS preset, :en_table AS from_source,
       :es_table AS from_target, :dictionary_table AS from_dictionary
FROM (VALUES (:ppmi_table, 'ppmi'), (:paper_table, 'paper'))
WHERE :english NOTNULL;

SELECT 'lexicon/load' AS run;

CREATE TABLE gv.no_forms (form, lemma, pos, feats);

SELECT 'steps/grammar' AS make_table, :grammar_table AS "table", :spanish AS from_treebank,
       iif(:lexicon ISNULL, 'gv.no_forms', :lexicon_table) AS from_lexicon,
       json_insert(:spanish_options, '$.source', 'en') AS options
WHERE :english NOTNULL;
