"""gv_weat against numpy's exact test, and the files of word sets."""
import csv
import itertools
import json

import numpy as np
import pytest
import scipy.stats

from support import DATA

pytestmark = pytest.mark.host

COLUMNS = "effect_size, statistic, p"


def make_sets(db, x, y, lean=0.2):
    """Gives the targets' associations."""
    rng = np.random.default_rng(x * y)
    roles = np.array(list("X" * x + "Y" * y + "A" * 5 + "B" * 7))
    vectors = (rng.normal(size=(len(roles), 12)) + lean * np.isin(roles, ["X", "A"])[:, None])
    vectors = (vectors * rng.uniform(0.5, 3, (len(roles), 1))).astype("f4").astype("f8")
    words = [f"w{i}" for i in range(len(roles))]
    db.model("model", words, vectors)
    db.table("sets", "role, word", zip(roles, words))
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = unit[:x + y] @ unit.T
    return cosines[:, roles == "A"].mean(1) - cosines[:, roles == "B"].mean(1)


def weat(db, sets="sets", columns=COLUMNS, **options):
    (row,) = db.rows(f"SELECT {columns} FROM gv_weat('model', ?, ?)", sets, options)
    return row


@pytest.mark.parametrize("x, y", [(1, 1), (1, 6), (8, 8), (9, 4), (5, 10), (3, 60), (60, 2)])
def test_weat_equals_the_exact_test(db, x, y):
    s = make_sets(db, x, y)
    sums = s[np.array(list(itertools.combinations(range(x + y), x)))].sum(1)
    assert weat(db, columns=COLUMNS + ", exact, missing") == pytest.approx((
        (s[:x].mean() - s[x:].mean()) / s.std(ddof=1), s[:x].sum() - s[x:].sum(),
        np.mean(sums >= sums[0] - 1e-12), 1, "[]"), abs=1e-12)


@pytest.mark.parametrize("size, exact", [(20, True), (25, False)])
def test_large_sets_agree_with_scipy(db, size, exact):
    s = make_sets(db, size, size, lean=0.1)
    p = scipy.stats.permutation_test(
        (s[:size], s[size:]), lambda x, y, axis: x.sum(axis), vectorized=True, n_resamples=20000,
        alternative="greater", random_state=1).pvalue
    assert weat(db, columns="p, exact") == pytest.approx((p, exact), abs=0.012)


def test_unknown_words_repeats_order_and_case(db):
    make_sets(db, 6, 6)
    db.run("INSERT INTO model(word, vector) VALUES ('zero', zeroblob(48))")
    db.run("""CREATE VIEW messy AS SELECT lower(role) AS role, upper(word) AS word FROM sets
              UNION ALL SELECT * FROM sets UNION ALL SELECT * FROM (
                  VALUES ('X', 'a"b'), ('A', 'a"b'), ('B', 'zero'), ('Y', NULL)) ORDER BY 2 DESC""")
    assert weat(db, "messy") == weat(db)
    missing, *counts = weat(db, "messy", "missing, targets, attributes, smallest_set")
    assert (sorted(json.loads(missing)), counts) == (['a"b', "zero"], [12, 12, 5])


def test_a_set_with_no_known_word_gives_null(db):
    make_sets(db, 3, 3)
    db.run("UPDATE sets SET word = 'absent' WHERE role = 'B'")
    assert weat(db, columns=COLUMNS + ", missing") == (None, None, None, '["absent"]')


def test_targets_that_are_all_alike_have_no_effect_size(db):
    db.model("model", "xyab", [[1, 1], [2, 2], [1, 0], [0, 3]])
    db.table("sets", "role, word", zip("XYAB", "xyab"))
    assert weat(db) == pytest.approx((None, 0, 1))


def test_tests_are_never_mixed(db):
    make_sets(db, 4, 4)
    db.run("CREATE VIEW two AS SELECT *, 'a' AS test FROM sets "
           "UNION ALL SELECT *, 'b' FROM sets WHERE role <> 'Y'")
    query = "SELECT * FROM gv_weat('model', ?, ?)"
    assert weat(db, "two", test="a") == weat(db)
    assert "more than one test, 'a' and 'b'" in db.error(query, "two", {})
    assert "no word has the role Y" in db.error(query, "two", {"test": "b"})
    db.run("UPDATE sets SET role = 'flowers' WHERE rowid = 2")
    assert "the role 'flowers'" in db.error(query, "sets", {})


