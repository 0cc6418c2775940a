-- The results of the transfer study. They are plain tables, so reading them needs no extension.
-- `name` is the run that a row belongs to; in transfer_run that is `run`.

-- What the run was made from, as lines to show.
CREATE TABLE gv.transfer_run(
    name  TEXT NOT NULL,  -- such as 'English treebanks'; rowid order is the order to show
    value TEXT NOT NULL,
    run   TEXT,
    PRIMARY KEY (run, name)
);

-- The paper's Table 5: the Spanish constructions that each system gives for English passives.
-- A row for each system; show the published ones first, and each group in rowid order.
CREATE TABLE gv.transfer_distribution(
    system       TEXT NOT NULL,
    published    INTEGER NOT NULL,  -- 1: from Gamallo and Labaka, on their 240 sentences; 0: measured here
    periphrastic INTEGER NOT NULL,  -- nsubj_PP
    reflexive    INTEGER NOT NULL,  -- nsubj_RP
    impersonal   INTEGER NOT NULL,  -- obj_IP
    unanswered   INTEGER NOT NULL,  -- passives that got none of the three
    middle       REAL,              -- (reflexive + impersonal) / answered, from 0 to 1; NULL for no answers
    coverage     REAL,              -- answered / all, from 0 to 1
    name         TEXT,              -- NULL in the published rows
    PRIMARY KEY (name, system)
);

-- A row for each task and system; rowid order is the order to show.
CREATE TABLE gv.transfer_accuracy(
    task          TEXT NOT NULL,
    system        TEXT NOT NULL,
    measure       TEXT NOT NULL,     -- 'accuracy' or 'F1'
    items         INTEGER NOT NULL,
    coverage      REAL,              -- the share of the items that the system answered, from 0 to 1
    value         REAL,              -- from 0 to 1, over all the items: no answer is a wrong one
    baseline_name TEXT NOT NULL,     -- such as 'always reflexive'
    baseline      REAL,              -- the same measure, on the same items
    name          TEXT,
    second_baseline_name TEXT,       -- such as 'the verb''s commonest'
    second_baseline      REAL,
    PRIMARY KEY (name, task, system)
);

-- For the tasks that choose a construction: how often each system and baseline finds each one.
CREATE TABLE gv.transfer_recall(
    name         TEXT,
    task         TEXT NOT NULL,
    system       TEXT NOT NULL,
    construction TEXT NOT NULL,     -- 'periphrastic', 'reflexive' or 'impersonal'
    items        INTEGER NOT NULL,  -- whose right answer it is
    recall       REAL,
    PRIMARY KEY (name, task, system, construction)
);

-- English clauses, and the best candidate for each under the default scoring; show by id.
CREATE TABLE gv.transfer_examples(
    id          INTEGER NOT NULL,
    english     TEXT NOT NULL,     -- the clause
    rel         TEXT NOT NULL,     -- and its triple
    head        TEXT NOT NULL,
    dep         TEXT NOT NULL,
    has_agent   INTEGER NOT NULL,
    target_rel  TEXT,              -- NULL, like all that follow, if there is no candidate
    target_head TEXT,
    target_dep  TEXT,
    ct          REAL,              -- as gv_translate gives them
    prior       REAL,
    score       REAL,
    backoff     TEXT,
    spanish     TEXT,              -- the clause, from gv_realize
    name        TEXT,
    PRIMARY KEY (name, id)
);
