"""gv_train's phrases, gv_phrase_table and gv_refine_phrases."""
import collections
import random

import numpy as np
import pytest

TRAINING = {"dim": 16, "negative": 3, "epochs": 4, "threads": 1, "min_count": 2}


def train(db, name, corpus, **options):
    db.model(name)
    return db.json("SELECT gv_train(?, ?, ?)", name, corpus, TRAINING | options)


@pytest.mark.parametrize("wanted", [1, 40, 10 ** 6])
def test_the_commonest_phrases_get_rows_and_the_words_stay(db, wanted):
    rng = random.Random(1)
    lines = [[f"w{int(60 ** rng.random())}" for _ in range(rng.randint(1, 30))] for _ in range(600)]
    db.table("corpus", "text", [(" ".join(words),) for words in lines])
    counts = collections.Counter(" ".join(words[at:at + n]) for words in lines for n in (2, 3)
                                 for at in range(len(words) - n + 1))
    train(db, "words", "corpus", epochs=1)
    report = train(db, "both", "corpus", epochs=1, phrases=wanted)
    phrases = db.rows("SELECT word, count FROM both WHERE word LIKE '% %'")
    assert len(phrases) == report["phrases"]
    assert all(counts[phrase] == count for phrase, count in phrases)
    assert [count for _, count in phrases] == [n for _, n in counts.most_common(wanted) if n >= 2]
    assert db.rows("SELECT * FROM both WHERE word NOT LIKE '% %'") == db.rows("SELECT * FROM words")


@pytest.mark.parametrize("threads", [1, 2])
def test_a_phrase_learns_what_its_words_do_not_say(db, threads):
    rng = random.Random(1)
    topics = {"food": ["sausage", "hot dog"], "weather": ["hot", "cold"], "pet": ["dog", "cat"]}
    db.table("corpus", "text", [
        (f"{topic}{rng.randrange(9)} {rng.choice(topics[topic])} {topic}{rng.randrange(9)}",)
        for topic in ["food", "weather", "pet", "weather", "pet"] * 500])
    train(db, "model", "corpus", phrases=100, sample=0, threads=threads)
    near = {word: db.value("SELECT gv_similarity('model', 'hot dog', ?)", word)
            for word in ("sausage", "hot", "dog")}
    assert near["sausage"] > max(near["hot"], near["dog"])


@pytest.mark.parametrize("corpus, options", [
    ("pairs", {}), ("corpus", {"context_map": "map"}), ("corpus", {"architecture": "cbow"}),
    ("corpus", {"min_n": 2, "max_n": 3})])
def test_phrases_need_plain_skipgram_on_text(db, corpus, options):
    db.table("corpus", "text", [("a b a b",)])
    db.table("pairs", "word, context", [("a", "b")] * 2)
    db.table("map", "form, context", [("a", "b")])
    db.model("model")
    assert "option 'phrases'" in db.error("SELECT gv_train('model', ?, ?)", corpus,
                                          TRAINING | options | {"phrases": 5})


def best(db, call):
    return {source: target for source, target, _ in
            db.rows(f"SELECT source, target, max(forward) FROM {call} GROUP BY source")}


def test_noisy_vectors_give_the_true_pairs_and_probabilities(db):
    rng = np.random.default_rng(1)
    vectors = rng.normal(size=(200, 12))
    for name in "st":
        words = [f"{name}{i}" for i in range(198)] + [f"{name}0 {name}1", f"{name}2 {name}3"]
        db.model(name, words, vectors + rng.normal(scale=0.15, size=vectors.shape))
    call = """gv_phrase_table('s', 't', '{"spelling": false, "threads": %d}')"""
    assert best(db, call % 1) == {
        word: word.replace("s", "t") for word in db.column("SELECT word FROM s")}
    for side, column in ("source", "forward"), ("target", "backward"):
        sums = db.column(f"SELECT sum({column}) FROM {call % 1} GROUP BY {side}")
        assert len(sums) == 200 and 0.95 < min(sums) <= max(sums) < 1 + 1e-6  # less the pruned
    assert db.rows(f"SELECT * FROM {call % 1}") == db.rows(f"SELECT * FROM {call % 3}")


