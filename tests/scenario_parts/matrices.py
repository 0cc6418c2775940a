"""Matrices, with their words from a list and from a tokenizer."""
import numpy as np

from matrices import npy, safetensors, tokenizer

FILES = {
    "matrix.npy": npy(np.eye(2, 3, order="F")),
    "matrix.npy.words.txt": b"casa\ngatto\n",
    "matrix.safetensors": safetensors({"bias": np.ones(2), "wte": np.eye(2, 3)}),
    "tokenizer.json": tokenizer(["▁citta\u0300", "s"]).encode(),
}
FILE_CALLS = ["gv_read_vectors('matrix.npy')", "gv_read_vectors('matrix.safetensors')"]
