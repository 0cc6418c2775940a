import collections
import random
import subprocess

import pytest

import support
from toy_lexicons import (FRENCH, FRENCH_COUNTS, GERMAN, GERMAN_COUNTS, ITALIAN, ITALIAN_COUNTS,
                          contexts, load, map_rows, paradigms)

ITALIAN_GROUPS = ["il lo la", "i gli le", "un uno una un'", "del dello della", "dei degli delle",
                  "nel nello nella", "quel quello quella", "lungo lunga", "lunghi lunghe",
                  "usato usata", "stato stata", "breve", "è", "viaggio", "gita"]


def partition(found, forms):
    groups = collections.defaultdict(set)
    for form in forms:
        groups[found[form]].add(form)
    assert None not in groups
    return sorted(map(sorted, groups.values()))


def assert_groups(found, groups):
    assert partition(found, " ".join(groups).split()) == sorted(sorted(g.split()) for g in groups)


def test_function_words_are_grouped_across_lemmas(db):
    load(db, ITALIAN, ITALIAN_COUNTS)
    found = contexts(db, "neutral")
    assert_groups(found, ITALIAN_GROUPS)
    assert found.of("il ciò") == ["la", None]


def test_no_alphabet_is_built_in(db):
    cipher = str.maketrans("abcdefghijklmnopqrstuvwxyz'", "яюэьыъщшчцхфутсрпонмлкйизжё")
    load(db, [(form.translate(cipher), lemma.translate(cipher), *rest)
              for form, lemma, *rest in ITALIAN],
         {word.translate(cipher): count for word, count in ITALIAN_COUNTS.items()})
    assert_groups(contexts(db, "neutral"), [group.translate(cipher) for group in ITALIAN_GROUPS])


def test_three_genders(db):
    groups = ["der die das dem den", "ein eine", "alter alte altes alten", "älterer ältere älteres"]
    load(db, GERMAN, GERMAN_COUNTS)
    assert_groups(contexts(db, "neutral"), groups)
    load(db, [row for row in GERMAN if row[2] != "DET"] + paradigms("""
        der DET - der:ms
        die DET - die:fs
        das DET - das:ns
        ein DET - ein:mns
        eine DET - eine:fs"""), GERMAN_COUNTS)
    assert_groups(contexts(db, "neutral"), ["der die das", "ein eine"])


def test_contractions_split_and_content_words_need_a_regular_alternation(db):
    load(db, FRENCH, FRENCH_COUNTS)
    assert contexts(db, "neutral").of("du le les grise brise") == [
        "de la", "la", "les", "gris", None]


def test_a_stray_row_does_not_chain_paradigms(db):
    load(db, FRENCH + paradigms("vert ADJ - la:fs"), FRENCH_COUNTS)
    assert_groups(contexts(db, "neutral"), ["le la", "vert verte"])


def test_a_fix_carries_the_whole_group(db):
    load(db, ITALIAN, ITALIAN_COUNTS)
    db.table("fixes", "form, gender, context", [("la", None, "the"), ("ciò", None, "ciò")])
    assert contexts(db, "neutral", fixes="fixes").of("il lo la ciò") == ["the"] * 3 + ["ciò"]


NOUNS = [(f"{gender.lower()}{i}", gender) for gender in ("Masc", "Fem") for i in range(40)]


@pytest.fixture
def invented(db):
    """A language whose lexicon lacks bonko/bonka, which agree, and zu, which is masculine only."""
    lines = [f"{before} {word} {noun} runs" for noun, gender in NOUNS for before in ("see", "with")
             for word in (["bonko", "zu", "any"] if gender == "Masc" else ["bonka", "any"])]
    db.table("corpus", "text", [(line,) for line in lines] + [(None,)])
    load(db, [(noun, noun, "NOUN", gender, "Sing", None) for noun, gender in NOUNS]
         + paradigms("red ADJ - redo:ms reda:fs"),
         {"redo": 1, **dict(db.rows("SELECT * FROM gv_vocab('corpus')"))})
    return db


def test_the_corpus_shows_agreement_that_the_lexicon_lacks(invented):
    assert contexts(invented, "neutral").of("bonko bonka zu") == ["bonko", "bonka", "zu"]
    assert contexts(invented, "neutral", corpus="corpus").of("bonko bonka zu any runs fem1") == [
        "bonka", "bonka", None, "any", "runs", "fem1"]


def test_only_the_given_nouns_are_learnt_from(invented):
    invented.table("nouns", "word, gender", [row for row in NOUNS if not row[0].endswith("1")])
    expected = map_rows(invented, "neutral", corpus="corpus", nouns="nouns")
    assert "bonko" in [row[0] for row in expected]
    invented.executemany("UPDATE lexicon SET gender = ? WHERE form = ?", [
        (random.Random(noun).choice(["Masc", "Fem"]), noun) for noun, _ in NOUNS])
    assert map_rows(invented, "neutral", corpus="corpus", nouns="nouns") == expected
    invented.execute("DELETE FROM nouns")
    assert contexts(invented, "neutral", corpus="corpus", nouns="nouns")["bonko"] == "bonko"


def test_the_nouns_need_ud_genders(invented):
    invented.table("nouns", "word, gender", [("fem1", "f")])
    assert "option 'nouns': 'f' is not a gender" in invented.error(
        "SELECT * FROM gv_context_map('lexicon', 'vocab', 'neutral', ?)",
        {"corpus": "corpus", "nouns": "nouns"})


@pytest.mark.data
@pytest.mark.once
def test_the_spanish_script_on_gold_treebanks(tmp_path):
    path = tmp_path / "spanish.db"
    subprocess.run(["make", "study-spanish", f"BUILD={support.BUILD.relative_to(support.ROOT)}",
                    "LANGUAGE=es", "SEEDS=1", 'TRAINING={"dim": 32, "epochs": 10}',
                    f"SPANISH_DB={path}", f"TREEBANKS={support.DATA}/transfer/es_[ag]*.conllu.zst"],
                   cwd=support.ROOT, check=True, capture_output=True)
    db = support.connect(path)
    assert db.value("SELECT gv_rewrite('el un este nuevo', 'es_neutral_map')") == db.value(
        "SELECT gv_rewrite('la una esta nueva', 'es_neutral_map')")
    assert db.column("SELECT scheme FROM gender_schemes WHERE nouns > 20") == [
        "original", "neutral"]
