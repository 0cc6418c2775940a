INSERT INTO gv.gender_correlations
WITH scored AS MATERIALIZED (
    SELECT coalesce(key, setting) AS dataset, score,
           gv_similarity(:model, iif(:merged, (SELECT target FROM gv.target WHERE form = gv_fold(word1)), word1),
                                 iif(:merged, (SELECT target FROM gv.target WHERE form = gv_fold(word2)), word2))
               AS similarity
    FROM gv.pairs WHERE setting IN ('pairs', 'similarity') AND score NOTNULL)
SELECT :language, :model, dataset, count(*), count(similarity), gv_spearman(score, similarity), :name
FROM scored GROUP BY dataset;
