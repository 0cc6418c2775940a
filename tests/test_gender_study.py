"""`make demo` and the study targets, on the sample and on data folders made from it."""
import gzip
import shutil
import sqlite3
import subprocess
import sys

import numpy as np
import pytest
import scipy.stats

import support
from support import ROOT, make

pytestmark = pytest.mark.once

SAMPLE = ROOT / "samples/gender"
QUICK = ('TRAINING={"dim": 16, "epochs": 2, "sample": 0.003, "min_count": 3, "threads": 1}',
         "SEEDS=1")


def made(output):
    return {line.split()[1] for line in output.splitlines() if line.startswith("Making ")}


def sample_lines(name, count=4000):
    return gzip.decompress((SAMPLE / name).read_bytes()).decode().splitlines(True)[:count]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "demo.db"
    output = make("demo-gender", f"DEMO_DB={path}")
    db = support.connect(path)
    db.path, db.output, db.row_factory = path, output, sqlite3.Row
    yield db
    db.close()


def summary(db, scheme, language="it"):
    return db.rows("SELECT * FROM gender_summary WHERE (language, scheme, seed) = (?, ?, 1)",
                   language, scheme)[0]


def test_demo_shows_the_effect(demo):
    original = summary(demo, "original")
    assert original["all_pairs_low"] > 0.2 and original["probe"] > 0.95
    for scheme in "feminine", "neutral":
        after = summary(demo, scheme)
        assert after["all_pairs_reduction"] > 0.9 and after["probe"] < 0.75
        assert after["drop_low"] > 0 and after["rho"] > original["rho"]
    assert summary(demo, "feminine_no_fixes")["probe"] > 0.85
    assert summary(demo, "bolukbasi")["all_pairs_reduction"] < 0.5
    assert "model-written" in demo.output and f"{original['all_pairs_gap']:.3f}" in demo.output
    assert "gita (Fem)" in demo.output
    assert set(demo.column("SELECT debiased_gender FROM gender_table5 WHERE came")) >= {"Masc"}


def unit_vectors(db, model):
    words, vectors = db.matrix(model)
    return dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True)))


def test_tables_agree_with_numpy(demo):
    pairs = demo.rows("SELECT * FROM gender_pairs WHERE covered ORDER BY id")
    same = np.array([pair["gender1"] == pair["gender2"] for pair in pairs])
    scores = np.array([pair["score"] for pair in pairs])
    gaps = {}
    for scheme, model, side in [("original", "it_original", "word"),
                                ("english", "en_reference", "english"),
                                ("feminine", "it_feminine", "word")]:
        unit = unit_vectors(demo, model)
        ends = [np.array([unit[pair[side + end]] for pair in pairs]) for end in "12"]
        cosines = np.sum(ends[0] * ends[1], axis=1)
        gaps[scheme] = cosines[same].mean() - cosines[~same].mean()
        assert summary(demo, scheme)["gap"] == pytest.approx(gaps[scheme], abs=1e-6)
        ranks = np.array([np.sum(end @ np.array([*unit.values()]).T > cosines[:, None] + 1e-6, 1)
                          for end in ends])
        band = (scores >= 4) & (scores < 7)
        assert demo.value("SELECT difference FROM gender_table2 WHERE (scheme, band) = (?, '4-7')",
                          scheme) == pytest.approx(
            ranks[:, band & ~same].mean() - ranks[:, band & same].mean(), abs=0.1)
    row, drop = summary(demo, "feminine"), gaps["original"] - gaps["feminine"]
    assert (row["paired_drop"], row["reduction"], row["rho"]) == pytest.approx(
        (drop, drop / (gaps["original"] - gaps["english"]),
         scipy.stats.spearmanr(scores, cosines)[0]), abs=1e-4)
    points = demo.column("SELECT debiased_rank FROM gender_figure1")
    assert (len(points), np.mean(points)) == pytest.approx((ranks.size, ranks.mean()), abs=0.1)


def test_induction_agrees_with_numpy(demo):
    own, english = unit_vectors(demo, "it_feminine_aligned"), unit_vectors(demo, "en_reference")
    cosines = np.array([*own.values()]) @ np.array([*english.values()]).T
    csls = (2 * cosines - np.sort(cosines, 0)[-10:].mean(0)
            - np.sort(cosines, 1)[:, -10:].mean(1, keepdims=True))
    gold = [([*own].index(word), [*english].index(translation))
            for word, translation in demo.rows("SELECT word, english FROM gender_nouns")]
    found = dict(map(tuple, demo.rows(
        "SELECT direction, precision FROM gender_table7 WHERE scheme = 'feminine'")))
    assert found == pytest.approx({
        "to English": np.mean([csls[i].argmax() == j for i, j in gold]),
        "from English": np.mean([csls[:, j].argmax() == i for i, j in gold])}, abs=0.011)


