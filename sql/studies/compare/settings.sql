-- Similarity, gender, analogies and social bias in several models, and which differences are significant.
VALUES
    ('vectors', 'vectors list', NULL, 'required', 'the models: vector files, or tables of word and vector'),
    ('pairs', 'pairs', NULL, NULL, 'a pair list, such as SimLex-999, with or without genders'),
    ('nouns', 'nouns', NULL, NULL, 'words and their genders; by default, the words that pairs gives a gender'),
    ('analogies', 'analogies list', NULL, NULL, 'sets of analogy questions'),
    ('analogy_limit', 'integer', 30000, '4 to 100000000', 'how many of a model''s commonest words the analogies use'),
    ('weat', 'weat list', NULL, NULL, 'the word sets of association tests'),
    ('language', 'text', NULL, NULL, 'chooses among WEAT sets of several languages'),
    ('baseline', 'text', NULL, NULL,
     'the model that the others are tested against; by default, each of up to six models, or the first of more')
