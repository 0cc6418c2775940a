-- Counts the triples of @english and @spanish, and builds a space with each preset.

DROP TABLE IF EXISTS transfer_dictionary;
CREATE TABLE transfer_dictionary AS
SELECT DISTINCT gv_fold(source) AS source, gv_fold(target) AS target, pos
FROM gv_read_dictionary(@dictionaries);
CREATE INDEX transfer_dictionary_by_source ON transfer_dictionary(source);

DROP TABLE IF EXISTS transfer_en;
CREATE TABLE transfer_en AS
SELECT * FROM gv_triple_counts(@english, 'en', '{"multiwords": "transfer_dictionary"}');

DROP TABLE IF EXISTS transfer_es;
CREATE TABLE transfer_es AS
SELECT * FROM gv_triple_counts(@spanish, 'es', '{"multiwords": "transfer_dictionary"}');

DROP TABLE IF EXISTS transfer_ppmi;
CREATE VIRTUAL TABLE transfer_ppmi USING gv_space(
    source=transfer_en, target=transfer_es, dictionary=transfer_dictionary, languages='en-es');

DROP TABLE IF EXISTS transfer_paper;
CREATE VIRTUAL TABLE transfer_paper USING gv_space(
    source=transfer_en, target=transfer_es, dictionary=transfer_dictionary, languages='en-es',
    preset=paper);

-- What the later scripts compare.
CREATE TEMP TABLE systems(system, space, options);
INSERT INTO systems VALUES
    ('gramvec: preset=paper, scoring=ct', 'transfer_paper', '{"scoring": "ct"}'),
    ('gramvec: preset=ppmi, scoring=ct',  'transfer_ppmi',  '{"scoring": "ct"}'),
    ('gramvec: default (ppmi, prior)',    'transfer_ppmi',  '{"scoring": "prior"}');

DELETE FROM transfer_run;
INSERT INTO transfer_run VALUES
    ('English treebanks', format('%s, %,d triples', @english, (SELECT sum(count) FROM transfer_en))),
    ('Spanish treebanks', format('%s, %,d triples', @spanish, (SELECT sum(count) FROM transfer_es))),
    ('Dictionary', format('%s, %,d entries', @dictionaries,
                          (SELECT count(*) FROM transfer_dictionary))),
    ('Space', format('%,d dimensions', gv_info('transfer_ppmi') ->> 'dim'));
