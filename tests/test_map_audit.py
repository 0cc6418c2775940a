"""gv_audit_map, on a model-written French lexicon."""
import pytest

LEXICON = """épais épais ADJ Masc Sing 9|épaisse épais ADJ Fem Sing 9|passé passé ADJ Masc Sing 9
    |passée passé ADJ Fem Sing 9|passés passé ADJ Masc Plur 9|il il PRON Masc Sing 50
    |elle elle PRON Fem Sing 50|un un DET Masc Sing 90|un de ADP - - 1|une un DET Fem Sing 90
    |de de ADP - - 99|chat chat NOUN Masc Sing 5|chatte chat NOUN Fem Sing 5"""
WORDS = "de un une il elle passé épais passée épaisse passés chat chatte petite petit vite".split()
GOOD = {"épaisse": "épais", "passée": "passé", "elle": "il", "une": "un", "petite": "petit"}


@pytest.fixture
def audit(db):
    db.table("lexicon", "form, lemma, pos, gender, number, count",
             [[None if cell == "-" else cell for cell in row.split()]
              for row in LEXICON.split("|")])
    db.table("vocab", "word, count", [(word, 100 - at) for at, word in enumerate(WORDS)])

    def run(changes, **options):
        db.table("map", "form, context", list({**GOOD, **changes}.items()))
        return db.rows("SELECT * FROM gv_audit_map('lexicon', 'vocab', 'map', ?)", options)
    return run


@pytest.mark.parametrize("changes, problems", [
    ({}, []),
    ({"un": "un|une", "une": "un|une"}, []),
    ({"de": None}, [("de", None, "dropped", 100, None)]),
    ({"épaisse": "passé"}, [("épais", "épais", "paradigm left apart", 94, "épaisse"),
                            ("épaisse", "passé", "merged across lemmas", 92, "passé"),
                            ("épaisse", "passé", "paradigm left apart", 92, "épais")]),
    ({"un": "de", "une": "de"}, [("un", "de", "merged across lemmas", 99, "de"),
                                 ("une", "de", "merged across lemmas", 98, "de")]),
    ({"vite": "chat"}, [("vite", "chat", "merged across stems", 86, "chat")]),
])
def test_problems(audit, changes, problems):
    assert audit(changes) == problems


def test_another_feature(audit):
    assert [(row[0], row[4]) for row in audit({"passée": "passée"}, feature="Number")] == [
        ("elle", "il"), ("passé", "passés"), ("passés", "passé")]


def test_a_feature_that_the_lexicon_lacks_is_named(db, audit):
    audit({})
    assert "Case" in db.error(
        """SELECT * FROM gv_audit_map('lexicon', 'vocab', 'map', '{"feature": "Case"}')""")
