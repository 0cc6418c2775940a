-- `make demo`. One thread makes every run give the same figures.
UPDATE study SET
    language       = 'it',
    note           = 'A model-written sample: it shows the method, and is no evidence about Italian.',
    corpus         = 'samples/gender/corpus.txt.gz',
    lexicon        = 'samples/gender/lexicon.tsv',
    pairs          = 'samples/gender/pairs.tsv',
    english_corpus = 'samples/gender/corpus-en.txt.gz',
    english_pairs  = 'samples/gender/pairs-en.tsv',
    dictionary     = 'samples/gender/dictionary-en-it.tsv',
    examples       = '["gita"]',
    training       = json_patch(training, '{"dim": 24, "threads": 1}');
