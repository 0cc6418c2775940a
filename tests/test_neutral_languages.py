"""`neutral` with a small treebank, in invented languages that mark agreement in different ways."""
import itertools
import random

import pytest

from bench import map_quality
from support import DATA
from toy_lexicons import contexts

COLUMNS = "form, lemma, pos, gender, number, feats, count"
STEMS = ["".join(letters) for letters in itertools.product("bdfgklmp", "aiou", "lnrs", "bdgk")]
random.Random(1).shuffle(STEMS)
KNOWN, UNKNOWN, NOUNS = STEMS[:12], STEMS[12:24], STEMS[24:184]


def load(db, rows, lines):
    db.table("lexicon", COLUMNS, rows)
    db.table("corpus", "text", [(line,) for line in lines])
    db.run("CREATE TABLE vocab AS SELECT * FROM gv_vocab('corpus')")


def row(form, lemma, pos, feats="", count=3):
    given = dict(pair.split("=") for pair in feats.split("|") if pair)
    return form, lemma, pos, given.get("Gender"), given.get("Number"), feats or None, count


def groups_of(found, paradigms):
    """Each paradigm's one context; they must all differ."""
    shared = [set(found.of(" ".join(forms))) for forms in paradigms]
    assert [len(each) for each in shared] == [1] * len(paradigms)
    assert len(set.union(*shared) - {None}) == len(paradigms)


@pytest.mark.parametrize("feature, pos, affixes", [
    ("Gender", "ADJ", {"Com": "{}", "Neut": "{}t"}),
    ("Gender", "ADJ", {"Masc": "{}ый", "Fem": "{}ая", "Neut": "{}ое"}),
    ("Gender", "VERB", {"Masc": "ya{}u", "Fem": "ta{}u"}),
    ("NounClass", "ADJ", {"Bantu1": "m{}", "Bantu2": "wa{}", "Bantu7": "ki{}", "Bantu8": "vi{}"}),
    ("Number", "NOUN", {"Sing": "{}o", "Plur": "{}i"}),
    ("Case", "NOUN", {"Nom": "{}us", "Gen": "{}i", "Acc": "{}um"})])
def test_known_paradigms_carry_over_to_unknown_forms(db, feature, pos, affixes):
    paradigms = [[affix.format(stem) for affix in affixes.values()] for stem in KNOWN + UNKNOWN]
    load(db, [row(affix.format(stem), stem, pos, f"{feature}={value}")
              for stem in KNOWN for value, affix in affixes.items()],
         [" ".join(forms) for forms in paradigms])
    groups_of(contexts(db, "neutral", feature=feature), paradigms)


def test_a_stray_token_does_not_outweigh_the_others(db):
    load(db, [row("le", "le", "DET", "Gender=Masc|Number=Sing", 900),
              row("la", "le", "DET", "Gender=Fem|Number=Sing", 800),
              row("les", "le", "DET", "Number=Plur", 4800),
              row("les", "le", "DET", "Gender=Fem|Number=Sing", 1)], ["le la les"])
    groups_of(contexts(db, "neutral"), [["le", "la"], ["les"]])


def test_a_form_of_both_genders_is_no_counterpart(db):
    load(db, [row(form, lemma, "DET", f"Gender={gender}|Number=Sing|PronType=Art", None)
              for form, lemma, gender in [("il", "il", "Masc"), ("l'", "il", "Masc"),
                                          ("la", "la", "Fem"), ("l'", "la", "Fem")]],
         ["la il la il la l'"] * 20)
    groups_of(contexts(db, "neutral"), [["il", "la"]])


def test_an_alternation_is_trusted_only_after_the_letters_where_it_holds(db):
    right, wrong = [stem + "é" for stem in KNOWN], [stem + "t" for stem in NOUNS[:30]]
    rows = [row(stem + ending, stem, "ADJ", f"Gender={gender}")
            for stem in right for ending, gender in (("", "Masc"), ("e", "Fem"))]
    rows += [row(stem + ending, stem + ending, "NOUN") for stem in wrong for ending in ("", "e")]
    load(db, rows, [form for form, *_ in rows] + ["aimé aimée port porte"])
    groups_of(contexts(db, "neutral"), [["aimé", "aimée"], ["port"], ["porte"]])


def test_a_treebank_that_gives_gender_to_nouns_alone(db):
    """As in Dutch, where de also serves the plurals of both genders."""
    rows = [row(word, word, "DET", "Definite=Def", 500) for word in ("de", "het")]
    lines = []
    for noun, (gender, article) in zip(NOUNS, itertools.cycle([("Com", "de"), ("Neut", "het")])):
        rows += [row(noun, noun, "NOUN", f"Gender={gender}|Number=Sing"),
                 row(noun + "en", noun, "NOUN", "Number=Plur")]
        lines += [f"{article} {noun}", f"de {noun}en", f"een {noun}"]
    load(db, rows + [row("een", "een", "DET", "Definite=Ind", 500)], lines)
    groups_of(contexts(db, "neutral", corpus="corpus"), [["de", "het"], ["een"]])


