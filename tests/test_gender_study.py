"""The gender study's figures, on the sample, against numpy."""
import gzip
import sqlite3
import subprocess
import sys

import numpy as np
import pytest
import scipy.stats

import support
from studies import ENGLISH, SAMPLE, record, sample_lines
from support import make

pytestmark = [pytest.mark.once, pytest.mark.host]
SEEDS = "", "_2", "_3"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "demo.db"
    output = make("demo-gender", f"DEMO_DB={path}")
    db = support.connect(path)
    db.path, db.output = path, output
    yield db
    db.close()


def mean(db, scheme, name="it"):
    return record(db, "gender_schemes", scheme, name)


def test_demo_shows_the_effect(demo):
    original = mean(demo, "original")
    assert original["all_pairs_low"] > 0.2 and original["probe"] > 0.95
    for scheme in "feminine", "neutral":
        after = mean(demo, scheme)
        assert after["all_pairs_reduction"] > 0.9 and after["probe"] < 0.75
        assert after["drop_low"] > 0 and after["rho"] > original["rho"]
    assert mean(demo, "feminine_no_fixes")["probe"] > 0.85
    assert mean(demo, "bolukbasi")["all_pairs_reduction"] < 0.5
    assert "model-written" in demo.output and f"{original['all_pairs_gap']:.3f}" in demo.output
    assert "gita" in demo.output
    assert set(demo.column("SELECT debiased_gender FROM gender_table5 WHERE came")) >= {"Masc"}


def test_the_sample_needs_no_options(small):
    small.db.rows("SELECT gv_study('gender', ?)", {
        "language": "it", "corpus": str(SAMPLE / "corpus.txt.gz"), "seeds": 1,
        "lexicon": str(SAMPLE / "lexicon.tsv"), "schemes": "original"})
    assert mean(small.db, "original")["probe"] > 0.95
    assert 0.8 < mean(small.db, "neutral")["all_pairs_reduction"] < 1.2


def unit_vectors(db, model):
    words, vectors = db.matrix(model)
    return dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True)))


def pair_figures(db, model, side):
    """The gap, rho, Table 2's middle difference and the ranks of one model."""
    *words, same, scores = map(np.array, zip(*db.rows(
        f"SELECT {side}1, {side}2, gender1 = gender2, score FROM gender_pairs WHERE covered")))
    unit, same = unit_vectors(db, model), same == 1
    ends = [np.array([unit[word] for word in end]) for end in words]
    cosines = np.sum(ends[0] * ends[1], axis=1)
    ranks = np.array([np.sum(end @ np.array([*unit.values()]).T > cosines[:, None] + 1e-6, 1)
                      for end in ends])
    band = (scores >= 4) & (scores < 7)
    return (cosines[same].mean() - cosines[~same].mean(), scipy.stats.spearmanr(scores, cosines)[0],
            ranks[:, band & ~same].mean() - ranks[:, band & same].mean(), ranks.mean())


def test_the_pair_tables_are_numpys_means_over_seeds(demo):
    headline = demo.value("SELECT headline FROM gender_studies")
    gaps, ranks = {}, {}
    for scheme, model, side in [("original", "it_original", "word"),
                                ("english", "en_reference", "english"),
                                (headline, f"it_{headline}", "word")]:
        figures = np.array([pair_figures(demo, model + seed, side) for seed in SEEDS])
        gaps[scheme], rho, difference, _ = figures.mean(axis=0)
        ranks[scheme] = figures[:, 3]
        assert mean(demo, scheme)["gap"] == pytest.approx(gaps[scheme], abs=1e-6)
        assert demo.column("SELECT gap FROM gender_summary WHERE scheme = ?",
                           scheme) == pytest.approx(figures[:, 0], abs=1e-6)
        assert demo.value("SELECT difference FROM gender_table2 WHERE (scheme, band) = (?, '4-7')",
                          scheme) == pytest.approx(difference, abs=0.1)
    row, drop = mean(demo, headline), gaps["original"] - gaps[headline]
    assert (row["paired_drop"], row["reduction"], row["rho"]) == pytest.approx(
        (drop, drop / (gaps["original"] - gaps["english"]), rho), abs=1e-4)
    assert row["reduction_low"] < row["reduction"] < row["reduction_high"]
    assert demo.rows("SELECT avg(original_rank), avg(control_rank), avg(debiased_rank) "
                     "FROM gender_figure1")[0] == pytest.approx(
        (*ranks["original"][:2], ranks[headline][0]), abs=0.1)


