INSERT INTO gv.question SELECT NULL, :key, section, a, b, c, expected FROM gv_read_analogies(:source, :options);
