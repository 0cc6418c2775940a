"""`make study-transfer` and the demo's translation part, on the sample; and the real data."""
import collections
import shutil
import sqlite3

import pytest

from scenarios import conllu
from support import DATA, ROOT, make

SAMPLE = ROOT / "samples/transfer"
DEFAULT = "gramvec: default (ppmi, prior)"
RELS = "nsubj_PP", "nsubj_RP", "obj_IP"
GOLDEN = """English
Spanish verb
*****
the manager fired the worker
echar,  despedir
(Subj;fire#E_VERB_2;manager#E_NOUN_1)
(Subj;fire#E_VERB_2;manager#E_NOUN_1)&(Dobj;fire#E_VERB_2;worker#E_NOUN_4)
*****
the soldier fired the gun at the school
disparar
(Dobj;fire#E_VERB_2;gun#E_NOUN_4)&(Iobj/at#E_PRP_5;fire#E_VERB_2;school#E_NOUN_7)
*****
the owner gave up the plan
renunciar a
(Dobj;give@up#E_VERB_2;plan#E_NOUN_4)
*****
nothing was parsed
dar
"""


def rows(path, sql):
    """Read with no extension loaded, as the report does."""
    db = sqlite3.connect(path)
    found = db.execute(sql).fetchall()
    db.close()
    return found


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "the user's data" / "transfer"
    folder.mkdir(parents=True)
    for sample, names in {"en.conllu": ["en_ewt.conllu.zst"],
                          "es.conllu": ["es_ancora-dev.conllu.zst", "dev-es_wiki.conllu.zst"],
                          "dictionary.tsv": ["apertium-dictionary-en-es.tsv"],
                          "lexicon.tsv": ["es-inflections.tsv.zst"]}.items():
        for name in names:
            shutil.copy(SAMPLE / sample, folder / name)
    (folder / "compmt-golden-parsed.txt").write_text(GOLDEN)
    return folder


@pytest.mark.once
def test_the_demo_ends_in_spanish(tmp_path):
    path = tmp_path / "demo.db"
    output = make("-o", "demo-gender", "demo", f"DEMO_DB={path}")
    clauses = dict(rows(path, "SELECT english, spanish FROM transfer_examples"))
    assert all(clause in output for clause in clauses.values())
    assert "The house was not sold.\n    No se vendió la casa.\n" in output
    assert clauses.items() >= {
        "The church was founded by the Jesuits": "La iglesia fue fundada por los jesuitas",
        "The house was sold": "Se vendió la casa",
        "The workers were fired": "Se despidió a los trabajadores",
        "The guns were fired": "Se dispararon las armas",
        "The plan was given up": "Se abandonó el plan"}.items()


@pytest.mark.once
def test_the_study(db, data, tmp_path):
    path = tmp_path / "study.db"
    arguments = "study-transfer", f"DATA={data.parent}", f"DB={path}"
    output = make(*arguments)
    assert any(line.split()[:5] == ["ContextTrans", "published", "132", "94", "14"]
               for line in output.splitlines())
    passives = "SELECT count(*) FROM gv_passives(?, ?) WHERE agent IS NULL AND rel LIKE ?"
    english = db.value(passives, SAMPLE / "en.conllu", "en", "%")
    assert rows(path, """SELECT periphrastic + reflexive + impersonal + unanswered
                         FROM transfer_distribution WHERE NOT published""") == [(english,)] * 3
    results = {task: rest for task, *rest in rows(
        path, f"SELECT task, items, coverage, value, baseline FROM transfer_accuracy"
              f" WHERE system IN ('{DEFAULT}', 'gramvec: se=rules')")}
    spanish, reflexive = (db.value(passives, SAMPLE / "es.conllu", "es", rel)
                          for rel in ("%", "nsubj_RP"))
    items, coverage, value, baseline = results["construction, lemmas given"]
    assert (items, coverage, baseline) == (spanish, 1, reflexive / spanish) and value > baseline
    assert results["verb, compMT golden set"] == [4, 0.75, 0.5, 0.25]
    assert len(results) == 4
    assert make(*arguments) == output

    (data / "compmt-golden-parsed.txt").unlink()
    (data / "dev-es_wiki.conllu.zst").write_text("")
    before = path.read_bytes()
    assert "compmt-golden-parsed.txt" in make(*arguments, check=False)
    assert rows(path, "PRAGMA integrity_check") == [("ok",)] and path.read_bytes() == before


def test_baselines_and_recall(db):
    spanish = SAMPLE / "es.conllu"
    db.rows("SELECT gv_study('transfer', ?)", {
        "english": str(SAMPLE / "en.conllu"), "spanish": str(spanish), "held_out": str(spanish),
        "dictionaries": [str(SAMPLE / "dictionary.tsv")]})
    passives = db.rows("SELECT verb, rel FROM gv_passives(?, 'es') WHERE agent ISNULL", spanish)
    counts = collections.Counter(passives)
    best = {verb: max(counts[verb, rel] for rel in RELS) for verb, _ in passives}
    task = "task = 'construction, lemmas given'"
    assert db.column(f"SELECT second_baseline FROM transfer_accuracy WHERE {task}") == [
        pytest.approx(sum(best.values()) / len(passives))] * 3
    assert db.rows(f"SELECT items, recall FROM transfer_recall WHERE {task} "
                   "AND system = 'always reflexive'") == [
        (sum(rel == wanted for _, rel in passives), wanted == "nsubj_RP") for wanted in RELS]
    assert db.value(f"""SELECT sum(items * recall) / sum(items) FROM transfer_recall
                        WHERE {task} AND system = ?""", DEFAULT) == pytest.approx(
        db.value(f"SELECT value FROM transfer_accuracy WHERE {task} AND system = ?", DEFAULT))


