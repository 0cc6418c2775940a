-- A narrow beam is several times as fast, and the counts gain more from more text.
SELECT 'steps/back-translate' AS make_table, format('%s_%s_lines_%d', :name, side, :round) AS "table",
       corpus AS from_corpus, kind, side, schema AS corpus_schema, corpus."table" AS corpus_table, file,
       min(1.0 * :words / (gv_info(:name || '_' || side) ->> '$.report.tokens'), 1) AS share,
       :earlier_phrases AS from_phrases,
       :name || iif(side = 'source', '_target', '_source') || '_ngrams' AS from_ngrams,
       json_patch(json_patch(:search, tokens), json_object('beam', 5, 'reverse', side = 'target')) AS options
FROM gv.corpus WHERE side IN ('source', 'target') ORDER BY side;

SELECT 'steps/refine' AS make_table, :phrases AS "table", :name || '_phrases_0' AS from_phrases,
       format('%s_target_lines_%d', :name, :round) AS from_target,
       format('%s_source_lines_%d', :name, :round) AS from_source;
