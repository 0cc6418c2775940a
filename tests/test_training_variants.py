"""gv_train with CBOW and with character n-grams."""
import collections
import random

import numpy as np
import pytest

from fasttext_files import buckets_of
from support import array
from test_training import corpus, pairs, refusal, topic_accuracy, topic_lines, train, zipf_lines

CBOW, NGRAMS = {"architecture": "cbow"}, {"min_n": 3, "max_n": 4}
AVERAGED, PREDICTED = (CBOW | {"cbow_side": side} for side in ("averaged", "predicted"))
VARIANTS = [AVERAGED, PREDICTED, NGRAMS, AVERAGED | NGRAMS, PREDICTED | NGRAMS]


@pytest.mark.parametrize("variant", VARIANTS)
def test_maps_give_the_listed_pairs(db, variant):
    corpus(db, [" ".join(dict.fromkeys(line.split())) for line in zipf_lines(150)])
    db.table("contexts", "form, context", [("w1", "w0"), ("w2", None), ("w3", "de le")])
    db.table("targets", "form, context", [("w4", "w5"), ("w6", "x y"), ("w6", "z")])
    db.model("c")
    options = {"context_map": "contexts", "target_map": "targets"} | variant
    listed = pairs(db, **options)
    assert train(db, threads=3, context_vectors="c", **options)["pairs"] == len(listed)
    assert set(db.column("SELECT word FROM m")) == {word for word, _ in listed}
    assert set(db.column("SELECT word FROM c")) == {context for _, context in listed}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("threads", [1, 4])
def test_words_of_a_topic_end_up_together(db, variant, threads):
    """The topic is not spelt in the words, so n-grams cannot give it away."""
    rng = random.Random(1)
    names = collections.defaultdict(lambda: "".join(rng.choices("abcdefghijklmnop", k=6)))
    corpus(db, [" ".join(names[word] for word in line.split()) for line in topic_lines(2000)])
    report = train(db, dim=20, negative=5, epochs=5, threads=threads, **variant)
    db.model("named", names, [array(db.value("SELECT gv_vector('m', ?)", name))
                              for name in names.values()])
    assert topic_accuracy(db, "named") > 0.99
    assert report["loss"][-1] < report["loss"][0] < 6 * np.log(2)


@pytest.mark.parametrize("side, only_w, predicted, averaged", [
    (PREDICTED, "target_map", "m", "c"), (AVERAGED, "context_map", "c", "m")])
def test_the_cbow_update_matches_numpy(db, side, only_w, predicted, averaged):
    """With one word to predict every negative is passed over, so each epoch is one known step."""
    corpus(db, ["a w b c"])
    db.table("only_w", "form, context", [(word, None) for word in "abc"])
    db.model("c")
    options = side | {only_w: "only_w", "context_vectors": "c"}
    train(db, alpha=1e-12, **options)
    (word,), (names, rows) = db.matrix(predicted)[1].astype(float), db.matrix(averaged)
    window = np.array([[name != "w"] for name in names])
    for epoch in range(6):
        mean = (rows * window).sum(0) / 3
        step = 2 * (1 - epoch / 6) / (1 + np.exp(word @ mean))
        word, rows = word + step * mean, rows + window * step * word
    train(db, alpha=2, epochs=6, **options)
    np.testing.assert_allclose(db.matrix(predicted)[1], [word], atol=1e-3)
    np.testing.assert_allclose(db.matrix(averaged)[1], rows, atol=1e-3)


def test_under_a_context_map_cbow_predicts_the_words(db):
    corpus(db, ["il gatto"])
    db.table("map", "form, context", [("il", "la")])
    for options, side in ({}, "averaged"), ({"context_map": "map"}, "predicted"):
        train(db, **CBOW | options)
        assert db.json("SELECT gv_info('m')")["options"]["cbow_side"] == side


