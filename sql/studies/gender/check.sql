-- Checks what can be checked before any work, and derives what the later scripts need.

SELECT 'check-language' AS run, 'language' AS setting;
SELECT 'check-training' AS run, 'training' AS setting;
SELECT 'schemes' AS run;

SELECT format('setting ''feature'' must be spelt as in Universal Dependencies, such as Gender or Case, not ''%.80s''',
              :feature) AS error
WHERE :feature NOT GLOB '[A-Z]*' OR :feature GLOB '*[^][A-Za-z0-9]*' OR :feature = upper(:feature);

REPLACE INTO gv.variable VALUES
    ('name', coalesce(:name, :language)),
    -- A noun has one value of these, and is inflected for the others.
    ('is_inherent', :feature IN ('Gender', 'Animacy', 'NounClass')),
    ('feature_option', iif(:feature = 'Gender', '{}', json_object('feature', :feature))),
    ('headline', coalesce(:headline, (SELECT second FROM gv.language_default
                                      WHERE first = 'headline' AND :feature = 'Gender'))),
    ('folding', json_patch('{}', json_object('fold', (
        SELECT second FROM gv.language_default WHERE first = 'fold' AND coalesce(:training ->> 'fold', second) = second
        UNION SELECT 'turkic' WHERE :training ->> 'fold' = 'turkic'))));

REPLACE INTO gv.variable VALUES
    ('default_headline', :headline ISNULL), ('headline', coalesce(:headline, 'combined')),
    -- English has number too, and no word for a case, so a dictionary gives those no floor.
    ('english_from', CASE WHEN :english_corpus ISNULL THEN NULL WHEN :english_pairs NOTNULL THEN 'pairs'
                          WHEN :dictionary NOTNULL AND :is_inherent THEN 'dictionary' END);

SELECT 'test-sets/read' AS run;

-- Words that are folded in the language's own way are not changed by the usual folding later.
UPDATE gv.pairs SET word1 = gv_fold(word1, :folding), word2 = gv_fold(word2, :folding)
WHERE setting <> 'english_pairs' AND :folding <> '{}';
UPDATE gv.nouns SET word = gv_fold(word, :folding) WHERE :folding <> '{}';
UPDATE gv.question SET a = gv_fold(a, :folding), b = gv_fold(b, :folding), c = gv_fold(c, :folding),
                       expected = gv_fold(expected, :folding) WHERE :folding <> '{}';
UPDATE gv.weat_word SET word = gv_fold(word, :folding) WHERE :training ->> 'fold' IS NOT false;
UPDATE gv.dictionary SET target = gv_fold(target, :folding) WHERE :folding <> '{}';

SELECT format('setting ''schemes'': unknown scheme ''%.80s''; the schemes are: %s', value,
              (SELECT group_concat(scheme, ', ') FROM gv.scheme)) AS error
FROM json_each(:schemes) WHERE value NOT IN (SELECT scheme FROM gv.scheme);

SELECT format('setting ''headline'' must be one of %s, not ''%.80s''', group_concat(scheme, ', '),
              :headline) AS error
FROM gv.scheme WHERE base NOTNULL HAVING NOT max(scheme = :headline);

CREATE TABLE gv.pair AS
SELECT own.id, own.word1, own.word2, own.score,
       iif(:feature = 'Gender', own.gender1, NULL) AS gender1, iif(:feature = 'Gender', own.gender2, NULL) AS gender2,
       english.word1 AS english1, english.word2 AS english2, 0 AS covered
FROM gv.pairs AS own
LEFT JOIN gv.pairs AS english
    ON english.setting = 'english_pairs' AND english.id = own.id AND :english_corpus NOTNULL
WHERE own.setting = 'pairs';

SELECT format('setting ''english_pairs'' must have one row for each of the %d of ''pairs'', and has %d',
              sum(setting = 'pairs'), sum(setting = 'english_pairs')) AS error
FROM gv.pairs WHERE :english_corpus NOTNULL AND :english_from IS NOT 'dictionary'
HAVING sum(setting = 'pairs') <> sum(setting = 'english_pairs');

SELECT format('setting ''similarity'': ''%s'' has no scores', key) AS error
FROM gv.pairs WHERE setting = 'similarity' GROUP BY key HAVING count(score) = 0;

SELECT 'setting ''similarity'': the label ''pairs'' is that of the noun pairs; choose another' AS error
FROM gv.input WHERE setting = 'similarity' AND key = 'pairs';

SELECT format('The setting ''%s'' is not used, since it needs english_corpus, with pairs and english_pairs%s.',
              setting, iif(:is_inherent, ' or with a dictionary', '')) AS note
FROM gv.input
WHERE setting IN ('english_corpus', 'english_pairs', 'dictionary', 'test_dictionary') AND :english_from ISNULL;

-- The options of gv_train that decide the vectors, in one order, and those that only run it. Each
-- corpus adds its own reader's options. CBOW's models are comparable only if all hold one side.
CREATE TABLE gv.option AS
SELECT setting AS corpus, item.key, options -> item.key AS value,
       item.key IN ('threads', 'progress', 'on_progress', 'temp_dir') AS only_runs
FROM (SELECT setting, json_patch(json_patch(json_patch(
                 iif(:training ->> 'architecture' = 'cbow', '{"cbow_side": "predicted"}', '{}'),
                 :training), options), CASE
                 WHEN setting = 'corpus' THEN :folding
                 WHEN :folding <> '{}' THEN '{"fold": null}' ELSE '{}' END) AS options
      FROM gv.input WHERE type = 'corpus'), json_each(options) AS item
ORDER BY 1, 2;

INSERT INTO gv.variable
SELECT corpus || '_recipe', json_group_object(key, json(value)) FILTER (WHERE NOT only_runs)
FROM gv.option GROUP BY corpus
UNION ALL
SELECT corpus || '_options', json_group_object(key, json(value))
    FILTER (WHERE key IN ('pattern', 'fold', 'encoding', 'on_error'))
FROM gv.option GROUP BY corpus
UNION ALL
SELECT 'running', json_patch(json_object('progress', iif(:progress, 'auto', 'false')),
                             json_group_object(key, json(value)))
FROM gv.option WHERE corpus = 'corpus' AND only_runs;

INSERT INTO gv.variable VALUES
    ('lexicon_table', :name || '_lexicon'), ('vocab_table', :name || '_vocab'),
    ('nouns_table', :name || '_nouns'), ('target_map', :name || '_target_map'),
    ('identity', json_array(:language, (SELECT hash FROM gv.hash WHERE source = :corpus), :corpus_recipe)
                 || iif(:feature = 'Gender', '', :feature)),
    ('reference_key', (SELECT json_array(hash, :english_corpus_recipe) FROM gv.hash
                       WHERE source = :english_corpus)),
    ('min_count', coalesce(:training ->> 'min_count', 0)),
    ('threads', json_patch('{}', json_object('threads', :training ->> 'threads')));
