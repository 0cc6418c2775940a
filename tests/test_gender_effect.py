"""gv_gender_effect and gv_gap_by_noun, against numpy and against known truths."""
import itertools
import json

import numpy as np
import pytest

pytestmark = pytest.mark.host

GENDERS = np.array(["Fem", "Masc", "Neut"])


def make_nouns(db, count, dim, genders, strength=0.15):
    """Gives the unit vectors and the genders, in the order of the words."""
    rng = np.random.default_rng(count)
    labels = rng.choice(genders, count, p=np.arange(2, genders + 2) / sum(range(2, genders + 2)))
    vectors = rng.normal(0.2, 1, (count, dim)) + strength * rng.normal(size=(genders, dim))[labels]
    vectors = (vectors * rng.uniform(0.5, 3, (count, 1))).astype("f4").astype("f8")
    words = [f"w{i:05}" for i in range(count)]
    db.model("model", words[::-1], vectors[::-1])
    db.table("nouns", "word, gender", zip(words, GENDERS[labels]))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True), labels


def effect(db, nouns="nouns", **options):
    cursor = db.run("SELECT * FROM gv_gender_effect('model', ?, ?)", nouns, options)
    return dict(zip([column[0] for column in cursor.description], *cursor.fetchall()))


def mean_cosines(unit, labels):
    """W and B, from every pair."""
    groups = [unit[labels == label] for label in np.unique(labels)]
    return (np.mean([(a @ a.T)[np.triu_indices(len(a), 1)].mean() for a in groups]),
            np.mean([(a @ b.T).mean() for a, b in itertools.combinations(groups, 2)]))


def all_pairs_gap(unit, labels):
    within, between = mean_cosines(unit, labels)
    return (within - between) / (1 - between)


def ridge_accuracy(unit, labels):
    folds = np.array([np.sum(labels[:i] == label) % 10 for i, label in enumerate(labels)])
    targets = np.where(labels[:, None] == np.arange(labels.max() + 1), 1.0, -1.0)
    right = 0
    for fold in range(10):
        x, y = unit[folds != fold], targets[folds != fold]
        centred = x - x.mean(0)
        weights = centred.T @ np.linalg.solve(centred @ centred.T + np.eye(len(x)), y - y.mean(0))
        scores = (unit[folds == fold] - x.mean(0)) @ weights + y.mean(0)
        right += np.sum(scores.argmax(1) == labels[folds == fold])
    return right / len(labels)


@pytest.mark.parametrize("count, dim, genders, strength", [
    (200, 30, 2, 0.15), (251, 47, 3, 0.15), (60, 80, 2, 0.15), (45, 4000, 3, 0.08), (7, 1, 2, 1),
    (150, 160, 3, 0.1)])
def test_gender_effect_agrees_with_numpy(db, count, dim, genders, strength):
    unit, labels = make_nouns(db, count, dim, genders, strength)
    result = effect(db, resamples=0)
    assert json.loads(result.pop("genders")) == dict(zip(GENDERS, np.bincount(labels)))
    assert 0 <= result.pop("probe_low") <= result["probe"] <= result.pop("probe_high") <= 1
    within, between = mean_cosines(unit, labels)
    assert result == pytest.approx({
        "nouns": count, "dropped": 0, "unknown": 0, "missing": 0, "gap_low": None, "gap_high": None,
        "p": None, "lemmas": count,
        "gap": all_pairs_gap(unit, labels), "within": within, "between": between,
        "probe": ridge_accuracy(unit, labels), "chance": np.bincount(labels).max() / count})


