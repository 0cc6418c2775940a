"""Option `feature`, and what gv_nouns tells of a noun. The lexicon is model-written."""
import pytest

COLUMNS = "form, lemma, pos, gender, number, feats, count"
POLISH = [
    ("kot", "kot", "NOUN", "Masc", "Sing", "Animacy=Nhum|Case=Nom", 9),
    ("kotem", "kot", "NOUN", "Masc", "Sing", "Case=Ins|SubGender=Masc2", 2),
    ("dom", "dom", "NOUN", "Masc", "Sing", "Animacy=Inan|Case=Nom", 20),
    ("dom", "dom", "NOUN", "Masc", "Sing", "Animacy=Inan|Case=Acc", 15),
    ("dom", "dom", "ADJ", "Fem", "Sing", "Case=Nom", 1),
    ("domy", "dom", "NOUN", "Masc", "Plur", "Animacy=Inan|Case=Nom", 5),
    ("wodę", "woda", "NOUN", "Fem", "Sing", "Case=Acc", 3)]


@pytest.fixture
def polish(db):
    db.table("lexicon", COLUMNS, POLISH)
    db.run("CREATE TABLE vocab AS SELECT form AS word, sum(count) AS count FROM lexicon GROUP BY 1")
    return db


def nouns(db, columns, **options):
    return db.rows(f"SELECT {columns} FROM gv_nouns('lexicon', 'vocab', ?)", options)


def test_nouns_have_lemma_and_animacy_and_a_stray_analysis_is_ignored(polish):
    assert nouns(polish, "*") == [
        ("dom", "Masc", 36, "dom", "Inan", "Masc"), ("kot", "Masc", 9, "kot", "Anim", "Masc"),
        ("wodę", "Fem", 3, "woda", None, "Fem"), ("kotem", "Masc", 2, "kot", "Anim", "Masc")]


def test_nouns_by_another_feature(polish):
    assert nouns(polish, "word, value", feature="Number") == [
        ("dom", "Sing"), ("kot", "Sing"), ("domy", "Plur"), ("wodę", "Sing"), ("kotem", "Sing")]
    assert nouns(polish, "word, gender, value", feature="Case") == [
        ("kot", "Masc", "Nom"), ("wodę", "Fem", "Acc"), ("kotem", "Masc", "Ins")]


@pytest.mark.parametrize("call", ["gv_nouns('lexicon', 'vocab', ?)",
                                  "gv_context_map('lexicon', 'vocab', 'neutral', ?)"])
def test_a_feature_that_the_lexicon_lacks_is_named(polish, call):
    assert "'NounClass'" in polish.error(f"SELECT * FROM {call}", {"feature": "NounClass"})
    polish.execute("UPDATE lexicon SET gender = NULL")
    assert "'Gender'" in polish.error(f"SELECT * FROM {call}", {})


def test_limits(polish):
    assert "option 'feature' belongs to the neutral scheme" in polish.error(
        "SELECT * FROM gv_context_map('lexicon', 'vocab', 'lemma', ?)", {"feature": "Case"})
    polish.executemany("INSERT INTO lexicon(form, feats) VALUES ('dom', ?)",
                       [(f"Case=C{number}",) for number in range(64)])
    query = "SELECT * FROM gv_nouns('lexicon', 'vocab', ?)"
    assert "limit of 64 values of the feature 'Case'" in polish.error(query, {"feature": "Case"})
    polish.execute("UPDATE lexicon SET count = -1")
    assert "the count of 'kot'" in polish.error(query, {})


@pytest.mark.parametrize("columns, feature, favoured", [
    ("word, gender, value", "Gender", {"Masc", "Fem"}),
    ("word, gender, value", "Number", {"Sing", "Plur"}),
    ("word, gender, other", "Number", {"Masc", "Fem"}),
    ("word, other, value", "Gender", {"Sing", "Plur"})])
def test_the_column_that_labels_the_nouns(db, columns, feature, favoured):
    db.table("corpus", "text", [("ten kot",), ("te wody",)])
    db.table("nouns", columns, [("kot", "Masc", "Sing"), ("wody", "Fem", "Plur")])
    assert set(db.column("SELECT gender FROM gv_leaks('corpus', 'nouns', ?)",
                         {"feature": feature})) == favoured
