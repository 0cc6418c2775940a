"""The gramvec command."""
import json
import os
import signal
import subprocess
import sys

import pytest

from gramvec.command import COMMANDS, main
from studies import SAMPLE, TRAINING, results
from support import LIBRARY, ROOT, connect

pytestmark = [pytest.mark.once, pytest.mark.host, pytest.mark.usefixtures("package_library")]

STUDY = ["--language", "it", "--lexicon", str(SAMPLE / "lexicon.tsv"), "--headline", "feminine",
         "--schemes", "original,leace", "--seeds", "1", "--training", json.dumps(TRAINING)]


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """Gives the exit code, the standard output and the standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return code, *capfd.readouterr()
    return run


def process(*arguments, **options):
    return subprocess.Popen([sys.executable, "-B", "-m", "gramvec", *map(str, arguments)],
                            text=True, env=os.environ | {"PYTHONPATH": str(ROOT / "ext/python")},
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def test_every_command_has_help_and_a_place_in_the_manual(command):
    overview, page = command("--help")[1], (ROOT / "sql/manual/command.md").read_text()
    for name in COMMANDS:
        code, out, err = command(name, "--help")
        assert (code, err) == (0, "") and out.startswith(f"usage: gramvec {name}")
        assert f"\n  {name} " in overview and f"`gramvec {name}" in page
    assert "--dictionaries" in command("study", "transfer", "--help")[1]


def test_a_study_is_gv_studys_and_its_report_is_gv_reports(command, small, tmp_path):
    code, out, err = command("study", "--corpus", small.corpus, *STUDY)
    small()
    db = connect(tmp_path / "study.db")
    assert code == 0 and results(db, "it") == results(small.db, "it") != []
    assert out.strip() == db.value("SELECT gv_report(?)", {"format": "text", "name": "it"}).strip()
    assert "Making it_feminine" in err and "Making" not in out

    (tmp_path / "mine.json").write_text(small.settings(seeds=2, training={"dim": 4}))
    again = command("study", "gender", "--settings", "mine.json", "--seeds", 1, "--quiet",
                    "--training", '{"dim": 8}')
    assert again[0] == 0 and again[2] == "" and results(db, "it") == results(small.db, "it")

    assert command("report", "-o", "table.csv", "--table", "effect") == (0, "", "")
    assert (tmp_path / "table.csv").read_bytes().decode().strip() == db.value(
        "SELECT gv_report(?)", {"format": "csv", "table": "effect"}).strip()
    assert command("report", "study.db")[1].startswith("<!DOCTYPE html>")
    code, _, err = command("report", "-o", "study.db")
    assert code == 1 and "is a database" in err and results(db, "it")


def test_compare_takes_labelled_files_and_leaves_none(command, write, tmp_path):
    vectors = "4 2\na 1 0\nb 1 1\nc 0 1\nd -1 0.1\n"
    write("x=y.vec", vectors), write("z.vec", vectors)
    write("pairs.tsv", "a\tb\t3\na\tc\t2\na\td\t1\n")
    code, out, _ = command("compare", "x=y.vec", "--pairs", "pairs.tsv", "mine=z.vec")
    assert code == 0 and "x=y.vec" in out and "mine" in out and "1.000" in out
    assert len(list(tmp_path.iterdir())) == 3


def test_count(command, db):
    treebank = ROOT / "samples/transfer/es.conllu"
    assert command("count", treebank, "--language", "es")[0] == 0
    assert connect("study.db").rows("SELECT * FROM es") == db.rows(
        "SELECT * FROM gv_triple_counts(?, 'es')", treebank)
    assert "already exists" in command("count", treebank, "--language", "es")[2]


def test_translate_uses_a_transfer_studys_tables(command):
    sample = ROOT / "samples/transfer"
    assert command("study", "transfer", "--settings", sample / "settings.json", "--data", sample,
                   "--quiet")[0] == 0
    code, out, err = command("translate", "--conllu", sample / "sentences.conllu")
    assert (code, err) == (0, "sentence 3: not translated: gazebo\n")
    assert out.startswith("No se vendió la casa.\n") and out.count("\n") == 4


def test_help_is_gv_helps(command, db):
    assert all(name in command("help")[1] for name in db.column("SELECT name FROM gv_help()")[::9])
    assert "min_count (integer" in command("help", "gv_train")[1]
    assert command("--version")[1] == f"gramvec {db.value('SELECT gv_version()')}\n"


@pytest.mark.parametrize("arguments, code, message", [
    ([], 2, "usage: gramvec"), (["train"], 2, "invalid choice"),
    (["study"], 2, "needs --language, --corpus, --lexicon"),
    (["study", "gneder"], 2, "no study 'gneder'; choose from audit,"),
    (["study", "--training", "dim=5"], 2, "it takes a JSON object"),
    (["study", "--corpus", "missing.txt", *STUDY], 1, "missing.txt"),
    (["study", "--settings", SAMPLE / "pairs.tsv"], 1, "not a JSON object of settings"),
    (["compare", "--pairs", "p"], 2, "needs vectors"),
    (["report"], 1, "there is no database 'study.db'"),
    (["report", SAMPLE / "pairs.tsv"], 1, "pairs.tsv: file is not a database"),
    (["help", "gv_nothing"], 1, "no function, table or study")])
def test_a_mistake_is_named_and_leaves_no_file(command, tmp_path, arguments, code, message):
    result = command(*arguments)
    assert result[:2] == (code, "") and message in result[2] and not list(tmp_path.iterdir())


def test_the_shell_has_gramvec_loaded(tmp_path, monkeypatch):
    library = tmp_path / 'the "odd\\n" folder' / "gramvec.so"
    library.parent.mkdir()
    library.write_bytes(LIBRARY.read_bytes())
    monkeypatch.setenv("GRAMVEC_LIBRARY", str(library))
    shell = process("shell", ":memory:", "SELECT gv_fold('CITTÀ')")
    assert shell.communicate() == ("città\n", "")


def test_ctrl_c(tmp_path):
    study = process("study", "--corpus", SAMPLE / "corpus.txt.gz", *STUDY, "--training",
                    '{"epochs": 1000}', cwd=tmp_path)
    assert any("Making it_original" in line for line in study.stderr)
    study.send_signal(signal.SIGINT)
    assert study.communicate() == ("", "gramvec: interrupted\n") and study.returncode == 130
