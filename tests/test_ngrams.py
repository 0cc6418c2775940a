"""gv_ngrams and gv_logprob, against a plain Kneser-Ney model and against IRSTLM."""
import collections
import gzip
import pathlib
import random
import re
import subprocess

import pytest

from support import connect

COMPILE_LM = pathlib.Path("/usr/lib/irstlm/bin/compile-lm")
BUILD_LM = pathlib.Path("/usr/lib/irstlm/bin/tlm")
ARPA = """\\data\\
ngram 1=5
ngram 2=3

\\1-grams:
-99\t<s>\t-0.5
-0.75\t</s>
-2\t<unk>
-0.5\tla\t-0.25
-1\tcasa\t-0.125

\\2-grams:
-0.25\t<s> la
-0.125\tla casa
-0.5\tcasa </s>

\\end\\
"""


def sentences(seed, count, words=40):
    """Zipfian words, each of which leans on the one before."""
    rng = random.Random(seed)
    for _ in range(count):
        line = [0]
        for _ in range(rng.randint(1, 9)):
            line.append((int(words ** rng.random()) + line[-1] * rng.randint(0, 1)) % words)
        yield " ".join(f"w{word}" for word in line[1:])


def count(db, lines, arguments=""):
    db.table("corpus", "text", [(line,) for line in lines])
    db.run(f"CREATE VIRTUAL TABLE lm USING gv_ngrams(corpus=corpus{arguments})")


def read(db, path):
    db.run(f"CREATE VIRTUAL TABLE lm USING gv_ngrams(file='{path}')")


def listed(db):
    return {tuple(ngram.split()): rest for ngram, *rest in
            db.rows("SELECT ngram, logprob, backoff FROM lm")}


def backed_off(rows, ngram):
    if ngram in rows:
        return rows[ngram][0]
    return rows.get(ngram[:-1], (0, 0))[1] + backed_off(rows, ngram[1:])


def kneser_ney(lines, order):
    """p(ngram), by Chen and Goodman's equations."""
    seen = collections.Counter(
        tuple(words[at:at + n]) for words in (f"<s> {line} </s>".split() for line in lines)
        for n in range(1, order + 1) for at in range(len(words) - n + 1))
    before = collections.Counter(ngram[1:] for ngram in seen)
    after = collections.defaultdict(dict)
    for ngram in seen.keys() - {("<s>",)}:
        whole = len(ngram) == order or ngram[0] == "<s>"
        after[ngram[:-1]][ngram[-1]] = seen[ngram] if whole else before[ngram]
    discounts = {}
    for length in range(order):
        n = collections.Counter(adjusted for context in after if len(context) == length
                                for adjusted in after[context].values())
        y = n[1] / (n[1] + 2 * n[2])
        discounts[length] = [0] + [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]

    def p(ngram):
        if not ngram:
            return 1 / (len(after[()]) + 1)
        counts, discount = after.get(ngram[:-1]), discounts[len(ngram) - 1]
        if not counts:
            return p(ngram[1:])
        own, freed = counts.get(ngram[-1], 0), sum(discount[min(c, 3)] for c in counts.values())
        return (own - discount[min(own, 3)] + freed * p(ngram[1:])) / sum(counts.values())
    return p


@pytest.mark.parametrize("order", [2, 4])
def test_probabilities_are_modified_kneser_ney(db, order):
    lines = list(sentences(3, 250, words=900))
    lines += lines[:40] + lines[:15] + lines[:6]  # so that each discount can be estimated
    count(db, lines, f", order={order}")
    p = kneser_ney(lines, order)
    found = {ngram: 10 ** row[0] for ngram, row in listed(db).items() if ngram != ("<s>",)}
    assert max(map(len, found)) == order
    assert found == pytest.approx({ngram: p(ngram) for ngram in found}, rel=1e-4)


@pytest.mark.parametrize("lines, arguments", [
    (1, ""), (80, ", order=1"), (80, ""), (80, ", order=5, min_count=2"), (3, ", order=10")])
def test_every_context_sums_to_one(db, lines, arguments):
    count(db, sentences(1, lines, words=12), arguments)
    rows = listed(db)
    words = [ngram for ngram in rows if len(ngram) == 1 and ngram != ("<s>",)]
    for context in [(), ("<unk>", "w1"), *rows]:
        assert sum(10 ** backed_off(rows, context + word) for word in words) == pytest.approx(
            1, abs=1e-5), context


@pytest.mark.parametrize("arguments", ["", ", order=5, min_count=2"])
def test_logprob_follows_the_rows(db, arguments):
    count(db, sentences(1, 300), arguments)
    rows = listed(db)
    for line in [*sentences(2, 40, words=45), ""]:
        words = ("<s>", *(w if (w,) in rows else "<unk>" for w in line.split()), "</s>")
        expected = sum(backed_off(rows, words[:end + 1]) for end in range(1, len(words)))
        assert db.value("SELECT gv_logprob('lm', ?)", line) == pytest.approx(expected, abs=1e-4)


