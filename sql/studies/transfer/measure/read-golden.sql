-- Reads compMT's golden set into gv.golden_triples and gv.golden_verbs.
-- A block of the file is a line of stars, an English sentence, its accepted Spanish verbs, and then
-- dependencies such as (Subj;account@for#E_VERB_2;student#E_NOUN_1), some joined by "&".

CREATE TABLE gv.golden_text (line INTEGER PRIMARY KEY, text TEXT);
SELECT iif("table" ISNULL, 'measure/golden-file', 'measure/golden-table') AS run, *
FROM gv.input WHERE setting = 'golden';

CREATE TABLE gv.golden_lines AS
SELECT sentence, row_number() OVER (PARTITION BY sentence ORDER BY line) AS position, text
FROM (SELECT sum(text GLOB '[*]*') OVER (ORDER BY line) AS sentence, line, text
      FROM gv.golden_text)
WHERE sentence > 0 AND text NOT GLOB '[*]*';

CREATE TABLE gv.golden_relations(name, rel);
INSERT INTO gv.golden_relations VALUES
    ('Subj', 'nsubj'), ('Dobj', 'obj'), ('DobjR', 'obj'), ('DobjV', 'xcomp'), ('Lmod', 'amod'),
    ('modN', 'compound'), ('Iobj', 'obl:'), ('Cprep', 'nmod:');

CREATE TABLE gv.golden_triples AS
WITH dependencies AS (  -- as ["Subj", "account for", "VERB", "2", "student", "NOUN", "1"]
    SELECT DISTINCT sentence, json_group_array(replace(field.token, '@', ' ')) AS fields
    FROM gv.golden_lines,
         gv_tokenize(text, '{"pattern": "[^()&]+", "fold": false}') AS dependency,
         gv_tokenize(replace(dependency.token, '#E_', ';'),
                     '{"pattern": "^[^;]+(?:;PRP_\\d+)?|[^;_]+", "fold": false}') AS field
    WHERE golden_lines.position > 2
    GROUP BY golden_lines.rowid, dependency.position
), named AS (  -- the first field may go on with a preposition: Iobj/into;PRP_3
    SELECT sentence, fields, fields ->> 0 || '/;' AS label FROM dependencies
)
SELECT sentence,
       rel || rtrim(substr(label, length(name) + 2, instr(label, ';') - length(name) - 2), '/') AS rel,
       fields ->> 1 AS head, fields ->> 2 AS head_pos, CAST(fields ->> 3 AS INTEGER) AS head_id,
       fields ->> 4 AS dep, fields ->> 5 AS dep_pos, CAST(fields ->> 6 AS INTEGER) AS dep_id
FROM named JOIN gv.golden_relations ON label GLOB name || '/*'
WHERE json_array_length(fields) = 7;

-- The verb in question is the sentence's phrasal one, or else its first.
CREATE TABLE gv.golden_verbs AS
WITH verbs AS (
    SELECT sentence, head_id AS id, head AS verb FROM gv.golden_triples WHERE head_pos = 'VERB'
    UNION SELECT sentence, dep_id, dep FROM gv.golden_triples WHERE dep_pos = 'VERB'
), ranked AS (
    SELECT *, row_number() OVER (PARTITION BY sentence ORDER BY verb NOT LIKE '% %', id) AS rank
    FROM verbs
)
SELECT line.sentence, id, verb,
       (SELECT json_group_array(trim(token))
        FROM gv_tokenize(line.text, '{"pattern": "[^,]+"}')) AS accepted
FROM gv.golden_lines AS line LEFT JOIN ranked ON ranked.sentence = line.sentence AND rank = 1
WHERE position = 2;

SELECT 'setting ''golden'': it has no block of compMT''s parsed golden set' AS error
WHERE NOT EXISTS (SELECT 1 FROM gv.golden_triples);
