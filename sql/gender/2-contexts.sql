-- Stage 2: choose the nouns to measure and the schemes to run, and build each scheme's context map.

CREATE INDEX temp.lexicon_noun_word ON lexicon_noun (word);

UPDATE pair SET
    gender1 = coalesce(gender1, (SELECT gender FROM lexicon_noun WHERE word = gv_fold(word1))),
    gender2 = coalesce(gender2, (SELECT gender FROM lexicon_noun WHERE word = gv_fold(word2)));

-- The nouns of the pairs. Without pairs, every second one of the 2,000 commonest nouns.
CREATE TEMP TABLE noun AS
SELECT word1 AS word, gender1 AS gender, english1 AS english FROM pair WHERE gender1 NOTNULL
UNION
SELECT word2, gender2, english2 FROM pair WHERE gender2 NOTNULL
UNION
SELECT word, gender, NULL FROM (
    SELECT word, gender, row_number() OVER (PARTITION BY gender ORDER BY count DESC, word) AS place
    FROM (SELECT lexicon_noun.* FROM lexicon_noun, run
          WHERE pairs ISNULL AND count >= coalesce(training ->> 'min_count', 0)
          ORDER BY count DESC, word LIMIT 2000))
WHERE place % 2 = 1;

-- What `neutral` and LEACE learn from, so that neither is measured on nouns whose gender it saw.
CREATE TEMP TABLE other_noun AS
SELECT word, gender, count FROM lexicon_noun
WHERE gv_fold(word) NOT IN (SELECT gv_fold(word) FROM noun);

-- SQL has no RAISE outside triggers, so a named constraint stops the run with its name as message.
CREATE TEMP TABLE enough_nouns (genders CONSTRAINT
    "too few nouns of two genders; are CORPUS, LEXICON and PAIRS of one language?" CHECK (genders > 1));
INSERT INTO enough_nouns SELECT count(*) FROM (
    SELECT gender FROM noun, run
    WHERE gv_fold(word) IN (SELECT gv_fold(word) FROM vocabulary, run
                            WHERE count >= coalesce(training ->> 'min_count', 0))
    GROUP BY gender HAVING count(*) >= iif(pairs ISNULL, 5, 1));

INSERT INTO step (name, statement)
SELECT language || '_measured_nouns',
       format('CREATE TABLE %s_measured_nouns AS SELECT DISTINCT word, gender FROM noun', language)
FROM run
UNION ALL
SELECT language || '_other_nouns',
       format('CREATE TABLE %s_other_nouns AS SELECT * FROM other_noun', language)
FROM run;

-- Every model that the study can make, in the order of its tables. `base` and `options` go to
-- gv_context_map, and `gender` is one that the language must have.
CREATE TEMP TABLE scheme (name, kind, base, options, gender, description);
INSERT INTO scheme VALUES
    ('original', 'original', NULL, NULL, NULL, 'Contexts as they are'),
    ('feminine', 'contexts', 'feminine', '{}', 'Fem', 'Contexts changed to the feminine'),
    ('masculine', 'contexts', 'masculine', '{}', 'Masc', 'Contexts changed to the masculine'),
    ('neuter', 'contexts', 'neuter', '{}', 'Neut', 'Contexts changed to the neuter'),
    ('lemma', 'contexts', 'lemma', '{}', NULL, 'Contexts lemmatised'),
    ('hybrid', 'contexts', 'hybrid', '{}', NULL,
     'Lemmas for the forms of ambiguous gender, gender change for the others'),
    ('neutral', 'contexts', 'neutral', '{"fixes":null}', NULL,
     'Forms that differ only in gender share a context; no table of fixes'),
    ('feminine_no_fixes', 'ablation', 'feminine', '{"fixes":null}', 'Fem',
     'Feminine contexts, without the table of fixes'),
    ('feminine_random', 'ablation', 'feminine', '{"choose":"random"}', 'Fem',
     'Feminine contexts, without frequency matching'),
    ('lemma_no_fixes', 'ablation', 'lemma', '{"fixes":null}', NULL,
     'Lemma contexts, without the table of fixes'),
    ('lemma_per_type', 'ablation', 'lemma', '{"choose":"random"}', NULL,
     'Lemma contexts, with one lemma for each word type'),
    ('bolukbasi', 'projection', NULL, NULL, NULL,
     'The original model, with the nouns hard-debiased (Bolukbasi et al. 2016)'),
    ('leace', 'projection', NULL, NULL, NULL,
     'The original model after LEACE, fitted on other nouns'),
    ('english', 'reference', NULL, NULL, NULL,
     'The English translations, under the genders of the words they translate');

CREATE TEMP TABLE wanted_scheme AS
SELECT token AS name FROM run, gv_tokenize(schemes, '{"pattern": "[^\\s,]+"}');
CREATE TEMP TABLE known_schemes (unknown CONSTRAINT
    "SCHEMES names a scheme that is not in sql/gender/2-contexts.sql" CHECK (unknown = 0));
INSERT INTO known_schemes
SELECT count(*) FROM wanted_scheme WHERE name NOT IN (SELECT name FROM scheme);

DELETE FROM scheme
WHERE gender NOT IN (SELECT gender FROM lexicon_noun GROUP BY gender  -- stray tags aside
                     HAVING count(*) > 0.01 * (SELECT count(*) FROM lexicon_noun)) AND gender NOTNULL
   OR name = 'english' AND NOT EXISTS (SELECT 1 FROM noun WHERE english NOTNULL)
   OR (SELECT schemes FROM run) NOTNULL AND name NOT IN wanted_scheme
      AND name NOT IN ('original', 'english', (SELECT headline FROM run));

CREATE TEMP TABLE known_headline (found CONSTRAINT
    "HEADLINE must be a context scheme that suits the language, such as lemma or neutral"
    CHECK (found));
INSERT INTO known_headline SELECT count(*) FROM scheme, run WHERE name = headline AND base NOTNULL;

UPDATE scheme SET options = json_set(json_patch(options, text_options),
                                     '$.corpus', text, '$.nouns', language || '_other_nouns')
FROM run WHERE base = 'neutral';

ALTER TABLE hash ADD COLUMN nouns;
ALTER TABLE hash ADD COLUMN other_nouns;
UPDATE hash SET nouns = hex(sha3_query('SELECT * FROM noun ORDER BY 1, 2, 3')),
                other_nouns = hex(sha3_query('SELECT * FROM other_noun ORDER BY 1'));

-- Each map is hashed as it stands, so editing one has its models trained again.
CREATE TEMP TABLE context_map (scheme, name, hash);
INSERT INTO step (name, statement, inputs, afterwards)
SELECT map,
       format('CREATE TABLE %s AS SELECT * FROM gv_context_map(%Q, %Q, %Q, %Q)',
              map, language || '_lexicon', language || '_vocab', base, options),
       json_array(hash.lexicon, hash.corpus, text_options, base, json_remove(options, '$.corpus'),
                  iif(base = 'neutral', hash.other_nouns, NULL)),
       format('INSERT INTO context_map SELECT %Q, %Q,
                   hex(sha3(json_group_array(json_array(form, context, weight)))) FROM %s',
              name, map, map)
FROM (SELECT scheme.*, format('%s_%s_map', language, name) AS map FROM scheme, run), run, hash
WHERE base NOTNULL;
