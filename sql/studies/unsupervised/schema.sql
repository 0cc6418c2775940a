-- What the unsupervised study finds. `name` is the run.

-- The text, by the last round's table.
CREATE TABLE gv.unsupervised_translations (
    line      INTEGER,
    text      TEXT,
    name      TEXT,
    source    TEXT,
    reference TEXT,
    score     REAL
);

-- Round 0 is the table that the vectors give. The scores are chrF, on the text's first 3,000
-- lines, folded.
CREATE TABLE gv.unsupervised_rounds (
    name       TEXT,
    round      INTEGER NOT NULL,
    pairs      INTEGER NOT NULL,  -- rows of its phrase table
    copied     REAL,              -- the share of the text's words that are in their line's translation
    round_trip REAL,              -- of the text, translated there and back, against itself
    chrf       REAL,              -- against the reference
    word_bonus REAL               -- that the text was translated with
);

CREATE TABLE gv.unsupervised_systems (
    name          TEXT,
    source_tokens INTEGER,
    target_tokens INTEGER,
    seed_words    INTEGER,  -- spelt alike in both models; NULL if the alignment did without
    lines         INTEGER,  -- of the text
    copying_chrf  REAL,     -- of the text itself, against the reference
    chrf          REAL,     -- of the whole translation
    converged     INTEGER   -- whether an alignment with no seed did
);

-- The last table's likeliest translations of the text's commonest words and phrases.
CREATE TABLE gv.unsupervised_examples (name TEXT, source TEXT, target TEXT, forward REAL);
