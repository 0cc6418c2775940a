"""gv_language, and the same codes wherever a language is taken."""
import pytest

import spaces
from trees import conllu


@pytest.mark.parametrize("code, spellings", [
    ("it", ["it", "IT", "ita", " it ", "it_IT", "it-CH", "it_IT.UTF-8@euro", "ita_Latn"]),
    ("de", ["deu", "ger", "DEU"]), ("pt", ["pt-BR", "por"]), ("es", ["spa", "es-419"]),
    ("he", ["heb", "iw"]), ("zh", ["zho", "chi", "cmn", "zh-Hant-TW"]),
    ("und", ["und"]), ("grc", ["GRC"]), ("xx", ["xx-YY"]),
])
def test_spellings(db, code, spellings):
    assert {db.value("SELECT gv_language(?)", spelling) for spelling in spellings} == {code}


@pytest.mark.parametrize("text", ["", "i", "Italian", "it1", "it-", "it--CH", "it CH", "it/../de",
                                  "ít", 12])
def test_malformed(db, text):
    assert f"'{text}' is not an ISO 639 language code" in db.error("SELECT gv_language(?)", text)


def test_a_lexicon_takes_any_spelling(db):
    db.run("CREATE VIRTUAL TABLE morph USING gv_lexicon(language=ita)")
    db.run("INSERT INTO morph(form, lemma, pos, gender) VALUES ('il', 'il', 'DET', 'Masc')")
    db.table("vocab", "word, count", [("il", 5)])
    assert db.json("SELECT gv_info('morph')")["language"] == "it"
    assert db.rows("SELECT form, context FROM gv_context_map('morph', 'vocab', 'feminine')") == [
        ("il", "la")]


@pytest.mark.parametrize("language", ["eng", "EN", "en_GB"])
def test_a_treebank_takes_any_spelling(db, write, language):
    path = write("t", conllu("it//PRON/3/nsubj was/be/AUX/3/aux sold/sell/VERB/0/root/part"))
    assert db.column("SELECT verb FROM gv_passives(?, ?)", path, language) == ["sell"]


def test_a_space_takes_any_spelling(db):
    spaces.load(db)
    spaces.build(db, "short", languages="en-es")
    spaces.build(db, "long", languages="ENG-es_MX")
    assert db.rows("SELECT * FROM long") == db.rows("SELECT * FROM short") != []