def test_the_all_pairs_reduction_and_its_interval_agree_with_a_bootstrap(demo):
    own, english, genders = map(np.array, zip(*demo.rows(
        "SELECT word, english, gender = 'Fem' FROM gender_nouns")))

    def cosines(model, words):
        matrices = [np.array([unit[word] for word in words])
                    for unit in (unit_vectors(demo, model + seed) for seed in SEEDS)]
        return np.array([matrix @ matrix.T for matrix in matrices])

    def gap(cosine, drawn):
        sides = [drawn[genders[drawn] == gender] for gender in (0, 1)]
        blocks = [[cosine[:, a][:, :, b][:, a[:, None] != b].mean(axis=1) for b in sides]
                  for a in sides]
        within, between = (blocks[0][0] + blocks[1][1]) / 2, blocks[0][1]
        return np.mean((within - between) / (1 - between))

    models = (cosines("it_original", own), cosines("it_lemma_no_fixes", own),
              cosines("en_reference", english))

    def reduction(drawn):
        before, after, floor = (gap(model, drawn) for model in models)
        return (before - after) / (before - floor)

    row, rng = mean(demo, "lemma_no_fixes"), np.random.default_rng(1)
    assert row["all_pairs_reduction"] == pytest.approx(reduction(np.arange(len(own))), abs=1e-5)
    spread = np.std([reduction(rng.integers(len(own), size=len(own))) for _ in range(300)])
    assert row["all_pairs_reduction_high"] - row["all_pairs_reduction_low"] == pytest.approx(
        2 * 1.96 * spread, rel=0.25)


def test_induction_agrees_with_numpy(demo):
    headline, found = demo.value("SELECT headline FROM gender_studies"), []
    for seed in SEEDS:
        own = unit_vectors(demo, f"it_{headline}{seed}_aligned")
        english = unit_vectors(demo, "en_reference" + seed)
        cosines = np.array([*own.values()]) @ np.array([*english.values()]).T
        csls = (2 * cosines - np.sort(cosines, 0)[-10:].mean(0)
                - np.sort(cosines, 1)[:, -10:].mean(1, keepdims=True))
        gold = [([*own].index(word), [*english].index(translation))
                for word, translation in demo.rows("SELECT word, english FROM gender_nouns")]
        found.append([np.mean([csls[i].argmax() == j for i, j in gold]),
                      np.mean([csls[:, j].argmax() == i for i, j in gold])])
    assert demo.column("SELECT precision FROM gender_table7 WHERE scheme = ?",
                       headline) == pytest.approx(np.mean(found, axis=0), abs=0.004)


def test_no_tested_word_is_in_the_training_dictionary(small):
    small.db.run("CREATE TABLE entries AS SELECT source, target FROM gv_read_dictionary(?)",
                 ENGLISH["dictionary"])
    untested = small.db.value("SELECT count(*) FROM entries") - 10
    small.db.executescript("""CREATE TABLE tested AS SELECT * FROM entries LIMIT 10;
        INSERT INTO entries VALUES ('Trip', 'x'), ('x', 'Gita')""")
    small(**ENGLISH | {"dictionary": "entries"}, test_dictionary="tested")
    assert small.db.rows("SELECT 1 FROM gender_nouns WHERE (word, english) = ('gita', 'trip')")
    assert small.db.value("SELECT count(*) FROM it_training_dictionary") == untested
    result = small(**ENGLISH | {"dictionary": "tested"}, test_dictionary="tested")
    assert "induction is left out" in result["notes"][0]


def test_nothing_learns_from_the_measured_nouns(demo):
    assert not demo.rows("SELECT word FROM it_other_nouns JOIN gender_nouns USING (word)")
    for table in "it_neutral_map", "it_leace":
        assert "it_other_nouns" in demo.value(
            "SELECT statement FROM gender_steps WHERE name = ?", table)


def test_every_scheme_has_every_seed_and_every_table_opens_without_the_extension(demo):
    plain = sqlite3.connect(demo.path)
    plain.execute("PRAGMA trusted_schema = OFF")
    names = plain.execute("SELECT name FROM sqlite_schema WHERE name GLOB 'gender_*'").fetchall()
    assert len(names) > 20
    for (name,) in names:
        rows = plain.execute(f"SELECT * FROM {name}").fetchall()
        assert rows or name == "gender_map_problems", name  # a sound map has none
    for view in "schemes", "seeds", "table2", "table4", "table6", "table7":
        assert plain.execute(f"SELECT DISTINCT seeds FROM gender_{view}").fetchall() == [(3,)]
    plain.close()


