-- Adds what the SETTINGS file has set to make's variables, which come first. TRAINING is laid over
-- its `training`, in which a default that the file has taken out becomes null.
UPDATE study SET training = json_insert(training, '$.dim', NULL, '$.negative', NULL);
UPDATE setting SET value = json_insert(json_patch((SELECT training FROM study), value), '$.dim', NULL, '$.negative', NULL)
WHERE name = 'training' AND json_valid(value) AND json_type(value) = 'object';

INSERT INTO setting
SELECT key, value FROM study, json_each(json_object(
    'language', language, 'corpus', corpus, 'lexicon', lexicon, 'encoding', encoding, 'pairs', pairs,
    'english_corpus', english_corpus, 'english_pairs', english_pairs, 'dictionary', dictionary,
    'test_dictionary', test_dictionary, 'similarity', similarity, 'examples', examples,
    'headline', headline, 'schemes', schemes, 'seeds', seeds, 'note', note, 'name', name,
    'analogies', analogies, 'analogy_limit', analogy_limit, 'weat', weat,
    'tags', tags, 'feature', feature, 'nouns', nouns, 'reading', reading, 'training', training));
DROP TABLE temp.study;