def test_nothing_learns_from_the_measured_nouns(demo):
    assert not demo.rows("SELECT word FROM it_other_nouns JOIN gender_nouns USING (word)")
    for table in "it_neutral_map", "it_leace":
        assert "it_other_nouns" in demo.value(
            "SELECT statement FROM gender_steps WHERE name = ?", table)


def test_every_table_opens_without_the_extension(demo):
    plain = sqlite3.connect(demo.path)
    plain.execute("PRAGMA trusted_schema = OFF")
    names = plain.execute("SELECT name FROM sqlite_schema WHERE name GLOB 'gender_*'").fetchall()
    assert len(names) > 20
    for (name,) in names:
        assert plain.execute(f"SELECT * FROM {name}").fetchall(), name
    assert plain.execute("SELECT DISTINCT seeds FROM gender_seeds").fetchall() == [(3,)]
    plain.close()


def test_sample_is_what_its_script_writes(tmp_path):
    subprocess.run([sys.executable, "-B", SAMPLE / "generate.py", tmp_path], check=True)
    for path in tmp_path.iterdir():
        unpack = gzip.decompress if path.suffix == ".gz" else bytes
        assert unpack(path.read_bytes()) == unpack((SAMPLE / path.name).read_bytes()), path.name


@pytest.fixture
def own(tmp_path):
    """Runs `make study` on part of the sample, from a folder whose name needs quoting."""
    folder = tmp_path / "l'altro corpus"
    folder.mkdir()
    (folder / "corpus.txt").write_text("".join(sample_lines("corpus.txt.gz")))

    def study(*arguments, check=True):
        return make("study", f"CORPUS={folder}/*.txt", f"LEXICON={SAMPLE}/lexicon.tsv",
                    "LANGUAGE=it", f"DB={folder}/study.db", "SCHEMES=leace", *QUICK, *arguments,
                    check=check)
    study.folder, study.db = folder, support.connect(folder / "study.db")
    study.db.row_factory = sqlite3.Row
    yield study
    study.db.close()


def test_own_corpus_needs_no_pairs_and_no_fixes(own):
    output = own("LANGUAGE=xx", "SCHEMES=lemma lemma_no_fixes,neuter bolukbasi")
    assert own.db.column("SELECT scheme FROM gender_summary") == ["original", "lemma", "neutral"]
    before, after = summary(own.db, "original", "xx"), summary(own.db, "neutral", "xx")
    assert before["nouns"] == 100 and before["gap"] is None and "Table 1" not in output
    assert after["all_pairs_reduction"] == pytest.approx(
        1 - after["all_pairs_gap"] / before["all_pairs_gap"])
    assert after["all_pairs_reduction"] > 0.7


def test_pairs_take_their_genders_from_the_lexicon(own):
    (own.folder / "pairs.csv").write_text(
        "Gita,viaggio,8\ngita,vacanza,7\nvaso,libro,1\nvaso,assente,2\ngita,lungo,3\n")
    own(f"PAIRS={own.folder}/pairs.csv")
    assert own.db.column("SELECT covered FROM gender_pairs ORDER BY id") == [1, 1, 1, 0, 0]
    assert summary(own.db, "original")["pairs"] == 3


def test_a_treebank_is_both_corpus_and_lexicon(own):
    own.db.run("CREATE TEMP TABLE readings AS SELECT * FROM gv_read_lexicon(?)",
               SAMPLE / "lexicon.tsv")
    readings = {form: "\t".join([form, lemma, pos, "_", feats or "_"]) for form, lemma, pos, feats
                in own.db.rows("SELECT form, lemma, pos, feats FROM readings ORDER BY pos DESC")}
    sentences = [own.db.column("SELECT token FROM gv_tokenize(?)", line)
                 for line in sample_lines("corpus.txt.gz")]
    path = own.folder / "treebank.conllu"
    path.write_text("".join(
        "".join(f"{i + 1}\t{readings[form]}\t{i}\tdep\t_\t_\n" for i, form in enumerate(forms))
        + "\n" for forms in sentences))
    own(f"CORPUS={path}", f"LEXICON={own.folder}/*.conllu", "LANGUAGE=xx")
    assert own.db.value("SELECT tokens FROM gender_studies") == sum(map(len, sentences))
    assert summary(own.db, "neutral", "xx")["all_pairs_reduction"] > 0.7


def test_a_rerun_makes_only_what_changed(own):
    original = {"it_original", "it_leace"}
    assert made(own()) > original | {"it_feminine", "it_lexicon"}
    results = own.db.rows("SELECT * FROM gender_summary")
    (own.folder / "corpus.txt").rename(own.folder / "renamed.txt")
    assert "dimension" in own(QUICK[0].replace("dim", "dimension"), check=False)
    assert made(own()) == set()
    assert own.db.rows("SELECT * FROM gender_summary") == results

    own.db.run("DELETE FROM it_feminine_map WHERE form = 'il'")
    own.db.run("DELETE FROM it_original WHERE word = 'gita'")
    # it_leace may stay: it_original is trained to the same vectors, and maybe the same report.
    assert made(own()) - {"it_leace"} == {"it_original", "it_feminine", "it_feminine_leaks"}
    own.db.run("DROP TABLE it_feminine")
    assert made(own("SEEDS=2")) == {"it_feminine", "it_original_2", "it_feminine_2"}
    assert made(own(QUICK[0].replace("16", "8"))) == original | {"it_feminine"}
    (own.folder / "more.txt").write_text("La gita è lunga.\n")
    assert made(own(QUICK[0].replace("16", "8"))) > original | {"it_vocab", "it_feminine_map"}


