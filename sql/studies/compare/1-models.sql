-- Keeps, of each model however large, only the words that a look-up may find, and its commonest: those
-- that may answer an analogy, or else a few, to show in an error what its words are like.

SELECT iif(model."table" ISNULL, 'steps/subset-file', 'steps/subset-table') AS make_table, stored AS "table",
       source AS from_vectors, 'gv.wanted' AS from_words, options,
       schema AS source_schema, model."table" AS source_table,
       iif(:analogies ISNULL, 5, max(5, :analogy_limit)) AS commonest
FROM gv.model;

CREATE TABLE gv.needed (setting, key, side, word1, word2);
CREATE TABLE gv.known (side TEXT, word TEXT, count INTEGER, PRIMARY KEY (side, word)) WITHOUT ROWID;
SELECT 'list-words' AS run, stored, format('the model ''%s''', key) AS side FROM gv.model;
SELECT 'check-coverage' AS run;
