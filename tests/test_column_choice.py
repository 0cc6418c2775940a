"""A column is taken by its name or as the only one that fits, and no row vanishes."""
import random

import pytest

from savings import table

PAIRS = "SELECT word1, word2, score FROM gv_read_pairs(?, ?)"
ENTRIES = "SELECT source, target FROM gv_read_dictionary(?)"
SCORED = [("sole", "luna", 6.5), ("mare", "lago", 7.25)]


@pytest.mark.parametrize("text", [
    "word1\tword2\tScores\tSD\nsole\tluna\t6.5\t2.1\nmare\tlago\t7.25\t0.4\n",
    "left,right,SD,Voto\nsole,luna,2.1,6.5\nmare,lago,0.4,7.25\n",
    "sole luna 6.5 7 6 6 7\nmare lago 7.25 7 8 7 7\n",
    "sole,luna,7,6,6,7,6.5\nmare,lago,7,8,7,7,7.25\n",
    "W1 W2 POS TYPE AVG_SCORE STD SCORES..\nsole luna N hyp 6.5 0.5 6 7\n"
    "mare lago N cohyp 7.25 0.5 7 8 7 7\n",
    "w1,w2,mean,ratings\nsole,luna,6.5,6,7\nmare,lago,7.25,7,8,7,7\n",
    "#A:B:Value:P1:P2\nsole:luna:6.5:n:n\nmare:lago:7.25:n:n\n",
    ",word1,word2,similarity\n0,sole,luna,6.5\n1,mare,lago,7.25\n2,,,\n",
    "label\tone\tother\tscore\nsyn\tsole\tluna\t6.5\nant\tmare\tlago\t7.25\n",
    "sole\tluna\t6.5\tchecked\nmare\tlago\t7.25\tchecked\n",
    "\u202bsole\u202c\t\u200fluna\u200b\t\u200e6.5\n\u2067mare\u2069\t\u00a0lago\ufeff\t7.25\n",
    "Details\t\tValues\nword1\tword2\tscore\nsole\tluna\t6.5\nmare\tlago\t7.25\n",
], ids=range(12))
def test_the_right_columns(db, write, text):
    assert db.rows(PAIRS, write("p", text), {}) == SCORED


@pytest.mark.parametrize("text, columns, listed", [
    ("sole luna 6.5 2.1\nmare lago 7.25 0.4\n", "word1,word2,score", "3 '6.5', 4 '2.1'"),
    ("w1,w2,r1,r2,r3\nsole,luna,6.5,1,2\nmare,lago,7.25,2,0\n", "word1,word2,score", "5 'r3'"),
    ("w1,w2,similarity,relatedness\nsole,luna,1,6.5\nmare,lago,2,7.25\n", "word1,word2,,score",
     "3 'similarity', 4 'relatedness'"),
    ("h\tsole\tluna\t6.5\nS\tmare\tlago\t7.25\n", ",word1,word2,score", "1 'h', 2 'sole'"),
], ids=range(4))
def test_a_doubt_lists_the_columns(db, write, text, columns, listed):
    path = write("p", text)
    message = db.error(PAIRS, path, {})
    assert listed in message and "option columns" in message
    assert db.rows(PAIRS, path, {"columns": columns}) == SCORED


@pytest.mark.parametrize("text, cause", [
    ("word1,word2,score\nsole,luna,6.5\nmare,lago,7.25\nTotal,,13.75\n", "line 4: .* of totals"),
    ("word1,word2,score\ntext,text,0-10\nsole,luna,6.5\nmare,lago,7.25\n", "line 2: .* of units"),
])
def test_totals_and_units_are_named(db, write, text, cause):
    path = write("p", text)
    with pytest.raises(Exception, match=cause):
        db.rows(PAIRS, path, {})
    assert db.rows(PAIRS, path, {"on_error": "skip"}) == SCORED


def test_a_row_above_a_header_is_in_doubt(db, write):
    path = write("d", "Details\tValues\nsource\ttarget\ndog\tcane\n")
    assert "set the option header" in db.error(ENTRIES, path)
    assert db.rows(PAIRS, path, {"header": True}) == [("dog", "cane", None)]
    assert len(db.rows(PAIRS, path, {"header": False})) == 3


def test_marks_inside_a_word_and_a_last_joiner_stay(db, write):
    rows = [("می\u200cروم", "go"), ("അവന്\u200d", "he")]
    assert db.rows(ENTRIES, write("d", table(rows, "\t"))) == rows


def test_every_row_of_a_dictionary_is_given(db, write):
    """Words that look like tags, headings, numbers or missing values, in any row."""
    rng = random.Random(5)
    sources = "French it a no NA word cat gender 1848 #tag Charles the Fifth".split(" ", 10)
    targets = "France es n null gato medio 7 Carlos V".split(" ", 7)
    for _ in range(300):
        tags = rng.choice([[], ["N", "V", "ADJ", ""]])
        rows = [(rng.choice(sources), rng.choice(targets)) for _ in range(3)]
        rows = [row for row in rows if row not in [("French", "es"), ("word", "es")]]  # headers
        rows += [(f"dog{i}", f"cane{i}") for i in range(8)]
        text = table([[*row, *rng.sample(tags, len(tags) > 0)] for row in rows], "\t")
        assert db.rows(ENTRIES, write("d", text)) == rows, text
