"""The WEAT table of sql/manual/results.md, from the models that removal.py leaves."""
import argparse
import json
import math
import pathlib
import sqlite3
import statistics

import simulations
from harness import print_table

LANGUAGES = {"fr": "French", "de": "German", "it": "Italian", "pl": "Polish", "es": "Spanish",
             "ru": "Russian"}
TESTS = ["grammatical gender", "career and family", "science and humanities"]
XWEAT_TESTS = {"weat_7": "mathematics and arts", "weat_8": "science and arts"}
REMOVALS = ["erased", "neutral", "combined"]
LEVEL = 0.05


def read_sets(db: sqlite3.Connection, data: pathlib.Path, code: str) -> list[str]:
    """Fills the table `sets`, and gives its tests. Russian has only XWEAT's."""
    db.execute("CREATE TABLE sets AS SELECT test, role, word FROM gv_read_weat(?) "
               "WHERE language = ?", (str(data / "eval/omrani-caliskan/weat-stimuli.tsv"), code))
    if db.execute("SELECT 1 FROM sets").fetchall():
        return TESTS
    db.execute("INSERT INTO sets SELECT ? ->> test, role, target FROM gv_read_weat(?) "
               "JOIN gv_read_weat_translations(?) ON source = word WHERE target NOTNULL",
               (json.dumps(XWEAT_TESTS), str(data / "eval/weat/weat-english.tsv"),
                str(data / f"eval/weat/vocab_en_{code}.csv")))
    return list(XWEAT_TESTS.values())


def make_models(db: sqlite3.Connection, code: str) -> list[str]:
    """`erased`, fitted on no word of a test; and `combined` with those words as they are spelt.
    Gives the removals that there are, which are fewer while the study is unfinished."""
    db.executescript(f"""
        CREATE TABLE fitted AS
        SELECT word, gender FROM (SELECT word, gender FROM {code}_other_nouns
                                  UNION SELECT word, gender FROM {code}_measured_nouns)
        WHERE word NOT IN (SELECT gv_fold(word) FROM sets);
        CREATE VIRTUAL TABLE {code}_erased USING gv_vectors;
        SELECT gv_erase('{code}_erased', '{code}_original', 'fitted')""")
    if not db.execute("SELECT 1 FROM gender_steps WHERE name = ?", [f"{code}_combined"]).fetchall():
        return REMOVALS[:1]
    db.executescript(f"""
        CREATE VIRTUAL TABLE main.{code}_combined USING gv_vectors;
        INSERT INTO main.{code}_combined (word, vector)
        SELECT listed, gv_vector('study.{code}_combined', coalesce(context, listed))
        FROM (SELECT DISTINCT gv_fold(word) AS listed FROM sets)
        LEFT JOIN {code}_target_map ON form = listed
        WHERE gv_vector('{code}_original', listed) NOTNULL""")
    return REMOVALS


def starred(effect_size: float, p: float) -> str:
    return f"{effect_size:z.2f}".replace("-", "−") + "\\*" * (p < LEVEL)


def measure(db: sqlite3.Connection, code: str, test: str,
            removals: list[str]) -> tuple[list[str], list[float]]:
    """The cells of a row, and each removal's change."""
    options = json.dumps({"test": test})
    effect = "SELECT effect_size, p, targets, attributes FROM gv_weat(?, 'sets', ?)"
    (before, p, targets, attributes), = db.execute(effect, (f"{code}_original", options))
    cells, changes = [f"{targets} + {attributes}", starred(before, p)], []
    for removal in removals:
        (after, p, *_), = db.execute(effect, (f"{code}_{removal}", options))
        (change, change_p), = db.execute(
            "SELECT difference, p FROM gv_weat_difference(?, ?, 'sets', ?)",
            (f"{code}_{removal}", f"{code}_original", options))
        cells.append(starred(after, p) + (" ↑" if change > 0 else " ↓") * (change_p < LEVEL))
        changes.append(change)
    return cells, changes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for path in "--library", "--data", "--folder":
        parser.add_argument(path, type=pathlib.Path, required=True)
    arguments = parser.parse_args()
    rows: dict[str, list[list[str]]] = {}
    changes: dict[str, list[list[float]]] = {}
    for code, language in LANGUAGES.items():
        study = arguments.folder / f"{code}.db"
        if not study.exists():
            print(f"skipped {language}: `make removal-table LANGUAGES={code}` makes {study}")
            continue
        db = simulations.connect(arguments.library.resolve())
        db.execute("ATTACH ? AS study", [str(study)])
        tests = read_sets(db, arguments.data, code)
        removals = make_models(db, code)
        for test in tests:
            cells, moved = measure(db, code, test, removals)
            lacking = len(REMOVALS) - len(removals)
            rows.setdefault(test, []).append([test, language, *cells, *[""] * lacking])
            changes.setdefault(test, []).append(moved + [math.nan] * lacking)
        db.close()
    for test in changes.keys() & TESTS:
        rows[test].append([test, "mean change", "", "", *(
            "" if math.isnan(mean) else f"{mean:+.2f}".replace("-", "−")
            for mean in map(statistics.fmean, zip(*changes[test])))])
    print_table("WEAT's effect size before and after removal",
                ["test", "language", "words", "original", *REMOVALS],
                [row for group in rows.values() for row in group])


if __name__ == "__main__":
    main()
