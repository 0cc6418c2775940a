-- Trains each scheme's model for each seed, and projects gender out of the original ones.

-- Runs share en_reference, unless another one needs it as it is: of other text, or other training.
INSERT INTO gv.variable
SELECT 'reference', iif(count(*) = 0, 'en_reference', :name || '_english')
FROM main.gender_models JOIN main.gender_studies USING (name)
WHERE model = 'en_reference' AND name <> :name AND reference_key IS NOT :reference_key;

CREATE TABLE gv.model AS
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < :seeds),
suffixes AS (SELECT seed, iif(seed > 1, '_' || seed, '') AS suffix FROM seeds)
SELECT iif(kind = 'reference', :reference, :name || '_' || scheme) || suffix AS model,
       scheme, seed, kind, scheme.rowid AS position, description, map,
       :name || '_original' || suffix AS original, :reference || suffix AS english,
       scheme = 'combined' AS merged,  -- look its words up through gv.target
       iif(scheme = 'combined', :name || '_combined_unerased' || suffix, NULL) AS unerased,
       scheme IN ('original', :headline) AS is_compared  -- in Tables 2, 5 and 7
FROM suffixes, gv.scheme
ORDER BY seed, position;

SELECT 'steps/train' AS make_model, model AS "table",
       iif(kind = 'reference', :english_corpus, :corpus) AS from_corpus, map AS from_map,
       json_set(iif(kind = 'reference', :english_corpus_recipe, :corpus_recipe),
                '$.seed', coalesce(:training ->> 'seed', 1) + seed - 1) AS options,
       kind = 'reference' AND :reference = 'en_reference' AS shared
FROM gv.model WHERE kind <> 'projection' AND NOT merged ORDER BY rowid;

SELECT 'steps/train-merged' AS make_model, unerased AS "table", :corpus AS from_corpus, map AS from_map,
       :target_map AS from_targets,
       json_set(:corpus_recipe, '$.seed', coalesce(:training ->> 'seed', 1) + seed - 1) AS options
FROM gv.model WHERE merged ORDER BY rowid;

SELECT 'steps/leace' AS make_model, model AS "table", unerased AS from_model,
       :name || '_erasing_nouns' AS from_nouns
FROM gv.model WHERE merged ORDER BY rowid;

SELECT 'steps/' || scheme AS make_model, model AS "table", original AS from_model,
       :name || iif(scheme = 'leace', '_other_nouns', '_measured_nouns') AS from_nouns,
       'gv.language_data' AS from_pairs, :language AS language
FROM gv.model WHERE kind = 'projection' ORDER BY rowid;

CREATE TABLE gv.leaking AS
SELECT model, map FROM gv.model
WHERE seed = 1 AND scheme IN ('original', :headline, :headline || '_no_fixes', 'neutral')
  AND NOT (merged AND 'neutral' IN (SELECT scheme FROM gv.model));  -- they have one map

SELECT 'steps/leaks' AS make_table, model || '_leaks' AS "table", :corpus AS from_corpus,
       :name || '_measured_nouns' AS from_nouns, map AS from_map,
       json_patch(:corpus_options, json_object('window', :training ->> 'window')) AS options
FROM gv.leaking;
