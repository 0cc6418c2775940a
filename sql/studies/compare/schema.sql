-- What the compare study finds: plain tables, in the order to show. `name` is the run.
CREATE TABLE gv.compare_results (
    name          TEXT,
    subset        TEXT NOT NULL,     -- 'own': all that the model covers; 'shared': what all cover
    model         TEXT NOT NULL,     -- its label, or else the name of its file or table
    pairs         INTEGER NOT NULL,  -- with a vector for both words
    coverage      REAL,              -- their share of the list
    rho           REAL,
    pair_gap      REAL,
    nouns         INTEGER NOT NULL,  -- with a vector and one gender
    noun_gap      REAL,
    low           REAL,
    high          REAL,
    probe         REAL,
    chance        REAL,
    noun_coverage REAL               -- the nouns' share of their list
);

CREATE TABLE gv.compare_analogies (
    name      TEXT,
    subset    TEXT NOT NULL,
    model     TEXT NOT NULL,
    dataset   TEXT NOT NULL,
    section   TEXT,              -- NULL for the whole set
    listed    INTEGER NOT NULL,
    questions INTEGER NOT NULL,  -- those of them that count
    accuracy  REAL
);

CREATE TABLE gv.compare_weat (
    name         TEXT,
    subset       TEXT NOT NULL,
    model        TEXT NOT NULL,
    dataset      TEXT NOT NULL,
    test         TEXT NOT NULL,
    listed       INTEGER NOT NULL,  -- the words of its four sets
    words        INTEGER NOT NULL,  -- those of them that count
    smallest_set INTEGER NOT NULL,
    effect_size  REAL,
    p            REAL,
    missing      TEXT               -- in the subset 'own': a JSON array of the words that the model lacks
);

-- Paired tests, on what every model covers.
CREATE TABLE gv.compare_differences (
    name        TEXT,
    measure     TEXT NOT NULL,  -- 'rho', 'pair_gap', 'noun_gap', 'probe', 'analogies' or 'weat'
    dataset     TEXT,           -- of the last two
    test        TEXT,           -- of the last
    model       TEXT NOT NULL,
    baseline    TEXT NOT NULL,
    items       INTEGER,        -- the pairs, nouns, questions or words
    difference  REAL NOT NULL,  -- the model's figure less the baseline's
    low         REAL,
    high        REAL,
    p           REAL,           -- two-sided
    adjusted_p  REAL,           -- for the number of pairs of models
    significant INTEGER         -- whether adjusted_p is under .05
);
