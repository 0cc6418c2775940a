"""What the tests of the studies share: a small gender study of the model-written sample."""
import gzip
import json

import support

SAMPLE = support.ROOT / "samples/gender"
TRAINING = {"dim": 8, "epochs": 3, "min_count": 3, "threads": 1}
ENGLISH = {"pairs": SAMPLE / "pairs.tsv", "english_corpus": SAMPLE / "corpus-en.txt.gz",
           "english_pairs": SAMPLE / "pairs-en.tsv", "dictionary": SAMPLE / "dictionary-en-it.tsv"}


def sample_lines(name="corpus.txt.gz", count=3000):
    return gzip.decompress((SAMPLE / name).read_bytes()).decode().splitlines(True)[:count]


class Small:
    """Calling it runs the study with some settings changed. Its folder's name needs quoting."""

    def __init__(self, parent):
        self.folder = parent / "l'altro `corpus`; $(x)"
        self.folder.mkdir()
        self.corpus, self.path = self.folder / "corpus.txt", self.folder / "my study.db"
        self.corpus.write_text("".join(sample_lines()))
        self.db = support.connect(self.path)
        self.db.execute("PRAGMA synchronous = OFF")

    def settings(self, training=None, **changes):
        return json.dumps({
            "language": "it", "corpus": self.folder / "*.txt", "lexicon": SAMPLE / "lexicon.tsv",
            "headline": "feminine", "schemes": "leace", "seeds": 1,
            "training": TRAINING | (training or {})} | changes, default=str)

    def __call__(self, **changes):
        return self.db.json("SELECT gv_study('gender', ?)", self.settings(**changes))

    def made(self, **changes):
        return set(self(**changes)["made"])

    def error(self, **changes):
        return self.db.error("SELECT gv_study('gender', ?)", self.settings(**changes))


def results(db, name):
    """A run's figures, without its name and the names of its tables."""
    return db.rows("SELECT scheme, seed, nouns, all_pairs_gap, all_pairs_reduction, probe, gap "
                   "FROM gender_summary WHERE name = ?", name)


def record(db, view, scheme, name="it"):
    """One scheme's row of a view, of the first seed where it has several."""
    cursor = db.run(f"SELECT * FROM {view} WHERE (name, scheme) = (?, ?) LIMIT 1", name, scheme)
    return dict(zip([column[0] for column in cursor.description], *cursor.fetchall()))


def everything(db):
    """The rows of all ordinary tables."""
    return {name: db.rows(f"SELECT * FROM {support.quoted(name)}") for name in db.column(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage")}
