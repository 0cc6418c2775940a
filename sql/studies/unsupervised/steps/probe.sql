CREATE TABLE main.{table} (line INTEGER, text TEXT);

SELECT 'lines/' || :kind AS run, :from_corpus AS corpus, :corpus_schema AS schema, :corpus_table AS "table";
INSERT INTO main.{table} SELECT line, text FROM gv.line WHERE side = :side;
DELETE FROM gv.line WHERE side = :side;
