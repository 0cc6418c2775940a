"""How much gender character n-grams carry into Italian nouns, and what removes it."""
import json

from harness import Bench, print_table, quote
from texts import real_corpus
from trainers import Options

TRAINING = {"dim": 100, "negative": 5, "epochs": 3, "alpha": 0.1, "threads": 1}
MODELS: dict[str, Options] = {"words": {}, "n-grams": {"min_n": 3, "max_n": 6}}
CONTEXTS: dict[str, Options] = {"original": {}, "feminine": {"context_map": "map"}}
SETS = {"measured": "all", "marked": "in -o and -a", "unmarked": "in -e", "unseen": "unseen"}
SAMPLED = 2000  # nouns to fit the erasure on, and unseen ones to measure


def prepare(bench: Bench) -> list[str]:
    """The measured nouns are the paper's inanimate ones, of which the erasure sees none."""
    folder = bench.data / "gender"
    pairs = f"gv_read_pairs({quote(folder / 'pairs/simlex_inanimate_only_it_tag.txt')})"
    return [
        f"CREATE TABLE vocab AS SELECT * FROM gv_vocab({quote(real_corpus(bench))})",
        "CREATE VIRTUAL TABLE temp.morph USING gv_lexicon("
        f"file={quote(folder / 'lexicon/morph-it.tsv.zst')}, language=it)",
        "CREATE UNIQUE INDEX words ON vocab(word)",
        "CREATE TABLE map AS SELECT * FROM gv_context_map('morph', 'vocab', 'feminine')",
        "CREATE TABLE nouns AS SELECT form AS word, gender, ifnull(vocab.count, 0) AS count "
        "FROM (SELECT form, min(gender) AS gender FROM morph WHERE pos = 'NOUN' AND form = lemma "
        "      GROUP BY form HAVING count(DISTINCT gender) = 1 AND min(gender) IN ('Masc', 'Fem')) "
        "LEFT JOIN vocab ON vocab.word = form WHERE form = gv_fold(form)",
        f"CREATE TABLE listed AS SELECT word1 AS word FROM {pairs} UNION SELECT word2 FROM {pairs}",
        "CREATE TABLE measured AS SELECT * FROM nouns WHERE word IN listed AND count >= 10",
        "CREATE TABLE marked AS SELECT * FROM measured WHERE word GLOB '*[oa]'",
        "CREATE TABLE unmarked AS SELECT * FROM measured WHERE word GLOB '*e'",
        *(f"CREATE TABLE {name} AS SELECT * FROM nouns WHERE word NOT IN listed AND {condition} "
          f"ORDER BY rowid * 2654435761 % 4294967296 LIMIT {SAMPLED}"
          for name, condition in (("fitted", "count >= 10"), ("unseen", "count = 0"))),
        "CREATE VIRTUAL TABLE model USING gv_vectors",
        "CREATE VIRTUAL TABLE erased USING gv_vectors"]


def measure(bench: Bench, model: str, sets: list[str]) -> list[str]:
    similarity = quote(bench.data / "gender/similarity/simlex-italian.txt")
    return bench.sql(
        f"SELECT format('%.3f', gv_spearman(gv_similarity('{model}', word1, word2), score)) "
        f"FROM gv_read_pairs({similarity}) WHERE gv_fold(word1) IN (SELECT word FROM {model}) "
        f"AND gv_fold(word2) IN (SELECT word FROM {model})",
        *("SELECT format('%.3f [%.3f, %.3f] / %.2f', gap, gap_low, gap_high, probe) "
          f"FROM gv_gender_effect('{model}', '{nouns}')" for nouns in sets),
        database=bench.work / "gender.db").output.splitlines()


def run(bench: Bench) -> None:
    if not (bench.data / "gender").is_dir():
        print("\nskipped subword_gender: it needs the Italian corpus and lexicon in DATA")
        return
    database = bench.work / "gender.db"
    sizes = bench.sql(*prepare(bench), *(
        f"SELECT format('%d, chance %.2f', count(*), 0.5 + abs(avg(gender = 'Fem') - 0.5)) "
        f"FROM {nouns}" for nouns in SETS), database=database).output.splitlines()
    rows = []
    for model, subwords in MODELS.items():
        sets = [name for name in SETS if subwords or name != "unseen"]
        for contexts, rewriting in CONTEXTS.items():
            options = quote(json.dumps({**TRAINING, **subwords, **rewriting}))
            bench.sql(f"SELECT gv_train('model', {quote(real_corpus(bench))}, {options})",
                      """SELECT gv_erase('erased', 'model', 'fitted', '{"normalize": true}')""",
                      database=database)
            rows += [[model, contexts, erased, *measure(bench, table, sets), *[""] * (not subwords)]
                     for erased, table in (("no", "model"), ("yes", "erased"))]
    print_table(f"Gender in Italian nouns, as the gap with its interval / the probe: {TRAINING}",
                ["vectors of", "contexts", "erased", "SimLex",
                 *(f"{title} ({size})" for title, size in zip(SETS.values(), sizes))], rows)
