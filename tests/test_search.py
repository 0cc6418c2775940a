"""gv_nearest, gv_rank and their _all forms, against brute force."""
import threading
import time

import numpy as np
import pytest

import support
from support import blob

pytestmark = pytest.mark.host


def clustered(rng, rows, dim, spread):
    centres = rng.normal(size=(8, dim))
    return centres[rng.integers(8, size=rows)] + spread * rng.normal(size=(rows, dim))


def rounded_one_way(rng, rows, dim):
    """Every element sits just under a rounding boundary, so the errors add up along a query."""
    vectors = rng.integers(0, 3, size=(rows, dim)) + rng.choice([0.499, 0.501], size=(rows, 1))
    vectors[:, 0] = 127
    vectors[::9] = 1 + 0.01 * rng.normal(size=vectors[::9].shape)
    return vectors


SHAPES = {
    "random": lambda rng, *size: rng.normal(size=size),
    "clustered": lambda rng, *size: clustered(rng, *size, 0.1),
    "near duplicates": lambda rng, *size: clustered(rng, *size, 1e-6),
    "duplicates": lambda rng, *size: clustered(rng, *size, 0),
    "anisotropic": lambda rng, *size: 5 + rng.normal(size=size) / np.arange(1, size[1] + 1),
    "tiny norms": lambda rng, *size: rng.normal(size=size) * 1e-43,
    "huge norms": lambda rng, *size: rng.uniform(-1, 1, size=size) * 3e38,
    "mixed norms": lambda rng, *size: (
        rng.normal(size=size) * 10.0 ** rng.integers(-44, 37, size=(size[0], 1))),
    "sparse": lambda rng, *size: rng.integers(-1, 2, size=size) * (rng.random(size) < 0.05),
    "heavy tails": lambda rng, *size: rng.standard_cauchy(size=size),
    "rounded one way": rounded_one_way,
}


def add_model(db, vectors, name="m"):
    words = [f"w{number}" for number in np.random.default_rng(0).permutation(len(vectors))]
    db.model(name, words, vectors)
    return words


def brute_force(db, word):
    """Every other word that has a cosine with `word`, best first, by plain SQL."""
    return db.rows("SELECT word, s, row_number() OVER (ORDER BY s DESC, word) FROM"
                   " (SELECT word, gv_cosine(gv_vector('m', ?1), vector) AS s FROM m)"
                   " WHERE s IS NOT NULL AND word != ?1 ORDER BY 3", word)


def brute_rank(db, neighbours, word1, word2):
    bar = db.value("SELECT gv_similarity('m', ?, ?)", word1, word2)
    return None if bar is None else 1 + sum(similarity > bar for _, similarity, _ in neighbours)


def check_exact(db, queries, k, **options):
    expected = {word: brute_force(db, word) for word in queries}
    for word in queries:
        assert db.rows("SELECT * FROM gv_nearest('m', ?, ?, ?)", word, k, options) == (
            expected[word][:k])
    db.table("words", "word", [(word,) for word in queries])
    assert db.rows("SELECT * FROM gv_nearest_all('m', 'words', ?, ?)", k, options) == [
        (word, *row) for word in queries for row in expected[word][:k]]

    pairs = [(a, b) for a in queries for b in queries[:3]]
    ranks = [(position, a, b, brute_rank(db, expected[a], a, b), brute_rank(db, expected[b], b, a))
             for position, (a, b) in enumerate(pairs, 1)]
    db.table("pairs", "word1, word2", pairs)
    assert db.rows("SELECT * FROM gv_rank_all('m', 'pairs', ?)", options) == ranks
    assert db.column("SELECT gv_rank('m', word1, word2) FROM pairs") == [row[3] for row in ranks]


@pytest.mark.parametrize("kernel", ["", "portable"])
@pytest.mark.parametrize("shape", SHAPES)
def test_search_is_exact(db, monkeypatch, shape, kernel):
    monkeypatch.setenv("GRAMVEC_KERNEL", kernel)
    words = add_model(db, SHAPES[shape](np.random.default_rng(1), 700, 50))
    check_exact(db, words[::99], 10)


