"""The README's figures on the real data, each with a floor just under it.

The gender studies run with one seed, no alignment, and only the schemes that the README names.
"""
import pytest

from studies import record
from support import DATA, ROOT, connect, make

pytestmark = [pytest.mark.data, pytest.mark.once]

DEFAULT = "gramvec: default (ppmi, prior)"


def test_gender_in_italian_and_german(tmp_path):
    for language in "italian", "german":
        settings = tmp_path / "settings.sql"
        settings.write_text((ROOT / f"sql/make/settings/{language}.sql").read_text()
                            + "UPDATE study SET dictionary = NULL, test_dictionary = NULL;")
        make("study", f"SETTINGS={settings}", f"DATA={DATA}", f"DB={tmp_path}/study.db",
             "SCHEMES=original", "SEEDS=1")
    db = connect(tmp_path / "study.db")
    for name, scheme, gap, probe_before, reduction, probe_after, similarity in [
            ("it", "neutral", 0.054, 0.94, 0.95, 0.64, 0.34),
            ("de", "lemma", 0.024, 0.75, 0.87, 0.54, 0.37)]:
        before, after = (record(db, "gender_schemes", each, name) for each in ("original", scheme))
        assert before["nouns"] > 570 and before["pairs_listed"] == 529
        assert before["all_pairs_gap"] > gap and before["probe"] > probe_before
        assert after["all_pairs_reduction"] > reduction and after["probe"] < probe_after
        assert min(db.column("SELECT avg(rho) FROM gender_table6 WHERE name = ? "
                             "AND dataset <> 'pairs' GROUP BY scheme", name)) > similarity


def test_spanish_passives(tmp_path):
    make("study-transfer", f"DATA={DATA}", f"DB={tmp_path}/study.db")
    found = {task: rest for task, *rest in connect(tmp_path / "study.db").rows(
        "SELECT task, items, value, baseline, second_baseline FROM transfer_accuracy "
        "WHERE system IN (?, 'gramvec: se=rules')", DEFAULT)}
    for task, items, floor, baselines in [
            ("construction, lemmas given", 1680, 0.72, (0.649, 0.723)),
            ("construction, human translations", 200, 0.66, (0.672, 0.725)),
            ("verb, compMT golden set", 1119, 0.465, (0.422, None)),
            ("reflexive passives found, AnCora", 603, 0.79, (0.489, None))]:
        assert found[task][0] >= items and found[task][1] > floor, task
        assert tuple(found[task][2:]) == pytest.approx(baselines, abs=0.01), task
