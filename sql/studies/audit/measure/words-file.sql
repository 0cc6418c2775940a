INSERT INTO gv.word SELECT sentence, id, form, misc, sent_id FROM gv_read_conllu(:source, :options);