@pytest.mark.parametrize("side", [AVERAGED, PREDICTED])
def test_cbow_closes_up_around_subsampled_tokens(db, side):
    """Nearly every `the` goes, and then a and b are neighbours."""
    corpus(db, [f"a{i} the b{i}" for i in range(2000)])
    report = train(db, window=1, sample=1 / 6000, epochs=5, **side)
    assert report["pairs"] == pytest.approx(5 * 4000, rel=0.15)


@pytest.mark.parametrize("variant", VARIANTS[2:])
def test_few_buckets_do_not_diverge_at_the_default_rate(db, variant):
    corpus(db, topic_lines(1000))
    report = train(db, epochs=3, buckets=20, **variant)
    assert report["alpha"] == 0.1 and report["loss"][-1] < 3 * np.log(2)


def test_the_ngram_update_matches_numpy(db):
    """A step is added to each of a word's rows, so it moves the words that share one."""
    words = ["casa", "case", "caso", "nanana"]
    db.table("listed", "word, context", [(word, "c") for word in words])
    bags = [collections.Counter(buckets_of(word, 3, 4, 2000000) + [word]) for word in words]
    shared = np.array([[sum(a[row] * b[row] for row in a) / a.total() for b in bags] for a in bags])

    def trained(**options):
        report = train(db, "listed", **NGRAMS, **options)
        assert report["subwords"] == len(sum(bags, collections.Counter())) - len(words)
        return np.array([array(db.value("SELECT gv_vector('m', ?)", word)) for word in words])

    vectors, context = trained(alpha=1e-12).astype(float), np.zeros(8)
    for epoch in range(6):
        steps = 2 * (1 - epoch / 6) / (1 + np.exp(vectors @ context))
        vectors, context = vectors + np.outer(shared @ steps, context), context + steps @ vectors
    np.testing.assert_allclose(trained(alpha=2, epochs=6), vectors, atol=1e-3)


@pytest.mark.parametrize("variant", VARIANTS[2:])
def test_an_unseen_word_lands_near_its_relatives(db, variant):
    corpus(db, topic_lines(1000))
    train(db, dim=20, epochs=3, **variant)
    assert {word[:2] for word in db.column("SELECT word FROM gv_nearest('m', 't3w77')")} == {"t3"}
    assert db.value("SELECT gv_vector('m', 'T3W77') = gv_vector('m', 't3w77')")
    assert db.value("SELECT gv_vector('m', 'unrelated')") is None
    train(db)
    assert db.value("SELECT gv_vector('m', 't3w77')") is None


@pytest.mark.parametrize("options, settled", [
    ({"min_n": 2}, [2, 6, 2000000]), ({"max_n": 2, "buckets": 9}, [2, 2, 9]),
    ({"min_n": 0, "max_n": 0, "buckets": 0}, [0, 0, 0]), ({}, [0, 0, 0])])
def test_the_options_of_ngrams_complete_each_other(db, options, settled):
    corpus(db, ["a b c"])
    train(db, **options)
    stored = db.json("SELECT gv_info('m')")["options"]
    assert [stored[name] for name in ("min_n", "max_n", "buckets")] == settled


def test_words_too_short_for_any_ngram(db):
    corpus(db, ["a b c"])
    assert train(db, min_n=9, threads=2)["subwords"] == 0
    assert db.value("SELECT gv_vector('m', 'abcdefghijk')") is None


@pytest.mark.parametrize("options, message", [
    ({"min_n": 5, "max_n": 4}, "min_n must be from 1 to 4"), ({"max_n": 33}, "'max_n'"),
    ({"buckets": 100}, "set min_n or max_n"), ({"max_n": 3, "buckets": 0}, "buckets at least 1"),
    ({"architecture": "glove"}, "cbow"), (CBOW | {"alpha": 50}, "diverged"),
    (NGRAMS | {"alpha": 50}, "diverged")])
def test_refusals(db, options, message):
    corpus(db, zipf_lines(200))
    assert message in refusal(db, **options)
