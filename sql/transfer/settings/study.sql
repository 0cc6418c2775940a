-- The files of the study, under @data. sql/manual/transfer-study.md says what each is.
REPLACE INTO temp.sqlite_parameters
SELECT column1, @data || '/transfer/' || column2 FROM (VALUES
    ('@english',      'en_*.conllu.zst'),
    ('@spanish',      'es_[!g]*.conllu.zst'),  -- not GSD, which labels nearly every se alike
    ('@dictionaries', '*-dictionary-en-es.*'),
    ('@lexicon',      'es-inflections.tsv.zst'),
    ('@passives',     'en_[!w]*.conllu.zst'),  -- not Wikipedia, which a machine parsed
    ('@held_out',     'dev-es_wiki.conllu.zst'),
    ('@golden',       'compmt-golden-parsed.txt'),
    ('@ancora',       'es_ancora-dev.conllu.zst'));