def test_spelling_settles_what_vectors_leave_in_doubt(db):
    db.model("en", ["information", "news"], [[1, 0.1], [1, -0.1]])
    db.model("es", ["información", "noticias"], [[1, -0.1], [1, 0.1]])
    assert best(db, "gv_phrase_table('en', 'es')")["information"] == "información"
    unspelt = best(db, """gv_phrase_table('en', 'es', '{"spelling": false}')""")
    assert unspelt["information"] == "noticias"


def test_rare_words_are_trusted_less_and_numbers_left_out(db):
    for name, words in [("en", "dog holt zinc homeopathic 12"),
                        ("es", "perro cuadra sal homeopático 13")]:
        db.model(name, words.split(), np.eye(5))
        db.run(f"UPDATE {name} SET count = '[0, 900, 25, 3, 3, 900]' ->> rowid")
    found = {source: rest for source, *rest in db.rows(
        "SELECT source, target, round(forward, 2) FROM gv_phrase_table('en', 'es') "
        "WHERE forward > 0.01")}
    assert found.pop("homeopathic")[0] == "homeopático"
    assert found == {"dog": ["perro", 0.9], "holt": ["cuadra", 0.2]}


def test_odd_models(db):
    db.model("en", ["a", "zero", "a b", " "], [[1, 0], [0, 0], [1, 1], [0, 1]])
    db.model("wide", ["x"], [[1, 0, 0]])
    db.model("empty")
    assert db.rows("SELECT * FROM gv_phrase_table('en', 'empty')") == []
    assert "same dim" in db.error("SELECT * FROM gv_phrase_table('en', 'wide')")
    found = best(db, "gv_phrase_table('en', 'en')")
    assert found["a"] == "a" and not {"zero", " "} & set(found)


def refine(db, table, back, forth=None):
    db.table("start", "source, target, forward, backward", table)
    db.table("back", "source_tokens, target_tokens, links", back)
    db.table("forth", "source_tokens, target_tokens, links", forth or [])
    return {(source, target): rest for source, target, *rest in db.rows(
        "SELECT * FROM gv_refine_phrases('start', 'back', ?)", forth and "forth")}


def test_counts_outweigh_the_starting_table_as_the_manual_says(db):
    rows = refine(db, [("may", "mayo", 0.9, 1), ("may", "puede", 0.1, 0.5),
                       ("cat", "gato", 0.7, 0.6)],
                  back=[("puede", "may", "0-0")] * 6 + [("mayo", "may", "0-0")] * 4,
                  forth=[("may", "puede", "0-0")] * 5)
    assert rows["may", "puede"][:2] == pytest.approx(
        [(6 + 0.2 * 5 + 4 * 0.1) / (10 + 0.2 * 5 + 4), (5 + 0.2 * 6 + 4 * 0.5) / (5 + 0.2 * 6 + 4)])
    assert rows["cat", "gato"] == pytest.approx([0.7, 0.6, 0.7, 0.6, 0, 0])


def test_repeated_phrases_are_learnt_but_not_marks_or_copies(db):
    rows = refine(db, [("growth", "crecimiento", 1, 1)], back=[
        ("el crecimiento económico , smith", "economic growth , smith", "2-0 1-1 3-2 4-3")] * 2 + [
        ("muy lento", "very slow", "0-0 1-1")])
    assert set(rows) == {
        ("growth", "crecimiento"), ("growth", "el crecimiento"), ("economic", "económico"),
        ("economic growth", "crecimiento económico"),
        ("economic growth", "el crecimiento económico"), ("very", "muy"), ("slow", "lento")}
    assert rows["economic", "económico"][4] > 0 > rows["very", "muy"][4]
    assert rows["growth", "crecimiento"][5] > 0 > rows["slow", "lento"][5]


@pytest.mark.parametrize("links", ["0-2", "0", "-1-0", "0:1", "0-1-1"])
def test_a_wrong_link_is_refused(db, links):
    db.table("start", "source, target", [("a", "b")])
    db.table("back", "source_tokens, target_tokens, links",
             [(None, None, None), ("b", "a a", links)])
    assert f"row 2: '{links}' is no link" in db.error(
        "SELECT * FROM gv_refine_phrases('start', 'back')")
