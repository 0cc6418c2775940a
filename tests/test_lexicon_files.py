"""gv_read_lexicon: each format, how it is told, and what is refused."""
import collections
import gzip
import subprocess
import unicodedata

import pytest

from support import DATA

COLUMNS = "form, lemma, pos, gender, number, feats, tag"


def read(db, path, **options):
    return db.rows(f"SELECT {COLUMNS} FROM gv_read_lexicon(?, ?)", path, options)


def refusal(db, path, **options):
    return db.error("SELECT * FROM gv_read_lexicon(?, ?)", path, options)


def conllu(*sentences):
    """Each token is "id form lemma upos xpos feats"."""
    return "".join(
        "".join("\t".join(token.split() + ["_"] * 4) + "\n" for token in sentence) + "\n"
        for sentence in sentences)


LAYOUTS = {
    "morph-it": "case\tcasa\tNOUN-F:p\n",
    "morphy": "case\tcasa\tSUB:PLU:FEM\n",
    "demorphy": "case\ncasa NN,fem,plu\n",
    "unimorph": "casa\tcase\tN;FEM;PL\n",
    "apertium": "case:casa<n><f><pl>\n",
    "ud": "casa\tNOUN\tNumber=Plur|Gender=Fem\tcase\n",
    "conllu": conllu(["1 case casa NOUN _ Gender=Fem|Number=Plur"]),
}
CASE = ("case", "casa", "NOUN", "Fem", "Plur", "Gender=Fem|Number=Plur")


@pytest.mark.parametrize("name", LAYOUTS)
def test_tag_syntax_decides_the_layout(db, write, name):
    path = write("lexicon", LAYOUTS[name])
    assert [row[:6] for row in read(db, path)] == [CASE]
    assert read(db, path, format=name) == read(db, path)


def test_each_file_of_a_glob_has_its_own_format(db, write, tmp_path):
    for name, text in LAYOUTS.items():
        write(name + ".txt", text)
    assert [row[:6] for row in read(db, tmp_path / "*.txt")] == [CASE] * len(LAYOUTS)


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("save", [
    lambda text: text.encode("utf-8-sig"), lambda text: text.encode("utf-16"),
    lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("\n", "\r"),
    lambda text: text.rstrip(), lambda text: "\n" + text.replace("\n", " \n\n"),
    lambda text: unicodedata.normalize("NFD", text), lambda text: gzip.compress(text.encode()),
])
def test_however_it_was_saved(db, write, name, save):
    text = LAYOUTS[name].replace("cas", "cäs")
    assert read(db, write("saved", save(text))) == read(db, write("clean", text))


@pytest.mark.parametrize("text", [
    "Form\tLemma\tUPOS\tFeats\ncase\tcasa\tNOUN\tGender=Fem|Number=Plur\n",
    "# a remark\n\tgender\tnumber\tpos\tlemma\tform\tcount\n0\tFem\tPlur\tNOUN\tcasa\tcase\t7\n",
    "#tag\tlemma\tform\nNOUN-F:p\tcasa\tcase\t\n",
    'form,lemma,pos,feats,tag\n,,,,\ncase,casa,NOUN,"Gender=Fem|Number=Plur",\n',
    "word;lemma;tag\ncase;casa;NOUN-F:p\n",
    '"form"\t"lemma"\t"pos"\t"feats"\t"number"\n'
    '"case"\t"casa"\t"NOUN"\t"Gender=Fem|Number=Plur"\tNA\n',
    "form\tlemma\tfeatures\ncase\tcasa\tN;FEM;PL\n",
    COLUMNS.replace(", ", "\t") + "\n" + "\t".join(CASE) + "\tNOUN-F:p\n",
])
def test_a_header_gives_the_columns(db, write, text):
    assert [row[:6] for row in read(db, write("lexicon", text))] == [CASE]


