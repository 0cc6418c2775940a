-- The results of the transfer study and of the demo's translation part. They are plain tables, so
-- reading them needs no extension.

-- What the run was made from, as lines to show.
CREATE TABLE IF NOT EXISTS transfer_run(
    name  TEXT PRIMARY KEY,  -- such as 'English treebanks'; rowid order is the order to show
    value TEXT NOT NULL
);

-- The paper's Table 5: the Spanish constructions that each system gives for English passives.
-- A row for each system; show the published ones first, and each group in rowid order.
CREATE TABLE IF NOT EXISTS transfer_distribution(
    system       TEXT PRIMARY KEY,
    published    INTEGER NOT NULL,  -- 1: from Gamallo and Labaka, on their 240 sentences; 0: measured here
    periphrastic INTEGER NOT NULL,  -- nsubj_PP
    reflexive    INTEGER NOT NULL,  -- nsubj_RP
    impersonal   INTEGER NOT NULL,  -- obj_IP
    unanswered   INTEGER NOT NULL,  -- passives that got none of the three
    middle       REAL,              -- (reflexive + impersonal) / answered, from 0 to 1; NULL for no answers
    coverage     REAL               -- answered / all, from 0 to 1
);

-- A row for each task and system; rowid order is the order to show. The demo leaves this empty.
CREATE TABLE IF NOT EXISTS transfer_accuracy(
    task          TEXT NOT NULL,
    system        TEXT NOT NULL,
    measure       TEXT NOT NULL,     -- 'accuracy' or 'F1'
    items         INTEGER NOT NULL,
    coverage      REAL,              -- the share of the items that the system answered, from 0 to 1
    value         REAL,              -- from 0 to 1, over all the items: no answer is a wrong one
    baseline_name TEXT NOT NULL,     -- such as 'always reflexive'
    baseline      REAL,              -- the same measure, on the same items
    PRIMARY KEY (task, system)
);

-- English clauses, and the best candidate for each under the default scoring; show by id.
CREATE TABLE IF NOT EXISTS transfer_examples(
    id          INTEGER PRIMARY KEY,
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
    spanish     TEXT               -- the clause, from gv_realize
);
