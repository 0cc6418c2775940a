"""gv_train's speed: against its peers, on more threads, with a context map, on more text."""
import concurrent.futures
import functools
from typing import Callable, Mapping

import trainers
from harness import Bench, has_module, has_program, print_table, quote
from parts.machine import peaks
from texts import Text, make_text, repeated, without_rare_words
from trainers import JOB_HEADER, Job, Options, gramvec, median_job

PEER_TOKENS = 1_000_000
OWN_TOKENS = 3_000_000
MIN_COUNT = 3  # low, so that a slice of text still has a vocabulary that outgrows the caches
SHAPES: list[Options] = [{"dim": 300, "negative": 15}, {"dim": 100, "negative": 5}]
SHORT_JOB_REPEATS = 5  # a job of seconds varies by more than the differences to be measured
FLOPS_A_DIMENSION = 6  # a score and two updates, each a multiplication and an addition


def medians(bench: Bench, jobs: Mapping[str, Callable[[], Job]],
            repeats: int = 1) -> dict[str, Job]:
    return {name: median_job(runs) for name, runs in bench.side_by_side(jobs, repeats).items()}


def shape_name(shape: Options) -> str:
    return f"dim {shape['dim']}, negative {shape['negative']}"


def against_peers(bench: Bench) -> None:
    text = without_rare_words(make_text(bench, bench.scaled(PEER_TOKENS)), MIN_COUNT)
    programs: dict[str, Callable[[Bench, Text, Options], Job]] = {"gramvec": gramvec}
    if has_module("gensim"):
        programs["gensim"] = trainers.gensim
    with_fasttext = has_program("fasttext")
    rows = []
    for shape in SHAPES:
        options = {**shape, "sample": 0, "epochs": 2, "min_count": 1}
        jobs = medians(bench, {name: functools.partial(program, bench, text, options)
                               for name, program in programs.items()})
        if with_fasttext:  # several times the slowest, so it runs once
            jobs["fastText (one run)"] = trainers.fasttext(bench, text, options)
        flops = FLOPS_A_DIMENSION * shape["dim"] * (shape["negative"] + 1)
        rows += [[shape_name(shape), name, *job.cells(),
                  f"{job.rate * flops / (2e9 * peaks(bench).gflops):.0%}",
                  f"{jobs['gramvec'].rate / job.rate:.1f}", f"{job.cpu_seconds:.1f}",
                  f"{jobs['gramvec'].cpu_rate / job.cpu_rate:.1f}"] for name, job in jobs.items()]
    print_table(f"Training, the whole job: {text}, 2 epochs, 2 threads, sample 0, window 4",
                ["shape", "program", *JOB_HEADER, "of FMA peak", "gramvec's rate over it",
                 "CPU seconds", "the same by CPU"], rows)


def two_at_once(bench: Bench, text: Text, options: Options) -> Job:
    """Two jobs that share nothing, which is the most that two threads could do on this machine."""
    with concurrent.futures.ThreadPoolExecutor() as pool:
        first, second = pool.map(functools.partial(gramvec, bench, text, options), ["1.db", "2.db"])
    return Job((first.seconds + second.seconds) / 2, first.pairs + second.pairs,
               first.peak_mb + second.peak_mb)


def on_threads(bench: Bench, text: Text) -> None:
    rows = []
    for shape, sample, repeats in (
            (SHAPES[0], 0, 1), (SHAPES[1], 0, 1), (SHAPES[1], 1e-4, SHORT_JOB_REPEATS)):
        one = {**shape, "sample": sample, "threads": 1}
        jobs = medians(bench, {
            "1 thread": functools.partial(gramvec, bench, text, one),
            "2 threads": functools.partial(gramvec, bench, text, {**one, "threads": 2}),
            "2 separate jobs": functools.partial(two_at_once, bench, text, one)}, repeats)
        rows += [[f"{shape_name(shape)}, sample {sample:g}", name, *job.cells(),
                  f"{job.rate / jobs['1 thread'].rate:.2f}"] for name, job in jobs.items()]
    print_table(f"Training on one thread and two: {text}, 5 epochs",
                ["settings", "run", *JOB_HEADER, "rate over 1 thread"], rows)


def make_context_map(bench: Bench, text: Text) -> None:
    statements = [f"CREATE TABLE vocab AS SELECT * FROM gv_vocab({quote(text.path)})"]
    if text.real:
        lexicon = quote(bench.data / "gender/lexicon/morph-it.tsv.zst")
        statements += [
            f"CREATE VIRTUAL TABLE temp.morph USING gv_lexicon(file={lexicon}, language=it)",
            "CREATE TABLE map AS SELECT * FROM gv_context_map('morph', 'vocab', 'feminine')"]
    else:
        statements += ["CREATE TABLE map AS SELECT word AS form, 'w' || (substr(word, 2) + 1) "
                       "AS context FROM vocab WHERE substr(word, 2) % 4 = 0"]
    bench.sql(*statements, database=bench.work / "inputs.db")


def with_context_map(bench: Bench, text: Text) -> None:
    make_context_map(bench, text)
    jobs = medians(bench, {
        "none": functools.partial(gramvec, bench, text, {}),
        "a map": functools.partial(gramvec, bench, text, {"context_map": "inputs.map"})},
        SHORT_JOB_REPEATS)
    print_table(f"Training with a context map: {text}, {shape_name(trainers.USUAL)}, 5 epochs",
                ["context map", *JOB_HEADER, "time for a pair"],
                [[name, *job.cells(), f"{jobs['none'].rate / job.rate - 1:+.1%}"]
                 for name, job in jobs.items()])


def on_more_text(bench: Bench) -> None:
    text = make_text(bench, bench.scaled(PEER_TOKENS))
    jobs = medians(bench, {
        str(longer): functools.partial(gramvec, bench, longer, {"min_count": MIN_COUNT * times})
        for times, longer in ((1, text), (10, repeated(text, 10)))})
    usual = jobs[str(text)]
    print_table(f"Training on ten times the text with the same words: {shape_name(trainers.USUAL)}",
                ["text", *JOB_HEADER, "time", "memory"],
                [[name, *job.cells(), f"{job.seconds / usual.seconds:.1f}x",
                  f"{job.peak_mb / usual.peak_mb:.2f}x"] for name, job in jobs.items()])


def run(bench: Bench) -> None:
    against_peers(bench)
    text = make_text(bench, bench.scaled(OWN_TOKENS))
    on_threads(bench, text)
    with_context_map(bench, text)
    on_more_text(bench)
