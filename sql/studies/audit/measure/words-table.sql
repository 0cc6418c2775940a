INSERT INTO gv.word
SELECT sentence, id, form, misc, sent_id
FROM {schema}.{table} NATURAL LEFT JOIN (SELECT NULL AS misc, NULL AS sent_id);
