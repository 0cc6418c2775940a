SELECT format('the study itself sets ''%s''', key) AS error
FROM json_each(:training) WHERE key IN ('context_map', 'context_vectors');

-- This takes gv_train's options, and so checks them.
CREATE TABLE gv.no_text (text);
SELECT count(*) FROM gv_context_pairs('gv.no_text', :training);
