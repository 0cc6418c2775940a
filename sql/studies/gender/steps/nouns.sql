CREATE TABLE main.{table} AS SELECT * FROM gv_nouns(:from_lexicon, :from_vocab, :options);
