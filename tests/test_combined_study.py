"""The gender study in any language: its nouns, the combined scheme, features and the floor."""
import numpy as np
import pytest
import scipy.stats

from studies import ENGLISH, SAMPLE, record, results

pytestmark = pytest.mark.once
COMBINED = {"headline": "combined", "schemes": "original"}


@pytest.fixture
def lexicon(small):
    """The sample's, as a table to change."""
    small.db.run("CREATE TABLE lexicon AS SELECT form, lemma, pos, gender, number, feats, count "
                 "FROM gv_read_lexicon(?)", SAMPLE / "lexicon.tsv")
    return dict(small.db.rows("SELECT form, lemma FROM lexicon WHERE pos = 'NOUN'"))


def test_a_merged_form_is_scored_by_its_lemma(small, lexicon):
    db = small.db
    db.run("""CREATE TABLE plurals AS
        SELECT word1, form AS word2, score FROM gv_read_pairs(?) JOIN lexicon
        ON lemma = word2 AND pos = 'NOUN' AND number = 'Plur'""", ENGLISH["pairs"])
    small(**COMBINED, similarity="plurals")
    words, vectors = db.matrix("it_combined")
    unit = dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True)))
    original = set(db.column("SELECT word FROM it_original"))
    listed = db.rows("SELECT * FROM plurals")
    scored = [(score, unit[one] @ unit[lexicon[other]]) for one, other, score in listed
              if {one, other} <= original]
    assert 20 < len(scored) < len(listed) and not {other for _, other, _ in listed} & set(words)
    before, after = (record(db, "gender_schemes", each) for each in ("original", "combined"))
    assert before["rho_covered"] == after["rho_covered"] == len(scored)
    assert after["rho"] == pytest.approx(scipy.stats.spearmanr(*zip(*scored))[0], abs=1e-4)
    assert after["nouns"] == before["nouns"] and after["all_pairs_reduction"] > 0.8

    measured = set(db.column("SELECT lemma FROM gender_nouns"))
    erasing = {lexicon[word] for word in db.column("SELECT word FROM it_erasing_nouns")}
    assert len(erasing) > 80 and not erasing & measured
    db.run("DELETE FROM it_target_map WHERE form = 'gite'")
    assert small.made(**COMBINED, similarity="plurals") == {"it_combined_unerased", "it_combined"}


def test_the_report_shows_what_is_wrong_with_a_map(small):
    small(schemes="original")
    small.db.run("INSERT INTO it_feminine_map(form, context) VALUES ('è', NULL)")
    small(schemes="original")
    count = small.db.value("SELECT count FROM it_vocab WHERE word = 'è'")
    assert f"it_feminine_map,è,,dropped,{count}," in small.db.value(
        "SELECT gv_report(?)", {"format": "csv", "table": "map_problems"}).splitlines()[1]


def test_which_forms_merge_and_which_nouns_are_measured(small, lexicon):
    db = small.db
    db.executescript("""
        UPDATE lexicon SET count = 10;
        UPDATE lexicon SET lemma = 'viaggio' WHERE lemma = 'gita';
        UPDATE lexicon SET number = 'Sing', feats = 'Gender=Fem|Number=Sing'
        WHERE form = 'vacanze';
        UPDATE lexicon SET feats = 'Animacy=Anim|' || feats WHERE lemma GLOB 'p*' AND pos = 'NOUN';
        INSERT INTO lexicon(form, lemma, pos, count)
        VALUES ('vaso', 'vasare', 'VERB', 30), ('pizze', 'pizzare', 'VERB', 1)""")
    small(**COMBINED, lexicon="lexicon")
    targets = dict(db.rows("SELECT form, context FROM it_target_map"))
    assert [targets.get(form) for form in "voli gita gite vaso vasi pizze".split()] == [
        "volo", "gita", "gita", None, "vasi", "pizza"]
    learned = db.column("SELECT word FROM it_other_nouns")
    measured = db.column("SELECT word FROM gender_nouns")
    erasing = db.column("SELECT word FROM it_erasing_nouns")
    assert not [word for word in measured + erasing if word[0] == "p" or word == "gita"]
    assert "vacanze" not in measured and ("vacanze" in learned) == ("vacanza" in learned)

    db.table("mine", "word, value", [("libro", None), ("pizza", "Fem"), ("vacanza", "Fem"),
                                     ("volo", "Masc")])
    small(**COMBINED, lexicon="lexicon", nouns="mine")
    assert db.rows("SELECT word, gender FROM gender_nouns ORDER BY 1")[:2] == [
        ("libro", "Masc"), ("pizza", "Fem")]
    assert not {"vacanza", "vacanze"} & set(db.column(
        "SELECT word FROM it_other_nouns UNION SELECT word FROM it_erasing_nouns"))


