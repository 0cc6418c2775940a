CREATE VIRTUAL TABLE main.{table} USING gv_ngrams(corpus={from_corpus}, punctuation=true, {...arguments});
