"""gramvec.parse and gramvec.conllu_rows."""
import sys
from types import SimpleNamespace

import pytest

import gramvec


class Pipeline:
    """Stands in for spaCy: a text is words of form/upos/head/deprel, and is one sentence."""

    def __init__(self, *labels):
        self.labels = labels

    def has_pipe(self, name):
        return True

    def get_pipe(self, name):
        return self

    def pipe(self, texts):
        for text in texts:
            span = Span()
            for i, word in enumerate(text.split()):
                form, upos, head, deprel = word.split("/")
                span.append(SimpleNamespace(
                    i=i, text=form, lemma_=form, pos_=upos, tag_="", morph="", dep_=deprel,
                    whitespace_=" ", head=SimpleNamespace(i=int(head) - 1 if int(head) else i)))
            yield SimpleNamespace(sents=[span] if span else [])


class Span(list):
    start = 0


def test_english_trees_are_converted_batch_by_batch(package_library):
    texts = ["", "ship/NOUN/2/nsubj be/AUX/0/ROOT in/ADP/2/prep port/NOUN/3/pobj"] * 600
    rows = list(gramvec.conllu_rows(texts, Pipeline("pobj")))
    assert [(row.form, row.head, row.deprel) for row in rows] == [
        ("ship", 4, "nsubj"), ("be", 4, "cop"), ("in", 4, "case"), ("port", 0, "root")] * 600
    assert (rows[-1].sentence, rows[-1].sent_id) == (600, "1200")


def test_trees_in_ud_pass_through(package_db):
    gramvec.parse(package_db, "parsed", "a/NOUN/0/ROOT b/NOUN/1/conj c/NOUN/2/conj",
                  Pipeline("obl"))
    assert package_db.execute("SELECT head, deprel FROM parsed").fetchall() == [
        (0, "root"), (1, "conj"), (2, "conj")]


def test_without_spacy_the_error_says_what_to_install(package_db, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(ImportError, match="spacy-model-en_core_web_sm"):
        gramvec.parse(package_db, "parsed", "Words.")
    assert package_db.execute("SELECT name FROM sqlite_schema").fetchall() == []