def test_human_translations_are_linked_by_segment_and_verb(db, write):
    def english(sent_id, noun, verb):
        return f"# sent_id = {sent_id}\n" + conllu(
            f"{noun} {noun} NOUN _ 3 nsubj:pass", "was be AUX _ 3 aux:pass",
            f"{verb} {verb} VERB VerbForm=Part 0 root")

    def spanish(sent_id, verb):
        return f"# sent_id = {sent_id}\n" + conllu(
            "casa casa NOUN _ 3 nsubj:pass", "fue ser AUX _ 3 aux:pass",
            f"{verb} {verb} VERB VerbForm=Part 0 root")

    settings = {
        "data": str(SAMPLE), "english": "en.conllu", "spanish": "es.conllu",
        "dictionaries": "dictionary.tsv",
        "parallel_english": str(write("en", "".join([
            english("1-1", "house", "sell"), english("2-1", "house", "sell"),
            english("3-1", "house", "sell"), english("3-2", "car", "sell")]))),
        "parallel_spanish": str(write("es", "".join([
            spanish("1-2", "vender"), spanish("2-1", "firmar"), spanish("3-1", "vender")])))}
    db.rows("SELECT gv_study('transfer', ?)", settings)
    assert db.rows("SELECT construction, items, recall FROM transfer_recall WHERE system = ?",
                   DEFAULT) == [("periphrastic", 2, 0)]
    write("es", spanish("9-1", "vender"))
    assert "share no segment" in db.error("SELECT gv_study('transfer', ?)", settings)


def test_settings_that_do_not_go_together(db, write):
    given = {"data": str(SAMPLE), "english": "en.conllu", "spanish": "es.conllu"}
    for more, message in [
            ({}, "setting 'dictionaries' is required"),
            ({"dictionaries": "dictionary.tsv", "system": "x"}, "setting 'system'"),
            ({"dictionaries": "dictionary.tsv", "parallel_english": "en.conllu"}, "equally many"),
            ({"dictionaries": str(write("fr.tsv", "vendre\tverkaufen\nmaison\tHaus\n"))},
             "words such as 'vendre'")]:
        assert message in db.error("SELECT gv_study('transfer', ?)", given | more)


def test_another_systems_output_is_linked_to_its_source(db):
    settings = {"data": str(ROOT / "samples/audit"), "parsed": "es.human.conllu"}
    assert "'parsed' needs 'passives'" in db.error("SELECT gv_study('transfer', ?)", settings)
    settings["passives"] = "en.conllu"
    for name in "Ann's system", "DeepL", "DeepL":
        db.rows("SELECT gv_study('transfer', ?)", settings | {"system": name})
    assert db.rows("""SELECT system, periphrastic, reflexive, impersonal, unanswered
                      FROM transfer_distribution WHERE NOT published ORDER BY rowid""") == [
        ("Ann's system", 1, 3, 1, 2), ("DeepL (measured)", 1, 3, 1, 2)]
    assert "wrong language" in db.error("SELECT gv_study('transfer', ?)",
                                        settings | {"parsed": "en.conllu"})


@pytest.mark.once
def test_missing_data_is_explained(tmp_path):
    assert "Set DATA" in make("study-transfer", f"DATA={tmp_path}", check=False)


@pytest.mark.data
def test_no_starred_sentence_of_the_paper_is_chosen(db):
    folder = DATA / "transfer"
    db.run("CREATE TABLE en AS SELECT * FROM gv_triple_counts(?, 'en')", folder / "en_[!w]*.zst")
    db.run("CREATE TABLE es AS SELECT * FROM gv_triple_counts(?, 'es')", folder / "es_[!w]*.zst")
    db.run("CREATE TABLE dict AS SELECT * FROM gv_read_dictionary(?)",
           folder / "compmt-dictionary-en-es.txt")
    animacy, verbs = ([line.split("\t") for line in (folder / name).read_text().splitlines()]
                      for name in ("en-noun-animacy.tsv", "es-verb-classes.tsv"))
    db.table("classes", "lemma, class", animacy + [row[::-1] for row in verbs])
    for name, more in ("plain", ""), ("classed", ", classes=classes"):
        db.execute(f"CREATE VIRTUAL TABLE {name} USING gv_space("
                   f"source=en, target=es, dictionary=dict{more})")
        for head, dep, has_agent, acceptable in [
                ("found", "church", True, {"nsubj_PP"}),
                ("found", "church", False, {"nsubj_PP", "nsubj_RP"}),
                ("sign", "treaty", False, {"nsubj_PP", "nsubj_RP"}),
                ("sell", "house", False, {"nsubj_PP", "nsubj_RP"}),
                ("threaten", "worker", False, {"nsubj_PP", "obj_IP"}),
                ("fire", "worker", False, {"nsubj_PP", "obj_IP"})]:
            assert acceptable == set(db.column(
                "SELECT target_rel FROM gv_translate(?, 'nsubj_PP', ?, ?, ?)",
                name, head, dep, {"has_agent": has_agent}))
