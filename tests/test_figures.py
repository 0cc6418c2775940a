"""The README's figures on the real data, each with a floor just under it.

The gender studies run with one seed, no English model, and only the schemes that the README names.
"""
import pytest

from studies import record
from support import DATA, ROOT, connect, make

pytestmark = [pytest.mark.data, pytest.mark.once]

DEFAULT = "gramvec: default (ppmi, prior)"


@pytest.mark.parametrize("language, name, scheme, gaps, probes, similarity", [
    ("italian", "it", "combined", (0.054, 0.005), (0.94, 0.60), 0.34),
    ("german", "de", "lemma", (0.024, 0.008), (0.74, 0.54), 0.37)])
def test_gender(tmp_path, language, name, scheme, gaps, probes, similarity):
    settings = tmp_path / "settings.sql"
    settings.write_text((ROOT / f"sql/make/settings/{language}.sql").read_text()
                        + "UPDATE study SET english_corpus = NULL;")
    make("study", f"SETTINGS={settings}", f"DATA={DATA}", f"DB={tmp_path}/study.db",
         "SCHEMES=original", f"HEADLINE={scheme}", "SEEDS=1")
    db = connect(tmp_path / "study.db")
    before, after = (record(db, "gender_schemes", each, name) for each in ("original", scheme))
    assert before["nouns"] > 570 and before["pairs_listed"] == 529
    assert before["all_pairs_gap"] > gaps[0] and after["all_pairs_gap"] < gaps[1]
    assert before["probe"] > probes[0] and after["probe"] < probes[1]
    assert min(db.column("SELECT avg(rho) FROM gender_table6 WHERE dataset <> 'pairs' "
                         "GROUP BY scheme")) > similarity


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
