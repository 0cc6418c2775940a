-- Checks the options of each stage before any work, and numbers the lines of the text.

SELECT format('the study itself sets ''%s''', key) AS error
FROM (SELECT key FROM json_each(:training) UNION ALL SELECT key FROM json_each(:decoding))
WHERE key IN ('context_map', 'target_map', 'context_vectors', 'reverse', 'capitals');
SELECT 'check-starts' AS run;

SELECT format('give ''%s'' for each corpus in the setting ''reading'', as in {"source": {"%s": ...}}', key, key) AS error
FROM (SELECT key FROM json_each(:training) UNION ALL SELECT key FROM json_each(:decoding))
WHERE key IN ('pattern', 'fold', 'encoding', 'on_error');

SELECT format('setting ''ngrams'' takes order and min_count, not ''%.80s''', key) AS error
FROM json_each(:ngrams) WHERE key NOT IN ('order', 'min_count');

CREATE TABLE gv.trial AS SELECT 'word' AS text, 'word' AS source, 'word' AS target;
CREATE VIRTUAL TABLE gv.trial_ngrams USING gv_ngrams(corpus='gv.trial', {...ngrams});
SELECT count(*) FROM gv_context_pairs('gv.trial', :training);
SELECT count(*) FROM gv_decode('gv.trial', 'gv.trial_ngrams', 'gv.trial', :decoding);
DROP TABLE gv.trial_ngrams;

-- `tokens` has the options that split an input's text, and `file` those that read it.
CREATE TABLE gv.corpus AS
SELECT setting AS side, source AS corpus, schema, "table", label, options,
       json_remove(options, '$.encoding', '$.on_error') AS tokens,
       json_remove(options, '$.pattern', '$.fold') AS file,
       CASE WHEN "table" ISNULL THEN 'file'
            WHEN NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(input."table", input.schema) WHERE name = 'text' COLLATE NOCASE)
                AND EXISTS (SELECT 1 FROM pragma_table_xinfo(input."table", input.schema) WHERE name = 'form' COLLATE NOCASE)
            THEN 'treebank' ELSE 'table' END AS kind
FROM gv.input;

-- The options that change no result stay out of the steps' fingerprints.
REPLACE INTO gv.variable VALUES
    ('name', coalesce(:name, 'unsupervised')),
    ('recipe', json_remove(:training, '$.threads', '$.progress', '$.on_progress', '$.temp_dir')),
    ('running', (SELECT json_patch(json_object('progress', iif(:progress, 'auto', 'false')),
                                   json_group_object(key, value))
                 FROM json_each(:training) WHERE key IN ('threads', 'progress', 'on_progress', 'temp_dir'))),
    ('threads', json_patch('{}', json_object('threads', coalesce(:decoding ->> 'threads', :training ->> 'threads')))),
    ('search', json_remove(:decoding, '$.threads'));
REPLACE INTO gv.variable
SELECT 'identity', json_array(:recipe, json_group_array(hash || options))
FROM (SELECT hash, options FROM gv.input WHERE setting IN ('source', 'target') ORDER BY setting);

CREATE TABLE gv.line (side TEXT, line INTEGER, text TEXT);
SELECT 'lines/' || kind AS run, *, 1 AS share
FROM gv.corpus WHERE side IN ('text', 'reference');
CREATE INDEX gv.line_by_number ON line (side, line);

SELECT format('setting ''text'': ''%s'' has no lines', label) AS error
FROM gv.corpus WHERE side = 'text' AND side NOT IN (SELECT side FROM gv.line);

SELECT format('setting ''%s'' has several lines numbered %d; to be scored, it must be one file with a '
              || 'segment on each line', side, line) AS error
FROM gv.line WHERE :reference NOTNULL GROUP BY side, line HAVING count(*) > 1;

SELECT format('''text'' ends at line %d and ''reference'' at line %d, but they must match line by line',
              max(line) FILTER (WHERE side = 'text'), max(line) FILTER (WHERE side = 'reference')) AS error
FROM gv.line
HAVING :reference NOTNULL AND max(line) FILTER (WHERE side = 'text') IS NOT max(line) FILTER (WHERE side = 'reference');

CREATE TABLE gv.text AS SELECT line, text FROM gv.line WHERE side = 'text' ORDER BY rowid;
