"""Raw text to the rows of gv_read_conllu, through spaCy."""
from __future__ import annotations

import contextlib
import functools
import itertools
import sqlite3
import unicodedata
from typing import TYPE_CHECKING, Any, Iterable, Iterator, NamedTuple

from .dask_client import map_in_order
from .loading import connect
from .tables import resolve
from .transactions import all_or_nothing

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span

DEFAULT_MODEL = "en_core_web_sm"
BATCH_TOKENS = 2000  # converted in one call, which spreads the cost of loading the grammar
SHARD_TEXTS = 1000  # a task of some seconds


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


@functools.lru_cache(maxsize=2)
def _load(name: str) -> Language:
    try:
        import spacy
        return spacy.load(name)
    except (ImportError, OSError) as error:
        raise ImportError(
            f"parsing needs spaCy and its model {name} ({error}). Install them with\n"
            f"  conda install -c conda-forge spacy spacy-model-{name}\n"
            f"or with\n  pip install spacy && python -m spacy download {name}") from error


def _sentence_rows(span: Span, sentence: int, sent_id: str) -> Iterator[Token]:
    for word in span:
        head = 0 if word.head.i == word.i else word.head.i - span.start + 1
        yield Token(sentence, word.i - span.start + 1, word.text, word.lemma_ or "_",
                    word.pos_ or "_", word.tag_ or "_", str(word.morph) or "_", head, word.dep_,
                    "_", "_" if word.whitespace_ else "SpaceAfter=No", sent_id)


def _store(connection: sqlite3.Connection, name: str, rows: Iterable[Token]) -> None:
    columns = ", ".join(f"{column} {'INTEGER' if column in ('sentence', 'id', 'head') else 'TEXT'}"
                        for column in Token._fields)
    connection.execute(f"CREATE TABLE {name}({columns})")
    connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(Token._fields))})",
                           rows)


def _in_ud(batches: Iterator[list[Token]]) -> Iterator[Token]:
    """Gives each batch of whole sentences the heads and relations of gv_to_ud."""
    with contextlib.closing(connect(":memory:", check_same_thread=False)) as scratch:
        for batch in batches:
            _store(scratch, "parsed", batch)
            converted = scratch.execute("SELECT head, deprel FROM gv_to_ud('parsed')").fetchall()
            scratch.execute("DROP TABLE parsed")
            for row, (head, deprel) in zip(batch, converted):
                yield row._replace(head=head, deprel=deprel)


def _batches(documents: Iterable[Doc]) -> Iterator[list[Token]]:
    batch: list[Token] = []
    sentence = 0
    for position, document in enumerate(documents, 1):
        for span in document.sents:
            sentence += 1
            batch += _sentence_rows(span, sentence, str(position))
            if len(batch) >= BATCH_TOKENS:
                yield batch
                batch = []
    yield batch


def _parsed(texts: Iterable[str], nlp: str | Language) -> Iterator[Token]:
    pipeline = _load(nlp) if isinstance(nlp, str) else nlp
    if not pipeline.has_pipe("parser"):
        raise ValueError(f"the spaCy pipeline has no parser; use one such as {DEFAULT_MODEL}")
    labels = pipeline.get_pipe("parser").labels
    if "sb" in labels:
        raise ValueError("this spaCy model gives TIGER relations; use one trained on Universal "
                         "Dependencies, or another parser's CoNLL-U")
    # spaCy would make a token of any white space other than one plain space.
    clean = (" ".join(unicodedata.normalize("NFC", text).split()) for text in texts)
    batches = _batches(pipeline.pipe(clean))
    if "pobj" in labels:
        yield from _in_ud(batches)
    else:
        yield from (row if row.head else row._replace(deprel="root")
                    for batch in batches for row in batch)


def _parse_shard(texts: list[str], nlp: str | Language) -> list[Token]:
    return list(_parsed(texts, nlp))


def _parsed_on(client: Any, texts: Iterator[str], nlp: str | Language) -> Iterator[Token]:
    shards = iter(lambda: list(itertools.islice(texts, SHARD_TEXTS)), [])
    sentences = 0
    for number, rows in enumerate(map_in_order(client, _parse_shard, shards, nlp)):
        for row in rows:
            yield row._replace(sentence=row.sentence + sentences,
                               sent_id=str(int(row.sent_id) + number * SHARD_TEXTS))
        sentences += rows[-1].sentence if rows else 0


def conllu_rows(texts: str | Iterable[str], nlp: str | Language = DEFAULT_MODEL, *,
                client: Any = None) -> Iterator[Token]:
    """Parses each text, which may hold several sentences. `nlp` is a spaCy pipeline or its name.

    With `client`, a Dask client or a scheduler's address, shards of the texts are parsed there.
    """
    each = iter([texts] if isinstance(texts, str) else texts)
    return _parsed(each, nlp) if client is None else _parsed_on(client, each, nlp)


def parse(connection: sqlite3.Connection, table: str, texts: str | Iterable[str],
          nlp: str | Language = DEFAULT_MODEL, *, client: Any = None) -> None:
    """Creates the treebank table `table`, with the conllu_rows of `texts`."""
    name, _ = resolve(connection, table)
    with all_or_nothing(connection):
        _store(connection, name, conllu_rows(texts, nlp, client=client))
