"""Matrices in .npy and safetensors, with their words from a list or a tokenizer."""
import gzip
import json
import pickle
import sqlite3

import numpy as np
import pytest

from matrices import bfloat16, npy, safetensors, tokenizer
from support import array

WORDS = ["città", "new york", "1848", "[PAD]", "Ġunju"]
LIST = "\n".join(WORDS) + "\n"
MATRIX = np.random.default_rng(3).normal(size=(len(WORDS), 7))


@pytest.fixture
def read(db, write):
    def read_matrix(content, words=LIST, **options):
        options["words"] = str(write("words", words))
        rows = db.rows("SELECT word, vector FROM gv_read_vectors(?, ?)",
                       write("matrix", content), options)
        return [word for word, _ in rows], np.array([array(vector) for _, vector in rows])
    return read_matrix


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("dtype", ["<f2", "<f4", "<f8", ">f2", ">f4", ">f8"])
def test_an_array_has_numpys_values(read, dtype, order):
    matrix = np.array(MATRIX, dtype, order=order)
    for content in npy(matrix), npy(matrix, version=(2, 0)), gzip.compress(npy(matrix)):
        words, values = read(content)
        assert words == WORDS and (values == matrix.astype("f4")).all()


def test_every_half_float_has_its_value(read):
    bits = np.arange(1 << 16, dtype="u2")
    halves, brains = bits.view("f2"), (bits.astype("u4") << 16).view("f4")
    for stored, expected in (halves, halves.astype("f4")), (bits.view("V2"), brains):
        finite = np.isfinite(expected)
        values = read(npy(stored[finite].reshape(4, -1)), "a\nb\nc\nd")[1]
        assert values.tobytes() == expected[finite].tobytes()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("convert", [np.float16, np.float32, np.float64, bfloat16])
def test_the_tensor_that_fits_the_words_is_read(read, convert, pack):
    content = pack(safetensors({
        "layer": np.full((300, 300), np.nan, "f4"), "ids": np.zeros((5, 2), "i8"),
        "wte": convert(MATRIX), "norm": np.ones(5, "f4")}))
    expected = ((bfloat16(MATRIX).astype("u4") << 16).view("f4") if convert is bfloat16 else
                convert(MATRIX).astype("f4"))
    for options in {}, {"tensor": "wte"}, {"format": "safetensors", "dim": 7}:
        words, values = read(content, **options)
        assert words == WORDS and (values == expected).all()


@pytest.mark.parametrize("words, options", [
    (LIST.replace("\n", "\r\n") + "\r\n", {}), ("\n" + LIST.replace("\n", " \n\n"), {}),
    (LIST.encode("utf-16"), {}), (LIST.encode("utf-16le"), {"encoding": "utf-16le"}),
    (LIST.encode("iso8859-3"), {"encoding": "iso-8859-3"}), (LIST.replace("à", "a\u0300"), {}),
    (LIST.replace("\n", " 12\n"), {}), (LIST.replace("\n", "\t-3.5\n"), {}),
    (LIST.replace("\n", ";7\n"), {}), (LIST.replace("\n", "\tNOUN\tn/a\n"), {}),
    ("".join(f'{row},"{word}"\n' for row, word in enumerate(WORDS)), {}),
    (json.dumps(WORDS), {}), (json.dumps(WORDS).replace("u00e0", "u0061\\u0300"), {})])
def test_a_list_of_words_as_it_is_saved(read, words, options):
    assert read(npy(MATRIX), words, **options)[0] == WORDS


def test_a_few_marks_do_not_make_plain_words_into_tokens(read):
    words = ["Ġunju", "model", *"abcdefghijklmnopqrst"]
    ids = json.dumps({word: row for row, word in enumerate(words)})
    assert read(npy(np.eye(len(words))), ids)[0] == words


def test_a_blank_line_with_a_row_of_its_own_is_no_word(read):
    words, values = read(npy(np.eye(3)), "a\n\nc\n\n")
    assert words == ["a", "c"] and values.argmax(1).tolist() == [0, 2]


def byte_level(text):
    """GPT-2's rule, from its description."""
    visible = [byte for byte in range(256) if chr(byte).isprintable() and byte != 32]
    hidden = [byte for byte in range(256) if byte not in visible]
    return "".join(chr(byte if byte in visible else 256 + hidden.index(byte))
                   for byte in (text.encode() if isinstance(text, str) else text))


BYTE_TOKENS = [byte_level(token) for token in [
    " città", "città", " ", "  ", " \n", b" \xd0", " стол", " río", " à", " 中"]]
BYTE_WORDS = {"città": 0, "стол": 6, "río": 7, "à": 8, "中": 9}


@pytest.mark.parametrize("text, rows, expected", [
    (tokenizer(["<s>", "▁table", "table", "▁", "▁▁▁", "Ġ", "▁città", "<0x0A>"]), 8,
     {"table": 1, "città": 6}),
    (tokenizer(["<s>", "s", "▁table"], type="Unigram"), 3, {"table": 2}),
    (tokenizer(BYTE_TOKENS), 10, BYTE_WORDS),
    (tokenizer(BYTE_TOKENS), 16, BYTE_WORDS),
    (json.dumps({token: row for row, token in enumerate(BYTE_TOKENS)}), 10, BYTE_WORDS),
    (tokenizer(["[CLS]", "table", "##s", "Ġunju"], [(0, "[CLS]", True)], type="WordPiece",
               continuing_subword_prefix="##"), 4, {"table": 1, "Ġunju": 3}),
    (tokenizer(["ta", "table</w>"], end_of_word_suffix="</w>"), 2, {"table": 1}),
    (tokenizer(["table", "Ġunju"], type="WordLevel"), 2, {"table": 0, "Ġunju": 1}),
    (tokenizer(["▁a"], [(1, "<eos>", True), (2, "covid", False), (3, "<image>", True)]), 3,
     {"a": 0, "covid": 2}),
])
def test_word_initial_tokens_become_words(read, text, rows, expected):
    words, values = read(safetensors({"wte": np.eye(rows)}), text)
    assert dict(zip(words, values.argmax(1))) == expected


