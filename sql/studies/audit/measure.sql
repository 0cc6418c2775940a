-- Links the source's passives in each translation, and counts what became of them.

CREATE TABLE gv.word (sentence INTEGER, id, form TEXT, misc TEXT, sent_id TEXT);
CREATE TABLE gv.sentence (sentence INTEGER PRIMARY KEY, segment TEXT, text TEXT);
SELECT 'measure/sentences' AS run, source, options, schema, "table" FROM gv.input WHERE setting = 'source';
CREATE TABLE gv.original (sentence INTEGER PRIMARY KEY, text TEXT);
INSERT INTO gv.original SELECT sentence, text FROM gv.sentence;

-- gv_passive_links reads both files with the same options, so a source with others goes by a table.
CREATE TABLE gv.source_rows AS
SELECT words.* FROM gv.input, gv_read_conllu(source, options) AS words
WHERE setting = 'source' AND "table" ISNULL AND EXISTS (SELECT 1 FROM gv.translation WHERE options <> input.options);

SELECT 'measure/link' AS run, *, iif(EXISTS (SELECT 1 FROM gv.source_rows), 'gv.source_rows', :source) AS original
FROM gv.translation ORDER BY place;

SELECT 'setting ''source'': it has no passives' AS error WHERE NOT EXISTS (SELECT 1 FROM gv.audit_passives);

SELECT 'measure/count' AS run;
