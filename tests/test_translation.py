"""From gv_candidates to gv_translate_sentences."""
import json
import collections
import itertools
import random

import numpy as np
import pytest

import spaces
from spaces import PASSIVES

TRIPLE_COLUMNS = "sentence, rel, head, head_id, dep, dep_id, has_agent"
CT = {"scoring": "ct"}


@pytest.fixture
def toy(db):
    spaces.load(db)
    spaces.build(db)
    return db


def translate(db, rel, head, dep, options=None, space="space"):
    cursor = db.run("SELECT * FROM gv_translate(?, ?, ?, ?, ?)", space, rel, head, dep, options)
    row = collections.namedtuple("Row", [column[0] for column in cursor.description])
    return [row(*values) for values in cursor]


def best(db, *arguments):
    return translate(db, *arguments)[0][1:4]


def constructions(db, head, dep, options=None, space="space"):
    return [row.target_rel for row in translate(db, "nsubj_PP", head, dep, options, space)]


def test_candidates_are_the_product_in_the_right_parts_of_speech(toy):
    candidates = "SELECT * FROM gv_candidates('space', ?, ?, ?)"
    assert toy.rows(candidates, "obj", "Catch", "BALL") == list(
        itertools.product(["obj"], ["coger", "contraer"], ["baile", "pelota"]))
    assert toy.rows(candidates, "nsubj_PP", "fire", "house") == [
        (rel, "despedir", "casa") for rel in PASSIVES]
    assert toy.rows(candidates, "obj", "house", "fire") == [("obj", "alojar", "fuego")]


@pytest.mark.parametrize("preset", ["ppmi", "paper"])
def test_ct_is_equation_one(db, preset):
    english, spanish, dictionary = spaces.random_tables(verbs=60, nouns=80)
    spaces.load(db, english, spanish, [*dictionary, ("ev1", "unseen", "VERB"),
                                       ("en2", "unheard", "NOUN")])
    spaces.build(db, preset=preset)
    rows = db.rows("SELECT * FROM space")
    dimensions = {name: at for at, name in enumerate({row[3] for row in rows})}
    vectors = collections.defaultdict(lambda: np.zeros(len(dimensions)))
    for side, word, _, dimension, weight in rows:
        vectors[side, word][dimensions[dimension]] = weight

    def sense(side, rel, head, dep, role):
        word, arguments = head if role == "head" else dep, (side, rel, head, dep, role)
        others = db.column("SELECT word FROM gv_preferences('space', ?, ?, ?, ?, ?)", *arguments)
        assert word not in others and len(others) <= 50
        preference = sum((vectors[side, other] for other in others), np.zeros(len(dimensions)))
        if preset == "ppmi":
            preference = 0.2 + preference / (preference.max() or 1)
        product, listed = vectors[side, word] * preference, np.zeros(len(dimensions))
        for name, weight in db.rows("SELECT * FROM gv_sense('space', ?, ?, ?, ?, ?)", *arguments):
            listed[dimensions[name]] = weight
        assert np.allclose(listed, product, atol=0)
        return product / np.linalg.norm(product) if product.any() else None

    cosines_found = collections.Counter()
    for source in (("obj", "ev1", "en2"), ("nsubj_PP", "ev0", "en1"), ("obj", "ev9", "en0"),
                   ("nsubj_PP", "ev57", "en72")):
        senses = {role: sense("source", *source, role) for role in ("head", "dep")}
        for row in translate(db, *source, CT):
            pairs = [(own, sense("target", *row[1:4], role)) for role, own in senses.items()]
            cosines = [a @ b for a, b in pairs if a is not None and b is not None]
            cosines_found[len(cosines)] += 1
            score = db.value("SELECT gv_ct_score('space', ?, ?, ?, ?, ?, ?)", *source, *row[1:4])
            assert score == row.ct == row.score
            assert score == (pytest.approx(sum(cosines) / 2) if cosines else None)
    assert cosines_found[2] > 10 and cosines_found[0] > 0
    assert cosines_found[1] > 0 or preset == "paper"  # there, an unseen word empties both senses


@pytest.mark.parametrize("options", [None, CT])
def test_context_picks_the_words(toy, options):
    assert best(toy, "obj", "catch", "ball", options) == ("obj", "coger", "pelota")
    assert best(toy, "obj", "catch", "flu", options) == ("obj", "contraer", "gripe")
    assert best(toy, "obj", "organize", "ball", options) == ("obj", "organizar", "baile")
    rows = translate(toy, "obj", "catch", "ball", options)
    assert [row.rank for row in rows] == [1, 2, 3, 4]
    assert [row.score for row in rows] == sorted((row.score for row in rows), reverse=True)


