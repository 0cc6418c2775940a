"""The make targets that call gv_study."""
import json
import shutil

import pytest

from studies import SAMPLE, TRAINING, everything, results, sample_lines
from support import ROOT, connect, make

pytestmark = [pytest.mark.once, pytest.mark.host]

QUICK = f"TRAINING={json.dumps(TRAINING)}", "SEEDS=1"


@pytest.fixture
def make_study(small):
    def run(*arguments, check=True):
        return make("study", f"CORPUS={small.folder}/*.txt", f"LEXICON={SAMPLE}/lexicon.tsv",
                    "LANGUAGE=it", f"DB={small.path}", "SCHEMES=leace", "HEADLINE=feminine", *QUICK,
                    *arguments, check=check)
    return run


def test_it_is_the_same_study_and_any_path_is_only_a_path(small, make_study):
    output = make_study()
    assert small.made() == set()
    gap = small.db.value("SELECT all_pairs_gap FROM gender_schemes WHERE scheme = 'original'")
    assert f"{gap:.3f}" in output and "Table 1." not in output
    assert {path.name for path in small.folder.iterdir()} == {"corpus.txt", "my study.db"}
    make_study("NAME=other run", "SEEDS=2")
    assert results(small.db, "other run")[::2] == results(small.db, "it")


def test_a_settings_file(small, make_study, write):
    settings = write("my settings.sql", f"""UPDATE study SET language = 'it', seeds = 5,
        corpus = data || '/corpus.txt', lexicon = '{SAMPLE}/lexicon.tsv', schemes = 'leace',
        headline = 'feminine', examples = '["gita"]',
        training = json_patch(training, '{{"dim": 3}}'),
        similarity = json_object('mine', '{SAMPLE}/pairs.tsv') -- and no semicolon""")
    make("study", f"SETTINGS={settings}", f"DATA={small.folder}", f"DB={small.path}", *QUICK)
    assert small.db.column("SELECT DISTINCT dataset FROM gender_table6") == ["mine"]
    assert small.db.column("SELECT DISTINCT query_word FROM gender_table5") == ["gita"]
    assert small.made() == set()


def test_bad_settings_are_named_and_change_nothing(small, make_study):
    small()
    before = everything(small.db)
    for argument, message in [
            ("CORPUS=", "usage: make study"), ("CORPUS=missing.txt", "missing.txt"),
            ("LEXICON=missing.tsv", "missing.tsv"), ("LANGUAGE=1", "'language'"),
            ("SEEDS=many", "'seeds' must be"), ("TRAINING=dim=5", "'training' must be"),
            ("SCHEMES=femenine", "'femenine'"), ("SETTINGS=missing.sql", "missing.sql"),
            (f"CORPUS={SAMPLE}/corpus-en.txt.gz", "nouns of two genders")]:
        assert message in make_study(argument, check=False)
        assert everything(small.db) == before


def test_study_spanish_removes_no_file(small):
    bystanders = [small.folder / name for name in ("my", "study.db")]
    for path in bystanders:
        path.write_text("mine")
    arguments = "study-spanish", f"SPANISH_DB={small.path}", QUICK[0].replace("3,", "1,"), QUICK[1]
    make(*arguments, f"TREEBANKS={ROOT}/samples/transfer/es.conllu")
    assert small.db.column("SELECT model FROM gender_summary") == ["und_original", "und_neutral"]
    before = everything(small.db)
    assert "mistyped" in make(*arguments, "TREEBANKS=mistyped", check=False)
    assert everything(small.db) == before and all(path.read_text() for path in bystanders)


def test_make_clean_keeps_studies(tmp_path):
    for name in "study.db", "study.html", "spanish.db", "demo.db", "demo.html", "gramvec.so", "obj":
        (tmp_path / name).touch()
    make("clean", f"BUILD={tmp_path}")
    assert {path.name for path in tmp_path.iterdir()} == {"study.db", "study.html", "spanish.db"}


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
        copies["dictionary-en-it.tsv"] += [f"bilingual/yacle.train.freq.5k.en-{code}.tsv"]
    for folder in "lexicon", "pairs", "similarity", "bilingual", "corpus":
        (tmp_path / "gender" / folder).mkdir(parents=True)
    for source, names in copies.items():
        for name in names:
            shutil.copy(SAMPLE / source, tmp_path / "gender" / name)
    for code in "it", "de":
        (tmp_path / f"gender/bilingual/yacle.test.freq.2k.en-{code}.tsv").write_text(
            "".join((SAMPLE / "dictionary-en-it.tsv").read_text().splitlines(True)[:20]))
    for code, source in ("it", "corpus"), ("de", "corpus"), ("en", "corpus-en"):
        (tmp_path / f"gender/corpus/{code}-wikipedia.txt.zst").write_text(
            "".join(sample_lines(f"{source}.txt.gz")))

    arguments = f"DATA={tmp_path}", f"DB={tmp_path}/study.db", "SCHEMES=feminine", *QUICK
    output = make("study-gender", *arguments)
    assert all(output.count(f"Table {number}.") == 2 for number in "12467")
    assert "92%" in output and "100%" in output  # published, for each language
    db = connect(tmp_path / "study.db")
    assert db.column("SELECT DISTINCT model FROM gender_models WHERE kind = 'reference'") == [
        "en_reference"]
    assert sorted(db.rows("SELECT language, count(precision), count(published_precision) "
                          "FROM gender_table7 GROUP BY 1")) == [("de", 8, 4), ("it", 8, 2)]
