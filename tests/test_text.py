"""gv_fold, gv_tokenize and gv_vocab."""
import collections
import random
import unicodedata

import pytest

from support import connect


@pytest.mark.parametrize("text, folded", [
    ("Dell’Acqua", "dell'acqua"), ("STRAßE", "straße"), ("PERCHE\u0301", "perché"),
    ("Sil\u00adbe", "silbe"), ("ΟΔΟΣ ΣΟΦΙΑΣ", "οδος σοφιας"), ("", ""), (None, None), (12, "12"),
])
def test_fold(db, text, folded):
    assert db.value("SELECT gv_fold(?)", text) == folded


def test_turkic_fold(db):
    turkic = {"fold": "turkic"}
    assert db.value("SELECT gv_fold(?, ?)", "IRMAK", turkic) == "ırmak"
    assert db.value("SELECT gv_fold(?, ?)", "Işık İz I\u0307z", turkic) == "ışık iz iz"
    assert db.value("SELECT gv_fold('Işık')") == "işık"
    for pattern in None, r"\w+":
        assert tokens(db, "Işık ışık", pattern=pattern, **turkic) == ["ışık", "ışık"]


def test_turkic_tokens_lexicons_maps_and_models_meet(db):
    turkic = {"fold": "turkic"}
    db.table("corpus", "text", [("Işık Ilık",), ("ışık ılık",)])
    db.table("lexicon", "form, lemma, pos, gender, number",
             [("Işık", "Işık", "NOUN", "Fem", "Sing"), ("Ilık", "Ilı", "ADJ", None, None)])
    db.run("CREATE TABLE vocab AS SELECT * FROM gv_vocab('corpus', ?)", turkic)
    assert db.rows("SELECT * FROM vocab") == [("ılık", 2), ("ışık", 2)]
    assert db.rows("SELECT word FROM gv_nouns('lexicon', 'vocab', ?)", turkic) == [("ışık",)]
    assert ("ılık", "ılı") in db.rows(
        "SELECT form, context FROM gv_context_map('lexicon', 'vocab', 'lemma', ?)", turkic)
    db.table("map", "form, context", [("ILIK", "ILI")])
    assert db.value("SELECT gv_rewrite('Işık ılık', 'map', ?)", turkic) == "ışık ılı"
    db.model("model")
    db.run("SELECT gv_train('model', 'corpus', ?)", turkic | {"min_count": 1, "dim": 2})
    assert db.json("SELECT gv_info('model')")["options"]["fold"] == "turkic"
    assert db.value("SELECT gv_vector('model', 'Işık') = gv_vector('model', 'ışık')")
    db.table("nouns", "word, gender", [("Işık", "Fem"), ("Ilık", "Masc")])
    assert {row[:3] for row in db.rows("SELECT * FROM gv_leaks('corpus', 'nouns', ?)", turkic)} == {
        ("ılık", "Fem", 2), ("ışık", "Masc", 2)}


def test_nfc_across_the_pieces_of_a_long_line(db, write):
    for shift in range(3):
        text = "я" * (2**19 - 1) + "e" * shift + "\u0301" + "e\u0301中" * 20000
        assert db.value("SELECT text FROM gv_read_text(?)", write("f", text)) == (
            unicodedata.normalize("NFC", text))


SLOW = {"pattern": r"(?:\w+ )+\d"}


@pytest.mark.parametrize("query_only", [False, True])
@pytest.mark.parametrize("sql, text, options", [
    ("SELECT * FROM gv_tokenize(?1, ?2)", "parola " * 40000, SLOW),
    ("SELECT * FROM gv_tokenize(?1, ?2)", "a" * 60000, {"pattern": r"(?:(?=.*+)a)+\d"}),
    ("SELECT * FROM gv_tokenize(?1, ?2)", "…" * 5000000, {}),
    ("SELECT * FROM gv_tokenize(?1, ?2)", "я" * 5000000, {}),
    ("SELECT gv_fold(?1, ?2)", "È" * 5000000, {}),
    ("SELECT * FROM gv_context_pairs('long', ?2)", "parola " * 40000, SLOW | {"threads": 2}),
], ids=["pattern", "lookahead", "gap", "word", "fold", "threads"])
def test_one_long_text_can_be_interrupted(query_only, sql, text, options):
    db = connect(query_only=query_only)
    db.table("long", "text", [(text,)])
    db.set_progress_handler(lambda: True, 1000)  # far more steps than the statement has itself
    assert "interrupted" in db.error(sql, text, options)


def test_a_line_can_be_interrupted_while_it_is_composed(db, write):
    def steps(text):
        calls = []
        db.set_progress_handler(lambda: calls.append(1), 1)
        db.rows("SELECT length(text) FROM gv_read_text(?)", write("f", text))
        return len(calls)
    assert steps("e\u0301" * 2000000) > steps("e\u00e9" * 2000000) + 50


def test_fold_agrees_with_unicodedata(db):
    alphabet = "aEoÄßǄЙи \u0301\u0308\u0323\u0306\u1100\u1161\u11a8가ΩÅ\u212b中\u0958"
    rng = random.Random(1)
    for _ in range(2000):
        text = "".join(rng.choices(alphabet, k=rng.randrange(12)))
        expected = unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).lower())
        assert db.value("SELECT gv_fold(?)", text) == expected


def test_letters_that_skip_normalising_need_none(db, write):
    """Each after a mark that it might be sorted before, and each decomposed."""
    letters = [chr(code) for code in range(0x300, 0xA00) if unicodedata.category(chr(code)) != "Cn"]
    text = " ".join(f"a\u0345{each} \u0928{each} {unicodedata.normalize('NFD', each)}"
                    for each in letters)
    assert db.value("SELECT text FROM gv_read_text(?)", write("f", text)) == (
        unicodedata.normalize("NFC", text))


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
    ("Baden-Württemberg 1848 x_y", "baden württemberg 1848 x_y"),
    ("می\u200cروم, ශ්\u200dරී Auf\u200clage", "می\u200cروم ශ්\u200dරී auf\u200clage"),
    ("п'ять м’яч col·legi o‘zbek đại_học", "п'ять м'яч col·legi o‘zbek đại_học"),
    ('צה"ל צה״ל ג׳ירפה', 'צה"ל צה״ל ג׳ירפה'),
    ("ג'ירפה וכו׳ ինչո՞ւ അവന്\u200d", "ג'ירפה וכו׳ ինչո՞ւ അവന്\u200d"),
    ("l'U.E., _John's_ 3,5 1'000 S:t", "l' u.e john 's 3,5 1'000 s:t"),
    ('a,b 1:2 a.1 a..b a._b a"b x\u200by σ’αγαπώ', "a b 1 2 a 1 a b a b a b x y σ' αγαπώ"),
    ("\u200eciao\u200f, _mondo_ \u200cx\u200c 说：你", "ciao mondo x 说 你"),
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
