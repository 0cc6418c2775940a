"""What a corpus may be, besides plain text, and what it may not."""
import collections
import gzip
import json

import pytest

from support import DATA

DOCUMENTS = """<doc id="1" url="https://it.example/wiki?curid=1" title="Città">
Città

Pane &amp; vino &lt;qui&gt; & là.
</doc>
<doc id="2" url="https://it.example/wiki?curid=2" title="Più">
Più bella.
</doc>
"""
RECORDS = "".join(json.dumps(record) + "\n" for record in [
    {"id": 10**30, "url": "https://it.example/1", "title": "Città",
     "text": "Citta\u0300\n\nPane &amp; vino <qui> & là."},
    {"text": None}, {"text": ""}, {"meta": {"text": "no"}, "text": "Più bella.\r\n"}])
LINES = ["Città", "Pane & vino <qui> & là.", "Più bella."]


def token(number, form, head=1):
    return f"{number}\t{form}\tlemma\tNOUN\t_\tGender=Fem\t{head}\tnsubj\t_\t_\n"


TREEBANK = ("# sent_id = a\n# text = Casa della nonna.\n" + token(1, "Casa", 0) +
            token("2-3", "della", "_") + token(2, "di") + token(3, "la") + token("3.1", "è", "_") +
            token(4, "nonna") + token(5, ".") + "\n" + token(1, "Più", 0) + token(2, "bella"))
SENTENCES = ["Casa di la nonna .", "Più bella"]
TEXT = "SELECT text FROM gv_read_text(?, ?)"
VOCAB = "SELECT * FROM gv_vocab(?, ?)"
PAIRS = "SELECT * FROM gv_context_pairs(?, '{\"min_count\": 1, \"sample\": 0}')"


@pytest.mark.parametrize("save", [str.encode, lambda text: text.encode("utf-16"),
                                  lambda text: gzip.compress(text.replace("\n", "\r\n").encode())])
@pytest.mark.parametrize("content, lines", [
    (DOCUMENTS, LINES), (RECORDS, LINES), (TREEBANK, SENTENCES),
    (TREEBANK.split("\n", 2)[2], SENTENCES)], ids=["documents", "json", "conllu", "no comments"])
def test_only_the_text_is_read(db, write, content, lines, save):
    path, plain = write("f", save(content)), write("plain", "\n".join(lines))
    assert db.column(TEXT, path, {}) == lines
    assert db.rows(VOCAB, path, {}) == db.rows(VOCAB, plain, {})
    assert db.rows(PAIRS, path) == db.rows(PAIRS, plain)
    assert db.column(TEXT, path, {"format": "text"}) == list(filter(None, content.split("\n")))


def test_each_file_of_a_glob_has_its_own_format(db, write, tmp_path):
    for name, content in zip("abcd", [TREEBANK, RECORDS, "</doc>", DOCUMENTS]):
        write(name, content)
    assert db.rows("SELECT text, line FROM gv_read_text(?)", tmp_path / "*") == list(zip(
        SENTENCES + LINES + ["</doc>"] + LINES, [3, 11, 1, 1, 4, 1, 2, 4, 7]))


def test_json_with_remarks_and_json_that_is_not_lines(db, write):
    assert db.column(TEXT, write("f", f"```json\n// exported\n{RECORDS}```"), {}) == LINES
    for content in json.dumps([{"text": "a"}]), json.dumps({"text": "a"}, indent=1):
        assert "it is a JSON document" in db.error(VOCAB, write("f", content), {})


def test_a_record_longer_than_the_sample(db, write):
    path = write("f", json.dumps({"text": "città " * 50000}))
    assert db.rows(VOCAB, path, {}) == [("città", 50000)]


@pytest.mark.parametrize("content, fault, kept", [
    ('{"text": "a"}\n{"text": "b\n{"text": "c"}', "line 2: not a line of JSON", ["a", "c"]),
    ('{"body": "a"}\n{"text": "c"}', 'line 1: the JSON line has no string named "text"', ["c"]),
    (TREEBANK + "\n" + token(1, "x", 7) + "\n" + token(1, "y", 0), "line 14: ", SENTENCES + ["y"]),
])
def test_a_damaged_record(db, write, content, fault, kept):
    path = write("f", content)
    assert f"{path}, {fault}" in db.error(VOCAB, path, {})
    assert db.column(TEXT, path, {"on_error": "skip"}) == kept


