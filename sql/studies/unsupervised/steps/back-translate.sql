CREATE TABLE main.{table} (line INTEGER, source_tokens TEXT, target_tokens TEXT, links TEXT);

SELECT 'lines/' || :kind AS run, :from_corpus AS corpus, :corpus_schema AS schema, :corpus_table AS "table";
CREATE VIEW gv.sample AS SELECT line, text FROM line WHERE side = :side;

INSERT INTO main.{table}
SELECT line, source_tokens, target_tokens, links
FROM gv_decode(:from_phrases, :from_ngrams, 'gv.sample', json_patch(:options, :threads));

DROP VIEW gv.sample;
DELETE FROM gv.line WHERE side = :side;
