-- The similarity correlation, the coverage and the gender gap of several models, side by side.
VALUES
    ('vectors', 'vectors list', NULL, 'required', 'the models: vector files, or tables of word and vector'),
    ('pairs', 'pairs', NULL, 'required', 'a pair list, such as SimLex-999, with or without genders'),
    ('nouns', 'nouns', NULL, NULL, 'words and their genders; by default, the words that pairs gives a gender')
