CREATE TABLE main.{table} AS SELECT word, count FROM gv_vocab(:from_corpus, :options);
