INSERT INTO gv.gender_correlations
WITH scored AS MATERIALIZED (
    SELECT coalesce(key, setting) AS dataset, score, gv_similarity(:model, word1, word2) AS similarity
    FROM gv.pairs WHERE setting IN ('pairs', 'similarity') AND score NOTNULL)
SELECT :language, :model, dataset, count(*), count(similarity), gv_spearman(score, similarity), :name
FROM scored GROUP BY dataset;
