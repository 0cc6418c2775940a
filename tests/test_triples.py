"""gv_passives, gv_triples and gv_triple_counts."""
import collections
import os
import random
import subprocess
import sys
import threading

import pytest

from support import DATA, ROOT
from trees import conllu

SAMPLES = ROOT / "samples/transfer"
RULES = {"se": "rules"}
SOLD = "Se/él/PRON/2/{} vendió/vender/VERB/0/root/sg/past la/el/DET/4/det casa//NOUN/2/nsubj/sg"
KNELT = "Se/él/PRON/2/{} arrodilló/arrodillar/VERB/0/root/sg/past Ana//PROPN/2/nsubj"


@pytest.fixture
def triples(db, write):
    def run(language, sentence, **options):
        return sorted(db.column("SELECT rel || '(' || head || ', ' || dep || ')' FROM "
                                "gv_triples(?, ?, ?)", write("t", conllu(sentence)), language,
                                options))
    return run


@pytest.fixture
def passives(db, write):
    def run(language, sentence, columns="rel, verb, patient", **options):
        return db.rows(f"SELECT {columns} FROM gv_passives(?, ?, ?)", write("p", conllu(sentence)),
                       language, options)
    return run


TABLE_4 = [
    ("vendió/vender", "", "casa", "nsubj obj nsubj:pass", "nsubj_RP"),
    ("comió/comer", "", "manzana", "obj nsubj", None),
    ("comió/comerse", "", "manzana", "obj", None),
    ("cayó/caer", "", "lápiz", "nsubj obj", None),
    ("despidió/despedir", "a", "trabajador", "obj iobj obl obl:arg nsubj nmod", "obj_IP"),
    ("comió/comer", "a", "niño", "obj iobj obl obl:arg", None),
    ("arrodilló/arrodillar", "a", "lado", "obl obj", None),
]


@pytest.mark.parametrize("verb, preposition, noun, labels, expected", TABLE_4)
@pytest.mark.parametrize("se", ["expl:pass", "expl:pv", "expl:impers", "obj", "iobj", "nsubj"])
def test_table_4_by_rule_under_any_parse(passives, se, verb, preposition, noun, labels, expected):
    for label in labels.split():
        for features in "", "/sg/past":
            found = passives("es", f"Se/él/PRON/2/{se} {verb}/VERB/0/root{features} "
                             + ("a//ADP/4/case" if preposition else "el//DET/4/det")
                             + f" {noun}//NOUN/2/{label}", "rel, patient", **RULES)
            assert found == ([(expected, noun)] if expected else [])


@pytest.mark.parametrize("sentence", [
    "Houses/house/NOUN/3/nsubj:pass/pl were/be/AUX/3/aux:pass/past sold/sell/VERB/0/root/part "
    "by//ADP/5/case Ann//PROPN/3/obl:agent in//ADP/7/case Rome//PROPN/3/obl",
    "Houses/house/NOUN/3/nsubjpass/pl were/be/AUX/3/auxpass/past sold/sell/VERB/0/root/part "
    "by//ADP/5/case Ann//PROPN/3/nmod in//ADP/7/case Rome//PROPN/3/nmod",
    "Houses/house/NOUN/3/nsubjpass/pl were/be/AUX/3/auxpass/past sold/sell/VERB/0/ROOT/part "
    "by//ADP/3/agent Ann//PROPN/4/pobj in//ADP/3/prep Rome//PROPN/6/pobj",
    "Houses/house/NOUN/3/nsubj/pl were/be/AUX/3/aux/past sold/sell/VERB/0/root/part "
    "by//ADP/5/case Ann//PROPN/3/obl in//ADP/7/case Rome//PROPN/3/obl",
], ids=["v2", "v1", "spacy", "unlabelled"])
def test_label_schemes_agree(db, write, passives, sentence):
    assert passives("en", sentence, "*") == [
        (1, 3, "sell", "nsubj_PP", "house", 1, "ann", 5, "Past", "Plur", None,
         "Pos", None, None, "NOUN", 3, "patient", None, None)]
    assert db.rows("SELECT * FROM gv_triples(?, 'en')", write("t", conllu(sentence))) == [
        (1, "nsubj_PP", "sell", "VERB", "house", "NOUN", 3, 1, 1, None),
        (1, "obl:by", "sell", "VERB", "ann", "PROPN", 3, 5, 0, None),
        (1, "obl:in", "sell", "VERB", "rome", "PROPN", 3, 7, 0, None)]


