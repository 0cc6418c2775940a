"""Finds the programs that search_engines.py times, and installs the peers under build/peers."""
import dataclasses
import os
import pathlib
import subprocess
import sys
from typing import Optional

from harness import Bench, Command, has_module, has_program

ENGINES = pathlib.Path(__file__).resolve().parent / "search_engines.py"
FAISS = "faiss-cpu>=1.10"
# Which is the faster depends on the processor, so both run. FAISS 1.10 cannot load MKL 2026.
BLASES = {"OpenBLAS": ["libblas=*=*openblas"], "MKL": ["libblas=*=*mkl", "mkl<2026"]}


@dataclasses.dataclass(frozen=True)
class Program:
    label: str
    engine: str  # as search_engines.py names it
    extension: Optional[pathlib.Path] = None
    python: pathlib.Path = pathlib.Path(sys.executable)

    def command(self, tasks: str, directory: pathlib.Path) -> Command:
        return [self.python, "-B", ENGINES, self.engine, tasks, directory,
                *([self.extension] if self.extension else [])]


def from_npm(bench: Bench, package: str, pattern: str, *engines: str) -> list[Program]:
    modules = bench.build / "peers/node_modules"
    if not any(modules.glob(pattern)) and has_program("npm"):
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix",
                        modules.parent, package])
    found = sorted(modules.glob(pattern))  # a build for musl comes last
    if not found:
        print(f"skipped {engines[0]}: npm did not install {package}")
    return [Program(engine, engine, found[0]) for engine in engines if found]


def from_conda(bench: Bench, blas: str) -> list[Program]:
    python = bench.build / f"peers/{blas.lower()}/bin/python"
    if not python.exists() and has_program("micromamba"):
        subprocess.run(["micromamba", "create", "--quiet", "--yes", "--prefix", python.parents[1],
                        "--override-channels", "--channel", "conda-forge", FAISS,
                        *BLASES[blas]])
    if not python.exists():
        print(f"skipped conda-forge's FAISS and numpy on {blas}")
        return []
    return [Program(f"{engine} on {blas}", engine, python=python) for engine in ("numpy", "FAISS")]


def find_programs(bench: Bench) -> list[Program]:
    programs = [Program("gramvec", "gramvec", bench.library)]
    if baseline := os.environ.get("BASELINE"):
        programs.append(Program("baseline", "baseline", pathlib.Path(baseline).resolve()))
    programs += [program for blas in BLASES for program in from_conda(bench, blas)] or [
        Program(f"the system's {engine}", engine) for engine in ("numpy", "FAISS")
        if has_module(engine.lower())]
    return [*programs,
            *from_npm(bench, "sqlite-vec@0.1.9", "sqlite-vec-*/vec0.*", "sqlite-vec"),
            *from_npm(bench, "@sqliteai/sqlite-vector@1.1.0", "@sqliteai/sqlite-vector-*/vector.*",
                      "sqlite-vector", "sqlite-vector, approximate")]
