-- The files of the demo.
REPLACE INTO temp.sqlite_parameters VALUES
    ('@english',      'samples/transfer/en.conllu'),
    ('@spanish',      'samples/transfer/es.conllu'),
    ('@dictionaries', 'samples/transfer/dictionary.tsv'),
    ('@lexicon',      'samples/transfer/lexicon.tsv'),
    ('@passives',     'samples/transfer/en.conllu');