@pytest.mark.parametrize("change, note", [
    ("gender = iif(gender = 'Masc', 'Com', 'Neut'), feats = NULL WHERE gender NOTNULL", ""),
    ("number = NULL, feats = NULL WHERE number = 'Sing'", ""),
    ("lemma = lemma || '\u064e_1'", ""),
    ("feats = 'Animacy=Anim|' || feats WHERE (pos, gender) = ('NOUN', 'Fem')", "animate ones")],
    ids=["common and neuter", "unmarked singular", "lemmas that are no words", "natural gender"])
def test_other_gender_systems(small, lexicon, change, note):
    small.db.run(f"UPDATE lexicon SET {change}")
    notes = small(**COMBINED, lexicon="lexicon", language="und")["notes"]
    assert len(notes) == bool(note) and note in "".join(notes)
    before, after = (record(small.db, "gender_schemes", each, "und")
                     for each in ("original", "combined"))
    assert before["nouns"] == after["nouns"] > 80
    assert before["probe"] > 0.9 and after["all_pairs_reduction"] > 0.8


def test_another_feature_is_another_run(small, lexicon):
    db = small.db
    small(**COMBINED)
    result = small(feature="Number", headline=None, schemes="feminine")
    assert result["moved_to"] == "it_2" and "only for Gender" in result["notes"][1]
    assert db.column("SELECT target_map FROM gender_models WHERE scheme = 'combined'") == [
        "it_2_target_map", "it_target_map"]
    nouns = db.rows("SELECT word, gender FROM gender_nouns WHERE name = 'it'")
    assert len({lexicon[word] for word, _ in nouns}) == len(nouns)
    assert all((lexicon[word] == word) == (value == "Sing") for word, value in nouns)
    have_both = db.column("SELECT lemma FROM it_nouns WHERE count >= 3 "
                          "GROUP BY lemma HAVING count(*) = 2")
    plural = [value == "Plur" for word, value in nouns if lexicon[word] in have_both]
    assert 0.3 < np.mean(plural) < 0.7
    before, neutral, combined = (record(db, "gender_schemes", each)
                                 for each in ("original", "neutral", "combined"))
    assert before["probe"] > 0.9 and combined["nouns"] == len(nouns)
    assert neutral["all_pairs_reduction"] > 0.7 and combined["all_pairs_reduction"] > 0.8
    assert "Number in Italian" in db.value("SELECT gv_report()")
    assert "Case" in small.error(feature="Case")
    assert "setting 'feature'" in small.error(feature="gender")


def test_a_dictionary_gives_the_english_floor(small):
    db = small.db
    db.run("""CREATE TABLE entries AS SELECT source, target FROM gv_read_dictionary(?1)
        UNION SELECT english.word1, own.word1
        FROM gv_read_pairs(?2) AS own JOIN gv_read_pairs(?3) AS english USING (id)
        WHERE own.word1 NOT GLOB 'c*'""",
           ENGLISH["dictionary"], ENGLISH["pairs"], ENGLISH["english_pairs"])
    small(**COMBINED, english_corpus=ENGLISH["english_corpus"], dictionary="entries")
    db.run("""CREATE TABLE translated AS SELECT source AS word, gender
        FROM entries JOIN it_measured_nouns ON target = word""")
    (nouns, floor), = db.rows(
        "SELECT nouns, gap FROM gv_gender_effect('en_reference', 'translated')")
    before, after, english = (record(db, "gender_schemes", each)
                              for each in ("original", "combined", "english"))
    assert 20 < english["nouns"] == nouns < before["nouns"]
    assert after["all_pairs_reduction"] == pytest.approx(
        (before["all_pairs_gap"] - after["all_pairs_gap"]) / (before["all_pairs_gap"] - floor))
    assert len(set(db.rows("SELECT direction, words, covered FROM gender_table7"))) == 2


def test_a_lexicon_with_its_own_tags(small, write):
    rows = small.db.rows("SELECT form, lemma, pos, feats FROM gv_read_lexicon(?)",
                         SAMPLE / "lexicon.tsv")
    codes = {row[2:]: f"t{at}" for at, row in enumerate(rows)}
    small.db.table("my_tags", "pattern, pos, feats",
                   [(f"^{code}$", *meaning) for meaning, code in codes.items()])
    own = {"name": "own", "tags": "my_tags", "lexicon": write(
        "own.tsv", "".join(f"{row[0]}\t{row[1]}\t{codes[row[2:]]}\n" for row in rows))}
    small(schemes="original")
    small(schemes="original", **own)
    assert results(small.db, "own") == results(small.db, "it")
    small.db.run("INSERT INTO my_tags VALUES ('^unused$', 'X', NULL)")
    assert "own_lexicon" in small.made(schemes="original", **own)
