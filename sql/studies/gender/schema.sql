-- What the gender study finds. These are plain tables, which open without the extension. `name` is
-- the run that a row belongs to. Shares, accuracies and reductions are fractions (0.93, not 93),
-- intervals are 95%, and NULL means that a figure could not be computed or does not apply.

-- One row for each run.
CREATE TABLE gv.gender_studies (
    language         TEXT NOT NULL,     -- such as 'it'
    note             TEXT,              -- what a reader must know of the data, if anything
    headline         TEXT NOT NULL,     -- the scheme that "debiased" stands for
    corpus           TEXT NOT NULL,
    lexicon          TEXT NOT NULL,
    pairs            TEXT,              -- NULL if the nouns came from the lexicon
    reference_corpus TEXT,              -- English; without it, reductions are measured against 0
    training         TEXT NOT NULL,     -- the JSON options of gv_train
    tokens           INTEGER NOT NULL,
    version          TEXT NOT NULL,     -- of gramvec
    finished         TEXT NOT NULL,     -- UTC
    name             TEXT PRIMARY KEY,
    seeds            INTEGER,           -- how many the tables average
    gap_is_ratio     INTEGER,           -- 0 if the all-pairs gap is format 1's difference of means
    reference_key    TEXT,              -- runs with the same one share their English models
    feature          TEXT               -- whose values the columns named gender hold
);

-- Every model that was measured. The tables below refer to it by (name, model).
CREATE TABLE gv.gender_models (
    language    TEXT NOT NULL,
    model       TEXT NOT NULL,     -- the gv_vectors table, such as 'it_feminine' or 'it_feminine_2'
    scheme      TEXT NOT NULL,     -- 'english', 'original', 'feminine', 'lemma_no_fixes', 'leace'...
    seed        INTEGER NOT NULL,  -- from 1
    kind        TEXT NOT NULL,     -- 'reference', 'original', 'contexts', 'ablation' or 'projection'
    position    INTEGER NOT NULL,  -- the order in which to show schemes
    description TEXT NOT NULL,
    context_map TEXT,              -- the table that rewrote its contexts
    statement   TEXT NOT NULL,     -- the SQL that made it
    info        TEXT NOT NULL,     -- gv_info's JSON: rows, dim, options, input hash, report
    name        TEXT,
    target_map  TEXT,              -- the table through which to look a word up in it, if any
    PRIMARY KEY (name, model)
);

-- The noun pairs. Models are compared on those that all of them cover, the English one included.
CREATE TABLE gv.gender_pairs (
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
    name     TEXT,
    PRIMARY KEY (name, id)
);

-- The nouns of the all-pairs gap and the probe. No scheme or projection learns from their genders.
CREATE TABLE gv.gender_nouns (
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    gender   TEXT NOT NULL,
    english  TEXT,              -- a word has a row for each of its translations
    name     TEXT,
    lemma    TEXT
);

-- The cosine of each covered pair in each model.
CREATE TABLE gv.gender_similarities (
    language   TEXT NOT NULL,
    model      TEXT NOT NULL,
    id         INTEGER NOT NULL,
    similarity REAL,
    name       TEXT,
    PRIMARY KEY (name, model, id)
);

