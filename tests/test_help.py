"""gv_help lists what is registered, and each function takes the options that it lists."""
import contextlib
import json
import re

import pytest

import scenarios
from support import ROOT, connect, registered

STUDIES = {path.parent.name for path in ROOT.glob("sql/studies/*/settings.sql")} - {"common"}
RIGHT_TYPE = {"boolean": [True, False], "array": [["x"]], "object": [{}]}
WRONG_TYPE = {"integer": 1.5, "number": "x", "boolean": "x", "choice": "x", "array": "x",
              "object": "x"}


def options_of(db, name):
    return {option["name"]: option for option in db.json("SELECT options FROM gv_help(?)", name)}


def test_it_lists_what_is_registered_and_the_studies(db):
    assert db.column("SELECT name FROM gv_help()") == sorted(registered(db)) + sorted(STUDIES)
    assert db.rows("SELECT * FROM gv_help(NULL)") == db.rows("SELECT * FROM gv_help")


def test_the_query_entry_point_lists_only_its_own():
    with contextlib.closing(connect(query_only=True)) as db:
        assert db.column("SELECT name FROM gv_help()") == sorted(registered(db))
        for name in "gv_train", "gender":
            assert "the query entry point has no" in db.error("SELECT * FROM gv_help(?)", name)


def test_every_row_is_described(db):
    for name, signature, summary, options in db.rows(
            "SELECT name, signature, summary, options FROM gv_help()"):
        assert re.fullmatch(r"[A-Z].*\.", summary), name
        assert options == "[]" or re.search(r"options|settings|\.\.\.", signature), name
        for option in json.loads(options):
            assert list(option) == ["name", "type", "default", "range", "meaning"]
            assert 0 < len(option["meaning"]) < 200, (name, option)


def test_kinds_signatures_and_columns_are_sqlite_s(db):
    for name, kind, signature, columns in db.rows(
            "SELECT name, kind, signature, columns FROM gv_help() WHERE kind <> 'study'"):
        arguments = signature.partition("(")[2]
        names, required = re.findall(r"\w+", arguments), re.findall(r"\w+", arguments.split("[")[0])
        if kind == "table function":
            assert db.column("SELECT name FROM pragma_table_xinfo(?)", name) == [
                column.split()[0].strip('"') for column in columns.split(",")] + [
                f"arg_{argument}" for argument in names]
        elif kind != "table":
            assert columns is None
            assert db.rows("SELECT type, narg FROM pragma_function_list WHERE name = ? ORDER BY 2",
                           name) == [(kind[0], n) for n in range(len(required), len(names) + 1)]
    assert db.column("SELECT name FROM gv_help() WHERE kind = 'table'") == [
        "gv_grammar", "gv_lexicon", "gv_ngrams", "gv_space", "gv_vectors"]


@pytest.mark.parametrize("given, name, kind, signature", [
    ("gv_nearest", "gv_nearest", "table function", "gv_nearest(model, query [, k [, options]])"),
    ("GV_Train", "gv_train", "scalar", "gv_train(model, corpus [, options])"),
    ("Report", "gv_report", "scalar", "gv_report([options])"),
    ("version", "gv_version", "scalar", "gv_version()"),
    ("mean", "gv_mean", "aggregate", "gv_mean(vector)"),
    ("space", "gv_space", "table", "CREATE VIRTUAL TABLE name USING gv_space(...)"),
    ("Gender", "gender", "study", "gv_study('gender', settings)"),
])
def test_one_by_name(db, given, name, kind, signature):
    assert db.rows("SELECT name, kind, signature FROM gv_help(?)", given) == [
        (name, kind, signature)]


@pytest.mark.parametrize("name", ["", "gv_", "trai", "gv_train\0", "common", "gramvec_reload", 7])
def test_an_unknown_name_points_to_the_list(db, name):
    assert re.match(r"gv_help: there is no .*gv_help\(\)",
                    db.error("SELECT * FROM gv_help(?)", name))