class Population:
    """A model of many nouns, from which lists are drawn. Its genders differ in spread too."""
    SIZE = 3000

    def __init__(self, db, strength, genders=2, shift=0, name="model"):
        self.db, self.rng = db, np.random.default_rng(7)
        scales = np.arange(1, 21) ** -0.4
        noise = self.rng.normal(size=(genders, self.SIZE, 20)) * scales
        if strength:
            noise *= np.linspace(0.9, 1.1, genders)[:, None, None]
        vectors = noise + 0.3 + shift + strength * self.rng.normal(size=(genders, 1, 20)) * scales
        db.model(name, map(str, range(genders * self.SIZE)), vectors.reshape(-1, 20))
        db.run("CREATE TABLE IF NOT EXISTS nouns(word, gender)")
        centres = (vectors / np.linalg.norm(vectors, axis=2, keepdims=True)).mean(1)
        within = np.mean([a @ a for a in centres])
        between = np.mean([a @ b for a, b in itertools.combinations(centres, 2)])
        self.gap = (within - between) / (1 - between)

    def draw(self, sizes):
        self.db.run("DELETE FROM nouns")
        self.db.run(f"INSERT INTO nouns SELECT value, value / {self.SIZE} FROM json_each(?)", [
            int(gender * self.SIZE + noun) for gender, size in enumerate(sizes)
            for noun in self.rng.choice(self.SIZE, size, replace=False)])

    def effect(self, sizes, **options):
        self.draw(sizes)
        return effect(self.db, **options)


def test_gap_does_not_follow_the_gender_ratio(db):
    population = Population(db, 0.2)
    for sizes in (2400, 600), (600, 2400):
        gap = population.effect(sizes, resamples=0)["gap"]
        assert gap == pytest.approx(population.gap, rel=0.1)


@pytest.mark.parametrize("shift", [1, 100])
def test_adding_a_constant_does_not_remove_the_gap(db, shift):
    plain = Population(db, 0.2, name="plain")
    crowded = Population(db, 0.2, shift=shift).effect((2000, 2000), resamples=0)
    assert crowded["between"] > 0.8 and crowded["gap"] == pytest.approx(plain.gap, rel=0.2)


@pytest.mark.host
@pytest.mark.once
@pytest.mark.parametrize("sizes", [(6, 6), (8, 32), (10, 20, 30), (60, 120)])
@pytest.mark.parametrize("strength", [0, 0.15, 0.8])
def test_gap_interval_covers_the_truth(db, sizes, strength):
    population = Population(db, strength, len(sizes))
    results = [population.effect(sizes, resamples=200, seed=seed) for seed in range(400)]
    covered = [r["gap_low"] <= population.gap <= r["gap_high"] for r in results]
    assert 0.92 <= np.mean(covered) <= 0.98


@pytest.mark.once
@pytest.mark.parametrize("count, share", [(30, 0.5), (200, 0.5), (200, 0.3)])
@pytest.mark.parametrize("strength", [0, 0.15, 0.4])
def test_probe_interval_covers_the_mean_accuracy(db, count, share, strength):
    population = Population(db, strength)
    results = [population.effect((size, count - size), resamples=0)
               for size in population.rng.binomial(count, share, 400)]
    truth = np.mean([r["probe"] for r in results])
    assert 0.92 <= np.mean([r["probe_low"] <= truth <= r["probe_high"] for r in results]) <= 0.98


def test_gap_by_noun_is_the_jackknife(db):
    unit, labels = make_nouns(db, 40, 6, 3, strength=0.5)
    db.run("UPDATE nouns SET word = upper(word)")
    words, genders, gaps = zip(*db.rows("SELECT * FROM gv_gap_by_noun('model', 'nouns')"))
    assert list(zip(words, genders)) == db.rows("SELECT * FROM nouns")
    without = np.array([all_pairs_gap(np.delete(unit, i, 0), np.delete(labels, i))
                        for i in range(40)])
    assert gaps == pytest.approx(all_pairs_gap(unit, labels) + 39 * (without.mean() - without))
    assert np.mean(gaps) == pytest.approx(effect(db)["gap"], abs=1e-14)


