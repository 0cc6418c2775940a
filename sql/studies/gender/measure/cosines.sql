INSERT INTO gv.cosine
SELECT :scheme, :seed, id, gender1 = gender2,
       iif(:kind = 'reference', gv_similarity(:model, english1, english2),
           gv_similarity(:model, iif(:merged, (SELECT target FROM gv.target WHERE form = gv_fold(word1)), word1),
                                 iif(:merged, (SELECT target FROM gv.target WHERE form = gv_fold(word2)), word2)))
FROM gv.pair;
