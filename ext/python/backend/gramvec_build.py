"""Builds the package, as a PEP 517 backend that needs nothing but make and the C libraries.

Run as `gramvec_build.py LIBRARY DIRECTORY`, it packs a library that is already built. With
--glibc, that is a portable one, and the source distribution and a tarball are made too.
"""
from __future__ import annotations

import argparse
import base64
import hashlib
import io
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import time
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
# The C sources are the checkout around the package, or a copy of it in a source distribution.
SOURCE = PROJECT / "source" if (PROJECT / "source").is_dir() else PROJECT.parent.parent
LIBRARY_SOURCES = ("Makefile", ".ci/install-packages", "include/*.h", "ext/**/*.[ch]",
                   "ext/*/*.sh", "sql/languages/**/*.*", "sql/studies/**/*.sql",
                   "sql/report/*.*")
COMMON_LICENCES = "/usr/share/common-licenses"
SAMPLES = "samples/*/*.*"
PACKAGE = ("gramvec/**/*.py", "gramvec/py.typed")
EXTRAS = {"numpy": "numpy", "gensim": "gensim>=4", "tqdm": "tqdm", "spacy": "spacy>=3",
          "dask": "distributed", "datasette": "datasette"}
ENTRY_POINTS = b"""\
[console_scripts]
gramvec = gramvec.command:main

[datasette]
gramvec = gramvec.datasette_plugin
"""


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


def under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack_wheel(library: Path, directory: Path, system: str, licences: dict[str, bytes]) -> str:
    """The library does not use Python's C interface, so any Python 3 on the system will do."""
    tag = "py3-none-" + re.sub(r"[-.]", "_", system)
    info = f"gramvec-{version()}.dist-info"
    files = collect(PROJECT, *PACKAGE) | under("gramvec", collect(SOURCE, SAMPLES))
    files["gramvec/gramvec.so"] = library.read_bytes()
    files |= under(f"{info}/licenses", licences)
    files[f"{info}/entry_points.txt"] = ENTRY_POINTS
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
        return pack_wheel(Path(build, "gramvec.so"), Path(wheel_directory),
                          sysconfig.get_platform(), {})


def pack_tarball(top: str, files: dict[str, bytes], directory: Path) -> str:
    with tarfile.open(directory / f"{top}.tar.gz", "w:gz") as archive:
        for name, content in under(top, files).items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mtime = len(content), int(time.time())
            archive.addfile(entry, io.BytesIO(content))
    return f"{top}.tar.gz"


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    files = collect(PROJECT, "pyproject.toml", "backend/*.py", *PACKAGE) | {"PKG-INFO": metadata()}
    files |= under("source", collect(SOURCE, *LIBRARY_SOURCES, SAMPLES))
    return pack_tarball(f"gramvec-{version()}", files, Path(sdist_directory))


def read_licences(paths: list[Path]) -> dict[str, bytes]:
    """Debian's copyright files, and the licences that they refer to in place of quoting them."""
    files = {f"{path.parent.name}.txt": path.read_bytes() for path in paths}
    for text in list(files.values()):
        for name in re.findall(rb"/usr/share/common-licenses/([\w.-]*\w)", text):
            files[f"{name.decode()}.txt"] = Path(COMMON_LICENCES, name.decode()).read_bytes()
    return files


def check_portable(library: Path, glibc: str) -> None:
    """The tag is a promise, so it is held to what the library really asks of the system."""
    needs = subprocess.run(["objdump", "-p", library], check=True, capture_output=True,
                           text=True).stdout
    newest = max(tuple(map(int, found.split("."))) for found in
                 re.findall(r"GLIBC_([\d.]+)", needs))
    others = [name for name in re.findall(r"NEEDED\s+(\S+)", needs)
              if not re.match(r"(libc|libm|libpthread|ld-linux.*)\.so", name)]
    if others or "GLIBC_ABI" in needs or newest > tuple(map(int, glibc.split("."))):
        sys.exit(f"{library} needs more than glibc {glibc}:\n{needs}")


def pack_release(library: Path, directory: Path, glibc: str,
                 licences: dict[str, bytes]) -> list[str]:
    check_portable(library, glibc)
    machine = platform.machine()
    alone = {"gramvec.so": library.read_bytes()} | under("licenses", licences)
    return [pack_wheel(library, directory, f"manylinux_{glibc}_{machine}", licences),
            build_sdist(str(directory)),
            pack_tarball(f"gramvec-{version()}-linux-{machine}", alone, directory)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--glibc")
    parser.add_argument("--licences", nargs="*", type=Path, default=[])
    given = parser.parse_args()
    for name in (pack_release(given.library, given.directory, given.glibc,
                              read_licences(given.licences)) if given.glibc else
                 [pack_wheel(given.library, given.directory, sysconfig.get_platform(), {})]):
        print(given.directory / name)


if __name__ == "__main__":
    main()
