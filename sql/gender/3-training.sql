-- Stage 3: train a model for each scheme, and for more seeds where the claims rest on it.

-- An ablation that changes nothing, as when the language has no fixes to take away, is left out.
DELETE FROM scheme
WHERE kind = 'ablation' AND name <> (SELECT headline FROM run)
  AND EXISTS (SELECT 1 FROM context_map AS ablated JOIN context_map AS whole USING (hash)
              WHERE ablated.scheme = scheme.name AND whole.scheme = scheme.base);

CREATE TEMP TABLE model AS
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds, run WHERE seed < seeds)
SELECT iif(kind = 'reference', 'en_reference', language || '_' || scheme.name)
           || iif(seed > 1, '_' || seed, '') AS name,
       scheme.name AS scheme, seed, kind, scheme.rowid AS position, description,
       context_map.name AS context_map, context_map.hash AS map_hash
FROM run, seeds, scheme LEFT JOIN context_map ON context_map.scheme = scheme.name
WHERE seed = 1 OR scheme.name IN ('original', headline, 'neutral');

INSERT INTO step (name, is_model, statement, inputs)
SELECT name, true,
       format('SELECT gv_train(%Q, %Q, %Q)', name, iif(kind = 'reference', run.english_corpus, text),
              json_patch(training, json_object('seed', seed, 'context_map', context_map))),
       json_array(iif(kind = 'reference', hash.english_corpus, hash.corpus), recipe, seed, map_hash)
FROM model, run, hash
WHERE kind <> 'projection'
ORDER BY seed, position;
