-- A narrow beam is several times as fast, and the counts gain more from more text.
SELECT 'steps/back-translate' AS make_table, format('%s_%s_lines_%d', :name, side, :round) AS "table",
       corpus AS from_corpus, kind, side, schema AS corpus_schema, corpus."table" AS corpus_table, file,
       min(1.0 * :words / (gv_info(:name || '_' || side) ->> '$.report.tokens'), 1) AS share,
       :earlier_phrases AS from_phrases, :name || '_' || other || '_ngrams' AS from_ngrams,
       json_set(direction.options, '$.beam', 5) AS options
FROM gv.direction JOIN gv.corpus USING (side) WHERE round = :round - 1 ORDER BY side;

SELECT 'steps/refine' AS make_table, :phrases AS "table", :name || '_phrases_0' AS from_phrases,
       format('%s_target_lines_%d', :name, :round) AS from_target,
       format('%s_source_lines_%d', :name, :round) AS from_source
WHERE :round > 0;

SELECT 'tune' AS run, *, format('%s_%s_bonus_%d', :name, side, :round) AS bonus
FROM gv.direction WHERE round = :round AND options -> 'word_bonus' ISNULL ORDER BY side;
