"""Treebanks in other schemes than UD v2's, and gv_to_ud."""
import random

import pytest

from trees import conllu


def spacy(words):
    """A word is lemma/upos/head/deprel."""
    return conllu(" ".join(word.replace("/", "//", 1) for word in words.split()))


def triples(db, path, language="en"):
    return "; ".join(sorted(db.column(
        "SELECT rel || '(' || head || ', ' || dep || ')' FROM gv_triples(?, ?)", path, language)))


@pytest.mark.parametrize("clear_nlp, expected", [
    ("it/PRON/3/nsubjpass be/AUX/3/auxpass sell/VERB/0/ROOT by/ADP/3/agent owner/NOUN/4/pobj"
     " of/ADP/5/prep bank/NOUN/6/pobj",
     "3/nsubj:pass 3/aux:pass 0/root 5/case 3/obl:agent 7/case 5/nmod"),
    ("it/PRON/2/nsubj be/AUX/0/ROOT old/ADJ/2/acomp big/ADJ/3/conj and/CCONJ/4/cc red/ADJ/4/conj",
     "3/nsubj 3/cop 0/root 3/conj 6/cc 3/conj"),
    ("there/PRON/2/expl be/VERB/0/ROOT cat/NOUN/2/attr", "2/expl 0/root 2/nsubj"),
    ("come/VERB/0/ROOT from/ADP/1/prep under/ADP/2/prep bed/NOUN/3/pobj",
     "0/root 4/case 4/case 1/obl"),
    ("to/PART/2/aux give/VERB/0/ROOT up/ADP/2/prt her/PRON/2/dative plan/NOUN/2/dobj"
     " after/ADP/2/prep eat/VERB/6/pcomp",
     "2/mark 0/root 2/compound:prt 2/iobj 2/obj 7/mark 2/advcl"),
    ("in/ADP/0/ROOT May/PROPN/1/pobj", "2/case 0/root"),
    ("stop/VERB/0/ROOT because/SCONJ/1/prep of/ADP/2/pcomp rain/NOUN/2/pobj",
     "0/root 4/case 2/fixed 1/obl"),
    ("plan/NOUN/2/nsubj be/AUX/0/ROOT to/PART/4/aux eat/VERB/2/xcomp",
     "4/nsubj:outer 4/cop 4/mark 0/root"),
    ("a/NOUN/0/root b/NOUN/1/conj and/CCONJ/4/cc c/NOUN/2/conj d/NOUN/4/nmod:odd",
     "0/root 1/conj 4/cc 2/conj 4/nmod:odd"),
])
def test_spacys_trees_become_ud(db, write, clear_nlp, expected):
    assert " ".join(db.column("SELECT head || '/' || deprel FROM gv_to_ud(?)",
                              write("t", spacy(clear_nlp)))) == expected