def irstlm(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return done.stdout + done.stderr


def marked(write, name, lines):
    return write(name, "".join(f"<s> {line} </s>\n" for line in lines))


@pytest.mark.once
@pytest.mark.skipif(not COMPILE_LM.exists(), reason="IRSTLM is not installed")
def test_perplexity_of_an_arpa_file_is_irstlms(db, write, tmp_path):
    arpa, held_out = tmp_path / "peer.arpa", list(sentences(2, 200))
    irstlm(BUILD_LM, f"-tr={marked(write, 'train.txt', sentences(1, 2000))}", "-n=3", "-lm=wb",
           f"-o={arpa}")
    printed = irstlm(COMPILE_LM, arpa, f"--eval={marked(write, 'test.txt', held_out)}")
    tokens, perplexity = re.search(r"Nw=(\d+) PP=([\d.]+)", printed).groups()
    read(db, arpa)
    total = sum(db.value("SELECT gv_logprob('lm', ?)", line) for line in held_out)
    assert int(tokens) == sum(len(line.split()) + 1 for line in held_out)
    assert 10 ** (-total / int(tokens)) == pytest.approx(float(perplexity), abs=0.006)


def test_rows_are_found_by_ngram_and_by_rowid(db):
    count(db, sentences(1, 200))
    rows = db.rows("SELECT rowid, * FROM lm")
    assert len(rows) == db.json("SELECT gv_info('lm')")["rows"] > 1000
    for row in rows[::23]:
        assert db.rows("SELECT rowid, * FROM lm WHERE ngram = ?", row[1]) == [row]
        assert db.rows("SELECT rowid, * FROM lm WHERE rowid = ?", row[0]) == [row]
    for absent in "", "w1  w2", "</s> w1", "W1", "w1 " * 20:
        assert db.rows("SELECT * FROM lm WHERE ngram = ?", absent) == []


def test_a_text_is_split_as_the_corpus_was(db):
    count(db, ['"Well-known," she said.', None, " "], ", punctuation=true")
    assert db.column("SELECT ngram FROM lm WHERE n = 1") == [
        "<unk>", "<s>", "</s>", '"', "well", "known", ",", "she", "said", "."]
    score = "SELECT gv_logprob('lm', ?)"
    assert db.value(score, "SHE said.") == db.value(score, "she said .") > db.value(
        score, "she said,")


@pytest.mark.parametrize("saved", [
    ARPA, ARPA.replace("\n", "\r\n"), ARPA.replace("\t", " "), "\ufeffmade by a tool\n\n" + ARPA,
    ARPA.replace("-99", "-inf").rstrip(), gzip.compress(ARPA.encode())], ids=range(6))
def test_an_arpa_file_scores_by_backing_off(db, write, saved):
    read(db, write("lm.arpa", saved))
    assert [db.value("SELECT gv_logprob('lm', ?)", text) for text in ("La casa.", "casa roja")] == [
        -0.25 - 0.125 - 0.5, (-0.5 - 1) + (-0.125 - 2) - 0.75]


def test_an_unknown_word_gives_null_without_unk(db, write):
    read(db, write("lm.arpa", ARPA.replace("<unk>", "mar")))
    assert db.value("SELECT gv_logprob('lm', 'casa roja')") is None


@pytest.mark.parametrize("old, new, message", [
    ("\\data\\", "text", "not an ARPA file"),
    ("\\data\\", "iARPA", "compile-lm"),
    ("\\end\\", "", "cut short"),
    ("2=3", "2=4", "counts 4 2-grams, but 3 are listed"),
    ("-1\tcasa", "1\tcasa", "line 10: 1 is no log probability"),
    ("-1\tcasa", "-1,5\tcasa", "line 10: expected a logarithm"),
    ("la casa", "la mar", "'mar' is not among the 1-grams"),
    ("la casa", "<s> la", "listed twice"),
])
def test_a_wrong_arpa_file_is_refused(db, write, old, new, message):
    path = write("lm.arpa", ARPA.replace(old, new))
    assert message in db.error(f"CREATE VIRTUAL TABLE lm USING gv_ngrams(file='{path}')")
    assert db.rows("SELECT name FROM sqlite_schema") == []


@pytest.mark.parametrize("arguments, message", [
    ("", "give either"), ("corpus=empty, file=x", "give either"), ("corpus=empty", "no tokens"),
    ("file=x, order=2", "read as it is"), ("corpus=empty, order=11", "order")])
def test_wrong_arguments_are_refused(db, arguments, message):
    db.table("empty", "text", [("...",)])
    assert message in db.error(f"CREATE VIRTUAL TABLE lm USING gv_ngrams({arguments})")


@pytest.mark.parametrize("damage", [
    "DELETE FROM lm_gvblocks WHERE id = 1", "DELETE FROM lm_gvwords WHERE id = 5",
    "UPDATE lm_gvwords SET word = CAST(x'ff' AS TEXT) WHERE id = 5",
    "UPDATE lm_gvheader SET length = 2", "UPDATE lm_gvblocks SET ngrams = zeroblob(4000)"])
def test_damage_is_noticed(tmp_path, damage):
    db = connect(tmp_path / "lm.db", defensive=False)
    count(db, sentences(1, 100))
    db.run(damage)
    db.close()
    reader = connect(f"file:{tmp_path}/lm.db?mode=ro", uri=True)
    assert "table 'lm' is damaged" in reader.error("SELECT gv_logprob('lm', 'w1')")
    reader.close()
