"""Skip-gram and CBOW against gensim, and n-grams against fastText: the time to the same quality.

Each runs once, on one thread, and is timed in CPU seconds. The peers close up a line around
subsampled tokens, so their epoch has more pairs, and gramvec may need more epochs.
"""
import dataclasses
from typing import Callable

import trainers
from harness import Bench, has_module, has_program, print_table, quote
from texts import ENGLISH, Text, make_text
from trainers import Job, Options

PEER_EPOCHS = 3
TOLERANCE = 0.02
COMMON: Options = {"alpha": 0.05, "min_count": 5, "threads": 1}  # fastText's defaults, and CBOW's
SIMILARITY_SETS = {"SimLex": "gender/similarity/simlex-english.txt",
                   "WordSim": "gender/similarity/wordsim353-english.txt",
                   "Rare Words": "eval/similarity/EN-RW-STANFORD.txt"}


@dataclasses.dataclass(frozen=True)
class Contest:
    name: str
    tokens: int
    options: Options
    peer_name: str
    peer: Callable[[Bench, Text, Options], Job]


CONTESTS = [
    Contest("skip-gram", 3_000_000, {}, "gensim", trainers.gensim),
    Contest("CBOW", 8_000_000, {"architecture": "cbow"}, "gensim", trainers.gensim),
    Contest("n-grams", 2_000_000, {"min_n": 3, "max_n": 6, "buckets": 500_000}, "fastText",
            trainers.fasttext)]


@dataclasses.dataclass(frozen=True)
class Outcome:
    epochs: int
    seconds: float
    scores: list[float]

    def matches(self, peer: "Outcome") -> bool:
        return all(ours >= theirs - TOLERANCE for ours, theirs in zip(self.scores, peer.scores))

    def cells(self, peer: "Outcome") -> list[object]:
        return [self.epochs, f"{self.seconds:.1f}", *(f"{score:.3f}" for score in self.scores),
                f"{peer.seconds / self.seconds:.1f}"]


def scores(bench: Bench, open_model: str) -> list[float]:
    questions = quote(bench.data / "eval/analogy/questions-words.txt")
    return [float(score) for score in bench.sql(open_model, *(
        "SELECT ifnull(gv_spearman(gv_similarity('model', word1, word2), score), 'nan') "
        f"FROM gv_read_pairs({quote(bench.data / name)})" for name in SIMILARITY_SETS.values()),
        "SELECT ifnull(avg(correct), 'nan') "
        f"FROM gv_analogies('model', {questions}, '{{\"limit\": 30000}}')").output.split()]


def train_peer(bench: Bench, contest: Contest, text: Text) -> Outcome:
    job = contest.peer(bench, text, {**COMMON, **contest.options, "epochs": PEER_EPOCHS})
    path = quote(bench.work / f"{contest.peer_name.lower()}.bin")
    return Outcome(PEER_EPOCHS, job.cpu_seconds,
                   scores(bench, f"CREATE VIRTUAL TABLE model USING gv_vectors(file={path})"))


def train_ours(bench: Bench, contest: Contest, text: Text, epochs: int) -> Outcome:
    job = trainers.gramvec(bench, text, {**COMMON, **contest.options, "epochs": epochs})
    return Outcome(epochs, job.cpu_seconds,
                   scores(bench, f"ATTACH {quote(bench.work / 'model.db')} AS trained"))


def run(bench: Bench) -> None:
    present = {"gensim": has_module("gensim"), "fastText": has_program("fasttext")}
    rows = []
    for contest in filter(lambda contest: present[contest.peer_name], CONTESTS):
        text = make_text(bench, bench.scaled(contest.tokens), ENGLISH)
        if not text.real:
            print("\nskipped architectures: it needs the English corpus and test sets in DATA")
            return
        peer = train_peer(bench, contest, text)
        rows.append([f"{contest.name}, {text}", contest.peer_name, *peer.cells(peer)])
        for epochs in range(PEER_EPOCHS, 2 * PEER_EPOCHS + 1):
            ours = train_ours(bench, contest, text, epochs)
            rows.append(["", "gramvec", *ours.cells(peer)])
            if ours.matches(peer):
                break
    print_table("Quality: dim 100, negative 5, sample 1e-4, alpha 0.05, min_count 5; gramvec's "
                f"epochs rise until no score is more than {TOLERANCE} below the peer's",
                ["model", "program", "epochs", "CPU seconds", *SIMILARITY_SETS, "analogies",
                 "peer's time over it"], rows)
