-- Lists the translations. A glob stands for a translation in each of its files, unless it has a label.

SELECT 'there is nothing to audit: give ''references'', ''systems'' or both' AS error
WHERE NOT EXISTS (SELECT 1 FROM gv.input WHERE setting IN ('references', 'systems', 'baselines'));

REPLACE INTO gv.variable VALUES
    ('name', coalesce(:name, 'audit')),
    ('segment', coalesce(:segment, '^\d+(?=-\d+$)|.+')),
    ('identity', (SELECT json_group_array(hash) FROM (
        SELECT hash FROM gv.input WHERE setting <> 'dictionary' ORDER BY setting, rowid)));

CREATE TABLE gv.given_text AS
SELECT setting, rowid AS place, iif(setting IN (SELECT name FROM gv.given WHERE json_type = 'object'), key, "table") AS label,
       source, options, schema, "table"
FROM gv.input WHERE setting IN ('references', 'systems', 'baselines');

CREATE TABLE gv.pattern AS SELECT * FROM gv.given_text WHERE label ISNULL;
DELETE FROM gv.given_text WHERE label ISNULL;
INSERT INTO gv.given_text
SELECT DISTINCT setting, place, NULL, file, options, NULL, NULL
FROM gv.pattern LEFT JOIN gv_read_conllu(source, options);

SELECT format('setting ''%s'': ''%s'' has no sentences', input.setting, input.label) AS error
FROM gv.given_text JOIN gv.input ON input.rowid = place WHERE given_text.source ISNULL;

-- A glob of systems may match the references, the baselines and the source too.
DELETE FROM gv.given_text
WHERE setting = 'systems' AND source <> (SELECT source FROM gv.input WHERE rowid = place)
  AND (source = :source OR source IN (SELECT source FROM gv.given_text WHERE setting <> 'systems'));

-- wmt24/es.GPT-4.conllu.zst is known as GPT-4.
WITH file AS (SELECT rowid AS id, substr(source, length(rtrim(source, replace(source, '/', ''))) + 1) AS name
              FROM gv.given_text WHERE label ISNULL),
stem AS (SELECT id, iif(instr(name, '.conll') > 1, substr(name, 1, instr(name, '.conll') - 1), name) AS name,
                substr(:languages, instr(:languages, '-') + 1) || '.' AS prefix FROM file)
UPDATE gv.given_text SET label = iif(instr(name, prefix) = 1 AND name <> prefix, substr(name, length(prefix) + 1), name)
FROM stem WHERE id = given_text.rowid;

CREATE TABLE gv.translation AS
SELECT row_number() OVER shown AS place, rtrim(setting, 's') AS kind,
       label || iif(count(*) OVER (PARTITION BY label) > 1 OR label = 'all systems',
                    format(' (%d)', row_number() OVER shown), '') AS translation,
       source, options, schema, "table"
FROM gv.given_text
WINDOW shown AS (ORDER BY setting <> 'references', setting = 'baselines', place, source) ORDER BY 1;
