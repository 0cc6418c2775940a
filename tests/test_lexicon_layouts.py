"""Lexicons that are tables: their columns, and UniMorph's layers."""
import pytest

from savings import savings

READ = "SELECT form, lemma, pos, feats FROM gv_read_lexicon(?, ?)"
ROWS = [("case", "casa", "NOUN", "Gender=Fem|Number=Plur"),
        ("rosso", "rosso", "ADJ", "Gender=Masc|Number=Sing"), ("bene", "bene", "ADV", None)]
MORPH_IT = [["case", "casa", "NOUN-F:p"], ["rosso", "rosso", "ADJ:m+s"], ["bene", "bene", "ADV"]]
UNIMORPH = [["casa", "case", "N;FEM;PL"], ["rosso", "rosso", "ADJ;MASC;SG"],
            ["bene", "bene", "ADV"]]


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("header, rows", [
    (None, MORPH_IT), (None, UNIMORPH), (["form", "lemma", "pos"], MORPH_IT),
    (None, [[*row, "12"] for row in MORPH_IT]),
    (None, [[lemma, tag, form] for lemma, form, tag in UNIMORPH]),
    (None, [[lemma, form, tag.replace(";", "|", 1), "ros|so"] for lemma, form, tag in UNIMORPH]),
    (["lemma", "upos", "feats", "form"], [[b, pos.lower(), f or "_", a] for a, b, pos, f in ROWS]),
], ids=range(7))
def test_tables_however_they_are_saved(db, write, separator, header, rows):
    for text in savings(header, rows, separator):
        if separator != "\t" or "two\nlines" not in text:  # between tabs, a rare quote is a form
            assert db.rows(READ, write("l", text), {}) == ROWS, text


def test_features_in_a_further_column_are_not_lost(db, write):
    path = write("l", "".join("\t".join(cell or "_" for cell in row) + "\n" for row in ROWS))
    assert "4 'Gender=Fem|Number=Plur'" in db.error(READ, path, {})
    assert db.rows(READ, path, {"columns": "form,lemma,pos,feats"}) == ROWS


def test_a_truncated_word_in_demorphy(db, write):
    assert db.rows(READ, write("l", "Haupt-\nHaupt TRUNC\nHaus\nHaus NN,neut\n"), {}) == [
        ("Haupt-", "Haupt", "X", "Hyph=Yes"), ("Haus", "Haus", "NOUN", "Gender=Neut")]


@pytest.mark.parametrize("tag, gender, number, feats", [
    ("N;PL;PSS(3,SG,FEM)", None, "Plur",
     "Gender[psor]=Fem|Number=Plur|Number[psor]=Sing|Person[psor]=3"),
    ("N;NOM(PSS(2;FEM);MASC)", "Masc", None,
     "Case=Nom|Gender=Masc|Gender[psor]=Fem|Person[psor]=2"),
    ("N;SG;PSS3S;FEM", None, "Sing", "Gender[psor]=Fem|Number=Sing|Other=PSS3S"),
    ("V;MASC;ACC(3,FEM)", "Masc", None, "Gender=Masc|Gender[obj]=Fem|Person[obj]=3"),
    ("N;ACC(PL,FEM)", "Fem", "Plur", "Case=Acc|Gender=Fem|Number=Plur"),
])
def test_a_word_does_not_take_another_words_gender(db, write, tag, gender, number, feats):
    assert db.rows("SELECT gender, number, feats FROM gv_read_lexicon(?)",
                   write("l", f"kitab\tkitabuha\t{tag}\n")) == [(gender, number, feats)]


@pytest.mark.parametrize("good_lines", [0, 3, 20000])
def test_a_bad_byte_in_morph_it(db, write, good_lines):
    text = b"case\tcasa\tNOUN-F:p\n" * good_lines + "età\tetà\tNOUN-F:s\n".encode("latin-1")
    path = write("l", text)
    message = db.error(READ, path, {})
    assert f"line {good_lines + 1}: " in message and "option encoding" in message
    assert "Morph-it! is published in Latin-1" in message
    assert db.rows(READ, path, {"encoding": "latin-1"})[-1][:2] == ("età", "età")


@pytest.mark.parametrize("reader, name", [
    ("lexicon", "tsv"), ("lexicon", "lt-expand"), ("pairs", "tab"), ("pairs", "comma")])
def test_a_format_has_one_name(db, write, reader, name):
    assert "'format'" in db.error(f"SELECT * FROM gv_read_{reader}(?, ?)", write("l", ""),
                                  {"format": name})
