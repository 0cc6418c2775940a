CREATE VIRTUAL TABLE main.{table} USING gv_lexicon(file={from_lexicon}, tags={from_tags}, {...options});
