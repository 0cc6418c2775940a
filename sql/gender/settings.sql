-- The settings of one run of the gender study, with their defaults. A file of settings/ changes
-- them, then the variables given to make do, and then the numbered scripts run in order.
.timeout 60000
.mode off

CREATE TEMP TABLE study (
    data            TEXT,  -- make's DATA, for settings files to build paths from
    language        TEXT CONSTRAINT "LANGUAGE must be a code of two or three small letters, like it"
                         CHECK (length(language) IN (2, 3) AND language NOT GLOB '*[^a-z]*'),
    note            TEXT,  -- shown with the results
    corpus          TEXT,  -- a file or a glob, of text or of CoNLL-U (*.conllu*)
    lexicon         TEXT,
    pairs           TEXT,  -- noun pairs; the lexicon gives the genders that the file does not
    english_corpus  TEXT,  -- for the reference model
    english_pairs   TEXT,  -- the translations of the pairs, row by row
    dictionary      TEXT,  -- English, translation: to align the models with the English one
    test_dictionary TEXT,  -- to test that alignment
    similarity      TEXT DEFAULT '{}',  -- {"name": "file of scored pairs", ...}
    examples        TEXT,  -- ["word", ...] whose neighbours are listed; else three common nouns
    headline        TEXT,  -- the scheme that stands for "debiased"; else the paper's, or neutral
    schemes         TEXT,  -- the others to run, with spaces between; else all that apply
    seeds           INTEGER DEFAULT 3 CONSTRAINT "SEEDS must be a number from 1 to 100"
                         CHECK (typeof(seeds) = 'integer' AND seeds BETWEEN 1 AND 100),
    training        TEXT DEFAULT
        '{"dim":100,"window":4,"negative":5,"epochs":3,"min_count":10,"sample":0.0001}'
        CONSTRAINT "TRAINING must be a JSON object of gv_train's options"
        CHECK (json_type(training) = 'object')
);
INSERT INTO study DEFAULT VALUES;

-- What the current stage wants made. steps.sql runs the steps that are due and empties this.
CREATE TEMP TABLE step (
    name       TEXT,               -- the table that the step makes
    statement  TEXT,               -- the SQL that makes it
    inputs     TEXT,               -- all that the table depends on; NULL to make it on every run
    is_model   INTEGER DEFAULT 0,  -- if so, the statement fills a gv_vectors table
    afterwards TEXT                -- SQL to run whether the table was made or reused
);

-- The tables that earlier runs made. Delete a row to have its table made again.
CREATE TABLE IF NOT EXISTS gender_steps (
    name        TEXT PRIMARY KEY,
    statement   TEXT NOT NULL,
    fingerprint TEXT,  -- a hash of the step's inputs and of gramvec's version
    info        TEXT   -- gv_info of a model as it was made, to notice changes from outside
);
