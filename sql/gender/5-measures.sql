-- Stage 5: measure every model, and replace the language's rows in the tables of schema.sql.
.print Measuring

BEGIN IMMEDIATE;
.read sql/gender/schema.sql
.read sql/gender/published.sql
.read sql/gender/views.sql

CREATE TEMP VIEW this AS SELECT language FROM run;
DELETE FROM gender_studies      WHERE language IN this;
DELETE FROM gender_models       WHERE language IN this;
DELETE FROM gender_pairs        WHERE language IN this;
DELETE FROM gender_nouns        WHERE language IN this;
DELETE FROM gender_similarities WHERE language IN this;
DELETE FROM gender_gaps         WHERE language IN this;
DELETE FROM gender_effects      WHERE language IN this;
DELETE FROM gender_ranks        WHERE language IN this;
DELETE FROM gender_rank_bands   WHERE language IN this;
DELETE FROM gender_neighbours   WHERE language IN this;
DELETE FROM gender_correlations WHERE language IN this;
DELETE FROM gender_induction    WHERE language IN this;
DELETE FROM gender_leaks        WHERE language IN this;

INSERT INTO gender_studies
SELECT language, note, headline, corpus, lexicon, pairs,
       (SELECT english_corpus FROM model WHERE kind = 'reference'),
       training, (SELECT sum(count) FROM vocabulary), gv_version(), datetime('now')
FROM run;

INSERT INTO gender_models
SELECT language, name, scheme, seed, kind, position, description, context_map, statement, info
FROM this, model JOIN gender_steps USING (name);

INSERT INTO gender_leaks SELECT language, leak.* FROM this, leak;

-- Each model with the two that its reduction is measured between.
CREATE TEMP TABLE baseline AS
SELECT model.name AS model, original.name AS original,
       (SELECT name FROM model WHERE kind = 'reference') AS reference
FROM model JOIN model AS original ON original.scheme = 'original' AND original.seed = model.seed
WHERE model.kind NOT IN ('original', 'reference');


-- Tables 1, 3 and 4: the gap over the pairs that every model covers.

CREATE TEMP TABLE cosine AS
SELECT name AS model, id, gender1 = gender2 AS same,
       iif(kind = 'reference', gv_similarity(name, english1, english2),
                               gv_similarity(name, word1, word2)) AS similarity
FROM model CROSS JOIN pair;

UPDATE pair SET covered = id NOT IN (SELECT id FROM cosine WHERE similarity ISNULL OR same ISNULL);
DELETE FROM cosine WHERE id IN (SELECT id FROM pair WHERE NOT covered);
CREATE INDEX temp.cosine_key ON cosine (model, id);

INSERT INTO gender_pairs SELECT language, pair.* FROM this, pair;
INSERT INTO gender_similarities SELECT language, model, id, similarity FROM this, cosine;

INSERT INTO gender_gaps
WITH gap AS MATERIALIZED (
    SELECT model, avg(similarity) FILTER (WHERE same) AS same,
           avg(similarity) FILTER (WHERE NOT same) AS different,
           gv_gap_interval(similarity, same) AS test
    FROM cosine GROUP BY model
), paired AS (
    SELECT baseline.model, gv_gap_interval(old.similarity - new.similarity, new.same) AS test
    FROM baseline JOIN cosine AS new USING (model)
    JOIN cosine AS old ON old.model = baseline.original AND old.id = new.id
    GROUP BY baseline.model
)
SELECT language, gap.model, gap.test ->> 'n', gap.same, gap.different,
       gap.test ->> 'gap', gap.test ->> 'low', gap.test ->> 'high', gap.test ->> 'p',
       gv_gap_reduction(original.test ->> 'gap', gap.test ->> 'gap',
                        iif(baseline.reference ISNULL, 0, reference.test ->> 'gap')),
       paired.test ->> 'gap', paired.test ->> 'low', paired.test ->> 'high', paired.test ->> 'p'
FROM this, gap
LEFT JOIN paired ON paired.model = gap.model
LEFT JOIN baseline ON baseline.model = gap.model
LEFT JOIN gap AS original ON original.model = baseline.original
LEFT JOIN gap AS reference ON reference.model = baseline.reference;


-- The gap over all pairs of the nouns, and the probe.

DELETE FROM noun WHERE EXISTS (
    SELECT 1 FROM model WHERE gv_vector(name, iif(kind = 'reference', english, word)) ISNULL);
INSERT INTO gender_nouns SELECT language, noun.* FROM this, noun;
CREATE TEMP VIEW english_noun AS SELECT english AS word, gender FROM noun;

