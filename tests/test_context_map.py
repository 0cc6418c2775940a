import collections
import random

import pytest

from support import DATA
from toy_lexicons import (GERMAN, GERMAN_COUNTS, ITALIAN, ITALIAN_COUNTS, contexts, load, map_rows,
                          paradigms)

SCHEMES = ["lemma", "feminine", "masculine", "neuter", "hybrid", "neutral"]


@pytest.fixture
def italian(db):
    load(db, ITALIAN, ITALIAN_COUNTS)
    return db


def test_gender_change_keeps_number_and_degree(italian):
    found = contexts(italian, "feminine")
    assert found.of("lungo lunghi lunghissimo usato") == ["lunga", "lunghe", "lunghissima", "usata"]
    assert not found.keys() & {"lunga", "breve", "viaggio", "è", "sconosciuta"}


def test_no_candidate_drops_the_context(italian):
    assert ("ciò", None, 1.0, "dropped: no candidate in Fem") in map_rows(italian, "feminine")


def test_forms_that_are_also_nouns(italian):
    """A function word changes; a content word does unless it dwarfs its counterpart."""
    assert contexts(italian, "feminine").of("stato mondo") == ["stata", "mondo"]
    assert contexts(italian, "masculine")["durata"] == "durato"
    assert "noun" in {form: reason for form, _, _, reason in map_rows(italian, "feminine")}["mondo"]


def test_choose(italian):
    def chosen(**options):
        return contexts(italian, "masculine", **options)["quella"]

    assert chosen() == chosen(choose="frequency") == "quel"
    italian.execute("UPDATE vocab SET count = 65 WHERE word = 'quello'")
    assert (chosen(), chosen(choose="first")) == ("quello", "quel")
    italian.execute("UPDATE vocab SET count = 60 WHERE word = 'quello'")
    assert chosen() == "quel"  # a tie
    assert chosen(choose="sample") == ["quel", "quello"]
    drawn = [chosen(choose="random", seed=seed) for seed in range(12)]
    assert set(drawn) == {"quel", "quello"} and drawn[5] == chosen(choose="random", seed=5)


def test_lemmas_are_drawn_evenly(italian):
    rows = map_rows(italian, "lemma")
    assert [row[1:3] for row in rows if row[0] == "usata"] == [("usare", 0.5), ("usato", 0.5)]
    assert contexts(italian, "lemma").of("gite è delle") == ["gita", "essere", "della"]
    assert contexts(italian, "lemma", choose="first").of("usato usata") == ["usare", "usare"]


def test_built_in_italian_fixes(db):
    load(db, ITALIAN, ITALIAN_COUNTS, "it")
    assert contexts(db, "feminine").of("il i dei un nello") == [
        "la", "le", "delle", "una", "nella"]
    assert contexts(db, "masculine").of("la delle una") == ["il", "dei", "un"]
    assert contexts(db, "lemma").of("la lo delle degli") == ["il", "il", "dei", "dei"]
    assert contexts(db, "feminine", fixes=None).of("il dei") == [None, None]


def test_own_fixes_come_before_the_built_in_ones(db):
    load(db, ITALIAN, ITALIAN_COUNTS, "it")
    db.table("fixes", "form, gender, context", [
        ("IL", "Fem", "Una"), ("lungo", "Fem", None), ("sconosciuta", "Masc,Fem", "x y"),
        ("gita", None, "viaggio"), ("absent", "Fem", "x")])
    assert contexts(db, "feminine", fixes="fixes").of("il del lungo sconosciuta gita") == [
        "una", "della", None, "x y", "gita"]
    assert contexts(db, "lemma", fixes="fixes").of("gita il") == ["viaggio", "il"]


def test_german_ignores_case_and_declension(db):
    load(db, GERMAN, GERMAN_COUNTS)
    assert contexts(db, "neuter").of("der eine dem alter alte ältere") == [
        "das", "ein", "dem", "altes", "altes", "älteres"]
    assert contexts(db, "lemma").of("häuser essen") == ["haus", "essen"]


def test_hybrid(db):
    load(db, GERMAN, GERMAN_COUNTS)
    assert contexts(db, "hybrid").of("dem alten die altes ältere häuser") == [
        "der", "alt", "der", "alter", "älterer", "häuser"]


def test_built_in_german_fixes(db):
    load(db, GERMAN, {**GERMAN_COUNTS, "zur": 5, "ihre": 5, "seinem": 5}, "de")
    assert contexts(db, "lemma").of("im zur ihre seinem") == ["in der", "zu der", "sein", "sein"]
    assert contexts(db, "neuter").of("im dem die") == ["in das", "das", "das"]
    assert contexts(db, "neutral").of("im das") == ["in der", "der"]


