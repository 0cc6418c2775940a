"""gramvec translate."""
from __future__ import annotations

import json
import sys
import warnings

from ..parsing import DEFAULT_MODEL
from ..tables import query, to_json
from ..translate import default_table, translate as translate_text
from .common import database, new_parser
from .shards import numbered_lines


def translate(arguments: list[str]) -> None:
    parser = new_parser("translate", "Translates English with a database's space and grammar, "
                        "such as the transfer study makes. Raw text needs spaCy.")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("text", nargs="?", help="default: the lines of standard input")
    source.add_argument("--file", default="-", help="raw text, which is translated line by line")
    source.add_argument("--conllu", metavar="FILE", help="a treebank, sentence by sentence")
    parser.add_argument("--db", default="study.db", help="default: study.db")
    parser.add_argument("--space", help="the gv_space table, if there are several")
    parser.add_argument("--grammar", help="the gv_grammar table, if there are several")
    parser.add_argument("--construction", help="the passive to use: nsubj_PP, nsubj_RP or obj_IP")
    parser.add_argument("--model", default=DEFAULT_MODEL, help=f"spaCy's; default: {DEFAULT_MODEL}")
    parser.add_argument("--encoding", default="utf-8", help="of the input; default: utf-8")
    given = parser.parse_args(arguments)
    options = {"construction": given.construction} if given.construction else {}
    with database(given.db, must_exist=True) as db:
        space = given.space or default_table(db, "gv_space", "--space")
        grammar = given.grammar or default_table(db, "gv_grammar", "--grammar")
        if given.conllu:
            for sentence, text, unknown in query(
                    db, "SELECT sentence, text, untranslated FROM gv_generate(?, ?, ?, ?)", space,
                    grammar, given.conllu, to_json({**options, "encoding": given.encoding})):
                print(text)
                if unknown != "[]":
                    print(f"sentence {sentence}: not translated: {', '.join(json.loads(unknown))}",
                          file=sys.stderr)
            return
        lines = (list(numbered_lines(db, given.file, given.encoding)) if given.text is None else
                 [given.text])
        with warnings.catch_warnings(record=True) as remarks:
            for line in translate_text(db, lines, space=space, grammar=grammar, nlp=given.model,
                                       **options):
                print(line)
        sys.stderr.writelines(f"{remark.message}\n" for remark in remarks)