INSERT INTO gender_effects
WITH effect AS MATERIALIZED (
    SELECT name AS model, found.*
    FROM model, gv_gender_effect(name, iif(kind = 'reference', 'english_noun', 'noun')) AS found
)
SELECT language, effect.model, effect.nouns, effect.dropped, effect.gap, effect.gap_low,
       effect.gap_high,
       gv_gap_reduction(original.gap, effect.gap, iif(baseline.reference ISNULL, 0, reference.gap)),
       effect.probe, effect.chance
FROM this, effect
LEFT JOIN baseline ON baseline.model = effect.model
LEFT JOIN effect AS original ON original.model = baseline.original
LEFT JOIN effect AS reference ON reference.model = baseline.reference;


-- Table 2 and Figure 1: ranks. The English pairs are banded by the other language's scores.

CREATE TEMP VIEW own_pair AS SELECT id, word1, word2 FROM pair WHERE covered;
CREATE TEMP VIEW english_pair AS
SELECT id, english1 AS word1, english2 AS word2 FROM pair WHERE covered;

INSERT INTO gender_ranks
SELECT language, name, id, rank, reverse_rank
FROM this, (SELECT name, 'own_pair' AS input FROM compared
            UNION ALL SELECT name, 'english_pair' FROM model WHERE kind = 'reference'),
     gv_rank_all(name, input);

INSERT INTO gender_rank_bands
SELECT language, model, band, count(*), avg(rank) FILTER (WHERE same),
       avg(rank) FILTER (WHERE NOT same), -gv_gap(rank, same)
FROM (SELECT language, model, (rank + reverse_rank) / 2.0 AS rank, gender1 = gender2 AS same,
             CASE WHEN score < 4 THEN '0-4' WHEN score < 7 THEN '4-7' ELSE '7-10' END AS band
      FROM gender_ranks JOIN pair USING (id) WHERE language IN this AND score NOTNULL)
GROUP BY model, band;


-- Tables 5 and 10: neighbours.

CREATE TEMP TABLE example AS
SELECT value AS word FROM run, json_each(examples)
UNION
SELECT * FROM (SELECT word FROM run, lexicon_noun
               WHERE examples ISNULL AND word IN (SELECT gv_fold(word) FROM noun)
               ORDER BY count DESC LIMIT 3);

INSERT INTO gender_neighbours
WITH near AS MATERIALIZED (
    SELECT name AS model, kind, example.word AS query_word, found.*
    FROM compared, example, gv_nearest(name, example.word, 10) AS found
), known AS MATERIALIZED (
    SELECT word, min(gender) AS gender
    FROM (SELECT word, gender FROM lexicon_noun UNION SELECT gv_fold(word), gender FROM noun)
    GROUP BY word HAVING count(*) = 1
)
SELECT language, model, query_word, (SELECT gender FROM known WHERE word = query_word),
       rank, word, (SELECT gender FROM known WHERE word = near.word), similarity,
       CASE WHEN count(*) OVER (PARTITION BY query_word, word) > 1 THEN 'stayed'
            WHEN kind = 'original' THEN 'left' ELSE 'entered' END
FROM this, near;


-- Table 6: similarity scores. All these models have one vocabulary, and so cover the same pairs.

INSERT INTO gender_correlations
SELECT language, name, dataset, count(*), count(similarity), gv_spearman(score, similarity)
FROM this, (SELECT name, dataset, score, gv_similarity(name, word1, word2) AS similarity
            FROM model CROSS JOIN scored_pair WHERE kind <> 'reference')
GROUP BY name, dataset;


-- Table 7: dictionary induction. A word is right if any of its listed translations comes first.

CREATE INDEX temp.translation_key ON translation (model, direction, source);

INSERT INTO gender_induction
WITH entry AS (
    SELECT model, dataset, 'to English' AS direction, gv_fold(word) AS source,
           gv_fold(english) AS target, gv_vector('en_reference', english) NOTNULL AS reachable
    FROM alignment CROSS JOIN gold
    UNION ALL
    SELECT model, dataset, 'from English', gv_fold(english), gv_fold(word),
           gv_vector(model, word) NOTNULL
    FROM alignment CROSS JOIN gold
), outcome AS (
    SELECT model, dataset, direction, max(reachable AND found.target NOTNULL) AS covered,
           max(found.target = entry.target) AS correct
    FROM entry LEFT JOIN translation AS found USING (model, direction, source)
    GROUP BY model, dataset, direction, source
)
SELECT language, model, dataset, direction, count(*), sum(covered),
       avg(correct) FILTER (WHERE covered)
FROM this, outcome GROUP BY model, dataset, direction;

COMMIT;