@pytest.mark.parametrize("argument, message", [
    ("CORPUS=", "usage: make study"), ("CORPUS=missing.txt", "missing.txt"),
    ("LEXICON=missing.tsv", "missing.tsv"), ("LANGUAGE=Italian", "LANGUAGE must be"),
    ("SEEDS=many", "SEEDS must be"), ("TRAINING=dim=5", "TRAINING must be"),
    ("SCHEMES=femenine", "SCHEMES names"), ("HEADLINE=neuter", "HEADLINE must be"),
    (f"CORPUS={SAMPLE}/corpus-en.txt.gz", "nouns of two genders"),
])
def test_bad_settings_are_named(own, argument, message):
    assert message in own(argument, check=False)


def test_study_gender_on_a_small_data_folder(tmp_path):
    """The sample stands in for both languages, under the names of the real files."""
    assert "Set DATA" in make("study-gender", f"DATA={tmp_path}", check=False)
    copies = {"lexicon.tsv": ["lexicon/morph-it.tsv.zst", "lexicon/morphy-de.tsv.zst"],
              "pairs-en.tsv": ["pairs/simlex_inanimate_only_en.txt"],
              "pairs.tsv": [], "dictionary-en-it.tsv": []}
    for code, name in ("it", "italian"), ("de", "german"):
        copies["pairs.tsv"] += [f"pairs/simlex_inanimate_only_{code}_tag.txt",
                                f"similarity/simlex-{name}.txt",
                                f"similarity/wordsim353-{name}.txt"]
        copies["dictionary-en-it.tsv"] += [f"bilingual/yacle.train.freq.5k.en-{code}.tsv",
                                           f"bilingual/yacle.test.freq.2k.en-{code}.tsv"]
    for folder in "lexicon", "pairs", "similarity", "bilingual", "corpus":
        (tmp_path / "gender" / folder).mkdir(parents=True)
    for source, names in copies.items():
        for name in names:
            shutil.copy(SAMPLE / source, tmp_path / "gender" / name)
    for code, source in ("it", "corpus"), ("de", "corpus"), ("en", "corpus-en"):
        (tmp_path / f"gender/corpus/{code}-wikipedia.txt.zst").write_text(
            "".join(sample_lines(f"{source}.txt.gz")))

    arguments = f"DATA={tmp_path}", f"DB={tmp_path}/study.db", "SCHEMES=bolukbasi", *QUICK
    assert "en_reference" in made(make("study-italian", *arguments))
    output = make("study-gender", *arguments)
    assert {name[:3] for name in made(output)} == {"de_"}
    assert all(f"Table {number}:" in output for number in "123467")
    assert "0.013   92%" in output and "0.043  100%" in output  # published, for each language
    db = sqlite3.connect(tmp_path / "study.db")
    assert db.execute("SELECT language, count(precision), count(published_precision) "
                      "FROM gender_table7 GROUP BY 1 ORDER BY 1").fetchall() == [
        ("de", 8, 4), ("it", 8, 4)]
    db.close()


@pytest.mark.data
def test_study_italian_on_part_of_the_real_corpus(tmp_path):
    real, part = support.DATA / "gender", tmp_path / "gender"
    (part / "corpus").mkdir(parents=True)
    for name in "lexicon", "pairs", "similarity", "bilingual", "corpus/it-modern.txt.zst":
        (part / name).symlink_to((real / name).resolve())
    db = support.connect(tmp_path / "study.db")
    (part / "corpus/en-wikipedia.txt.zst").write_text("\n".join(db.column(
        "SELECT text FROM gv_read_text(?) LIMIT 10000", real / "corpus/en-wikipedia.txt.zst")))
    make("study-italian", f"DATA={tmp_path}", f"DB={tmp_path}/study.db", "SCHEMES=leace", "SEEDS=1",
         'TRAINING={"dim": 32, "min_count": 20, "threads": 1}')
    db.row_factory = sqlite3.Row
    original, feminine = summary(db, "original"), summary(db, "feminine")
    assert db.value("SELECT count(*) FROM gender_pairs") == 529
    assert original["all_pairs_low"] > feminine["all_pairs_high"]
    assert original["probe"] > feminine["probe"] + 0.1
    assert db.column("SELECT DISTINCT pairs FROM gender_table6 ORDER BY 1") == [350, 529, 999]
    db.close()
