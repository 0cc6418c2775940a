import collections
import random

import pytest


def rewrite(db, text, table="map", **options):
    return db.value("SELECT gv_rewrite(?, ?, ?)", text, table, options)


def test_replaces_drops_and_splits(db):
    db.table("map", "context, form", [("la", "il"), (None, "è"), ("", "ciò"), (" de  le ", "du")])
    assert rewrite(db, "Il viaggio è, ciò: du pain!") == "la viaggio de le pain"
    assert rewrite(db, "è") == rewrite(db, "") == ""
    assert rewrite(db, None) is None


def test_the_map_is_folded_only_with_the_tokens(db):
    db.table("map", "form, context", [("Dell’", "Della")])
    assert rewrite(db, "DELL'acqua") == "della acqua"
    assert rewrite(db, "Dell’ dell’ Acqua", fold=False) == "Della dell’ Acqua"
    assert rewrite(db, "a-b dell'", pattern=r"\S+") == "a-b della"


def test_draws_follow_the_weights(db):
    db.table("map", "form, context, weight",
             [("x", "a", 3), ("x", "b", None), ("x", "c", 0), ("x", "a", 3), ("x", None, 3)])
    drawn = collections.Counter(rewrite(db, "x " * 20000).split())
    assert set(drawn) == {"a", "b"}
    assert drawn["a"] == pytest.approx(12000, abs=300)
    assert drawn["b"] == pytest.approx(2000, abs=200)


def test_draws_depend_only_on_the_seed_and_the_text(db):
    rows = [("x", letter, weight) for weight, letter in enumerate("abcdef", 1)]
    db.table("map", "form, context, weight", rows)
    db.table("shuffled", "form, context, weight", random.Random(1).sample(rows, len(rows)))
    text = "x " * 40
    db.table("texts", "text", [(text,), ("x y",), (text,)])
    first, _, again = db.column("SELECT gv_rewrite(text, 'map') FROM texts")
    assert first == again == rewrite(db, text, "shuffled") != rewrite(db, text, seed=2)


@pytest.mark.parametrize("columns, row, expected", [
    ("form, weight", ("x", 1), "no column 'context'"),
    ("form, context", (None, "a"), "row 1"),
    ("form, context, weight", ("x", "a", -1), "weight of 'x'"),
    ("form, context, weight", ("x", "a", float("inf")), "finite"),
    ("form, context, weight", ("x", "a", "heavy"), "'weight'"),
    ("form, context, weight", ("x", "a", 0), "add up to 0"),
    ("form, context", ("x" * 70000, "a"), "64 KiB"),
], ids=["column", "null", "negative", "infinite", "text", "zero", "long"])
def test_a_bad_map_is_refused(db, columns, row, expected):
    db.table("map", columns, [row])
    message = db.error("SELECT gv_rewrite('x', 'map')")
    assert message.startswith("gv_rewrite: ") and expected in message
