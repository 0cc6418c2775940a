INSERT INTO gv.nouns SELECT :setting, :key, word, gender, lemma FROM gv_read_nouns(:source, :options);
