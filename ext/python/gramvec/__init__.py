"""Loads gramvec into SQLite connections. The work is done in SQL; this package is the way in.

    db = gramvec.connect("study.db")
    gramvec.train(db, "model", "corpus.txt", dim=100)
    db.execute("SELECT word, similarity FROM gv_nearest('model', 'gita')").fetchall()

numpy, gensim, tqdm, spaCy and Dask are imported only by the functions that use them.
"""
from .connection import Connection, Cursor
from .counting import count
from .loading import connect, load, loadable_path
from .parsing import Token, conllu_rows, parse
from .studies import Report, Study, report, study
from .training import train
from .translate import UntranslatedWarning, translate
from .vectors import from_blob, from_keyed_vectors, from_numpy, to_blob, to_keyed_vectors, to_numpy

__all__ = ["Connection", "Cursor", "Report", "Study", "Token", "UntranslatedWarning", "conllu_rows",
           "connect", "count", "from_blob", "from_keyed_vectors", "from_numpy", "load",
           "loadable_path", "parse", "report", "study", "to_blob", "to_keyed_vectors", "to_numpy",
           "train", "translate"]
