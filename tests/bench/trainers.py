"""Each trainer as one whole job, from a text file to a stored model, under the same options."""
import collections
import dataclasses
import json
import pathlib
import resource
import statistics
import sys
from typing import Any, Mapping, Sequence

import numpy as np

from harness import Bench, quote
from texts import Text

Options = Mapping[str, Any]

USUAL: Options = {"dim": 100, "negative": 5, "window": 4, "sample": 1e-4, "min_count": 10,
                  "epochs": 5, "alpha": 0.025, "threads": 2, "seed": 1}


@dataclasses.dataclass(frozen=True)
class Job:
    seconds: float
    pairs: float
    peak_mb: float
    cpu_seconds: float = float("nan")  # right only if no other job ran beside it

    @property
    def rate(self) -> float:
        return self.pairs / self.seconds

    @property
    def cpu_rate(self) -> float:
        return self.pairs / self.cpu_seconds

    def cells(self) -> list[str]:
        return [f"{self.seconds:.2f}", f"{self.pairs / 1e6:.1f}", f"{self.rate / 1e6:.2f}",
                f"{self.peak_mb:.0f}"]


JOB_HEADER = ["seconds", "M pairs", "M pairs/s", "peak MB"]


def median_job(jobs: Sequence[Job]) -> Job:
    return Job(statistics.median(job.seconds for job in jobs),
               statistics.median(job.pairs for job in jobs),
               statistics.median(job.peak_mb for job in jobs),
               statistics.median(job.cpu_seconds for job in jobs))


def _cpu_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def gramvec(bench: Bench, text: Text, options: Options, database: str = "model.db") -> Job:
    """Leaves the table `model` in `database`. The tables of inputs.db are there to be read."""
    (bench.work / database).unlink(missing_ok=True)
    before = _cpu_so_far()
    run = bench.sql(f"ATTACH {quote(bench.work / 'inputs.db')} AS inputs",
                    "CREATE VIRTUAL TABLE model USING gv_vectors",
                    f"SELECT gv_train('model', {quote(text.path)}, "
                    f"{quote(json.dumps({**USUAL, **options}))})", database=bench.work / database)
    return Job(run.seconds, json.loads(run.output)["pairs"], run.peak_mb, _cpu_so_far() - before)


def _expected_pairs(text: Text, options: Options, reach: Sequence[float],
                    line_end: int = 0) -> float:
    """For a peer that removes rare and subsampled tokens, and then takes the windows.

    It pairs two tokens that are n + 1 apart with the chance reach[n]. `line_end` is 1 if the end
    of a line is a token too.
    """
    ids: dict[str, int] = collections.defaultdict(lambda: len(ids))
    with text.path.open(encoding="utf-8") as file:
        lines = [[ids[token] for token in line.split()] for line in file]
    tokens = np.fromiter((token for line in lines for token in line), np.int32)
    counts = np.bincount(tokens)
    common = counts >= options["min_count"]
    ratio = options["sample"] * counts[common].sum() / counts
    chances = common * (np.sqrt(ratio) + ratio if options["sample"] else 1)
    kept = np.random.default_rng(1).random(len(tokens)) < chances[tokens]
    lengths = np.bincount(np.repeat(np.arange(len(lines)), list(map(len, lines)))[kept]) + line_end
    return float(options["epochs"] * sum(
        2 * chance * np.maximum(lengths - gap, 0).sum() for gap, chance in enumerate(reach, 1)))


def gensim(bench: Bench, text: Text, options: Options) -> Job:
    """Leaves gensim.bin. Its time leaves out starting Python and importing gensim."""
    options = {**USUAL, **options}
    run = bench.measure(["env", "OPENBLAS_NUM_THREADS=1", sys.executable,
                         pathlib.Path(__file__).with_name("gensim_peer.py"), text.path,
                         bench.work / "gensim.bin", json.dumps(options)])
    seconds, cpu_seconds = map(float, run.output.split())
    return Job(seconds, _expected_pairs(text, options, [1] * options["window"]), run.peak_mb,
               cpu_seconds)


def fasttext(bench: Bench, text: Text, options: Options) -> Job:
    """Leaves fasttext.bin. It draws each token's window, so it gets one of the same mean width."""
    options = {**USUAL, **options}
    widest = 2 * options["window"] - 1
    flags = {"input": text.path, "output": bench.work / "fasttext", "dim": options["dim"],
             "neg": options["negative"], "ws": widest, "t": options["sample"] or 1,
             "minCount": options["min_count"], "epoch": options["epochs"],
             "lr": options["alpha"], "thread": options["threads"], "verbose": 0,
             "minn": options.get("min_n", 0), "maxn": options.get("max_n", 0),
             "bucket": options.get("buckets", 0)}
    before = _cpu_so_far()
    run = bench.measure(["fasttext", "skipgram", *(
        word for flag, value in flags.items() for word in (f"-{flag}", str(value)))])
    reach = [1 - nearer / widest for nearer in range(widest)]
    return Job(run.seconds, _expected_pairs(text, options, reach, line_end=1), run.peak_mb,
               _cpu_so_far() - before)
