"""What hosts do to a connection: load again, set pragmas and time limits, and publish gv_info."""
import json
import shutil
import sqlite3

import pytest

import gramvec
import scenarios
from support import LIBRARY, ROOT, connect, registered

READ = "SELECT count(*) FROM gv_read_text('corpus.txt.gz')"


def test_loading_twice(package_library, study):
    db = gramvec.connect(study)
    words = db.execute("SELECT word FROM gv_nearest('model', 'gita', 3)")
    first = words.fetchone()
    gramvec.load(db)
    db.enable_load_extension(True)
    db.load_extension(shutil.copy(LIBRARY, study.parent))
    assert len([first, *words]) == 3
    assert db.execute(READ).fetchone() == (len(scenarios.CORPUS),)
    assert db.execute(scenarios.WRITERS[0]).fetchone() == (1,)


def test_the_last_entry_point_holds(package_library, study):
    db = connect(study, query_only=True)
    gramvec.load(db)
    assert registered(db) == registered(connect())
    statements = scenarios.FILE_QUERIES + scenarios.FILE_CREATIONS + scenarios.WRITERS
    for sql in scenarios.FILE_QUERIES + scenarios.WRITERS:
        db.rows(sql)  # and Python keeps them prepared
    gramvec.load(db, query_only=True)
    db.error("SELECT gramvec_reload(0)")
    for sql in statements:
        assert "the query entry point" in db.error(sql), sql
    assert db.value("SELECT gv_rewrite('il', 'map')") == "la"
    gramvec.load(db)
    assert db.value(READ) == len(scenarios.CORPUS)


def test_a_query_only_load_that_cannot_see_the_first_fails_or_holds(package_library, study):
    db = connect(study)
    db.set_authorizer(lambda action, _, name, *__: sqlite3.SQLITE_DENY * (name == "gramvec_reload"))
    with pytest.raises(sqlite3.OperationalError, match="active statements"):
        gramvec.load(db, query_only=True)


@pytest.mark.parametrize("short", ["ON", "OFF"])
def test_full_column_names(study, short):
    plain, db = connect(study), connect(study)
    db.executescript(f"""PRAGMA full_column_names = ON; PRAGMA short_column_names = {short};
        CREATE TEMP VIEW "my.view" AS SELECT text FROM corpus""")
    for sql in scenarios.QUERIES + scenarios.WRITERS:
        assert db.rows(sql) == plain.rows(sql), sql
    assert db.rows("SELECT * FROM gv_vocab('my.view')") == db.rows("SELECT * FROM vocab")
    assert db.error("SELECT * FROM gv_vocab('nouns')").endswith("its columns are: word, gender")


def test_an_interrupt_says_only_that(study):
    """The fault tests check this at more places, in C."""
    db = connect(study)
    for sql in scenarios.QUERIES + scenarios.CHANGES:
        for allowed in 0, 10, 30, 100, 300:
            steps = iter(range(allowed))
            db.execute("BEGIN")
            db.set_progress_handler(lambda: next(steps, None) is None, 1)
            try:
                db.rows(sql)
            except sqlite3.Error as error:
                assert str(error) == "interrupted", sql
            db.set_progress_handler(None, 0)
            db.rollback()


def test_a_stored_view_given_to_a_function_says_what_to_do(study):
    db = connect(study)
    db.execute("CREATE VIEW words AS SELECT word AS text FROM gv_vocab('corpus')")
    message = db.error("SELECT * FROM gv_vocab('words')")
    assert "view 'words': unsafe use" in message and "make a TEMP view" in message


def test_no_folder_is_shown_or_stored(study):
    folder, db = study.parent, connect(study)
    options = {"dim": 4, "epochs": 1, "min_count": 1, "temp_dir": str(folder),
               "pattern": r'[^ /"]+'}
    db.run("SELECT gv_train('out', ?, ?)", folder / "corp*.gz", options)
    db.execute(f"CREATE VIRTUAL TABLE loaded USING gv_vectors(file='{folder}/vectors.vec')")
    trained, loaded, lexicon = (db.json("SELECT gv_info(?)", name)
                                for name in ("out", "loaded", "lexicon"))
    assert trained["arguments"]["corpus"] == "corp*.gz"
    assert (trained["options"]["temp_dir"], trained["options"]["pattern"]) == (None, r'[^ /"]+')
    assert (loaded["options"]["file"], lexicon["options"]["file"]) == ("vectors.vec", "lexicon.tsv")
    assert all(len(info["input_hash"]) == 16 for info in (trained, loaded, lexicon))
    for name in "out", "loaded", "lexicon":
        stored = db.value(f"SELECT settings || made FROM {name}_gvmeta")
        assert str(folder.parent) not in stored and folder.name not in stored


def test_no_folder_is_shown_of_what_format_1_stored(tmp_path):
    db = connect(shutil.copy(ROOT / "tests/fixtures/format-1.db", tmp_path), defensive=False)
    before = db.json("SELECT gv_info('model')")
    made = db.json("SELECT made FROM model_gvmeta")
    made["arguments"]["corpus"] = '/home/a "b"\\/corpus.txt.gz'
    made["options"]["temp_dir"] = "/home/a"
    db.run("UPDATE model_gvmeta SET made = ?", json.dumps(made))
    assert db.json("SELECT gv_info('model')") == before
