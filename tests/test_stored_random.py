"""Random statements do to a stored table what they do to an ordinary one."""
import random
import sqlite3

import pytest

from support import blob

WORDS = ["a", "A", "b", "è", "1", "01", "1.0", " 2", "it's", "<script>", ""]

# What the functions give, in plain SQL on the ordinary table.
VECTOR = {"stored": "gv_vector('stored', {0})",
          "ordinary": "(SELECT vector FROM (SELECT o.rowid AS id, o.*, o.word = {0} AS exact"
                      " FROM ordinary o WHERE gv_fold(o.word) = gv_fold({0}))"
                      " ORDER BY exact DESC, count DESC, id LIMIT 1)"}
NEAREST = {"stored": "(SELECT gv_vector('stored', n.word) FROM gv_nearest('stored', {0}, 1) n)",
           "ordinary": "(SELECT vector FROM (SELECT o.*, gv_cosine(o.vector, {0}) AS cosine"
                       " FROM ordinary o) ORDER BY cosine DESC, word LIMIT 1)"}
ROWS = {"stored": "gv_info('stored') ->> 'rows'", "ordinary": "(SELECT count(*) FROM ordinary)"}


class Vectors:
    module = "gv_vectors"
    ordinary = "word TEXT NOT NULL UNIQUE, vector BLOB NOT NULL, count INTEGER"
    columns = ["word", "vector", "count"]
    keys = ["word"]

    @staticmethod
    def row(rng):
        return [rng.choice(WORDS + [None, 2]),
                blob([rng.randrange(1, 9), 1]) if rng.random() < 0.95 else None,
                rng.choice([None, 0, 7])]


class Lexicon:
    module = "gv_lexicon"
    ordinary = ("form TEXT NOT NULL, lemma TEXT, pos TEXT, gender TEXT, number TEXT, feats TEXT,"
                " tag TEXT")
    columns = ["form", "lemma", "pos", "gender", "number", "feats", "tag"]
    keys = ["form", "lemma"]

    @staticmethod
    def row(rng):
        return [rng.choice(WORDS[:-1] + [None]), rng.choice(WORDS[:-1]),
                rng.choice(["NOUN", "ADJ"]), rng.choice([None, "Fem"]), rng.choice([None, "Sing"]),
                None, rng.choice("xy")]


def random_conflict(rng):
    return rng.choice(["", "OR REPLACE", "OR REPLACE", "OR IGNORE", "OR FAIL", "OR ROLLBACK"])


def plain_write(rng, kind):
    """A statement with {} for the table, and its parameters."""
    row, at = kind.row(rng), rng.randrange(len(kind.columns))
    columns, marks = ", ".join(kind.columns), ", ".join("?" * len(row))
    conflict = random_conflict(rng)
    where, key = rng.choice([(f"{rng.choice(kind.keys)} = ?", rng.choice(WORDS)),
                             ("rowid = ?", rng.randrange(12)), ("rowid > ?", rng.randrange(30))])
    insert = f"INSERT {conflict} INTO {{}}"
    return rng.choice([
        (f"{insert}({columns}) VALUES ({marks})", row),
        (f"{insert}({columns}) VALUES ({marks}), ({marks})", row + kind.row(rng)),
        (f"{insert}(rowid, {columns}) VALUES (?, {marks})", [rng.randrange(12)] + row),
        (f"{insert}({columns}) SELECT {columns} FROM {{}} WHERE {where}"
         " ORDER BY rowid DESC LIMIT 3", [key]),
        (f"UPDATE {conflict} {{}} SET {kind.columns[at]} = ? WHERE {where}", [row[at], key]),
        (f"UPDATE {conflict} {{}} SET rowid = ? WHERE rowid = ?", rng.sample(range(12), 2)),
        (f"DELETE FROM {{}} WHERE {where}", [key]),
    ])


def write_through_functions(rng, table):
    """A statement whose values come from the model that it changes."""
    def read(word):
        value = rng.choice([VECTOR[table].format(word), VECTOR[table].format("'A'"),
                            NEAREST[table].format("gv_from_json(json_array(w.rowid, 1))")])
        return f"gv_add(coalesce({value}, '[1, 1]'), json_array(w.rowid, 0))"

    vector = rng.choice(["{}", "iif(w.rowid > 3, {}, gv_from_json('[2, 1]'))"]).format(read("w.t"))
    rowid = rng.choice(["NULL", "NULL", "w.rowid * 2"])
    source = f"FROM words w WHERE w.rowid % {rng.randint(1, 3)} = 0"
    return rng.choice([
        f"INSERT {random_conflict(rng)} INTO {table}(rowid, word, vector, count)"
        f" SELECT {rowid}, w.t, {vector}, {rng.choice(['NULL', ROWS[table]])} {source}",
        f"UPDATE {table} SET vector = gv_add(vector,"
        f" coalesce(gv_normalize({VECTOR[table].format(repr('b'))}), '[0, 1]'))",
        f"DELETE FROM {table} WHERE vector = {VECTOR[table].format(repr('a'))}",
        f"UPDATE {table}_feed SET t = t WHERE rowid % {rng.randint(1, 3)} = 0",
    ])


