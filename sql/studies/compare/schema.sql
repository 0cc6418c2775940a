-- What the compare study finds: a plain table, in the order to show. `name` is the run.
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
