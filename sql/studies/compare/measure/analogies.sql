INSERT INTO gv.answer
SELECT stored, id, correct
FROM gv.model CROSS JOIN gv_analogies(stored, 'gv.question', json_object('limit', :analogy_limit))
WHERE :analogies NOTNULL AND correct NOTNULL;

CREATE TABLE gv.shared_question (id INTEGER PRIMARY KEY);
INSERT INTO gv.shared_question
SELECT id FROM gv.answer GROUP BY id HAVING count(*) = (SELECT count(*) FROM gv.model);

INSERT INTO gv.compare_analogies
SELECT :name, subset, key, dataset, part, count(*), count(correct), avg(correct)
FROM gv.subset CROSS JOIN gv.model CROSS JOIN gv.question_in_part AS question
LEFT JOIN gv.answer ON (answer.model, answer.id) = (stored, question.id)
                   AND (subset = 'own' OR question.id IN gv.shared_question)
GROUP BY subset, stored, dataset, part
ORDER BY subset, min(question.id), part NOTNULL, model.rowid;
