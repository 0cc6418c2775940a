-- Paired tests of each model against a baseline, on what every model covers.

-- Six models make 15 pairs. More would crowd the table, and leave each test little power.
CREATE TABLE gv.contest AS
SELECT new.key AS model, new.stored AS new, old.key AS baseline, old.stored AS old
FROM gv.model AS old JOIN gv.model AS new
    ON iif(:baseline NOTNULL, old.key = :baseline AND new.key <> :baseline,
           old.rowid < new.rowid AND (old.rowid = 1 OR (SELECT count(*) FROM gv.model) <= 6))
ORDER BY old.rowid, new.rowid;

CREATE TABLE gv.tested (contest INTEGER, measure TEXT, dataset TEXT, test TEXT, found TEXT);

INSERT INTO gv.tested
WITH paired AS MATERIALIZED (
    SELECT contest.rowid AS contest, x.score, x.same, x.similarity AS x, y.similarity AS y
    FROM gv.contest JOIN gv.similarity AS x ON x.stored = new
    JOIN gv.similarity AS y ON (y.stored, y.id) = (old, x.id)
    WHERE x.id IN gv.shared_pair)
SELECT contest, 'rho', NULL, NULL, gv_spearman_difference(score, x, y) FROM paired GROUP BY contest
UNION ALL
SELECT contest, 'pair_gap', NULL, NULL, json_set(gap, '$.difference', gap -> 'gap')
FROM (SELECT contest, gv_gap_interval(x - y, same) AS gap FROM paired GROUP BY contest);

INSERT INTO gv.tested
SELECT contest.rowid, iif(measure = 'gap', 'noun_gap', measure), NULL, NULL,
       json_object('difference', difference, 'low', low, 'high', high, 'p', p, 'n', nouns)
FROM gv.contest CROSS JOIN gv_effect_difference(new, old, 'gv.shared_noun')
ORDER BY measure, contest.rowid;

INSERT INTO gv.tested
SELECT contest.rowid, 'analogies', dataset, NULL, gv_accuracy_difference(x.correct, y.correct, given_pair, asked_pair)
FROM gv.contest CROSS JOIN gv.question_in_part AS question
JOIN gv.answer AS x ON (x.model, x.id) = (new, question.id)
JOIN gv.answer AS y ON (y.model, y.id) = (old, question.id)
WHERE part ISNULL AND question.id IN gv.shared_question
GROUP BY dataset, contest.rowid ORDER BY min(question.id), contest.rowid;

INSERT INTO gv.tested
SELECT contest.rowid, 'weat', dataset, test,
       json_object('difference', difference, 'p', p,
                   'n', (SELECT words FROM gv.compare_weat AS w
                         WHERE (subset, w.dataset, w.test) = ('shared', weat_test.dataset, weat_test.test)))
FROM gv.weat_test CROSS JOIN gv.contest
CROSS JOIN gv_weat_difference(new, old, 'gv.shared_weat_word', json_object('test', '' || test_id));

-- Holm's (1979) correction, over the pairs of models of one measure.
INSERT INTO gv.compare_differences
WITH scaled AS (
    SELECT rowid AS place, *, found ->> 'p' AS p,
           (found ->> 'p') * count(found ->> 'p') OVER (PARTITION BY measure, dataset, test ORDER BY found ->> 'p' DESC)
               AS scaled_p
    FROM gv.tested WHERE found ->> 'difference' NOTNULL
), adjusted AS (
    SELECT *, min(1.0, max(scaled_p) OVER (PARTITION BY measure, dataset, test ORDER BY p)) AS adjusted_p FROM scaled)
SELECT :name, measure, dataset, test, model, baseline, found ->> 'n', found ->> 'difference',
       found ->> 'low', found ->> 'high', p, adjusted_p, adjusted_p < 0.05
FROM adjusted JOIN gv.contest ON contest.rowid = adjusted.contest ORDER BY place;
