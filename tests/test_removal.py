"""gv_debias and gv_erase, against the papers' formulas in numpy."""
import itertools

import numpy as np
import pytest

import support


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def make_model(db, count=120, dim=12, genders=2):
    """Words w0, w1... with correlated coordinates; word i has gender i % genders."""
    rng = np.random.default_rng(dim)
    labels = np.arange(count) % genders
    vectors = rng.normal(0.3, 1, (count, dim)) + rng.normal(size=(genders, dim))[labels]
    vectors = (vectors + vectors.mean(1, keepdims=True)) * rng.uniform(0.3, 2, dim)
    db.model("model", [f"w{i}" for i in range(count)], vectors)
    db.model("out")
    return db.matrix("model")[1].astype("f8"), labels


def make_pairs(db, name, pairs):
    db.table(name, "word1, word2", [(f"w{a}", f"W{b}") for a, b in pairs])


@pytest.mark.parametrize("pair_count, dim", [(1, 12), (5, 12), (20, 12), (10, 3000)])
def test_debias_agrees_with_numpy(db, pair_count, dim):
    vectors, _ = make_model(db, dim=dim)
    pairs = np.arange(2 * pair_count).reshape(-1, 2)
    make_pairs(db, "pairs", [*pairs, pairs[0][::-1], (0, 999)])
    make_pairs(db, "equal", [(0, 1), (51, 50)])
    db.table("words", "word", [(f"W{i}",) for i in [*range(60, 100), 60, 999]])
    report = db.json("SELECT gv_debias('out', 'model', 'pairs', 'words', ?)", {"equalize": "equal"})

    expected = unit(vectors)
    centred = expected[pairs] - expected[pairs].mean(1, keepdims=True)
    _, singular, axes = np.linalg.svd(centred.reshape(-1, dim), full_matrices=False)
    direction = axes[0]
    expected[60:100] = unit(expected[60:100] - np.outer(expected[60:100] @ direction, direction))
    for pair in [0, 1], [50, 51]:
        mean = expected[pair].mean(0)
        shared = mean - (mean @ direction) * direction
        sides = np.sign((expected[pair] - mean) @ direction)
        expected[pair] = shared + np.sqrt(1 - shared @ shared) * np.outer(sides, direction)

    words, result = db.matrix("out")
    assert words == db.matrix("model")[0]
    assert np.allclose(result, expected * np.linalg.norm(vectors, axis=1)[:, None], atol=1e-5)
    assert np.array_equal(result[100:], vectors[100:])
    assert report == pytest.approx({
        "pairs": pair_count, "pairs_skipped": 1, "words": 40, "words_skipped": 1, "equalized": 2,
        "equalized_skipped": 0, "explained_variance": singular[0] ** 2 / np.sum(singular ** 2)})
    assert db.json("SELECT gv_info('out')")["report"] == report


@pytest.mark.parametrize("language, she, he", [("it", "lei", "lui"), ("de", "frau", "mann")])
def test_debias_has_pairs_built_in(db, language, she, he):
    db.model("model", [she, he, "noun", "along"], [[1, 1], [-1, 1], [3, 4], [2, 0]])
    db.table("words", "word", [("noun",), ("along",)])
    report = db.json("SELECT gv_debias('model', 'model', ?, 'words')", language)
    assert (report["pairs"], report["pairs_skipped"]) == (1, 9)
    assert np.allclose(db.matrix("model")[1], [[1, 1], [-1, 1], [0, 5], [0, 0]], atol=1e-6)


def leace(vectors, fitted, labels, shrinkage):
    x = vectors[fitted] - vectors[fitted].mean(0)
    z = np.eye(labels.max() + 1)[labels[fitted]]
    values, axes = np.linalg.eigh(x.T @ x / len(x))
    values += shrinkage * (values.mean() - values)
    axes, values = axes[:, values > 1e-9], values[values > 1e-9]
    whiten, unwhiten = (axes / np.sqrt(values)) @ axes.T, (axes * np.sqrt(values)) @ axes.T
    cross = whiten @ x.T @ (z - z.mean(0)) / len(x)
    projection = cross @ np.linalg.pinv(cross, rcond=1e-8)
    return vectors - (vectors - vectors[fitted].mean(0)) @ (unwhiten @ projection @ whiten).T


def ledoit_wolf(vectors):
    """As their paper has it, matrix by matrix."""
    x = vectors - vectors.mean(0)
    covariance = x.T @ x / len(x)
    sphere = np.eye(len(covariance)) * covariance.diagonal().mean()
    error = sum(np.sum((np.outer(row, row) - covariance) ** 2) for row in x) / len(x) ** 2
    return min(1, error / np.sum((covariance - sphere) ** 2))


@pytest.mark.parametrize("normalize, shrinkage", [
    (False, 0), (True, 0), (False, 0.2), (False, None), (True, None)])
