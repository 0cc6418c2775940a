"""Target maps, what a map does to a corpus, and the contexts that a treebank gives."""
import collections

import pytest

from scenarios import conllu
from test_training import corpus, pairs, refusal, train, zipf_lines

TELESCOPE = conllu(
    "Australian Australian ADJ _ 2 amod", "scientist scientist NOUN _ 3 nsubj",
    "discovers discover VERB _ 0 root", "star star NOUN _ 3 obj", "with with ADP _ 6 case",
    "telescope telescope NOUN _ 3 obl", ". . PUNCT _ 3 punct")
ITALIAN = conllu(
    "La il DET Gender=Fem|Number=Sing 2 det", "gita gita NOUN Gender=Fem|Number=Sing 0 root",
    ", , PUNCT _ 2 punct", "lunga lungo ADJ Gender=Fem|Number=Sing 2 amod") + conllu(
    "la la PRON Animacy=Inan|Gender=Fem|Gender[psor]=Masc 2 obj", "vedo _ VERB _ 0 root",
    "la il DET Gender=Fem|Number=Sing 2 dep")


@pytest.fixture
def treebank(tmp_path):
    def write(text):
        path = tmp_path / "treebank.conllu"
        path.write_text(text)
        return path
    return write


def test_target_maps_against_plain_python(db):
    lines = zipf_lines(300)
    targets = {"w1": "w0", "w2": "", "w3": "w4 new", "w58": "rare", "w59": "rare"}
    corpus(db, lines)
    db.table("targets", "form, context", targets.items())
    db.table("contexts", "form, context", [("w0", "w5")])
    lines = [line.split() for line in lines]
    tokens = collections.Counter(token for line in lines for token in line)
    merged = collections.Counter(word for line in lines for token in line
                                 for word in targets.get(token, token).split())
    least = merged["rare"]
    assert least > max(tokens["w58"], tokens["w59"])
    options = {"target_map": "targets", "context_map": "contexts", "min_count": least, "window": 2}
    assert collections.Counter(pairs(db, **options)) == collections.Counter(
        (word, "w5" if context == "w0" else context)
        for line in lines for i, context in enumerate(line) for token in line[max(0, i - 2):i + 3]
        for word in targets.get(token, token).split()
        if token != context and min(tokens[context], merged[word]) >= least)
    train(db, **options)
    assert dict(db.rows("SELECT word, count FROM m")) == {
        word: count for word, count in merged.items() if count >= least}


@pytest.mark.parametrize("listed", [False, True])
def test_a_token_draws_its_target_by_weight(db, listed):
    if listed:
        db.table("corpus", "word, context, count", [("a", "b", 2000)])
    else:
        corpus(db, ["a b"] * 2000)
    db.table("targets", "form, context, weight", [("a", "x", 3), ("a", "y", 1)])
    found = collections.Counter(pairs(db, target_map="targets"))
    assert found["x", "b"] + found["y", "b"] == 2000 and 1400 < found["x", "b"] < 1600


def test_the_report_and_hash_follow_the_maps(db):
    corpus(db, ["a b c d e", "a a a b c"])
    db.table("map", "form, context, weight", [("a", "x", 1), ("a", "a", 1), ("b", None, 1),
                                              ("c", "c", 1), ("d", "d d", 1), ("z", "y", 1)])
    shares, hashes = [], set()
    for options in {}, {"context_map": "map"}, {"target_map": "map"}:
        report = train(db, **options)
        shares.append((report["rewritten"], report["dropped"]))
        hashes.add(db.value("SELECT gv_info('m') ->> 'input_hash'"))
    assert shares == [(0, 0), (0.3, 0.2), (0, 0)] and len(hashes) == 3


