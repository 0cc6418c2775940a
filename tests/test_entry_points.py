"""What each entry point registers, and where SQL may call it."""
import re
import sqlite3

import pytest

import scenarios
from support import connect, registered


def test_every_function_has_a_scenario(db):
    assert registered(db) == set(re.findall(r"gv_\w+", " ".join(
        scenarios.QUERIES + scenarios.CHANGES + [scenarios.STUDY])))


def test_the_query_entry_point_leaves_out_writers_and_files(db):
    assert registered(db) - registered(connect(query_only=True)) == {
        "gv_train", "gv_debias", "gv_erase", "gv_align", "gv_write_vectors", "gv_read_text",
        "gv_read_lexicon", "gv_read_vectors", "gv_read_pairs", "gv_read_dictionary",
        "gv_read_nouns", "gv_read_conllu", "gv_cache", "gv_study", *scenarios.added("UNTRUSTED")}


def test_the_query_entry_point_answers_queries(study):
    full, query_only = connect(study), connect(f"file:{study}?mode=ro", query_only=True, uri=True)
    for sql in scenarios.STORED_QUERIES + scenarios.TABLE_QUERIES:
        assert query_only.rows(sql) == full.rows(sql), sql


def test_the_query_entry_point_reaches_no_file_and_cannot_train(study):
    db = connect(study, query_only=True)
    before = sorted(study.parent.iterdir())
    for sql in scenarios.FILE_QUERIES + scenarios.FILE_CREATIONS + scenarios.WRITERS + [
        "SELECT * FROM gv_context_pairs('corpus.txt.gz')",
        "SELECT * FROM gv_leaks('corpus.txt.gz', 'nouns')",
        "SELECT * FROM gv_passives('es.conllu', 'es')",
        "SELECT * FROM gv_triple_counts('es.conllu', 'es')",
        """SELECT * FROM gv_context_map('lexicon', 'vocab', 'neutral',
                                        '{"corpus": "corpus.txt.gz"}')""",
    ]:
        assert re.search("no such (function|table): gv_|reaches no file", db.error(sql)), sql
    assert sorted(study.parent.iterdir()) == before


def test_the_query_entry_point_does_not_tell_which_files_exist(study):
    db = connect(study, query_only=True)
    present, absent = (db.error("SELECT * FROM gv_vocab(?)", name).replace(name, "")
                       for name in ("pairs.csv", "nothing.csv"))
    assert present == absent


@pytest.mark.parametrize("trusted", ["ON", "OFF"])
def test_stored_views_reach_only_values_and_stored_tables(study, trusted):
    db = connect(study)
    db.execute(f"PRAGMA trusted_schema = {trusted}")
    for at, sql in enumerate(scenarios.QUERIES + scenarios.WRITERS):
        db.executescript(f"CREATE VIEW stored{at} AS {sql}; CREATE TEMP VIEW mine{at} AS {sql}")
        if sql in scenarios.STORED_QUERIES:
            assert db.rows(f"SELECT * FROM stored{at}") == db.rows(sql)
        else:
            assert "unsafe use" in db.error(f"SELECT * FROM stored{at}"), sql
        assert db.rows(f"SELECT * FROM mine{at}") == db.rows(sql)


def test_a_stored_view_cannot_reach_a_file_through_a_temp_view(study):
    db = connect(study)
    db.executescript("""CREATE TEMP VIEW mine AS SELECT * FROM gv_read_lexicon('es.conllu');
        CREATE VIEW theirs AS SELECT gv_realize('mine', 'nsubj_RP', 'vender', 'casa')""")
    assert "is a TEMP view" in db.error("SELECT * FROM theirs")


def test_the_database_opens_without_gramvec(study):
    plain = sqlite3.connect(study)
    assert plain.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert plain.execute("SELECT count(*) FROM nouns").fetchone() == (len(scenarios.NOUNS),)
