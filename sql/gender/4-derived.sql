-- Stage 4: the slow work on the trained models: projections, leaks, alignment and translation.
-- gv_info changes whenever a model is trained again, so it stands for the model among the inputs.

CREATE TEMP VIEW original AS SELECT name FROM model WHERE scheme = 'original' AND seed = 1;

-- Tables 2, 5 and 7 set the original model beside the headline one.
CREATE TEMP VIEW compared AS
SELECT model.* FROM model, run WHERE seed = 1 AND scheme IN ('original', headline);

-- A projection is left out when it has nothing to learn from.
DELETE FROM model
WHERE scheme = 'bolukbasi' AND NOT EXISTS (
          SELECT 1 FROM original, gv_read_pairs((
              SELECT path FROM (SELECT format('sql/languages/%s/definitional_pairs.tsv', language)
                                AS path FROM run) WHERE readfile(path) NOTNULL))
          WHERE gv_similarity(name, word1, word2) NOTNULL)
   OR scheme = 'leace' AND 2 > (
          SELECT count(DISTINCT gender) FROM original, other_noun WHERE gv_vector(name, word) NOTNULL);

INSERT INTO step (name, is_model, statement, inputs)
SELECT model.name, true,
       iif(scheme = 'bolukbasi',
           format('SELECT gv_debias(%Q, %Q, %Q, %Q)',
                  model.name, original.name, language, language || '_measured_nouns'),
           format('SELECT gv_erase(%Q, %Q, %Q)',
                  model.name, original.name, language || '_other_nouns')),
       json_array(gv_info(original.name), hash.nouns, hash.other_nouns)
FROM model, original, run, hash WHERE kind = 'projection';

CREATE TEMP TABLE leak (model, rank, context, gender, count, score);
INSERT INTO step (name, statement, inputs, afterwards)
SELECT name || '_leaks',
       format('CREATE TABLE %s_leaks AS SELECT * FROM gv_leaks(%Q, %Q, %Q) LIMIT 100',
              name, text, language || '_measured_nouns',
              json_patch(text_options,
                         json_object('context_map', context_map, 'window', training ->> 'window'))),
       json_array(hash.corpus, hash.nouns, text_options, training ->> 'window', map_hash),
       format('INSERT INTO leak SELECT %Q, rowid, context, gender, count, score FROM %s_leaks',
              name, name)
FROM model, run, hash
WHERE seed = 1 AND scheme IN ('original', headline, headline || '_no_fixes', 'neutral');

-- One rotation serves both directions.
INSERT INTO gold SELECT DISTINCT 'nouns', word, english FROM noun WHERE english NOTNULL;
CREATE TEMP VIEW own_word AS SELECT DISTINCT word FROM gold;
CREATE TEMP VIEW english_word AS SELECT DISTINCT english AS word FROM gold;
CREATE TEMP TABLE translation (model, direction, source, target);

CREATE TEMP TABLE alignment AS
SELECT compared.name AS model, compared.name || '_aligned' AS aligned,
       json_array(gv_info(compared.name), gv_info(english.name),
                  hex(sha3_query('SELECT * FROM seed_dictionary'))) AS inputs,
       json_patch('{}', json_object('threads', training ->> 'threads')) AS options
FROM run, compared, model AS english
WHERE english.kind = 'reference' AND EXISTS (SELECT 1 FROM seed_dictionary);

INSERT INTO step (name, is_model, statement, inputs)
SELECT aligned, true,
       format('SELECT gv_align(%Q, %Q, ''en_reference'', ''seed_dictionary'', %Q)',
              aligned, model, options),
       inputs
FROM alignment;

INSERT INTO step (name, statement, inputs, afterwards)
SELECT model || '_translations',
       format('CREATE TABLE %s_translations AS
               SELECT ''to English'' AS direction, source, target, score
               FROM gv_induce(%Q, ''en_reference'', ''own_word'', 1, %Q)
               UNION ALL
               SELECT ''from English'', source, target, score
               FROM gv_induce(''en_reference'', %Q, ''english_word'', 1, %Q)',
              model, aligned, options, aligned, options),
       inputs || hex(sha3_query('SELECT * FROM gold ORDER BY 1, 2, 3')),
       format('INSERT INTO translation SELECT %Q, direction, gv_fold(source), gv_fold(target)
               FROM %s_translations', model, model)
FROM alignment;
