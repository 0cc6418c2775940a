-- Checks that the settings go together, and names the run's tables.

SELECT format('setting ''%s'' is required: %s', name, meaning) AS error
FROM gv.declared
WHERE name IN ('english', 'spanish', 'dictionaries') AND name NOT IN (SELECT setting FROM gv.input)
  AND (:parsed ISNULL OR EXISTS (SELECT 1 FROM gv.input WHERE setting NOT IN ('parsed', 'passives')));

SELECT 'setting ''parsed'' needs ''passives'', the parsed English that it translates: only what became of '
       || 'that text''s passives can be counted. The audit study compares it with other translations too' AS error
WHERE :parsed NOTNULL AND :passives ISNULL;

SELECT 'setting ''system'' names the output in ''parsed'', which is not given' AS error
WHERE :system NOTNULL AND :parsed ISNULL;

SELECT 'settings ''parallel_english'' and ''parallel_spanish'' must name equally many treebanks' AS error
WHERE (SELECT total(setting = 'parallel_english') <> total(setting = 'parallel_spanish') FROM gv.input);

REPLACE INTO gv.variable SELECT 'system', coalesce(:system, label) FROM gv.input WHERE setting = 'parsed';

-- Counting another system's output is a run of its own, so that it leaves the study as it is.
REPLACE INTO gv.variable VALUES
    ('name', coalesce(:name, iif(:english ISNULL, :system, 'transfer'))),
    ('passives', coalesce(:passives, :english)), ('language', 'es');

INSERT INTO gv.variable
SELECT column1 || '_table', :name || '_' || column1
FROM (VALUES ('dictionary'), ('en'), ('es'), ('ppmi'), ('paper'), ('lexicon'), ('grammar'));

INSERT INTO gv.variable VALUES
    ('counting', json_object('multiwords', :dictionary_table)),
    ('identity', (SELECT json_group_array(hash) FROM (
        SELECT hash FROM gv.input WHERE setting IN ('english', 'spanish', 'parsed') ORDER BY setting)));

-- Each treebank's reader options, as :english_options and so on.
INSERT INTO gv.variable
SELECT name || '_options', coalesce((SELECT options FROM gv.input WHERE setting = name), '{}')
FROM gv.input_setting WHERE NOT is_list;