def changed(**fields):
    return safetensors({"wte": MATRIX}, lambda header: header["wte"].update(fields))


@pytest.mark.parametrize("content, options, message", [
    (npy(MATRIX[:4]), {}, r"shape \(4, 7\), but '.*words' has 5 words; if the first line is a"),
    (npy(np.eye(6)), {}, r"shape \(6, 6\), but '.*words' has 5 words"),
    (npy(MATRIX.T), {}, "transpose the matrix"),
    (npy(MATRIX)[:-1], {}, r"too short for its header, which gives the shape \(5, 7\)"),
    (gzip.compress(npy(MATRIX)[:-1]), {}, "line 5: the file is too short"),
    (npy(MATRIX) * 2, {}, "too long"), (gzip.compress(npy(MATRIX) * 2), {}, "too long"),
    (npy(MATRIX)[:30], {}, "ends inside its header"),
    (npy(MATRIX).replace(b"(5, 7), }" + b" " * 12, b"(5, 9999999999999), }"), {}, "limits"),
    (npy(MATRIX[0]), {}, r"shape is \(7,\), but a matrix has two sizes"),
    (npy(MATRIX[None]), {}, r"shape is \(1, 5, 7\)"),
    (npy(MATRIX.astype("i8")), {}, "type '<i8', not float16"),
    (npy(np.array([{}]), allow_pickle=True), {}, "pickled Python objects, which are never"),
    (pickle.dumps(MATRIX), {}, "pickles are never loaded"),
    (npy(MATRIX * 1e300), {}, "line 1: value 1 of 7 of 'città' is NaN or infinite"),
    (npy(MATRIX), {"dim": 3}, "7 dimensions, but dim is 3"),
    (npy(MATRIX), {"tensor": "wte"}, "not a safetensors file"),
    (changed(), {"format": "npy"}, "not a numpy array"),
    (changed(), {"tensor": "embed"}, "no tensor 'embed'; its tallest matrix is 'wte'"),
    (changed()[:-8], {}, "too short"),
    (changed(shape=[5, 8]), {}, r"tensor 'wte': its shape \(5, 8\) takes 320 bytes"),
    (changed(shape=[35]), {"tensor": "wte"}, "its shape has 1 sizes"),
    (changed(dtype="I8"), {"tensor": "wte"}, "type 'I8'"),
    (changed(dtype="I8"), {}, "holds no matrix"),
    (changed(data_offsets=[2**63 - 281, 2**63 - 1]), {}, "too short"),
    (gzip.compress(changed(data_offsets=[2**63 - 281, 2**63 - 1])), {}, "too short"),
    (changed().replace(b'"wte"', b"'wte'"), {}, "its safetensors header: invalid JSON"),
    (b"\xf0\xff\xff\xff\0\0\0\0{}", {}, "over the limit of 10\\^8"),
    (safetensors({"wte": MATRIX, "head": MATRIX}), {}, "both 'wte' and 'head'"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_matrix_that_does_not_fit_is_refused(read, content, options, message):
    with pytest.raises(sqlite3.OperationalError, match=message):
        read(content, **options)


@pytest.mark.parametrize("words, message", [
    (tokenizer(["▁a", "▁b", "▁c"]), "has 3 tokens"),
    (tokenizer(["▁" + letter for letter in "abcdef"]), "has 6 tokens"),
    ('{"a": 0, "b": 0}', "words: 'a' and 'b' both have the id 0"),
    ('{"a": 99999999}', "no row's number"), ('{"model": {}}', "no words"),
    ('["a", 1]', "item 2"), ('{"a": 0,\n}', "invalid JSON at line 2"),
    (b"a\nb\xe0\n", "words, line 2: invalid UTF-8")])
def test_words_that_do_not_fit_are_refused(read, words, message):
    with pytest.raises(sqlite3.OperationalError, match=message):
        read(npy(MATRIX), words)


def test_a_bad_row_can_be_skipped(read):
    matrix = MATRIX.copy()
    matrix[1, 3] = np.nan
    assert read(npy(matrix), on_error="skip")[0] == WORDS[:1] + WORDS[2:]


def test_the_words_are_found_beside_the_matrix(db, write, tmp_path):
    path = write("model.safetensors", safetensors({"wte": MATRIX}))
    create = f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{path}')"
    with pytest.raises(sqlite3.OperationalError, match="no '.*tokenizer.json'; set the option"):
        db.execute(create)
    write("tokenizer.json", tokenizer(["▁" + word for word in WORDS]))
    db.execute(create)
    db.rows("SELECT gv_write_vectors('m', ?)", tmp_path / "m.npy")
    db.execute(f"CREATE VIRTUAL TABLE again USING gv_vectors(file='{tmp_path}/m.npy')")
    words, values = db.matrix("again")
    assert words == WORDS and (values == MATRIX.astype("f4")).all()

    db.rows("SELECT gv_write_vectors('m', ?, ?)", tmp_path / "m.tsv", {"format": "projector"})
    assert (np.loadtxt(tmp_path / "m.tsv", "f4", delimiter="\t") == values).all()
    assert (tmp_path / "m.tsv.words.txt").read_text() == LIST
