"""Joins of table functions: the rows of ordinary tables, for work that grows with the input."""
import collections
import os
import random
import sqlite3
import threading

import pytest

from scenarios import conllu

# Values that affinity, collation or rounding may make equal.
TEXTS = ["7", "007", "7.0", "+7", "7e0", "7E0", "7 ", " 7", "0.3", ".3", "0.30000000000000004",
         "-0", "0", "1e999", "Inf", "9007199254740993", "9007199254740992", "1.0e+15", "0x7",
         "casa", "Casa", "CASA", "casa ", "é", "É", "1-2", "8.1", "8.10"]
VALUES = TEXTS + [None, 7, 7.0, 0, -0.0, 0.3, 0.1 + 0.2, 8.1, float("inf"), 2**53 + 1, 2.0**53,
                  1e15 + 1, b"7", b"casa", 1, 2, "2", 3.0]
SHAPES = [
    "SELECT p.rowid, f.line FROM picks p CROSS JOIN {source} f ON {test}",
    "SELECT p.rowid, f.line, f.form FROM picks p LEFT JOIN {source} f ON {test}",
    "SELECT p.rowid, f.line FROM {source} f FULL JOIN picks p ON {test}",
    "SELECT p.rowid, f.line FROM picks p LEFT JOIN {source} f ON f.head = 0 WHERE {test}",
    "SELECT p.rowid, (SELECT f.line FROM {source} f WHERE {test}) FROM picks p",
    "SELECT p.rowid FROM picks p WHERE NOT EXISTS (SELECT 1 FROM {source} f WHERE {test})",
]
if sqlite3.sqlite_version_info >= (3, 50):
    SHAPES.append("SELECT p.rowid, f.line FROM picks p RIGHT JOIN {source} f ON {test}")


def rows_of(db, sql):
    return collections.Counter(db.rows(sql))


def steps(db, sql):
    """The rows, and the hundreds of instructions that SQLite ran for them."""
    hundreds = []
    db.set_progress_handler(lambda: hundreds.append(1), 100)
    rows = rows_of(db, sql)
    db.set_progress_handler(None, 0)
    return rows, len(hundreds)


@pytest.fixture
def odd_words(db, write):
    """A call that yields awkward values, the table `copy` of it, and `picks` to join it with."""
    rng = random.Random(1)
    path = write("odd.conllu", "".join(
        f"1-2\tdel\t_\t_\t_\t_\t_\t_\t_\t_\n1\t{rng.choice(TEXTS)}\t{rng.choice(TEXTS)}\tX\t_\t_\t0"
        f"\troot\t_\t_\n2\t{rng.choice(TEXTS)}\t_\tX\t_\t_\t1\tdep\t_\t_\n\n" for _ in range(70)))
    call = f"gv_read_conllu('{path}')"
    db.execute(f"CREATE TABLE copy AS SELECT * FROM {call}")
    # The first rounds are scanned, and the later ones looked up.
    db.table("picks", "anything, text TEXT, whole INTEGER, real REAL, caseless TEXT COLLATE NOCASE",
             [(value,) * 5 for value in VALUES * 2])
    db.execute("PRAGMA automatic_index = OFF")
    return call


def random_test(rng):
    sides = ["f." + rng.choice(["form", "form", "lemma", "id", "sentence", "head"]),
             rng.choice(["", "", "+"]) + "p."
             + rng.choice(["anything", "text", "whole", "real", "caseless"])
             + rng.choice(["", "", " COLLATE NOCASE", " COLLATE RTRIM", " COLLATE backwards"])]
    rng.shuffle(sides)
    return rng.choice([" = ", " = ", " IS "]).join(sides)


def test_comparisons_keep_their_meaning(db, odd_words):
    rng = random.Random(2)
    db.create_collation("backwards", lambda a, b: (a[-1:] > b[-1:]) - (a[-1:] < b[-1:]))
    for _ in range(80):
        tests = [random_test(rng) for _ in range(rng.choice([1, 1, 2]))]
        test = rng.choice([" AND ", " OR "]).join(tests)
        shape = rng.choice(SHAPES)
        got, expected = (rows_of(db, shape.format(source=source, test=test))
                         for source in (odd_words, "copy"))
        assert got == expected, shape.format(source="f", test=test)


@pytest.mark.parametrize("test", [
    "form IN (SELECT whole FROM picks)", "form IN (7, '007', 'casa')",
    "form COLLATE NOCASE IN ('casa', 'CASA')",
    "(form, id) IN (SELECT text, 1 FROM picks)", "(head, form) IN (SELECT 0, text FROM picks)",
    "(head, form COLLATE NOCASE) IN (SELECT 1, upper(text) FROM picks)",
    "(form, lemma) IN (SELECT a.caseless, b.text FROM picks a, picks b)",
    "(form, head + 1) IN (SELECT a.text, b.whole FROM picks a, picks b)",
    "(sentence, id) IN (SELECT a.text, b.whole FROM picks a, picks b)",
    "(form, id) = ('casa', 1)"])
