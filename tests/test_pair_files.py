"""gv_read_pairs and gv_read_dictionary."""
import json
import random

import pytest

from savings import SEPARATORS, savings, table
from support import DATA

pytestmark = pytest.mark.host

READ_PAIRS = "SELECT word1, word2, score FROM gv_read_pairs(?, ?)"
READ_GENDERS = "SELECT word1, word2, score, gender1, gender2 FROM gv_read_pairs(?)"
READ_ENTRIES = "SELECT source, target, pos FROM gv_read_dictionary(?, ?)"
PAIRS = [("città", "paese", 7.5), ("sole", "luna", 2.0), ("mare", "lago", 0.25), ("re", "no", 10.0)]
ENTRIES = [("dog", "cane", "NOUN"), ("eat", "mangiare", "VERB"), ("red", "rosso", "ADJ"),
           ("null", "nullo", "ADJ")]


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("comma", [False, True])
@pytest.mark.parametrize("header", [
    None, ["word1", "word2", "score"], ["WORD 1", "WORD 2", "Human (mean)"], ["V1", "V2", "V3"],
    ["Parola A", "Parola B", "Voto"], ["sinistra", "destra", "giudizio"], ["词一", "词二", "分数"]])
def test_pairs_however_they_are_saved(db, write, separator, comma, header):
    rows = [[a, b, str(score).replace(".", ",") if comma else score] for a, b, score in PAIRS]
    for text in savings(header, rows, separator):
        assert db.rows(READ_PAIRS, write("p", text), {}) == PAIRS, text


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("header", [
    None, ["source", "target"], ["ENGLISH", "Italiano"], ["en", "it"], ["English", "Welsh"],
    ["word", "translation"], ["Spalte1", "Spalte2"]])
def test_two_columns_however_they_are_saved(db, write, separator, header):
    expected = [(source, target, None) for source, target, _ in ENTRIES]
    for text in savings(header, [list(row[:2]) for row in ENTRIES], separator):
        assert db.rows(READ_ENTRIES, write("d", text), {}) == expected, text
        assert db.rows(READ_PAIRS, write("d", text), {}) == expected, text


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("header", [
    None, ["Source", "Target", "POS"], ["links", "rechts", "klasse"]])
def test_tagged_dictionaries_however_they_are_saved(db, write, separator, header):
    for text in savings(header, [list(row) for row in ENTRIES], separator):
        assert db.rows(READ_ENTRIES, write("d", text), {}) == ENTRIES, text


@pytest.mark.parametrize("first", [
    ("english", "inglese"), ("source", "fonte"), ("word", "parola"), ("target", "bersaglio"),
    ("female", "male"), ("Mary", "John"), ("a", "b"), ("101", "basi"), ("#", "#"), ('"', '"'),
    ("no", "nein"), ("NA", "nan"), ("French", "France"), ("it", "es"), ("de", "es"),
    ("score", "puntuación"), ("#tag", "#etichetta")])
def test_a_first_row_of_words_is_data(db, write, first):
    for rest in [], [row[:2] for row in ENTRIES]:
        path = write("d", "".join("\t".join(row) + "\n" for row in [first, *rest]))
        assert [row[:2] for row in db.rows(READ_ENTRIES, path, {})] == [first, *rest]


