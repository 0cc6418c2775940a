"""The time, memory and disk of loading, counting and translating, against their budgets."""
import dataclasses
import json
import pathlib
import sys
from typing import Optional

import numpy as np

from harness import Bench, Measured, median, print_table, quote
from texts import make_text, repeated

VECTORS, DIM, DISTINCT_VECTORS = 2_000_000, 300, 1000
TOKENS, WIDE = 150_000, 4096
REWRITES, TRANSLATIONS = 1_000_000, 2000
MAP_ROWS, LOOP_CALLS = 68_000, 20_000

LOOP = """
import sqlite3, sys
library, database, calls = sys.argv[1:]
db = sqlite3.connect(database)
db.enable_load_extension(True)
db.load_extension(library)
for n in range(int(calls)):
    db.execute("SELECT gv_rewrite(?, 'map')", [f"form{n} " * 20]).fetchone()
"""


@dataclasses.dataclass(frozen=True)
class Result:
    work: str
    budget: str
    measured: Measured
    disk_mb: Optional[float] = None
    rate: str = ""

    def cells(self) -> list[str]:
        return [self.work, f"{self.measured.seconds:.2f} s{self.rate}",
                f"{self.measured.peak_mb:.0f} MB",
                "" if self.disk_mb is None else f"{self.disk_mb:.0f} MB", self.budget]


def timed(bench: Bench, *statements: str, database: Optional[pathlib.Path] = None) -> Measured:
    return median([bench.sql(*statements, database=database) for _ in range(bench.runs)])


def stored(bench: Bench, work: str, budget: str, *statements: str, runs: int = 0) -> Result:
    """Each run fills a new database, and the last one is left as stored.db."""
    database, results = bench.work / "stored.db", []
    for _ in range(runs or bench.runs):
        database.unlink(missing_ok=True)
        results.append(bench.sql(*statements, database=database))
    return Result(work, budget, median(results), database.stat().st_size / 1e6)


def load_vectors(bench: Bench, rows: int, budget: str) -> Result:
    values = np.random.default_rng(1).normal(0, 0.1, (DISTINCT_VECTORS, DIM))
    lines = [" ".join(f"{value:.4f}" for value in vector) for vector in values]
    path = bench.work / "vectors.vec"
    with path.open("w") as file:
        file.write(f"{rows} {DIM}\n")
        file.writelines(f"w{row * 7919 % rows} {lines[row % len(lines)]}\n" for row in range(rows))
    result = stored(bench, f"{rows:,} x {DIM} text vectors into gv_vectors", budget,
                    f"CREATE VIRTUAL TABLE m USING gv_vectors(file={quote(path)})", runs=1)
    path.unlink()
    return result


def load_matrix(bench: Bench) -> Result:
    rows, path, words = bench.scaled(TOKENS), bench.work / "wide.safetensors", bench.work / "words"
    values = np.random.default_rng(1).normal(0, 0.1, (DISTINCT_VECTORS, WIDE)).astype("f4")
    halves = (values.view("u4") >> 16).astype("u2")
    header = json.dumps({"wte": {"dtype": "BF16", "shape": [rows, WIDE],
                                 "data_offsets": [0, rows * WIDE * 2]}}).encode()
    with path.open("wb") as file:
        file.write(len(header).to_bytes(8, "little") + header)
        file.writelines(halves[row % len(halves)].tobytes() for row in range(rows))
    words.write_text(json.dumps({"model": {"vocab": {f"▁w{row}": row for row in range(rows)}}}))
    result = stored(bench, f"{rows:,} x {WIDE:,} bfloat16 into gv_vectors", "256 MB",
                    "CREATE VIRTUAL TABLE m USING "
                    f"gv_vectors(file={quote(path)}, words={quote(words)})", runs=1)
    path.unlink()
    return result


