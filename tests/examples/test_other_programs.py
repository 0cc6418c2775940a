"""The manual's examples for R and sqlite-vec."""
import re
import subprocess

import pytest

from support import BUILD, LIBRARY, ROOT

PAGE = (ROOT / "sql/manual/other-programs.md").read_text()


@pytest.fixture
def run(tmp_path):
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    (tmp_path / "gramvec.so").symlink_to(LIBRARY)
    (tmp_path / "vec0.so").symlink_to(next(BUILD.glob("examples/node_modules/*/vec0.so")))
    return lambda command, script: subprocess.run(
        command, input=script, cwd=tmp_path, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_r(run):
    (script,) = re.findall(r"```r\n(.*?)```", PAGE, re.S)
    run(["Rscript", "-"], script + """
        stopifnot(nrow(nearest) == 5, ncol(vectors) == 24, effect$probe > 0.9)
        cosine <- function(a, b) sum(a * b) / sqrt(sum(a * a) * sum(b * b))
        stopifnot(abs(cosine(vectors["gita", ], vectors[nearest$word[1], ])
                      - nearest$similarity[1]) < 1e-5)
    """)


def test_sqlite_vec(run):
    (script,) = re.findall(r"<!-- not run -->\n```sql\n(.*?)```", PAGE, re.S)
    lines = run(["sqlite3", "-init", "/dev/null", "-bail"], script + """
        SELECT word, 1 - similarity FROM gv_nearest('model', gv_vector('model', 'gita'), 3);
    """).splitlines()[-6:]
    words, distances = zip(*(line.split("|") for line in lines))
    assert words[:3] == words[3:]
    distances = list(map(float, distances))
    assert distances[:3] == pytest.approx(distances[3:], abs=1e-5)