def test_the_prior_picks_the_construction(toy):
    """vender casa is mostly periphrastic, but only with an agent."""
    assert constructions(toy, "sell", "house") == ["nsubj_RP", "nsubj_PP"]
    assert constructions(toy, "build", "church") == ["nsubj_PP", "nsubj_RP"]
    assert constructions(toy, "fire", "worker") == ["obj_IP", "nsubj_PP"]
    first, second = translate(toy, "nsubj_PP", "sell", "house")
    assert first.prior + second.prior == pytest.approx(1)
    assert first.score / second.score == pytest.approx(first.prior / second.prior)


def test_a_rare_verb_is_taken_to_be_like_most_verbs(db):
    """One common verb has most of the uses, all reflexive; the other verbs are periphrastic."""
    others = "; ".join(f"nsubj_PP verbo{i} libro 1" for i in range(8))
    spaces.load(db, target=spaces.counts(f"nsubj_RP dar libro 90; {others}"))
    spaces.build(db)
    assert constructions(db, "give", "book")[0] == "nsubj_RP"
    assert constructions(db, "whittle", "spoon")[0] == "nsubj_PP"


def test_an_agent_binds_only_the_prior(toy):
    assert constructions(toy, "sell", "house", {"has_agent": True}) == ["nsubj_PP"]
    assert constructions(toy, "fire", "worker", {"has_agent": 1}) == ["nsubj_PP"]
    assert sorted(constructions(toy, "sell", "house", {"has_agent": True, **CT})) == PASSIVES


@pytest.mark.parametrize("classes", [
    None, [("church", "group"), ("worker", "person")], [("iglesia", "group"), ("casa", "thing")]])
def test_the_grammar_overrules_a_corpus_of_starred_sentences(db, classes):
    db.table("classes", "lemma, class", classes or [])
    spaces.load(db, target=spaces.SPANISH + spaces.counts(
        "obj_IP construir iglesia 900; obj_IP vender casa 900; nsubj_RP despedir trabajador 900"))
    spaces.build(db, classes=classes and "classes")
    assert "obj_IP" not in constructions(db, "build", "church") + constructions(db, "sell", "house")
    assert "nsubj_RP" not in constructions(db, "fire", "worker")


@pytest.mark.parametrize("lemma, kind, allowed", [
    ("cuchara", "person", ["nsubj_PP", "obj_IP"]), ("spoon", "person", ["nsubj_PP", "obj_IP"]),
    ("cuchara", "animal", PASSIVES), ("cuchara", "group", ["nsubj_PP", "nsubj_RP"])])
def test_classes_of_either_language(db, lemma, kind, allowed):
    spaces.load(db)
    db.table("classes", "lemma, class", [(lemma, kind)])
    spaces.build(db, classes="classes")
    assert sorted(constructions(db, "sell", "spoon")) == allowed


def test_a_list_of_english_nouns_does_not_class_their_spanish_homographs(db):
    people = [f"person{i}" for i in range(10)]
    spaces.load(db, dictionary=spaces.DICTIONARY + spaces.entries(
        "NOUN", "net:red red:rojo " + " ".join(f"{word}:gente" for word in people)))
    db.table("classes", "lemma, class", [(word, "person") for word in ["red", *people]])
    spaces.build(db, classes="classes")
    assert "nsubj_RP" in constructions(db, "sell", "net")
    assert "nsubj_RP" not in constructions(db, "sell", "red")


def test_the_corpus_can_doubt_the_animacy_that_a_translation_lends(db):
    seen = spaces.counts("nsubj_RP vender zumbo 5; nsubj_RP vender zimbo 5")
    entries = spaces.entries("NOUN", "king:zumbo tool:zumbo king:zimbo")
    spaces.load(db, target=spaces.SPANISH + seen, dictionary=spaces.DICTIONARY + entries)
    spaces.build(db)
    assert "nsubj_RP" in constructions(db, "sell", "king", {"target_dep": "zumbo"})
    assert "nsubj_RP" not in constructions(db, "sell", "king", {"target_dep": "zimbo"})


def test_fixed_lemmas(toy):
    rows = translate(toy, "obj", "catch", "ball", {"target_head": "lanzar"})
    assert [row[2:4] for row in rows] == [("lanzar", "pelota"), ("lanzar", "baile")]
    fixed = {"target_head": "despedir", "target_dep": "trabajador"}
    first = translate(toy, "nsubj_PP", "sack", "toiler", fixed)[0]
    assert (first.target_rel, first.ct, first.backoff) == ("obj_IP", None, "frequency")


@pytest.mark.parametrize("triple", [
    ("obj", "xyzzy", "ball"), ("obj", "catch", "xyzzy"), ("xyzzy", "catch", "ball"),
    ("obj", "ball", "catch"), ("obj", None, "ball"), ("obj", "coger", "pelota")])