@pytest.mark.parametrize("words, expected", [
    ("stop/VERB/0/ROOT because/SCONJ/1/prep of/ADP/2/pcomp rain/NOUN/2/pobj",
     "obl:because_of(stop, rain)"),
    ("stop/VERB/0/ROOT because/SCONJ/3/mwe of/ADP/1/prep rain/NOUN/3/pobj",
     "obl:because_of(stop, rain)"),
    ("fruit/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep fig/NOUN/3/pobj", "nmod:such_as(fruit, fig)"),
    ("eat/VERB/0/ROOT instead/ADV/3/advmod of/ADP/1/prep tea/NOUN/3/pobj",
     "obl:instead_of(eat, tea)"),
    ("eat/VERB/0/ROOT instead/ADV/3/advmod of/ADP/1/prep work/VERB/3/pcomp", "advcl(eat, work)"),
    ("tea/NOUN/0/ROOT instead/ADV/3/advmod of/ADP/1/cc milk/NOUN/3/pobj",
     "nmod:instead_of(tea, milk)"),
    ("leave/VERB/0/ROOT prior/ADV/1/advmod to/ADP/2/prep dawn/NOUN/3/pobj",
     "obl:prior_to(leave, dawn)"),
    ("ship/NOUN/2/nsubj be/AUX/0/ROOT in/ADP/2/prep harbour/NOUN/3/pobj", "nsubj(harbour, ship)"),
    ("ship/NOUN/2/nsubj be/AUX/0/ROOT here/ADV/2/advmod", "nsubj(here, ship)"),
    ("Ann/PROPN/2/nsubj be/AUX/0/ROOT mayor/NOUN/2/attr in/ADP/2/prep Rome/PROPN/4/pobj",
     "nsubj(mayor, ann); obl:in(mayor, rome)"),
    ("live/VERB/0/ROOT in/ADP/1/prep Rome/PROPN/2/pobj and/CCONJ/2/cc in/ADP/2/conj "
     "Bern/PROPN/5/pobj", "conj(rome, bern); obl:in(live, rome)"),
    ("give/VERB/0/ROOT to/ADP/1/dative Ann/PROPN/2/pobj", "obl:to(give, ann)"),
    ("fig/NOUN/0/ROOT nut/NOUN/1/conj and/CCONJ/2/cc pea/NOUN/2/conj",
     "conj(fig, nut); conj(fig, pea)"),
])
def test_spacys_triples_are_uds(db, write, words, expected):
    assert triples(db, write("t", spacy(words))) == expected


def test_any_tree_stays_a_tree_and_is_converted_once(db, write):
    rng = random.Random(2)
    labels = "prep pobj pcomp attr conj cc advmod amod xcomp expl nsubj agent aux mwe".split()
    sentences = []
    for _ in range(1000):
        order = rng.sample(range(1, 9), 8)
        heads = {word: rng.choice(order[:i] or [0]) for i, word in enumerate(order)}
        sentences.append(" ".join(
            f"{rng.choice('be such as of because x'.split())}//"
            f"{rng.choice('NOUN VERB ADP ADV'.split())}/{heads[word]}/{rng.choice(labels)}"
            for word in range(1, 9)))
    path = write("t", conllu(*sentences))
    db.run("CREATE TABLE words AS SELECT * FROM gv_read_conllu(?)", path)
    db.run("CREATE TABLE ud AS SELECT * FROM gv_to_ud(?)", path)
    db.run("CREATE TABLE t AS SELECT sentence, id, form, lemma, upos, ud.head, ud.deprel"
           " FROM words JOIN ud USING (sentence, id)")
    assert db.value("SELECT count(*) FROM t WHERE head = 0") == 1000
    assert db.rows("SELECT * FROM gv_to_ud('t')") == db.rows("SELECT * FROM ud")  # and no cycle
    assert triples(db, "t") == triples(db, path)


@pytest.mark.parametrize("sentence, named", [
    ("Das//DET/2/nk Haus//NOUN/3/sb fiel//VERB/0/ROOT",
     "deprel are missing or unknown ('nk', 'sb')"),
    ("Dogs//NOUN/2/_ bark//VERB/0/_", "deprel are missing or unknown ('_')"),
    ("Er//PPER/2/nsubj lacht//VVFIN/0/root", "upos are missing or unknown ('PPER', 'VVFIN')"),
    ("Dogs//_/2/nsubj bark//_/0/root", "upos are missing or unknown ('_')"),
])
@pytest.mark.parametrize("function", ["gv_triples", "gv_passives", "gv_triple_counts"])
def test_a_file_in_another_scheme_is_refused(db, write, tmp_path, function, sentence, named):
    write("a.conllu", conllu("Dogs//NOUN/2/nsubj bark//VERB/0/root") * 20)
    write("b.conllu", conllu(sentence))
    message = db.error(f"SELECT * FROM {function}(?, 'und')", tmp_path / "*.conllu")
    assert "b.conllu, line 1" in message and named in message


def test_a_large_file_in_another_scheme_is_refused_early(db, write):
    path = write("t", conllu("Er//PRON/2/sb lacht//VERB/0/ROOT") * 1100 + "never read")
    assert "'sb'" in db.error("SELECT * FROM gv_triples(?, 'de')", path)


