"""gensim_peer.py TEXT OUTPUT OPTIONS: gensim's word2vec, from a text file to a stored model.

OPTIONS are gv_train's. Prints the seconds that the job took, on the clock and on the CPU.
"""
import json
import sys
import time

from gensim.models import Word2Vec


def main() -> None:
    text, output, options = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
    start, cpu_start = time.perf_counter(), time.process_time()
    model = Word2Vec(corpus_file=text, sg=int(options.get("architecture") != "cbow"),
                     shrink_windows=False, vector_size=options["dim"],
                     window=options["window"], negative=options["negative"],
                     sample=options["sample"], min_count=options["min_count"],
                     epochs=options["epochs"], alpha=options["alpha"],
                     workers=options["threads"], seed=options["seed"])
    model.wv.save_word2vec_format(output, binary=True)
    print(time.perf_counter() - start, time.process_time() - cpu_start)


if __name__ == "__main__":
    main()
