"""gv_train and gv_context_pairs."""
import collections
import json
import os
import random
import sqlite3
import subprocess
import sys
import threading

import numpy as np
import pytest

from support import ROOT, connect

SMALL = {"dim": 8, "negative": 2, "epochs": 1, "min_count": 1, "sample": 0, "threads": 1}


def zipf_lines(lines, words=60, longest=30, seed=1):
    rng = random.Random(seed)
    names, weights = [f"w{i}" for i in range(words)], [1 / (i + 1) ** 1.3 for i in range(words)]
    return [" ".join(rng.choices(names, weights, k=rng.randrange(longest))) for _ in range(lines)]


def topic_lines(lines, topics=5, words=20):
    """Each line keeps to one topic, and the topics come one after another."""
    rng = random.Random(1)
    return [" ".join(f"t{line * topics // lines}w{rng.randrange(words)}" for _ in range(10))
            for line in range(lines)]


def corpus(db, lines, name="corpus"):
    db.table(name, "text", [(line,) for line in lines])


def train(db, source="corpus", model="m", **options):
    db.execute(f"CREATE VIRTUAL TABLE IF NOT EXISTS {model} USING gv_vectors")
    return db.json("SELECT gv_train(?, ?, ?)", model, source, SMALL | options)


def refusal(db, source="corpus", **options):
    with pytest.raises(sqlite3.Error) as caught:
        train(db, source, **options)
    assert str(caught.value).startswith("gv_train: ")
    return str(caught.value)


def pairs(db, source="corpus", **options):
    return db.rows("SELECT word, context FROM gv_context_pairs(?, ?)", source, SMALL | options)


def plain_pairs(lines, window=4, min_count=1, rewritten={}):
    lines = [line.split() for line in lines]
    counts = collections.Counter(token for line in lines for token in line)
    return [(line[j], context)
            for line in lines for i, token in enumerate(line)
            for context in rewritten.get(token, token).split()
            for j in range(max(0, i - window), min(len(line), i + window + 1))
            if line[j] != token and min(counts[token], counts[line[j]]) >= min_count]


def topic_accuracy(db, model="m"):
    """The share of each word's ten nearest that are of its topic."""
    words, vectors = db.matrix(model)
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    topics = np.array([word[:2] for word in words])
    return (topics[np.argsort(-unit @ unit.T)[:, 1:11]] == topics[:, None]).mean()


@pytest.mark.parametrize("window, min_count", [(1, 1), (4, 1), (4, 15), (11, 15)])
def test_pairs_match_a_plain_implementation(db, window, min_count):
    lines = zipf_lines(150) + [" ".join(zipf_lines(150, seed=2))]
    rewritten = {"w1": "w0", "w2": "", "w3": "de le", "w4": "w5", "w5": "w4", "w59": "w0"}
    corpus(db, lines + [None, "..."])
    db.table("map", "form, context", [(form, to or None) for form, to in rewritten.items()])
    for name, mapping in (None, {}), ("map", rewritten):
        options = {"window": window, "min_count": min_count, "context_map": name}
        expected = plain_pairs(lines, window, min_count, mapping)
        assert pairs(db, **options) == expected
        report = train(db, epochs=2, threads=3, **options)
        assert report["pairs"] == 2 * len(expected)
        assert report["contexts"] == len({context for _, context in expected})


def test_weighted_contexts_are_drawn_for_each_token(db):
    corpus(db, ["a b"] * 2000)
    db.table("map", "form, context, weight", [("b", "x", 3), ("b", "y z", 1), ("b", None, 1)])
    drawn = pairs(db, context_map="map")
    counts = collections.Counter(context for _, context in drawn)
    assert counts["a"] == 2000 and counts["y"] == counts["z"]
    assert counts["x"] == pytest.approx(1200, abs=80) and counts["y"] == pytest.approx(400, abs=70)
    assert drawn == pairs(db, context_map="map", threads=4) != pairs(db, context_map="map", seed=2)
    assert train(db, context_map="map", epochs=3)["pairs"] == 3 * len(drawn)


def test_subsampling_sees_only_the_rewritten_context(db):
    """`il` is nine times as common as `la`, but once merged they must survive alike."""
    db.table("map", "form, context", [("il", "la"), ("n", None), ("m", None)])
    corpus(db, ["il m"] * 18000 + ["la n"] * 2000)

    def keep(count):
        return min(1, (400 / count) ** 0.5 + 400 / count)

    expected = (18000 * keep(18000) + 2000 * keep(2000)) * keep(20000)
    report = train(db, context_map="map", sample=0.01, epochs=10)
    assert report["pairs"] == pytest.approx(10 * expected, rel=0.04)


