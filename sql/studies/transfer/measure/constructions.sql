-- Is the construction right? Each system and two baselines answer the items of gv.item.

-- The second baseline knows only the Spanish verb: it gives the construction in which the training
-- text most often has it without an agent, and otherwise the reflexive.
CREATE TABLE gv.commonest AS
SELECT head, rel FROM (
    SELECT head, rel, row_number() OVER (PARTITION BY head ORDER BY sum(count) DESC, rel <> 'nsubj_RP', rel) AS rank
    FROM main.{es_table} WHERE rel IN ('nsubj_PP', 'nsubj_RP', 'obj_IP') AND NOT has_agent GROUP BY head, rel)
WHERE rank = 1;

CREATE TABLE gv.answer AS
SELECT task, system, rel, count,
       (SELECT target_rel
        FROM gv_translate(space, 'nsubj_PP', english_head, english_dep,
                          iif(lemmas_given, json_set(options, '$.target_head', head, '$.target_dep', dep), options))
        WHERE rank = 1) AS answer
FROM gv.system CROSS JOIN gv.item
UNION ALL
SELECT task, 'always reflexive', rel, count, 'nsubj_RP' FROM gv.item
UNION ALL
SELECT task, 'the verb''s commonest', item.rel, count, coalesce(commonest.rel, 'nsubj_RP')
FROM gv.item LEFT JOIN gv.commonest USING (head);

CREATE TABLE gv.score AS
SELECT task, system, sum(count) AS items, total(count * (answer NOTNULL)) / sum(count) AS coverage,
       total(count * (answer IS rel)) / sum(count) AS accuracy
FROM gv.answer GROUP BY task, system
ORDER BY (SELECT min(rowid) FROM gv.item WHERE task = answer.task), min(rowid);

INSERT INTO gv.transfer_accuracy
SELECT task, own.system, 'accuracy', own.items, own.coverage, own.accuracy, first.system, first.accuracy,
       :name, second.system, second.accuracy
FROM gv.score AS own JOIN gv.score AS first USING (task) JOIN gv.score AS second USING (task)
WHERE own.system IN (SELECT system FROM gv.system)
  AND first.system = 'always reflexive' AND second.system = 'the verb''s commonest'
ORDER BY own.rowid;

INSERT INTO gv.transfer_recall
SELECT :name, task, system,
       CASE rel WHEN 'nsubj_PP' THEN 'periphrastic' WHEN 'nsubj_RP' THEN 'reflexive' ELSE 'impersonal' END,
       sum(count), total(count * (answer IS rel)) / sum(count)
FROM gv.score JOIN gv.answer USING (task, system) GROUP BY task, system, rel ORDER BY score.rowid, rel;
