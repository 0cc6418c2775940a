INSERT INTO gv.golden_text (text) SELECT text FROM gv_read_text(:source, :options);
