-- Removes grammatical gender from Spanish vectors with nothing but treebanks: they are the lexicon
-- and the corpus, and there are no fixes. `make study-spanish` runs it; nothing in it is Spanish.
--
-- It needs an empty database and a table input(treebanks): the path or glob of the CoNLL-U files.

CREATE TABLE lexicon AS
SELECT form, lemma, pos, gender, number, feats
FROM input, gv_read_lexicon(treebanks, '{"format": "conllu"}');

CREATE TABLE corpus AS
SELECT group_concat(form, ' ') AS text
FROM (SELECT sentence, form FROM input, gv_read_conllu(treebanks) WHERE typeof(id) = 'integer')
GROUP BY sentence;

CREATE TABLE vocab AS SELECT * FROM gv_vocab('corpus');

-- Of the nouns that get a vector, every second one is measured. The scheme learns from the rest.
CREATE TABLE noun AS
SELECT word, gender,
       count >= 10 AND row_number() OVER (PARTITION BY gender ORDER BY count DESC, word) % 2 AS held_out
FROM gv_nouns('lexicon', 'vocab');
CREATE VIEW measured_noun AS SELECT word, gender FROM noun WHERE held_out;
CREATE VIEW other_noun AS SELECT word, gender FROM noun WHERE NOT held_out;

CREATE TABLE neutral_map AS
SELECT * FROM gv_context_map('lexicon', 'vocab', 'neutral',
                             '{"fixes": null, "corpus": "corpus", "nouns": "other_noun"}');

CREATE VIRTUAL TABLE original USING gv_vectors;
CREATE VIRTUAL TABLE neutral USING gv_vectors;
CREATE TABLE model (name, options);
INSERT INTO model
SELECT column1, json_object('dim', 100, 'negative', 5, 'epochs', 3, 'threads', 1,
                            'context_map', column2)
FROM (VALUES ('original', NULL), ('neutral', 'neutral_map'));

SELECT gv_train('original', 'corpus', (SELECT options FROM model WHERE name = 'original'))
       ->> 'tokens' AS original_tokens;
SELECT gv_train('neutral', 'corpus', (SELECT options FROM model WHERE name = 'neutral'))
       ->> 'tokens' AS neutral_tokens;

CREATE TABLE effect AS SELECT name, e.* FROM model, gv_gender_effect(name, 'measured_noun') AS e;
CREATE TABLE leak AS SELECT name, l.*
FROM model, gv_leaks('corpus', 'measured_noun',
                     json_object('context_map', options ->> 'context_map')) AS l;

-- There is no English reference here, so the reduction is of the whole gap.
SELECT name AS contexts, nouns, format('%.3f [%.3f, %.3f]', gap, gap_low, gap_high) AS all_pairs_gap,
       format('%.0f%%', 100 * gv_gap_reduction(first_value(gap) OVER (ORDER BY rowid), gap, 0))
           AS reduction,
       round(probe, 2) AS probe, round(chance, 2) AS chance,
       (SELECT group_concat(format('%s %d', context, score), ', ')
        FROM (SELECT * FROM leak WHERE leak.name = effect.name ORDER BY score DESC LIMIT 4))
           AS worst_leaks
FROM effect;
