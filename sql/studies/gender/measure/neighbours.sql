-- Tables 5 and 10.

CREATE TABLE gv.example AS
SELECT iif(:folding = '{}', value, gv_fold(value, :folding)) AS word FROM json_each(:examples)
UNION
SELECT * FROM (SELECT word FROM gv.lexicon_noun
               WHERE :examples ISNULL AND word IN (SELECT gv_fold(word) FROM gv.gender_nouns)
               ORDER BY count DESC, word LIMIT 3);

SELECT format('The example ''%s'' has no vector.', word) AS note
FROM gv.example WHERE gv_vector(:name || '_original', word) ISNULL;

INSERT INTO gv.gender_neighbours
WITH near AS MATERIALIZED (
    SELECT model, kind, example.word AS query_word, found.*
    FROM gv.model CROSS JOIN gv.example
    CROSS JOIN gv_nearest(model, iif(merged, (SELECT target FROM gv.target WHERE form = gv_fold(example.word)),
                                     example.word), 10) AS found
    WHERE is_compared AND seed = 1
), known AS MATERIALIZED (
    SELECT word, min(gender) AS gender
    FROM (SELECT word, gender FROM gv.lexicon_noun UNION SELECT gv_fold(word), gender FROM gv.noun)
    GROUP BY word HAVING count(*) = 1
)
SELECT :language, model, query_word, (SELECT gender FROM known WHERE word = gv_fold(query_word)),
       rank, word, (SELECT gender FROM known WHERE word = gv_fold(near.word)), similarity,
       CASE WHEN count(*) OVER (PARTITION BY query_word, word) > 1 THEN 'stayed'
            WHEN kind = 'original' THEN 'left' ELSE 'entered' END, :name
FROM near;
