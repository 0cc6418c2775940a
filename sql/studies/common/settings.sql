-- The settings that every study takes: name, type, default, range, meaning.
-- A default that is no fixed value ends the meaning, as "; by default, ...".
VALUES
    ('name', 'name', NULL, NULL,
     'labels the run, and starts the names of its tables; by default, the language, or else the study'),
    ('replace', 'boolean', false, NULL,
     'replace an earlier run of this name, instead of moving it to a numbered name'),
    ('data', 'text', NULL, NULL, 'the folder of the files that have relative paths; by default, the current folder'),
    ('reading', 'object', NULL, NULL,
     'options of the reader for each setting, such as {"pairs": {"encoding": "cp1252"}}'),
    ('progress', 'boolean', NULL, NULL,
     'name each step on standard error; by default, whether stderr is a terminal'),
    ('on_progress', 'text', NULL, NULL,
     'a SQL function to call before each step with the steps done, those planned so far, and its table'),
    ('on_task', 'text', NULL, NULL,
     'a SQL function that has models trained and triples counted elsewhere, as on a cluster')