def random_filter(rng, kind):
    key = rng.choice(kind.keys)
    return rng.choice([
        f"{key} = ?", f"{key} = ? COLLATE NOCASE", f"{key} IN (?, 'b', 1, '1')",
        f"{key} COLLATE NOCASE IN (?, 'B')", f"{key} = CAST(? AS INTEGER)", f"{key} = ? + 0.0",
        f"{key} IN (SELECT {rng.choice('tiu')} FROM words WHERE t IS NOT ?)",
        f"EXISTS (SELECT 1 FROM words WHERE {rng.choice('tiu')} = {key} AND t IS NOT ?)",
        "rowid = ?", f"{key} = ? OR rowid = 2", "rowid IN (?, 1, '3', 4.0)", "rowid > ?",
        "rowid <= ?", "rowid BETWEEN 2.5 AND ? + 7", "rowid >= ? + 3 AND rowid < 9"])


def outcome(db, sql, parameters=()):
    try:
        db.rows(sql, *parameters)
        return db.in_transaction
    except sqlite3.IntegrityError:
        return "conflict", db.in_transaction


def history(db, kind, table, seed):
    """Runs the seed's statements on one table, and yields each with what came of it."""
    rng = random.Random(seed)
    savepoints = 0
    for _ in range(150):
        chance = rng.random()
        parameters = []
        savepoints *= db.in_transaction
        if chance < 0.2:
            sql = rng.choice(["SAVEPOINT p", "ROLLBACK TO p", "RELEASE p", "COMMIT", "ROLLBACK"]
                             if savepoints else ["SAVEPOINT p"])
            savepoints += (sql == "SAVEPOINT p") - (sql == "RELEASE p")
        elif chance < 0.5 and kind is Vectors:
            sql = write_through_functions(rng, table)
        else:
            sql, parameters = plain_write(rng, kind)
        yield sql, outcome(db, sql.replace("{}", table), parameters)
        word = rng.choice(WORDS + [None])
        for where in "1 OR ?", random_filter(rng, kind):
            yield where, db.rows(f"SELECT rowid, {', '.join(kind.columns)} FROM {table}"
                                 f" WHERE {where} ORDER BY rowid", word)
        join = (f"SELECT w.rowid, t.rowid FROM words w CROSS JOIN {table} t"
                f" ON t.{rng.choice(kind.keys)} = w.{rng.choice('tiu')} ORDER BY 1, 2")
        yield join, db.rows(join)
        if kind is Vectors:  # which leaves the matrix loaded half of the time
            read = rng.choice([VECTOR[table].format("?1"),
                               NEAREST[table].format("gv_from_json(json_array(length(?1), 1))")])
            yield read, db.rows(f"SELECT {read}", word or "b")
    if db.in_transaction:
        db.execute("COMMIT")


@pytest.mark.parametrize("kind", [Vectors, Lexicon])
@pytest.mark.parametrize("seed", range(8))
def test_random_statements_match_an_ordinary_table(db, kind, seed):
    db.execute(f"CREATE VIRTUAL TABLE stored USING {kind.module}")
    db.execute(f"CREATE TABLE ordinary({kind.ordinary})")
    db.table("words", "t TEXT, i INTEGER, u",
             zip(WORDS, [1, 2, "b", 0, None] * 3, [1, "1", 2.0, "a", b"a"] * 3))
    for table in ("stored", "ordinary") * (kind is Vectors):
        # Each statement of a trigger sees what those before it wrote.
        step = (f"REPLACE INTO {table}(word, vector) VALUES (new.t, gv_add('[1, 0]',"
                f" coalesce({VECTOR[table].format(repr('b'))}, '[1, 1]')));")
        db.executescript(f"""CREATE TABLE {table}_feed AS SELECT t FROM words;
            CREATE TRIGGER {table}_fed AFTER UPDATE ON {table}_feed BEGIN {step} {step} END""")
    expected = list(history(db, kind, "ordinary", seed))
    for at, (sql, result) in enumerate(history(db, kind, "stored", seed)):
        assert result == expected[at][1], (sql, expected[max(at - 2, 0):at + 1])
