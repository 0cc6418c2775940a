INSERT INTO gv.cosine
SELECT :scheme, :seed, id, gender1 = gender2,
       iif(:kind = 'reference', gv_similarity(:model, english1, english2),
                                gv_similarity(:model, word1, word2))
FROM gv.pair;