def test_subsampled_tokens_keep_their_place(db):
    corpus(db, [f"a{i} the b{i}" for i in range(2000)])
    db.table("map", "form, context", [("the", None)])
    kept = (6 / 2000) ** 0.5 + 6 / 2000
    report = train(db, window=1, sample=0.001, context_map="map", epochs=10)
    assert report["pairs"] == pytest.approx(10 * 4000 * kept, rel=0.15)


def test_the_update_matches_numpy(db):
    """With one context every negative is passed over, so each epoch is one known step."""
    db.table("listed", "word, context", [(f"w{i}", "c") for i in range(5)])
    db.model("c")
    train(db, "listed", alpha=1e-12)
    words, context, losses = db.matrix("m")[1].astype(float), np.zeros(8), []
    for epoch in range(6):
        scores = words @ context
        steps = 2 * (1 - epoch / 6) / (1 + np.exp(scores))
        words, context = words + np.outer(steps, context), context + steps @ words
        losses.append(np.log1p(np.exp(-scores)).mean())
    report = train(db, "listed", alpha=2, epochs=6, context_vectors="c")
    np.testing.assert_allclose(db.matrix("m")[1], words, atol=1e-3)
    np.testing.assert_allclose(db.matrix("c")[1], [context], atol=1e-3)
    np.testing.assert_allclose(report["loss"], losses, atol=1e-3)


@pytest.mark.parametrize("threads", [1, 4])
def test_scores_settle_where_the_objective_is_least(db, threads):
    """Levy and Goldberg's shifted PMI, for noise of count^0.75 that skips a pair's own context."""
    counts = np.random.default_rng(1).integers(20, 200, (4, 5)) * [16, 8, 4, 2, 1]
    db.table("listed", "word, context, count",
             [(f"w{w}", f"c{c}", int(count)) for (w, c), count in np.ndenumerate(counts)])
    db.model("c")
    report = train(db, "listed", negative=3, epochs=30, alpha=0.025, context_vectors="c",
                   threads=threads)
    assert (report["tokens"], report["pairs"]) == (counts.sum(), 30 * counts.sum())
    noise = counts.sum(0) ** 0.75 / (counts.sum(0) ** 0.75).sum()
    best = np.log(counts / (3 * (counts.sum(1, keepdims=True) - counts) * noise))
    words, contexts = (vectors[np.argsort(names)] for names, vectors in map(db.matrix, "mc"))
    np.testing.assert_allclose(words @ contexts.T, best, atol=0.1 if threads == 1 else 0.3)


@pytest.mark.parametrize("options", [
    {}, {"threads": 2}, {"threads": 64}, {"sample": 1e-3, "epochs": 10}, {"window": 9}])
def test_words_of_a_topic_end_up_together(db, options):
    corpus(db, topic_lines(2000))
    report = train(db, **{"dim": 20, "negative": 5, "epochs": 3} | options)
    assert topic_accuracy(db) > 0.99
    assert report["loss"][-1] < report["loss"][0] < 6 * np.log(2)


def test_every_kernel_gives_nearly_the_same_vectors(db, monkeypatch):
    corpus(db, topic_lines(500))
    assert train(db, dim=21)["kernel"] == db.json("SELECT gv_build()")["kernel"]
    monkeypatch.setenv("GRAMVEC_KERNEL", "portable")
    assert train(db, model="portable", dim=21)["kernel"] == "portable"
    np.testing.assert_allclose(db.matrix("m")[1], db.matrix("portable")[1], atol=1e-3)
    monkeypatch.setenv("GRAMVEC_KERNEL", "abacus")
    assert "GRAMVEC_KERNEL is 'abacus'" in refusal(db)


def test_shuffling_mixes_a_corpus_that_is_in_order(db):
    """In order, the last topic meets only the end of the falling rate, and hardly moves."""
    corpus(db, topic_lines(3000))

    def last_over_first(shuffle):
        train(db, shuffle=shuffle, alpha=0.01)
        words, vectors = db.matrix("m")
        first, last = (np.linalg.norm([vector for word, vector in zip(words, vectors)
                                       if word.startswith(topic)]) for topic in ("t0", "t4"))
        return last / first

    assert last_over_first(False) < 0.3 and 0.7 < last_over_first(True) < 1.4


