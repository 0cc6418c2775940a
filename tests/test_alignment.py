"""gv_align and gv_induce, against Procrustes and CSLS in numpy."""
import threading

import numpy as np
import pytest
import scipy.stats

pytestmark = pytest.mark.host


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def procrustes(source, target):
    left, _, right = np.linalg.svd(unit(source).T @ unit(target))
    return left @ right


def csls(source, target):
    cosines = unit(source) @ unit(target).T
    return (2 * cosines - np.sort(cosines, axis=1)[:, -10:].mean(axis=1)[:, None]
            - np.sort(cosines, axis=0)[-10:].mean(axis=0))


def mutual_pairs(source, target):
    scores = csls(source, target)
    forward, backward = scores.argmax(axis=1), scores.argmax(axis=0)
    rows = np.flatnonzero(backward[forward] == np.arange(len(source)))
    return rows, forward[rows]


def rounds(source, target, rows):
    """Each round's rotation and number of pairs, from a dictionary of `rows`."""
    partners = rows
    for _ in range(6):
        rotation = procrustes(source[rows], target[partners])
        yield rotation, len(rows)
        rows, partners = mutual_pairs(source @ rotation, target)


def languages(db, rows=300, dim=20, noise=0.5, known=60, offset=1, target_rows=None):
    """Models `en` and `it`, where t<n> translates s<n>, a dictionary, and an empty `out`."""
    rng = np.random.default_rng(rows + dim)
    meanings = rng.normal(size=(max(rows, target_rows or 0), dim)) + offset
    turn = np.linalg.qr(rng.normal(size=(dim, dim)))[0]
    source = meanings[:rows] * rng.uniform(0.1, 10, size=(rows, 1))
    target = ((meanings + noise * rng.normal(size=meanings.shape)) @ turn)[:target_rows]
    db.model("en", (f"s{n}" for n in range(rows)), source)
    db.model("it", (f"t{n}" for n in range(len(target))), target)
    db.model("out")
    db.table("dictionary", "source, target", [(f"s{n}", f"t{n}") for n in range(known)])
    return db.matrix("en")[1].astype(float), db.matrix("it")[1].astype(float)


def align(db, out="out", **options):
    return db.json("SELECT gv_align(?, 'en', 'it', 'dictionary', ?)", out, options)


@pytest.mark.parametrize("dim, offset", [(1, 3), (2, 0), (20, 1), (20, 30), (100, 1)])
def test_procrustes_agrees_with_numpy(db, dim, offset):
    source, target = languages(db, dim=dim, known=150, offset=offset)
    report = align(db, refinements=0)
    expected = source @ procrustes(source[:150], target[:150])
    words, rotated = db.matrix("out")
    assert words == db.matrix("en")[0]
    assert np.allclose(unit(rotated), unit(expected), 0, 1e-5)
    assert np.allclose(np.linalg.norm(rotated, axis=1), np.linalg.norm(source, axis=1))
    cosine = pytest.approx((unit(expected) * unit(target))[:150].sum(axis=1).mean())
    assert report == {"words": 300, "entries": 150, "coverage": 1, "pairs": 150, "rank": dim,
                      "cosine": cosine, "refinements": 0, "final_pairs": 150,
                      "final_cosine": cosine, "kept_round": 0, "held_out": 0}
    assert db.json("SELECT gv_info('out')")["report"] == report


@pytest.mark.parametrize("noise, offset, threads", [(0.5, 0, 1), (1, 1, 3), (3, 2, 1)])
def test_refinement_agrees_with_numpy(db, noise, offset, threads):
    source, target = languages(db, 400, noise=noise, offset=offset, target_rows=500)
    pairs = np.arange(60)
    held, fitted = pairs[9::10], np.delete(pairs, np.s_[9::10])
    cosines = [np.sum(unit(source[held] @ rotation) * unit(target[held]), axis=1)
               for rotation, _ in rounds(source, target, fitted)]
    best, kept = 0, 5
    for number, round_cosines in enumerate(cosines[1:], 1):
        if round_cosines.mean() > cosines[best].mean():
            best = number
        elif scipy.stats.ttest_rel(round_cosines, cosines[best]).pvalue < 0.05:
            kept = best
            break
    rotation, count = list(rounds(source, target, pairs))[kept]
    report = align(db, threads=threads)
    assert (report["final_pairs"], report["held_out"]) == (count, 6)
    assert np.allclose(unit(db.matrix("out")[1]), unit(source @ rotation), 0, 1e-5)


