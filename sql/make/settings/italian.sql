-- `make study-italian`, and the first half of `make study-gender`.
UPDATE study SET
    language        = 'it',
    note            = 'The corpus is far smaller than the paper''s 463M tokens, and mostly old novels.',
    corpus          = data || '/gender/corpus/it-*.txt.zst',
    lexicon         = data || '/gender/lexicon/morph-it.tsv.zst',
    pairs           = data || '/gender/pairs/simlex_inanimate_only_it_tag.txt',
    english_corpus  = data || '/gender/corpus/en-wikipedia.txt.zst',
    english_pairs   = data || '/gender/pairs/simlex_inanimate_only_en.txt',
    dictionary      = data || '/gender/bilingual/yacle.train.freq.5k.en-it.tsv',
    test_dictionary = data || '/gender/bilingual/yacle.test.freq.2k.en-it.tsv',
    similarity      = json_object(
        'SimLex-999',  data || '/gender/similarity/simlex-italian.txt',
        'WordSim-353', data || '/gender/similarity/wordsim353-italian.txt'),
    examples        = '["vaso", "palla", "gita"]';
