INSERT INTO gv.weat_row
SELECT :key, coalesce(test, :key), language, role, word, "set" FROM gv_read_weat(:source, :options);
