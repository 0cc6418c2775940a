-- The English passives, of the kind in Table 5, that a human translator kept passive. Only the Spanish
-- verb is given, so it must be one that the dictionary has for the English.

CREATE TABLE gv.parallel_passive (verb, patient, rel, target_verb);
WITH text AS (SELECT *, row_number() OVER (PARTITION BY setting ORDER BY rowid) AS place FROM gv.input)
SELECT 'measure/parallel-passives' AS run, english.source AS original, english.options AS original_options,
       spanish.source AS translation, spanish.options
FROM text AS english JOIN text AS spanish USING (place)
WHERE english.setting = 'parallel_english' AND spanish.setting = 'parallel_spanish';

INSERT INTO gv.item
SELECT 'construction, human translations', true, verb, patient, rel, target_verb, NULL, 1 FROM gv.parallel_passive
WHERE rel IN ('nsubj_PP', 'nsubj_RP', 'obj_IP')
  AND EXISTS (SELECT 1 FROM gv.entry WHERE source = verb AND target = target_verb);

INSERT INTO gv.transfer_run
SELECT 'Human translations',
       format('%d texts, %,d agentless English passives of a common noun, of which %,d stay passive, %,d with a verb of the dictionary',
              (SELECT count(*) FROM gv.input WHERE setting = 'parallel_english'), count(*),
              total(rel IN ('nsubj_PP', 'nsubj_RP', 'obj_IP')),
              (SELECT count(*) FROM gv.item WHERE task = 'construction, human translations')), :name
FROM gv.parallel_passive;
