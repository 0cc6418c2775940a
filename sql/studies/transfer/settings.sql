-- Which Spanish passive contextualized translation chooses for an English one, and how often rightly.
VALUES
    ('english', 'treebank', NULL, NULL, 'English treebanks to count; needed unless parsed is given'),
    ('spanish', 'treebank', NULL, NULL, 'Spanish treebanks to count; needed with english'),
    ('dictionaries', 'dictionary list', NULL, NULL, 'English words and their translations; needed with english'),
    ('lexicon', 'lexicon', NULL, NULL, 'Spanish forms, for the example clauses; by default, rules alone'),
    ('encoding', 'text', NULL, NULL, 'of the lexicon; by default, UTF-8'),
    ('passives', 'treebank', NULL, NULL, 'the English whose passives are translated for Table 5; by default, english'),
    ('held_out', 'treebank', NULL, NULL, 'other Spanish text, to test the choice of construction'),
    ('parallel_english', 'treebank list', NULL, NULL, 'English originals, to test it on human translations'),
    ('parallel_spanish', 'treebank list', NULL, NULL, 'their translations, in the same order'),
    ('golden', 'corpus', NULL, NULL, 'compMT''s parsed golden set, to test the choice of verb'),
    ('ancora', 'treebank', NULL, NULL, 'a Spanish treebank with expl:pass labels, to test the rules for se'),
    ('parsed', 'treebank', NULL, NULL, 'another system''s Spanish for the text in passives, whose constructions join Table 5'),
    ('system', 'text', NULL, NULL, 'the name of that system; by default, its file''s')