@pytest.mark.parametrize("count, dim, genders", [(90, 12, 2), (91, 33, 3), (20, 150, 3), (9, 9, 2)])
def test_erase_agrees_with_numpy(db, count, dim, genders, normalize, shrinkage):
    vectors, labels = make_model(db, dim=dim, genders=genders)
    db.table("nouns", "word, gender", [(f"w{i}", f"g{labels[i]}") for i in range(count)])
    options = {"normalize": normalize} | ({} if shrinkage is None else {"shrinkage": shrinkage})
    report = db.json("SELECT gv_erase('out', 'model', 'nouns', ?)", options)
    result = db.matrix("out")[1]
    vectors = unit(vectors) if normalize else vectors
    shrinkage = options.get("shrinkage", ledoit_wolf(vectors[:count]))
    expected = leace(vectors, np.arange(count), labels, shrinkage)
    assert np.allclose(result, expected, atol=1e-4)
    means = [result[:count][labels[:count] == gender].mean(0) for gender in range(genders)]
    assert np.allclose(means, means[0], atol=1e-5)
    assert report == pytest.approx({
        "nouns": count, "dropped": 0, "unknown": 0, "missing": 0, "genders": genders,
        "directions": genders - 1, "shrinkage": shrinkage,
        "moved": np.sum(unit(vectors) * unit(expected), axis=1).mean()}, abs=1e-5)
    assert db.json("SELECT gv_erase('out', 'out', 'nouns')")["directions"] == 0


@pytest.mark.parametrize("count", [2, 3, 6, 30, 59, 60, 61, 62, 120, 1000])
def test_erase_spares_other_words_on_any_number_of_nouns(db, count):
    rng = np.random.default_rng(count)
    vectors = rng.normal(size=(1000, 60)) * np.arange(1, 61) ** -0.3
    vectors[::2] += 0.1
    db.model("model", map(str, range(1000)), vectors)
    db.table("nouns", "word, gender", [(str(i), i % 2) for i in range(count)])
    assert db.json("SELECT gv_erase('model', 'model', 'nouns')")["moved"] > 0.96


def test_erase_carries_over_to_other_nouns(db):
    _, labels = make_model(db, count=1000)
    db.table("nouns", "word, gender", [(f"w{i}", f"g{labels[i]}") for i in range(1000)])
    db.run("CREATE VIEW fitted AS SELECT * FROM nouns WHERE rowid <= 700")
    db.run("CREATE VIEW held_out AS SELECT * FROM nouns WHERE rowid > 700")
    db.run("INSERT INTO model VALUES ('padding', ?, 7)", support.blob([0] * 12))
    db.value("SELECT gv_erase('out', 'model', 'fitted')")
    assert db.value("SELECT probe FROM gv_gender_effect('model', 'held_out')") > 0.9
    assert db.value("SELECT probe FROM gv_gender_effect('out', 'held_out')") < 0.6
    assert db.rows("SELECT vector, count FROM out WHERE word = 'padding'") == [(bytes(48), 7)]


@pytest.mark.parametrize("call, message", [
    ("gv_debias('out', 'model', 'it', 'nouns')", "both words of no pair in 'it'"),
    ("gv_debias('out', 'model', 'xx', 'nouns')", "xx"),
    ("gv_debias('out', 'model', 'nouns', 'nouns')", "word1"),
    ("gv_debias('out', 'model', 'parallel', 'nouns')", "no direction"),
    ("gv_debias('out', 'model', 'pairs', 'nouns', '{\"equalize\": \"missing\"}')", "missing"),
    ("gv_erase('out', 'model', 'nouns')", "at least two genders"),
    ("gv_erase('out', 'empty', 'nouns')", "empty"),
    ("gv_erase('narrow', 'model', 'nouns')", "narrow"),
    ("gv_erase('nouns', 'model', 'nouns')", "nouns"),
    ("gv_erase('out', 'model', 'nouns', '{\"rank\": 1}')", "rank"),
])
def test_errors_change_nothing(db, call, message):
    db.model("model", ["w0", "w1", "w2"], [[1, 0], [2, 0], [0, 1]])
    db.model("out", ["old"], [[1, 2, 3]])
    db.model("empty")
    db.run("CREATE VIRTUAL TABLE narrow USING gv_vectors(dim=1)")
    db.table("nouns", "word, gender", [("w0", "Fem"), ("w1", "Fem"), ("absent", "Masc")])
    make_pairs(db, "parallel", [(0, 1)])
    make_pairs(db, "pairs", [(0, 2)])
    error = db.error(f"SELECT {call}")
    assert error.startswith(call.split("(")[0]) and message in error
    assert db.matrix("out")[0] == ["old"]


def test_erase_can_be_interrupted(db):
    _, labels = make_model(db, count=400, dim=400)
    db.table("nouns", "word, gender", [(f"w{i}", f"g{labels[i]}") for i in range(400)])
    calls = itertools.count()
    db.set_progress_handler(lambda: next(calls) > 7000, 1)
    assert "interrupt" in db.error("SELECT gv_erase('out', 'model', 'nouns')")
    db.set_progress_handler(None, 0)
    assert db.value("SELECT count(*) FROM out") == 0