def test_the_unknown_gives_nothing(toy, triple):
    for call in ("gv_candidates('space', ?, ?, ?)", "gv_translate('space', ?, ?, ?)",
                 "gv_preferences('space', 'source', ?, ?, ?, 'head')",
                 "gv_sense('space', 'source', ?, ?, ?, 'dep')"):
        assert toy.rows(f"SELECT * FROM {call}", *triple) == []
    score = "SELECT gv_ct_score('space', ?, ?, ?, 'obj', 'coger', 'pelota')"
    assert toy.value(score, *triple) is None


def test_without_senses_ct_abstains_and_the_prior_says_what_it_used(toy):
    unknown = translate(toy, "nsubj_PP", "whittle", "spoon", CT)
    assert [(row.rank, *row[4:8]) for row in unknown] == [
        (None,) * 5] * 3
    first = translate(toy, "nsubj_PP", "whittle", "spoon")[0]
    assert (first.rank, first.ct, first.backoff) == (1, None, "frequency,overall")
    assert translate(toy, "nsubj_PP", "throw", "stone")[0].backoff == "overall"
    assert translate(toy, "nsubj_PP", "sell", "house")[0].backoff is None


def test_ct_abstains_when_every_score_is_zero(toy):
    unrelated = {"target_head": "curar", "target_dep": "gripe", **CT}
    (row,) = translate(toy, "obj", "sell", "house", unrelated)
    assert (row.rank, row.ct) == (None, 0)


@pytest.mark.parametrize("sql, message", [
    ("SELECT * FROM gv_translate('en', 'obj', 'a', 'b')", "'en' is not a gv_space table"),
    ("""SELECT * FROM gv_translate('space', 'obj', 'a', 'b', '{"scoring": "x"}')""", "prior, ct"),
    ("SELECT * FROM gv_sense('space', 'en', 'obj', 'a', 'b', 'head')", "source, target"),
    ("SELECT * FROM gv_preferences('space', 'source', 'obj', 'a', 'b', 'verb')", "head, dep"),
    ("SELECT * FROM gv_translate_sentences('space', 'en')", "has no column 'sentence'"),
    ("SELECT * FROM gv_translate_sentences('space', 'loop')", "row 1: head_id and dep_id"),
])
def test_bad_calls(toy, sql, message):
    toy.table("loop", TRIPLE_COLUMNS, [(1, "obj", "catch", 2, "ball", 2, 0)])
    assert message in toy.error(sql)


def sentences(db, triples, options=None, columns="sentence, id, lemma, translation, target_rel"):
    db.execute("DROP TABLE IF EXISTS triples")
    db.table("triples", TRIPLE_COLUMNS, triples)
    return db.rows(f"SELECT {columns} FROM gv_translate_sentences('space', 'triples', ?)", options)


def test_sentences(toy):
    triples = [(1, "nsubj", "catch", 3, "child", 2, 0), (1, "obj", "catch", 3, "ball", 5, 0),
               (2, "nsubj", "catch", 3, "child", 2, 0), (2, "obj", "catch", 3, "flu", 5, 0),
               (3, "nsubj_PP", "sell", 4, "house", 2, 0), (4, "nsubj_PP", "sell", 4, "house", 2, 1),
               (5, "obj", "give up", 1, "plan", 4, 0), (5, "obj", "give", 1, "plan", 4, 0),
               (6, "nsubj_PP", "sell", 3, "xyzzy", 1, 0), (7, "xyzzy", "sell", 1, "house", 2, 0)]
    rows = sentences(toy, triples)
    assert rows[:3] == [(1, 2, "child", "niño", "nsubj"), (1, 3, "catch", "coger", None),
                        (1, 5, "ball", "pelota", "obj")]
    assert rows[6:] == [
        (3, 2, "house", "casa", "nsubj_RP"), (3, 4, "sell", "vender", None),
        (4, 2, "house", "casa", "nsubj_PP"), (4, 4, "sell", "vender", None),
        (5, 1, "give up", "abandonar", None), (5, 4, "plan", "plan", "obj"),
        (6, 1, "xyzzy", None, "nsubj_RP"), (6, 3, "sell", "vender", None),
        (7, 1, "sell", None, None), (7, 2, "house", None, None)]
    random.Random(1).shuffle(triples)
    assert sentences(toy, triples) == rows
    assert sentences(toy, []) == []


def test_a_sentence_abstains_under_ct(toy):
    triples, columns = [(1, "obj", "whittle", 1, "spoon", 2, 0)], "translation, score > 0, backoff"
    assert sentences(toy, triples, CT, columns) == [(None, None, None)] * 2
    assert sentences(toy, triples, None, columns) == [
        ("tallar", 1, "frequency"), ("cuchara", 1, "frequency")]


