"""Table functions give the rows of an ordinary table, however SQLite plans the query."""
import collections
import random

import pytest

import scenarios
from support import connect

CALLS = scenarios.STORED_CALLS + scenarios.TABLE_CALLS + scenarios.FILE_CALLS
SHAPES = [
    "SELECT f.* FROM picks p CROSS JOIN {source} f WHERE f.{column} IS p.pick",
    "SELECT f.* FROM {source} f CROSS JOIN picks p WHERE f.{column} IS p.pick",
    "SELECT p.pick, f.* FROM picks p LEFT JOIN {source} f ON f.{column} = p.pick",
    "SELECT p.pick, f.* FROM picks p FULL JOIN (SELECT * FROM {source}) f ON f.{column} = p.pick",
    "SELECT * FROM {source} WHERE {column} IN (SELECT pick FROM picks)",
    "SELECT pick FROM picks WHERE EXISTS (SELECT 1 FROM {source} WHERE {column} = pick)",
    "SELECT (SELECT count(*) FROM {source} WHERE {column} < pick) FROM picks",
    "SELECT a.*, b.* FROM {source} a JOIN {source} b USING ({column})",
    "SELECT {column} FROM {source} ORDER BY {column} DESC LIMIT 2 OFFSET 1",
    "SELECT * FROM {source} LIMIT 2 OFFSET 1",
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.split("(")[0])
def test_any_plan(study, call):
    rng = random.Random(call)
    db = connect(study)
    db.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {call}")
    columns = db.column("SELECT name FROM pragma_table_info('copy')")
    for column in rng.sample(columns, 2):
        values = db.column(f'SELECT "{column}" FROM copy') + [None, "absent"]
        db.executescript("DROP TABLE IF EXISTS picks; CREATE TEMP TABLE picks(pick)")
        db.executemany("INSERT INTO picks VALUES (?)", [(v,) for v in rng.choices(values, k=4)])
        for shape in SHAPES:
            got, expected = (
                collections.Counter(db.rows(shape.format(source=source, column=f'"{column}"')))
                for source in (call, "copy"))
            assert got == expected, shape


@pytest.mark.parametrize("sql", [
    "SELECT q.word, n.word FROM nouns q, gv_nearest('model', q.word, q.rowid) n",
    "SELECT q.word, n.word FROM gv_nearest('model', q.word, q.rowid) n, nouns q",
    "SELECT q.word, n.word FROM gv_nearest n JOIN nouns q"
    " ON n.arg_k = q.rowid AND n.arg_query = q.word AND n.arg_model = 'model'",
    "SELECT word, value FROM nouns q, json_each((SELECT json_group_array(n.word)"
    " FROM gv_nearest('model', q.word, q.rowid) n))",
])
def test_arguments_from_another_table(study, sql):
    db = connect(study)
    assert sorted(db.rows(sql)) == sorted(
        (word, near) for k, (word, _) in enumerate(scenarios.NOUNS, 1)
        for near in db.column("SELECT word FROM gv_nearest('model', ?, ?)", word, k))


@pytest.mark.parametrize("where", ["arg_text IN ('a b', 'c d')",
                                   "arg_text = 'a b' OR (arg_text = 'c d' AND position > 0)"])
def test_arguments_from_in_and_or(db, where):
    assert sorted(db.column(f"SELECT token FROM gv_tokenize WHERE {where}")) == list("abcd")


def test_a_join_computes_a_whole_input_function_once(db):
    reads = []
    db.create_function("spy", 0, lambda: reads.append(1) or "a b")
    db.execute("CREATE TEMP VIEW corpus AS SELECT spy() AS text")
    db.table("words", "w", [("a",), ("b",), ("c",)])
    for sql in ("SELECT count FROM words LEFT JOIN gv_vocab('corpus') ON word = w",
                "SELECT (SELECT count FROM gv_vocab('corpus') WHERE word = w) FROM words"):
        reads.clear()
        assert db.column(sql) == [1, 1, None]
        assert len(reads) == 1


@pytest.mark.parametrize("where", ["arg_text IN ('007', '1e3')",
                                   "arg_text IN (SELECT '007' UNION SELECT '1e3')",
                                   "arg_text = '007' OR arg_text = '1e3'"])
def test_arguments_that_look_like_numbers_are_passed_as_given(db, where):
    assert sorted(db.rows(f"SELECT arg_text, token FROM gv_tokenize WHERE ({where}) "
                          "AND arg_options = ?", {"pattern": ".+"})) == [
        ("007", "007"), ("1e3", "1e3")]


def test_the_neighbours_of_words_that_look_like_numbers(db):
    db.model("m", ["007", "bond", "7", "seven"], [[1, 0], [1, 0.1], [0, 1], [0.1, 1]])
    assert sorted(db.rows("SELECT arg_query, word FROM gv_nearest WHERE arg_model = 'm' AND "
                          "arg_k = 1 AND arg_query IN ('007', '7')")) == [
        ("007", "bond"), ("7", "seven")]
