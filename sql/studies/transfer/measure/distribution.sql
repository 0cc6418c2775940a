-- Table 5: the systems of gv.construction, beside the published ones.

-- Gamallo and Labaka, Table 5. The shares are computed from their counts.
CREATE TABLE gv.tally (system, published, periphrastic, reflexive, impersonal, unanswered);
INSERT INTO gv.tally VALUES
    ('Yandex',           1, 219, 21,  0, 0),
    ('GoogleTrans',      1, 218, 22,  0, 0),
    ('DeepL',            1, 186, 52,  2, 0),
    ('Bing',             1, 180, 60,  0, 0),
    ('Phrase-based_SMT', 1, 209, 31,  0, 0),
    ('Hybrid_SMT+NMT',   1, 184, 56,  0, 0),
    ('ContextTrans',     1, 132, 94, 14, 0);

-- A new run of a published system stands beside the paper's.
INSERT INTO gv.tally
SELECT system || iif(system IN (SELECT system FROM gv.tally), ' (measured)', ''), 0,
       sum(count * (rel IS 'nsubj_PP')), sum(count * (rel IS 'nsubj_RP')),
       sum(count * (rel IS 'obj_IP')), sum(count * (rel IS NULL))
FROM gv.construction GROUP BY system ORDER BY min(rowid);

INSERT INTO gv.transfer_distribution
SELECT system, published, periphrastic, reflexive, impersonal, unanswered,
       1.0 * (reflexive + impersonal) / answered, 1.0 * answered / (answered + unanswered),
       iif(published, NULL, :name)
FROM (SELECT *, periphrastic + reflexive + impersonal AS answered FROM gv.tally ORDER BY rowid);