@pytest.mark.parametrize("peak", [127, 32767], ids=["int8", "int16"])
@pytest.mark.parametrize("fractions", [(0.49, 0.495, 0.499), (0.51, 0.505, 0.501)])
def test_search_is_exact_when_rounding_errors_reach_their_bound(db, peak, fractions):
    """All that rounding takes from a row, or adds to it, lies along the query."""
    rows = [[0] + [1] * 49] + [[peak] + [fraction] * 49 for fraction in fractions]
    check_exact(db, add_model(db, rows), 1)


@pytest.mark.parametrize("seed", range(40))
def test_any_shape_size_and_k(db, seed):
    rng = np.random.default_rng(seed)
    rows, dim = rng.choice([1, 2, 17, 255, 256, 257, 520]), rng.choice([1, 2, 3, 15, 16, 33, 301])
    vectors = SHAPES[rng.choice(list(SHAPES))](rng, rows, dim)
    vectors[rng.random(rows) < 0.1] = 0
    words = add_model(db, vectors)
    check_exact(db, list(rng.permutation(words)[:7]), int(rng.choice([1, 5, 256, 2**62])))


def test_search_is_exact_on_trained_vectors(db):
    rng = np.random.default_rng(1)
    topics = rng.integers(8, size=(4000, 1)) * 100 + rng.zipf(1.3, size=(4000, 12)) % 150
    db.table("corpus", "text", [(" ".join(f"w{n}" for n in line),) for line in topics])
    db.model("m")
    db.value("SELECT gv_train('m', 'corpus', ?)",
             {"dim": 40, "min_count": 1, "negative": 5, "epochs": 2, "sample": 0, "threads": 1})
    check_exact(db, db.column("SELECT word FROM m")[::70], 10)


def test_several_slabs_and_threads_at_the_largest_dimension(db):
    words = add_model(db, clustered(np.random.default_rng(2), 530, 16384, 0.3))
    check_exact(db, [words[0], words[-1]], 20, threads=3)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_batch_is_exact_where_it_starts_in_bytes(db, shape):
    """That takes 512 rows a hit. Among near duplicates it changes to int16 on the way."""
    words = add_model(db, SHAPES[shape](np.random.default_rng(6), 2100, 70))
    check_exact(db, words[::700], 2)


@pytest.mark.parametrize("lane", [np.ones(64), np.arange(64) % 4 < 2, np.arange(64) < 2])
def test_a_batch_is_exact_where_sums_of_bytes_reach_their_bound(db, lane):
    """The best rows are parallel to the query, with all their length in few lanes of the sums."""
    vectors = np.random.default_rng(7).normal(size=(1100, 64))
    vectors[-4:] = np.outer([1, 2, -1, -2], lane)
    check_exact(db, add_model(db, vectors)[-3:], 1)


def test_many_queries_agree_with_numpy(db):
    vectors = np.float32(clustered(np.random.default_rng(3), 1500, 24, 0.7)).astype(float)
    words = add_model(db, vectors)
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = unit @ unit.T - 3 * np.eye(len(unit))
    best = np.argsort(-cosines, axis=1)[:, :3]
    rows = db.rows("SELECT word, similarity FROM gv_nearest_all('m', 'm', 3, ?)", {"threads": 3})
    assert [word for word, _ in rows] == [words[row] for row in best.flat]
    assert np.allclose([s for _, s in rows], np.take_along_axis(cosines, best, 1).flat, 0, 1e-12)


def test_more_queries_than_one_batch_holds(db):
    words = add_model(db, np.random.default_rng(4).normal(size=(95, 4)))
    db.execute("CREATE VIEW pairs AS SELECT a.word AS word1, b.word AS word2 FROM m a, m b"
               " UNION ALL VALUES ('unknown', 'w1')")
    assert db.rows("SELECT count(*), sum(rank IS gv_rank('m', word1, word2) AND reverse_rank IS"
                   " gv_rank('m', word2, word1)) FROM gv_rank_all('m', 'pairs')") == [
        (len(words) ** 2 + 1,) * 2]
    db.model("big", map(str, range(17000)), [[1, n] for n in range(17000)])
    assert db.rows("SELECT query_word, word FROM gv_nearest_all('big', 'big', 1, ?)",
                   {"among": [0]}) == [(str(n), "0") for n in range(1, 17000)]


