-- What became of a text's passives in its translations, and whether systems copy them more than people do.
VALUES
    ('source', 'treebank', NULL, 'required', 'the original text, parsed'),
    ('references', 'treebank list', NULL, NULL, 'its human translations, parsed; the first is the standard'),
    ('systems', 'treebank list', NULL, NULL, 'machine translations, which are also pooled'),
    ('baselines', 'treebank list', NULL, NULL, 'other translations, which stay out of the pool'),
    ('languages', 'text', 'en-es', NULL, 'of the source and of the translations'),
    ('segment', 'text', NULL, NULL,
     'a PCRE2 pattern for the part of a sent_id that names its segment; by default, the 12 of 12-3, and all of any other'),
    ('dictionary', 'dictionary list', NULL, NULL, 'translations of words, for the links to start from')