@pytest.mark.parametrize("text, expected", [
    ("source,target,3.5\nx,y,1\n", [("source", "target", 3.5), ("x", "y", 1)]),
    ("old,new,\nup,down,NA\nin,out,-1e-1\n", [("old", "new", None), ("up", "down", None),
                                              ("in", "out", -0.1)]),
    ("word1\tword2\tPOS\tSimLex999\tSD\nold\tnew\tA\t1.5\t0.4\n", [("old", "new", 1.5)]),
    ("# word1\tword2\tscore\tSD\nold\tnew\t1.5\t0.4\n", [("old", "new", 1.5)]),
    ("word 1\tword 2\tscore\r\nbook,text,1,7,0,2.5\t\t\r\n", [("book", "text", 2.5)]),
    ("Word 1,Word 2,Human (mean),1,2\nold,new,1.5,1,2\n", [("old", "new", 1.5)]),
    ("score,word2,word1\n3,new,old\n", [("old", "new", 3)]),
    ("1.5\told\tnew\n2\tup\tdown\n", [("old", "new", 1.5), ("up", "down", 2)]),
    ("id,left,right,vote\np1,old,new,3\np2,up,down,4\n", [("old", "new", 3), ("up", "down", 4)]),
    (",0,1,2\n0,old,new,3\n", [("old", "new", 3)]),
    ("ice cream,frozen yogurt,8\n", [("ice cream", "frozen yogurt", 8)]),
    ('"a,b","say ""hi""",1\n"c\nd","e \\"f\\" g",2\n',
     [("a,b", 'say "hi"', 1), ("c d", 'e "f" g', 2)]),
    ('"open\tx\t1\nshut"\ty\t2\n', [('"open', "x", 1), ('shut"', "y", 2)]),
    ("old   new   1,5\n#tag  up  2\n", [("old", "new", 1.5)]),
    ("old new\t1\nup down\t2\n", [("old", "new", 1)]),
    ("old\tnew\t1\n#tag\tup\t2\n", [("old", "new", 1), ("#tag", "up", 2)]),
    ("word1,word2,score\n", []), ("", []), ("[]", []),
])
def test_pair_layouts(db, write, text, expected):
    assert db.rows(READ_PAIRS, write("p", text), {})[:len(expected) or None] == expected


@pytest.mark.parametrize("text", [
    "casa\tlibro\t2.5\n0\t1\nBuch\tcasa\t3\n2\t0\n",
    "casa;libro;2,5\n0;1;\nBuch;casa;3\n2;0;\n",
    "casa libro 2.5 0 1\nBuch casa 3 2 0\n",
    "casa,f,libro,m,2.5\nBuch,n,casa,f,3\n",
    "word1,word2,gender2,gender1,vote\ncasa,libro,1.0,0.0,2.5\nBuch,casa,0.0,2.0,3\n",
    "Wort;Genus;Wort;Genus;Wert\ncasa;Fem;libro;MASC;2,5\nBuch;neuter;casa;f.;3\n",
])
def test_genders(db, write, text):
    assert db.rows(READ_GENDERS, write("p", text)) == [
        ("casa", "libro", 2.5, "Fem", "Masc"), ("Buch", "casa", 3, "Neut", "Fem")]


@pytest.mark.parametrize("text", [
    json.dumps(PAIRS), json.dumps(PAIRS, indent=1, ensure_ascii=False),
    json.dumps([("word1", "word2", "score")] + PAIRS),
    json.dumps([{"score": score, "word2": b, "word1": a} for a, b, score in PAIRS]),
    "\n".join(json.dumps({"x": a, "y": b, "z": score}) for a, b, score in PAIRS),
    "\n".join(map(json.dumps, PAIRS)),
], ids=range(6))
def test_json_pairs(db, write, text):
    assert db.rows(READ_PAIRS, write("p", text), {}) == PAIRS


def test_json_maps_escapes_and_absent_keys(db, write):
    path = write("d", json.dumps({"e\u0300": ["is", "😀\"\\"], "il": "the"}))
    assert db.rows(READ_ENTRIES, path, {}) == [
        ("è", "is", None), ("è", "😀\"\\", None), ("il", "the", None)]
    path = write("p", '[{"word1": "x", "word2": "y"}, {"word2": "q", "score": 1, "word1": "p"}]')
    assert db.rows(READ_PAIRS, path, {}) == [("x", "y", None), ("p", "q", 1)]


GOOD = "old,new,1.5\nup,down,2.5\nin,out,3.5\n"


