"""gensim_peer.py TEXT OUTPUT OPTIONS: gensim's skip-gram, from a text file to a stored model.

OPTIONS are gv_train's. Prints the seconds that the job took.
"""
import json
import sys
import time

from gensim.models import Word2Vec


def main() -> None:
    text, output, options = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
    start = time.perf_counter()
    model = Word2Vec(corpus_file=text, sg=1, shrink_windows=False, vector_size=options["dim"],
                     window=options["window"], negative=options["negative"],
                     sample=options["sample"], min_count=options["min_count"],
                     epochs=options["epochs"], alpha=options["alpha"],
                     workers=options["threads"], seed=options["seed"])
    model.wv.save_word2vec_format(output, binary=True)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