@pytest.mark.parametrize("tag, pos, feats", [
    ("ADJ:sup+m+s", "ADJ", "Degree=Sup|Gender=Masc|Number=Sing"),
    ("ARTPRE-F:s", "ADP", "Definite=Def|Gender=Fem|Number=Sing|PronType=Art"),
    ("VER:part+past+p+f", "VERB", "Gender=Fem|Number=Plur|Tense=Past|VerbForm=Part"),
    ("VER:inf+pres+la", "VERB", "Enclitic=la|Tense=Pres|VerbForm=Inf"),
    ("AUX:sub+impf+3+p", "AUX", "Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin"),
    ("PRO-PERS-CLI-3-M-S", "PRON", "Clitic=Yes|Gender=Masc|Number=Sing|Person=3|PronType=Prs"),
    ("DET-NUM-CARD", "NUM", "NumType=Card"),
    ("NPR", "PROPN", None),
    ("SUB:DAT:PLU:NOG", "NOUN", "Case=Dat|Number=Plur"),
    ("ART:IND:GEN:SIN:NEU", "DET", "Case=Gen|Definite=Ind|Gender=Neut|Number=Sing|PronType=Art"),
    ("ADJ:AKK:SIN:MAS:KOM:IND", "ADJ",
     "Case=Acc|Declension=Mixed|Degree=Cmp|Gender=Masc|Number=Sing"),
    ("PRO:IND:NOM:SIN:ALG:STV", "PRON", "Case=Nom|Number=Sing|PronType=Ind|Use=Subst"),
    ("VER:MOD:1:SIN:PRÄ -- a remark: FEM", "AUX",
     "Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin|VerbType=Mod"),
    ("PRP:LOK+TMP:DAT+AKK", "ADP", "Case=Acc,Dat"),
    ("ABK:Kapitel:SUB", "NOUN", "Abbr=Yes"),
    ("SUB:NOM:SIG:NEU:XYZ", "NOUN", "Case=Nom|Gender=Neut|Number=Sing|Other=XYZ"),
    ("V;V.PTCP;PST;FEM;SG", "VERB", "Gender=Fem|Number=Sing|Tense=Past|VerbForm=Part"),
    ("N;NOM(PL;MASC+FEM)", "NOUN", "Case=Nom|Gender=Fem,Masc|Number=Plur"),
    ("PSS1S;N;DU", "NOUN", "Number=Dual|Other=PSS1S"),
])
def test_native_tags(db, write, tag, pos, feats):
    values = dict(feature.split("=") for feature in feats.split("|")) if feats else {}
    gender = None if "," in values.get("Gender", ",") else values["Gender"]
    assert read(db, write("lexicon", f"x\tx\t{tag}\n")) == [
        ("x", "x", pos, gender, values.get("Number"), feats, tag)]


def test_quotes_and_hashes_are_forms(db, write):
    path = write("lexicon", '# a comment\n"\t"\tPON\n#\t#\tSYM\n#a\ta\tADV\n"\t"\tPON\n')
    assert db.rows("SELECT form, line FROM gv_read_lexicon(?)", path) == [
        ('"', 2), ("#", 3), ("#a", 4), ('"', 5)]


def test_a_bad_byte_in_morph_it_comes_with_advice(db, write):
    italian = write("it", "età\tetà\tNOUN-F:s\n".encode("latin-1"))
    assert read(db, italian, encoding="latin-1")[0][:2] == ("età", "età")
    mixed = write("mixed", "età\tetà\tNOUN-F:s\nperché\tperch".encode() + b"\xe9\tWH\n")
    for path, line in (italian, 1), (mixed, 2):
        message = db.error("SELECT * FROM gv_read_lexicon(?)", path)
        assert f"line {line}: invalid UTF-8" in message and "option encoding" in message
        assert "Morph-it! is published in Latin-1" in message
    german = write("de", "Tür\tTür\tSUB:NOM:SIN:FEM\n".encode("latin-1"))
    assert "line 1: invalid UTF-8" in refusal(db, german)
    assert read(db, german, encoding="latin-1")[0][0] == "Tür"


def test_demorphy(db, write):
    path = write("lexicon", "Wege\nWeg NN,masc,nom,plu\nWeg NN,masc,dat,sing,old\n\n"
                            "New York\nNew York NNP\nneue\nneu ADJ,noGender,nom,plu,pos,strong\n")
    assert [row[:4] + row[5:6] for row in read(db, path)] == [
        ("Wege", "Weg", "NOUN", "Masc", "Case=Nom|Gender=Masc|Number=Plur"),
        ("Wege", "Weg", "NOUN", "Masc", "Case=Dat|Gender=Masc|Number=Sing|Style=Arch"),
        ("New York", "New York", "PROPN", None, None),
        ("neue", "neu", "ADJ", None, "Case=Nom|Declension=Strong|Degree=Pos|Number=Plur")]