@pytest.mark.parametrize("text, line, cause", [
    (GOOD + "hot,cold,1,5\n", 4, "4 cells where most have 3"),
    (GOOD + "hot,cold\n", 4, "2 cells where most have 3"),
    ("hot,cold\n" + GOOD, 1, "2 cells where most have 3"),
    ("hot,cold,1.5x\n" + GOOD, 1, "'1.5x' in column 3 is not a number"),
    ("hot,cold,about 1.5\n" + GOOD, 1, "'about 1.5'"), ("hot,cold,inf\n" + GOOD, 1, "'inf'"),
    ("hot,cold,７\n" + GOOD, 1, "'７'"),
    ("w1,w2,score\nhot,cold,high\n" + GOOD, 2, "'high'"),
    ("left,right,vote\nhot,cold,high\n" + GOOD, 2, "'high'"),
    (GOOD + "hot,,1\n", 4, "column 2 has no word"),
    ('"hot,cold,1\n' + GOOD, 1, "a quote is not closed"),
    (GOOD.replace(",", " ") + "ice cream cold 1\n", 4, "space-separated"),
    (GOOD.replace("\n", "\n0,1\n") + "hot,cold,1\n", 7, "no line of two genders"),
    ("hot,cold,1\n" + GOOD.replace("\n", "\n0,1\n"), 1, "no line of two genders"),
    ("w1,w2,score,gender1\nhot,cold,1,7\n" + GOOD, 2, "'7' in column 4 is not a gender"),
])
def test_bad_pairs_are_located_and_can_be_skipped(db, write, text, line, cause):
    path = write("p", text)
    message = db.error(READ_PAIRS, path, {})
    assert f"{path}, line {line}: " in message and cause in message
    assert db.rows("SELECT id, word1 FROM gv_read_pairs(?, ?)", path, {"on_error": "skip"}) == [
        (1, "old"), (2, "up"), (3, "in")]


@pytest.mark.parametrize("text, cause", [
    ('[["a", "b"],\n["c" "d"]]', "line 2: invalid JSON"), ('[["a", "b"]', "']' expected"),
    ('[["a", "\\ud800"]]', "invalid Unicode"), ('[["a", "\\u0000"]]', "NUL"), ("[" * 9999, "depth"),
    ('// mine\n[["a", "b"]]', "invalid JSON"), ('# mine\n[["a", "b"]]', "invalid JSON"),
    ('[["a", "b", NaN]]', "near 'NaN'"), ('{"a": "b",\n"a": "c"}', "line 2: invalid JSON: dupl"),
    ('{"word1": {"0": "a"}, "word2": {"0": "b"}}', "orient='records'"),
    ('{"word1": ["a", "c"], "word2": ["b", "d"]}', "orient='records'"),
    ("one\ntwo\n", "each row has one cell"), ("one\t1.5\ntwo\t2.5\n", "cannot tell the two words"),
], ids=range(13))
def test_files_that_hold_no_pairs(db, write, text, cause):
    assert cause in db.error(READ_PAIRS, write("p", text), {})


@pytest.mark.parametrize("text, columns, score", [
    ("old,new,1,58\nup,down,2,25\n", "word1,word2,,score", 58),
    ("3\told\tnew\n3\tup\tdown\n", "score,word1,word2", 3),
    ("word1,word2,score\nold,new,1,58\n", "word1,word2,score", 1),
])
def test_an_ambiguous_score_asks_for_the_columns(db, write, text, columns, score):
    path = write("p", text)
    assert "columns" in db.error(READ_PAIRS, path, {})
    assert db.rows(READ_PAIRS, path, {"columns": columns})[0] == ("old", "new", score)


def test_options_override_what_is_detected(db, write):
    path = write("d", "en\tit\nuno\tdue\n")
    assert len(db.rows(READ_ENTRIES, path, {"header": False})) == 2
    assert db.rows(READ_ENTRIES, path, {"columns": "target,source"}) == [("due", "uno", None)]
    assert len(db.rows(READ_ENTRIES, write("d", "left\tright\nuno\tdue\n"), {"header": True})) == 1
    path = write("d", "a;b,c\n")
    assert db.rows(READ_ENTRIES, path, {"format": "csv"}) == [("a;b", "c", None)]
    assert "cannot take 'colour'" in db.error(READ_ENTRIES, path, {"columns": "source,colour"})
    assert "both words" in db.error(READ_ENTRIES, path, {"columns": "source"})


