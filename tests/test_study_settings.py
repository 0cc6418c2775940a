"""gv_study checks its settings and inputs before any work."""
import os
import shutil

import pytest

from studies import ENGLISH, SAMPLE, results, sample_lines


@pytest.mark.parametrize("changes, message", [
    ({"corpsu": "x"}, "unknown setting 'corpsu'; the gender study takes: language, corpus"),
    ({"corpus": None}, "setting 'corpus' is required"),
    ({"corpus": 3}, "setting 'corpus' must be the name of a file or a table, not 3"),
    ({"corpus": "missing.txt"}, "setting 'corpus': no file matches 'missing.txt'"),
    ({"corpus": SAMPLE}, "is a folder"),
    ({"lexicon": "missing.tsv"}, "setting 'lexicon'"),
    ({"language": "Italian language"}, "setting 'language'"),
    ({"seeds": "many"}, "setting 'seeds' must be an integer from 1 to 100, not 'many'"),
    ({"seeds": 0}, "setting 'seeds'"), ({"seeds": 1.5}, "setting 'seeds'"),
    ({"replace": "yes"}, "setting 'replace' must be true or false"),
    ({"name": ""}, "setting 'name'"), ({"name": "sqlite"}, "setting 'name'"),
    ({"schemes": "lemma femenine"}, "setting 'schemes': unknown scheme 'femenine'"),
    ({"schemes": [1]}, "setting 'schemes' must hold only text"),
    ({"headline": "leace"}, "setting 'headline' must be one of feminine"),
    ({"training": {"dimension": 5}}, "unknown option 'dimension'"),
    ({"training": {"dim": -1}}, "setting 'training'"),
    ({"training": {"context_map": "m"}}, "the study itself sets 'context_map'"),
    ({"training": {"init": "m"}}, "cannot take 'init'"),
    ({"similarity": {"mine": "missing.csv"}}, "setting 'similarity'"),
    ({"similarity": SAMPLE / "dictionary-en-it.tsv"}, "has no scores"),
    ({"english_corpus": SAMPLE / "corpus-en.txt.gz", "pairs": SAMPLE / "pairs.tsv"},
     "setting 'english_pairs' must have one row for each"),
    ({"reading": {"corpse": {}}}, "setting 'reading'"),
    ({"reading": {"lexicon": {"a=1, b": 2}}}, "setting 'reading'"),
    ({"on_progress": "absent"}, "setting 'on_progress'"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_wrong_setting_is_named_before_any_work(small, changes, message):
    assert message in small.error(**changes)
    assert not small.db.rows("SELECT * FROM sqlite_schema")
    assert "gv" not in small.db.column("SELECT name FROM pragma_database_list")


def test_wrong_calls(db):
    assert "the studies are: audit, compare, gender, transfer" in db.error(
        "SELECT gv_study('common')")
    for settings in "dim=5", "[]":
        assert "must be a JSON object" in db.error("SELECT gv_study('gender', ?)", settings)
    assert "given twice" in db.error("""SELECT gv_study('gender', '{"seeds": 1, "seeds": 2}')""")
    assert "'training' must be a JSON object" in db.error(
        "SELECT gv_study('gender', ?)", {"language": "it", "corpus": "c", "lexicon": "l",
                                         "training": "dim=5"})


def test_it_needs_a_bare_select(small):
    small.db.table("jobs", "settings", [[small.settings()]])
    assert "bare SELECT" in small.db.error("SELECT gv_study('gender', settings) FROM jobs")
    small.db.execute("BEGIN")
    assert "COMMIT first" in small.error() and small.db.in_transaction


def test_the_users_own_database_named_gv_stays_attached(small):
    small.db.executescript("ATTACH '' AS gv; CREATE TABLE gv.mine AS SELECT 7")
    assert "DETACH it first" in small.error()
    assert small.db.value("SELECT * FROM gv.mine") == 7


def test_a_pipe_is_refused(small):
    os.mkfifo(small.folder / "piped.txt")
    assert "piped.txt' is a pipe" in small.error()


def test_every_file_may_be_a_table(small):
    """Under names that the study's own scratch tables have."""
    files = ENGLISH | {"similarity": {"mine": SAMPLE / "pairs.tsv"}}
    small(**files)
    for table, query, path in [
            ("model", "text FROM gv_read_text", small.corpus),
            ("noun", "form, lemma, pos, gender, number, feats FROM gv_read_lexicon",
             SAMPLE / "lexicon.tsv"),
            ("pair", "* FROM gv_read_pairs", ENGLISH["pairs"]),
            ("temp.pairs", "word1, word2 FROM gv_read_pairs", ENGLISH["english_pairs"]),
            ("input", "text FROM gv_read_text", ENGLISH["english_corpus"]),
            ("dictionary", "source, target FROM gv_read_dictionary", ENGLISH["dictionary"])]:
        small.db.run(f"CREATE TABLE {table} AS SELECT {query}(?)", path)
    small(name="tables", corpus="model", lexicon="main.noun", pairs="pair", english_pairs="pairs",
          english_corpus="input", dictionary="dictionary", similarity={"mine": "pair"})
    assert results(small.db, "tables") == results(small.db, "it") != []
    for view, column in ("gender_table6", "rho"), ("gender_table7", "precision"):
        by_name = [small.db.column(f"SELECT {column} FROM {view} WHERE name = ?", name)
                   for name in ("it", "tables")]
        assert by_name[0] == by_name[1] != []


@pytest.mark.once
@pytest.mark.host
def test_a_file_may_have_the_name_of_a_scratch_table(small, monkeypatch):
    monkeypatch.chdir(small.folder)
    small(pairs=ENGLISH["pairs"])
    small.corpus.rename("model")
    shutil.copy(ENGLISH["pairs"], "pairs")
    small(name="files", corpus="model", pairs="pairs")
    assert results(small.db, "files") == results(small.db, "it")


def test_a_table_without_a_column_is_named(small):
    small.db.table("mine", "a, b", [("gita", "viaggio")])
    assert "setting 'pairs': no such column: word1" in small.error(pairs="mine")


def test_encodings_and_other_reader_options(small):
    small()
    (small.folder / "latin.tsv").write_bytes((SAMPLE / "lexicon.tsv").read_text().encode("latin-1"))
    (small.folder / "latin.text").write_bytes("".join(sample_lines()).encode("latin-1"))
    files = {"name": "latin", "data": small.folder, "lexicon": "latin.tsv", "corpus": "latin.text"}
    assert "encoding" in small.error(**files)
    assert "'reading'" in small.error(**files, encoding="latin-1")
    small(**files, encoding="latin-1", reading={"corpus": {"encoding": "latin-1"}})
    assert results(small.db, "latin") == results(small.db, "it")


@pytest.mark.parametrize("setting", ["pairs", "similarity"])
def test_a_list_that_nothing_covers_stops_it_with_words_from_both_sides(small, write, setting):
    path = write("suffixed.txt", "gita-n viaggio-n 8\nvaso-n libro-n 1")
    message = small.error(**{setting: path})
    assert f"setting '{setting}': only 0 of the 2 rows" in message
    assert "'gita-n'" in message and "'la'" in message
    assert not small.db.rows("SELECT 1 FROM sqlite_schema WHERE name = 'it_original'")


def test_inputs_of_two_languages(small):
    assert "too few nouns of two genders" in small.error(corpus=SAMPLE / "corpus-en.txt.gz")
    assert "neuter does not suit" in small.error(headline="neuter")
    assert "lower min_count" in small.error(training={"min_count": 10**6})


def test_a_collapsed_model_is_refused(small):
    message = small.error(training={"epochs": 3, "alpha": 0.025, "sample": 1e-4, "dim": 100},
                          corpus=SAMPLE / "corpus.txt.gz")
    assert "making 'it_original': the model has collapsed" in message
    assert not small.db.rows("SELECT * FROM gender_summary")


def test_cbow_models_all_hold_one_side(small):
    small(training={"architecture": "cbow", "max_n": 4})
    assert {small.db.value("SELECT gv_info(?) ->> '$.options.cbow_side'", model)
            for model in ("it_original", "it_feminine")} == {"predicted"}
