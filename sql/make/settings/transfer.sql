-- `make study-transfer`: files under DATA. sql/manual/transfer-study.md says what each is.
INSERT INTO setting VALUES
    ('english',      'transfer/en_*.conllu.zst'),
    ('spanish',      'transfer/es_[!g]*.conllu.zst'),  -- not GSD, which labels nearly every se alike
    ('dictionaries', 'transfer/*-dictionary-en-es.*'),
    ('lexicon',      'transfer/es-inflections.tsv.zst'),
    ('passives',     'transfer/en_[!w]*.conllu.zst'),  -- not Wikipedia, which a machine parsed
    ('held_out',     'transfer/dev-es_wiki.conllu.zst'),
    ('golden',       'transfer/compmt-golden-parsed.txt'),
    ('ancora',       'transfer/es_ancora-dev.conllu.zst');