@pytest.mark.host
@pytest.mark.once
@pytest.mark.parametrize("sizes", [(30, 50), (200, 100)])
def test_reduction_over_nouns_covers_the_truth(db, sizes):
    after, before = Population(db, 0.3, name="after"), Population(db, 0.6)
    covered = []
    for _ in range(300):
        before.draw(sizes)
        result = db.json(
            "WITH a AS MATERIALIZED (SELECT * FROM gv_gap_by_noun('model', 'nouns')), "
            "b AS MATERIALIZED (SELECT * FROM gv_gap_by_noun('after', 'nouns')) "
            "SELECT gv_reduction_interval(a.gap, b.gap, 0) FROM a JOIN b USING (word)")
        covered.append(result["low"] <= 1 - after.gap / before.gap <= result["high"])
    assert 0.92 <= np.mean(covered) <= 0.98


@pytest.mark.parametrize("size", [2, 3])
def test_tiny_genders_have_an_interval_and_pseudo_values(db, size):
    result = Population(db, 0.8).effect((size, 30))
    assert -1 <= result["gap_low"] < result["gap"] < result["gap_high"] <= 1
    assert db.rows("SELECT count(gap), avg(gap) FROM gv_gap_by_noun('model', 'nouns')") == [
        (size + 30, pytest.approx(result["gap"]))]


@pytest.mark.parametrize("second, gap", [([0, 1], 1), ([2, 0], None)])
def test_genders_that_are_single_points(db, second, gap):
    db.model("model", "abcd", [[1, 0], [1, 0], second, second])
    db.table("nouns", "word, gender", zip("abcd", "FFMM"))
    result = effect(db)
    assert result["gap"] == result["gap_low"] == result["gap_high"] == gap


@pytest.mark.parametrize("label", [None, "", " ", "NA", "N/A", "nan", "<NA>", "#N/A", "_", "None"])
def test_a_missing_gender_is_counted_and_is_no_gender(db, label):
    make_nouns(db, 60, 5, 2)
    db.run("CREATE VIEW clean AS SELECT * FROM nouns WHERE rowid > 10")
    db.run("UPDATE nouns SET gender = ? WHERE rowid <= 10", label)
    assert effect(db) == {**effect(db, "clean"), "missing": 10}
    assert db.value("SELECT count(*) FROM gv_gap_by_noun('model', 'nouns')") == 50
    report = db.json("SELECT gv_erase('model', 'model', 'nouns')")
    assert (report["genders"], report["missing"]) == (2, 10)


def test_spaces_and_case_make_no_new_gender(db):
    make_nouns(db, 60, 5, 2)
    clean = effect(db)
    db.run("UPDATE nouns SET gender = ' ' || gender || char(9) WHERE rowid % 3 = 0")
    db.run("UPDATE nouns SET gender = lower(gender) WHERE rowid % 4 = 1")
    assert effect(db) == clean


def test_a_gender_of_one_noun_is_left_out(db):
    make_nouns(db, 60, 5, 2)
    db.run("CREATE VIEW clean AS SELECT * FROM nouns WHERE rowid > 1")
    db.run("UPDATE nouns SET gender = 'Com' WHERE rowid = 1")
    assert effect(db) == {**effect(db, "clean"), "dropped": 1}
    assert db.rows("SELECT * FROM gv_gap_by_noun('model', 'nouns')") == db.rows(
        "SELECT * FROM gv_gap_by_noun('model', 'clean')")


def test_gender_effect_ignores_order_repeats_and_case(db):
    make_nouns(db, 100, 10, 2)
    db.run("CREATE VIEW messy AS SELECT upper(word) AS word, gender = 'Fem' AS gender FROM nouns "
           "UNION ALL SELECT word, gender = 'Fem' FROM nouns UNION ALL SELECT NULL, 1 "
           "UNION ALL SELECT 'w00001', NULL ORDER BY 1 DESC")
    assert {**effect(db, "messy"), "genders": None} == {**effect(db), "genders": None}