@pytest.mark.parametrize("sentence", [
    "Dogs/dog/NNS/2/nsubj chase//VBP/0/root cats/cat/NNS/2/dobj",
    "Dogs/dog/noun/2/NSUBJ chase//verb/0/ROOT cats/cat/noun/2/OBJ",
    "Dogs/dog/NOUN/2/nsubj chase/<unknown>/VERB/0/root cats/cat/NOUN/2/obj oh//ODD/2/odd",
], ids=["penn", "case", "odd"])
def test_other_spellings_of_labels(db, write, sentence):
    assert triples(db, write("t", conllu(sentence))) == "nsubj(chase, dog); obj(chase, cat)"


@pytest.mark.parametrize("sentence", [
    "Houses//NOUN/3/nsubjpass/Number=plur were/be/AUX/3/auxpass/VerbForm=fin/Tense=past "
    "sold//VERB/0/ROOT/VerbForm=part",
    "Houses//NOUN/3/nsubj/number=plur were/be/AUX/3/aux/TENSE=PAST sold//VERB/0/root/verbform=part",
    "Houses//NNS/3/nsubjpass were/be/VBD/3/auxpass sold//VBN/0/root",
], ids=["values", "keys", "penn"])
def test_other_spellings_of_features(db, write, sentence):
    assert db.rows("SELECT tense, number FROM gv_passives(?, 'en')",
                   write("t", conllu(sentence))) == [("Past", "Plur")]


FINITE = "VerbForm=Fin"


@pytest.mark.parametrize("language, sentence", [
    ("de", f"es//PRON/2/nsubj:pass verkauft//VERB/0/root/part worden//AUX/2/aux:pass/part "
           f"war//AUX/2/aux/past/{FINITE}"),
    ("de", f"es//PRON/2/nsubj:pass verkauft//VERB/0/root/part werden//AUX/2/aux:pass/inf "
           f"sollte//AUX/2/aux/past/{FINITE}"),
    *(("en", f"problem//NOUN/6/{outer} is/be/AUX/6/cop/pres/{FINITE} that//SCONJ/6/mark "
             f"es//PRON/6/nsubj:pass was/be/AUX/6/aux:pass/past/{FINITE} sold//VERB/0/root/part")
      for outer in ("nsubj:outer", "nsubj")),
])
def test_the_tense_is_that_of_the_clauses_own_finite_verb(db, write, language, sentence):
    assert db.rows("SELECT patient, tense FROM gv_passives(?, ?)", write("t", conllu(sentence)),
                   language) == [("es", "Past")]


@pytest.mark.parametrize("label", ["nsubj:outer", "nsubj"])
def test_an_outer_subject_makes_no_triple(db, write, label):
    assert triples(db, write("t", conllu(
        f"plan//NOUN/4/{label} is/be/AUX/4/cop to//PART/4/mark eat//VERB/0/root cake//NOUN/4/obj"
    ))) == "obj(eat, cake)"


def test_is_to_be_sold_keeps_its_patient(db, write):
    assert triples(db, write("t", conllu(
        "house//NOUN/5/nsubj is/be/AUX/5/cop to//PART/5/mark be//AUX/5/aux:pass "
        "sell//VERB/0/root/part"))) == "nsubj_PP(sell, house)"


@pytest.mark.parametrize("language, given, lemma", [
    ("es", "venderse", "vender"), ("es", "vender+se", "vender"), ("it", "vendersi", "vendere"),
    ("it", "porsi", "porre"), ("und", "vender-se", "vender"), ("es", "coser", "coser"),
])
def test_a_lemma_loses_its_reflexive_clitic(db, write, language, given, lemma):
    path = write("t", conllu(f"se//PRON/2/expl:pass x/{given}/VERB/0/root casa//NOUN/2/nsubj"))
    assert triples(db, path, language) == f"nsubj_RP({lemma}, casa)"
