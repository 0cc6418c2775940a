"""gv_grammar."""
import collections

import pytest

from support import ROOT, connect
from trees import conllu

TREEBANK = ROOT / "samples/transfer/es.conllu"


def create(db, arguments=f"treebank='{TREEBANK}', language=es"):
    db.run(f"CREATE VIRTUAL TABLE g USING gv_grammar({arguments})")


def test_the_counts_are_the_treebanks(db):
    create(db)
    words = [line.split("\t") for line in TREEBANK.read_text().splitlines() if line[:1].isdigit()]
    lemmas = collections.Counter((word[2], word[3].replace("AUX", "VERB")) for word in words
                                 if word[3] in ("NOUN", "VERB", "AUX"))
    assert db.rows("SELECT word, value, count FROM g WHERE kind = 'word' AND count ORDER BY 1") == [
        (*key, count) for key, count in sorted(lemmas.items())]
    assert dict(db.rows("SELECT value, count FROM g WHERE kind = 'voice' AND word = '' "
                        "AND value GLOB '*_?P'")) == dict(
        db.rows("SELECT rel, count(*) FROM gv_passives(?, 'es') GROUP BY rel", TREEBANK))
    assert db.value("SELECT count(*) FROM g") == db.json("SELECT gv_info('g')")["rows"]


def test_a_language_with_no_rows_is_counted(db, write):
    path = write("xx.conllu", conllu(
        "le//DET/2/det/Definite=Def/Gender=Masc/sg chat//NOUN/5/nsubj/Gender=Masc/sg "
        "noir//ADJ/2/amod/Gender=Masc/sg ne//ADV/5/advmod/Polarity=Neg dort/dormir/VERB/0/root"))
    create(db, f"treebank='{path}', language=fr")
    assert db.rows("SELECT kind, context, value FROM g WHERE word = '' AND kind IN "
                   "('article', 'function', 'order') ORDER BY 1, 2") == [
        ("article", "Def Masc Sing", "le"), ("function", "negation", "ne"),
        ("order", "advmod", "before"), ("order", "amod", "after")]


def test_a_users_rules_are_rows_too(db):
    db.table("mine", "kind, word, context, value", [("function", None, "negation", "non")])
    create(db, f"treebank='{TREEBANK}', language=es, rules=mine")
    assert db.rows("SELECT value, origin FROM g WHERE word = '' AND context = 'negation'") == [
        ("no", "default"), ("non", "user")]


@pytest.mark.parametrize("arguments, cause", [
    ("language=es", "'treebank' is missing"),
    (f"treebank='{TREEBANK}'", "'language' is missing"),
    (f"treebank='{TREEBANK}', lexicon=italian, language=es", "that of the lexicon 'italian' is it"),
    ("treebank=empty, language=es", "no sentences"),
    (f"treebank='{TREEBANK}', language=es, rules=typo", "'translaton' is no kind"),
])
def test_bad_arguments(db, arguments, cause):
    db.run("CREATE VIRTUAL TABLE italian USING gv_lexicon(language=it)")
    db.table("empty", "sentence, id, form, lemma, upos, head, deprel", [])
    db.table("typo", "kind, word, context, value", [("translaton", "house", "NOUN", "hogar")])
    assert cause in db.error(f"CREATE VIRTUAL TABLE g USING gv_grammar({arguments})")
    assert db.column("SELECT name FROM sqlite_schema WHERE name GLOB 'g*'") == []


@pytest.mark.parametrize("lines", [
    b"a\tb\t1\t0", "a\tb", "a\tb\t-1\t0", "a\tb\t1\t9", "a\tb\tx\t0"])
def test_damaged_rows_are_named(lines):
    db = connect(defensive=False)
    create(db)
    db.execute("UPDATE g_gvrules SET lines = ? WHERE word = 'casa'", (lines,))
    assert "table 'g' is damaged" in db.error("SELECT * FROM g")
    db.close()
