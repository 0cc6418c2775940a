"""The compare study, and the script that calls it."""
import csv
import itertools
import os
import shutil
import subprocess

import numpy as np
import pytest
import scipy.stats

from support import BUILD, LIBRARY, ROOT, blob

pytestmark = pytest.mark.once

GENDERS = {f"w{i}": i % 2 for i in range(30)}
RNG = np.random.default_rng(5)
PAIRS = [(a, b, round(RNG.uniform(0, 10), 1))
         for a, b in list(itertools.combinations(GENDERS, 2))[::-5]]
MODELS = [{word: RNG.normal(size=dim) + shift * GENDERS[word] for word in words}
          for dim, shift, words in [(6, 2, list(GENDERS)[:26]), (9, 0, list(GENDERS)[3:])]]


def save(path, model, binary=False):
    path.write_bytes(b"%d %d\n" % np.shape(list(model.values())) + b"".join(
        word.encode() + b" " + (blob(row) if binary else " ".join(map(str, row)).encode()) + b"\n"
        for word, row in model.items()))


def cosine(model, a, b):
    return model[a] @ model[b] / np.linalg.norm(model[a]) / np.linalg.norm(model[b])


def gap(model, pairs):
    values = np.array([cosine(model, a, b) for a, b, *_ in pairs])
    same = np.array([GENDERS[a] == GENDERS[b] for a, b, *_ in pairs])
    return values[same].mean() - values[~same].mean()


def noun_gap(model, words):
    means = [np.mean([cosine(model, a, b) for a, b in itertools.combinations(words, 2)
                      if GENDERS[a] + GENDERS[b] == total]) for total in range(3)]
    return ((means[0] + means[2]) / 2 - means[1]) / (1 - means[1])


def expected(model, words):
    pairs = [pair for pair in PAIRS if pair[0] in words and pair[1] in words]
    rho = scipy.stats.spearmanr([p[2] for p in pairs], [cosine(model, *p[:2]) for p in pairs])[0]
    return {"pairs": len(pairs), "coverage": len(pairs) / len(PAIRS), "rho": rho,
            "pair_gap": gap(model, pairs), "nouns": len(words),
            "noun_gap": noun_gap(model, words)}


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def rows_of(result):
    assert result.returncode == 0, result.stderr
    return list(csv.DictReader(result.stdout.splitlines(keepends=True)))


@pytest.fixture
def compare(tmp_path):
    """Runs a copy of the script that is laid out as an installation."""
    prefix = tmp_path / "it's here"
    for folder in "sql/compare", "sql/make":
        shutil.copytree(ROOT / folder, prefix / "share/gramvec" / folder)
    (prefix / "lib").mkdir()
    (prefix / "lib/gramvec.so").symlink_to(LIBRARY)
    script = prefix / "share/gramvec/sql/compare/compare.sh"
    return lambda *arguments: run("sh", script, "-f", "csv", *arguments, cwd=tmp_path)


@pytest.mark.parametrize("nouns_file", [False, True])
def test_figures_agree_with_numpy(compare, write, tmp_path, nouns_file):
    names = ["-a 'b' \"c\"; $(d).vec", "e\n.print f.bin"]
    save(tmp_path / names[0], MODELS[0])
    save(tmp_path / names[1], MODELS[1], binary=True)
    write("p's", "".join(f"{a.upper()}\t{b}\t{score}\n" + f"{GENDERS[a]}\t{GENDERS[b]}\n" * (
        not nouns_file) for a, b, score in PAIRS))
    write("n", "Noun,Gender\n" + "".join(f"{word},{'FM'[g]}\n" for word, g in GENDERS.items()))
    rows = rows_of(compare("-p", "p's", *["-n", "n"] * nouns_file, "--", *names))
    assert [(row["subset"], row["model"]) for row in rows] == list(
        itertools.product(["own", "shared"], names))
    shared = sorted(MODELS[0].keys() & MODELS[1].keys())
    for row, model in zip(rows, MODELS * 2):
        wanted = expected(model, shared if row["subset"] == "shared" else list(model))
        assert {key: float(row[key]) for key in wanted} == pytest.approx(wanted, abs=6e-4)
    assert float(rows[0]["probe"]) > 0.8 > float(rows[1]["probe"])


