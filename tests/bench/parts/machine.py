"""What one core can do at best, for the other parts to give their share of."""
import dataclasses
import functools
import os
import pathlib
import platform
import shlex

from harness import Bench, print_table

SOURCE = pathlib.Path(__file__).resolve().parent.parent / "peaks.c"
EXT = SOURCE.parents[2] / "ext"


@dataclasses.dataclass(frozen=True)
class Peaks:
    gflops: float  # float32 FMA, each counted as two
    gigabytes: float  # read from memory in a second


@functools.cache
def peaks(bench: Bench) -> Peaks:
    program = bench.work / "peaks"
    native = "-march=native" if platform.machine() == "x86_64" else "-mcpu=native"
    bench.measure([*shlex.split(os.environ.get("CC", "cc")), "-O2", native, "-ffp-contract=fast",
                   "-D_GNU_SOURCE", f"-I{EXT}", "-o", program, SOURCE])
    return Peaks(*map(float, bench.measure([program]).output.split()))


def run(bench: Bench) -> None:
    best = peaks(bench)
    print_table("One core's peaks", ["limit", "best measured"],
                [("float32 FMA", f"{best.gflops:.0f} GFLOP/s"),
                 ("reading memory", f"{best.gigabytes:.1f} GB/s")])