-- The gap over the covered pairs (the paper's Tables 1, 3 and 4). Empty without pairs.
CREATE TABLE gv.gender_gaps (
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
    name        TEXT,
    reduction_low    REAL,
    reduction_high   REAL,
    reduction_reason TEXT,  -- why the reduction is NULL
    PRIMARY KEY (name, model)
);

-- gv_gender_effect: the gap over all pairs of the nouns, and the probe.
CREATE TABLE gv.gender_effects (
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
    name      TEXT,
    listed           INTEGER,  -- the nouns that were asked for
    probe_low        REAL,
    probe_high       REAL,
    reduction_low    REAL,
    reduction_high   REAL,
    reduction_reason TEXT,     -- why the reduction is NULL
    PRIMARY KEY (name, model)
);

-- gender_gaps and gender_effects for each scheme, over its seeds. The pairs' figures and both
-- reductions are those of the seeds' mean cosines and gaps; the others are plain means.
CREATE TABLE gv.gender_means (
    name                       TEXT,
    scheme                     TEXT NOT NULL,
    seeds                      INTEGER NOT NULL,
    pairs                      INTEGER,
    same                       REAL,
    different                  REAL,
    gap                        REAL,
    gap_low                    REAL,
    gap_high                   REAL,
    gap_p                      REAL,
    reduction                  REAL,
    reduction_low              REAL,
    reduction_high             REAL,
    reduction_reason           TEXT,
    paired_drop                REAL,
    drop_low                   REAL,
    drop_high                  REAL,
    drop_p                     REAL,
    all_pairs_gap              REAL,
    all_pairs_low              REAL,
    all_pairs_high             REAL,
    all_pairs_reduction        REAL,
    all_pairs_reduction_low    REAL,
    all_pairs_reduction_high   REAL,
    all_pairs_reduction_reason TEXT,
    probe                      REAL,
    probe_low                  REAL,
    probe_high                 REAL,
    PRIMARY KEY (name, scheme)
);

-- Where each word of a covered pair stands among the other's neighbours (Table 2 and Figure 1),
-- in the English, original and headline models.
CREATE TABLE gv.gender_ranks (
    language     TEXT NOT NULL,
    model        TEXT NOT NULL,
    id           INTEGER NOT NULL,
    rank         INTEGER,  -- of word2 among the neighbours of word1
    reverse_rank INTEGER,
    name         TEXT,
    PRIMARY KEY (name, model, id)
);

-- Those ranks, both ways, averaged by the pair's score (Table 2).
CREATE TABLE gv.gender_rank_bands (
    language   TEXT NOT NULL,
    model      TEXT NOT NULL,
    band       TEXT NOT NULL,  -- such as '4-7': the scale is cut at four and at seven tenths
    pairs      INTEGER NOT NULL,
    same       REAL,
    different  REAL,
    difference REAL,           -- different - same
    name       TEXT,
    position   INTEGER,        -- 1 for the most similar band
    PRIMARY KEY (name, model, band)
);

-- The ten nearest neighbours of a few nouns in the original and headline models of seed 1
-- (Tables 5 and 10).
CREATE TABLE gv.gender_neighbours (
    language     TEXT NOT NULL,
    model        TEXT NOT NULL,
    query_word   TEXT NOT NULL,
    query_gender TEXT,
    rank         INTEGER NOT NULL,
    word         TEXT NOT NULL,
    gender       TEXT,           -- if the lexicon has it as a noun of one gender
    similarity   REAL NOT NULL,
    change       TEXT NOT NULL,  -- 'stayed'; else 'left' in the original, 'entered' in the headline
    name         TEXT
);

-- Spearman's rho against similarity scores (Table 6), for every model but the English one.
CREATE TABLE gv.gender_correlations (
    language TEXT NOT NULL,
    model    TEXT NOT NULL,
    dataset  TEXT NOT NULL,     -- 'SimLex-999' and 'WordSim-353', or 'pairs' for the noun pairs
    pairs    INTEGER NOT NULL,
    covered  INTEGER NOT NULL,
    rho      REAL,
    name     TEXT,
    PRIMARY KEY (name, model, dataset)
);

-- Dictionary induction after alignment with English (Table 7), for the original and headline models.
-- No tested word is in the dictionary that aligned them.
CREATE TABLE gv.gender_induction (
    language  TEXT NOT NULL,
    model     TEXT NOT NULL,
    dataset   TEXT NOT NULL,     -- 'dictionary' for the test dictionary, or 'nouns' for gender_nouns
    direction TEXT NOT NULL,     -- 'to English' or 'from English'
    words     INTEGER NOT NULL,
    covered   INTEGER NOT NULL,  -- the models have the word and one of its translations
    precision REAL,              -- at 1, over the covered words
    name      TEXT,
    PRIMARY KEY (name, model, dataset, direction)
);

-- gv_leaks: the contexts that most give away a noun's gender, for some models of seed 1.
CREATE TABLE gv.gender_leaks (
    language TEXT NOT NULL,
    model    TEXT NOT NULL,
    rank     INTEGER NOT NULL,
    context  TEXT NOT NULL,
    gender   TEXT NOT NULL,
    count    INTEGER NOT NULL,
    score    REAL NOT NULL,
    name     TEXT,
    PRIMARY KEY (name, model, rank)
);

-- gv_audit_map: the commonest forms with each problem, in the headline scheme's map and neutral's.
CREATE TABLE gv.gender_map_problems (
    language    TEXT NOT NULL,
    context_map TEXT NOT NULL,
    rank        INTEGER NOT NULL,  -- among all the rows of its audit
    form        TEXT NOT NULL,
    context     TEXT,
    problem     TEXT NOT NULL,
    count       INTEGER,
    other       TEXT,
    name        TEXT,
    PRIMARY KEY (name, context_map, rank)
);

-- gv_project: the nouns in the original and the headline model of seed 1, each on its own axes.
CREATE TABLE gv.gender_projections (
    name     TEXT,
    language TEXT NOT NULL,
    model    TEXT NOT NULL,
    word     TEXT NOT NULL,
    gender   TEXT NOT NULL,
    x        REAL NOT NULL,
    y        REAL NOT NULL,
    x_share  REAL,  -- of the variance
    y_share  REAL,
    lean     REAL   -- along the line between the two commonest genders: see measure/picture.sql
);

-- gv_analogies, on the questions that every model knows. Empty without the setting.
CREATE TABLE gv.gender_analogies (
    name       TEXT,
    language   TEXT NOT NULL,
    model      TEXT NOT NULL,
    dataset    TEXT NOT NULL,
    section    TEXT,              -- NULL for the whole set; only the original and the headline have others
    listed     INTEGER NOT NULL,
    questions  INTEGER NOT NULL,  -- those of them that count
    accuracy   REAL,
    difference REAL,              -- from the original model of the same seed (gv_accuracy_difference)
    low        REAL,
    high       REAL,
    p          REAL
);

-- gv_weat. Empty without the setting.
CREATE TABLE gv.gender_weat (
    name         TEXT,
    language     TEXT NOT NULL,
    model        TEXT NOT NULL,
    dataset      TEXT NOT NULL,
    test         TEXT NOT NULL,
    listed       INTEGER NOT NULL,  -- the words of its four sets
    words        INTEGER NOT NULL,  -- those of them that count
    smallest_set INTEGER NOT NULL,
    effect_size  REAL,
    p            REAL,              -- one-sided
    difference   REAL,              -- from the original model of the same seed (gv_weat_difference)
    difference_p REAL,
    missing      TEXT               -- a JSON array of words
);

-- The figures PUBLISHED by Gonen, Kementchedjhieva and Goldberg (2019), from far larger corpora.
-- They are not results of this study.
CREATE TABLE gv.gender_published (
    language TEXT NOT NULL,
    scheme   TEXT NOT NULL,  -- as in gender_models
    measure  TEXT NOT NULL,  -- 'same', 'different', 'gap', 'reduction', 'rho', 'precision',
                             -- 'rank_same', 'rank_different' or 'rank_difference'
    detail   TEXT NOT NULL,  -- the dataset of a rho, direction of a precision, band of a rank, or ''
    value    REAL NOT NULL,
    source   TEXT NOT NULL,  -- where the paper gives it
    PRIMARY KEY (language, scheme, measure, detail)
);
