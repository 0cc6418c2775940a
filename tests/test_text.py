"""gv_fold, gv_tokenize and gv_vocab."""
import collections
import random
import unicodedata

import pytest


@pytest.mark.parametrize("text, folded", [
    ("Dell’Acqua", "dell'acqua"), ("STRAßE", "straße"), ("PERCHE\u0301", "perché"),
    ("Sil\u00adbe", "silbe"), ("ΟΔΟΣ ΣΟΦΙΑΣ", "οδος σοφιας"), ("", ""), (None, None), (12, "12"),
])
def test_fold(db, text, folded):
    assert db.value("SELECT gv_fold(?)", text) == folded


def test_fold_agrees_with_unicodedata(db):
    alphabet = "aEoÄßǄЙи \u0301\u0308\u0323\u0306\u1100\u1161\u11a8가ΩÅ\u212b中\u0958"
    rng = random.Random(1)
    for _ in range(2000):
        text = "".join(rng.choices(alphabet, k=rng.randrange(12)))
        expected = unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).lower())
        assert db.value("SELECT gv_fold(?)", text) == expected


def tokens(db, text, **options):
    return db.column("SELECT token FROM gv_tokenize(?, ?)", text, options)


@pytest.mark.parametrize("text, expected", [
    ("Il viaggio è stato lungo.", "il viaggio è stato lungo"),
    ("dell’Acqua, l'uomo", "dell' acqua l' uomo"),
    ("dell' acqua, un po' di", "dell' acqua un po' di"),
    ("John's dogs' don't we’ll", "john 's dogs don 't we 'll"),
    ("john 's", "john 's"),
    ("disse 'ciao amico' e ‘addio’ all' uomo", "disse ciao amico e addio all' uomo"),
    ("the letter 's' here", "the letter s here"),
    ("Baden-Württemberg 1848 x_y", "baden württemberg 1848 x y"),
    ("Sil\u00adbe citta\u0300", "silbe città"),
    ("... ' \u00ad", ""),
])
def test_default_tokens(db, text, expected):
    assert tokens(db, text) == expected.split()


def test_positions_count_from_one(db):
    assert db.rows("SELECT * FROM gv_tokenize('a b')") == [(1, "a"), (2, "b")]


def test_pattern_and_fold(db):
    assert tokens(db, "A-b, C", pattern=r"\S+") == ["a-b,", "c"]
    assert tokens(db, "L’Aquila", fold=False) == ["L’", "Aquila"]
    assert tokens(db, "ab1", pattern="[a-z]*") == ["ab"]


def test_bad_patterns_and_text(db):
    sql = "SELECT * FROM gv_tokenize(?, ?)"
    assert "offset 1" in db.error(sql, "a", {"pattern": "("})
    assert "backtrack" in db.error(sql, "a" * 60 + "!b", {"pattern": "(a|aa)+b"})
    assert "64 KiB" in db.error(sql, "a" * 70000, {})
    assert "not valid UTF-8" in db.error("SELECT * FROM gv_tokenize(CAST(x'61ff' AS TEXT))")


def test_vocab_of_a_table_and_of_files(db, write, tmp_path):
    rng = random.Random(2)
    lines = [" ".join(rng.choices(["a", "B", "è", "zz", "c", "d"], k=5)) for _ in range(9)]
    counts = collections.Counter(" ".join(lines).lower().split())
    expected = sorted(counts.items(), key=lambda item: (-item[1], item[0].encode()))
    db.table("corpus", "text", [(line,) for line in lines] + [(None,)])
    write("1.txt", "\n".join(lines[:4]))
    write("2.txt", "\n".join(lines[4:]))
    assert db.rows("SELECT * FROM gv_vocab('corpus')") == expected
    assert db.rows("SELECT * FROM gv_vocab(?)", tmp_path / "*.txt") == expected
    assert db.rows("SELECT * FROM gv_vocab('main.corpus', ?)", {"min_count": 8}) == [
        row for row in expected if row[1] >= 8]
