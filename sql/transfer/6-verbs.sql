-- Is the verb right? Each sentence that read-golden.sql has read is translated jointly, and its
-- verb must be, to the letter, one of the accepted ones.

CREATE TEMP TABLE golden_answers AS
SELECT system, sentence, id, translation
FROM systems CROSS JOIN gv_translate_sentences(space, 'golden_triples', options);

CREATE TEMP TABLE spanish_verbs AS
SELECT head AS target, sum(count) AS count FROM transfer_es WHERE head_pos = 'VERB' GROUP BY head;
CREATE INDEX temp.spanish_verbs_by_target ON spanish_verbs(target);

CREATE TEMP TABLE golden_items AS
SELECT *, (SELECT target FROM transfer_dictionary LEFT JOIN spanish_verbs USING (target)
           WHERE source = verb AND coalesce(pos, 'VERB') = 'VERB'
           ORDER BY count DESC, target LIMIT 1) AS commonest
FROM golden_verbs;

INSERT INTO transfer_accuracy
SELECT 'verb, compMT golden set', system, 'accuracy', count(*), avg(translation NOTNULL),
       avg(EXISTS (SELECT 1 FROM json_each(accepted) WHERE value = translation)),
       'commonest translation',
       avg(EXISTS (SELECT 1 FROM json_each(accepted) WHERE value = commonest))
FROM systems CROSS JOIN golden_items LEFT JOIN golden_answers USING (system, sentence, id)
GROUP BY system ORDER BY systems.rowid;
