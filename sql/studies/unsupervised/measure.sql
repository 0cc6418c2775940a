-- Translates the text, and scores each round's table on the start of it.

CREATE TABLE gv.translation (line INTEGER, text TEXT, score REAL, source_tokens TEXT, target_tokens TEXT);
CREATE TABLE gv.reference AS SELECT line, text AS reference FROM gv.line WHERE side = 'reference';
CREATE INDEX gv.reference_by_line ON reference (line);

CREATE TABLE gv.scored AS SELECT * FROM gv.text ORDER BY rowid LIMIT 3000;

SELECT 'measure/round' AS run, round, phrases, iif(round = :rounds, 'gv.text', 'gv.scored') AS lines,
       json_patch(there.options, :threads) AS there, json_patch(back.options, :threads) AS back
FROM gv.round JOIN gv.direction AS there USING (round) JOIN gv.direction AS back USING (round)
WHERE there.side = 'source' AND back.side = 'target' ORDER BY round;

INSERT INTO gv.unsupervised_translations
SELECT text.line, translation.text, :name, text.text, reference, score
FROM gv.text JOIN gv.translation ON translation.rowid = text.rowid LEFT JOIN gv.reference ON reference.line = text.line
ORDER BY text.rowid;

INSERT INTO gv.unsupervised_systems
SELECT :name, gv_info(:name || '_source') ->> '$.report.tokens', gv_info(:name || '_target') ->> '$.report.tokens',
       nullif(gv_info(:name || '_aligned') ->> '$.report.entries', 0), count(*),
       gv_chrf(gv_fold(source), gv_fold(reference)), gv_chrf(gv_fold(text), gv_fold(reference)),
       gv_info(:name || '_aligned') ->> '$.report.converged'
FROM gv.unsupervised_translations;

SELECT 'measure/examples' AS run, phrases FROM gv.round WHERE round = :rounds;