def vectors(bench: Bench) -> list[Result]:
    rows = bench.scaled(VECTORS)
    loads = [load_vectors(bench, rows // 10, ""), load_vectors(bench, rows, "90 s, 256 MB")]
    look_up = timed(bench, "SELECT gv_similarity('m', 'w1', 'w2')",
                    database=bench.work / "stored.db")
    return [*loads, Result("one look-up in those", "never loads the matrix", look_up)]


def text(bench: Bench) -> list[Result]:
    small = make_text(bench, bench.scaled(3_000_000))
    results = []
    for corpus in small, repeated(small, 10):
        counted = timed(bench, f"SELECT count(*) FROM gv_vocab({quote(corpus.path)})")
        results.append(Result(f"gv_vocab on {corpus}", "5M tokens a second", counted,
                              rate=f" ({corpus.tokens / counted.seconds / 1e6:.1f}M a second)"))
    tokens, calls = small.path.read_text(encoding="utf-8").split(), bench.scaled(REWRITES)
    lines = bench.work / "twenty.txt"
    lines.write_text("".join(" ".join(tokens[at:at + 20]) + "\n" for at in range(calls)), "utf-8")
    stored(bench, "", "", f"CREATE TABLE lines AS SELECT text FROM gv_read_text({quote(lines)})",
           "CREATE TABLE map AS SELECT word AS form, substr(word, 1, 4) AS context "
           f"FROM gv_vocab({quote(small.path)})", runs=1)
    rewritten = timed(bench, "SELECT count(gv_rewrite(text, 'map')) FROM lines",
                      database=bench.work / "stored.db")
    return [*results, Result(f"{calls:,} gv_rewrite calls of 20 tokens", "10 s", rewritten)]


def rewrite_loop(bench: Bench) -> Result:
    stored(bench, "", "", "CREATE TABLE map AS SELECT 'form' || value AS form, "
           f"'context' || (value / 4) AS context FROM generate_series(1, {MAP_ROWS})", runs=1)
    command = [sys.executable, "-c", LOOP, str(bench.library), str(bench.work / "stored.db"),
               str(LOOP_CALLS)]
    looped = median([bench.measure(command) for _ in range(bench.runs)])
    return Result(f"{LOOP_CALLS:,} gv_rewrite statements from Python, with a {MAP_ROWS:,}-row map",
                  "1 ms a call", looped,
                  rate=f" ({1000 * looped.seconds / LOOP_CALLS:.2f} ms a call)")


def joins(bench: Bench) -> list[Result]:
    path = quote(bench.data / "transfer/en_ewt.conllu.zst")
    passives, words = f"gv_passives({path}, 'en')", f"gv_read_conllu({path})"
    query = ("SELECT count(form) FROM {} p JOIN {} w ON w.sentence = p.sentence "
             "AND w.id = p.verb_id")
    return [Result("gv_passives joined with gv_read_conllu on EWT", "3 times the next row",
                   timed(bench, query.format(passives, words))),
            Result("the same, both MATERIALIZED", "", timed(
                bench, f"WITH a AS MATERIALIZED (SELECT * FROM {passives}), "
                f"b AS MATERIALIZED (SELECT * FROM {words}) " + query.format("a", "b")))]


def lexicons(bench: Bench) -> list[Result]:
    return [stored(bench, f"{name} into gv_lexicon", budget, "CREATE VIRTUAL TABLE l USING "
                   f"gv_lexicon(file={quote(bench.data / 'gender/lexicon' / file)})")
            for name, file, budget in [
                ("Morph-it! (0.5M rows)", "morph-it.tsv.zst", ""),
                ("Morphy (5.0M rows)", "morphy-de.tsv.zst", "25 s, 512 MB; 400 MB of disk")]]


def translation(bench: Bench) -> list[Result]:
    folder, counts = bench.data / "transfer", bench.work / "counts.db"
    counting = stored(bench, "counting both machine-parsed treebanks (6.9M tokens)", "15 s", *(
        f"CREATE TABLE {language} AS SELECT * FROM gv_triple_counts("
        f"{quote(folder / f'{language}_wiki-auto.conllu.zst')}, '{language}')"
        for language in ("en", "es")))
    (bench.work / "stored.db").replace(counts)
    bench.sql("CREATE TABLE dictionary AS SELECT * FROM "
              f"gv_read_dictionary({quote(folder / '*-dictionary-en-es.*')})",
              "CREATE TABLE asked AS SELECT rel, head, dep FROM en WHERE rel = 'nsubj_PP' "
              f"ORDER BY count DESC LIMIT {TRANSLATIONS}", database=counts)
    attach = f"ATTACH {quote(counts)} AS counts"
    building = stored(bench, "building their gv_space", "20 s, 1 GB; 150 MB of disk", attach,
                      "CREATE VIRTUAL TABLE space USING gv_space("
                      "source=en, target=es, dictionary=dictionary, languages='en-es')")
    asked = timed(bench, attach,
                  "SELECT count(*) FROM asked, gv_translate('space', rel, head, dep)",
                  database=bench.work / "stored.db")
    return [counting, building,
            Result(f"gv_translate on the {TRANSLATIONS:,} commonest passives", "10 ms a call",
                   asked, rate=f" ({1000 * asked.seconds / TRANSLATIONS:.1f} ms a call)")]


def run(bench: Bench) -> None:
    results = vectors(bench) + [load_matrix(bench)] + text(bench) + [rewrite_loop(bench)]
    for part, folder in (lexicons, "gender"), (joins, "transfer"), (translation, "transfer"):
        if (bench.data / folder).is_dir():
            results += part(bench)
        else:
            print(f"skipped {part.__name__}: there is no {bench.data / folder}")
    print_table("Budgets", ["work", "time", "peak memory", "disk", "budget"],
                map(Result.cells, results))