def test_a_skipped_form_takes_its_analyses_with_it(db, write):
    path = write("lexicon", b"Weg\nWeg NN,masc\nT\xfcren\nTor NN,fem\nOrt\nOrt NN,masc\n")
    assert [row[:2] for row in read(db, path, on_error="skip")] == [("Weg", "Weg"), ("Ort", "Ort")]


@pytest.mark.parametrize("line, expected", [
    ("verde:>:verde<adj><mf><sg>", ("verde", "verde", "ADJ", None, "Sing")),
    ("~la:<:el<det><def><f><sg>", ("la", "el", "DET", "Fem", "Sing")),
    ("al:a<pr>+el<det><def><m><sg>", ("al", "a el", "ADP", "Masc", "Sing")),
    ("echo de menos:echar<vblex><pri><p1><sg># de menos",
     ("echo de menos", "echar de menos", "VERB", None, "Sing")),
    ("dar pie:dar# pie<vblex><inf>", ("dar pie", "dar pie", "VERB", None, None)),
    ("crisis:crisis<n><f><sp>", ("crisis", "crisis", "NOUN", "Fem", None)),
    (":::<sent>", (":", ":", "PUNCT", None, None)),
    (r"c\:a:c\:a<adv>", ("c:a", "c:a", "ADV", None, None)),
    (">:><rpar>", (">", ">", "PUNCT", None, None)),
])
def test_apertium(db, write, line, expected):
    path = write("lexicon", f"__REGEXP__[0-9]+:__REGEXP__[0-9]+<num>\n{line}\n")
    assert [row[:5] for row in read(db, path)] == [expected]


def test_treebanks_give_distinct_analyses_and_contractions(db, write, tmp_path):
    article = "Definite=Def|Gender=Fem|Number=Sing"
    first = ["1-2 nella _ _ _ _", "1 in in ADP E _", f"2 la il DET RD {article}",
             "2.1 è essere AUX V _", "3 _ _ PUNCT _ _", "4 Po _ PROPN _ _"]
    second = ["1-2 usiamola _ _ _ _", "1 usiamo usare VERB _ Number=Plur|Person=1",
              "2 la lo PRON _ Gender=Fem|Number=Sing"]
    write("a.conllu", "# text = x\n" + conllu(first, first))
    write("b.conllu", conllu(first, second))
    assert read(db, tmp_path / "*.conllu") == [
        ("in", "in", "ADP", None, None, None, "E"),
        ("la", "il", "DET", "Fem", "Sing", article, "RD"),
        ("nella", "in il", "ADP", "Fem", "Sing", article, "E+RD"),
        ("_", "_", "PUNCT", None, None, None, None),
        ("Po", "Po", "PROPN", None, None, None, None),
        ("usiamo", "usare", "VERB", None, "Plur", "Number=Plur|Person=1", None),
        ("la", "lo", "PRON", "Fem", "Sing", "Gender=Fem|Number=Sing", None),
        ("usiamola", "usare lo", "VERB", "Fem", "Plur",
         "Gender=Fem|Number=Plur|Number[2]=Sing|Person=1", None)]


@pytest.mark.parametrize("name, line, cause", [
    ("morph-it", "casa\tcasa", "the row has only 2 of 3 cells"),
    ("morph-it", "casa\tcasa\tNOUN-F:s\tx", "the row has 4 cells where most have 3"),
    ("morph-it", "casa\t\tNOUN-F:s", "the lemma is empty"),
    ("morph-it", "Haus\tHaus\tSUB:NOM", "'SUB:NOM' is not a tag of Morph-it!"),
    ("morph-it", "a" * 70000 + "\ta\tADV", "the form has 70000 bytes, over the limit"),
    ("morphy", "Haus\tSUB:NOM\tHaus", "'Haus' is not a tag of Morphy"),
    ("unimorph", "a\ta\tN" + ";SG" * 200, "over the limit of 128 features"),
    ("unimorph", "a\tN;SG\ta", "'a' is not a tag of UniMorph"),
    ("demorphy", "casa XX,fem", "'XX,fem' is not a tag of DEMorphy"),
    ("apertium", "casa", "expected form:lemma<tag>"),
    ("apertium", "casa:casa<n><f", "never closed"),
    ("ud", "casa\tNN\t_\tcasa", "the pos 'NN' is none of"),
    ("ud", "casa\tNOUN\tFem\tcasa", "the feature 'Fem' is not Key=Value"),
    ("conllu", "1\tcasa\tcasa", "10 tab-separated columns"),
], ids=lambda value: value[:20])
def test_a_bad_line_is_located_or_skipped(db, write, name, line, cause):
    path = write("lexicon", LAYOUTS[name] + line + "\n")
    message = refusal(db, path)
    assert message.startswith(f"gv_read_lexicon: {path}, line {LAYOUTS[name].count(chr(10)) + 1}: ")
    assert cause in message
    assert [row[:6] for row in read(db, path, on_error="skip")] == [CASE]


