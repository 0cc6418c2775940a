REPLACE INTO gv.variable VALUES ('language', gv_language(:language));
