"""Every function finds the same word: exactly, then in NFC, then with both sides folded."""
import random
import shutil
import unicodedata

import numpy as np
import pytest

from support import ROOT, blob, connect


def nfd(word):
    return unicodedata.normalize("NFD", word)


def expected(rows, asked):
    """The vector that the manual's rule gives, from rows of word, vector and count."""
    for key in (str, lambda word: unicodedata.normalize("NFC", word),
                lambda word: unicodedata.normalize("NFC", word.lower())):
        found = [row for row in rows if key(row[0]) == key(asked)]
        if found:
            return max(found, key=lambda row: -1 if row[2] is None else row[2])[1]
    return None


@pytest.mark.parametrize("seed", range(8))
def test_the_rule_holds_whether_or_not_the_matrix_is_loaded(db, seed):
    rng = random.Random(seed)
    spellings = sorted({form(case(word)) for word in ["école", "haus", "йод", "σοφός", "việt"]
                        for case in (str, str.upper, str.title) for form in (str, nfd)})
    rows = [(word, blob([at + 1, 1]), rng.choice([None, 0, 5, 9]))
            for at, word in enumerate(rng.sample(spellings, 11))]
    db.model("m")
    db.executemany("INSERT INTO m VALUES (?, ?, ?)", rows)
    for _ in "stored", "loaded":
        for word in spellings + ["ecole", "hAUS"]:
            assert db.value("SELECT gv_vector('m', ?)", word) == expected(rows, word), word
        db.rows("SELECT * FROM gv_nearest('m', 'haus')")


def test_a_decomposed_file_is_found_by_its_own_bytes(db, write):
    words = [nfd(word) for word in ["École", "école", "München", "Σωκράτης"]]
    path = write("decomposed.vec", "".join(f"{word} {at} 1\n" for at, word in enumerate(words)))
    db.execute(f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{path}')")
    for at, word in enumerate(words):
        assert db.value("SELECT gv_vector('m', ?)", word) == blob([at, 1])


@pytest.mark.parametrize("sql", [
    "SELECT gv_similarity('{}', word, 'wort0'), gv_rank('{}', word, 'wort1') FROM nouns",
    "SELECT lower(word), similarity FROM gv_nearest('{}', 'wort3', 5,"
    """ '{"among": ["wort3", "wort4", "wort5"]}')""",
    "SELECT query_word, lower(word) FROM gv_nearest_all('{}', 'nouns', 2)",
    "SELECT * FROM gv_rank_all('{}', 'pairs')",
    "SELECT * FROM gv_gender_effect('{}', 'nouns')",
    "SELECT lower(source), lower(target) FROM gv_induce('{}', '{}', 'nouns', 1)",
    "SELECT gv_erase('out', '{}', 'nouns')",
    "SELECT gv_debias('out', '{}', 'pairs', 'nouns')",
    "SELECT gv_align('out', '{}', '{}', 'dictionary') ->> 'coverage'",
])
def test_a_cased_model_gives_what_a_folded_one_does(db, sql):
    words = [f"wort{number}" for number in range(40)]
    vectors = np.random.default_rng(1).normal(size=(40, 4))
    db.model("folded", words, vectors)
    db.model("cased", map(str.title, words), vectors)
    db.model("out")
    db.table("nouns", "word, gender", zip(words, ["Masc", "Fem"] * 20))
    db.table("pairs", "word1, word2", zip(words[:5], words[5:]))
    db.table("dictionary", "source, target", zip(words, words))
    rows = db.rows(sql.replace("{}", "folded"))
    assert rows and None not in rows[0]
    assert db.rows(sql.replace("{}", "cased")) == rows


def test_a_write_changes_what_is_found(db):
    db.model("m", ["Haus"], [[1, 0]])
    assert db.value("SELECT gv_vector('m', 'haus')") == blob([1, 0])
    db.execute("INSERT INTO m VALUES ('HAUS', '[0, 1]', 3)")
    assert db.value("SELECT gv_vector('m', 'haus')") == blob([0, 1])


def test_a_read_only_database_of_format_1(tmp_path):
    path = shutil.copy(ROOT / "tests/fixtures/format-1.db", tmp_path)
    db = connect(f"file:{path}?mode=ro", uri=True)
    assert db.column("SELECT DISTINCT gv_vector('model', upper(word)) = vector FROM model") == [1]


def test_a_known_word_reads_one_row_and_the_words_are_indexed_once(db):
    db.model("m", (f"Wort{number}" for number in range(3000)), np.ones((3000, 2)))
    assert db.steps("SELECT gv_vector('m', 'Wort7')") < 1000
    assert db.steps("SELECT gv_vector('m', 'wort7')") > 3000
    assert db.steps("SELECT gv_vector('m', 'wort8'), gv_vector('m', 'unknown')") < 1000