def test_one_thread_and_one_seed_repeat(db, write):
    lines = zipf_lines(300)
    corpus(db, lines)
    runs = []
    for source, seed in ("corpus", 1), (write("text", "\n".join(lines)), 1), ("corpus", 2):
        train(db, source, seed=seed, sample=0.01, epochs=2)
        runs.append(db.rows("SELECT * FROM m"))
    assert runs[0] == runs[1] != runs[2]


def test_rows_and_provenance(db):
    corpus(db, zipf_lines(200))
    db.table("map", "form, context", [("w1", "w0")])
    db.model("c")
    report = train(db, min_count=5, context_map="map", context_vectors="c")
    vocab = db.rows("SELECT * FROM gv_vocab('corpus')")
    assert db.rows("SELECT word, count FROM m") == [row for row in vocab if row[1] >= 5]
    assert db.rows("SELECT word, count FROM c LIMIT 1") == [("w0", vocab[0][1] + vocab[1][1])]
    assert report["tokens"] == sum(count for _, count in vocab)
    info = db.json("SELECT gv_info('m')")
    assert info["report"] == report and info["options"]["min_count"] == 5
    train(db, min_count=5)
    assert db.json("SELECT gv_info('m')")["input_hash"] != info["input_hash"]


def test_the_dimension_is_declared_or_300(db):
    corpus(db, ["a b c"])
    db.execute("CREATE VIRTUAL TABLE declared USING gv_vectors(dim=12)")
    db.model("plain")
    for name, dim in ("declared", 12), ("plain", 300):
        db.value("SELECT gv_train(?, 'corpus', ?)", name, {"min_count": 1, "sample": 0})
        assert db.matrix(name)[1].shape == (3, dim)
    assert "12" in refusal(db, model="declared")


def test_tables_of_pairs(db):
    db.table("listed", "word, context, count",
             [("Rome", "obj of", 3), ("a", "a", 2), ("a", "rare", 1), ("b", "a", 0)])
    db.table("map", "form, context", [("a", "x y")])
    assert pairs(db, "listed", min_count=2) == [("Rome", "obj of")] * 3 + [("a", "a")] * 2
    assert pairs(db, "listed", context_map="map")[3:5] == [("a", "x"), ("a", "y")]
    corpus(db, topic_lines(1000))
    db.execute("CREATE TABLE counted AS SELECT word, context, count(*) AS count "
               "FROM gv_context_pairs('corpus') GROUP BY 1, 2")
    train(db, "counted", dim=20, epochs=3)
    assert topic_accuracy(db) > 0.99


@pytest.mark.parametrize("row, message", [
    ((None, "c", 1), "'word' is NULL"), (("w", "c", None), "'count' is NULL"),
    (("w", "c", -1), "0 or more"), (("w", "c", 0.5), "'count'"), (("w", "", 1), "empty"),
    (("w", "c", 2 * 10**12), "10^12 tokens"), (("w" * 70000, "c", 1), "64 KiB")],
    ids=lambda value: value if isinstance(value, str) else "")
def test_bad_pairs_are_located(db, row, message):
    db.table("listed", "word, context, count", [("w", "c", 1), row])
    error = refusal(db, "listed")
    assert "table 'listed', row 2" in error and message in error


@pytest.mark.parametrize("separator, tokens", [("\n", {}), (" ", {}), ("\n", {"pattern": "\\S+"})])
def test_a_large_corpus_spills_and_leaves_no_file(db, write, tmp_path, separator, tokens):
    """Several rounds of blocks; or one line, too long to copy."""
    words = [f"Parola{i:07}" for i in range(3000)]
    path = write("large.txt", separator.join([" ".join(words[i::100]) for i in range(100)] * 110))
    (tmp_path / "temp").mkdir()
    left = []
    db.create_function("look", 3, lambda *_: left.extend(os.listdir(tmp_path / "temp")))
    report = train(db, path, window=1, threads=2, temp_dir=str(tmp_path / "temp"),
                   on_progress="look", **tokens)
    lines = 11000 if separator == "\n" else 1
    assert (report["tokens"], report["pairs"]) == (330000, 2 * (330000 - lines))
    assert db.rows("SELECT word, count FROM m") == [(word.lower(), 110) for word in words]
    assert left == []


