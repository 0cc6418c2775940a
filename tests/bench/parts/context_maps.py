"""The figures of sql/manual/results.md: how sound `neutral` is, and what it costs."""
import json
import pathlib

import map_quality
from harness import Bench, median, print_table, quote

JUDGED = {"French": "fr", "Portuguese": "pt", "Polish": "pl", "Russian": "ru"}
LARGE = "pl", "ru"  # together they have a million forms


def soundness(bench: Bench, folder: pathlib.Path) -> list[str]:
    """Of the map from a language's full-form lexicon, judged by its treebank."""
    corpus, lexicon = quote(folder / "corpus.txt.zst"), quote(folder / "lexicon.tsv.zst")
    output = bench.sql(
        f"CREATE TABLE lexicon AS SELECT * FROM gv_read_lexicon({lexicon})",
        f"CREATE TABLE vocab AS SELECT * FROM gv_vocab({corpus})",
        "SELECT json_group_object(word, count) FROM vocab",
        "SELECT json_group_object(form, context) FROM gv_context_map('lexicon', 'vocab', "
        f"'neutral', json_object('corpus', {corpus}))").output
    counts, contexts = map(json.loads, output.strip().split("\n"))
    quality = map_quality.measure(map_quality.read_treebank(folder / "treebank.conllu.zst"), counts,
                                  contexts.items())
    return [f"{share:.1%}" for share in (quality.merged, quality.unrelated, quality.dropped)]


def costs(bench: Bench, folder: pathlib.Path) -> None:
    database = bench.work / "large-lexicon.db"
    rows = " UNION ALL ".join(
        "SELECT form, lemma, pos, gender, number, feats FROM "
        f"gv_read_lexicon({quote(folder / code / 'lexicon.tsv.zst')})" for code in LARGE)
    forms = bench.sql(
        f"CREATE TABLE lexicon AS {rows}",
        "CREATE TABLE vocab AS SELECT form AS word, count(*) AS count FROM lexicon GROUP BY form",
        "SELECT count(*) FROM vocab", database=database).output
    results = {feature: median([bench.sql(
        "SELECT count(*) FROM gv_context_map('lexicon', 'vocab', 'neutral', "
        f"json_object('feature', '{feature}'))", database=database) for _ in range(bench.runs)])
        for feature in ("Gender", "Case")}
    print_table(f"neutral on {int(forms):,} forms", ["feature", "time", "peak memory", "budget"],
                ([feature, f"{result.seconds:.0f} s", f"{result.peak_mb:.0f} MB", "30 s, 1 GB"]
                 for feature, result in results.items()))


def run(bench: Bench) -> None:
    folder = bench.data / "languages"
    if not folder.is_dir():
        print(f"skipped context_maps: there is no {folder}")
        return
    print_table("neutral from full-form lexicons", ["language", "merged", "unrelated", "dropped"],
                ([name, *soundness(bench, folder / code)] for name, code in JUDGED.items()))
    costs(bench, folder)