@pytest.mark.parametrize("language, sentence, expected", [
    ("en", "Ann//PROPN/2/nsubj is/be/AUX/0/ROOT mayor//NOUN/2/attr of//ADP/3/prep "
     "Rome//PROPN/4/pobj", "nmod:of(mayor, rome); nsubj(mayor, ann)"),
    ("en", "threw/throw/VERB/0/ROOT it//PRON/1/dobj out//ADP/1/prep of//ADP/3/prep "
     "bed//NOUN/4/pobj", "obl:out_of(throw, bed)"),
    ("en", "house//NOUN/0/root that//PRON/4/obj Ann//PROPN/4/nsubj sold/sell/VERB/1/acl:relcl",
     "acl(house, sell); nsubj(sell, ann); obj(sell, house)"),
    ("en", "house//NOUN/0/root in//ADP/1/dep which//PRON/4/obl/PronType=Rel lived/live/VERB/1/acl",
     "acl(house, live); obl(live, house)"),
    ("en", "idea//NOUN/0/root that//PRON/3/nsubj/PronType=Dem works/work/VERB/1/acl",
     "acl(idea, work)"),
    ("es", "casa//NOUN/0/root que//PRON/4/nsubj se//PRON/4/expl:pass vendió/vender/VERB/1/acl",
     "acl(casa, vender); nsubj_RP(vender, casa)"),
    ("es", "Casas/_/NOUN/0/root del//ADP/3/case rey//NOUN/1/nmod", "nmod:de(casas, rey)"),
    ("es", "venderla/vender+él/VERB/0/root hoy//ADV/1/advmod", "advmod(vender, hoy)"),
    ("es", "vio/ver/VERB/0/root al//ADP/3/case rey//NOUN/1/obj", "obj(ver, rey)"),
    ("es", "habló/hablar/VERB/0/root del//ADP/3/case rey//NOUN/1/obj", "obl:de(hablar, rey)"),
    ("es", "llegó/llegar/VERB/0/root a//ADP/3/case Roma//PROPN/1/obj", "obl:a(llegar, roma)"),
    ("es", "vio/ver/VERB/0/root a//ADP/5/case través//NOUN/2/fixed del//ADP/2/fixed "
     "humo//NOUN/1/obl", "obl:a_través_de(ver, humo)"),
    ("und", "huis//NOUN/3/nsubj:pass werd//AUX/3/aux:pass verkocht/verkopen/VERB/0/root",
     "nsubj_PP(verkopen, huis)"),
])
def test_triples(triples, language, sentence, expected):
    assert triples(language, sentence) == expected.split("; ")


