"""The audit study, its report and its make targets, and gv_share_difference."""
import shutil

import numpy as np
import pytest

from support import ROOT, connect, make
from trees import conllu

SAMPLE = ROOT / "samples/audit"
SETTINGS = {"data": str(SAMPLE), "source": "en.conllu", "references": "es.human.conllu"}
STUDY = "SELECT gv_study('audit', ?)"


def test_the_difference_has_the_interval_of_its_clusters(db):
    rng = np.random.default_rng(1)
    first, second = (np.repeat(rng.random(200) < share, 3) for share in (0.6, 0.4))
    db.table("t", "a, b, c", [(int(a), int(b), i // 3) for i, (a, b)
                              in enumerate(zip(first, second))] + [(1, None, 0)])
    found = db.json("SELECT gv_share_difference(a, b, c) FROM t")
    differences = (first * 1.0 - second)[::3]
    assert (found["n"], found["clusters"]) == (600, 200)
    assert found["difference"] == pytest.approx(differences.mean())
    assert found["high"] - found["difference"] == pytest.approx(
        1.972 * differences.std(ddof=1) / 200**0.5, rel=0.05)
    few = db.json("SELECT gv_share_difference(1, 0, c) FROM t WHERE c < 3")
    assert few["low"] < 0 and few["high"] == 1


def test_every_cell_has_its_sentences(db, tmp_path):
    for name in "en", "es.human", "es.system":
        shutil.copy(SAMPLE / f"{name}.conllu", tmp_path)
    shutil.copy(SAMPLE / "es.human.conllu", tmp_path / "es.a<b>[1].conllu")
    db.run("CREATE TABLE mine AS SELECT sentence, id, form, lemma, upos, feats, head, deprel, "
           "sent_id FROM gv_read_conllu(?)", SAMPLE / "es.system.conllu")
    db.rows(STUDY, SETTINGS | {"data": str(tmp_path), "systems": "*.conllu", "baselines": "mine"})
    assert db.rows("SELECT translation, kind, passives, periphrastic, reflexive, empty, linked, "
                   "middle FROM audit_summary WHERE subset = 'agentless'") == [
        ("human", "reference", 7, 1, 3, 0, 1, 0.8), ("a<b>[1]", "system", 7, 1, 3, 0, 1, 0.8),
        ("system", "system", 7, 5, 1, 1, 1, 1 / 6), ("all systems", "pool", 14, 6, 4, 1, 1, 5 / 11),
        ("mine", "baseline", 7, 5, 1, 1, 1, 1 / 6)]
    assert db.rows("SELECT among, pairs, difference FROM audit_differences "
                   "WHERE subset = 'agentless' AND translation = 'system'") == [
        ("passives", 4, 0.5), ("linked", 6, pytest.approx(4 / 6))]
    assert sorted(db.rows("SELECT translation, outcome, count FROM audit_outcomes WHERE count "
                          "AND subset = 'all' AND translation <> 'all systems'")) == db.rows(
        "SELECT translation, outcome, count(*) FROM audit_passives WHERE target_text NOTNULL "
        "GROUP BY 1, 2")
    page = db.value("SELECT gv_report()")
    assert page.count("<svg") == 2 and "Se despidió a los trabajadores" in page
    assert "a&lt;b&gt;[1]" in page and str(tmp_path) not in page


def test_an_unlinked_passive_is_shown_with_its_segment(db, write):
    text = ("# sent_id = 1-1\n1-2\tAl\t_\t_\t_\t_\t_\t_\t_\t_\n"
            + conllu("A//ADP/2/case el//DET/0/root") + "# sent_id = 1-2\n"
            + conllu("Sí//INTJ/0/root !//PUNCT/1/punct").replace("_\n", "SpaceAfter=No\n", 1))
    db.rows(STUDY, SETTINGS | {"references": str(write("odd", text.encode("latin-1"))),
                               "reading": {"references": {"encoding": "latin1"}}})
    assert db.rows("SELECT outcome, target_text FROM audit_passives LIMIT 2") == [
        ("unlinked", "Al Sí!"), ("empty", None)]
    assert "Under 85% of the passives are linked in odd" in db.value("SELECT gv_report()")


def test_mistakes_leave_the_earlier_results(db, write):
    db.rows(STUDY, SETTINGS)
    before = db.rows("SELECT * FROM audit_summary")
    active = str(write("active", "# sent_id = 1\n" + conllu("go//VERB/0/root")))
    for more, message in [({"references": None}, "nothing to audit"),
                          ({"systems": "en.conllu"}, "wrong language"),
                          ({"systems": str(write("none", ""))}, "none"),
                          ({"source": active}, "it has no passives")]:
        assert message in db.error(STUDY, SETTINGS | more)
    assert db.rows("SELECT * FROM audit_summary") == before


@pytest.mark.once
def test_parsed_goes_through_the_audit(tmp_path):
    arguments = ("study-transfer", f"PARSED={SAMPLE}/es.system.conllu", "SYSTEM=Ann's",
                 f"DB={tmp_path}/study.db")
    assert "PARSED needs SOURCE" in make(*arguments, check=False)
    assert "Ann's" in make(*arguments, f"SOURCE={SAMPLE}/en.conllu")
    assert connect(tmp_path / "study.db").rows(
        "SELECT name, translation, periphrastic FROM audit_summary WHERE subset = 'all'") == [
        ("Ann's", "Ann's", 6)]
