"""Builds the package, as a PEP 517 backend that needs nothing but make and the C libraries.

Run as `gramvec_build.py LIBRARY DIRECTORY`, it packs a library that is already built.
"""
from __future__ import annotations

import base64
import hashlib
import io
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
# The C sources are the checkout around the package, or a copy of it in a source distribution.
SOURCE = PROJECT / "source" if (PROJECT / "source").is_dir() else PROJECT.parent.parent
LIBRARY_SOURCES = ("Makefile", ".ci/install-packages", "include/*.h", "ext/**/*.[ch]",
                   "ext/*/*.sh", "sql/languages/**/*.*", "sql/studies/**/*.sql",
                   "sql/report/*.*")
EXTRAS = {"numpy": "numpy", "gensim": "gensim>=4", "tqdm": "tqdm", "spacy": "spacy>=3"}


def version() -> str:
    header = (SOURCE / "include/gramvec.h").read_text(encoding="utf-8")
    return str(re.findall(r'GRAMVEC_VERSION "(.+)"', header)[0])


def metadata() -> bytes:
    lines = ["Metadata-Version: 2.1", "Name: gramvec", f"Version: {version()}",
             "Summary: Grammar-aware word vectors and dependency triples in SQLite",
             "Requires-Python: >=3.9"]
    for extra, requirement in EXTRAS.items():
        lines += [f"Provides-Extra: {extra}", f'Requires-Dist: {requirement}; extra == "{extra}"']
    return "\n".join(lines + [""]).encode()


def collect(root: Path, *patterns: str) -> dict[str, bytes]:
    return {path.relative_to(root).as_posix(): path.read_bytes()
            for pattern in patterns for path in sorted(root.glob(pattern))}


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack_wheel(library: Path, directory: Path) -> str:
    """The library does not use Python's C interface, so any Python 3 on the platform will do."""
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"gramvec-{version()}.dist-info"
    files = collect(PROJECT, "gramvec/*.py", "gramvec/py.typed")
    files["gramvec/gramvec.so"] = library.read_bytes()
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = ("Wheel-Version: 1.0\nGenerator: gramvec_build\n"
                              f"Root-Is-Purelib: false\nTag: {tag}\n").encode()
    record = "".join(record_line(*file) for file in files.items()) + f"{info}/RECORD,,\n"
    files[f"{info}/RECORD"] = record.encode()
    wheel = directory / f"gramvec-{version()}-{tag}.whl"
    directory.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel.name


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    # The flags of a make that runs pip are not meant for this one.
    environment = {name: value for name, value in os.environ.items()
                   if name not in ("MAKEFLAGS", "MAKELEVEL", "MFLAGS")}
    with tempfile.TemporaryDirectory() as build:
        try:
            subprocess.run(["make", f"BUILD={build}"], cwd=SOURCE, env=environment, check=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit("gramvec did not compile. It needs make, a C compiler, and the headers of "
                     "SQLite, PCRE2, xxHash, utf8proc, Jansson, zlib, zstd, xz, bzip2 and minizip. "
                     "In a checkout, `make deps` installs them.")
        return pack_wheel(Path(build, "gramvec.so"), Path(wheel_directory))


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    top = f"gramvec-{version()}"
    files = collect(PROJECT, "pyproject.toml", "*/*.py", "gramvec/py.typed")
    files["PKG-INFO"] = metadata()
    for name, content in collect(SOURCE, *LIBRARY_SOURCES).items():
        files[f"source/{name}"] = content
    with tarfile.open(Path(sdist_directory, f"{top}.tar.gz"), "w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{top}/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return f"{top}.tar.gz"


if __name__ == "__main__":
    print(Path(sys.argv[2], pack_wheel(Path(sys.argv[1]), Path(sys.argv[2]))))
