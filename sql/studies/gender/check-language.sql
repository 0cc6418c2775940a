REPLACE INTO gv.variable VALUES ('language', gv_language(:language));

-- The rows of the language's two-column tables in sql/languages/.
CREATE TABLE gv.language_row AS
SELECT replace(path, format('languages/%s/', :language), '') AS file,
       substr(token, 1, instr(token, char(9)) - 1) AS first, substr(token, instr(token, char(9)) + 1) AS second
FROM gv.language_data, gv_tokenize(text, '{"pattern": "(?m)^[^#\\s]+\\t\\S+$"}')
WHERE path GLOB format('languages/%s/*', :language);

CREATE VIEW gv.language_default AS SELECT first, second FROM language_row WHERE file = 'study.tsv';
