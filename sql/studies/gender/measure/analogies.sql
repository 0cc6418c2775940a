-- Every model's accuracy on the questions that all of them know, and its change from the original.

CREATE TABLE gv.merged_question AS
SELECT id, a.target AS a, b.target AS b, c.target AS c, expected.target AS expected FROM gv.question
JOIN gv.target AS a ON a.form = gv_fold(a) JOIN gv.target AS b ON b.form = gv_fold(b)
JOIN gv.target AS c ON c.form = gv_fold(c) JOIN gv.target AS expected ON expected.form = gv_fold(expected);

SELECT 'measure/answers' AS run, model, iif(merged, 'gv.merged_question', 'gv.question') AS questions
FROM gv.model WHERE kind <> 'reference';

DELETE FROM gv.answer WHERE id IN (
    SELECT id FROM gv.answer GROUP BY id HAVING count(*) < (SELECT count(*) FROM gv.model WHERE kind <> 'reference'));

INSERT INTO gv.gender_analogies
SELECT :name, :language, model, dataset, part, listed, questions, accuracy,
       change ->> 'difference', change ->> 'low', change ->> 'high', change ->> 'p'
FROM (SELECT model.model, dataset, part, count(*) AS listed, count(new.correct) AS questions,
             avg(new.correct) AS accuracy,
             gv_accuracy_difference(new.correct, old.correct, given_pair, asked_pair) AS change
      FROM gv.model CROSS JOIN gv.question_in_part AS question
      LEFT JOIN gv.answer AS new ON (new.model, new.id) = (model.model, question.id)
      LEFT JOIN gv.answer AS old ON (old.model, old.id) = (original, question.id) AND kind <> 'original'
      WHERE kind <> 'reference' AND (part ISNULL OR is_compared)
      GROUP BY model.model, dataset, part ORDER BY min(question.id), part NOTNULL, model.rowid);
