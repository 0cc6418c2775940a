-- Stage 1: read the small inputs, hash the large ones, and load the lexicon and the vocabulary.
-- A NULL path gives no rows, so whatever needs an input that was left out simply comes out empty.

UPDATE study SET headline = coalesce(
    headline, CASE language WHEN 'it' THEN 'feminine' WHEN 'de' THEN 'lemma' ELSE 'neutral' END);

-- The settings, with what follows from them.
CREATE TEMP TABLE run AS
SELECT *,
       iif(corpus GLOB '*.conllu*', language || '_text', corpus) AS text,
       -- The options that decide the vectors, in one order, and those that any reader of text takes.
       (SELECT json_group_object(key, value) FROM (
            SELECT key, value FROM json_each(training)
            WHERE key NOT IN ('threads', 'progress', 'temp_dir', 'seed') ORDER BY key)) AS recipe,
       (SELECT json_group_object(key, value) FROM json_each(training)
        WHERE key IN ('pattern', 'fold', 'encoding', 'on_error')) AS text_options,
       (SELECT json_group_object(key, value) FROM json_each(training)
        WHERE key IN ('encoding', 'on_error')) AS file_options
FROM study;

CREATE TEMP TABLE pair AS
SELECT own.id, own.word1, own.word2, own.score, own.gender1, own.gender2,
       english.word1 AS english1, english.word2 AS english2, 0 AS covered
FROM gv_read_pairs((SELECT pairs FROM run)) AS own
LEFT JOIN gv_read_pairs((SELECT english_pairs FROM run WHERE english_corpus NOTNULL)) AS english
    USING (id);

CREATE TEMP TABLE parallel_pairs (surplus CONSTRAINT
    "english_pairs must have one row for each row of pairs" CHECK (surplus = 0));
INSERT INTO parallel_pairs
SELECT (SELECT count(*) FROM gv_read_pairs(english_pairs)) - (SELECT count(*) FROM pair)
FROM run WHERE english_corpus NOTNULL;

CREATE TEMP TABLE scored_pair AS
SELECT dataset.key AS dataset, word1, word2, score
FROM run, json_each(similarity) AS dataset, gv_read_pairs(dataset.value)
UNION ALL
SELECT 'pairs', word1, word2, score FROM pair WHERE score NOTNULL;

-- Turned round, because the models are aligned into the English space.
CREATE TEMP TABLE seed_dictionary AS
SELECT target AS source, source AS target FROM run, gv_read_dictionary(dictionary);

CREATE TEMP TABLE gold AS
SELECT 'dictionary' AS dataset, target AS word, source AS english
FROM run, gv_read_dictionary(test_dictionary);

-- Contents, not names or dates, decide whether a table can be reused. One lexicon file is hashed
-- without being parsed.
CREATE TEMP TABLE hash AS
SELECT hex(sha3_query('SELECT line.text FROM run, gv_read_text(corpus, file_options) AS line'))
           AS corpus,
       hex(sha3_query('SELECT line.text FROM run, gv_read_text(english_corpus, file_options) AS line'))
           AS english_corpus,
       hex(coalesce(sha3(readfile(lexicon)), sha3_query(
           'SELECT form, lemma, pos, feats FROM run, gv_read_lexicon(lexicon)'))) AS lexicon
FROM run;

INSERT INTO step (name, statement, inputs)
SELECT language || '_lexicon',
       format('CREATE VIRTUAL TABLE %s_lexicon USING gv_lexicon(language=%Q, file=%Q)',
              language, language, run.lexicon),
       hash.lexicon
FROM run, hash
UNION ALL
SELECT text,
       format('CREATE TABLE %s AS SELECT group_concat(form, '' '') AS text FROM gv_read_conllu(%Q, %Q)
               WHERE typeof(id) = ''integer'' GROUP BY sentence', text, run.corpus, file_options),
       hash.corpus
FROM run, hash WHERE text <> run.corpus
UNION ALL
SELECT language || '_vocab',
       format('CREATE TABLE %s_vocab AS SELECT * FROM gv_vocab(%Q, %Q)', language, text, text_options),
       hash.corpus || text_options
FROM run, hash;

INSERT INTO step (name, statement, inputs, afterwards)
SELECT language || '_nouns',
       format('CREATE TABLE %s_nouns AS SELECT * FROM gv_nouns(%Q, %Q)',
              language, language || '_lexicon', language || '_vocab'),
       hash.lexicon || hash.corpus || text_options,
       format('CREATE TEMP TABLE lexicon_noun AS SELECT * FROM %s_nouns;
               CREATE TEMP VIEW vocabulary AS SELECT * FROM %s_vocab',
              language, language)
FROM run, hash;
