"""A real Datasette on localhost, with the plugin as the wheel installs it."""
import json
import pathlib
import re
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request

import pytest

import gramvec
from support import LIBRARY, ROOT

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "secret.txt").write_text("a secret\n")
    db = gramvec.connect(folder / "study.db")
    gramvec.train(db, "model", ROOT / "samples/gender/corpus.txt.gz", dim=8, epochs=1)
    db.execute("CREATE TABLE model_notes(note)")
    db.close()
    return folder


@pytest.fixture(scope="module", params=[[], ["--load-extension", str(LIBRARY)]],
                ids=["no flags", "the full library too"])
def get(request, folder):
    command = [pathlib.Path(sys.executable).with_name("datasette"), "study.db", "--port", "0"]
    with subprocess.Popen(command + request.param, cwd=folder, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True) as server:
        def get_json(path, **parameters):
            try:
                return json.load(DIRECT.open(f"{site}{path}?{urllib.parse.urlencode(parameters)}"))
            except urllib.error.HTTPError as refusal:
                return json.load(refusal)
        try:
            site = next(found[0] for line in server.stderr
                        if (found := re.search(r"http://127.0.0.1:\d+", line)))
            yield get_json
        finally:
            server.terminate()


def test_visitors_can_search(get, folder):
    sql = "SELECT word FROM gv_nearest('model', 'gita', 3)"
    expected = gramvec.connect(folder / "study.db").execute(sql).fetchall()
    assert get("/study.json", sql=sql)["rows"] == [list(row) for row in expected] != []


def test_the_shadow_tables_are_hidden(get):
    tables = {table["name"]: table["hidden"] for table in get("/study.json")["tables"]}
    assert {name for name, hidden in tables.items() if not hidden} == {"model", "model_notes"}
    assert tables["model_gvrows"]


@pytest.mark.parametrize("sql", [
    "SELECT * FROM gv_read_text('secret.txt')", "SELECT * FROM gv_vocab('secret.txt')",
    "SELECT gv_write_vectors('model', 'written.vec')",
    f"SELECT load_extension('{LIBRARY}')"])
def test_visitors_reach_no_file(get, folder, sql):
    answer = get("/study.json", sql=sql)
    assert re.search("no such|query entry point|not authorized", answer["error"])
    assert {path.name for path in folder.iterdir()} == {"secret.txt", "study.db"}
