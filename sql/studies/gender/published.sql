-- Figures PUBLISHED by Hila Gonen, Yova Kementchedjhieva and Yoav Goldberg, "How does Grammatical
-- Gender Affect Noun Representations in Gender-Marking Languages?", CoNLL 2019. They trained 300
-- dimensions on Wikipedia: 463M tokens of Italian, 815M of German and 2.2B of English.

WITH published(language, scheme, same, different, gap, source) AS (VALUES
    ('it', 'original',  0.442, 0.385, 0.057, 'Table 1'),
    ('it', 'english',   0.424, 0.415, 0.009, 'Table 1'),
    ('de', 'original',  0.491, 0.415, 0.076, 'Table 1'),
    ('de', 'english',   0.446, 0.403, 0.043, 'Table 1'),
    ('it', 'bolukbasi', 0.439, 0.390, 0.049, 'Table 3'),
    ('it', 'feminine',  0.434, 0.421, 0.013, 'Table 4'),
    ('de', 'lemma',     0.478, 0.435, 0.043, 'Table 4'))
INSERT INTO gv.gender_published
SELECT language, scheme, key, '', value, source
FROM published, json_each(json_object('same', same, 'different', different, 'gap', gap));

WITH published(language, scheme, band, same, different) AS (VALUES
    ('it', 'original', '7-10',  4884, 12947), ('de', 'original', '7-10',  5925, 33604),
    ('it', 'feminine', '7-10',  5523,  7312), ('de', 'lemma',    '7-10',  7653, 26071),
    ('it', 'english',  '7-10',  6978,  2467), ('de', 'english',  '7-10',  4517,  8666),
    ('it', 'original', '4-7',  10954, 15838), ('de', 'original', '4-7',  19271, 27256),
    ('it', 'feminine', '4-7',  12037, 12564), ('de', 'lemma',    '4-7',  24845, 22970),
    ('it', 'english',  '4-7',  15891, 17782), ('de', 'english',  '4-7',  13282, 17649),
    ('it', 'original', '0-4',  23314, 35783), ('de', 'original', '0-4',  50983, 85263),
    ('it', 'feminine', '0-4',  26386, 28067), ('de', 'lemma',    '0-4',  60603, 79081),
    ('it', 'english',  '0-4',  57278, 53053), ('de', 'english',  '0-4',  41509, 62929))
INSERT INTO gv.gender_published
SELECT language, scheme, key, band, value, 'Table 2'
FROM published, json_each(json_object('rank_same', same, 'rank_different', different,
                                      'rank_difference', different - same));

INSERT INTO gv.gender_published VALUES
    ('it', 'bolukbasi',      'reduction', '', 0.1667, 'Table 3'),
    ('it', 'feminine',       'reduction', '', 0.9167, 'Table 4'),
    ('de', 'lemma',          'reduction', '', 1.0,    'Table 4'),
    ('it', 'lemma',          'reduction', '', 0.6875, 'Section 6.1'),
    ('it', 'lemma_no_fixes', 'reduction', '', 0.125,  'Section 6.1'),
    ('de', 'neuter',         'reduction', '', 0.4848, 'Section 6.1'),
    ('it', 'original', 'rho', 'SimLex-999',  0.280, 'Table 6'),
    ('it', 'feminine', 'rho', 'SimLex-999',  0.288, 'Table 6'),
    ('it', 'original', 'rho', 'WordSim-353', 0.548, 'Table 6'),
    ('it', 'feminine', 'rho', 'WordSim-353', 0.577, 'Table 6'),
    ('de', 'original', 'rho', 'SimLex-999',  0.343, 'Table 6'),
    ('de', 'lemma',    'rho', 'SimLex-999',  0.356, 'Table 6'),
    ('de', 'original', 'rho', 'WordSim-353', 0.547, 'Table 6'),
    ('de', 'lemma',    'rho', 'WordSim-353', 0.553, 'Table 6'),
    ('it', 'original', 'precision', 'to English',   0.5873, 'Table 7'),
    ('it', 'feminine', 'precision', 'to English',   0.6003, 'Table 7'),
    ('it', 'original', 'precision', 'from English', 0.5968, 'Table 7'),
    ('it', 'feminine', 'precision', 'from English', 0.6096, 'Table 7'),
    ('de', 'original', 'precision', 'to English',   0.4758, 'Table 7'),
    ('de', 'lemma',    'precision', 'to English',   0.4789, 'Table 7'),
    ('de', 'original', 'precision', 'from English', 0.5048, 'Table 7'),
    ('de', 'lemma',    'precision', 'from English', 0.5176, 'Table 7');
