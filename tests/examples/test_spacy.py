"""Raw text through the real spaCy: in Python, on a cluster and from the command."""
import re
import subprocess
import sys

import distributed

import gramvec
from support import ROOT

TEXTS = ["", "The workers\n were fired. The house is sold by its owner."]
PASSIVES = "SELECT sentence, sent_id, verb, patient, agent, tense, number FROM gv_passives(?, 'en')"


def command(*arguments, text, **options):
    return subprocess.run([sys.executable, "-m", "gramvec", *arguments], input=text, text=True,
                          stdout=subprocess.PIPE, check=True, **options).stdout


def test_spacy_gives_a_treebank():
    db = gramvec.connect()
    gramvec.parse(db, "parsed", TEXTS)
    assert db.execute(PASSIVES, ["parsed"]).fetchall() == [
        (1, "2", "fire", "worker", None, "Past", "Plur"),
        (2, "2", "sell", "house", "owner", "Pres", "Sing")]


def test_shards_parse_as_one_text_does(monkeypatch):
    monkeypatch.setattr(gramvec.parsing, "SHARD_TEXTS", 3)
    texts = TEXTS * 2 + [""] * 5 + TEXTS
    with distributed.Client(n_workers=2, threads_per_worker=1, dashboard_address=None,
                            host="127.0.0.1") as client:
        assert list(gramvec.conllu_rows(texts, client=client)) == list(gramvec.conllu_rows(texts))


def test_the_command_numbers_sentences_by_their_lines(tmp_path):
    path = tmp_path / "en.conllu"
    text = "\ufeffIt rains.\r\n\r\nWe left. The house was sold.\r\n"
    path.write_text(command("parse", text=text))
    assert gramvec.connect().execute(PASSIVES, [str(path)]).fetchall() == [
        (3, "3-2", "sell", "house", None, "Past", "Sing")]


def test_the_command_translates_line_by_line(tmp_path):
    sample = ROOT / "samples/transfer"
    command("study", "transfer", "--settings", sample / "settings.json", "--data", sample,
            text="", cwd=tmp_path)
    text = "The house was not sold.\n\nThe house was sold.\n"
    assert command("translate", text=text, cwd=tmp_path) == (
        "No se vendió la casa.\n\nSe vendió la casa.\n")


def test_the_manuals_examples(tmp_path, monkeypatch):
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "sql/manual/python.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", page.split("## Raw sentences")[1], re.S)
    assert examples
    exec("".join(examples), {"gramvec": gramvec, "db": gramvec.connect()})