def test_the_dictionarys_own_round_is_kept_when_refinement_misleads(db):
    """Most target words lie a little way round from where their sources' translations would."""
    rng = np.random.default_rng(6)
    source = rng.normal(size=(1000, 10))
    target = source @ procrustes(source, source + 0.1 * source @ rng.normal(size=(10, 10)))
    target[:100] = source[:100] + 0.1 * rng.normal(size=(100, 10))
    db.model("en", map(str, range(1000)), source)
    db.model("it", map(str, range(1000)), target)
    db.table("dictionary", "source, target", [(str(n), str(n)) for n in range(100)])
    report = align(db, "en")
    assert (report["kept_round"], report["refinements"], report["final_pairs"]) == (0, 1, 100)
    assert np.allclose(db.matrix("en")[1], source @ procrustes(source[:100], target[:100]), 0, 1e-5)


def test_refinement_recovers_a_rotation_and_then_stops(db):
    _, target = languages(db, noise=0, known=14, offset=0)
    report = align(db, refinements=100)
    assert (report["rank"], report["final_pairs"]) == (14, 300) and report["refinements"] < 20
    assert np.allclose(unit(db.matrix("out")[1]), unit(target), 0, 1e-5)


def test_refinement_takes_the_commonest_words(db):
    """The first 15,000 rows of `en` have no counts, and only its last three have partners."""
    db.model("en", map(str, range(15000)), np.zeros((15000, 2)))
    db.execute("INSERT INTO en VALUES ('a', '[1, 0]', 5), ('b', '[0, 1]', 9), ('c', '[-1, -1]', 0)")
    db.model("it", "abc", [[0, 1], [-1, 0], [1, -1]])
    db.table("dictionary", "source, target", ["aa", "bb"])
    assert align(db, "en")["final_pairs"] == 3
    assert db.rows("SELECT gv_cosine(vector, gv_vector('it', word)), count FROM en"
                   " WHERE word = 'c'") == [(pytest.approx(1), 0)]


@pytest.mark.parametrize("known", [1, 5, 19])
def test_a_small_dictionary_still_gives_a_best_rotation(db, known):
    source, target = languages(db, known=known)
    report = align(db, refinements=0)
    rotated = db.matrix("out")[1]
    assert np.allclose(unit(rotated) @ unit(rotated).T, unit(source) @ unit(source).T, 0, 1e-5)
    best = source[:known] @ procrustes(source[:known], target[:known])
    assert np.allclose(unit(rotated[:known]), unit(best), 0, 1e-5)
    assert report["rank"] == known


def test_dictionary_rows(db):
    db.model("en", ["house", "Dog", "void"], [[1, 0], [0, 1], [0, 0]])
    db.model("it", ["casa", "cane"], [[0, 2], [-3, 0]])
    db.model("out")
    db.table("dictionary", "source, target", [
        ("HOUSE", "Casa"), ("house", "casa"), ("dog", "cane"), ("void", "cane"), (None, "cane"),
        ("house", "dimora")])
    report = align(db)
    assert (report["entries"], report["coverage"], report["pairs"]) == (6, 0.5, 2)
    assert np.allclose(db.matrix("out")[1], [[0, 1], [-1, 0], [0, 0]])


def test_the_order_of_the_dictionary_does_not_matter(db):
    languages(db)
    align(db)
    before = db.rows("SELECT * FROM out")
    db.execute("UPDATE dictionary SET rowid = -rowid")
    align(db)
    assert db.rows("SELECT * FROM out") == before


@pytest.mark.parametrize("call, message", [
    ("gv_align('out', 'it', 'en', 'dictionary')", "none of the dictionary's 60 rows has its"),
    ("gv_align('out', 'en', 'flat', 'dictionary')", "has 20 dimensions and table 'flat' has 2"),
    ("gv_align('flat', 'en', 'it', 'dictionary')", "created with dim=2"),
    ("gv_align('out', 'en', 'it', 'en')", "has no column 'source'"),
    ("gv_align('out', 'en', 'it', 'dictionary', '{\"refinements\": -1}')", "'refinements'"),
    ("gv_align('out', 'en', 'it', 'dictionary') FROM out", "is being read"),
    ("* FROM gv_induce('en', 'flat', 'en')", "has 20 dimensions and table 'flat' has 2"),
    ("* FROM gv_induce('en', 'it', 'en', 1, '{\"metric\": \"l2\"}')", "csls, cosine"),
])
def test_errors_change_nothing(db, call, message):
    languages(db)
    db.execute("CREATE VIRTUAL TABLE flat USING gv_vectors(dim=2)")
    for table in "flat", "out":
        db.execute(f"INSERT INTO {table} VALUES ('old', '[1, 2]', 3)")
    assert message in db.error(f"SELECT {call}")
    assert db.column("SELECT word FROM out UNION ALL SELECT word FROM flat") == ["old", "old"]


