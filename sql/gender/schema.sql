-- What the gender study finds. These are plain tables, which open without the extension.
-- One database holds one study for each language, and a run replaces all of its language's rows in
-- one transaction. Shares, accuracies and reductions are fractions (0.93, not 93), intervals are
-- 95%, and NULL means that a figure could not be computed or does not apply.

-- One row for each language that has been studied.
CREATE TABLE IF NOT EXISTS gender_studies (
    language         TEXT PRIMARY KEY,  -- such as 'it'
    note             TEXT,              -- what a reader must know of the data, if anything
    headline         TEXT NOT NULL,     -- the scheme that "debiased" stands for
    corpus           TEXT NOT NULL,
    lexicon          TEXT NOT NULL,
    pairs            TEXT,              -- NULL if the nouns came from the lexicon
    reference_corpus TEXT,              -- English; without it, reductions are measured against 0
    training         TEXT NOT NULL,     -- the JSON options of gv_train
    tokens           INTEGER NOT NULL,
    version          TEXT NOT NULL,     -- of gramvec
    finished         TEXT NOT NULL      -- UTC
);

-- Every model that was measured. The tables below refer to it by (language, model).
CREATE TABLE IF NOT EXISTS gender_models (
    language    TEXT NOT NULL,
    model       TEXT NOT NULL,     -- the gv_vectors table, such as 'it_feminine' or 'it_feminine_2'
    scheme      TEXT NOT NULL,     -- 'english', 'original', 'feminine', 'lemma_no_fixes', 'leace'...
    seed        INTEGER NOT NULL,  -- every scheme has seed 1, and the headline rows have more
    kind        TEXT NOT NULL,     -- 'reference', 'original', 'contexts', 'ablation' or 'projection'
    position    INTEGER NOT NULL,  -- the order in which to show schemes
    description TEXT NOT NULL,
    context_map TEXT,              -- the table that rewrote its contexts
    statement   TEXT NOT NULL,     -- the SQL that made it
    info        TEXT NOT NULL,     -- gv_info's JSON: rows, dim, options, input hash, report
    PRIMARY KEY (language, model)
);

-- The noun pairs. Models are compared on those that all of them cover, the English one included.
CREATE TABLE IF NOT EXISTS gender_pairs (
    language TEXT NOT NULL,
    id       INTEGER NOT NULL,
    word1    TEXT,
    word2    TEXT,
    score    REAL,
    gender1  TEXT,
    gender2  TEXT,
    english1 TEXT,
    english2 TEXT,
    covered  INTEGER NOT NULL,
    PRIMARY KEY (language, id)
);

-- The nouns of the all-pairs gap and the probe. No scheme or projection learns from their genders.
CREATE TABLE IF NOT EXISTS gender_nouns (
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    gender   TEXT NOT NULL,
    english  TEXT               -- a word has a row for each of its translations
);

-- The cosine of each covered pair in each model.
CREATE TABLE IF NOT EXISTS gender_similarities (
    language   TEXT NOT NULL,
    model      TEXT NOT NULL,
    id         INTEGER NOT NULL,
    similarity REAL,
    PRIMARY KEY (language, model, id)
);

