"""gv_decode, against a search of every translation, and gv_chrf."""
import itertools
import math
import random

import pytest

from support import DATA

SPANISH = ["El crecimiento económico es lento.", "Se firmó el contrato en Londres.",
           "El contrato es nuevo, y el crecimiento económico también."]
TABLE = [("the", "el"), ("economic", "económico"), ("growth", "crecimiento"), ("is", "es"),
         ("slow", "lento"), ("contract", "contrato"), ("was signed", "se firmó"), ("in", "en"),
         ("London", "londres"), ("new", "nuevo"), ("1990", "1991")]


@pytest.fixture
def spanish(db):
    db.table("corpus", "text", [(line,) for line in SPANISH * 3])
    db.table("phrases", "source, target", TABLE)
    db.run("CREATE VIRTUAL TABLE lm USING gv_ngrams(corpus=corpus, punctuation=true)")
    db.run("CREATE TABLE written AS SELECT * FROM gv_vocab('corpus', '{\"fold\": false}')")
    return db


def decode(db, lines, columns="text", **options):
    db.run("DROP TABLE IF EXISTS lines")
    db.table("lines", "text", [(line,) for line in lines])
    return db.rows(f"SELECT {columns} FROM gv_decode('phrases', 'lm', 'lines', ?)", options)


def every_score(db, table, words, reordering):
    """The manual's score of each way to translate `words`."""
    def grow(left, output, score):
        if not left:
            yield score + db.value("SELECT gv_logprob('lm', ?)", " ".join(output))
        for start, size in itertools.product(left, (1, 2)):
            span, phrase = set(range(start, start + size)), " ".join(words[start:start + size])
            if span <= left and start - min(left) <= reordering:
                stays = 0.4 * max(0.05, 1 - sum(
                    row[2] for row in table if row[0] == phrase and " " not in row[1]))
                copy = [(phrase, phrase, stays, stays)] if size == 1 else []
                for _, target, forward, backward in [r for r in table if r[0] == phrase] + copy:
                    yield from grow(left - span, output + [target], score
                                    + 0.5 * 2 * math.log10(forward * backward)
                                    + 0.5 * len(target.split())
                                    - 0.3 * sum(at < start for at in left))
    return grow(set(range(len(words))), [], 0)


@pytest.mark.parametrize("reordering", [0, 1, 3])
def test_a_wide_beam_finds_the_best_of_all_translations(db, reordering):
    rng = random.Random(reordering)
    db.table("corpus", "text", [(" ".join(rng.choices("uvwxyz", k=4)),) for _ in range(12)])
    db.run("CREATE VIRTUAL TABLE lm USING gv_ngrams(corpus=corpus)")
    table = [(source, " ".join(rng.choices("uvwxyz", k=rng.randint(1, 2))),
              rng.random(), rng.random())
             for source in [*"aabcd", "a b", "c a", "b b"]]
    db.table("phrases", "source, target, forward, backward", table)
    lines = [rng.choices("abcd", k=4) for _ in range(4)]
    found = decode(db, map(" ".join, lines), "score", beam=200, reordering=reordering,
                   word_bonus=0.5, distortion=0.3)
    assert [score for score, in found] == pytest.approx(
        [max(every_score(db, table, words, reordering)) for words in lines], abs=1e-4)


def test_words_move_and_are_linked(spanish):
    line = ["The economic growth is slow."]
    assert decode(spanish, line, "text, source_tokens, target_tokens, links") == [
        ("El crecimiento económico es lento.", "the economic growth is slow .",
         "el crecimiento económico es lento .", "0-0 2-1 1-2 3-3 4-4 5-5")]
    assert decode(spanish, line, reordering=0) == [("El económico crecimiento es lento.",)]
    assert decode(spanish, ["the economic, growth"], distortion=0) == [
        ("el económico, crecimiento",)]


def test_a_word_that_comes_later_moves_with_no_help_from_the_language_model(spanish):
    spanish.run("ALTER TABLE phrases ADD COLUMN later")
    spanish.run("INSERT INTO phrases VALUES ('red', 'rojo', 2), "
                "('my', 'mi', 0), ('car', 'coche', 0)")
    assert decode(spanish, ["red car", "my car"]) == [("coche rojo",), ("mi coche",)]
    assert decode(spanish, ["coche rojo", "coche mi"], reverse=True) == [("red car",), ("car my",)]


