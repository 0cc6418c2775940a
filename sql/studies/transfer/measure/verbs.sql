-- Is the verb right? Each sentence that read-golden.sql has read is translated jointly, and its
-- verb must be, to the letter, one of the accepted ones.

CREATE TABLE gv.golden_answers AS
SELECT system, sentence, id, translation
FROM gv.system CROSS JOIN gv_translate_sentences(space, 'gv.golden_triples', options);

CREATE TABLE gv.spanish_verbs AS
SELECT head AS target, sum(count) AS count FROM main.{es_table} WHERE head_pos = 'VERB' GROUP BY head;
CREATE INDEX gv.spanish_verbs_by_target ON spanish_verbs(target);

CREATE TABLE gv.golden_items AS
SELECT *, (SELECT target FROM gv.entry LEFT JOIN gv.spanish_verbs USING (target)
           WHERE source = verb AND coalesce(pos, 'VERB') = 'VERB'
           ORDER BY count DESC, target LIMIT 1) AS commonest
FROM gv.golden_verbs;

INSERT INTO gv.transfer_accuracy
SELECT 'verb, compMT golden set', system, 'accuracy', count(*), avg(translation NOTNULL),
       avg(EXISTS (SELECT 1 FROM json_each(accepted) WHERE value = translation)),
       'commonest translation',
       avg(EXISTS (SELECT 1 FROM json_each(accepted) WHERE value = commonest)), :name, NULL, NULL
FROM gv.system CROSS JOIN gv.golden_items LEFT JOIN gv.golden_answers USING (system, sentence, id)
GROUP BY system ORDER BY system.rowid;
