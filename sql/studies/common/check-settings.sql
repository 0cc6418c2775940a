-- Checks the JSON :given against gv.declared, and fills gv.variable and gv.input.

SELECT format('the settings must be a JSON object such as {"name": "first"}, not ''%.80s''', :given) AS error
WHERE iif(json_valid(:given), json_type(:given), '') <> 'object';

SELECT format('unknown setting ''%.80s''; the %s study takes: %s', key, :study,
              (SELECT group_concat(name, ', ') FROM (SELECT name FROM gv.declared ORDER BY rowid))) AS error
FROM json_each(:given) WHERE key NOT IN (SELECT name FROM gv.declared);

SELECT format('setting ''%s'' is given twice', key) AS error
FROM json_each(:given) GROUP BY key HAVING count(*) > 1;

-- JSON that arrives as text, as json_object() passes a column, counts as JSON.
CREATE TABLE gv.given AS
SELECT name, declared.type, range, value,
       CASE WHEN given.type = 'text' AND json_valid(value) AND json_type(value) IN ('object', 'array')
                 AND (declared.type IN ('object', 'words') OR declared.type GLOB '* list')
            THEN json_type(value) ELSE given.type END AS json_type
FROM json_each(:given) AS given JOIN gv.declared ON name = key
WHERE given.type <> 'null';

SELECT format('setting ''%s'' is required: %s', name, meaning) AS error
FROM gv.declared WHERE range = 'required' AND name NOT IN (SELECT name FROM gv.given);

SELECT format('setting ''%s'' must be %s, not %.80s', name, wanted,
              iif(json_type = 'text', quote(value), iif(json_type IN ('true', 'false'), json_type, value))) AS error
FROM (SELECT *, CASE
          WHEN type = 'boolean' THEN iif(json_type <> 'text' AND value IN (0, 1), NULL, 'true or false')
          WHEN type = 'integer' THEN
              iif(json_type = 'integer'
                  AND value BETWEEN CAST(range AS INTEGER)
                                AND CAST(substr(range, instr(range, ' to ') + 4) AS INTEGER),
                  NULL, 'an integer from ' || range)
          WHEN type = 'text' THEN iif(json_type = 'text', NULL, 'text')
          WHEN type = 'name' THEN
              iif(json_type = 'text' AND length(value) BETWEEN 1 AND 60
                  AND lower(value || '_') NOT GLOB 'sqlite_*' AND lower(value || '_') NOT GLOB 'gv_*',
                  NULL, 'text of 1 to 60 characters that starts with neither gv_ nor sqlite_')
          WHEN type = 'object' THEN iif(json_type = 'object', NULL, 'a JSON object')
          WHEN type = 'words' THEN
              iif(json_type IN ('text', 'array'), NULL, 'a JSON array, or words with spaces between')
          WHEN type GLOB '* list' THEN
              iif(json_type IN ('text', 'array', 'object'), NULL,
                  'a file or a table, or a JSON array or object of them')
          ELSE iif(json_type = 'text', NULL, 'the name of a file or a table')
      END AS wanted FROM gv.given)
WHERE wanted NOTNULL;

SELECT format('setting ''%s'' must hold only text, not %.80s', name, quote(item.value)) AS error
FROM gv.given, json_each(iif(json_type = 'array' OR json_type = 'object' AND given.type <> 'object',
                             given.value, '[]')) AS item
WHERE item.type <> 'text';

UPDATE gv.given
SET value = (SELECT json_group_array(token)
             FROM gv_tokenize(given.value, '{"pattern": "[^\\s,]+", "fold": false}'))
WHERE type = 'words' AND json_type = 'text';

INSERT INTO gv.variable
SELECT name, CASE WHEN declared.type = 'object'
                  THEN json_patch(coalesce("default", '{}'), coalesce(value, '{}'))
                  ELSE coalesce(value, "default") END
FROM gv.declared LEFT JOIN gv.given USING (name);

REPLACE INTO gv.variable VALUES
    ('study', :study), ('steps', :study || '_steps'), ('settings', json(:given)),
    ('progress', coalesce(:progress, :on_terminal));

SELECT format('setting ''on_progress'': there is no SQL function %s of three arguments', :on_progress) AS error
WHERE :on_progress NOTNULL AND NOT EXISTS (
    SELECT 1 FROM pragma_function_list WHERE name = :on_progress COLLATE NOCASE AND narg IN (-1, 3));
SELECT format('setting ''on_task'': there is no SQL function %s of six arguments', :on_task) AS error
WHERE :on_task NOTNULL AND NOT EXISTS (
    SELECT 1 FROM pragma_function_list WHERE name = :on_task COLLATE NOCASE AND narg IN (-1, 6));

CREATE TABLE gv.input_setting AS
SELECT name, replace(type, ' list', '') AS type, type GLOB '* list' AS is_list FROM gv.declared
WHERE type NOT IN ('boolean', 'integer', 'text', 'name', 'object', 'words');

SELECT format('setting ''reading'' must give an object of options for some of: %s; not ''%.80s'': %.80s',
              (SELECT group_concat(name, ', ') FROM gv.input_setting), key, value) AS error
FROM json_each(:reading) AS entry
WHERE key NOT IN (SELECT name FROM gv.input_setting) OR type <> 'object'
   OR EXISTS (SELECT 1 FROM json_each(entry.value) AS option WHERE option.key GLOB '*[^a-z_]*');

INSERT INTO gv.input (setting, key, type, given, source, options)
SELECT name, iif(json_type = 'object', item.key, NULL), input_setting.type, item.value,
       iif(:data ISNULL OR item.value GLOB '[/~]*', '', :data || '/') || item.value,
       json_patch(iif(input_setting.type = 'lexicon', json_object('encoding', :encoding), '{}') -> '$',
                  coalesce(:reading -> name, '{}'))
FROM gv.given JOIN gv.input_setting USING (name),
     json_each(iif(json_type = 'text', json_array(given.value), given.value)) AS item
ORDER BY given.rowid, item.id;

UPDATE gv.input SET options = json_patch('{}', options);  -- without its nulls

SELECT format('setting ''%s'' names nothing', name) AS error
FROM gv.declared WHERE range = 'required' AND type GLOB '* list'
  AND name NOT IN (SELECT setting FROM gv.input);