def test_a_preposition_that_governs_a_case_stays(db):
    rows = [row("na", "na", "ADP", "Case=Acc", 90), row("nad", "nad", "ADP", "Case=Ins", 80)]
    rows += [row(noun + ending, noun, "NOUN", f"Case={case}|Number=Sing")
             for noun in NOUNS for ending, case in (("ę", "Acc"), ("ą", "Ins"))]
    load(db, rows, [f"na {noun}ę , nad {noun}ą" for noun in NOUNS])
    groups_of(contexts(db, "neutral", feature="Case", corpus="corpus"),
              [["na"], ["nad"], [NOUNS[0] + "ę", NOUNS[0] + "ą"]])


def test_a_lexicon_with_no_counts_that_hides_a_contraction_and_lists_rare_homographs(db):
    rows = [row(form, lemma, pos, feats, None) for form, lemma, pos, feats in [
        ("le", "le", "DET", "Gender=Masc"), ("la", "le", "DET", "Gender=Fem"),
        ("de", "de", "ADP", ""), ("à", "à", "ADP", ""), ("au", "au", "DET", "Gender=Masc"),
        ("nie", "nie", "PART", ""), ("nie", "on", "PRON", "Gender=Fem"),
        ("on", "on", "PRON", "Gender=Masc"), ("ona", "on", "PRON", "Gender=Fem"),
        ("troppo", "troppo", "ADV", ""), ("troppo", "troppo", "ADJ", "Gender=Masc"),
        ("troppa", "troppo", "ADJ", "Gender=Fem")]]
    lines = ["on ona troppa"]
    for noun, gender in zip(NOUNS, itertools.cycle(["Masc", "Fem"])):
        rows.append(row(noun, noun, "NOUN", f"Gender={gender}|Number=Sing", None))
        lines += [f"{words} {noun}" for words in ("de", "à", "nie", "troppo") + (
            ("le", "au") if gender == "Masc" else ("la", "à la"))]
    load(db, rows, lines)
    found = contexts(db, "neutral", corpus="corpus")
    assert found["au"] == "à la"
    groups_of(found, [["le", "la"], ["nie"], ["on", "ona"], ["troppo", "troppa"]])


def test_the_corpus_corrects_words_that_a_lexicon_calls_invariable(db):
    """As Morph-it! does with bel, and Morphy with im and vom."""
    rows = [row(form, lemma, pos, feats, None) for form, lemma, pos, feats in [
        ("dem", "der", "DET", "Gender=Masc"), ("der", "der", "DET", "Gender=Fem"),
        ("bello", "bello", "ADJ", "Gender=Masc"), ("bella", "bello", "ADJ", "Gender=Fem"),
        ("bel", "bel", "ADJ", "Gender=Masc"), ("bel", "bel", "ADJ", "Gender=Fem")]
        + [(word, word, "ADP", "") for word in ("in", "im", "von", "vom")]]
    lines = ["bello"]
    for noun, gender in zip(NOUNS, itertools.cycle(["Masc", "Fem"])):
        rows.append(row(noun, noun, "NOUN", f"Gender={gender}|Number=Sing", None))
        lines += [f"{words} {noun}" for words in ("in", "von") + (
            ("dem", "im", "vom", "bel") if gender == "Masc" else ("in der", "von der", "bella"))]
    load(db, rows, lines)
    assert contexts(db, "neutral").of("im vom bel") == ["im", "vom", "bel"]
    found = contexts(db, "neutral", corpus="corpus")
    assert found.of("im vom") == ["in der", "von der"]
    groups_of(found, [["bel", "bello", "bella"], ["dem", "der"]])


@pytest.mark.data
@pytest.mark.once
def test_the_map_from_the_hebrew_treebank_is_sound(db):
    treebank, corpus = (DATA / "languages/he" / name
                        for name in ("treebank.conllu.zst", "corpus.txt.zst"))
    db.run("CREATE TABLE lexicon AS SELECT * FROM gv_read_lexicon(?)", treebank)
    db.run("CREATE TABLE vocab AS SELECT * FROM gv_vocab(?)", corpus)
    quality = map_quality.measure(
        map_quality.read_treebank(treebank), dict(db.rows("SELECT word, count FROM vocab")),
        contexts(db, "neutral", corpus=str(corpus)).items())
    assert quality.agreeing_pairs > 200 and quality.merged >= 0.95
    assert quality.unrelated <= 0.005 and quality.dropped <= 0.015