@pytest.fixture
def compass(db):
    db.model("m", ["north", "east", "Nord", "northeast", "south", "nowhere"],
             [[0, 1], [1, 0], [0, 2], [1, 1], [0, -1], [0, 0]])
    return db


def nearest(db, *arguments):
    return db.column(f"SELECT word FROM gv_nearest('m', {', '.join('?' * len(arguments))})",
                     *arguments)


def test_queries(compass):
    assert nearest(compass, "NORTH") == ["Nord", "northeast", "east", "south"]
    assert nearest(compass, blob([0, 5]), 3) == ["Nord", "north", "northeast"]
    assert nearest(compass, "north", None, None) == nearest(compass, "north")
    for nothing in ("unknown",), ("nowhere",), (None,), ("[0, 1]",), (blob([0, 0]),), ("north", 0):
        assert nearest(compass, *nothing) == []
    assert compass.rows("SELECT gv_rank('m', 'north', 'east'), gv_rank('m', 'north', 'nowhere'),"
                        " gv_rank('m', 'unknown', 'east')") == [(3, None, None)]


def test_among(compass):
    among = {"among": ["SOUTH", "east", "east", "north", "unknown", None, "nowhere"]}
    assert nearest(compass, "north", 10, among) == ["east", "south"]
    assert nearest(compass, "Nord", 1, among) == ["north"]
    assert nearest(compass, "north", 10, {"among": []}) == []
    compass.table("t", "word, word1, word2", [("north", "north", "south")])
    assert compass.column("SELECT word FROM gv_nearest_all('m', 't', 5, ?)", among) == [
        "east", "south"]
    assert compass.rows("SELECT rank, reverse_rank FROM gv_rank_all('m', 't', ?)", among) == [
        (2, 2)]


@pytest.mark.parametrize("options, expected", [
    ({"exclude": ["NORTHEAST", "unknown", None, "north"]}, ["Nord", "east"]),
    ({"exclude": ["Nord", "northeast", "east", "south"]}, []),
    ({"exclude": ["east"], "among": ["east", "south"]}, ["south"]),
    ({"min_similarity": 0.8}, ["Nord"]),
    ({"min_similarity": 1}, ["Nord"]),
    ({"min_similarity": 0, "exclude": ["Nord", "northeast"]}, ["east"]),
])
def test_exclude_and_min_similarity(compass, options, expected):
    assert nearest(compass, "north", 2, options) == expected
    compass.table("t", "word", [("north",)])
    assert compass.rows("SELECT word, rank FROM gv_nearest_all('m', 't', 2, ?)", options) == [
        (word, rank) for rank, word in enumerate(expected, 1)]


def test_exclude_and_min_similarity_are_exact(db):
    words = add_model(db, clustered(np.random.default_rng(5), 700, 20, 0.3))
    ordered = brute_force(db, words[0])
    options = {"exclude": [row[0] for row in ordered[:30:2]], "min_similarity": ordered[40][1]}
    expected = [(word, similarity, rank) for rank, (word, similarity, _)
                in enumerate(ordered[1:30:2] + ordered[30:41], 1)]
    db.table("t", "word", [words[:1]])
    for k in 5, 700:
        assert db.rows("SELECT * FROM gv_nearest('m', ?, ?, ?)", words[0], k, options) == (
            expected[:k])
        assert db.rows("SELECT word, similarity, rank FROM gv_nearest_all('m', 't', ?, ?)", k,
                       options) == expected[:k]


