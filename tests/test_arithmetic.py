"""Vector arithmetic and word look-up, against numpy."""
import json

import numpy as np
import pytest

from support import array, blob


def cosine(a, b):
    a, b = a.astype(float), b.astype(float)
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


@pytest.mark.parametrize("dim", [1, 7, 8, 100, 300])
@pytest.mark.parametrize("size", [1e-40, 1, 1e37])
def test_arithmetic_agrees_with_numpy(db, dim, size):
    a, b = np.float32(np.random.default_rng(dim).normal(size=(2, dim)) * size)
    (row,) = db.rows("SELECT gv_add(?1, ?2), gv_sub(?1, ?2), gv_dot(?1, ?2), gv_cosine(?1, ?2),"
                     " gv_normalize(?1)", blob(a), blob(b))
    assert row[:2] == (blob(a + b), blob(a - b))
    assert row[2:4] == pytest.approx([a.astype(float) @ b.astype(float), cosine(a, b)], 1e-12, 0)
    assert array(row[4]) == pytest.approx(np.float64(a) / np.linalg.norm(np.float64(a)))


def test_json_keeps_every_bit(db):
    values = np.random.default_rng(1).integers(0, 2**32, 3000, dtype="<u4").view("<f4")
    vector = blob(values[np.isfinite(values)])
    text = db.value("SELECT gv_to_json(?)", vector)
    assert blob(json.loads(text)) == db.value("SELECT gv_from_json(?)", text) == vector
    assert db.value("SELECT gv_to_json(gv_add('[1, 0.25]', '[-3, 0.25]'))") == "[-2,0.5]"


@pytest.mark.parametrize("call", [
    "gv_cosine('[0, 0]', '[1, 2]')", "gv_normalize('[0, 0]')", "gv_add(NULL, '[1]')",
    "gv_mean(NULL)", "gv_vector('m', 'unknown')", "gv_vector('m', NULL)",
    "gv_similarity('m', 'a', 'unknown')", "gv_similarity('m', 'a', 'zero')",
])
def test_no_answer_is_null(db, call):
    db.model("m", ["a", "zero"], [[1, 2], [0, 0]])
    assert db.value(f"SELECT {call}") is None


@pytest.mark.parametrize("call, message", [
    ("gv_cosine('[1, 2]', '[1, 2, 3]')", "gv_cosine: the vectors have 2 and 3 dimensions"),
    ("gv_add('[1, 3e38]', '[1, 3e38]')", "gv_add: element 2 of the result is too large"),
    ("gv_dot('[1]', 'gita')", "gv_dot: argument 'b': a vector is a float32 BLOB"),
    ("gv_to_json(x'0000c07f')", "NaN"),
    ("gv_normalize(x'000000')", "3 bytes"),
    ("gv_mean(column1) FROM (VALUES ('[1, 2]'), ('[1]'))", "has 1 dimensions, but those before"),
    ("gv_vector('missing', 'a')", "gv_vector: no such table: 'missing'"),
])
def test_errors(db, call, message):
    assert message in db.error(f"SELECT {call}")


def test_mean_by_group_passes_over_null(db):
    vectors = np.float32(np.random.default_rng(2).normal(size=(50, 9)))
    db.table("t", "part, vector", [(i % 2, blob(v)) for i, v in enumerate(vectors)] + [(0, None)])
    for part, mean in db.rows("SELECT part, gv_mean(vector) FROM t GROUP BY part"):
        assert array(mean) == pytest.approx(np.float64(vectors[part::2]).mean(axis=0))


@pytest.mark.parametrize("calls", [1, 3000], ids=["row by row", "from the loaded matrix"])
def test_words_are_tried_exactly_and_then_folded(db, calls):
    vectors = np.float32(np.random.default_rng(3).normal(size=(3, 20)))
    db.model("m", ["Essen", "essen", "dell'"], vectors)
    db.table("t", "n", [(n,) for n in range(calls)])
    rows = db.rows("SELECT DISTINCT gv_vector('m', 'ESSEN'), gv_vector('m', 'essen'),"
                   " gv_similarity('m', 'Essen', 'Dell’'), gv_vector('m', 'dell') FROM t")
    assert rows == [(blob(vectors[0]), blob(vectors[1]),
                     pytest.approx(cosine(vectors[0], vectors[2]), 1e-12), None)]
