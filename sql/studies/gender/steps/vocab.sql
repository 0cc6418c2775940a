CREATE TABLE main.{table} AS SELECT * FROM gv_vocab(:from_corpus, :options);
