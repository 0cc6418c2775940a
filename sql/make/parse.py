"""Parses a text of one segment a line: `python3 parse.py MODEL < text > text.conllu`.

MODEL is a spaCy pipeline. The sent_id 12-3 is the third sentence of line 12, and an empty line has
no sentence.
"""
import itertools
import sys

import gramvec


def main(model: str) -> None:
    sys.stdout = open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False)
    lines = sys.stdin.buffer.read().decode("utf-8-sig").split("\n")
    for line, words in itertools.groupby(gramvec.conllu_rows(lines, model), lambda w: w.sent_id):
        for place, (_, sentence) in enumerate(itertools.groupby(words, lambda w: w.sentence), 1):
            print(f"# sent_id = {line}-{place}")
            for word in sentence:
                print(*word[1:-1], sep="\t")
            print()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