def test_a_pipe_is_read_once(db, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    writer = threading.Thread(target=(tmp_path / "pipe").write_bytes, args=(b"perch\xe9 no\n" * 9,))
    writer.start()
    assert train(db, tmp_path / "pipe", epochs=3, encoding="latin-1")["pairs"] == 54
    writer.join()
    assert db.column("SELECT word FROM m") == ["no", "perché"]


def test_a_line_that_fails_on_another_thread_is_located(db, write):
    path = write("text", "a b\n" * 50000 + "x" * 70000 + "\n" + "a b\n" * 50000)
    assert f"{path}, line 50001: the word 'xxx" in refusal(db, path, threads=3)
    corpus(db, ["a b", "a" * 60 + "!"])
    assert "row 2: option 'pattern' failed" in refusal(db, pattern="(a|aa)+$")


@pytest.mark.parametrize("options, message", [
    ({"dim": 16385}, "'dim' must be an integer from 1 to 16384"),
    ({"negative": 0}, "'negative'"), ({"window": 0}, "'window'"), ({"alpha": 0}, "'alpha'"),
    ({"epoch": 3}, "unknown option 'epoch'"), ({"min_count": 10**6}, "lower the option min_count"),
    ({"alpha": 50}, "diverged"), ({"alpha": 1e12, "threads": 2}, "diverged"),
    ({"sample": 1e-15}, "set the option sample to 0"), ({"pattern": "z"}, "no tokens"),
    ({"pattern": "^w0"}, "no pairs"), ({"context_map": "none"}, "none"),
    ({"context_vectors": "m"}, "two results"), ({"context_vectors": "corpus"}, "corpus"),
    ({"temp_dir": "/no/such/place"}, "temp_dir"), ({"on_progress": "nobody"}, "'on_progress'")])
def test_a_refusal_leaves_the_old_model(db, options, message):
    corpus(db, zipf_lines(200))
    db.model("m", ["old"], [[1, 2]])
    assert message in refusal(db, **options)
    assert db.column("SELECT word FROM m") == ["old"]


def test_a_map_that_drops_every_context(db):
    corpus(db, ["a b"])
    db.table("map", "form, context", [("a", None), ("b", None)])
    assert pairs(db, context_map="map") == []
    assert "no pairs" in refusal(db, context_map="map", threads=2)


def test_on_progress(db):
    corpus(db, zipf_lines(200))
    calls = []
    db.create_function("tell", 3, lambda *values: calls.append((threading.get_ident(), *values)))
    report = train(db, epochs=3, threads=4, on_progress="tell")
    threads, done, totals, losses = zip(*calls)
    assert set(threads) == {threading.get_ident()} and set(totals) == {3 * report["tokens"]}
    assert list(done) == sorted(done) and done[-1] == totals[0]
    assert losses[-1] == pytest.approx(report["loss"][-1], abs=1e-5)

    before = db.rows("SELECT * FROM m")
    db.create_function("tell", 3, lambda *_: 1 / 0)
    assert "on_progress" in refusal(db, epochs=100000, seed=2, on_progress="tell")
    assert db.rows("SELECT * FROM m") == before


def test_an_interrupt_stops_every_thread(db):
    corpus(db, zipf_lines(2000))
    db.model("m", ["old"], [[1, 2]])
    timer = threading.Timer(0.02, db.interrupt)
    db.create_function("arm", 3, lambda *_: timer.ident or timer.start())
    with pytest.raises(sqlite3.OperationalError, match="^interrupted$"):
        train(db, dim=300, epochs=100000, threads=3, on_progress="arm")
    timer.join()
    assert db.column("SELECT word FROM m") == ["old"]


def test_the_bar_is_drawn_only_when_wanted(db, capfd):
    corpus(db, ["a b c"])
    train(db)
    assert capfd.readouterr().err == ""
    train(db, progress=True)
    bar = capfd.readouterr().err
    assert "100%" in bar and bar.endswith("\n")


@pytest.mark.once
def test_a_full_temporary_disk_is_an_error(write):
    script = ("import resource, sys, support\n"
              "db = support.connect()\n"
              "db.model('m')\n"
              "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
              "print(db.error('SELECT gv_train(?, ?)', 'm', sys.argv[1]))")
    result = subprocess.run([sys.executable, "-B", "-c", script, write("text", "a b\n" * 100000)],
                            cwd=ROOT / "tests", capture_output=True, text=True)
    assert "cannot write a temporary file" in result.stdout, result.stderr


def test_the_query_entry_point_lists_pairs_but_takes_no_directory(tmp_path):
    db = connect(query_only=True)
    corpus(db, ["a b"])
    assert pairs(db) == [("b", "a"), ("a", "b")]
    options = json.dumps({"temp_dir": str(tmp_path)})
    assert "reaches no file" in db.error("SELECT * FROM gv_context_pairs('corpus', ?)", options)
    db.close()
