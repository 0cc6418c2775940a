"""Study results for the report's tests (random figures, model-written words), and a parser."""
import csv
import html.parser
import io
import json
import random

from support import ROOT, connect

FOLDER = "/home/o'neil/secret project"
SCHEMES = [("original", "original"), ("feminine", "contexts"), ("neutral", "contexts"),
           ("feminine_no_fixes", "ablation"), ("leace", "projection"), ("english", "reference")]
WORDS = ["Geschwindigkeitsbegrenzung", "Straße", "responsabilità", "città", "ספרייה", "図書館"]
REASON = "the interval of the original gap's excess over English includes 0."
TASKS = ["Construction of held-out Wikipedia passives", "Construction in human translations"]
SYSTEMS = ["gramvec: default (ppmi, prior)", "always reflexive", "the verb's commonest"]


class Results:
    """A database with the studies' tables. add() makes up the numbers that it is not given."""

    def __init__(self, path=":memory:"):
        self.db, self.random = connect(path), random.Random(1)
        self.db.execute("PRAGMA synchronous = OFF")
        for name in ("gender/schema", "gender/published", "gender/views", "transfer/schema",
                     "compare/schema"):
            self.db.executescript((ROOT / f"sql/studies/{name}.sql").read_text().replace("gv.", ""))
        self.db.execute("CREATE TABLE gv_study_inputs(name, setting, key, source, hash)")

    def add(self, table, **values):
        row = {}
        for _, column, kind, required, *_ in self.db.rows(f"PRAGMA table_info({table})"):
            row[column] = (values[column] if column in values
                           else self.random.uniform(-0.3, 0) if column.endswith("low")
                           else self.random.uniform(0.7, 1) if column.endswith("high")
                           else self.random.uniform(-0.1, 0.7) if kind == "REAL"
                           else self.random.randint(1000, 9999) if kind == "INTEGER"
                           else column if required else None)
        self.db.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row.values())

    def gender(self, name, language="it", dim=100, corpus="it-modern.txt.zst", hash="0f" * 8):
        run = {"name": name, "language": language}
        corpus, options = f"{FOLDER}/{corpus}", {"dim": dim, "window": 4, "temp_dir": FOLDER}
        self.add("gender_studies", **run, headline="neutral", seeds=2, gap_is_ratio=1,
                 corpus=corpus, lexicon=f"{FOLDER}/{language}.tsv", training=options,
                 reference_corpus=f"{FOLDER}/en.txt", tokens=463_000_000, note="Made-up figures.")
        self.add("gv_study_inputs", **run, setting="corpus", source=corpus.split("/")[-1],
                 hash=hash)
        self.add("gv_study_inputs", **run, setting="lexicon", source=f"{language}.tsv", hash="1a")
        for pair, word in enumerate(WORDS):
            self.add("gender_pairs", **run, id=pair, word1=word, word2=WORDS[pair - 1],
                     gender1="Fem", gender2=["Masc", "Fem"][pair % 2])
        for position, (scheme, kind) in enumerate(SCHEMES):
            means = {"reduction_reason": REASON} if scheme == "leace" else {}
            if scheme in ("original", "english", "leace"):
                means.update(reduction=None, reduction_low=None)
            means.update({f"all_pairs_{key}": value for key, value in means.items()})
            self.add("gender_means", **run, scheme=scheme, seeds=2, pairs=5, **means,
                     probe=0.95 - position / 20, probe_low=0.9 - position / 20,
                     probe_high=0.99 - position / 20)
            for seed in 1, 2:
                model = {**run, "model": f"{name}_{scheme}" + "_2" * (seed == 2)}
                literals = ", ".join("'" + text.replace("'", "''") + "'"
                                     for text in (model["model"], corpus, json.dumps(options)))
                self.add("gender_models", **model, scheme=scheme, seed=seed, kind=kind,
                         position=position, statement=f"SELECT gv_train({literals})",
                         description="Contexts changed to the feminine, without the listed fixes",
                         info={"rows": 190_000, "input_hash": "c0ffee" * 2 + "abcd",
                               "options": {**options, "seed": seed}})
                self.measure(model, scheme, seed)
        return self

    def measure(self, model, scheme, seed):
        self.add("gender_gaps", **model, pairs=5)
        self.add("gender_effects", **model, nouns=1500, listed=2000, chance=0.55)
        self.add("gender_correlations", **model, dataset="SimLex-999", pairs=999, covered=871)
        if scheme not in ("original", "neutral"):
            return
        self.add("gender_induction", **model, dataset="nouns", direction="from English", words=2000,
                 covered=1234)
        self.add("gender_rank_bands", **model, band="7-10")
        for rank, word in enumerate(WORDS):
            self.add("gender_ranks", **model, id=rank, rank=self.random.randint(1, 30) ** 3)
            if seed == 1:
                self.add("gender_leaks", **model, rank=rank + 1, context=word, gender="Fem")
                self.add("gender_neighbours", **model, query_word="gita", query_gender="Fem",
                         rank=rank, word=word, gender="Masc",
                         change="stayed" if rank else "left" if scheme == "original" else "entered")

    def transfer(self, name="transfer"):
        self.add("transfer_run", run=name, name="Dictionary",
                 value=f"{FOLDER}/en-es.tsv, 51 entries")
        self.add("transfer_distribution", system="DeepL", published=1)
        self.add("transfer_distribution", name=name, system=SYSTEMS[0], published=0)
        self.add("transfer_examples", name=name, english="The church was founded by the Jesuits",
                 spanish="La iglesia fue fundada por los jesuitas")
        for task in TASKS:
            self.add("transfer_accuracy", name=name, task=task, system=SYSTEMS[0],
                     measure="accuracy", baseline_name=SYSTEMS[1], second_baseline_name=SYSTEMS[2])
            for system in SYSTEMS:
                for kind in "periphrastic", "reflexive", "impersonal":
                    self.add("transfer_recall", name=name, task=task, system=system,
                             construction=kind)
        return self

    def compare(self, *models):
        for subset in "own", "shared":
            for model in models or (f"{FOLDER}/cc.it.300.with-neutral-contexts.vec.gz", "b"):
                self.add("compare_results", name="compare", subset=subset, model=model)
        return self

    def as_format_1(self):
        """Takes away what later versions added: each table's columns from the run's name on."""
        for view in self.db.column("SELECT name FROM sqlite_master WHERE type = 'view'"):
            self.db.execute(f"DROP VIEW {view}")
        for table in "gender_means", "transfer_recall", "compare_results", "gv_study_inputs":
            self.db.execute(f"DROP TABLE {table}")
        for table in self.db.column("SELECT name FROM sqlite_master WHERE type = 'table' "
                                    "AND name <> 'gender_published'"):
            columns = self.db.column("SELECT name FROM pragma_table_info(?)", table)
            kept = columns[:columns.index("run" if table == "transfer_run" else "name")]
            self.db.executescript(f"""CREATE TABLE old AS SELECT {', '.join(kept)} FROM {table};
                DROP TABLE {table}; ALTER TABLE old RENAME TO {table}""" if kept
                                  else f"DROP TABLE {table}")
        return self


def report(db, format="html", table=None, name=None):
    return db.value("SELECT gv_report(?)", {"format": format, "table": table, "name": name})


def rows(db, table, name=None):
    return list(csv.DictReader(io.StringIO(report(db, "csv", table, name), newline="")))


def listed(db, format="csv"):
    return [line.split()[0] for line in report(db, format).splitlines()]


class Page(html.parser.HTMLParser):
    """Checks that tags nest. Each element is its attributes, with `tag` and its whole `text`."""

    def __init__(self, source):
        super().__init__()
        self.open, self.elements = [], []
        self.feed(source)
        assert self.open == []
        self.text = self.all("main")[0]["text"]

    def handle_starttag(self, tag, attributes):
        self.elements.append({**dict(attributes), "tag": tag, "text": ""})
        if tag != "meta":
            self.open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self.open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self.open:
            element["text"] += data

    def all(self, tag):
        return [element for element in self.elements if element["tag"] == tag]

    def texts(self, tag):
        return [element["text"] for element in self.all(tag)]
