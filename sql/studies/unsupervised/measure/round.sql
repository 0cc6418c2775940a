-- gv.text, gv.translation and gv.returned have the same rowids.
DELETE FROM gv.translation;
INSERT INTO gv.translation
SELECT line, text, score, source_tokens, target_tokens
FROM gv_decode(:phrases, :name || '_target_ngrams', 'gv.text', json_set(:there, '$.capitals', :name || '_capitals'));

CREATE TABLE gv.returned AS
SELECT text FROM gv_decode(:phrases, :name || '_source_ngrams', 'gv.translation', :back);

INSERT INTO gv.unsupervised_rounds
SELECT :name, :round, (SELECT count(*) FROM main.{phrases}),
       (SELECT avg(instr(' ' || target_tokens || ' ', ' ' || token || ' ') > 0)
        FROM gv.translation, gv_tokenize(source_tokens, '{"fold": false}')),
       gv_chrf(gv_fold(returned.text), gv_fold(text.text)), gv_chrf(gv_fold(translation.text), gv_fold(reference)),
       :there ->> 'word_bonus'
FROM gv.text JOIN gv.translation ON translation.rowid = text.rowid JOIN gv.returned ON returned.rowid = text.rowid
LEFT JOIN gv.reference ON reference.line = text.line;

DROP TABLE gv.returned;
