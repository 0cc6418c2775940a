-- The second half of `make study-gender`.
UPDATE study SET
    language        = 'de',
    note            = 'The corpus is far smaller than the paper''s 815M tokens; the lexicon is Morphy.',
    corpus          = data || '/gender/corpus/de-wikipedia.txt.zst',
    lexicon         = data || '/gender/lexicon/morphy-de.tsv.zst',
    pairs           = data || '/gender/pairs/simlex_inanimate_only_de_tag.txt',
    english_corpus  = data || '/gender/corpus/en-wikipedia.txt.zst',
    english_pairs   = data || '/gender/pairs/simlex_inanimate_only_en.txt',
    dictionary      = data || '/gender/bilingual/yacle.train.freq.5k.en-de.tsv',
    test_dictionary = data || '/gender/bilingual/yacle.test.freq.2k.en-de.tsv',
    similarity      = json_object(
        'SimLex-999',  data || '/gender/similarity/simlex-german.txt',
        'WordSim-353', data || '/gender/similarity/wordsim353-german.txt'),
    examples        = '["welt", "diamant"]';
