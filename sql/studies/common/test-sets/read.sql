-- Reads the settings `analogies` and `weat`. Where :language is set, it chooses among the WEAT sets.

CREATE TABLE gv.question (id INTEGER PRIMARY KEY, dataset TEXT, section TEXT, a TEXT, b TEXT, c TEXT, expected TEXT);
CREATE TABLE gv.weat_row (dataset TEXT, test TEXT, language TEXT, role TEXT, word TEXT, set_name TEXT);
SELECT format('test-sets/%s-%s', type, iif("table" ISNULL, 'file', 'table')) AS run, *
FROM gv.input WHERE type IN ('analogies', 'weat');

SELECT format('setting ''%s'': ''%s'' has no rows', setting, label) AS error FROM gv.input
WHERE type = 'analogies' AND key NOT IN (SELECT dataset FROM gv.question)
   OR type = 'weat' AND key NOT IN (SELECT dataset FROM gv.weat_row);

UPDATE gv.weat_row SET language = gv_language(language)
WHERE lower(language) GLOB '[a-z][a-z]' OR lower(language) GLOB '[a-z][a-z][a-z]';

SELECT format('setting ''weat'': ''%s'' has sets for %s, %s', dataset, group_concat(DISTINCT language),
              iif(:language ISNULL, 'so choose one with the setting ''language''',
                  format('and none for ''%s''', :language))) AS error
FROM gv.weat_row GROUP BY dataset
HAVING iif(:language ISNULL, count(DISTINCT language) > 1, NOT max(coalesce(language, :language) = :language));
DELETE FROM gv.weat_row WHERE language <> :language;

SELECT format('setting ''weat'': in ''%s'', the set ''%.80s'' has none of the roles X, Y, A and B',
              dataset, set_name) AS error
FROM gv.weat_row WHERE coalesce(role, '') NOT IN ('X', 'Y', 'A', 'B');

CREATE TABLE gv.weat_test (test_id INTEGER PRIMARY KEY, dataset TEXT, test TEXT, listed INTEGER, roles INTEGER);
INSERT INTO gv.weat_test
SELECT NULL, dataset, test, count(DISTINCT role || word), count(DISTINCT role) FROM gv.weat_row
GROUP BY dataset, test ORDER BY min(rowid);

SELECT format('setting ''weat'': no test of ''%s'' has all of the roles X, Y, A and B', dataset) AS error
FROM gv.weat_test GROUP BY dataset HAVING max(roles) < 4;
SELECT format('The WEAT test ''%s'' of %s is left out, since it lacks one of its four sets.', test, dataset) AS note
FROM gv.weat_test WHERE roles < 4;
DELETE FROM gv.weat_test WHERE roles < 4;

-- As gv_weat takes them: `test` is the test's id.
CREATE TABLE gv.weat_word AS
SELECT DISTINCT test_id AS test, dataset, role, word FROM gv.weat_row JOIN gv.weat_test USING (dataset, test);

-- For check-coverage.sql.
CREATE VIEW gv.test_word AS
SELECT 'analogies' AS setting, dataset AS key, a AS word1, c AS word2 FROM question
UNION ALL SELECT 'weat', dataset, word, word FROM weat_word;

-- For the study to fill, where a model knows a question's four words.
CREATE TABLE gv.answer (model TEXT, id INTEGER, correct INTEGER, PRIMARY KEY (model, id)) WITHOUT ROWID;

-- Each question in its whole set, where `part` is NULL, and again in its section.
CREATE VIEW gv.question_in_part AS
SELECT id, dataset, iif(column1, section, NULL) AS part, a || ' ' || b AS given_pair, c || ' ' || expected AS asked_pair
FROM question, (VALUES (false), (true)) WHERE NOT column1 OR section NOTNULL;
