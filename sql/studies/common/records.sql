-- What the runner keeps in the study's database, for all studies.

CREATE TABLE IF NOT EXISTS main.gv_studies (
    study    TEXT NOT NULL,
    name     TEXT PRIMARY KEY,  -- of the run
    identity TEXT,              -- what must stay the same for a later call to go on with this run
    settings TEXT,              -- JSON, as given
    results  TEXT,              -- a hash of the results and of all that they came from
    ended    TEXT               -- UTC, when a call last ended well
);

-- The files and tables that each finished run read, under names that can be published.
CREATE TABLE IF NOT EXISTS main.gv_study_inputs (
    name    TEXT NOT NULL,
    setting TEXT NOT NULL,
    key     TEXT,           -- where the setting names several
    source  TEXT NOT NULL,  -- without its folder
    hash    TEXT NOT NULL
);

-- The tables and views that studies made. No others are ever replaced.
CREATE TABLE IF NOT EXISTS main.gv_study_tables (
    name    TEXT PRIMARY KEY COLLATE NOCASE,
    run     TEXT,  -- NULL for one that runs share
    content TEXT   -- a hash of it as it was made, to notice edits; NULL while it is being made
);

-- The steps that are done. Delete a row to have its table made again.
CREATE TABLE IF NOT EXISTS main.{steps} (
    name        TEXT PRIMARY KEY,  -- the table that the step made
    statement   TEXT NOT NULL,
    fingerprint TEXT,              -- a hash of all that the table depends on
    info        TEXT               -- gv_info of a model
);
