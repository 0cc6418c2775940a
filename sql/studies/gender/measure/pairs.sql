-- Tables 1, 3 and 4: the gap over the pairs that every model covers. Seed 0 is the seeds' mean.

CREATE TABLE gv.cosine (scheme TEXT, seed INTEGER, id INTEGER, same, similarity,
                        PRIMARY KEY (scheme, seed, id));
SELECT 'measure/cosines' AS run, model, scheme, seed, kind, merged FROM gv.model
WHERE kind <> 'reference' OR :english_from = 'pairs';

UPDATE gv.pair SET covered = id NOT IN (SELECT id FROM gv.cosine WHERE similarity ISNULL OR same ISNULL);
DELETE FROM gv.cosine WHERE id IN (SELECT id FROM gv.pair WHERE NOT covered);
INSERT INTO gv.cosine SELECT scheme, 0, id, same, avg(similarity) FROM gv.cosine GROUP BY scheme, id;

INSERT INTO gv.gender_pairs SELECT :language, *, :name FROM gv.pair;
INSERT INTO gv.gender_similarities
SELECT :language, model, id, similarity, :name FROM gv.cosine JOIN gv.model USING (scheme, seed);

CREATE TABLE gv.pair_gap AS
WITH gap AS MATERIALIZED (
    SELECT scheme, seed, avg(similarity) FILTER (WHERE same) AS same,
           avg(similarity) FILTER (WHERE NOT same) AS different,
           gv_gap_interval(similarity, same) AS gap
    FROM gv.cosine GROUP BY scheme, seed
), change AS MATERIALIZED (
    SELECT new.scheme, new.seed, gv_gap_interval(old.similarity - new.similarity, new.same) AS paired,
           gv_reduction_interval(old.similarity, new.similarity, coalesce(english.similarity, 0), new.same)
               AS reduced
    FROM gv.cosine AS new
    JOIN gv.cosine AS old ON (old.scheme, old.seed, old.id) = ('original', new.seed, new.id)
    LEFT JOIN gv.cosine AS english ON (english.scheme, english.seed, english.id) = ('english', new.seed, new.id)
    WHERE new.scheme NOT IN ('original', 'english')
    GROUP BY new.scheme, new.seed
)
SELECT scheme, seed, gap ->> 'n' AS pairs, same, different, gap ->> 'gap' AS gap,
       gap ->> 'low' AS gap_low, gap ->> 'high' AS gap_high, gap ->> 'p' AS gap_p,
       reduced ->> 'reduction' AS reduction, reduced ->> 'low' AS reduction_low,
       reduced ->> 'high' AS reduction_high, reduced ->> 'reason' AS reduction_reason,
       paired ->> 'gap' AS paired_drop, paired ->> 'low' AS drop_low, paired ->> 'high' AS drop_high,
       paired ->> 'p' AS drop_p
FROM gap LEFT JOIN change USING (scheme, seed);

INSERT INTO gv.gender_gaps
SELECT :language, model, pairs, same, different, gap, gap_low, gap_high, gap_p, reduction,
       paired_drop, drop_low, drop_high, drop_p, :name, reduction_low, reduction_high, reduction_reason
FROM gv.pair_gap JOIN gv.model USING (scheme, seed);
