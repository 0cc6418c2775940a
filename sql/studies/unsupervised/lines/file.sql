-- Each script here puts an even :share of a corpus's lines into gv.line.
INSERT INTO gv.line
SELECT :side, line, text FROM gv_read_text(:corpus, :file)
WHERE CAST((rowid - 1) * :share + 0.5 AS INTEGER) < CAST(rowid * :share + 0.5 AS INTEGER);