@pytest.mark.parametrize("options", [None, CT])
@pytest.mark.parametrize("closes_a_cycle", [False, True])
def test_the_joint_choice_is_the_best_of_all(db, options, closes_a_cycle):
    """Of a graph with a cycle, only that no change of one word would be better."""
    spaces.load(db, *spaces.random_tables(verbs=30, nouns=60))
    spaces.build(db)
    chance = random.Random(2)
    for _ in range(8):
        words = [f"e{kind}{chance.choice([1, 2, 3, 9, 10, 11, 18, 19])}" for kind in "vnvnn"]
        edges = [("obj", 0, 1), ("obj", 2, 1), ("nsubj_PP", 2, 1), ("nsubj_PP", 2, 3),
                 ("obj", 0, 4), *[("obj", 0, 3)] * closes_a_cycle]
        tables, choices = [], [set() for _ in words]
        for rel, head, dep in edges:
            rows = translate(db, rel, words[head], words[dep], options)
            tables.append({row[2:4]: row.score or 0 for row in reversed(rows)})
            choices[head].update(row.target_head for row in rows)
            choices[dep].update(row.target_dep for row in rows)
        totals = {choice: sum(table[choice[head], choice[dep]]
                              for table, (_, head, dep) in zip(tables, edges))
                  for choice in itertools.product(*choices)}
        triples = [(1, rel, words[head], head, words[dep], dep, 0) for rel, head, dep in edges]
        chosen, scores = zip(*sentences(db, triples, options, "translation, score"))
        rivals = [total for choice, total in totals.items()
                  if not closes_a_cycle or sum(a != b for a, b in zip(choice, chosen)) <= 1]
        assert [totals[chosen], max(rivals)] == pytest.approx([scores[0]] * 2)


def test_a_long_sentence(toy):
    chain = [(1, "obj", "catch", verb, "ball", noun, 0)
             for verb in range(1, 3000, 2) for noun in (verb - 1, verb + 1)]
    assert sentences(toy, chain, None, "DISTINCT translation") == [("pelota",), ("coger",)]


def test_a_score_is_the_product_of_its_factors(toy):
    rows = translate(toy, "nsubj_PP", "sell", "house", "{}")
    rows += translate(toy, "obj", "catch", "ball", "{}")
    for row in rows:
        assert row.score == pytest.approx(
            row.fit * row.commonness * row.dictionary * row.construction)
    best = rows[0]
    assert best[1:4] == ("nsubj_RP", "vender", "casa")
    # The agentless passives and the objects of spaces.SPANISH.
    assert (best.head_count, best.dep_count, best.pair_count, best.count) == (49, 43, 31, 20)


def test_all_shows_what_the_grammar_rules_out_and_why(toy):
    def excluded(verb, noun, **options):
        rows = translate(toy, "nsubj_PP", verb, noun, json.dumps({"all": True, **options}))
        assert all((row.rank is None) == (row.excluded is not None) for row in rows)
        return {row.target_rel: row.excluded for row in rows if row.excluded}

    assert excluded("fire", "worker") == {"nsubj_RP": "the patient is a person or people"}
    assert excluded("sell", "house", has_agent=True) == dict.fromkeys(
        ["nsubj_RP", "obj_IP"], "the construction takes no agent")


def test_a_group_is_people_only_to_a_verb_that_is_done_to_people(db):
    db.table("classes", "lemma, class", [("iglesia", "group")])
    spaces.load(db, target=spaces.SPANISH + spaces.counts("obj lanzar niño 9"))
    spaces.build(db, classes="classes")
    for verb in "hire", "throw":  # by its class, and by its objects
        assert sorted(constructions(db, verb, "church")) == ["nsubj_PP", "obj_IP"]
    assert sorted(constructions(db, "build", "church")) == ["nsubj_PP", "nsubj_RP"]


@pytest.mark.parametrize("rows", [
    [("baile", None)] * 999, [("baile", 499.5)] * 2, [("baile", 999), ("pelota", 0)]])
def test_a_repeated_or_weighted_entry_counts_for_more(db, rows):
    spaces.load(db)
    db.table("weighted", "source, target, pos, weight",
             [(*entry, 1) for entry in spaces.DICTIONARY]
             + [("ball", word, "NOUN", n) for word, n in rows])
    spaces.build(db, dictionary="weighted")
    ranked = translate(db, "obj", "catch", "ball", "{}")
    assert ranked[0].target_dep == "baile"
    assert {row.target_dep: row.dictionary for row in ranked} == {
        "baile": 1, "pelota": pytest.approx(0.001)}
    db.execute("UPDATE weighted SET weight = -1 WHERE source = 'spoon'")
    with pytest.raises(Exception, match="'weighted', row .*'weight' is -1"):
        spaces.build(db, "other", dictionary="weighted")
