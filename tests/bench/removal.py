"""The tables of sql/manual/results.md: how much of a feature each scheme removes.

Each row is one gv_study in a database of its own, so a second call goes on where the first
stopped. map_quality.py judges the maps.
"""
import argparse
import dataclasses
import json
import pathlib
import shutil
import sqlite3
import statistics
import subprocess
import sys

import map_quality

TRAINING = {"dim": 100, "negative": 5, "epochs": 10, "alpha": 0.05, "min_count": 10, "threads": 1}
LEAST_TOKENS = 20  # of a measured noun
CUT_TOKENS = 40_000


@dataclasses.dataclass(frozen=True)
class Language:
    """Paths are globs under the data's folder."""
    name: str
    corpus: str
    treebank: str
    similarity: list[str]
    lexicon: str | None = None  # where the treebank is only large enough to judge the map
    pairs: str | None = None  # the paper's: these rows are `make study-gender`'s nouns and training


def usual(code: str, name: str, *sets: str) -> Language:
    folder = f"languages/{code}/"
    return Language(name, folder + "corpus.txt.zst", folder + "treebank.conllu.zst",
                    [folder + each for each in sets])


LANGUAGES = {
    "fr": usual("fr", "French", "multisimlex.tsv"),
    "pt": usual("pt", "Portuguese", "LX-SimLex-999.txt", "wordsim353-semr11.tsv"),
    "pl": usual("pl", "Polish", "multisimlex.tsv"),
    "ru": usual("ru", "Russian", "multisimlex.tsv", "simlex-russian.txt", "wordsim353-russian.txt"),
    "he": usual("he", "Hebrew", "multisimlex.tsv", "simlex-hebrew.txt"),
    "hi": usual("hi", "Hindi", "Hindi-WS.txt"),
    "es": dataclasses.replace(usual("es", "Spanish", "multisimlex.tsv", "wordsim353-semr11.tsv"),
                              treebank="transfer/es_[ag]*.conllu.zst"),
    "it": Language("Italian", "gender/corpus/it-*.txt.zst", "transfer/it_parlamint-test.conllu",
                   [f"gender/similarity/{each}-italian.txt" for each in ("simlex", "wordsim353")],
                   "gender/lexicon/morph-it.tsv.zst",
                   "gender/pairs/simlex_inanimate_only_it_tag.txt"),
    "de": Language("German", "gender/corpus/de-wikipedia.txt.zst", "transfer/de_gsd-dev.conllu",
                   [f"gender/similarity/{each}-german.txt" for each in ("simlex", "wordsim353")],
                   "gender/lexicon/morphy-de.tsv.zst",
                   "gender/pairs/simlex_inanimate_only_de_tag.txt"),
}
# Each table's rows, as language and feature.
TABLES = {
    "gender": [(code, "Gender") for code in LANGUAGES],
    "cut": [(code, "Gender") for code in ("fr", "pt", "pl", "ru", "he", "hi")],
    "features": [("he", "Number"), ("pl", "Case")],
}
COLUMNS = ["language", "seeds", "nouns", "merged", "unrelated", "dropped", "probe before", "chance",
           "removed by `neutral`", "removed by `combined`", "ρ before", "ρ `neutral`",
           "ρ `combined`"]

# The citation form of every second noun lemma of one gender, unless it is mostly another word.
MEASURED_NOUNS = f"""
    WITH reading AS MATERIALIZED (
        SELECT gv_fold(form) AS form, gv_fold(lemma) AS lemma, pos, gender,
               coalesce(count, 1) AS tokens
        FROM gv_read_lexicon(:lexicon)
    ), lemmas AS (
        SELECT lemma AS word, min(gender) AS gender FROM reading WHERE pos = 'NOUN'
        GROUP BY lemma HAVING count(DISTINCT gender) = 1
    ), common AS MATERIALIZED (
        SELECT * FROM lemmas JOIN gv_vocab(:corpus) USING (word) WHERE count >= {LEAST_TOKENS})
    SELECT word, gender FROM (
        SELECT *, row_number() OVER (ORDER BY count DESC, word) AS place FROM common
        WHERE word NOT IN (SELECT form FROM reading WHERE form IN (SELECT word FROM common)
                           GROUP BY form HAVING 2 * sum(tokens * (pos = 'NOUN')) < sum(tokens)))
    WHERE place % 2 = 1"""


def treebank_lines(data: pathlib.Path, language: Language) -> list[str]:
    paths = sorted(map(str, data.glob(language.treebank)))
    if not paths:
        sys.exit(f"There is no {data / language.treebank}. Set DATA to the folder that holds it.")
    unpacked = subprocess.run(["zstd", "-dcf", "--", *paths], check=True, capture_output=True)
    return unpacked.stdout.decode().split("\n")


