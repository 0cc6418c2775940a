"""The conventions that every function shares: options, arguments and table names."""
import pytest


@pytest.fixture
def corpus(db):
    db.table("corpus", "text", [("a a b",)])
    return db


@pytest.mark.parametrize("options, message", [
    ('{"mincount": 2}', "unknown option 'mincount'; the options are: min_count, pattern"),
    ('{"min_count": "2"}', "option 'min_count' must be an integer from 0 to"),
    ('{"min_count": 1.5}', "not 1.5"),
    ('{"min_count": -1}', "not -1"),
    ('{"min_count": null}', "not null"),
    ('{"min_count": 1e999}', "option 'min_count'"),
    ('{"min_count": 1, "min_count": 2}', "given twice"),
    ('{"fold": "yes"}', "option 'fold' must be one of false, true, turkic, not \"yes\""),
    ('{"fold": 2}', "false, true, turkic"),
    ('{"fold": -1}', "false, true, turkic"),
    ('{"pattern": 3}', "option 'pattern' must be text, not 3"),
    ('{"on_error": "ignore"}', "must be one of fail, skip"),
    ('{"min_count": 2', "options must be a JSON object"),
    ("[1]", "options must be a JSON object"),
    ("", "options must be a JSON object"),
    (b"{}", "argument 'options' must be text, not a BLOB"),
])
def test_bad_options(corpus, options, message):
    error = corpus.error("SELECT * FROM gv_vocab('corpus', ?)", options)
    assert error.startswith("gv_vocab: ") and message in error


@pytest.mark.parametrize("options, words", [
    ("NULL", 2), ("' { } '", 2), ("json_object('min_count', 2.0, 'fold', 0)", 1),
    ("""'{"pattern": null, "encoding": "Latin1"}'""", 2),
])
def test_good_options(corpus, options, words):
    assert corpus.value(f"SELECT count(*) FROM gv_vocab('corpus', {options})") == words


@pytest.mark.parametrize("arguments, message", [
    ("dims=3", "unknown option 'dims'"), ("dim=three", "must be an integer from 1 to 16384"),
    ("dim=16385", "from 1 to 16384"), ("dim", "write 'dim' as key=value"),
    ("dim=2, dim=3", "given twice"),
])
def test_bad_create_arguments_leave_nothing(db, arguments, message):
    assert message in db.error(f"CREATE VIRTUAL TABLE m USING gv_vectors({arguments})")
    assert db.rows("SELECT * FROM sqlite_master") == []


@pytest.mark.parametrize("arguments", ["dim=3", "dim = '3'", 'dim="3"'])
def test_create_arguments_may_be_quoted(db, arguments):
    db.execute(f"CREATE VIRTUAL TABLE m USING gv_vectors({arguments})")
    assert db.json("SELECT gv_info('m')")["dim"] == 3


def test_missing_things_are_named(corpus):
    corpus.table("other", "line, n", [])
    assert corpus.error("SELECT * FROM gv_vocab('other')") == (
        "gv_vocab: table 'other' has no column 'text'; its columns are: line, n")
    assert corpus.error("SELECT * FROM gv_vocab('nowhere')") == (
        "gv_vocab: no table, view or file matches 'nowhere'")
    assert "argument 'corpus' is missing" in corpus.error("SELECT * FROM gv_vocab")
    assert "not a gramvec table" in corpus.error("SELECT gv_info('corpus')")
    assert "'corpus' is not a gv_vectors table" in corpus.error("SELECT gv_vector('corpus', 'a')")


def test_a_bad_cell_is_located(corpus):
    corpus.execute("INSERT INTO corpus VALUES (x'00')")
    assert corpus.error("SELECT * FROM gv_vocab('corpus')") == (
        "gv_vocab: table 'corpus', row 2: column 'text' must be text, not a BLOB")


def test_names_resolve_as_in_sql(corpus):
    corpus.executescript("""
        ATTACH ':memory:' AS "an.other";
        CREATE TABLE "an.other".corpus AS SELECT 'attached' AS TEXT;
        CREATE TEMP VIEW corpus AS SELECT 'temporary' AS text;
        CREATE TABLE "it's ""odd""; --.txt" AS SELECT 'odd' AS text;""")
    for name, word in [("corpus", "temporary"), ("MAIN.Corpus", "a"),
                       ("an.other.corpus", "attached"), ("it's \"odd\"; --.txt", "odd")]:
        assert corpus.value("SELECT word FROM gv_vocab(?) LIMIT 1", name) == word


def test_a_view_that_reads_itself(db):
    db.execute("CREATE TEMP VIEW loop AS SELECT word AS text FROM gv_vocab('loop')")
    assert "name itself" in db.error("SELECT * FROM loop")
    assert db.value("SELECT gv_fold('A')") == "a"


def test_a_database_in_utf16(db):
    db.execute("PRAGMA encoding = 'UTF-16le'")
    db.model("città", ["è"], [[1, 2]])
    assert db.value("SELECT gv_to_json(gv_vector('città', 'È'))").replace(".0", "") == "[1,2]"
    assert db.json("SELECT gv_info('città')")["rows"] == 1