def test_the_tag_may_come_first(db, write):
    path = write("d", table([(pos, source, target) for source, target, pos in ENTRIES], "\t"))
    assert db.rows(READ_ENTRIES, path, {}) == ENTRIES


def test_the_compmt_layout(db, write):
    path = write("d", "".join(line + "\n" for line in [
        "look@after \tcuidar@@de \tV", "sun \tsol \tN \tN", "oh \tay \t", "go\tir",
        "low\tbajo\tADJJ", '"hi"@there\thola\tADV', "moon luna\tN", "sea\tmar N",
        "sit@down@sentar\t\tV", "Charles the Fifth\tCarlos V\t", "of\tde\tPRP"]))
    assert db.rows(READ_ENTRIES, path, {}) == [
        ("look after", "cuidar de", "VERB"), ("sun", "sol", "NOUN"), ("oh", "ay", None),
        ("go", "ir", None), ("low", "bajo", None), ('"hi" there', "hola", "ADV"),
        ("moon luna", "N", None), ("sea", "mar N", None), ("sit down sentar", "", "VERB"),
        ("Charles the Fifth", "Carlos V", None), ("of", "de", "ADP")]


@pytest.mark.parametrize("text, cause", [
    ("dog cane\ncat gatto\nice cream gelato\n", "line 3: spaces part more than two words"),
    ("ice cream gelato\ndog cane\ncat gatto\n", "line 1: spaces part more than two words"),
    ("dog\tcane\ncat\ncow\tmucca\n", "line 2: column 2 has no word"),
    ("dog\tcane\tN\ncat\t\tN\n", "line 2: column 2 has no word"),
])
def test_bad_entries(db, write, text, cause):
    assert cause in db.error(READ_ENTRIES, write("d", text), {})


def test_a_long_file_keeps_its_cells_and_lines(db, write, tmp_path):
    rng = random.Random(3)
    rows = [(f"w{i}", rng.choice(["x", "y,z", 'q"']) + "v" * rng.randrange(40), i / 8, "one\ntwo")
            for i in range(7000)]
    write("1.csv", table(rows, ","))
    write("2.csv", GOOD)
    read = db.rows("SELECT id, word1, word2, score, line FROM gv_read_pairs(?)", tmp_path / "*")
    assert read[:-3] == [(i + 1, *row[:3], 2 * i + 1) for i, row in enumerate(rows)]
    assert read[-1] == (7003, "in", "out", 3.5, 3)


@pytest.mark.data
@pytest.mark.parametrize("pattern, files, counts", [
    ("pairs/*_tag.txt", 2, (529, 529, 529)), ("pairs/*_en.txt", 1, (529, 529, 0)),
    ("similarity/simlex-*", 3, (999, 999, 0)), ("similarity/SimLex-999.txt", 1, (999, 999, 0)),
    ("similarity/wordsim*", 3, (350, 350, 0)), ("debias/def*", 1, (10, 0, 0)),
    ("debias/eq*", 1, (52, 0, 0)),
])
def test_real_pair_files(db, pattern, files, counts):
    assert db.rows("SELECT count(*), count(iif(score BETWEEN 0 AND 10, 1, NULL)), count(gender2)"
                   " FROM gv_read_pairs(?) GROUP BY file", DATA / "gender" / pattern
                   ) == [counts] * files


@pytest.mark.data
def test_real_dictionaries(db):
    for path in [*DATA.glob("gender/bilingual/*"), DATA / "transfer/apertium-dictionary-en-es.tsv"]:
        expected = [tuple(line.replace("@", " ").split("\t")[:2])
                    for line in path.read_text().splitlines()]
        assert db.rows("SELECT source, target FROM gv_read_dictionary(?)", path) == expected
    path = DATA / "transfer/compmt-dictionary-en-es.txt"
    assert len(db.rows(READ_ENTRIES, path, {})) == 57967