@pytest.mark.parametrize("content", [
    "<doc> is an element\n</doc>", 'A tag:\n<doc id="1" title="x">\n</doc>',
    '{"text": "ciao"} is JSON', '{"text": "ciao"}\nis how JSON looks,\nand that is all.',
    "{curly} braces {too}", '[{"a": 1}] is a list', "# Title\n// ok\n```",
    "# sent_id is a comment\nin a treebank", "1\tcasa\n2\tcane",
    "1\t" + "\t".join("abcdefghi"), "A token:\n" + token(1, "x", 0) + "has ten fields.",
    "la casa\nil cane\nun gatto", "visit new_york", "the_DT cat_NN\na_DT dog_NN\nno_DT ox_NN",
    "我 喜欢 学习 中文 。\n今天 天气 很 好。中华人民共和国 成立 了",
    "ฉัน ชอบ กิน ข้าว ที่ มหาวิทยาลัย", "ฉัน\u200bชอบ\u200bกิน\u200bข้าว\u200bมาก",
    "我喜欢学习中文。\nvuol dire che mi piace studiare il cinese", "나는 한국어를 공부합니다",
])
def test_prose_that_resembles_them_is_prose(db, write, content):
    path = write("f", content)
    assert db.column(TEXT, path, {}) == content.split("\n")
    assert dict(db.rows(VOCAB, path, {})) == collections.Counter(
        db.column("SELECT token FROM gv_tokenize(?)", content))


@pytest.mark.parametrize("content, advice", [
    ("我喜欢学习中文，因为它很有意思。\n北京\n2008年，奥运会在Beijing举行。\n", "segment it"),
    ("私は毎日学校へ行きます。\n", "segment it"),
    ("ฉันชอบกินข้าวผัด วันนี้อากาศดีมาก\n", "segment it"),
    ("scientist amod_australian\naustralian amodI_scientist\nstar prep:with_lens\n", "as pairs"),
    ("cat\tsleeps/nsubj-1\nsleeps\tcat/nsubj\ncat\tthe/det\n", "as pairs"),
], ids=["chinese", "japanese", "thai", "word2vecf", "labels last"])
@pytest.mark.parametrize("copies", [1, 5000])
def test_text_whose_tokens_would_not_be_words(db, write, content, advice, copies):
    path = write("f", content * copies)
    db.run("CREATE TABLE lines AS SELECT text FROM gv_read_text(?)", path)
    assert advice in db.error(VOCAB, path, {"on_error": "skip"})
    assert advice in db.error(PAIRS, "lines")
    assert dict(db.rows(VOCAB, path, {"pattern": r"\S+", "fold": False})) == collections.Counter(
        content.split() * copies)


def test_the_start_of_a_corpus_does_not_decide(db, write):
    path = write("f", "我喜欢学习中文。\n" * 12000 + "mi piace studiare il cinese\n" * 12000)
    assert len(db.rows(VOCAB, path, {})) == 6


@pytest.mark.parametrize("select", [
    "SELECT * FROM tokens", "SELECT * FROM tokens ORDER BY form",
    "SELECT form, CAST(id AS TEXT) AS id, CAST(sentence AS TEXT) AS sentence FROM tokens"])
def test_a_treebank_table(db, write, select):
    db.run("CREATE TABLE tokens AS SELECT * FROM gv_read_conllu(?)", write("f", TREEBANK))
    db.run(f"CREATE TABLE treebank AS {select}")
    assert db.rows(PAIRS, "treebank") == db.rows(PAIRS, write("plain", "\n".join(SENTENCES)))
    db.run("INSERT INTO treebank SELECT * FROM treebank")
    assert "sentence 1 has two words 2" in db.error(PAIRS, "treebank")


@pytest.mark.parametrize("pattern", [None, r"\S+"])
@pytest.mark.parametrize("word", ["a" * 65537, "Ⱥ" * 30000], ids=["long", "long once folded"])
def test_a_token_over_the_limit(db, write, word, pattern):
    path = write("f", f"la casa\nla {word} casa {word}\n".encode() + b"\xff\n")
    db.model("model")
    train = "SELECT gv_train('model', ?, ?)"
    options = {"pattern": pattern, "min_count": 1, "on_error": "skip"}
    assert db.rows(VOCAB, path, options) == [("casa", 2), ("la", 2)]
    report = db.json(train, path, options | {"dim": 2, "epochs": 1})
    assert (report["tokens"], report["skipped"]) == (4, 3)
    for sql in VOCAB, train:
        message = db.error(sql, write("g", f"la casa\nla {word}"), {"pattern": pattern})
        assert "g, line 2: the word" in message and "64 KiB" in message


@pytest.mark.data
def test_a_real_treebank_gives_its_words(db):
    path = DATA / "languages/fr/treebank.conllu.zst"
    assert " ".join(db.column(TEXT, path, {})) == " ".join(db.column(
        "SELECT form FROM gv_read_conllu(?) WHERE typeof(id) = 'integer'", path))
