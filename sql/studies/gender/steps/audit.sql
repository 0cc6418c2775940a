CREATE TABLE main.{table} AS SELECT * FROM gv_audit_map(:from_lexicon, :from_vocab, :from_map, :options);
