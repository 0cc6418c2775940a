-- Counts the triples of both languages, and builds a space with each preset.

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
