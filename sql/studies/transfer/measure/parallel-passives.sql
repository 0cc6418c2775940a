-- A sent_id such as 12-2, the second sentence of line 12, belongs to the segment 12. Any other is
-- a segment of its own.
INSERT INTO gv.parallel_passive
SELECT :language, :text,
       coalesce((SELECT token FROM gv_tokenize(sent_id, '{"pattern": "^\\d+(?=-\\d+$)|.+"}')), sentence),
       rel, gv_fold(verb), gv_fold(patient)
FROM gv_passives(:source, :language, json_patch(:options, :counting))
WHERE :language = 'es' OR agent ISNULL AND (sentence, patient_id) IN (
    SELECT sentence, dep_id FROM gv_triples(:source, :language, :options) WHERE dep_pos = 'NOUN');