@pytest.mark.parametrize("language, sentence, expected", [
    ("es", "casa//NOUN/3/nsubj fue/ser/AUX/3/aux vendida/vender/VERB/0/root",
     [("vender", "casa", None, None)]),
    ("es", "casa//NOUN/3/nsubj era/ser/AUX/3/cop/imp vendida/vendido/ADJ/0/root/part "
     "por//ADP/5/case Ana//PROPN/3/obj", [("vender", "casa", "ana", "Imp")]),
    ("es", "fue/ser/AUX/2/aux/past visto/ver/VERB/0/root/part por//ADP/4/case "
     "error//NOUN/2/obl", [("ver", None, None, "Past")]),
    ("es", "es/ser/AUX/2/cop complicado//ADJ/0/root/part", []),
    ("es", "ha/haber/AUX/2/aux vendido/vender/VERB/0/root/part", []),
    ("es", "es/ser/AUX/4/cop que//SCONJ/4/mark ha/haber/AUX/4/aux caído/caer/VERB/0/root/part", []),
    ("en", "Ann//PROPN/3/nsubj is/be/AUX/3/aux selling/sell/VERB/0/root/part/pres", []),
    ("en", "it//PRON/4/nsubj:pass will//AUX/4/aux be//AUX/4/aux:pass built/build/VERB/0/root/part "
     "and//CCONJ/6/cc sold/sell/VERB/4/conj/part",
     [("build", "it", None, "Fut"), ("sell", "it", None, "Fut")]),
    ("en", "it//PRON/4/nsubj:pass has/have/AUX/4/aux/pres been/be/AUX/4/aux:pass "
     "sold/sell/VERB/0/root/part", [("sell", "it", None, "Past")]),
])
def test_periphrastic_passives(passives, language, sentence, expected):
    assert passives(language, sentence, "verb, patient, agent, tense") == expected


@pytest.mark.parametrize("rest, expected", [
    ("y//CCONJ/5/cc hecho/hacer/VERB/3/conj/part por//ADP/7/case Ana//PROPN/5/obj", ["ana", "ana"]),
    ("y//CCONJ/5/cc hecho/hacer/VERB/3/conj/part por//ADP/7/case Ana//PROPN/3/obj", ["ana", "ana"]),
    ("por//ADP/5/case Ana//PROPN/3/obj y//CCONJ/7/cc hecho/hacer/VERB/3/conj/part", ["ana", None]),
    ("en//ADP/5/case Roma//PROPN/3/obl y//CCONJ/7/cc hecho/hacer/VERB/3/conj/part por//ADP/9/case "
     "Ana//PROPN/7/obj", [None, "ana"]),
    ("por//ADP/5/case parte//NOUN/3/obl de//ADP/7/case Ana//PROPN/5/nmod", ["ana"]),
    ("por//ADP/6/case otra//DET/6/det parte//NOUN/3/obl", [None]),
    ("por//ADP/5/case resto//NOUN/3/obl del//ADP/7/case año//NOUN/5/nmod", [None]),
])
def test_shared_and_partitive_agents(passives, rest, expected):
    start = "libro//NOUN/3/nsubj fue/ser/AUX/3/aux escrito/escribir/VERB/0/root/part "
    assert passives("es", start + rest, "agent") == [(agent,) for agent in expected]


@pytest.mark.parametrize("label, rest, expected", [
    ("expl:impers", "trata/tratar/VERB/0/root de//ADP/4/case niños/niño/NOUN/2/obj", []),
    ("expl:impers", "vio/ver/VERB/0/root a//ADP/4/case xs/x/NOUN/2/obj", [("obj_IP", "ver", "x")]),
    ("expl:pass", "vio/ver/VERB/0/root a//ADP/4/case Ana//PROPN/2/obj", [("obj_IP", "ver", "ana")]),
    ("expl:pass", "dio/dar/VERB/0/root pan//NOUN/2/obj a//ADP/5/case Ana//PROPN/2/obj",
     [("nsubj_RP", "dar", "pan")]),
    ("expl:pass", "dice/decir/VERB/0/root llueve/llover/VERB/2/csubj",
     [("nsubj_RP", "decir", None)]),
    ("expl:pv", "vendió/vender/VERB/0/root casa//NOUN/2/nsubj", []),
])
def test_se_by_labels(passives, label, rest, expected):
    assert passives("es", f"Se/él/PRON/2/{label} {rest}", se="labels") == expected


def test_an_unsplit_enclitic_counts_by_rule(passives):
    assert passives("es", "casa//NOUN/3/nsubj puede/poder/AUX/3/aux "
                    "venderse/vender+él/VERB/0/root/inf") == [("nsubj_RP", "vender", "casa")]