@pytest.mark.parametrize("option", ["context_map", "target_map"])
def test_a_map_that_matches_no_token_is_refused(db, option):
    corpus(db, ["la casa"])
    db.table("map", "form, context", [("der", "die")])
    message = refusal(db, **{option: "map"})
    assert f"'{option}': the map matches no token" in message and "'der'" in message
    db.execute("DELETE FROM map")
    assert "the map has no rows" in refusal(db, **{option: "map"})
    assert pairs(db, **{option: "map"}) == pairs(db)


def test_dependency_contexts_are_those_of_the_paper(db, treebank):
    expected = [("australian", "scientist/amod-1"), ("discovers", "scientist/nsubj"),
                ("discovers", "star/obj"), ("discovers", "telescope/obl:with"),
                ("scientist", "australian/amod"), ("scientist", "discovers/nsubj-1"),
                ("star", "discovers/obj-1"), ("telescope", "discovers/obl:with-1")]
    assert sorted(pairs(db, treebank(TELESCOPE), contexts="dependency")) == expected
    stanford = TELESCOPE.replace("6\tcase", "3\tprep").replace("3\tobl", "5\tpobj")
    assert sorted(pairs(db, treebank(stanford), contexts="dependency")) == [
        (word, context.replace("obl", "prep")) for word, context in expected]


def test_maps_rewrite_the_words_of_arcs(db, treebank):
    db.table("map", "form, context", [("la", "il"), ("lunga", None)])
    db.table("targets", "form, context", [("gita", "viaggio")])
    options = {"contexts": "dependency", "context_map": "map", "target_map": "targets"}
    assert pairs(db, treebank(ITALIAN), **options)[:3] == [
        ("viaggio", "il/det"), ("la", "gita/det-1"), ("lunga", "gita/amod-1")]
    report = train(db, treebank(ITALIAN), **options)
    assert (report["rewritten"], report["dropped"]) == pytest.approx((3 / 6, 1 / 6))


def test_tagged_contexts_are_each_tokens_own(db, treebank):
    path = treebank(ITALIAN)
    assert pairs(db, path, contexts="tagged", window=1) == [
        ("gita", "il|Number=Sing"), ("la", "gita|Number=Sing"), ("lunga", "gita|Number=Sing"),
        ("gita", "lungo|Number=Sing"), ("vedo", "la"), ("la", "vedo"), ("la", "vedo"),
        ("vedo", "il|Number=Sing")]
    assert ("la", "la") not in pairs(db, path, contexts="tagged")
    assert pairs(db, path, contexts="tagged", feature="Number")[0] == ("gita", "il|Gender=Fem")
    assert pairs(db, path, contexts="tagged", feature=None)[0][1] == "il|Gender=Fem|Number=Sing"
    report = train(db, path, contexts="tagged")
    assert (report["tokens"], report["words"], report["contexts"]) == (6, 4, 5)


@pytest.mark.parametrize("contexts", ["dependency", "tagged"])
def test_a_table_gives_what_its_file_gives(db, treebank, contexts):
    path = treebank("1-2\tLagita" + "\t_" * 8 + "\n" + ITALIAN + TELESCOPE)
    db.run("CREATE TABLE words AS SELECT * FROM gv_read_conllu(?) "
           "WHERE upos <> 'PUNCT' ORDER BY form", path)
    assert pairs(db, "words", contexts=contexts) == pairs(db, path, contexts=contexts) != []


def test_what_gives_no_such_contexts_is_named(db, treebank):
    corpus(db, ["la gita"])
    db.table("map", "form, context", [("la", "il")])
    for source in "corpus", treebank("la gita\n"):
        assert "dependency contexts need a treebank" in refusal(db, source, contexts="dependency")
    unparsed = treebank(conllu("la il DET _ _ _", "gita gita NOUN _ _ _"))
    assert "has a head and a relation" in refusal(db, unparsed, contexts="dependency")
    assert "the feature 'Case'" in refusal(db, unparsed, contexts="tagged", feature="Case")
    assert "leave one of the two out" in refusal(db, unparsed, contexts="tagged", context_map="map")
