-- The translation part of `make demo`.
INSERT INTO setting VALUES
    ('data',         'samples/transfer'),
    ('english',      'en.conllu'),
    ('spanish',      'es.conllu'),
    ('dictionaries', 'dictionary.tsv'),
    ('lexicon',      'lexicon.tsv');