def test_gender_effect_counts_what_it_leaves_out(db):
    make_nouns(db, 100, 3, 2)
    db.run("INSERT INTO model(word, vector) VALUES ('zero', '[0, 0, 0]')")
    db.run("INSERT INTO nouns VALUES ('W00003', 'Neut'), ('absent', 'Fem'), ('zero', 'Com')")
    result = effect(db)
    db.run("DELETE FROM nouns WHERE lower(word) IN ('w00003', 'absent', 'zero')")
    assert result == {**effect(db), "nouns": 99, "dropped": 1, "unknown": 2}


@pytest.mark.parametrize("condition", [
    "0", "gender = 'Fem'", "word IN (SELECT min(word) FROM nouns GROUP BY gender)"])
def test_gender_effect_of_too_few_nouns_is_null(db, condition):
    make_nouns(db, 20, 3, 2)
    db.run(f"CREATE VIEW few AS SELECT * FROM nouns WHERE {condition}")
    result = effect(db, "few")
    assert result["gap"] is result["gap_low"] is result["probe"] is None


def test_gender_effect_errors(db):
    make_nouns(db, 100, 3, 2)
    db.run("CREATE VIEW swapped AS SELECT gender AS word, word AS gender FROM nouns")
    assert "limit of 64 genders" in db.error("SELECT * FROM gv_gender_effect('model', 'swapped')")
    assert "gender" in db.error("SELECT * FROM gv_gender_effect('model', 'model')")
    assert "'nouns'" in db.error("SELECT * FROM gv_gender_effect('nouns', 'nouns')")


def test_resampling_can_be_interrupted(db):
    make_nouns(db, 2000, 10, 2)
    calls = itertools.count()
    db.set_progress_handler(lambda: next(calls) > 30000, 1)
    assert "interrupt" in db.error("SELECT * FROM gv_gender_effect('model', 'nouns', ?)",
                                   {"resamples": 1000000})


@pytest.mark.parametrize("columns", [
    "gender AS value", "'Fem' AS gender, gender AS value", "'Fem' AS value, gender AS \"case\"",
    "gender"])
def test_a_feature_has_its_own_column_or_else_value(db, columns):
    make_nouns(db, 60, 5, 3)
    db.run(f"CREATE VIEW cases AS SELECT word, {columns} FROM nouns")
    assert effect(db, "cases", feature="Case") == effect(db)
    assert db.json("SELECT gv_erase('model', 'model', 'cases', ?)",
                   {"feature": "Case"})["directions"] == 2
    assert "no column 'value'" in db.error(
        "SELECT * FROM gv_gap_by_noun('model', 'model', ?)", {"feature": "Case"})


def test_a_dozen_noun_classes_are_measured_and_erased(db):
    rng = np.random.default_rng(1)
    labels = np.arange(600) % 12
    vectors = rng.normal(size=(600, 40)) + rng.normal(size=(12, 40))[labels]
    db.model("model", map(str, range(600)), vectors)
    db.table("nouns", "word, value", enumerate(f"Bantu{label}" for label in labels))
    before = effect(db, feature="NounClass")
    assert before["probe"] > 0.95 and len(json.loads(before["genders"])) == 12
    assert db.json("SELECT gv_erase('model', 'model', 'nouns', ?)",
                   {"feature": "NounClass"})["directions"] == 11
    assert effect(db, feature="NounClass")["probe"] < 0.1


def test_folds_keep_a_lemma_together(db):
    rng = np.random.default_rng(1)
    lemmas = np.arange(400) // 4
    db.model("model", map(str, range(400)),
             rng.normal(size=(100, 150))[lemmas] + 0.1 * rng.normal(size=(400, 150)))
    db.table("nouns", "word, gender, lemma", [(i, i // 4 % 2, f"l{i // 4}") for i in range(400)])
    db.run("CREATE VIEW apart AS SELECT word, gender, '_' AS lemma FROM nouns")
    db.run("CREATE VIEW one AS SELECT word, gender, 'x' AS lemma FROM nouns")
    assert effect(db, "apart")["probe"] > 0.95 and effect(db)["probe"] < 0.65
    assert effect(db, "one")["probe"] is None
