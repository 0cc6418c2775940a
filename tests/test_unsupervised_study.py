"""The unsupervised study, on two model-written languages."""
import pytest

import toy_languages
from support import connect

TEST = list(toy_languages.parallel(9, 60))
SETTINGS = {"source": "one", "target": "two", "text": "text", "reference": "reference", "rounds": 1,
            "training": {"dim": 20, "negative": 5, "epochs": 8, "phrases": 60, "threads": 1}}


@pytest.fixture(scope="module")
def finished():
    db = connect()
    toy_languages.fill(db, 2500)
    for side, name in enumerate(("text", "reference")):
        db.table(name, "text", [(pair[side],) for pair in TEST])
    db.run("SELECT gv_study('unsupervised', ?)", SETTINGS)
    yield db
    db.close()


@pytest.fixture
def studied(finished, db):
    finished.backup(db)
    return db


def run(db, **settings):
    return db.json("SELECT gv_study('unsupervised', ?)", SETTINGS | settings)


def test_it_learns_words_order_and_articles_with_nothing_bilingual(finished):
    translations = finished.rows("SELECT line, text FROM unsupervised_translations")
    assert [line for line, _ in translations] == list(range(1, 61))
    assert sum(text == pair[1] for (_, text), pair in zip(translations, TEST)) >= 54
    assert finished.rows("SELECT round, r.chrf > 95, copying_chrf < 30 "
                         "FROM unsupervised_rounds AS r, unsupervised_systems") == [
        (0, 1, 1), (1, 1, 1)]
    later = dict(finished.rows(
        "SELECT substr(source, 1, 1), avg(later) FROM unsupervised_phrases_1 "
        "WHERE length(source) = 3 AND forward > 0.5 GROUP BY 1"))
    assert later["a"] > 0 > later["v"]


def test_another_text_reuses_every_stage_and_the_reference_changes_nothing(studied, write):
    before = studied.column("SELECT text FROM unsupervised_translations")
    path = write("text.txt", f"{TEST[0][0]}\n\n{TEST[2][0]}\n")
    assert run(studied, text=str(path), reference=None)["made"] == []
    assert studied.rows("SELECT line, text FROM unsupervised_translations") == [
        (1, before[0]), (3, before[2])]
    assert "its quality is not measured" in studied.value("SELECT gv_report()")


def test_a_round_takes_its_share_of_a_file_or_a_treebank(studied, write):
    path = write("one.txt", "\n".join(studied.column("SELECT text FROM one LIMIT 500")))
    studied.run("CREATE TABLE parsed AS SELECT two.rowid AS sentence, position AS id, "
                "token AS form FROM two, gv_tokenize(text) WHERE two.rowid <= 500")
    run(studied, source=str(path), target="parsed", sample=2000, rounds=2, replace=True,
        decoding={"word_bonus": 1})
    for side in "source", "target":
        for number, words in (1, 1000), (2, 2000):
            assert studied.value(f"SELECT count(*) FROM unsupervised_{side}_lines_{number}, "
                                 "gv_tokenize(source_tokens)") == pytest.approx(words, rel=0.05)


def test_the_word_bonus_is_set_from_the_corpora_unless_it_is_given(studied):
    (bonus, wanted, *_), = studied.rows("SELECT * FROM unsupervised_source_bonus_1")
    assert wanted == pytest.approx(studied.value(
        "SELECT total(count) / (SELECT sum(count) FROM gv_vocab('two')) "
        "FROM (SELECT count FROM gv_vocab('two') LIMIT 20)"))
    assert studied.value("SELECT word_bonus FROM unsupervised_rounds WHERE round = 1") == bonus
    run(studied, rounds=0, decoding={"word_bonus": -3})
    assert studied.column("SELECT word_bonus FROM unsupervised_rounds") == [-3]


def test_languages_that_share_no_spelling_are_aligned_without(studied):
    studied.run("UPDATE two SET text = replace(text, 'Jo', 'Йо')")
    run(studied, rounds=0, replace=True, training=SETTINGS["training"] | {"epochs": 3})
    (seed, converged), = studied.rows("SELECT seed_words, converged FROM unsupervised_systems")
    assert seed is None and converged in (0, 1)
    assert ("probably wrong" in studied.value("SELECT gv_report()")) == (not converged)


def test_the_report_has_the_rounds_the_phrases_and_the_lines(finished):
    page = finished.value("SELECT gv_report()")
    chrf = finished.value("SELECT chrf FROM unsupervised_rounds WHERE round = 1")
    for shown in f"{chrf:.1f}", "words that are spelt alike", ">the</td>", TEST[0][0]:
        assert shown in page
    assert 'class="warning"' not in page


@pytest.mark.parametrize("settings, message", [
    ({"reference": "one"}, "ends at line 60 and 'reference' at line 2500"),
    ({"decoding": {"beam": 0}}, "option 'beam'"), ({"decoding": {"reverse": True}}, "itself sets"),
    ({"ngrams": {"order": 11}}, "order"), ({"ngrams": {"file": "x"}}, "takes order and min_count"),
    ({"training": {"fold": False}}, "setting 'reading'"), ({"training": {"dims": 3}}, "'dims'")])
def test_wrong_settings_are_refused_before_any_work(studied, settings, message):
    changes = studied.rows("SELECT * FROM unsupervised_steps")
    assert message in studied.error("SELECT gv_study('unsupervised', ?)", SETTINGS | settings)
    assert studied.rows("SELECT * FROM unsupervised_steps") == changes
