-- Fills gv.sentence with the text and the segment of each sentence of a treebank.
DELETE FROM gv.word;
DELETE FROM gv.sentence;
SELECT iif(:table ISNULL, 'measure/words-file', 'measure/words-table') AS run;

-- A range, such as 4-5 for del, is written in place of its words.
INSERT INTO gv.sentence
SELECT sentence,
       coalesce((SELECT token FROM gv_tokenize(sent_id, json_object('pattern', :segment, 'fold', false))), sentence),
       text
FROM (SELECT sentence, min(sent_id) AS sent_id,
             rtrim(group_concat(form || iif(misc LIKE '%SpaceAfter=No%', '', ' '), '')) AS text
      FROM (SELECT *, max(iif(instr(id, '-'), substr(id, instr(id, '-') + 1) + 0, 0))
                      OVER (PARTITION BY sentence ORDER BY id + 0) AS covered
            FROM gv.word ORDER BY sentence, id + 0)
      WHERE instr(id, '-') OR id + 0 > covered AND id + 0 = CAST(id AS INTEGER)
      GROUP BY sentence);