@pytest.mark.parametrize("line, expected", [
    ("The contract was signed in London.", "Se firmó el contrato en Londres."),
    ('("The contract") is... new! The new is SLOW?',
     '("El contrato") es... nuevo! El nuevo es lento?'),
    ("In 1990, COVID-19 is $3.50 in McDonald's", "En 1990, COVID-19 es $3.50 en McDonald's"),
    ("  the\tgrowth — 😀 ", "el crecimiento — 😀")])
def test_spacing_names_and_numbers_are_kept(spanish, line, expected):
    assert decode(spanish, [line], capitals="written") == [(expected,)]


def test_capitals_follow_the_target_if_it_is_given_and_else_the_source(spanish):
    line = ["the Contract is in london"]
    assert decode(spanish, line) == [("el Contrato es en londres",)]
    assert decode(spanish, line, capitals="written") == [("el contrato es en Londres",)]


def test_lines_keep_their_numbers(spanish, write):
    assert decode(spanish, ["new", None, "", "slow"], "line, text, score ISNULL") == [
        (1, "nuevo", 0), (2, "", 1), (3, "", 1), (4, "lento", 0)]
    query = "SELECT line, text FROM gv_decode('phrases', 'lm', ?)"
    assert spanish.rows(query, write("en.txt", "new\r\n\r\nslow\r\n")) == [
        (1, "nuevo"), (3, "lento")]
    spanish.table("numbered", "line, text", [(70, "new")])
    spanish.table("parsed", "sentence, id, form", [(4, 1, "is"), (4, 2, "new")])
    assert spanish.rows(query, "numbered") + spanish.rows(query, "parsed") == [
        (70, "nuevo"), (1, "es nuevo")]


def test_long_lines_and_threads_change_nothing(spanish):
    lines = ["The economic growth is slow. " * 300, "new " * 1000, *["the contract is new"] * 3000]
    expected = ["El crecimiento económico es lento. " * 300, "nuevo " * 1000,
                *["el contrato es nuevo"] * 3000]
    for threads in 1, 3:
        assert decode(spanish, lines, threads=threads) == [(text.strip(),) for text in expected]


@pytest.mark.parametrize("rows, message", [
    ([], "no rows"), ([("a", " ", 1)], "row 1: a phrase is empty"), ([("a", None, 1)], "NULL"),
    ([("a", "b", 1), ("a", "c", -2.5)], "row 2: -2.5 is no probability"),
    ([("a " * 9, "b", 1)], "limit of 8 words")])
def test_a_wrong_table_is_refused(spanish, rows, message):
    spanish.table("wrong", "source, target, forward", rows)
    assert message in spanish.error("SELECT * FROM gv_decode('wrong', 'lm', 'corpus')")


@pytest.mark.parametrize("rows, expected", [
    ([("Se firmó el contrato.", "El contrato fue firmado."),
      ("la la la", "la casa\xa0roja")], 39.354715),
    ([("abc", "abd"), ("", "casa")], 18.330253),
    ([("muy lento", "sí"), ("igual", "igual")], 86.740275),
    ([("x", "y")], 0.0)])
def test_chrf_is_sacrebleus(db, rows, expected):
    """The figures are those of sacreBLEU's CHRF().corpus_score."""
    db.table("t", "translation, reference", [*rows, (None, "passed over")])
    assert db.value("SELECT gv_chrf(translation, reference) FROM t") == pytest.approx(expected)


@pytest.mark.data
@pytest.mark.parametrize("name, expected", [("en", 23.95), ("es.Apertium", 44.87)])
def test_chrf_of_the_baselines_on_flores(db, name, expected):
    files = [DATA / f"parallel/flores/{each}.txt.zst" for each in (name, "es.human")]
    assert db.value("SELECT gv_chrf(gv_fold(a.text), gv_fold(b.text)) FROM gv_read_text(?) AS a "
                    "JOIN gv_read_text(?) AS b USING (line)", *files) == pytest.approx(
                        expected, abs=0.01)
