"""make install, make wheel and pip install, each used from outside the checkout."""
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tarfile

import pytest

from support import BUILD, ROOT, connect

pytestmark = [pytest.mark.once, pytest.mark.host]

MAIN_JOB = """
CREATE VIRTUAL TABLE morph USING gv_lexicon(file='{samples}/gender/lexicon.tsv', language=it);
CREATE TABLE vocab AS SELECT * FROM gv_vocab('{samples}/gender/corpus.txt.gz');
CREATE TABLE to_fem AS SELECT * FROM gv_context_map('morph', 'vocab', 'feminine');
CREATE VIRTUAL TABLE model USING gv_vectors;
SELECT gv_train('model', '{samples}/gender/corpus.txt.gz',
                '{{"context_map": "to_fem", "dim": 8, "epochs": 1}}') IS NULL;
"""
NEIGHBOURS = "SELECT count(*) FROM gv_nearest('model', 'gita', 3)"


def run(*command, cwd=ROOT, input=None, **variables):
    inherited = {name: value for name, value in os.environ.items()
                 if not name.startswith(("MAKE", "BUILD", "GRAMVEC", "PYTHONPATH"))}
    result = subprocess.run(command, cwd=cwd, input=input, env=inherited | variables, text=True,
                            capture_output=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def make(*arguments):
    return run("make", f"BUILD={os.path.relpath(BUILD, ROOT)}", *arguments)


def files_in(directory):
    return {str(path.relative_to(directory)) for path in directory.rglob("*") if path.is_file()}


def test_install_and_uninstall(tmp_path):
    settings = [f"DESTDIR={tmp_path}/the stage", "PREFIX=/opt/gv"]
    prefix = tmp_path / "the stage/opt/gv"
    make("install", *settings)
    assert files_in(prefix) >= {"lib/gramvec.so", "include/gramvec.h",
                                "share/gramvec/sql/studies/gender/schema.sql"}
    job = MAIN_JOB.format(samples=prefix / "share/gramvec/samples")
    assert run("sqlite3", "-init", os.devnull, "-bail", cwd=tmp_path,
               input=f".load '{prefix}/lib/gramvec'\n{job}{NEIGHBOURS};").split() == ["0", "3"]
    run("make", "-C", prefix / "share/gramvec", "demo", 'TRAINING={"epochs": 1}', "SEEDS=1",
        cwd=tmp_path, PWD=str(tmp_path))
    assert connect(tmp_path / "gramvec-output/demo.db").value("SELECT count(*) FROM gender_studies")
    (prefix / "share/gramvec/samples/mine.txt").touch()
    make("uninstall", *settings)
    assert files_in(prefix) == {"share/gramvec/samples/mine.txt"}
    assert not (prefix / "share/gramvec/sql").exists()


def test_deps_names_a_package_for_each_library(tmp_path):
    for tool in "tr", "sort":  # a system with no apt, where the script lists what it needs
        (tmp_path / tool).symlink_to(shutil.which(tool))
    debian, brew = run("/bin/sh", ".ci/install-packages", "build",
                       PATH=str(tmp_path)).split("With Homebrew")
    linked = re.search("GV_LIBS := .*", (ROOT / "Makefile").read_text())[0]
    libraries = re.findall(r" -l(\w+)", linked)
    for library in set(libraries) - {"m"}:
        assert {"z": "zlib1g-dev"}.get(library, f"lib{library}-dev") in debian.split()
    for library in set(libraries) - {"m", "z", "bz2"}:  # macOS has these
        assert {"lzma": "xz"}.get(library, library) in brew.split()
    assert brew.splitlines()[-1] in (ROOT / "sql/manual/install.md").read_text()


def check_pip_install(requirement, directory):
    pytest.importorskip("pip")
    run(sys.executable, "-m", "pip", "--isolated", "install", "--no-index", "--no-cache-dir",
        "--target", directory / "site", requirement, cwd=directory, CFLAGS="-O0")
    assert (directory / "site/gramvec/py.typed").exists()
    script = ("import gramvec, importlib.metadata, sys\n"
              "db = gramvec.connect('study.db')\n"
              "db.executescript(sys.stdin.read())\n"
              f"print(gramvec.loadable_path(), db.execute({NEIGHBOURS!r}).fetchone()[0])\n"
              "assert db.execute('SELECT gv_version()').fetchone()[0]"
              " == importlib.metadata.version('gramvec')")
    printed = run(sys.executable, "-S", "-c", script, cwd=directory, PYTHONPATH="site",
                  input=MAIN_JOB.format(samples=ROOT / "samples"))
    assert printed == f"{directory.resolve()}/site/gramvec/gramvec.so 3\n"
    assert (directory / "site/gramvec/samples/gender/settings.json").exists()
    assert run(directory / "site/bin/gramvec", "--version", cwd=directory,
               PYTHONPATH="site").startswith("gramvec 0")


def test_wheel(tmp_path):
    wheel = ROOT / make("wheel").splitlines()[-1]
    assert wheel.stem.endswith(sysconfig.get_platform().replace("-", "_").replace(".", "_"))
    check_pip_install(wheel, tmp_path)
    printed = run(tmp_path / "site/bin/gramvec", "demo", cwd=tmp_path, PYTHONPATH="site")
    assert "gita" in printed and "Se despidió a los trabajadores" in printed
    assert "<svg" in (tmp_path / "gramvec-output/demo.html").read_text()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_pip_builds_from_git(tmp_path):
    check_pip_install(f"git+{ROOT.as_uri()}#subdirectory=ext/python", tmp_path)


def test_the_source_distribution_has_all_that_make_needs(tmp_path):
    backend = runpy.run_path(str(ROOT / "ext/python/backend/gramvec_build.py"))
    name = backend["build_sdist"](tmp_path)
    with tarfile.open(tmp_path / name) as archive:
        archive.extractall(tmp_path)
    source = tmp_path / name.removesuffix(".tar.gz") / "source"
    assert run("make", "-nB", "library", cwd=source) == run("make", "-nB", "library")