def test_a_vector_that_would_overflow_is_refused(db):
    db.model("en", "ab", [[1, 1], [3e38, 3e38]])
    db.model("it", "a", [[1, 0]])
    db.table("dictionary", "source, target", ["aa"])
    assert "'b' is too long" in db.error("SELECT gv_align('en', 'en', 'it', 'dictionary')")


def test_an_interrupt_keeps_the_old_model(db):
    languages(db, rows=15000, noise=5)
    db.execute("INSERT INTO out VALUES ('old', '[1, 2]', 3)")
    timer = threading.Timer(0.2, db.interrupt)
    timer.start()
    assert "interrupt" in db.error("SELECT gv_align('out', 'en', 'it', 'dictionary', ?)",
                                   {"refinements": 1000})
    timer.join()
    assert db.column("SELECT word FROM out") == ["old"]


@pytest.mark.parametrize("metric", ["csls", "cosine"])
@pytest.mark.parametrize("rows, target_rows, queries, k", [
    (900, 700, 40, 1), (900, 700, 40, 10), (900, 700, 900, 3), (100, 700, 2, 5), (4, 6, 4, 50),
])
def test_induction_agrees_with_numpy(db, metric, rows, target_rows, queries, k):
    _, target = languages(db, rows, noise=1, target_rows=target_rows)
    align(db, refinements=0)
    source = db.matrix("out")[1].astype(float)
    scores = csls(source, target) if metric == "csls" else unit(source) @ unit(target).T
    db.table("words", "word", [(f"S{n}",) for n in range(queries)] + [("unknown",), ("S0",)])
    found = db.rows("SELECT source, target, rank, score FROM gv_induce('out', 'it', 'words', ?, ?)",
                    k, {"metric": metric})
    best = np.argsort(-scores[:queries], axis=1)[:, :k]
    assert [row[:3] for row in found] == [
        (f"S{n}", f"t{row}", rank) for n in range(queries) for rank, row in enumerate(best[n], 1)]
    assert np.allclose([row[3] for row in found],
                       np.take_along_axis(scores[:queries], best, 1).flat, 0, 1e-12)


def test_induction_keeps_a_shared_spelling_and_passes_over_zero_vectors(db):
    db.model("en", ["radio", "void"], [[1, 0], [0, 0]])
    db.model("it", ["radio", "vuoto", "casa"], [[1, 0], [0, 0], [0, 1]])
    db.model("empty")
    assert db.rows("SELECT * FROM gv_induce('en', 'it', 'en')") == [
        ("radio", "radio", 0.5, 1), ("radio", "casa", -0.5, 2)]
    assert db.rows("SELECT * FROM gv_induce('en', 'empty', 'en')") == []
    assert db.rows("SELECT * FROM gv_induce('empty', 'it', 'en')") == []


def test_induction_is_exact_where_its_lower_bounds_are_useless(db):
    """Hubness is first bounded on every 16th source word, and here those are all zero."""
    rng = np.random.default_rng(5)
    source, target = np.float32(3 + rng.normal(size=(2, 1500, 8))).astype(float)
    source[::16] = 0
    db.model("en", map(str, range(1500)), source)
    db.model("it", map(str, range(1500)), target)
    db.table("words", "word", ["1"])
    scores = csls(source[source.any(axis=1)], target)[0]
    assert db.rows("SELECT target, score FROM gv_induce('en', 'it', 'words', 3)") == [
        (str(row), pytest.approx(scores[row], 0, 1e-12)) for row in np.argsort(-scores)[:3]]


def test_induction_keeps_its_terms_only_while_both_models_are_unchanged(db):
    languages(db, 200, noise=1)
    align(db, refinements=0)
    db.table("words", "word", [("s1",), ("s2",)])
    for change in ["SELECT 1", "UPDATE words SET word = word || '0'", "BEGIN",
                   "DELETE FROM out WHERE rowid > 100", "ROLLBACK",
                   "UPDATE it SET vector = gv_vector('it', 't10') WHERE rowid > 190"]:
        db.execute(change)
        for name in "out", "en":
            scores = csls(db.matrix(name)[1].astype(float), db.matrix("it")[1].astype(float))
            rows = [int(word[1:]) for word in db.column("SELECT word FROM words")]
            assert np.allclose(db.column("SELECT score FROM gv_induce(?, 'it', 'words', 3)", name),
                               -np.sort(-scores[rows])[:, :3].ravel(), 0, 1e-12)
