-- A line has the same rowid in each of these tables.
DELETE FROM gv.translation;
INSERT INTO gv.translation
SELECT line, text, score, source_tokens, target_tokens
FROM gv_decode(:phrases, :name || '_target_ngrams', :lines, json_set(:there, '$.capitals', :name || '_capitals'));

CREATE TABLE gv.sent AS SELECT * FROM gv.translation WHERE rowid IN (SELECT rowid FROM gv.scored) ORDER BY rowid;
CREATE TABLE gv.returned AS SELECT text FROM gv_decode(:phrases, :name || '_source_ngrams', 'gv.sent', :back);

INSERT INTO gv.unsupervised_rounds
SELECT :name, :round, (SELECT count(*) FROM main.{phrases}),
       (SELECT avg(instr(' ' || target_tokens || ' ', ' ' || token || ' ') > 0)
        FROM gv.sent, gv_tokenize(source_tokens, '{"fold": false}')),
       gv_chrf(gv_fold(returned.text), gv_fold(scored.text)), gv_chrf(gv_fold(sent.text), gv_fold(reference)),
       :there ->> 'word_bonus'
FROM gv.scored JOIN gv.sent ON sent.rowid = scored.rowid JOIN gv.returned ON returned.rowid = scored.rowid
LEFT JOIN gv.reference ON reference.line = scored.line;

DROP TABLE gv.sent;
DROP TABLE gv.returned;
