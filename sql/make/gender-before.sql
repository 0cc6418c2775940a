-- The table that a SETTINGS file changes: the gender study's settings, and make's DATA.
CREATE TEMP TABLE study (
    data, language, corpus, lexicon, encoding, pairs, english_corpus, english_pairs, dictionary,
    test_dictionary, similarity DEFAULT '{}', examples, headline, schemes, seeds, note, name, reading,
    tags, feature, nouns, analogies, analogy_limit, weat,
    training DEFAULT '{"dim": 100, "window": 4, "negative": 5, "min_count": 10}');
INSERT INTO study (data) VALUES ((SELECT value FROM setting WHERE name = 'DATA'));
DELETE FROM setting WHERE name = 'DATA';
