-- What each corpus alone can teach: vectors, a language model, and where the target has capitals.

SELECT 'steps/train' AS make_model, :name || '_' || side AS "table", corpus AS from_corpus,
       json_patch(:recipe, options) AS options
FROM gv.corpus WHERE side IN ('source', 'target') ORDER BY side;

SELECT 'steps/ngrams' AS make_table, :name || '_' || side || '_ngrams' AS "table", corpus AS from_corpus,
       json_patch(:ngrams, options) AS arguments
FROM gv.corpus WHERE side IN ('source', 'target') ORDER BY side;

-- Lines to try the decoder on. So many words tell a share to within half a point.
--X tell a share to within half a point.
SELECT 'steps/probe' AS make_table, :name || '_' || side || '_probe' AS "table",
       corpus AS from_corpus, kind, side, schema AS corpus_schema, corpus."table" AS corpus_table, file,
       min(10000.0 / (gv_info(:name || '_' || side) ->> '$.report.tokens'), 1) AS share
FROM gv.corpus WHERE side IN ('source', 'target') ORDER BY side;

SELECT 'steps/capitals' AS make_table, :name || '_capitals' AS "table", corpus AS from_corpus,
       json_set(options, '$.fold', json('false')) AS options
FROM gv.corpus WHERE side = 'target';
