CREATE TABLE main.{table} AS
SELECT * FROM gv_leaks(:from_corpus, :from_nouns, json_set(:options, '$.context_map', :from_map)) LIMIT 100;
