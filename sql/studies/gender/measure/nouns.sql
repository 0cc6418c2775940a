-- The gap over all pairs of the nouns that every model has, and the probe. Seed 0 is the seeds' mean.

INSERT INTO gv.gender_nouns
SELECT :language, word, gender, english, :name, lemma FROM gv.noun
WHERE gv_vector(:name || '_original', word) NOTNULL
  AND (english ISNULL OR gv_vector(:reference, english) NOTNULL);
CREATE VIEW gv.english_noun AS SELECT english AS word, gender FROM gender_nouns WHERE english NOTNULL;
CREATE TABLE gv.merged_noun AS
SELECT DISTINCT target AS word, gender, lemma, word AS form FROM gv.gender_nouns JOIN gv.target ON target.form = gv_fold(word);

CREATE TABLE gv.noun_gap (scheme TEXT, seed INTEGER, word TEXT, gap REAL, PRIMARY KEY (scheme, seed, word));
SELECT 'measure/effect' AS run, model, scheme, seed, merged,
       CASE WHEN kind = 'reference' THEN 'gv.english_noun' WHEN merged THEN 'gv.merged_noun'
            ELSE 'gv.gender_nouns' END AS measured
FROM gv.model;
INSERT INTO gv.noun_gap SELECT scheme, 0, word, avg(gap) FROM gv.noun_gap GROUP BY scheme, word;

-- A reduction's interval pairs each noun with its translations. So each English noun's pull on the
-- English gap is shared out among the nouns that it translates, and their mean stays that gap.
CREATE TABLE gv.reference_gap AS
WITH english AS MATERIALIZED (
    SELECT seed, word AS english, avg(gap) OVER seeds AS whole,
           (gap - avg(gap) OVER seeds) / count(*) OVER seeds AS pull
    FROM gv.noun_gap WHERE scheme = 'english' WINDOW seeds AS (PARTITION BY seed)
), link AS MATERIALIZED (
    SELECT word, english, 1.0 / count(*) OVER (PARTITION BY english) AS share
    FROM (SELECT DISTINCT word, english FROM gv.gender_nouns WHERE english NOTNULL)
), pulled AS (
    SELECT own.seed, own.word, total(pull * share) AS pull
    FROM gv.noun_gap AS own LEFT JOIN link USING (word)
    LEFT JOIN english ON (english.seed, english.english) = (own.seed, link.english)
    WHERE scheme = 'original' GROUP BY own.seed, own.word
)
SELECT seed, word, coalesce(whole, 0) + (pull - avg(pull) OVER seeds) * count(*) OVER seeds AS gap
FROM pulled LEFT JOIN (SELECT seed, max(whole) AS whole FROM english GROUP BY seed) USING (seed)
WINDOW seeds AS (PARTITION BY seed);

CREATE TABLE gv.noun_reduction AS
SELECT new.scheme, new.seed, gv_reduction_interval(old.gap, new.gap, reference.gap) AS reduced
FROM gv.noun_gap AS new
JOIN gv.noun_gap AS old ON (old.scheme, old.seed, old.word) = ('original', new.seed, new.word)
JOIN gv.reference_gap AS reference ON (reference.seed, reference.word) = (new.seed, new.word)
WHERE new.scheme NOT IN ('original', 'english')
GROUP BY new.scheme, new.seed;

UPDATE gv.gender_effects
SET reduction = reduced ->> 'reduction', reduction_low = reduced ->> 'low',
    reduction_high = reduced ->> 'high', reduction_reason = reduced ->> 'reason'
FROM (SELECT model, reduced FROM gv.noun_reduction JOIN gv.model USING (scheme, seed)) AS found
WHERE found.model = gender_effects.model;
