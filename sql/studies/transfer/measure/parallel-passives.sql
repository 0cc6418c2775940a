-- Adds the agentless passives of a common noun in one text, with what the translator made of each.
SELECT 'measure/link' AS run;

INSERT INTO gv.parallel_passive
SELECT gv_fold(passive.verb), gv_fold(patient), outcome, target_verb
FROM gv_passives(:original, 'en', json_patch(:original_options, :counting)) AS passive
JOIN gv.link USING (sentence, verb_id)
WHERE agent ISNULL AND patient_pos = 'NOUN' AND role = 'patient';