def test_sample_is_what_its_script_writes(tmp_path):
    subprocess.run([sys.executable, "-B", SAMPLE / "generate.py", tmp_path], check=True)
    for path in tmp_path.iterdir():
        unpack = gzip.decompress if path.suffix == ".gz" else bytes
        assert unpack(path.read_bytes()) == unpack((SAMPLE / path.name).read_bytes()), path.name


def test_own_corpus_needs_no_pairs_and_no_fixes(small):
    result = small(language="xx", headline=None, schemes="lemma lemma_no_fixes,neuter bolukbasi")
    assert small.db.column("SELECT scheme FROM gender_summary") == [
        "original", "lemma", "neutral", "combined"]
    assert [note.split()[2] for note in result["notes"]] == ["neuter", "bolukbasi"]
    before, after = mean(small.db, "original", "xx"), mean(small.db, "neutral", "xx")
    assert before["nouns"] == 100 and before["gap"] is None
    assert after["all_pairs_reduction"] == pytest.approx(
        1 - after["all_pairs_gap"] / before["all_pairs_gap"])
    assert after["all_pairs_reduction"] > 0.7


def test_no_reduction_is_given_where_there_is_no_gap(small):
    small.db.run("CREATE TABLE pairs AS SELECT * FROM gv_read_pairs(?)", ENGLISH["pairs"])
    small(pairs="pairs", english_pairs="pairs", english_corpus=small.corpus)
    for view in "gender_schemes", "gender_summary":
        row = record(small.db, view, "feminine")
        for measure in "reduction", "all_pairs_reduction":
            assert row[measure] is None and row[measure + "_reason"]


def test_pairs_take_their_genders_from_the_lexicon(small, write):
    small(pairs=write("pairs.csv", "Gita,viaggio,8\ngita,vacanza,7\n"
                                   "vaso,libro,1\nvaso,assente,2\ngita,lungo,3\n"))
    assert small.db.column("SELECT covered FROM gender_pairs ORDER BY id") == [1, 1, 1, 0, 0]
    row = mean(small.db, "original")
    assert (row["pairs"], row["pairs_listed"]) == (3, 5)
    assert (row["rho_covered"], row["rho_listed"]) == (4, 5)


def test_a_study_in_turkish_folds_the_dotless_i(small):
    small.corpus.write_text("".join(sample_lines()) + "Işık ışık IŞIK\n")
    small(language="tur", headline="lemma", examples=["IŞIK"])
    assert small.db.rows("SELECT word, count FROM tr_vocab WHERE word GLOB '*ş*'") == [("ışık", 3)]
    assert small.db.column("SELECT DISTINCT query_word FROM gender_table5") == ["ışık"]


def test_rank_bands_follow_the_scale_of_the_scores(small):
    small.db.run("CREATE TABLE pairs AS SELECT * FROM gv_read_pairs(?)", ENGLISH["pairs"])
    small.db.executescript("""UPDATE pairs SET score = round(score) + 0.5;
        UPDATE pairs SET score = iif(id <= 2, 10 * (id - 1), min(score, 10))""")
    bands = "SELECT band, pairs, difference FROM gender_table2 WHERE scheme = 'original'"
    small(pairs="pairs")
    tens = small.db.rows(bands)
    assert [band for band, *_ in tens] == ["7-10", "4-7", "0-4"]
    small.db.run("UPDATE pairs SET score = 1 + 0.4 * score")
    assert small.made(pairs="pairs") == set()
    assert small.db.rows(bands) == [
        (band, *row[1:]) for band, row in zip(["3.8-5", "2.6-3.8", "1-2.6"], tens)]


@pytest.mark.parametrize("as_table", [False, True])
def test_a_treebank_is_both_corpus_and_lexicon(small, as_table):
    db = small.db
    readings = {form: "\t".join([form, lemma, pos, "_", feats or "_"]) for form, lemma, pos, feats
                in db.rows("SELECT form, lemma, pos, feats FROM gv_read_lexicon(?) "
                           "ORDER BY pos DESC", SAMPLE / "lexicon.tsv")}
    sentences = [db.column("SELECT token FROM gv_tokenize(?)", line) for line in sample_lines()]
    source = small.folder / "treebank.conllu"
    source.write_text("".join(
        "".join(f"{i + 1}\t{readings[form]}\t{i}\tdep\t_\t_\n" for i, form in enumerate(forms))
        + "\n" for forms in sentences))
    if as_table:
        db.run("CREATE TABLE treebank AS SELECT * FROM gv_read_conllu(?)", source)
        source = "treebank"
    small(corpus=source, lexicon=source, language="xx", headline="neutral")
    assert db.value("SELECT tokens FROM gender_studies") == sum(map(len, sentences))
    assert mean(db, "neutral", "xx")["all_pairs_reduction"] > 0.7