def test_input_tables(compass):
    compass.table("words", "word", [("EAST",), (None,), ("unknown",), ("EAST",), ("south",)])
    assert compass.rows("SELECT query_word, word FROM gv_nearest_all('m', 'words', 1)") == [
        ("EAST", "northeast"), ("south", "east")]
    compass.table("pairs", "word1, word2, id",
                  [("EAST", "north", 7), ("x", "east", None), (None, "east", "a")])
    assert compass.rows("SELECT * FROM gv_rank_all('m', 'pairs')") == [
        (7, "EAST", "north", 2, 3), (None, "x", "east", None, None),
        ("a", None, "east", None, None)]


def test_empty_model(db):
    db.model("m")
    db.table("t", "word, word1, word2", [("a", "a", "b")])
    assert nearest(db, "a") == nearest(db, blob([1, 2])) == []
    assert db.rows("SELECT * FROM gv_nearest_all('m', 't')") == []
    assert db.rows("SELECT * FROM gv_rank_all('m', 't')") == [(1, "a", "b", None, None)]


@pytest.mark.parametrize("call, message", [
    ("gv_nearest('m', gv_from_json('[1, 2, 3]'))", "has 3 dimensions, but table 'm' has 2"),
    ("gv_nearest('m', x'0000c07f0000c07f')", "argument 'query': element 1 of the vector is NaN"),
    ("gv_nearest('m', 'north', -1)", "argument 'k' must be at least 0"),
    ("gv_nearest('m', 'north', 1, '{\"among\": [[\"east\"]]}')", "must be an array of words"),
    ("gv_nearest('m', 'north', 1, '{\"exclude\": [{}]}')", "'exclude' must be an array of words"),
    ("gv_nearest('m', 'north', 1, '{\"min_similarity\": 80}')", "'min_similarity'"),
    ("gv_nearest_all('m', 'missing')", "no such table or view: 'missing'"),
    ("gv_rank_all('m', 'm')", "has no column 'word1'"),
])
def test_errors(compass, call, message):
    assert message in compass.error(f"SELECT * FROM {call}")


def test_stored_views_may_search(compass):
    compass.execute("CREATE VIEW v AS SELECT m.word, gv_rank('m', n.word, m.word)"
                    " FROM m, gv_nearest('m', m.word, 1) n WHERE m.word LIKE '%th'")
    assert compass.rows("SELECT * FROM v") == [("north", 1), ("south", 2)]


def test_no_answer_is_stale(tmp_path):
    db, other = support.connect(tmp_path / "db"), support.connect(tmp_path / "db")
    db.model("m", ["a", "b", "c"], [[1, 0], [1, 1], [0, 1]])
    move = "UPDATE m SET vector = '[9, 1]' WHERE word = 'c'"
    for connection, statement, expected in [
        (db, "BEGIN", "bc"), (db, move, "cb"), (db, "ROLLBACK", "bc"),
        (db, "SAVEPOINT s", "bc"), (db, "DELETE FROM m WHERE word = 'b'", "c"),
        (db, "ROLLBACK TO s", "bc"), (db, "INSERT INTO m VALUES ('d', '[1, 0]', 1)", "dbc"),
        (db, "RELEASE s", "dbc"), (other, move, "dcb"), (db, "VACUUM", "dcb"),
    ]:
        connection.execute(statement)
        assert "".join(nearest(db, "a")) == expected, statement
        assert "".join(nearest(db, "a", 9, {"among": list("bcd")})) == expected, statement
        assert db.value("SELECT gv_rank('m', 'a', 'c')") == 1 + expected.index("c")
    db.execute("DROP TABLE m")
    db.model("m", ["a", "z"], [[1, 2, 3], [3, 2, 1]])
    assert nearest(db, "a") == ["z"]


def test_a_batch_can_be_interrupted(db):
    db.model("m", map(str, range(12000)), np.ones((12000, 64)))  # all ties: the slowest case
    timer = threading.Timer(0.2, db.interrupt)
    timer.start()
    started = time.process_time()
    assert "interrupt" in db.error("SELECT count(*) FROM gv_nearest_all('m', 'm')")
    assert time.process_time() - started < 2
    timer.join()
    assert nearest(db, "0", 1) == ["1"]
