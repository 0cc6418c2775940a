-- A phrase-based translator learnt from two monolingual corpora, and its translation of a text.
VALUES
    ('source', 'corpus', NULL, 'required', 'text in the language to translate from'),
    ('target', 'corpus', NULL, 'required', 'text in the language to translate into'),
    ('text', 'corpus', NULL, 'required', 'what to translate'),
    ('reference', 'corpus', NULL, NULL, 'a human translation of text, line by line; it is only scored against'),
    ('training', 'object', '{"dim":128,"negative":10,"min_count":3,"phrases":40000}', NULL, 'options of gv_train'),
    ('ngrams', 'object', '{"order":4,"min_count":2}', NULL, 'order and min_count of gv_ngrams'),
    ('decoding', 'object', NULL, NULL, 'options of gv_decode'),
    ('rounds', 'integer', 3, '0 to 20', 'of back-translation'),
    ('sample', 'integer', 2000000, '1 to 1000000000',
     'the words of each corpus that the last round translates; each round before it takes half as many')
