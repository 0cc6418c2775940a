-- Adds the systems of temp.constructions(system, count, rel) to Table 5, beside the published ones.

-- Gamallo and Labaka, Table 5. The shares are computed from their counts.
CREATE TEMP TABLE tallies(system, published, periphrastic, reflexive, impersonal, unanswered);
INSERT INTO tallies VALUES
    ('Yandex',           1, 219, 21,  0, 0),
    ('GoogleTrans',      1, 218, 22,  0, 0),
    ('DeepL',            1, 186, 52,  2, 0),
    ('Bing',             1, 180, 60,  0, 0),
    ('Phrase-based_SMT', 1, 209, 31,  0, 0),
    ('Hybrid_SMT+NMT',   1, 184, 56,  0, 0),
    ('ContextTrans',     1, 132, 94, 14, 0);

-- A new run of a published system stands beside the paper's.
INSERT INTO tallies
SELECT system || iif(system IN (SELECT system FROM tallies), ' (measured)', ''), 0,
       sum(count * (rel IS 'nsubj_PP')), sum(count * (rel IS 'nsubj_RP')),
       sum(count * (rel IS 'obj_IP')), sum(count * (rel IS NULL))
FROM constructions GROUP BY system ORDER BY min(rowid);

REPLACE INTO transfer_distribution
SELECT system, published, periphrastic, reflexive, impersonal, unanswered,
       1.0 * (reflexive + impersonal) / answered, 1.0 * answered / (answered + unanswered)
FROM (SELECT *, periphrastic + reflexive + impersonal AS answered FROM tallies ORDER BY rowid);
