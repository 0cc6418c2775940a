-- Reads compMT's golden set, named by @golden, into temp.golden_triples and temp.golden_verbs.
-- A block of the file is a line of stars, an English sentence, its accepted Spanish verbs, and then
-- dependencies such as (Subj;account@for#E_VERB_2;student#E_NOUN_1), some joined by "&".

CREATE TEMP TABLE golden_lines AS
SELECT sentence, row_number() OVER (PARTITION BY sentence ORDER BY line) AS position, text
FROM (SELECT sum(text GLOB '[*]*') OVER (ORDER BY line) AS sentence, line, text
      FROM gv_read_text(@golden))
WHERE sentence > 0 AND text NOT GLOB '[*]*';

CREATE TEMP TABLE golden_relations(name, rel);
INSERT INTO golden_relations VALUES
    ('Subj', 'nsubj'), ('Dobj', 'obj'), ('DobjR', 'obj'), ('DobjV', 'xcomp'), ('Lmod', 'amod'),
    ('modN', 'compound'), ('Iobj', 'obl:'), ('Cprep', 'nmod:');

CREATE TEMP TABLE golden_triples AS
WITH dependencies AS (  -- as ["Subj", "account for", "VERB", "2", "student", "NOUN", "1"]
    SELECT DISTINCT sentence, json_group_array(replace(field.token, '@', ' ')) AS fields
    FROM golden_lines,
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
FROM named JOIN golden_relations ON label GLOB name || '/*'
WHERE json_array_length(fields) = 7;

-- The verb in question is the sentence's phrasal one, or else its first.
CREATE TEMP TABLE golden_verbs AS
WITH verbs AS (
    SELECT sentence, head_id AS id, head AS verb FROM golden_triples WHERE head_pos = 'VERB'
    UNION SELECT sentence, dep_id, dep FROM golden_triples WHERE dep_pos = 'VERB'
), ranked AS (
    SELECT *, row_number() OVER (PARTITION BY sentence ORDER BY verb NOT LIKE '% %', id) AS rank
    FROM verbs
)
SELECT line.sentence, id, verb,
       (SELECT json_group_array(trim(token))
        FROM gv_tokenize(line.text, '{"pattern": "[^,]+"}')) AS accepted
FROM golden_lines AS line LEFT JOIN ranked ON ranked.sentence = line.sentence AND rank = 1
WHERE position = 2;
