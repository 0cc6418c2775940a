-- The settings that every study takes: name, type, default, range, meaning.
VALUES
    ('name', 'name', NULL, NULL, 'labels the run, and starts the names of its tables'),
    ('replace', 'boolean', false, NULL,
     'replace an earlier run of this name, instead of moving it to a numbered name'),
    ('data', 'text', NULL, NULL, 'the folder of the files that have relative paths'),
    ('reading', 'object', NULL, NULL,
     'options of the reader for each setting, such as {"pairs": {"encoding": "cp1252"}}'),
    ('progress', 'boolean', NULL, NULL,
     'name each step on standard error; by default, only on a terminal'),
    ('on_progress', 'text', NULL, NULL,
     'a SQL function to call before each step with the steps done, those planned so far, and its table')
