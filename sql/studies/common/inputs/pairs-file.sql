INSERT INTO gv.pairs
SELECT :setting, :key, id, word1, word2, score, gender1, gender2 FROM gv_read_pairs(:source, :options);