def test_an_unfolded_vocabulary_gets_a_row_for_each_spelling(db):
    load(db, ITALIAN, {"Lungo": 1, "lungo": 5, "Lunga": 2, "Gita": 3})
    assert contexts(db, "feminine") == {"Lungo": "lunga", "lungo": "lunga", "Lunga": "lunga"}


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("lexicon, counts", [(ITALIAN, ITALIAN_COUNTS), (GERMAN, GERMAN_COUNTS)])
def test_row_order_and_repeats_do_not_matter(db, scheme, lexicon, counts):
    load(db, lexicon, counts)
    expected = map_rows(db, scheme, choose="random")
    for shuffler in map(random.Random, range(3)):
        load(db, shuffler.sample(lexicon * 2, 2 * len(lexicon)),
             dict(shuffler.sample(list(counts.items()), len(counts))))
        assert map_rows(db, scheme, choose="random") == expected


@pytest.mark.parametrize("scheme", SCHEMES)
def test_weights_add_up_and_rows_have_reasons(italian, scheme):
    totals = collections.Counter()
    for form, _, weight, reason in map_rows(italian, scheme, choose="sample"):
        totals[form] += weight
        assert reason and form in ITALIAN_COUNTS
    assert totals and list(totals.values()) == pytest.approx([1] * len(totals))


@pytest.mark.parametrize("scheme", SCHEMES)
def test_empty_inputs_give_no_rows(db, scheme):
    for lexicon, counts in ([], ITALIAN_COUNTS), (ITALIAN, {}):
        load(db, lexicon, counts)
        assert map_rows(db, scheme) == []


def test_nouns_are_only_ever_singular_nouns_of_one_gender(db):
    query = "SELECT word, gender, count FROM gv_nouns('lexicon', 'vocab')"
    load(db, ITALIAN, ITALIAN_COUNTS)
    assert db.rows(query) == [("viaggio", "Masc", 50), ("gita", "Fem", 20)]
    load(db, GERMAN + paradigms("Leute NOUN - Leute:-s"), {**GERMAN_COUNTS, "leute": 9}, "de")
    assert db.rows(query) == [("haus", "Neut", 40), ("blume", "Fem", 9)]


@pytest.mark.parametrize("change, arguments, expected", [
    ("", "'plural'", "lemma, feminine, masculine, neuter, hybrid, neutral"),
    ("", """'lemma', '{"choose": "best"}'""", "frequency, random, first, sample"),
    ("", """'lemma', '{"corpus": "vocab"}'""", "neutral scheme"),
    ("", """'lemma', '{"fixes": "nowhere"}'""", "nowhere"),
    ("", """'lemma', '{"fixes": "vocab"}'""", "no column 'form'"),
    ("", """'neutral', '{"corpus": "vocab"}'""", "no column 'text'"),
    ("ALTER TABLE lexicon DROP COLUMN gender", "'lemma'", "no column 'gender'"),
    ("UPDATE lexicon SET gender = 'm' WHERE rowid = 2", "'lemma'", "row 2: 'm' is not a gender"),
    ("UPDATE lexicon SET pos = 'N' WHERE pos = 'NOUN'", "'feminine'", "the pos 'N'"),
    ("UPDATE vocab SET count = -1", "'lemma'", "0 or more"),
])
def test_errors(italian, change, arguments, expected):
    italian.execute(change)
    message = italian.error(f"SELECT * FROM gv_context_map('lexicon', 'vocab', {arguments})")
    assert message.startswith("gv_context_map: ") and expected in message


@pytest.mark.data
def test_morph_it(db):
    db.execute("CREATE VIRTUAL TABLE lexicon USING gv_lexicon("
               f"file='{DATA}/gender/lexicon/morph-it.tsv.zst', language=it)")
    corpus = DATA / "gender/corpus/it-modern.txt.zst"
    db.run("CREATE TABLE vocab AS SELECT * FROM gv_vocab(?)", corpus)
    assert contexts(db, "feminine").of("il dei viaggio è stato lungo questi") == [
        "la", "delle", "viaggio", "è", "stata", "lunga", "queste"]

    groups = ["il lo la", "i gli le", "un uno una un'", "del dello della", "dei degli delle",
              "al allo alla", "ai agli alle", "nel nello nella", "dal dallo dalla", "sul sulla"]
    for options in {}, {"corpus": str(corpus)}:
        found = contexts(db, "neutral", fixes=None, **options)
        shared = [set(found.of(group)) for group in groups]
        assert [len(each) for each in shared] == [1] * len(groups)
        assert len(set.union(*shared) - {None}) == len(groups)

    db.run("CREATE TABLE unfixed AS SELECT * FROM gv_context_map('lexicon', 'vocab', ?, ?)",
           "feminine", {"fixes": None})
    db.execute("CREATE TABLE nouns AS SELECT * FROM gv_nouns('lexicon', 'vocab')")
    worst = db.column("SELECT context FROM gv_leaks(?, 'nouns', ?) LIMIT 6",
                      corpus, {"context_map": "unfixed"})
    assert set(worst) <= {"la", "una", "un'", "della", "alla", "nella", "dalla", "sulla"}