def test_it_works_in_a_stored_view(db):
    db.execute("CREATE VIEW about AS SELECT * FROM gv_help()")
    assert db.rows("SELECT * FROM about") == db.rows("SELECT * FROM gv_help()")


def test_defaults_have_their_json_type_or_are_said_in_words(db):
    train, gender = options_of(db, "train"), options_of(db, "gender")
    assert train["threads"] == {
        "name": "threads", "type": "integer", "default": None, "range": "1 to 1024",
        "meaning": "how many threads share the work; by default, the usable cores"}
    assert train["fold"]["default"] is True and gender["replace"]["default"] is False
    assert gender["training"]["default"]["dim"] == 100 and gender["seeds"]["default"] == 3


def trials(option):
    """The values that the description allows, and some that it does not."""
    good = [] if option["default"] is None else [option["default"]]
    bad = [WRONG_TYPE.get(option["type"], 1)]
    if option["type"] == "choice":
        good += option["range"].split(", ")
    elif option["type"] in ("integer", "number"):
        read = int if option["type"] == "integer" else float
        ends = [read(end) for end in option["range"].removeprefix("at least ").split(" to ")]
        good += ends
        bad += [ends[0] - 1] + [most + 1 for most in ends[1:]]
    else:
        good += RIGHT_TYPE.get(option["type"], ["x"])
    return good, bad


def complaint(db, name, kind, signature, key, value):
    """The error for this option followed by an unknown one, which stops the call before any work.
    Options are checked in the order given, so a complaint about the second accepts the first."""
    if kind == "table":
        return db.error(f"CREATE VIRTUAL TABLE t USING {name}({key}='{value}', unheard_of=1)")
    special = {"model": "'model'", "space": "'space'", "out": "'out'", "lexicon": "'spanish'",
               "scheme": "'lemma'", "language": "'es'", "rel": "'nsubj_PP'", "k": "1", "value": "1",
               "same": "1", "context_map": "'map'", "languages": "'en-es'", "options": "?"}
    arguments = [special.get(word, "'casa'") for word in re.findall(r"\w+", signature)[1:]]
    select = "SELECT * FROM" if kind == "table function" else "SELECT"
    return db.error(f"{select} {name}({', '.join(arguments)})", {key: value, "unheard_of": 1})


def test_each_function_and_table_checks_the_options_that_it_lists(tmp_path):
    with contextlib.closing(connect(scenarios.build(tmp_path))) as db:
        for name, kind, signature in db.rows("SELECT name, kind, signature FROM gv_help() "
                                             "WHERE options <> '[]' AND kind <> 'study'"):
            options = options_of(db, name)
            for key, option in options.items():
                good, bad = trials(option)
                for value in good:
                    assert complaint(db, name, kind, signature, key, value).endswith(
                        f"unknown option 'unheard_of'; the options are: {', '.join(options)}")
                if kind == "table" and option["type"] == "text":
                    continue  # any key=value is text
                for value in bad:
                    assert complaint(db, name, kind, signature, key, value).startswith(
                        f"{name}: option '{key}' must be")


def test_a_space_needs_its_required_arguments(db):
    required = [key for key, option in options_of(db, "space").items()
                if option["range"] == "required"]
    assert required == ["source", "target", "dictionary"]
    for missing in required:
        given = ", ".join(f"{key}=x" for key in required if key != missing)
        assert missing in db.error(f"CREATE VIRTUAL TABLE t USING gv_space({given})")


@pytest.mark.parametrize("study", sorted(STUDIES))
def test_each_study_checks_the_settings_that_it_lists(db, study):
    options, run = options_of(db, study), "SELECT gv_study(?, ?)"
    assert db.error(run, study, {"unheard_of": 1}).endswith(
        f"takes: {', '.join(options)}")
    # The missing callback is noticed after the types and ranges, and before any work.
    base = {key: "x" for key in options if options[key]["range"] == "required"}
    base["on_progress"] = "missing"
    for key, option in options.items():
        good, bad = trials(option)
        for value in good:
            assert "no SQL function" in db.error(run, study, base | {key: value})
        for value in bad:
            assert f"'{key}' must be" in db.error(run, study, base | {key: value})