def first_sentences(lines: list[str]) -> list[str]:
    tokens = 0
    for at, line in enumerate(lines):
        tokens += line.partition("\t")[0].isdigit()
        if not line and tokens >= CUT_TOKENS:
            return lines[:at + 1]
    return lines


def open_database(arguments: argparse.Namespace, code: str, table: str) -> sqlite3.Connection:
    """The other tables start from a copy of the first one's, and so reuse its original models."""
    first = arguments.folder / f"{code}.db"
    path = first if table == "gender" else arguments.folder / f"{code}-{table}.db"
    if first.exists() and not path.exists():
        pathlib.Path(shutil.copy(first, path.with_suffix(".part"))).rename(path)
    db = sqlite3.connect(path, isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(str(arguments.library.resolve()))
    return db


def run_study(db: sqlite3.Connection, arguments: argparse.Namespace, code: str, table: str,
              feature: str, lexicon: pathlib.Path) -> None:
    language = LANGUAGES[code]
    files = {"corpus": str(arguments.data / language.corpus), "lexicon": str(lexicon)}
    nouns = f"nouns_of_{table}" if feature == "Gender" and not language.pairs else None
    if nouns:
        db.execute(f"CREATE TABLE IF NOT EXISTS {nouns} AS {MEASURED_NOUNS}", files)
    db.execute("SELECT gv_study('gender', ?)", [json.dumps(files | {
        "language": code, "feature": feature, "nouns": nouns, "replace": True,
        "headline": "combined", "schemes": "combined" if table == "cut" else "neutral",
        "similarity": [str(arguments.data / each) for each in language.similarity],
        "pairs": language.pairs and str(arguments.data / language.pairs), "seeds": arguments.seeds,
        "training": {"threads": 1} if language.pairs else TRAINING})]).fetchall()


def scheme_figures(db: sqlite3.Connection, scheme: str) -> tuple[str, str]:
    """The share that it removed, and its word similarity, as means over the seeds."""
    removed = [share for share, in db.execute("""
        SELECT min(1, (old.probe - new.probe) / (old.probe - old.chance))
        FROM gender_summary AS old JOIN gender_summary AS new USING (name, seed)
        WHERE (old.scheme, new.scheme) = ('original', ?)""", [scheme])]
    (rho,), = db.execute(
        "SELECT avg(rho) FROM gender_table6 WHERE scheme = ? AND dataset <> 'pairs'", [scheme])
    return (f"{statistics.mean(removed):.0%}", f"{rho:.3f}") if removed else ("", "")


def measure_row(arguments: argparse.Namespace, table: str, code: str, feature: str) -> list[str]:
    language = LANGUAGES[code]
    lines = treebank_lines(arguments.data, language)
    lexicon = arguments.data / (language.lexicon or language.treebank)
    if table == "cut":
        lexicon = arguments.folder / f"{code}-cut.conllu"
        lexicon.write_text("\n".join(first_sentences(lines)) + "\n", encoding="utf-8")
    db = open_database(arguments, code, table)
    run_study(db, arguments, code, table, feature, lexicon)

    counts = dict(db.execute(f"SELECT word, count FROM {code}_vocab"))
    quality = map_quality.measure(
        map_quality.count_analyses(lines), counts,
        db.execute(f"SELECT form, context FROM {code}_neutral_map"), feature)
    (seeds, nouns, probe, chance), = db.execute(
        "SELECT seeds, nouns, probe, chance FROM gender_schemes WHERE scheme = 'original'")
    removed, rhos = zip(*(scheme_figures(db, each) for each in ("original", "neutral", "combined")))
    db.close()
    return [language.name + ("" if feature == "Gender" else f", {feature}"), str(seeds),
            f"{nouns:,}", f"{quality.merged:.1%}", f"{quality.unrelated:.1%}",
            f"{quality.dropped:.1%}", f"{probe:.2f}", f"{chance:.2f}", *removed[1:], *rhos]


def print_table(rows: list[list[str]]) -> None:
    filled = [at for at in range(len(COLUMNS)) if any(row[at] for row in rows)]
    for row in [COLUMNS, ["---"] * len(COLUMNS), *rows]:
        print("|", " | ".join(row[at] for at in filled), "|")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for path in "--library", "--data", "--folder":
        parser.add_argument(path, type=pathlib.Path, required=True)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--languages", nargs="*", choices=list(LANGUAGES))
    parser.add_argument("--tables", nargs="*", choices=list(TABLES))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for table in arguments.tables or TABLES:
        rows = [measure_row(arguments, table, code, feature) for code, feature in TABLES[table]
                if code in (arguments.languages or LANGUAGES)]
        if rows:
            print_table(rows)


if __name__ == "__main__":
    main()
