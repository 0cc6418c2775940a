"""gramvec parse and gramvec count, whose work a cluster can share out."""
from __future__ import annotations

import itertools
import sqlite3
import sys
from typing import Iterator

from .. import counting
from ..parsing import DEFAULT_MODEL, conllu_rows
from ..tables import query, resolve, to_json
from .common import add_scheduler, database, new_parser


def numbered_lines(db: sqlite3.Connection, path: str, encoding: str) -> Iterator[str]:
    """Every line, so that the n-th text is line n. gv_read_text leaves the blank ones out."""
    last = 0
    for line, text in query(db, "SELECT line, text FROM gv_read_text(?, ?)",
                            "/dev/stdin" if path == "-" else path,
                            to_json({"format": "text", "encoding": encoding})):
        yield from [""] * (line - last - 1)
        yield text
        last = line


def parse(arguments: list[str]) -> None:
    parser = new_parser("parse", "Parses text with spaCy, and prints it as CoNLL-U. The sent_id "
                        "12-3 is the third sentence of line 12.")
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")
    parser.add_argument("--model", default=DEFAULT_MODEL, help=f"default: {DEFAULT_MODEL}")
    parser.add_argument("--encoding", default="utf-8", help="default: utf-8")
    add_scheduler(parser)
    given = parser.parse_args(arguments)
    with database(":memory:") as db:
        tokens = conllu_rows(numbered_lines(db, given.file, given.encoding), given.model,
                             client=given.scheduler)
        for line, words in itertools.groupby(tokens, lambda word: word.sent_id):
            sentences = itertools.groupby(words, lambda word: word.sentence)
            for place, (_, sentence) in enumerate(sentences, 1):
                print(f"# sent_id = {line}-{place}")
                for word in sentence:
                    print(*word[1:-1], sep="\t")
                print()


def count(arguments: list[str]) -> None:
    parser = new_parser("count", "Counts the dependency triples of treebanks into a new table.")
    parser.add_argument("treebank", help="a CoNLL-U file, or a glob in quotes")
    parser.add_argument("--language", required=True, help="a code such as es")
    parser.add_argument("--db", default="study.db", help="default: study.db")
    parser.add_argument("--table", help="default: the language")
    parser.add_argument("--se", choices=("auto", "labels", "rules"), default="auto",
                        help="what tells the uses of se apart")
    parser.add_argument("--multiwords", metavar="TABLE", help="a dictionary with multiword verbs")
    add_scheduler(parser)
    given = parser.parse_args(arguments)
    table = given.table or given.language
    with database(given.db) as db:
        print(f"Counting {given.treebank} into {table}", file=sys.stderr)
        counting.count(db, table, given.treebank, given.language, client=given.scheduler,
                       se=given.se, multiwords=given.multiwords)
        distinct, total = query(
            db, f"SELECT count(*), total(count) FROM {resolve(db, table)[0]}").fetchone()
        print(f"{total:.0f} triples, {distinct} of them distinct")
