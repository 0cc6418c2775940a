"""What the benchmark's parts share: running a program under measure, medians, and tables."""
import dataclasses
import importlib.util
import pathlib
import shutil
import statistics
import subprocess
import threading
import time
from typing import Callable, Iterable, Mapping, Optional, Sequence, TypeVar, Union

Key = TypeVar("Key")
Result = TypeVar("Result")
Command = Sequence[Union[str, pathlib.Path]]


@dataclasses.dataclass(frozen=True)
class Measured:
    seconds: float  # on the wall clock
    peak_mb: float  # resident; NaN without GNU time
    output: str


@dataclasses.dataclass(frozen=True)
class Bench:
    build: pathlib.Path
    data: pathlib.Path  # the real data, which may be absent
    work: pathlib.Path  # for temporary files; shared by the parts and removed at the end
    sqlite3: str
    runs: int
    scale: float

    @property
    def library(self) -> pathlib.Path:
        return self.build / "gramvec.so"

    def scaled(self, size: int) -> int:
        return max(1, round(size * self.scale))

    def measure(self, command: Command) -> Measured:
        """Runs a program to its end; a failure stops the benchmark."""
        # Under GNU time the peak is the program's own; a direct child's starts at this process's.
        peak = self.work / f"peak-{threading.get_ident()}"
        timer = shutil.which("gtime") or shutil.which("time")
        prefix: Command = [timer, "-f", "%M", "-o", peak] if timer else []
        start = time.perf_counter()
        result = subprocess.run([*prefix, *command], capture_output=True, text=True)
        seconds = time.perf_counter() - start
        if result.returncode != 0:
            raise SystemExit(f"{command[0]} failed:\n{result.stderr}")
        peak_mb = int(peak.read_text()) * 1024 / 1e6 if timer else float("nan")
        return Measured(seconds, peak_mb, result.stdout)

    def sql(self, *statements: str, database: Optional[pathlib.Path] = None) -> Measured:
        """Runs statements in a new sqlite3 shell with gramvec loaded."""
        return self.measure([self.sqlite3, "-init", "/dev/null", "-bail", database or ":memory:",
                             f".load '{self.library}'", *statements])

    def side_by_side(self, jobs: Mapping[Key, Callable[[], Result]],
                     repeats: int = 1) -> dict[Key, list[Result]]:
        """Runs the jobs in turn, `repeats * runs` times, so that a slow spell hits all alike."""
        results: dict[Key, list[Result]] = {name: [] for name in jobs}
        for _ in range(repeats * self.runs):
            for name, job in jobs.items():
                results[name].append(job())
        return results


def median(runs: Sequence[Measured]) -> Measured:
    """The median time and memory, with the first run's output."""
    return Measured(statistics.median(run.seconds for run in runs),
                    statistics.median(run.peak_mb for run in runs), runs[0].output)


def quote(text: object) -> str:
    """As a SQL string."""
    return "'" + str(text).replace("'", "''") + "'"


def _present(name: str, found: object) -> bool:
    if not found:
        print(f"skipped {name}: it is not installed; `make deps bench` installs the peers")
    return bool(found)


def has_module(name: str) -> bool:
    """Whether a peer can be imported. Says so if it cannot."""
    return _present(name, importlib.util.find_spec(name))


def has_program(name: str) -> bool:
    """Whether a peer can be run. Says so if it cannot."""
    return _present(name, shutil.which(name))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the manual."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(3, *(len(row[i]) for row in cells)) for i in range(len(header))]
    cells.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for row in cells:
        print("| " + " | ".join(map(str.ljust, row, widths)) + " |", flush=True)