def mislabelled(others):
    """Its one passive is `arrodillar` by the labels, and `vender` by the rules."""
    return conllu(SOLD.format("expl:pv"), *[KNELT.format("expl:pv")] * others,
                  KNELT.format("expl:pass"))


def test_auto_decides_for_each_file_at_five_percent(db, write, tmp_path):
    write("a.conllu", mislabelled(18))
    write("b.conllu", mislabelled(19))
    files = tmp_path / "*.conllu"
    db.run("CREATE TABLE t AS SELECT * FROM gv_read_conllu(?)", files)
    for treebank in files, "t":
        assert db.rows("SELECT sentence, verb FROM gv_passives(?, 'es')", treebank) == [
            (20, "arrodillar"), (21, "vender")]
        assert sorted(db.rows("SELECT rel, head, count FROM gv_triple_counts(?, 'es')",
                              treebank)) == [("nsubj", "arrodillar", 38), ("nsubj", "vender", 1),
                                             ("nsubj_RP", "arrodillar", 1),
                                             ("nsubj_RP", "vender", 1)]


@pytest.mark.parametrize("function", ["gv_triples", "gv_triple_counts"])
def test_a_pipe_is_read_once(db, tmp_path, function):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    feeder = threading.Thread(target=pipe.write_bytes, args=[mislabelled(3).encode()])
    feeder.start()
    found = db.column(f"SELECT head FROM {function}(?, 'es') WHERE rel = 'nsubj_RP'", pipe)
    feeder.join()
    assert found == ["arrodillar"]


def test_classes_extend_and_replace_the_built_in_ones(db, passives):
    db.table("classes", "lemma, class", [("Vender", "pronominal"), ("gnomo", "person"),
                                         ("ver", "SubcatTr"), ("ver", "SubcatCON"), ("x", "VS")])
    gnome = "Se/él/PRON/2/obj vio/ver/VERB/0/root al//ADP/4/case gnomo//NOUN/2/obl"
    assert passives("es", gnome) == []
    assert passives("es", gnome, classes="classes") == [("obj_IP", "ver", "gnomo")]
    assert passives("es", SOLD.format("obj"), classes="classes") == []
    db.run("INSERT INTO classes VALUES ('x', 'persn')")
    assert "row 6: unknown class 'persn'" in db.error(
        "SELECT * FROM gv_passives('t', 'es', ?)", {"classes": "classes"})


@pytest.mark.parametrize("language, sentence, expected", [
    ("en", "gave/give/VERB/0/root plans/plan/NOUN/1/obj up//ADP/1/compound:prt",
     "obj(give up, plan)"),
    ("en", "gave/give/VERB/0/root plans/plan/NOUN/1/obj away//ADP/1/compound:prt",
     "obj(give, plan)"),
    ("en", "put//VERB/0/root up//ADP/1/prt with//ADP/1/prep noise//NOUN/3/pobj",
     "obj(put up with, noise)"),
    ("en", "accounts/account/VERB/0/root partly//ADV/1/advmod for//ADP/4/case loss//NOUN/1/obl",
     "advmod(account for, partly); obj(account for, loss)"),
    ("en", "put//VERB/0/root tea//NOUN/1/obj on//ADP/4/case tray//NOUN/1/obl",
     "obj(put, tea); obl:on(put, tray)"),
    ("en", "plan//NOUN/3/nsubj:pass was/be/AUX/3/aux:pass given/give/VERB/0/root up//ADP/3/prt",
     "nsubj_PP(give up, plan)"),
    ("es", "dio/dar/VERB/0/root cuenta//NOUN/1/obj del//ADP/4/case robo//NOUN/2/nmod",
     "obj(dar cuenta de, robo)"),
    ("es", KNELT.format("expl:pv"), "nsubj(arrodillarse, ana)"),
    ("es", "rendirse/rendir+él/VERB/0/root hoy//ADV/1/advmod", "advmod(rendir se, hoy)"),
    ("es", SOLD.format("expl:pass"), "nsubj_RP(vender, casa)"),
])
def test_multiwords(db, triples, language, sentence, expected):
    db.table("dictionary", "source, target, pos", [
        ("give up", "rendir se", "VERB"), ("account for", "dar cuenta de", None),
        ("put up", "vender se", "VERB"), ("put up with", "tolerar", "VERB"),
        ("put on", "arrodillarse", "VERB"), ("give away", "regalo", "NOUN")])
    assert triples(language, sentence, multiwords="dictionary") == expected.split("; ")