@pytest.mark.parametrize("text", ["Just some prose.\n", "a\tb\t3.5\n", "dogs\tdog\tNNS\n"])
def test_an_unknown_format_is_refused(db, write, text):
    assert "line 1: cannot tell the lexicon's format" in refusal(db, write("x", text))
    assert "cannot tell" in refusal(db, write("x", text), on_error="skip")


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "form\tlemma\tpos\n"])
def test_an_empty_lexicon(db, write, text):
    assert read(db, write("x", text)) == []


@pytest.mark.data
@pytest.mark.parametrize("name, rows", [
    ("gender/lexicon/morph-it.tsv.zst", 505005), ("transfer/es-inflections.tsv.zst", 57698),
    *((f"gender/lexicon/excerpts/{name}.txt", rows) for name, rows in [
        ("morph-it.latin1", 448), ("morphy", 434), ("demorphy", 329), ("unimorph-deu-nouns", 600),
        ("unimorph-deu-2018", 500), ("apertium-ita.lt-expand", 289),
        ("apertium-deu.lt-expand", 462)]),
])
def test_real_files(db, name, rows):
    assert db.rows("SELECT count(*), count(pos) FROM gv_read_lexicon(?, ?)", DATA / name,
                   {"encoding": "latin-1"} if "latin1" in name else {}) == [(rows, rows)]


@pytest.mark.data
def test_morph_it_keeps_every_distinction(db):
    tags = collections.defaultdict(set)
    for *analysis, tag in db.rows("SELECT DISTINCT pos, feats, tag FROM gv_read_lexicon(?)",
                                  DATA / "gender/lexicon/morph-it.tsv.zst"):
        assert "Other=" not in (analysis[1] or "")
        tags[tuple(analysis)].add(tag)
    merged = sorted(sorted(group) for group in tags.values() if len(group) > 1)
    tale = [[f"DET-DEMO:{rest}", f"TALE:{rest}"] for rest in ("f+p", "f+s", "m+p", "m+s")]
    assert merged == [["CE", "CI", "NE", "SI"], *tale, ["PON", "SENT"]]


@pytest.mark.data
def test_every_demorphy_tag_is_known_and_distinct(db, write):
    tags = (DATA / "gender/lexicon/excerpts/demorphy-paradigms.txt").read_text().split()
    rows = read(db, write("lexicon", "x\n" + "".join(f"x {tag}\n" for tag in tags)))
    assert not any("Other=" in (row[5] or "") for row in rows)
    assert len({row[2:6] for row in rows}) == len({frozenset(tag.split(",")) for tag in tags})


@pytest.mark.data
def test_all_of_morphy(db):
    assert db.rows("SELECT count(*), count(*) FILTER (WHERE instr(feats, 'Other='))"
                   " FROM gv_read_lexicon(?)", DATA / "gender/lexicon/morphy-de.tsv.zst") == [
        (4988730, 0)]


@pytest.mark.data
def test_a_real_treebank_against_a_plain_reading(db):
    path = DATA / "transfer/es_gsd-test.conllu.zst"
    text = subprocess.run(["zstd", "-dc", path], capture_output=True, text=True).stdout
    tokens = [line.split("\t") for line in text.splitlines() if line[:1].isdigit()]
    rows = read(db, path)
    assert len(rows) == len(set(rows))
    assert {row[0] for row in rows} == {token[1] for token in tokens}
    assert {(token[1], token[3]) for token in tokens if token[0].isdigit()} <= {
        (row[0], row[2]) for row in rows}
    assert ("del", "de el", "ADP", "Masc", "Sing") in {row[:5] for row in rows}
