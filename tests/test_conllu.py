"""gv_read_conllu."""
import gzip

import pytest

from support import DATA
from trees import conllu

CLEAN = """# sent_id = first
# text = Vámonos al mar
1-2\tVámonos\t_\t_\t_\t_\t_\t_\t_\t_
1\tVamos\tir\tVERB\tV\tMood=Imp\t0\troot\t0:root\tSpaceAfter=No
2\tnos\tyo\tPRON\t_\t_\t1\tobj\t_\t_
2.10\tir\tir\tVERB\t_\t_\t_\t_\t1:conj\t_
3\t10 000\t10 000\tNUM\t_\t_\t1\tobl\t_\t_

1\t_\t_\tSYM\t_\t_\t2\tdep\t_\t_
2\t#\t#\tSYM\t_\t_\t0\troot\t_\t_

"""
ROWS = [
    (1, "1-2", "Vámonos", "_", "_", "_", "_", None, "_", "_", "_", "first"),
    (1, 1, "Vamos", "ir", "VERB", "V", "Mood=Imp", 0, "root", "0:root", "SpaceAfter=No", "first"),
    (1, 2, "nos", "yo", "PRON", "_", "_", 1, "obj", "_", "_", "first"),
    (1, "2.10", "ir", "ir", "VERB", "_", "_", None, "_", "1:conj", "_", "first"),
    (1, 3, "10 000", "10 000", "NUM", "_", "_", 1, "obl", "_", "_", "first"),
    (2, 1, "_", "_", "SYM", "_", "_", 2, "dep", "_", "_", None),
    (2, 2, "#", "#", "SYM", "_", "_", 0, "root", "_", "_", None),
]
GOOD = conllu("a//X/0/root b//X/1/dep")


@pytest.mark.parametrize("content", [
    CLEAN, CLEAN.rstrip(), "\ufeff" + CLEAN.replace("\n", "\r\n"), CLEAN.encode("utf-16"),
    gzip.compress(CLEAN.encode()), CLEAN.replace("\n", "\n\n"), CLEAN.replace("\n\n", "\n"),
    CLEAN.replace("\n", " \n"), CLEAN.replace("\n", "\t\n"), CLEAN.replace("id = ", "id "),
], ids=range(10))
def test_rows_are_verbatim_and_survive_storing(db, write, content):
    db.run("CREATE TABLE t AS SELECT * FROM gv_read_conllu(?)", write("a.conllu", content))
    assert [row[:12] for row in db.rows("SELECT * FROM t")] == ROWS


def test_sentences_count_across_a_glob(db, write, tmp_path):
    paths = [str(write(name, "\n" + GOOD)) for name in ("a.conllu", "b.conllu")]
    assert db.rows("SELECT sentence, file, line FROM gv_read_conllu(?) WHERE id = 2",
                   tmp_path / "*.conllu") == [(1, paths[0], 3), (2, paths[1], 3)]


BROKEN = [
    (conllu("a//X/0/root b//X/3/dep"), 5, "out of range"),
    (conllu("a//X/-1/root"), 4, "out of range"),
    (conllu("a//X/0/root b//X/3/dep c//X/2/dep"), 5, "cycle"),
    (conllu("a//X/1/root"), 4, "cycle"),
    (conllu("a//X/x/root b//X/1/dep"), 4, "the head is 'x'"),
    (GOOD.replace("\t_\t_\n", "\t_\n", 1), 4, "has 9"),
    (GOOD.replace("dep", "dep\tmore"), 5, "has 11"),
    (GOOD.replace("2\tb", "3\tb"), 5, "where word 2 should come"),
    ("1-3\tab" + "\t_" * 8 + "\n" + GOOD, 4, "range"),
    (conllu("a" * 70000 + "//X/0/root"), 4, "65536 bytes"),
]


@pytest.mark.parametrize("sentence, line, cause", BROKEN, ids=[case[2] for case in BROKEN])
def test_a_broken_sentence_is_located_or_skipped_whole(db, write, sentence, line, cause):
    path = write("a.conllu", GOOD + sentence + GOOD)
    for call in "gv_read_conllu(?)", "gv_triples(?, 'en')":
        message = db.error(f"SELECT * FROM {call}", path)
        assert "a.conllu" in message and f"line {line}:" in message and cause in message
    assert db.column("SELECT sentence FROM gv_read_conllu(?, ?)", path,
                     {"on_error": "skip"}) == [1, 1, 3, 3]


