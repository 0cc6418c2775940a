"""The README's figures on the real data, each with a floor just under it.

The gender study runs with one seed, no English model, and only the headline scheme.
"""
import pytest

from studies import record
from support import DATA, ROOT, connect, make

pytestmark = [pytest.mark.data, pytest.mark.once]

DEFAULT = "gramvec: default (ppmi, prior)"


def test_italian_gender(tmp_path):
    settings = tmp_path / "settings.sql"
    settings.write_text((ROOT / "sql/make/settings/italian.sql").read_text()
                        + "UPDATE study SET english_corpus = NULL;")
    make("study", f"SETTINGS={settings}", f"DATA={DATA}", f"DB={tmp_path}/study.db",
         "SCHEMES=original", "HEADLINE=combined", "SEEDS=1")
    db = connect(tmp_path / "study.db")
    before, after = (record(db, "gender_schemes", each) for each in ("original", "combined"))
    assert before["nouns"] > 570 and before["pairs_listed"] == 529
    assert before["all_pairs_gap"] > 0.054 and after["all_pairs_gap"] < 0.005
    assert before["probe"] > 0.94 and after["probe"] < 0.60
    assert min(db.column("SELECT avg(rho) FROM gender_table6 WHERE dataset <> 'pairs' "
                         "GROUP BY scheme")) > 0.34


def test_spanish_passives(tmp_path):
    make("study-transfer", f"DATA={DATA}", f"DB={tmp_path}/study.db")
    found = {task: rest for task, *rest in connect(tmp_path / "study.db").rows(
        "SELECT task, items, value, baseline, second_baseline FROM transfer_accuracy "
        "WHERE system IN (?, 'gramvec: se=rules')", DEFAULT)}
    for task, items, floor, baselines in [
            ("construction, lemmas given", 1700, 0.72, (0.643, 0.724)),
            ("construction, human translations", 245, 0.59, (0.696, 0.648)),
            ("verb, compMT golden set", 1119, 0.465, (0.422, None)),
            ("reflexive passives found, AnCora", 603, 0.79, (0.489, None))]:
        assert found[task][0] >= items and found[task][1] > floor, task
        assert tuple(found[task][2:]) == pytest.approx(baselines, abs=0.01), task