def test_lists_and_row_values(db, odd_words, test):
    got, expected = (rows_of(db, f"SELECT line FROM {source} WHERE {test}")
                     for source in (odd_words, "copy"))
    assert got == expected


def test_a_host_may_have_its_own_nocase(db, odd_words):
    db.create_collation("NOCASE", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
    got, expected = (rows_of(db, SHAPES[0].format(source=source, test="p.caseless = f.form"))
                     for source in (odd_words, "copy"))
    assert got == expected


@pytest.mark.parametrize("sql", [
    "SELECT verb, form FROM {p} p JOIN {c} c ON c.sentence = p.sentence AND c.id = p.verb_id",
    "SELECT verb, form FROM {c} c JOIN {p} p ON c.sentence = p.sentence AND c.id = p.verb_id",
    "SELECT verb, form FROM {c} LEFT JOIN {p} USING (sentence)",
    "SELECT * FROM {p} LEFT JOIN {c} USING (sentence)",
    "SELECT verb, line FROM {p} JOIN {c} ON lemma = patient",
    "SELECT verb, line FROM {p} JOIN {c} ON upper(patient) = lemma COLLATE NOCASE",
    "SELECT (SELECT form FROM {c} c WHERE c.sentence = p.sentence AND id = verb_id) FROM {p} p",
    "SELECT line FROM {c} WHERE EXISTS (SELECT 1 FROM {p} WHERE patient = lemma)",
    "SELECT a.line, b.line FROM {c} a, {c} b, {p} p WHERE a.sentence = p.sentence"
    " AND a.id = p.verb_id AND b.lemma = p.patient AND b.head = p.verb_id",
    "SELECT token, line FROM {p}, {c}, gv_tokenize(patient) WHERE lemma = token",
])
def test_a_join_is_linear(db, write, sql):
    path = write("passives.conllu", "".join(
        conllu(f"{noun} {noun} NOUN _ 3 nsubj:pass", "was be AUX _ 3 aux:pass",
               "sold sell VERB VerbForm=Part 0 root")
        for noun in ("".join(chr(97 + int(digit)) for digit in str(n)) for n in range(1500))))
    calls = {"p": f"gv_passives('{path}', 'en')", "c": f"gv_read_conllu('{path}')"}
    for name, call in calls.items():
        db.execute(f"CREATE TABLE {name}_copy AS SELECT * FROM {call}")
    db.executescript("""CREATE INDEX c_sentence ON c_copy(sentence);
        CREATE INDEX p_sentence ON p_copy(sentence); CREATE INDEX c_lemma ON c_copy(lemma);
        CREATE INDEX p_patient ON p_copy(patient)""")
    rows, work = steps(db, sql.format(**calls))
    assert rows and rows == rows_of(db, sql.format(p="p_copy", c="c_copy"))
    assert work < 30_000  # a scan for each row takes over 200,000


LINES = 4000


def large_text():
    return "".join(f"{n:09999}\n" for n in range(1, LINES + 1))


def test_a_large_result_is_read_once(db, tmp_path):
    """A pipe cannot be read twice."""
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    writer = threading.Thread(target=pipe.write_text, args=[large_text()], daemon=True)
    writer.start()
    assert db.column("""SELECT CAST(text AS INTEGER) FROM gv_tokenize(?) t
        LEFT JOIN gv_read_text(?) ON line = t.position * 100""", "a " * 40, pipe) == [
        *range(100, LINES + 1, 100)]
    writer.join()


def test_a_large_result_inside_a_table_s_loop(db, write):
    path = write("large.txt", large_text())
    db.table("picks", "n", [(n,) for n in range(LINES, 0, -10)])
    rows, work = steps(db, "SELECT n, CAST(text AS INTEGER) FROM picks "
                           f"LEFT JOIN gv_read_text('{path}') ON line = n")
    assert rows == {(n, n): 1 for n in range(LINES, 0, -10)}
    assert work < 30_000  # a scan for each row takes over 60,000
    assert db.value("SELECT sum(length(text)) FROM (SELECT 1 UNION SELECT 2 UNION SELECT 3) "
                    "CROSS JOIN gv_read_text(?)", path) == 3 * LINES * 9999


def test_a_scan_with_a_key_reads_no_more_than_it_needs(db, write):
    path = write("ends-badly.conllu", conllu("a a X _ 0 root") * 3000 + "1\tbroken\n")
    db.table("picks", "n", [(n,) for n in range(1, 2000)])
    assert db.value("SELECT count(*) FROM picks WHERE (SELECT 1 FROM gv_read_conllu(?) "
                    "WHERE sentence = n)", path) == 1999
    assert "line 6001" in db.error("SELECT * FROM picks LEFT JOIN gv_read_conllu(?) "
                                   "ON sentence = n", path)
