"""Raw text to the rows of gv_read_conllu, through spaCy."""
from __future__ import annotations

import sqlite3
import unicodedata
from typing import TYPE_CHECKING, Iterable, Iterator, NamedTuple

from . import english
from .tables import resolve
from .transactions import all_or_nothing

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Span

DEFAULT_MODEL = "en_core_web_sm"


class Token(NamedTuple):
    """A row of a treebank table. `sent_id` is the position of the text that it came from."""

    sentence: int
    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    deps: str
    misc: str
    sent_id: str


def _load(name: str) -> Language:
    try:
        import spacy
        return spacy.load(name)
    except (ImportError, OSError) as error:
        raise ImportError(
            f"parsing needs spaCy and its model {name} ({error}). Install them with\n"
            f"  conda install -c conda-forge spacy spacy-model-{name}\n"
            f"or with\n  pip install spacy && python -m spacy download {name}") from error


def _sentence_rows(span: Span, sentence: int, sent_id: str, clear_nlp: bool) -> Iterator[Token]:
    tree = []
    for word in span:
        root = word.head.i == word.i
        tree.append(english.Node(word.i - span.start + 1, word.lemma_ or "_", word.pos_ or "_",
                                 0 if root else word.head.i - span.start + 1,
                                 "root" if root else word.dep_))
    if clear_nlp:
        english.convert(tree)
    for word, node in zip(span, tree):
        yield Token(sentence, node.id, word.text, node.lemma, node.upos, word.tag_ or "_",
                    str(word.morph) or "_", node.head, node.deprel, "_",
                    "_" if word.whitespace_ else "SpaceAfter=No", sent_id)


def conllu_rows(texts: str | Iterable[str], nlp: str | Language = DEFAULT_MODEL) -> Iterator[Token]:
    """Parses each text, which may hold several sentences. `nlp` is a spaCy pipeline or its name."""
    pipeline = _load(nlp) if isinstance(nlp, str) else nlp
    if not pipeline.has_pipe("parser"):
        raise ValueError(f"the spaCy pipeline has no parser; use one such as {DEFAULT_MODEL}")
    labels = pipeline.get_pipe("parser").labels
    if "sb" in labels:
        raise ValueError("this spaCy model gives TIGER relations; use one trained on Universal "
                         "Dependencies, or another parser's CoNLL-U")
    # spaCy would make a token of any white space other than one plain space.
    clean = (" ".join(unicodedata.normalize("NFC", text).split())
             for text in ([texts] if isinstance(texts, str) else texts))
    sentence = 0
    for position, document in enumerate(pipeline.pipe(clean), 1):
        for span in document.sents:
            sentence += 1
            yield from _sentence_rows(span, sentence, str(position), clear_nlp="pobj" in labels)


def parse(connection: sqlite3.Connection, table: str, texts: str | Iterable[str],
          nlp: str | Language = DEFAULT_MODEL) -> None:
    """Creates the treebank table `table`, with the conllu_rows of `texts`."""
    name, _ = resolve(connection, table)
    columns = ", ".join(f"{column} {'INTEGER' if column in ('sentence', 'id', 'head') else 'TEXT'}"
                        for column in Token._fields)
    marks = ", ".join("?" * len(Token._fields))
    with all_or_nothing(connection):
        connection.execute(f"CREATE TABLE {name}({columns})")
        connection.executemany(f"INSERT INTO {name} VALUES ({marks})", conllu_rows(texts, nlp))
