-- Translates a few clauses by the default scoring, and puts them into Spanish.
-- The first six are those of the paper's Tables 1 and 3. The agent's Spanish is given, not chosen.

CREATE TABLE gv.clause (english, head, dep, number, agent);
INSERT INTO gv.clause VALUES
    ('The church was founded by the Jesuits', 'found', 'church', 'Sing', 'los jesuitas'),
    ('The church was founded',      'found',    'church',  'Sing', NULL),
    ('The treaty was signed',       'sign',     'treaty',  'Sing', NULL),
    ('The workers were threatened', 'threaten', 'worker',  'Plur', NULL),
    ('The house was sold',          'sell',     'house',   'Sing', NULL),
    ('The workers were fired',      'fire',     'worker',  'Plur', NULL),
    ('The guns were fired',         'fire',     'gun',     'Plur', NULL),
    ('The ball was caught',         'catch',    'ball',    'Sing', NULL),
    ('The disease was caught',      'catch',    'disease', 'Sing', NULL),
    ('The plan was given up',       'give up',  'plan',    'Sing', NULL);

INSERT INTO gv.transfer_examples
SELECT clause.rowid, english, 'nsubj_PP', head, dep, agent NOTNULL,
       target_rel, target_head, target_dep, ct, prior, score, backoff,
       gv_realize(iif(:lexicon ISNULL, 'gv.no_forms', :lexicon_table), target_rel, target_head, target_dep,
                  json_object('number', number, 'agent', agent)), :name
FROM gv.clause
LEFT JOIN gv_translate(:ppmi_table, 'nsubj_PP', head, dep, json_object('has_agent', agent NOTNULL))
    ON rank = 1;
