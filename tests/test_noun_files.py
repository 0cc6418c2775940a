"""gv_read_nouns, and fixes from a file."""
import json

import pytest

from support import DATA
from savings import SEPARATORS, savings

READ = "SELECT word, gender FROM gv_read_nouns(?, ?)"
NOUNS = [("sole", "Masc"), ("città", "Fem"), ("Buch", "Neut"), ("mare", "Masc")]


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("header", [None, ["word", "gender"], ["Substantiv", "Genus"]])
@pytest.mark.parametrize("order", [1, -1])
def test_nouns_however_they_are_saved(db, write, separator, header, order):
    for text in savings(header and header[::order], [list(row[::order]) for row in NOUNS],
                        separator):
        assert db.rows(READ, write("n", text), {}) == NOUNS, text


@pytest.mark.parametrize("text", [
    "sole 1\ncittà 0\nBuch 2\nmare 1\n", "sole, m \ncittà, Fem \nBuch,n.\nmare,MASCULINE\n",
    "der sole\ndie città\ndas Buch\nder mare\n",
    "lemma\tgender\tgloss\nsole\tm\tsun\ncittà\tf\tcity\nBuch\tn\tbook\nmare\tm\tsea\n",
    "sole\tN\tm\t9\ncittà\tN\tf\t7\nBuch\tN\tn\t3\nmare\tN\tm\t5\n",
    json.dumps(dict(NOUNS)), json.dumps([{"gender": g, "noun": w} for w, g in NOUNS]),
    "sole\tcittà\t2.5\n1\t0\nBuch\tmare\t3\n2\t1\n", "sole città 2.5 1 0\nBuch mare 3 2 1\n",
    "word1,word2,score,sd,gender1,gender2\nsole,città,1,2,m,f\nBuch,mare,3,4,n,m\n",
    "sole,m,città,f\nBuch,n,mare,m\n",
])
def test_layouts(db, write, text):
    assert db.rows("SELECT id, word, gender FROM gv_read_nouns(?)", write("n", text)) == [
        (at, *noun) for at, noun in enumerate(NOUNS, 1)]


def test_missing_genders_and_lemmas(db, write):
    path = write("n", 'gender,lemma,word\nNA,sole,soli\n"",,case\nFem,luna,lune\n')
    assert db.rows("SELECT word, gender, lemma, line FROM gv_read_nouns(?)", path) == [
        ("soli", None, "sole", 2), ("case", None, None, 3), ("lune", "Fem", "luna", 4)]
    assert db.rows(READ, write("p", "sole\tluna\t2.5\n"), {}) == [("sole", None), ("luna", None)]


@pytest.mark.parametrize("text, cause", [
    ("soli\tsole\tm\nlune\tluna\tf\n", "cannot tell the word among the columns 1 'soli', 2 'sole'"),
    ("huis\thet\nman\tde\nboek\thet\n", "cannot tell the word"),
    ("sole\nluna\n", "cannot tell the word and its gender"),
    ("sole\tboth\nluna\tf\nmare\tm\n", "line 1: 'both' in column 2 is not a gender"),
    ("m sole\nf luna\nm ice cream\n", "line 3: the row has 3 cells where most have 2"),
])
def test_what_is_unclear_is_refused(db, write, text, cause):
    assert cause in db.error(READ, write("n", text), {})


def test_columns_settle_it(db, write):
    assert db.rows("SELECT word, lemma, gender FROM gv_read_nouns(?, ?)",
                   write("n", "soli\tsole\tm\n"), {"columns": "word,lemma,gender"}) == [
        ("soli", "sole", "Masc")]


@pytest.mark.data
def test_real_pairs_give_their_nouns(db):
    path = DATA / "gender/pairs/simlex_inanimate_only_de_tag.txt"
    rows = [line.split("\t") for line in path.read_text().splitlines()]
    assert db.rows(READ, path, {}) == [
        (word, ["Fem", "Masc", "Neut"][int(code)])
        for pair, codes in zip(rows[::2], rows[1::2]) for word, code in zip(pair, codes)]


FIXES = [["del", "Fem", "della"], ["lungo", "f", ""], ["al", "Neut,Fem", "a la"],
         ["no", "Fem", "na"], ["lo", "NA", "il"]]


@pytest.fixture
def fixed(db):
    db.table("vocab", "word, count", [(row[0], 1) for row in FIXES])
    db.table("morph", "form, lemma, pos, gender, number",
             [(row[0], row[0], "ADJ", "Masc", "Sing") for row in FIXES])
    return ("SELECT form, context FROM gv_context_map('morph', 'vocab', ?, ?)"
            " WHERE reason GLOB '*fix'")


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("header, order", [
    (None, 1), (["form", "gender", "context"], 1), (["Form", "Gender", "Context"], -1)])
def test_fixes_however_they_are_saved(db, write, fixed, separator, header, order):
    for text in savings(header and header[::order], [row[::order] for row in FIXES], separator):
        options = {"fixes": str(write("f", text))}
        assert dict(db.rows(fixed, "feminine", options)) == {
            "del": "della", "lungo": None, "al": "a la", "no": "na"}, text
        assert db.rows(fixed, "lemma", options) == [("lo", "il")], text


@pytest.mark.parametrize("text, cause", [
    ("del\tdella\tFem\n", "line 1: 'della' in column 2 is not a gender"),
    ("form,gender\ndel,Fem\n", "cannot tell the context"),
    ("del,Fem,della\nal,Fem,Neut,alla\nlo,Fem,la\n", "line 2: the row has 4 cells"),
])
def test_bad_fixes_are_located(db, write, fixed, text, cause):
    assert cause in db.error(fixed, "feminine", {"fixes": str(write("f", text))})
