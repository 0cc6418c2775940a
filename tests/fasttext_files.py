"""fastText's n-grams and its .bin, written plainly from their description, as an oracle."""
import struct

import numpy as np


def buckets_of(word, min_n, max_n, buckets):
    marked, found = f"<{word}>", []
    for n in range(min_n, max_n + 1):
        for start in range(len(marked) - n + 1):
            if n == 1 and start in (0, len(marked) - 1):
                continue
            value = 2166136261
            for byte in marked[start:start + n].encode():
                value = ((value ^ (byte - 256 * (byte > 127))) * 16777619) % 2**32
            found.append(value % buckets)
    return found


class Model:
    """A random model. Change its attributes for a faulty file."""

    def __init__(self, words=("</s>", "casa", "città", "дом", "a"), dim=3, min_n=2, max_n=4,
                 buckets=50):
        self.words, self.dim, self.scheme = list(words), dim, (min_n, max_n, buckets)
        self.input = np.random.default_rng(1).normal(size=(len(words) + buckets, dim)).astype("<f4")
        self.version, self.kind, self.quantized, self.pruned = 12, 2, False, -1
        self.sizes, self.shape = (len(words), len(words), 0), self.input.shape

    def vector(self, word):
        rows = [len(self.words) + bucket for bucket in buckets_of(word, *self.scheme)
                if word != "</s>" or not self.version]
        return self.input[rows + ([self.words.index(word)] if word in self.words else [])].mean(0)

    def file(self):
        """With no version, it is as before 2017."""
        def marked(layout, *values):
            return struct.pack(layout, *values) if self.version else b""

        min_n, max_n, buckets = self.scheme
        return b"".join([
            marked("<ii", 793712314, self.version),
            struct.pack("<12id", self.dim, 5, 5, 1, 5, 1, 2, self.kind, buckets, min_n, max_n, 100,
                        1e-4),
            struct.pack("<iiiq", *self.sizes, 1000), marked("<q", self.pruned),
            *(word.encode(errors="surrogateescape") + struct.pack("<xqx", 100 - row)
              for row, word in enumerate(self.words)),
            marked("?", self.quantized), struct.pack("<qq", *self.shape), self.input.tobytes(),
            marked("?", False), struct.pack("<qq", len(self.words), self.dim),
            bytes(4 * len(self.words) * self.dim)])
