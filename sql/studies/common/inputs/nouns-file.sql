INSERT INTO gv.nouns SELECT :setting, :key, word, gender FROM gv_read_nouns(:source, :options);