def counts(db, treebank, language="es"):
    return collections.Counter({row[:-1]: row[-1] for row in db.rows(
        "SELECT * FROM gv_triple_counts(?, ?)", treebank, language)})


def test_counts_are_the_triples_and_shards_add_up(db, write):
    whole = SAMPLES / "es.conllu"
    expected = collections.Counter(db.rows(
        "SELECT rel, head, head_pos, dep, dep_pos, has_agent FROM gv_triples(?, 'es')", whole))
    assert counts(db, whole) == expected and max(expected.values()) > 1
    sentences = whole.read_text().split("\n\n")
    shards = [write(f"shard{i}", "\n\n".join(sentences[i::3])) for i in range(3)]
    assert sum((counts(db, shard) for shard in shards), collections.Counter()) == expected


@pytest.mark.parametrize("query", [
    "SELECT * FROM t ORDER BY form, line DESC",
    "SELECT sentence || '' AS sentence, id || '' AS id, form, lemma, upos, feats, "
    "coalesce(head, '_') || '' AS head, deprel, sent_id FROM t",
    "SELECT sentence, id, form, lemma, upos, feats, head * 1.0 AS head, deprel, sent_id FROM t",
], ids=["shuffled", "imported", "pandas"])
def test_a_table_gives_what_its_file_does(db, query):
    db.run("CREATE TABLE t AS SELECT * FROM gv_read_conllu(?)", SAMPLES / "es.conllu")
    db.run(f"CREATE VIEW v AS {query}")
    assert sorted(db.rows("SELECT * FROM gv_triples('v', 'es')")) == sorted(
        db.rows("SELECT * FROM gv_triples(?, 'es')", SAMPLES / "es.conllu"))


@pytest.mark.parametrize("damage, cause", [
    ("UPDATE t SET head = 9 WHERE line = 7", "line 7: the head of word 2 is 9, out of range"),
    ("UPDATE t SET head = 4 WHERE line = 7", "cycle"),
    ("UPDATE t SET head = NULL WHERE line = 7", "line 7: word 2 has no head"),
    ("UPDATE t SET id = 'two' WHERE line = 7", "line 7: the id 'two'"),
    ("DELETE FROM t WHERE line = 7", "the id 4 is repeated or out of range"),
    ("INSERT INTO t SELECT * FROM t WHERE line = 7", "the id 2 is repeated"),
])
def test_a_broken_table_is_located(db, write, damage, cause):
    db.run("CREATE TABLE t AS SELECT * FROM gv_read_conllu(?)",
           write("a", conllu(*[SOLD.format("obj")] * 2)))
    db.run(damage)
    message = db.error("SELECT * FROM gv_triple_counts('t', 'es')")
    assert message.startswith("gv_triple_counts: table 't', sentence 2") and cause in message


def test_bad_arguments(db, write):
    db.table("t", "sentence, id, form", [])
    assert "no column 'lemma'" in db.error("SELECT * FROM gv_triples('t', 'es')")
    assert "en, es" in db.error("SELECT * FROM gv_triples('t', 'spanish')")
    assert "labels" in db.error("SELECT * FROM gv_triples('t', 'es', ?)", {"se": "guess"})
    assert "line 1: word 1 has no head" in db.error(
        "SELECT * FROM gv_triples(?, 'es')", write("tagged", conllu("a//X/_/_")))