-- The gap over the covered pairs (the paper's Tables 1, 3 and 4). Empty without pairs.
CREATE TABLE IF NOT EXISTS gender_gaps (
    language    TEXT NOT NULL,
    model       TEXT NOT NULL,
    pairs       INTEGER NOT NULL,
    same        REAL,  -- the mean cosine of the pairs of one gender
    different   REAL,  -- and of the others
    gap         REAL,
    gap_low     REAL,
    gap_high    REAL,
    gap_p       REAL,
    reduction   REAL,  -- from the original model of the same seed, towards the English gap
    paired_drop REAL,  -- the gap of (original cosine - this cosine), pair by pair
    drop_low    REAL,
    drop_high   REAL,
    drop_p      REAL,
    PRIMARY KEY (language, model)
);

-- gv_gender_effect: the gap over all pairs of the nouns, and the probe.
CREATE TABLE IF NOT EXISTS gender_effects (
    language  TEXT NOT NULL,
    model     TEXT NOT NULL,
    nouns     INTEGER NOT NULL,
    dropped   INTEGER NOT NULL,  -- words that were tagged with two genders
    gap       REAL,
    gap_low   REAL,
    gap_high  REAL,
    reduction REAL,
    probe     REAL,
    chance    REAL,
    PRIMARY KEY (language, model)
);

-- Where each word of a covered pair stands among the other's neighbours (Table 2 and Figure 1),
-- in the English, original and headline models of seed 1.
CREATE TABLE IF NOT EXISTS gender_ranks (
    language     TEXT NOT NULL,
    model        TEXT NOT NULL,
    id           INTEGER NOT NULL,
    rank         INTEGER,  -- of word2 among the neighbours of word1
    reverse_rank INTEGER,
    PRIMARY KEY (language, model, id)
);

-- Those ranks, both ways, averaged by the pair's score (Table 2).
CREATE TABLE IF NOT EXISTS gender_rank_bands (
    language   TEXT NOT NULL,
    model      TEXT NOT NULL,
    band       TEXT NOT NULL,  -- '0-4', '4-7' or '7-10'
    pairs      INTEGER NOT NULL,
    same       REAL,
    different  REAL,
    difference REAL,           -- different - same
    PRIMARY KEY (language, model, band)
);

-- The ten nearest neighbours of a few nouns in the original and headline models (Tables 5 and 10).
CREATE TABLE IF NOT EXISTS gender_neighbours (
    language     TEXT NOT NULL,
    model        TEXT NOT NULL,
    query_word   TEXT NOT NULL,
    query_gender TEXT,
    rank         INTEGER NOT NULL,
    word         TEXT NOT NULL,
    gender       TEXT,           -- if the lexicon has it as a noun of one gender
    similarity   REAL NOT NULL,
    change       TEXT NOT NULL   -- 'stayed'; else 'left' in the original, 'entered' in the headline
);

-- Spearman's rho against similarity scores (Table 6), for every model but the English one.
CREATE TABLE IF NOT EXISTS gender_correlations (
    language TEXT NOT NULL,
    model    TEXT NOT NULL,
    dataset  TEXT NOT NULL,     -- 'SimLex-999' and 'WordSim-353', or 'pairs' for the noun pairs
    pairs    INTEGER NOT NULL,
    covered  INTEGER NOT NULL,
    rho      REAL,
    PRIMARY KEY (language, model, dataset)
);

-- Dictionary induction after alignment with English (Table 7), for the original and headline models.
CREATE TABLE IF NOT EXISTS gender_induction (
    language  TEXT NOT NULL,
    model     TEXT NOT NULL,
    dataset   TEXT NOT NULL,     -- 'dictionary' for the test dictionary, or 'nouns' for gender_nouns
    direction TEXT NOT NULL,     -- 'to English' or 'from English'
    words     INTEGER NOT NULL,
    covered   INTEGER NOT NULL,  -- the models have the word and one of its translations
    precision REAL,              -- at 1, over the covered words
    PRIMARY KEY (language, model, dataset, direction)
);

-- gv_leaks: the contexts that most give away a noun's gender, for some models of seed 1.
CREATE TABLE IF NOT EXISTS gender_leaks (
    language TEXT NOT NULL,
    model    TEXT NOT NULL,
    rank     INTEGER NOT NULL,
    context  TEXT NOT NULL,
    gender   TEXT NOT NULL,
    count    INTEGER NOT NULL,
    score    REAL NOT NULL,
    PRIMARY KEY (language, model, rank)
);

-- The figures PUBLISHED by Gonen, Kementchedjhieva and Goldberg (2019), from far larger corpora.
-- They are not results of this study.
CREATE TABLE IF NOT EXISTS gender_published (
    language TEXT NOT NULL,
    scheme   TEXT NOT NULL,  -- as in gender_models
    measure  TEXT NOT NULL,  -- 'same', 'different', 'gap', 'reduction', 'rho', 'precision',
                             -- 'rank_same', 'rank_different' or 'rank_difference'
    detail   TEXT NOT NULL,  -- the dataset of a rho, direction of a precision, band of a rank, or ''
    value    REAL NOT NULL,
    source   TEXT NOT NULL,  -- where the paper gives it
    PRIMARY KEY (language, scheme, measure, detail)
);
