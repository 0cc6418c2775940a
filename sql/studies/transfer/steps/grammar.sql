CREATE VIRTUAL TABLE main.{table} USING gv_grammar(
    treebank={from_treebank}, lexicon={from_lexicon}, language=es, {...options});
