SELECT format('the study itself sets ''%s''', key) AS error
FROM json_each(:training) WHERE key IN ('context_map', 'target_map', 'context_vectors');
SELECT 'check-starts' AS run;
SELECT 'tagged contexts have lost the feature already, so no scheme could be compared with them' AS error
WHERE :training ->> 'contexts' = 'tagged';

-- This takes gv_train's options, and so checks them.
CREATE TABLE gv.no_text (text, sentence, id, form, head, deprel);
SELECT count(*) FROM gv_context_pairs('gv.no_text', :training);
