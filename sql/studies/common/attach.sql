-- The scratch database of one call. SQL looks for a name in it last, so it hides no table of the
-- user's; for the same reason, the scripts always write gv.<table>.
ATTACH '' AS gv;

-- The files of sql/languages/. It comes first, since detach.sql knows the database by it.
CREATE TABLE gv.language_data (path TEXT, text TEXT);

CREATE TABLE gv.variable (name TEXT PRIMARY KEY, value);
CREATE TABLE gv.declared (name TEXT PRIMARY KEY, type TEXT, "default", range TEXT, meaning TEXT);
CREATE TABLE gv.event (kind TEXT, text TEXT);  -- 'made', 'reused', 'model' or 'note'
CREATE TABLE gv.hash (source TEXT PRIMARY KEY, hash TEXT);  -- of inputs, and of the steps' tables

-- A row for each file, glob or table that a setting names.
CREATE TABLE gv.input (
    setting TEXT,
    key     TEXT,  -- its label, where the setting may name several
    type    TEXT,
    given   TEXT,
    source  TEXT,  -- what to hand to a function: the table, or the whole path
    options TEXT,  -- of its reader
    schema  TEXT,  -- NULL for files, like "table"
    "table" TEXT,
    label   TEXT,  -- the source without its folder
    hash    TEXT
);

-- The rows of the inputs of these three types, whether files or tables.
CREATE TABLE gv.pairs (setting, key, id INTEGER, word1 TEXT, word2 TEXT, score REAL, gender1, gender2);
CREATE TABLE gv.dictionary (setting, key, source TEXT, target TEXT, pos TEXT);
CREATE TABLE gv.nouns (setting, key, word TEXT, gender TEXT, lemma TEXT);

-- What the results depend on.
CREATE VIEW gv.all_that_counts AS
SELECT name, value FROM variable JOIN declared USING (name)
WHERE name NOT IN ('replace', 'progress', 'on_progress', 'on_task')
UNION ALL SELECT * FROM hash
UNION ALL SELECT * FROM language_data
ORDER BY 1, 2;

INSERT INTO gv.variable VALUES ('planned', 1);  -- steps, and the measuring

-- An input with less coverage is taken for a mistake: unrelated languages share about so much, in
-- names and loanwords.
INSERT INTO gv.variable VALUES ('least_coverage', 0.03);
