INSERT INTO gv.dictionary
SELECT :setting, :key, source, target, pos FROM gv_read_dictionary(:source, :options);
