"""Text to train on: a real corpus if the data is there, and else generated text."""
import collections
import dataclasses
import pathlib
import random

import numpy as np

from harness import Bench, quote

GENERATED_WORDS = 100_000
GENERATED_LINE = 20
ITALIAN, ENGLISH = "Italian", "English"


@dataclasses.dataclass(frozen=True)
class Text:
    path: pathlib.Path  # folded tokens joined by spaces, so that every program sees the same ones
    tokens: int
    real: bool
    language: str = ITALIAN

    def __str__(self) -> str:
        source = self.language if self.real else "generated text"
        return f"{self.tokens / 1e6:.1f}M tokens of {source}"


def real_corpus(bench: Bench, language: str = ITALIAN) -> pathlib.Path:
    return bench.data / f"gender/corpus/{language[:2].lower()}-*.txt.zst"


def _real_lines(bench: Bench, language: str) -> list[str]:
    """Shuffled, so that any slice is a fair sample, and a trainer that cannot shuffle needs not."""
    tokenised = bench.work / f"{language}.txt"
    if not tokenised.exists():
        lines = bench.sql("CREATE TABLE same(form, context)",
                          "SELECT gv_rewrite(text, 'same') FROM "
                          f"gv_read_text({quote(real_corpus(bench, language))})"
                          ).output.split("\n")
        random.Random(1).shuffle(lines)
        tokenised.write_text("\n".join(filter(None, lines)), encoding="utf-8")
    return tokenised.read_text(encoding="utf-8").split("\n")


def _generated_lines(tokens: int) -> list[str]:
    """Words drawn by Zipf's law."""
    chances = 1 / np.arange(3, GENERATED_WORDS + 3)
    ranks = np.random.default_rng(1).choice(
        GENERATED_WORDS, (tokens // GENERATED_LINE + 1, GENERATED_LINE), p=chances / chances.sum())
    return [" ".join(f"w{rank}" for rank in line) for line in ranks.tolist()]


def make_text(bench: Bench, tokens: int, language: str = ITALIAN) -> Text:
    """About `tokens` tokens, or all the real text if it has fewer."""
    corpus = real_corpus(bench, language)
    real = any(corpus.parent.glob(corpus.name))
    path, written = bench.work / f"{language}-{tokens}.txt", 0
    with path.open("w", encoding="utf-8") as file:
        for line in _real_lines(bench, language) if real else _generated_lines(tokens):
            if written >= tokens:
                break
            print(line, file=file)
            written += line.count(" ") + 1
    return Text(path, written, real, language)


def without_rare_words(text: Text, min_count: int) -> Text:
    """Trainers differ in whether a rare word keeps its place; with none, their pairs agree."""
    lines = [line.split() for line in text.path.read_text(encoding="utf-8").split("\n")]
    counts = collections.Counter(token for line in lines for token in line)
    kept = [[token for token in line if counts[token] >= min_count] for line in lines]
    path = text.path.with_suffix(".common")
    path.write_text("".join(" ".join(line) + "\n" for line in kept if line), encoding="utf-8")
    return Text(path, sum(map(len, kept)), text.real)


def repeated(text: Text, times: int) -> Text:
    path = text.path.with_suffix(".repeated")
    path.write_bytes(text.path.read_bytes() * times)
    return Text(path, text.tokens * times, text.real)
