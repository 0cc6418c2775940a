"""gramvec.parse, and its conversion of spaCy's English trees."""
import sys

import pytest

import gramvec
from gramvec import english


@pytest.mark.parametrize("clear_nlp, expected", [
    ("it/PRON/3/nsubjpass be/AUX/3/auxpass sell/VERB/0/root by/ADP/3/agent owner/NOUN/4/pobj"
     " of/ADP/5/prep bank/NOUN/6/pobj",
     "3/nsubj:pass 3/aux:pass 0/root 5/case 3/obl:agent 7/case 5/nmod"),
    ("it/PRON/2/nsubj be/AUX/0/root old/ADJ/2/acomp big/ADJ/3/conj and/CCONJ/4/cc red/ADJ/4/conj",
     "3/nsubj 3/cop 0/root 3/conj 6/cc 3/conj"),
    ("there/PRON/2/expl be/VERB/0/root cat/NOUN/2/attr", "2/expl 0/root 2/nsubj"),
    ("come/VERB/0/root from/ADP/1/prep under/ADP/2/prep bed/NOUN/3/pobj",
     "0/root 4/case 4/case 1/obl"),
    ("to/PART/2/aux give/VERB/0/root up/ADP/2/prt her/PRON/2/dative plan/NOUN/2/dobj"
     " after/ADP/2/prep eat/VERB/6/pcomp",
     "2/mark 0/root 2/compound:prt 2/iobj 2/obj 7/mark 2/advcl"),
    ("in/ADP/0/root May/PROPN/1/pobj", "2/case 0/root"),
])
def test_english_trees_become_ud(clear_nlp, expected):
    words = (word.split("/") for word in clear_nlp.split())
    tree = [english.Node(position, lemma, upos, int(head), deprel)
            for position, (lemma, upos, head, deprel) in enumerate(words, 1)]
    english.convert(tree)
    assert " ".join(f"{node.head}/{node.deprel}" for node in tree) == expected


def test_without_spacy_the_error_says_what_to_install(package_db, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(ImportError, match="spacy-model-en_core_web_sm"):
        gramvec.parse(package_db, "parsed", "Words.")
    assert package_db.execute("SELECT name FROM sqlite_schema").fetchall() == []


@pytest.mark.once
def test_spacy_gives_a_treebank(package_db):
    pytest.importorskip("en_core_web_sm")
    gramvec.parse(package_db, "parsed",
                  ["", "The workers\n were fired. The house is sold by its owner."])
    assert package_db.execute("SELECT sentence, sent_id, verb, patient, agent, tense, number"
                              " FROM gv_passives('parsed', 'en')").fetchall() == [
        (1, "2", "fire", "worker", None, "Past", "Plur"),
        (2, "2", "sell", "house", "owner", "Pres", "Sing")]