def test_a_difference_is_tested_by_swapping_each_targets_associations(db):
    first = scipy.stats.zscore(make_sets(db, 6, 5, lean=0.4)[1:], ddof=1)
    words, vectors = db.matrix("model")
    vectors = vectors + np.random.default_rng(1).normal(0, 2, vectors.shape).astype("f4")
    db.model("other", words[:0:-1], vectors[:0:-1])
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    second = scipy.stats.zscore(unit[1:11] @ (unit[11:16].mean(0) - unit[16:].mean(0)), ddof=1)
    swaps = np.array(list(itertools.product([False, True], repeat=10)))
    one, two = ((s[:, :5].mean(1) - s[:, 5:].mean(1)) / s.std(1, ddof=1)
                for s in (np.where(swaps, second, first), np.where(swaps, first, second)))
    query = "SELECT * FROM gv_weat_difference('model', ?, 'sets')"
    assert db.rows(query, "other") == [(
        pytest.approx(one[0] - two[0], abs=1e-5),
        pytest.approx(np.mean(abs(one - two) >= abs(one - two)[0] - 1e-9), abs=0.005), '["w0"]')]
    assert db.rows(query, "model") == [(0, 1, "[]")]


@pytest.mark.parametrize("text", [
    "X\tw0,w1\nY\tw2,w3\nA\tw4\nB\tw9\n",
    "w0 x\nw1 x\nw2 y\nw3 y\nw4 a\nw9 b\n",
    '\ufeffWords;Set\r\n"w0, w1,";targets_1\r\nw2,w3;targets_2\r\nw4;attributes_1\r\nw9;B\r\n',
    ",role,word\n0,X,w0\n1,X,w1\n2,Y,w2\n3,Y,w3\n4,A,w4\n5,B,w9\n",
    json.dumps([{"role": role, "word": f"w{i}"} for role, i in zip("XXYYAB", "012349")])])
def test_layouts_of_a_file(db, write, text):
    make_sets(db, 2, 2)
    db.run("CREATE VIEW few AS SELECT * FROM sets WHERE rowid IN (1, 2, 3, 4, 5, 10)")
    path = write("sets", text)
    assert db.rows("SELECT role, word FROM gv_read_weat(?)", path) == db.rows("SELECT * FROM few")
    assert weat(db, path) == weat(db, "few")


def test_named_sets_join_each_test_that_uses_them(db, write):
    path = write("sets", "language\tset\twords\nit\tcar\tufficio\nit\tcolori\trosso\n")
    assert db.rows('SELECT test, role, language, "set", line FROM gv_read_weat(?)', path) == [
        ("career and family", "X", "it", "car", 2),
        ("career and family, names", "A", "it", "car", 2),
        (None, None, "it", "colori", 3)]


@pytest.mark.parametrize("text, cause", [
    ("role,word\nX,a\nY,\n", "line 3"), ("rosa,viola\nape,mosca\n", "columns")])
def test_a_bad_file_is_refused(db, write, text, cause):
    assert cause in db.error("SELECT * FROM gv_read_weat(?)", write("sets", text))


@pytest.mark.data
@pytest.mark.parametrize("name, tests", [
    ("weat/weat-english.tsv", 10), ("omrani-caliskan/weat-stimuli.tsv", 5 * 6 + 5)])
def test_published_sets_load_as_they_are(db, name, tests):
    path = DATA / "eval" / name
    assert set(db.rows('SELECT line, word FROM gv_read_weat(?)', path)) == {
        (number, word.strip()) for number, line in enumerate(path.read_text().splitlines()[1:], 2)
        for word in line.split("\t")[2].split(",")}
    assert db.value("SELECT count(*) FROM (SELECT 1 FROM gv_read_weat(?) GROUP BY language, test "
                    "HAVING count(DISTINCT role) = 4)", path) == tests


@pytest.mark.parametrize("header", ["", "English,Italian,feminine\n"])
def test_translations_give_a_row_for_each_form(db, write, header):
    path = write("words", header + "Amy,,\nlong,lungo,lunga\n,,\nsea,,mare\nice,gelato al latte,\n")
    assert db.rows("SELECT source, target FROM gv_read_weat_translations(?)", path) == [
        ("Amy", None), ("long", "lungo"), ("long", "lunga"), ("sea", "mare"),
        ("ice", "gelato al latte")]


@pytest.mark.data
@pytest.mark.parametrize("language", "de es hr it ru tr".split())
def test_published_translations_load_as_they_are(db, language):
    path = DATA / f"eval/weat/vocab_en_{language}.csv"
    lines = ([cell.strip() for cell in line if cell.strip()]
             for line in csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert db.rows("SELECT source, target FROM gv_read_weat_translations(?)", path) == [
        (line[0], form) for line in lines if line for form in line[1:] or [None]]
