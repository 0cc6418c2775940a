"""A second call makes only what changed, and never costs the user anything."""
import pytest

from studies import ENGLISH, SAMPLE, everything, results
from support import connect

FROM_ORIGINAL = {"it_original", "it_leace"}


@pytest.mark.once
def test_only_what_changed_is_made(small):
    first = small()
    assert set(first["made"]) > FROM_ORIGINAL | {"it_feminine", "it_lexicon"}
    before = results(small.db, "it")
    small.corpus.rename(small.folder / "renamed.txt")
    again = small(training={"threads": 2})
    assert (again["made"], again["reused"], again["notes"]) == ([], first["made"], [])
    assert results(small.db, "it") == before

    small.db.run("DELETE FROM it_feminine_map WHERE form = 'il'")
    assert small.made() == {"it_feminine", "it_feminine_leaks", "it_feminine_map_audit"}
    small.db.run("DROP TABLE it_feminine")
    small.db.run("DELETE FROM gender_steps WHERE name = 'it_nouns'")
    assert small.made(seeds=2) == {"it_nouns", "it_feminine", "it_original_2", "it_feminine_2",
                                   "it_leace_2"}


def test_results_are_measured_again_only_if_they_or_their_sources_changed(small):
    seen = []
    small.db.create_function("tell", 3, lambda *arguments: seen.append(arguments))
    made = small(on_progress="tell")["made"]
    assert [table for *_, table in seen] == [*made, "it", None]
    assert [done for done, *_ in seen] == list(range(len(made) + 2))
    assert all(done < planned for done, planned, _ in seen[:-1]) and seen[-1][0] == seen[-1][1]
    before = results(small.db, "it")
    for change, measured in ("SELECT 1", []), ("DELETE FROM gender_effects", ["it"]):
        seen.clear()
        small.db.run(change)
        small(on_progress="tell")
        assert [table for *_, table in seen[:-1]] == measured and results(small.db, "it") == before


def test_an_edited_lexicon_makes_the_maps_again(small):
    small()
    small.db.run("DELETE FROM it_lexicon WHERE form = 'lunga'")
    assert {"it_feminine_map", "it_feminine"} <= small.made() - FROM_ORIGINAL - {"it_lexicon"}
    assert not small.db.rows("SELECT 1 FROM it_feminine_map WHERE context = 'lunga'")


def test_an_unreadable_file_gives_the_readers_error_and_changes_nothing(small):
    small()
    before = everything(small.db)
    (small.folder / "damaged.txt").write_bytes(b"\x1f\x8b\x08\x00 not gzip at all")
    assert "damaged.txt" in small.error()
    assert everything(small.db) == before


@pytest.mark.once
@pytest.mark.parametrize("change", [{"training": {"dim": 6}}, {"corpus": SAMPLE / "corpus.txt.gz"}])
def test_another_corpus_or_training_moves_the_earlier_run(small, change):
    small()
    small.db.run("UPDATE it_feminine_map SET context = 'mine' WHERE form = 'il'")
    small()
    small.db.run("CREATE VIEW my_view AS SELECT * FROM it_vocab")
    before, vectors = results(small.db, "it"), small.db.rows("SELECT * FROM it_original")
    second = small(**change)
    assert second["moved_to"] == "it_2" and "kept as 'it_2'" in second["notes"][0]
    assert results(small.db, "it_2") == before != results(small.db, "it") != []
    assert small.db.rows("SELECT * FROM it_2_original") == vectors
    assert small.db.value("SELECT context FROM it_2_feminine_map WHERE form = 'il'") == "mine"
    assert small.db.rows("SELECT model, context_map FROM gender_models WHERE name = 'it_2' "
                         "AND scheme = 'feminine'") == [("it_2_feminine", "it_2_feminine_map")]
    assert small.db.column("SELECT DISTINCT name FROM gender_table5") == ["it", "it_2"]
    assert small.db.rows("SELECT * FROM my_view") == small.db.rows("SELECT * FROM it_vocab")
    assert small.made(name="it_2") == set()
    assert small(training={"dim": 4})["moved_to"] == "it_3"


def test_replacing_keeps_the_users_edits_aside(small):
    small()
    small.db.run("UPDATE it_feminine_map SET context = 'mine' WHERE form = 'il'")
    small.db.run("DELETE FROM it_original WHERE word <> 'gita'")
    (small.folder / "more.txt").write_text("La gita è lunga.\n")
    second = small(replace=True)
    assert small.db.column("SELECT name FROM gender_studies") == ["it"]
    assert len(second["notes"]) == 2 and "kept as it_feminine_map_edited" in second["notes"][0]
    assert small.db.value("SELECT context FROM it_feminine_map_edited WHERE form = 'il'") == "mine"
    assert small.db.value("SELECT context FROM it_feminine_map WHERE form = 'il'") == "la"
    assert small.db.column("SELECT word FROM it_original_edited") == ["gita"]
    small.db.run("DELETE FROM it_original WHERE word = 'gita'")
    assert "kept as it_original_edited_2" in small()["notes"][0]


@pytest.mark.once
def test_a_sweep_is_a_loop_and_one_select(small):
    for dim in 4, 6:
        small(name=f'dim "{dim}"', training={"dim": dim}, schemes="original", **ENGLISH)
    again = small(name="lemma", training={"dim": 4}, schemes="original", headline="lemma",
                  **ENGLISH)
    assert "en_reference" in again["reused"]
    assert small.db.rows("SELECT name, model, gv_info(model) ->> 'dim' FROM gender_schemes "
                         "WHERE scheme = 'english'") == [
        ('dim "4"', "en_reference", 4), ('dim "6"', 'dim "6"_english', 6),
        ("lemma", "en_reference", 4)]


@pytest.mark.parametrize("mine", [
    "TABLE it_nouns", "TABLE IT_Original", "VIEW it_vocab", "TEMP TABLE it_feminine_map",
    "TABLE gender_nouns", "VIEW gender_summary"])
def test_the_users_own_tables_are_refused_by_name(small, mine):
    name = mine.split()[-1]
    small.db.run(f"CREATE {mine} AS SELECT 'mine' AS language")
    assert f"'{name}' was not made by a study" in small.error(replace=True)
    assert small.db.value(f"SELECT * FROM {name}") == "mine"


def test_one_run_cannot_take_anothers_table(small):
    small()
    assert "'it_other_nouns' belongs to the run 'it'" in small.error(name="it_other")
    assert "is a run of the gender study" in small.db.error("SELECT gv_study('compare', ?)", {
        "name": "it", "vectors": "it_original", "pairs": str(SAMPLE / "pairs.tsv")})


@pytest.mark.once
@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_no_lock_is_held_while_a_model_trains(small, journal):
    small.db.rows(f"PRAGMA journal_mode = {journal}")
    other = connect(small.path, timeout=0)
    other.executescript("PRAGMA synchronous = OFF; CREATE TABLE log (done)")
    small.db.create_function("log", 3, lambda done, *_: other.run(
        "INSERT INTO log VALUES (?)", done).rowcount)
    small(training={"on_progress": "log"})
    assert other.value("SELECT count(*) FROM log") >= 2 and results(other, "it")


@pytest.mark.once
def test_few_models_are_in_memory_at_once(small):
    held = []
    small.db.create_function("watch", 3, lambda *_: held.append(
        len(small.db.json("SELECT gv_cache()")["tables"])))
    small(on_progress="watch", training={"on_progress": "watch"}, seeds=2, **ENGLISH)
    assert small.db.json("SELECT gv_cache()")["loads"] > 8 and max(held) <= 3