@pytest.mark.parametrize("bad_word", ["a", "b"])
def test_skipping_a_line_that_is_not_text_drops_only_its_sentence(db, write, bad_word):
    bad = GOOD.encode().replace(f"\t{bad_word}\t".encode(), b"\t\xff\t", 1)
    path = write("a.conllu", GOOD.encode() + bad + GOOD.encode())
    assert db.column("SELECT id FROM gv_read_conllu(?, ?)", path,
                     {"on_error": "skip"}) == [1, 2, 1, 2]


def test_the_limit_on_tokens_is_named(db, write):
    path = write("a.conllu", conllu("a//X/0/root " * 100001))
    assert "100000 tokens" in db.error("SELECT * FROM gv_read_conllu(?)", path)


@pytest.mark.parametrize("columns, line, expected", [
    ("ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE", "1 a b X c _ 0 root _ m *",
     (1, "a", "b", "X", "c", "_", 0, "root", "_", "m")),
    ("ID NE LEMMA FORM DEPREL HEAD", "1 O b a root 0",
     (1, "a", "b", "_", "_", "_", 0, "root", "_", "_")),
])
def test_conllu_plus_is_read_by_its_header(db, write, columns, line, expected):
    path = write("a.cupt", f"# global.columns = {columns}\n" + line.replace(" ", "\t"))
    assert [row[1:11] for row in db.rows("SELECT * FROM gv_read_conllu(?)", path)] == [expected]


@pytest.mark.parametrize("columns, cause", [
    ("ID LEMMA FORM", "line 2: the header has 3 tab-separated columns, but this line has 10"),
    ("FORM LEMMA", "line 1: global.columns must start with ID"),
    ("ID FORM" + " X" * 70, "at most 64"),
], ids=["narrow", "no id", "wide"])
def test_a_header_that_does_not_fit(db, write, columns, cause):
    path = write("a.cupt", f"# global.columns = {columns}\n" + GOOD)
    assert cause in db.error("SELECT * FROM gv_read_conllu(?)", path)


@pytest.mark.parametrize("comments", [False, True])
@pytest.mark.parametrize("space", ["\n", "\n\n", "\n  ", " \n"])
@pytest.mark.parametrize("forms", ["a b _", "a _ b", "a _ b _"])
def test_a_token_with_a_line_break(db, write, forms, space, comments):
    """spaCy keeps white space as a token, and exporters write it as it is."""
    def sentence(number, words):
        return f"# sent_id = {number}\n# text = {''.join(words)}\n" * comments + "".join(
            f"{at}\t{form}\t{form}\tX\t_\t_\t0\tdep\t_\t_\n"
            for at, form in enumerate(words, 1)) + "\n"

    broken = [form.replace("_", space) for form in forms.split()]
    path = write("a.conllu", sentence(1, broken) + sentence(2, ["c"]))
    assert "line break" in db.error("SELECT * FROM gv_read_conllu(?)", path)
    assert db.rows("SELECT sentence, form FROM gv_read_conllu(?, ?)", path,
                   {"on_error": "skip"}) == [(2, "c")]


@pytest.mark.data
def test_a_real_treebank_reads_as_it_splits(db):
    path = DATA / "transfer/de_gsd-dev.conllu"
    lines = path.read_text().splitlines()
    rows = db.rows("SELECT * FROM gv_read_conllu(?)", path)
    assert ["\t".join("_" if value is None else str(value) for value in row[1:11])
            for row in rows] == [line for line in lines if line and line[0] != "#"]


def test_a_sentence_of_only_an_empty_node_has_no_triples(db, write):
    path = write("empty.conllu", "0.1\tx\tx\tX\t_\t_\t_\t_\t_\t_\n")
    assert db.column("SELECT id FROM gv_read_conllu(?)", path) == ["0.1"]
    assert db.rows("SELECT * FROM gv_triples(?, 'es')", path) == []