def test_random_trees_give_triples_of_their_own_words(db, write):
    rng = random.Random(1)
    words = "se que a al por ser be vender/vender+él vendido give up with put Ana".split()
    labels = ("nsubj obj obl nmod conj acl xcomp case fixed aux cop prep pobj attr agent prt "
              "expl:pass expl:impers aux:pass mark").split()
    sentences = []
    for _ in range(3000):
        order = rng.sample(range(1, 11), 10)
        heads = {word: rng.choice(order[:i] or [0]) for i, word in enumerate(order)}
        sentences.append(" ".join(
            "/".join([*(rng.choice(words) + "/").split("/")[:2],
                      rng.choice(["VERB", "VERB", "NOUN", "ADJ", "PRON", "ADP", "AUX"]),
                      str(heads[word]), rng.choice(labels), rng.choice(["part", "sg"])])
            for word in range(1, 11)))
    db.table("d", "source, target", [("put up with", "vender se a"), ("give up", "vender se")])
    for language in "en", "es":
        ids = db.rows("SELECT head_id, dep_id FROM gv_triples(?, ?, ?)",
                      write("t", conllu(*sentences)), language, {"multiwords": "d"})
        assert len(ids) > 1000
        assert all(1 <= head <= 10 and 1 <= dep <= 10 and head != dep for head, dep in ids)


@pytest.mark.parametrize("head", ["{previous}", "1"], ids=["deep", "wide"])
def test_the_longest_sentence(db, write, head):
    words = ["v//VERB/0/root"]
    words += [f"v//VERB/{head.format(previous=i)}/conj" for i in range(1, 10**5)]
    assert counts(db, write("t", conllu(" ".join(words)))) == {
        ("conj", "v", "VERB", "v", "VERB", 0): 10**5 - 1}


@pytest.mark.once
def test_the_samples_are_what_their_script_writes(tmp_path):
    subprocess.run([sys.executable, SAMPLES / "generate.py", tmp_path], check=True)
    written = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert len(written) == 4
    assert written == {name: (SAMPLES / name).read_bytes() for name in written}


def f1(found, gold):
    return 2 * len(found & gold) / (len(found) + len(gold))


@pytest.mark.data
def test_passives_against_gold_treebanks(db):
    def compare(name, language, rel, labels, **options):
        path = DATA / "transfer" / name
        gold = db.rows("SELECT sentence, head FROM gv_read_conllu(?) WHERE deprel IN "
                       "(SELECT value FROM json_each(?))", path, labels)
        return f1(set(db.rows("SELECT sentence, verb_id FROM gv_passives(?, ?, ?) WHERE rel = ?",
                              path, language, options, rel)), set(gold))

    ancora = "es_ancora-dev.conllu.zst", "es", "nsubj_RP", ["expl:pass"]
    assert compare(*ancora, se="rules") >= 0.79
    assert compare(*ancora) >= 0.98
    db.table("classes", "class, lemma", [line.split("\t") for line in (
        DATA / "transfer/es-verb-classes.tsv").read_text().splitlines()])
    animacy = (DATA / "transfer/en-noun-animacy.tsv").read_text().splitlines()
    db.executemany("INSERT INTO classes(lemma, class) VALUES (?, ?)",
                   [line.split("\t") for line in animacy])
    assert compare(*ancora, se="rules", classes="classes") >= 0.65
    assert compare("en_ewt.conllu.zst", "en", "nsubj_PP", ["aux:pass", "nsubj:pass"]) >= 0.95


@pytest.mark.parametrize("label", ["nsubj", "obj"])
def test_a_title_is_no_patient(passives, label):
    clause = "Se/él/PRON/2/expl:pass proclamó/proclamar/VERB/0/root {}/NOUN/2/" + label
    assert passives("es", clause.format("campeón/")) == [("nsubj_RP", "proclamar", None)]
    assert passives("es", clause.format("campeón/"), **RULES) == []
    assert passives("es", clause.format("estado/")) == [("nsubj_RP", "proclamar", "estado")]
