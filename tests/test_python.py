"""The Python package in ext/python, alone and with pandas, SQLAlchemy, gensim and Datasette."""
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading

import numpy as np
import pytest

import gramvec
from support import ROOT

pytestmark = pytest.mark.usefixtures("package_library")

CORPUS = ROOT / "samples/gender/corpus.txt.gz"
MANUAL = ROOT / "sql/manual/python.md"
SMALL = dict(dim=8, epochs=1, negative=2, threads=1)
ENDLESS = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) "
WORDS = ["città", "a b", "'"]
VECTORS = np.arange(1, 13, dtype=np.float32).reshape(3, 4)


def ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


@pytest.fixture
def ctrl_c_soon():
    """Call it just before work that only a signal can end."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.15, ctrl_c)
    yield timer.start
    timer.cancel()
    signal.signal(signal.SIGINT, previous)


def test_load_leaves_extension_loading_off():
    connection = sqlite3.connect(":memory:")
    gramvec.load(connection)
    assert connection.execute("SELECT gv_fold('A')").fetchone() == ("a",)
    with pytest.raises(sqlite3.OperationalError, match="not authorized"):
        connection.execute("SELECT load_extension(?)", [gramvec.loadable_path()])


def test_query_only():
    with pytest.raises(sqlite3.OperationalError, match="no such function"):
        gramvec.connect(query_only=True).execute("SELECT gv_train('a', 'b')")


def test_a_python_without_extension_loading_is_told_what_to_do():
    with pytest.raises(sqlite3.NotSupportedError, match="--enable-loadable-sqlite-extensions"):
        gramvec.load(object())


def test_a_library_that_is_missing_or_will_not_load(monkeypatch, tmp_path):
    monkeypatch.setenv("GRAMVEC_LIBRARY", str(tmp_path / "gramvec.so"))
    with pytest.raises(FileNotFoundError, match="run make"):
        gramvec.connect()
    (tmp_path / "gramvec.so").write_text("not a library")
    with pytest.raises(sqlite3.OperationalError, match=r"(?s)gramvec\.so[^.].*apt install"):
        gramvec.connect()


@pytest.mark.parametrize("name", ["model", 'a "b"', "temp.model", "wiki.it"])
def test_numpy_round_trip(package_db, name):
    package_db.row_factory = lambda cursor, row: {"row": row}
    gramvec.from_numpy(package_db, name, ["old"], [[1, 2]])
    gramvec.from_numpy(package_db, name, np.array(WORDS), np.asfortranarray(VECTORS, np.float64))
    assert not package_db.in_transaction
    words, matrix = gramvec.to_numpy(package_db, name)
    assert words == WORDS and matrix.dtype == np.float32 and (matrix == VECTORS).all()
    (blob,) = package_db.execute("SELECT gv_add(gv_vector(?, 'città'), ?)",
                                 [name, gramvec.to_blob([1, 1, 1, 1])]).fetchone()["row"]
    assert gramvec.from_blob(blob).tolist() == [2, 3, 4, 5]


@pytest.mark.parametrize("words, vectors, error", [
    (["a", "a"], [[1], [2]], sqlite3.IntegrityError),
    (["a", "b"], [[1], [np.nan]], sqlite3.OperationalError),
    (["a", "b"], [[1]], ValueError),
    (["a", "b"], [1, 2], ValueError),
])
def test_bad_vectors_change_nothing(package_db, words, vectors, error):
    gramvec.from_numpy(package_db, "model", WORDS, VECTORS)
    for name in "model", "new":
        with pytest.raises(error):
            gramvec.from_numpy(package_db, name, words, vectors)
    assert gramvec.to_numpy(package_db, "model")[0] == WORDS
    assert not package_db.execute("PRAGMA table_list(new)").fetchall()


@pytest.mark.parametrize("definition", ["TABLE t(form)", "VIRTUAL TABLE t USING gv_lexicon"])
def test_another_kind_of_table_is_not_overwritten(package_db, definition):
    package_db.executescript(f"CREATE {definition}; INSERT INTO t(form) VALUES ('kept')")
    with pytest.raises((ValueError, sqlite3.OperationalError)):
        gramvec.from_numpy(package_db, "t", WORDS, VECTORS)
    assert package_db.execute("SELECT form FROM t").fetchall() == [("kept",)]


def test_keyed_vectors_round_trip(package_db, tmp_path):
    pytest.importorskip("gensim")
    gramvec.train(package_db, "model", CORPUS, progress=False, **SMALL)
    keyed = gramvec.to_keyed_vectors(package_db, "model")
    nearest = package_db.execute("SELECT word FROM gv_nearest('model', 'gita', 3)").fetchall()
    assert [(word,) for word, _ in keyed.most_similar("gita", topn=3)] == nearest
    keyed.save_word2vec_format(str(tmp_path / "model.vec"))
    gramvec.from_keyed_vectors(package_db, "copy", keyed)
    model, copy = (package_db.execute(f"SELECT * FROM {name}").fetchall()
                   for name in ("model", "copy"))
    assert model == copy


def test_train_shows_a_bar_and_reports(package_db, capsys):
    pytest.importorskip("tqdm")
    report = gramvec.train(package_db, "model", CORPUS, context_vectors="contexts",
                           min_count=np.int64(20), **SMALL)
    assert "100%" in capsys.readouterr().err
    assert gramvec.to_numpy(package_db, "model")[1].shape == (report["words"], 8)
    assert len(gramvec.to_numpy(package_db, "contexts")[0]) == report["contexts"]


def test_train_without_tqdm(package_db, monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm.auto", None)
    assert len(gramvec.train(package_db, "model", CORPUS, **SMALL)["loss"]) == 1


def test_failed_training_leaves_no_table(package_db):
    with pytest.raises(sqlite3.OperationalError, match="dims"):
        gramvec.train(package_db, "model", CORPUS, dims=8)
    assert package_db.execute("SELECT name FROM sqlite_schema").fetchall() == []


@pytest.mark.parametrize("factory", [gramvec.Connection, sqlite3.Connection])
@pytest.mark.parametrize("progress", [True, False])
def test_ctrl_c_stops_training(ctrl_c_soon, factory, progress):
    connection = gramvec.connect(factory=factory)
    gramvec.from_numpy(connection, "model", WORDS, VECTORS)
    with pytest.raises(KeyboardInterrupt):
        ctrl_c_soon()
        gramvec.train(connection, "model", CORPUS, progress=progress, epochs=100000, threads=2)
    assert gramvec.to_numpy(connection, "model")[0] == WORDS
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


@pytest.mark.parametrize("run", [
    lambda db: db.execute("SELECT gv_train('model', ?, '{\"epochs\": 100000}')", [str(CORPUS)]),
    lambda db: db.executescript("CREATE TABLE t AS SELECT * FROM gv_vocab('endless')"),
    lambda db: db.execute(ENDLESS + "SELECT i FROM n WHERE i < 5").fetchall(),
    lambda db: list(db.cursor().execute(ENDLESS + "SELECT i FROM n WHERE i < 5")),
], ids=["train", "script", "fetchall", "iteration"])
def test_ctrl_c_stops_plain_sql(package_db, ctrl_c_soon, run):
    package_db.executescript("CREATE VIRTUAL TABLE model USING gv_vectors;"
                             f"CREATE VIEW endless AS {ENDLESS} SELECT 'a' AS text FROM n")
    with pytest.raises(KeyboardInterrupt):
        ctrl_c_soon()
        run(package_db)
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        package_db.execute("SELECT * FROM t")


def test_other_interrupts_stay_sql_errors(package_db):
    package_db.create_function("stop", 0, package_db.interrupt)
    with pytest.raises(sqlite3.OperationalError, match="interrupted"):
        package_db.execute(ENDLESS + "SELECT count(stop()) FROM n")
    package_db.set_progress_handler(lambda: 1, 100)
    with pytest.raises(sqlite3.OperationalError, match="interrupted"):
        package_db.execute(ENDLESS + "SELECT count(*) FROM n")


@pytest.fixture
def study(tmp_path):
    connection = gramvec.connect(tmp_path / "study.db")
    gramvec.from_numpy(connection, "model", WORDS, VECTORS)
    connection.close()
    return tmp_path / "study.db"


NEAREST = "SELECT word FROM gv_nearest('model', 'città', 2)"


def test_pandas(study):
    frame = pytest.importorskip("pandas").read_sql(NEAREST, gramvec.connect(study))
    assert frame.word.tolist() == WORDS[1:]


def test_sqlalchemy(study):
    sqlalchemy = pytest.importorskip("sqlalchemy")
    engine = sqlalchemy.create_engine(f"sqlite:///{study}")
    sqlalchemy.event.listen(engine, "connect", lambda connection, _: gramvec.load(connection))
    with engine.connect() as connection:
        assert connection.execute(sqlalchemy.text(NEAREST)).scalars().all() == WORDS[1:]
    columns = sqlalchemy.Table("model", sqlalchemy.MetaData(), autoload_with=engine).columns
    assert columns.keys() == ["word", "vector", "count"]


@pytest.mark.once
@pytest.mark.skipif(not shutil.which("datasette"), reason="Datasette is not installed")
def test_datasette(study):
    def get(sql):
        extension = gramvec.loadable_path() + ":sqlite3_gramvec_query_init"
        return json.loads(subprocess.run(
            ["datasette", study, "--load-extension", extension, "--get", f"/study.json?sql={sql}"],
            capture_output=True).stdout)
    assert get(NEAREST)["rows"] == [[word] for word in WORDS[1:]]
    assert "no such table" in get(f"SELECT * FROM gv_read_text('{CORPUS}')")["error"]


@pytest.mark.once
def test_the_manual(tmp_path, monkeypatch):
    for peer in "pandas", "sqlalchemy":
        pytest.importorskip(peer)
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    monkeypatch.chdir(tmp_path)
    names = {}
    without_spacy = MANUAL.read_text().split("## Raw sentences")[0]  # tests/examples runs the rest
    for example in re.findall(r"```python\n(.*?)```", without_spacy, re.S):
        exec(example, names)
    assert gramvec.to_numpy(names["db"], "centred")[1].shape == (names["report"]["words"], 32)
