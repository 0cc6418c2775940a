"""Runs the parts of the benchmark. A part is a module in parts/ with a function run(bench)."""
import argparse
import importlib
import json
import pathlib
import platform
import re
import tempfile
import time

from harness import Bench

PARTS = sorted(path.stem for path in (pathlib.Path(__file__).parent / "parts").glob("[a-z]*.py"))


def processor() -> str:
    info = pathlib.Path("/proc/cpuinfo")
    name = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return name[1] if name else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=pathlib.Path, required=True)
    parser.add_argument("--data", type=pathlib.Path, required=True)
    parser.add_argument("--sqlite3", default="sqlite3")
    parser.add_argument("--runs", type=int, default=3, help="how many runs give each median")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each input's size")
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all by default")
    options = parser.parse_args()
    if unknown := sorted(set(options.parts) - set(PARTS)):
        parser.error(f"no part is called {', '.join(unknown)}; the parts are {', '.join(PARTS)}")
    if options.runs < 1 or options.scale <= 0:
        parser.error("RUNS and SCALE must be above 0")

    with tempfile.TemporaryDirectory(prefix="bench-", dir=options.build) as work:
        bench = Bench(options.build.resolve(), options.data.resolve(), pathlib.Path(work).resolve(),
                      options.sqlite3, options.runs, options.scale)
        build = json.loads(bench.sql("SELECT gv_build()").output)
        print(f"gramvec {build['version']} on {processor()}, {build['cores']} cores, "
              f"{build['kernel']} kernels; medians of {bench.runs}, scale {bench.scale:g}")
        for part in options.parts or PARTS:
            start = time.perf_counter()
            importlib.import_module(f"parts.{part}").run(bench)
            print(f"\n({part} took {time.perf_counter() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
