-- The results of the audit. They are plain tables, in the order to show. `name` is the run.
--
-- `kind` is 'reference', 'system', 'baseline' or, for the translation 'all systems', 'pool'. `subset`
-- is the source's passives that a row is about: 'agentless', 'with agent' or 'all'. Shares run from 0
-- to 1, and `low` and `high` bound a 95% interval, from resampling whole segments.

-- What each translation made of each passive: the sentences behind every figure below.
CREATE TABLE gv.audit_passives (
    name            TEXT,
    translation     TEXT NOT NULL,
    kind            TEXT NOT NULL,
    segment         TEXT NOT NULL,
    sentence        INTEGER NOT NULL,
    verb_id         INTEGER NOT NULL,
    verb            TEXT,
    has_agent       INTEGER NOT NULL,
    target_sentence INTEGER,
    target_id       INTEGER,
    target_verb     TEXT,
    outcome         TEXT NOT NULL,  -- that of gv_passive_links, or 'unlinked', or 'empty' for no translation
    probability     REAL,
    source_text     TEXT,           -- the sentence
    target_text     TEXT            -- the linked sentence; the whole segment where there is no link
);

-- The paper's Table 5, with the outcomes that it leaves out.
CREATE TABLE gv.audit_summary (
    name         TEXT,
    subset       TEXT NOT NULL,
    translation  TEXT NOT NULL,
    kind         TEXT NOT NULL,
    passives     INTEGER NOT NULL,  -- the sum of the next nine
    periphrastic INTEGER NOT NULL,
    reflexive    INTEGER NOT NULL,
    impersonal   INTEGER NOT NULL,
    resultative  INTEGER NOT NULL,
    participle   INTEGER NOT NULL,
    active       INTEGER NOT NULL,
    nominal      INTEGER NOT NULL,
    unlinked     INTEGER NOT NULL,
    empty        INTEGER NOT NULL,
    linked       REAL,              -- as a share of the passives that are not empty
    middle       REAL,              -- (reflexive + impersonal) / (periphrastic + reflexive + impersonal)
    low          REAL,
    high         REAL
);

-- Each outcome's share of the linked passives.
CREATE TABLE gv.audit_outcomes (
    name        TEXT,
    subset      TEXT NOT NULL,
    translation TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    count       INTEGER NOT NULL,
    share       REAL,
    low         REAL,
    high        REAL
);

-- How much more often a translation is periphrastic than a reference is, for the very same passives.
CREATE TABLE gv.audit_differences (
    name            TEXT,
    subset          TEXT NOT NULL,
    translation     TEXT NOT NULL,
    reference       TEXT NOT NULL,
    among           TEXT NOT NULL,  -- 'passives': both gave one of the three; 'linked': both gave anything
    pairs           INTEGER NOT NULL,
    share           REAL,
    reference_share REAL,
    difference      REAL,
    low             REAL,
    high            REAL
);
