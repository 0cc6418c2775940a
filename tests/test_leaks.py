import collections
import random

import numpy as np
import pytest

NOUNS = {"libro": "Masc", "tavolo": "Masc", "casa": "Fem", "gita": "Fem"}
LINES = [f"vedo {'il' if gender == 'Masc' else 'la'} {noun} qui" for noun, gender in NOUNS.items()]


def leaks(db, **options):
    return db.rows("SELECT * FROM gv_leaks('corpus', 'nouns', ?)", options)


def create(db, lines, nouns):
    db.table("corpus", "text", [(line,) for line in lines])
    db.table("nouns", "word, gender", nouns)


def test_only_agreeing_words_leak(db):
    create(db, LINES * 4 + [None], NOUNS.items())
    score = pytest.approx(2 * 4 * np.log(2))  # two nouns, each counting as √4
    assert leaks(db) == [("il", "Masc", 8, score), ("la", "Fem", 8, score)]
    db.table("map", "form, context", [("il", "la")])
    assert leaks(db, context_map="map") == []


def test_nouns_are_folded_and_one_of_two_genders_is_dropped(db):
    create(db, [line.title() for line in LINES],
           [("Libro", "Masc"), ("libro", "Masc"), ("casa", "Fem"),
            ("gita", "Fem"), ("GITA", "Masc")])
    assert [row[:3] for row in leaks(db)] == [("il", "Masc", 1), ("la", "Fem", 1)]
    assert [row[0] for row in leaks(db, fold=False)] == ["Il", "La"]


@pytest.mark.parametrize("window", [1, 3])
def test_against_numpy(db, window):
    generator = random.Random(window)
    words = [f"w{number}" for number in range(20)]
    nouns = {word: ["Masc", "Fem", "Neut"][number % 3] for number, word in enumerate(words[:9])}
    lines = [generator.choices(words, k=generator.randrange(12)) for _ in range(200)]
    mapped = {"w0": "w10", "w11": None, "w12": "w13 new"}
    create(db, map(" ".join, lines), nouns.items())
    db.table("map", "form, context", mapped.items())

    met = collections.Counter(
        (noun, context) for line in lines for at, noun in enumerate(line) if noun in nouns
        for other in line[max(0, at - window):at + window + 1] if other != noun
        for context in (mapped.get(other, other) or "").split())
    names, genders = sorted({context for _, context in met}), sorted(set(nouns.values()))
    counts, weights = np.zeros((2, len(names), len(genders)))
    for (noun, context), count in met.items():
        cell = names.index(context), genders.index(nouns[noun])
        counts[cell] += count
        weights[cell] += np.sqrt(count)
    expected = np.outer(weights.sum(1), weights.sum(0)) / weights.sum()
    scores = 2 * (weights * np.log(weights / expected)).sum(1)
    favoured = (weights - expected).argmax(1)
    assert leaks(db, window=window, context_map="map") == [
        (names[i], genders[favoured[i]], counts[i, favoured[i]], pytest.approx(scores[i], abs=1e-4))
        for i in np.argsort(-scores)]


def test_line_order_does_not_matter(db):
    lines = [f"{line} x {number}" for number in range(9) for line in LINES[number % 3:]]
    create(db, lines, NOUNS.items())
    db.table("map", "form, context", [("x", "a"), ("x", "b")])
    expected = leaks(db, context_map="map")
    db.execute("UPDATE corpus SET rowid = -rowid")
    assert leaks(db, context_map="map") == expected != leaks(db, context_map="map", seed=2)


def test_errors(db):
    create(db, LINES, [("libro", "Masc")])
    query = "SELECT * FROM gv_leaks('corpus', 'nouns', ?)"
    assert db.error(query, {}).startswith("gv_leaks: the nouns must be of two genders")
    assert "'window'" in db.error(query, {"window": 0})
    assert "nowhere" in db.error(query, {"context_map": "nowhere"})
