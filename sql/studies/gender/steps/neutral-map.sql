CREATE TABLE main.{table} AS SELECT * FROM gv_context_map(:from_lexicon, :from_vocab, :base,
    json_set(:options, '$.corpus', :from_corpus, '$.nouns', :from_nouns));
