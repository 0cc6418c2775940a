-- How often gv_realize says the same with an empty lexicon, by its rules alone, as with a full one.
--
--   sqlite3 -header -column -cmd '.load build/gramvec' \
--       -cmd ".parameter set @lexicon \"'es-inflections.tsv.zst'\"" < tests/inflection.sql

CREATE TEMP TABLE inflection_full AS SELECT * FROM gv_read_lexicon(@lexicon);
CREATE TEMP TABLE inflection_none (form, lemma);

WITH verbs AS (SELECT DISTINCT lemma FROM inflection_full WHERE pos = 'VERB'),
nouns AS (SELECT DISTINCT lemma FROM inflection_full
          WHERE pos = 'NOUN' AND form = lemma AND lemma = gv_fold(lemma)),
tenses(tense) AS (VALUES ('Past'), ('Pres'), ('Imp'), ('Fut')),
numbers(number) AS (VALUES ('Sing'), ('Plur')),
clauses(what, rel, verb, noun, options) AS (
    SELECT 'verb, ' || tense, 'nsubj_RP', lemma, 'casa',
           json_object('tense', tense, 'number', number)
    FROM verbs, tenses, numbers
    UNION ALL
    SELECT 'verb, participle', 'nsubj_PP', lemma, 'casa', NULL FROM verbs
    UNION ALL
    SELECT iif(number = 'Sing', 'noun, gender', 'noun, gender and plural'), 'nsubj_PP', 'vender',
           lemma, json_object('number', number)
    FROM nouns, numbers)
SELECT what, count(*) AS clauses,
       round(avg(gv_realize('inflection_none', rel, verb, noun, options) IS
                 gv_realize('inflection_full', rel, verb, noun, options)), 3) AS same
FROM clauses
GROUP BY what;

DROP TABLE inflection_full;
DROP TABLE inflection_none;