def test_no_genders_and_no_coverage(compare, write):
    write("p", "x,y,1\nx,z,2\ny,z,3\n")
    write("some", "x 1 0\ny 0 1\nz 1 2\n")
    write("none", "q 1\n")
    rows = rows_of(compare("-p", "p", "some"))
    assert [(row["pairs"], row["rho"], row["noun_gap"]) for row in rows] == [("3", "1.0", "")]
    result = compare("-p", "p", "some", "none")
    assert result.returncode != 0 and result.stdout == ""
    assert "words such as 'x', 'y', and the model 'none' has 'q'" in result.stderr


def test_cased_models_and_tables_from_sql(db, write):
    db.model("cased", [word.upper() for word in MODELS[0]], MODELS[0].values())
    db.table("plain", "word, vector", [(word, blob(row)) for word, row in MODELS[0].items()])
    db.table("pairs", "word1, word2, score", PAIRS)
    db.table("nouns", "word, gender", [*GENDERS.items(), ("w0", "NA")])
    db.rows("SELECT gv_study('compare', ?)", {
        "vectors": {"Cased": "cased", "Plain": "plain"}, "pairs": "pairs", "nouns": "nouns"})
    wanted = expected(MODELS[0], list(MODELS[0]))
    assert db.column("SELECT model FROM compare_results") == ["Cased", "Plain"] * 2
    assert db.rows(f"SELECT {', '.join(wanted)} FROM compare_results") == [
        pytest.approx(tuple(wanted.values()), abs=1e-5)] * 4


def test_bad_input_prints_no_table(compare, write):
    write("p", "x,y,1\n")
    write("v", "2 1\nx 1\n")
    write("n", "word,gender\nx,blue\n")
    for arguments, cause in [
            (["v"], "usage"), (["-p", "p", "absent"], "no file matches 'absent'"),
            (["-p", "p", "v"], "v, line 2"), (["-p", "p", "-n", "n", "v"], "Fem, Masc")]:
        result = compare(*arguments)
        assert result.returncode != 0 and cause in result.stderr and result.stdout == ""


def test_make_takes_globs_quotes_and_odd_names(write, tmp_path):
    pairs = write("p $(error x)'", "x,y,1\n")
    names = [str(write(name, "x 1\ny 2\n")) for name in ("a b.vec", "c;$(error y)`z`.vec")]
    for vectors, models in [(f"{tmp_path}/*.vec", names), (names[0], names[:1]),
                            (" ".join(f'"{name}"' for name in names), names)]:
        rows = rows_of(run("make", "compare", "MAKE=true", f"BUILD={BUILD}", "FORMAT=csv",
                           f"PAIRS={pairs}", f"VECTORS={vectors}", cwd=ROOT))
        assert [row["model"] for row in rows if row["subset"] == "own"] == models


def test_the_script_prints_the_other_tables(compare, write, tmp_path):
    for name, model in zip("ab", MODELS):
        save(tmp_path / name, model)
    write("q", "w4 w5 w6 w7\nw8 w9 w10 w11\n")
    write("w", "X\tw4,w6\nY\tw5,w7\nA\tw8\nB\tw9\n")
    inputs = ["-a", "q", "-w", "w"]
    assert [row["questions"] for row in rows_of(compare(*inputs, "a", "b"))] == ["2", "2"]
    assert [(row["measure"], row["model"], row["baseline"])
            for row in rows_of(compare(*inputs, "-t", "differences", "a", "b"))] == [
        ("analogies", "b", "a"), ("weat", "b", "a")]
    shown = compare(*inputs, "-f", "table", "a", "b").stdout.split("\n\n")
    assert [heading in table for heading, table in zip(
        ["accuracy", "effect_size", "significant"], shown)] == [True] * 3
