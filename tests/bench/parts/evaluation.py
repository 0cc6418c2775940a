"""Analogies against gensim, and the measures of wide vectors against numpy, on one thread."""
import json
import os
import pathlib
import sys

from harness import Bench, has_module, print_table, quote

PEERS = pathlib.Path(__file__).parent.parent / "evaluation_peers.py"
WORDS = 30_000
DIM, NOUNS = 4096, 2000


def seconds(bench: Bench, *arguments: object) -> dict[str, list[float]]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    found: dict[str, list[float]] = json.loads(bench.measure(
        [sys.executable, "-B", PEERS, bench.library, str(bench.runs), *map(str, arguments)]).output)
    return found


def run(bench: Bench) -> None:
    found = seconds(bench, "wide", bench.scaled(NOUNS), bench.scaled(DIM))
    print_table(f"Wide vectors: {bench.scaled(NOUNS):,} nouns of {bench.scaled(DIM):,} dimensions",
                ["job", "seconds", "over numpy's"],
                [[job, f"{time:.2f}", f"{time / found['numpy.linalg.eigh'][0]:.1f}"]
                 for job, (time,) in found.items()])
    corpus = bench.data / "gender/corpus"
    if not corpus.is_dir() or not has_module("gensim"):
        print("\nskipped analogies: they need gensim, and the corpora in DATA")
        return
    model = bench.work / "english.db"
    bench.sql("CREATE VIRTUAL TABLE en USING gv_vectors",
              f"SELECT gv_train('en', {quote(corpus / 'en-wikipedia*')}, "
              """'{"dim": 100, "negative": 5}')""", database=model)
    found = seconds(bench, "analogies", model, bench.data / "eval/analogy/questions-words.txt",
                    bench.scaled(WORDS))
    print_table(f"Google's analogies among {bench.scaled(WORDS):,} words of 100 dimensions",
                ["program", "seconds", "questions", "accuracy", "gensim's time over it"],
                [[program, f"{time:.2f}", f"{questions:,}", f"{accuracy:.4f}",
                  f"{found['gensim'][0] / time:.0f}"]
                 for program, (time, questions, accuracy) in found.items()])
