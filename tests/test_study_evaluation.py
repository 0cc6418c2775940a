"""Analogies, WEAT, significance and the picture of the nouns, in the studies and their report."""
import itertools
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest

from studies import SAMPLE
from support import array

pytestmark = pytest.mark.once

WORDS = [f"s{stem}{ending}" for stem in range(30) for ending in "ao"]


@pytest.fixture
def compare(db):
    """`good` has a regular ending, `poor` has none and lacks a stem, and `twin` is `good`."""
    rng = np.random.default_rng(1)
    stems = 2 * rng.normal(size=(30, 1, 12)) + rng.normal(0, 0.3, (30, 2, 12))
    good = (stems + rng.normal(size=(2, 12))).reshape(60, 12)
    db.model("good", WORDS, good)
    db.model("twin", WORDS, good)
    db.model("poor", WORDS[2:], rng.normal(size=(58, 5)))
    db.table("nouns", "word, gender", [(word, word[-1]) for word in WORDS])
    db.table("pairs", "word1, word2, score", [
        (a, b, 1.0 * (a[:-1] == b[:-1])) for a, b in zip(WORDS, WORDS[1:])])
    db.table("questions", "section, a, b, c, expected", [
        (f"part {i // 15}", f"s{i}a", f"s{i}o", f"s{j}a", f"s{j}o")
        for i, j in itertools.permutations(range(30), 2) if i // 15 == j // 15])
    db.table("sets", "role, word", zip("XY" * 20 + "AB" * 10, WORDS))
    return lambda **settings: db.json("SELECT gv_study('compare', ?)", {
        "vectors": ["good", "poor", "twin"], **settings})


def test_models_are_scored_and_tested_on_what_all_cover(db, compare):
    compare(pairs="pairs", nouns="nouns", analogies="questions", weat="sets")
    db.run("DELETE FROM questions WHERE 's0a' IN (a, c)")
    db.run("DELETE FROM sets WHERE word GLOB 's0?'")
    for model in "good", "poor":
        assert db.rows("SELECT questions, accuracy FROM compare_analogies WHERE subset = 'shared' "
                       "AND model = ? AND section ISNULL", model) == db.rows(
            "SELECT count(*), avg(correct) FROM gv_analogies(?, 'questions')", model)
        assert db.rows("SELECT effect_size, p FROM compare_weat WHERE subset = 'shared' "
                       "AND model = ?", model) == db.rows(
            "SELECT effect_size, p FROM gv_weat(?, 'sets')", model)
    assert db.rows("SELECT words, missing FROM compare_weat WHERE subset = 'own'") == [
        (60, "[]"), (58, '["s0a","s0o"]'), (60, "[]")]
    for measure, items in ("rho", 57), ("noun_gap", 58), ("probe", 58), ("analogies", 392), (
            "weat", 58):
        rows = db.rows("SELECT model, baseline, items, sign(difference), significant, p, "
                       "adjusted_p FROM compare_differences WHERE measure = ?", measure)
        assert [row[:5] for row in rows] == [
            ("poor", "good", items, -1, 1), ("twin", "good", items, 0, 0),
            ("twin", "poor", items, 1, 1)], measure
        ps, adjusted = np.array(sorted(row[5:] for row in rows)).T
        assert adjusted == pytest.approx(np.maximum.accumulate(ps * [3, 2, 1]))
    assert "poor,good,57" in db.value("SELECT gv_report(?)",
                                      {"format": "csv", "table": "compare_differences"})


def test_forms_of_a_lemma_stay_together(db, compare):
    db.run("CREATE VIEW forms AS SELECT word, (rowid - 1) / 2 % 2 AS gender, "
           "rtrim(word, 'ao') AS lemma FROM nouns")
    compare(vectors=["good", "twin"], nouns="forms")
    assert db.rows("SELECT low, high, probe FROM compare_results") == 4 * db.rows(
        "SELECT gap_low, gap_high, probe FROM gv_gender_effect('good', 'forms')")


def test_a_baseline_and_a_limit(db, compare):
    db.run("UPDATE good SET count = rowid")
    compare(vectors=["twin", "good"], analogies="questions", analogy_limit=40, baseline="good")
    assert db.rows("SELECT model, baseline, items FROM compare_differences") == [
        ("twin", "good", 40)]
    assert db.column("SELECT questions FROM compare_analogies WHERE (subset, section) = "
                     "('own', 'part 0')") == [210, 20]


def test_settings_that_cannot_be_measured(db, compare, write):
    db.executescript("""
        CREATE VIEW two AS SELECT *, 'ita' AS language FROM sets UNION ALL SELECT *, 'de' FROM sets;
        CREATE VIEW three AS SELECT * FROM sets WHERE role <> 'B';
        CREATE VIEW some AS SELECT *, 'a' AS test FROM sets UNION ALL SELECT *, 'b' FROM three""")
    for settings, cause in [
            ({}, "nothing to measure"), ({"weat": "sets", "baseline": "x"}, "'good', 'poor'"),
            ({"weat": "two"}, "choose one"), ({"weat": "two", "language": "fr"}, "none for 'fr'"),
            ({"weat": "three"}, "all of the roles"),
            ({"weat": str(write("w", "set,words\nfiori,rosa\n"))}, "'fiori'"),
            ({"analogies": str(write("a", "re regina uomo donna\n"))}, "words such as 're'")]:
        assert cause in db.error("SELECT gv_study('compare', ?)",
                                 {"vectors": ["good", "poor"], **settings})
    assert compare(vectors="good", weat="two", language="it")["notes"] == []
    assert "test 'b'" in compare(vectors="good", weat="some", replace=True)["notes"][-1]
    assert db.column("SELECT test FROM compare_weat WHERE name = 'compare'") == ["a"]


def test_the_gender_study_adds_them_without_training_again(small):
    settings = {"headline": "combined", "training": {"min_count": 1, "epochs": 1}}
    small(**settings)
    assert not small.made(weat=SAMPLE / "weat.tsv", analogies=SAMPLE / "analogies.txt", **settings)
    db, test = small.db, {"test": "grammatical gender"}
    for model in "it_original", "it_leace":
        assert db.value("SELECT effect_size FROM gender_weat WHERE model = ? AND test = ?",
                        model, test["test"]) == pytest.approx(db.value(
                            "SELECT effect_size FROM gv_weat(?, ?, ?)",
                            model, SAMPLE / "weat.tsv", test))
        assert db.rows("SELECT questions, accuracy FROM gender_analogies WHERE model = ? AND "
                       "section ISNULL", model) == db.rows(
            "SELECT count(correct), avg(correct) FROM gv_analogies(?, ?)",
            model, SAMPLE / "analogies.txt")
    (before, none), (after, change) = (
        db.rows("SELECT effect_size, difference FROM gender_weat WHERE model = ?", model)[0]
        for model in ("it_original", "it_combined"))
    assert (none, change) == (None, pytest.approx(after - before))
    assert db.value("SELECT accuracy FROM gender_analogies "
                    "WHERE (model, section) = ('it_combined', 'plural')") == 0
    page = db.value("SELECT gv_report()")
    assert "Social bias (WEAT)" in page and "Analogies by section" in page

    picture = ElementTree.fromstring(
        db.value("SELECT gv_report(?)", {"format": "svg", "table": "nouns"}))
    points = picture.findall(".//{*}circle")
    rows = db.rows("SELECT word, gender, lean FROM gender_projections ORDER BY model DESC")
    assert len(points) == len(rows) == 2 * db.value("SELECT count(*) FROM gender_nouns")
    before = {point[0].text: point for point in points[:len(points) // 2]}
    rows = rows[:len(before)]
    assert len({(gender, before[word].get("fill")) for word, gender, _ in rows}) == 2
    words, genders, leans = map(np.array, zip(*rows))
    unit = np.array([array(db.value("SELECT gv_normalize(gv_vector('it_original', ?))", word))
                     for word in words.tolist()], dtype="f8")
    length = np.linalg.norm(unit[genders == "Masc"].mean(0) - unit[genders == "Fem"].mean(0))
    for at, lean in enumerate(leans):
        f, m = (unit[(genders == one) & (words != words[at])].mean(0) for one in ("Fem", "Masc"))
        assert lean == pytest.approx((unit[at] - (f + m) / 2) @ (m - f) / length, abs=1e-4)
    assert np.corrcoef([(x, float(before[word].get("cx"))) for word, _, x in rows],
                       rowvar=False)[0, 1] > 0.9999
