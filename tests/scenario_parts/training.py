"""Character n-grams, fastText's files, CBOW, and going on from a model or a checkpoint."""
from fasttext_files import Model

FILES = {"fasttext.bin": Model(["gita", "casa", "libro", "mare"], dim=4, buckets=9).file()}
TABLES = """
    CREATE VIRTUAL TABLE subworded USING gv_vectors(file='{0}/fasttext.bin');
"""
TRAIN = '"epochs": 2, "negative": 2, "min_count": 1, "sample": 0, "threads": 1'
STORED_QUERIES = ["SELECT hex(gv_vector('subworded', 'casetta'))"]
FILE_CALLS = ["gv_read_vectors('fasttext.bin')"]
FILE_QUERIES = ["""SELECT gv_write_vectors('subworded', 'a.bin', '{"format": "fasttext"}')"""]
FILE_CREATIONS = ["CREATE VIRTUAL TABLE made USING gv_vectors(file='fasttext.bin')"]
WRITERS = [
    f"""gv_train('out', 'corpus', '{{{TRAIN}, "architecture": "cbow", "init": "subworded",
        "checkpoint": "training.state"}}')""",
    "gv_erase('out', 'subworded', 'nouns')",
]
