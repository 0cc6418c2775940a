-- Reads the files that the table input(pairs, nouns) names.

CREATE TABLE models(name, file);

CREATE TABLE listed_pairs AS SELECT p.* FROM input, gv_read_pairs(input.pairs) AS p;

CREATE TABLE nouns(
    word TEXT,
    gender TEXT
    CONSTRAINT "the nouns file needs a word and then Masc, Fem, Neut or Com in each row"
    CHECK (gender IN ('Masc', 'Fem', 'Neut', 'Com')));

INSERT INTO nouns
SELECT source, CASE
    WHEN lower(target) IN ('0', 'f', 'fem', 'feminine') THEN 'Fem'
    WHEN lower(target) IN ('1', 'm', 'masc', 'masculine') THEN 'Masc'
    WHEN lower(target) IN ('2', 'n', 'neut', 'neuter') THEN 'Neut'
    WHEN lower(target) IN ('c', 'com', 'common') THEN 'Com'
    ELSE target END
FROM input, gv_read_dictionary(input.nouns, '{"columns": "source,target"}');

-- With no file of nouns, the tagged words of the pairs are the nouns.
INSERT INTO nouns
SELECT word, gender FROM input, (
    SELECT word1 AS word, gender1 AS gender FROM listed_pairs
    UNION SELECT word2, gender2 FROM listed_pairs)
WHERE input.nouns IS NULL AND gender IS NOT NULL;

CREATE TABLE genders(word TEXT PRIMARY KEY, gender TEXT);
INSERT INTO genders
SELECT gv_fold(word), min(gender) FROM nouns GROUP BY 1 HAVING min(gender) = max(gender);

CREATE TABLE pairs AS
SELECT id, word1, word2, score,
       coalesce(gender1, (SELECT gender FROM genders WHERE word = gv_fold(word1)))
       = coalesce(gender2, (SELECT gender FROM genders WHERE word = gv_fold(word2))) AS same
FROM listed_pairs;

-- Every spelling that a look-up may try. Only these are kept of each model, however large.
CREATE TABLE wanted(word TEXT PRIMARY KEY);
WITH words(word) AS (
    SELECT word1 FROM pairs UNION SELECT word2 FROM pairs UNION SELECT word FROM nouns)
INSERT INTO wanted SELECT word FROM words UNION SELECT gv_fold(word) FROM words;
