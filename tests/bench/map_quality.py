"""How good a context map is, by a treebank's gold analyses. It shares no code with the extension.

A low probe is not enough, since dropping or merging contexts at random lowers it too.

- merged: of the pairs of agreeing forms that differ in the feature only, the share with one
  context. A form counts if nine in ten of its treebank tokens have one analysis, and the corpus
  has it ten times. Animacy and SubGender are part of Gender.
- unrelated: of the pairs of content forms that share a context, the share with no lemma and no
  stem in common. A content form is one that the corpus has ten times, and that the treebank either
  lacks or mostly tags as a noun, name, adjective, verb or adverb.
- dropped: the share of corpus tokens with no context.
"""
import collections
import dataclasses
import itertools
import os.path
import pathlib
import subprocess
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

LEAST_COUNT = 10
LEAST_SHARE = 0.9
PARTS = {"Gender": ("Gender", "Animacy", "SubGender"), "Animacy": ("Animacy", "SubGender")}
INHERENT = {"Gender", "Animacy", "NounClass"}  # a noun has these, and does not agree in them
NOUNS = {"NOUN", "PROPN"}
CONTENT = NOUNS | {"ADJ", "VERB", "ADV"}
STEM_LETTERS = 3
PREFIX_LETTERS = 2

Pair = tuple[str, str]


class Analysis(NamedTuple):
    lemma: str
    pos: str
    feats: frozenset[tuple[str, str]]


Treebank = dict[str, collections.Counter[Analysis]]


@dataclasses.dataclass(frozen=True)
class Quality:
    merged: float  # NaN if no pair counts
    unrelated: float
    dropped: float
    agreeing_pairs: int
    sharing_pairs: int
    apart: list[Pair]  # the pairs that `merged` misses
    strangers: list[Pair]  # those that `unrelated` counts


def fold(word: str) -> str:
    return unicodedata.normalize("NFC", word.lower()).replace("’", "'")


def tokens_of(lines: Iterable[str]) -> Iterator[tuple[str, str, str, str]]:
    """Form, lemma, part of speech and features of each word, and of each multiword token too."""
    rows = [cells for cells in (line.split("\t") for line in lines) if cells[0][:1].isdigit()]
    for at, cells in enumerate(rows):
        first, dash, last = cells[0].partition("-")
        if dash:
            parts = rows[at + 1:at + 2 + int(last) - int(first)]
            pos = next((part[3] for part in parts if part[3] in CONTENT), parts[0][3])
            yield cells[1], " ".join(part[2] for part in parts), pos, "_"
        elif first.isdigit():
            yield cells[1], cells[2], cells[3], cells[5]


def count_analyses(lines: Iterable[str]) -> Treebank:
    """Each folded form's analyses in lines of CoNLL-U, with their numbers of tokens."""
    rows = collections.Counter(tokens_of(lines))
    treebank: Treebank = collections.defaultdict(collections.Counter)
    for (form, lemma, pos, feats), count in rows.items():
        pairs = (feature.partition("=")[::2] for feature in feats.split("|") if "=" in feature)
        treebank[fold(form)][Analysis(fold(lemma), pos, frozenset(pairs))] += count
    return dict(treebank)


def read_treebank(path: pathlib.Path) -> Treebank:
    """The same for a file, plain or compressed with Zstandard."""
    text = subprocess.run(["zstd", "-dcf", str(path)], check=True, capture_output=True).stdout
    return count_analyses(text.decode().split("\n"))


def agreeing_pairs(treebank: Treebank, counts: Mapping[str, int], feature: str) -> list[Pair]:
    parts = PARTS.get(feature, (feature,))
    cells = collections.defaultdict(list)
    for form, analyses in treebank.items():
        (lemma, pos, feats), tokens = analyses.most_common(1)[0]
        value = frozenset(pair for pair in feats if pair[0] in parts)
        if (value and counts.get(form, 0) >= LEAST_COUNT
                and tokens >= LEAST_SHARE * analyses.total()
                and not (pos in NOUNS and feature in INHERENT)):
            cells[lemma, pos, feats - value].append((form, value))
    return [(form, other) for cell in cells.values()
            for (form, value), (other, other_value) in itertools.combinations(cell, 2)
            if value != other_value]


def share_stem(form: str, other: str) -> bool:
    """They begin with the same three letters, or two in a short word, or differ by a prefix."""
    shorter, longer = sorted((len(form), len(other)))
    head = len(os.path.commonprefix([form, other]))
    tail = len(os.path.commonprefix([form[::-1], other[::-1]]))
    return (head >= max(2, min(STEM_LETTERS, shorter - 1))
            or tail >= max(STEM_LETTERS, longer - PREFIX_LETTERS))


def is_content(analyses: collections.Counter[Analysis]) -> bool:
    tokens = sum(count for analysis, count in analyses.items() if analysis.pos in CONTENT)
    return not analyses or 2 * tokens > analyses.total()


def measure(treebank: Treebank, counts: Mapping[str, int],
            rows: Iterable[tuple[str, str | None]], feature: str = "Gender") -> Quality:
    """`counts` is the corpus's vocabulary, and `rows` a map's form and context, one for a form."""
    mapped = dict(rows)
    contexts = {form: mapped.get(form, form) for form in counts}
    agreeing = agreeing_pairs(treebank, counts, feature)
    apart = [(form, other) for form, other in agreeing
             if not contexts[form] or contexts[form] != contexts[other]]

    sharers = collections.defaultdict(list)
    for form, context in contexts.items():
        analyses = treebank.get(form, collections.Counter())
        if context and counts[form] >= LEAST_COUNT and is_content(analyses):
            sharers[context].append((form, {analysis.lemma for analysis in analyses}))
    sharing = [pair for forms in sharers.values() for pair in itertools.combinations(forms, 2)]
    strangers = [(form, other) for (form, lemmas), (other, other_lemmas) in sharing
                 if not lemmas & other_lemmas and not share_stem(form, other)]

    dropped = sum(count for form, count in counts.items() if not contexts[form])
    return Quality(1 - len(apart) / len(agreeing) if agreeing else float("nan"),
                   len(strangers) / max(len(sharing), 1), dropped / sum(counts.values()),
                   len(agreeing), len(sharing), apart, strangers)
