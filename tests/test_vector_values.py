"""BLOBs that are not float32 are named, and JSON results are JSON."""
import numpy as np
import pytest

from support import blob

RANDOM = np.random.default_rng(1)


@pytest.mark.parametrize("jsonb", [b"\x7b\x350.5\x23-1", b"\x4b\x131\x132",
                                   b"\xcb\x10" + b"\x350.5" * 4])
def test_jsonb(db, jsonb):
    db.model("m", "a", [[1, 0]])
    for sql in ("INSERT INTO m(word, vector) VALUES ('b', ?)", "SELECT gv_to_json(?)",
                "SELECT * FROM gv_nearest('m', ?)"):
        assert "is JSONB" in db.error(sql, jsonb)


@pytest.mark.parametrize("kind", ["float64", "float16"])
def test_the_dimension_tells(db, kind):
    db.execute("CREATE VIRTUAL TABLE m USING gv_vectors(dim=2)")
    given = np.array([0.5, -1], kind).tobytes()
    for sql in ("INSERT INTO m(word, vector) VALUES ('b', ?)", "SELECT * FROM gv_nearest('m', ?)",
                "SELECT gv_dot('[1, 2]', ?)"):
        assert kind in db.error(sql, given)


@pytest.mark.parametrize("kinds", [["float64"], ["float32", "float64"], ["float16"]])
@pytest.mark.parametrize("scale", [0.01, 0.3, 2])
def test_the_values_tell(db, kinds, scale):
    db.model("m")
    for values in RANDOM.normal(scale=scale, size=(20, 100)):
        for kind in kinds:
            values = values.astype(kind)
        assert f"holds {kinds[-1]}" in db.error(
            "INSERT INTO m(word, vector) VALUES ('a', ?)", values.tobytes())


@pytest.mark.parametrize("dim", [1, 2, 3, 8, 24, 50, 300])
def test_float32_is_never_refused(db, dim):
    normal = RANDOM.normal(size=(200, dim))
    for vectors in (normal, normal * 1e-20, normal * 1e20, normal.round(), normal.astype("f2"),
                    normal * (normal > 1), np.exp(normal * 8) / np.exp(normal * 8).sum(),
                    10 ** RANDOM.uniform(-38, 38, normal.shape), 2 ** (normal * 9).round()):
        for vector in map(blob, vectors):
            assert db.value("SELECT gv_from_json(?)", vector) == vector


def test_json_results_nest_as_json(db):
    db.model("m", "a", [[1, 0.5]])
    nested = db.json("SELECT json_object('v', gv_to_json(vector), 'info', gv_info('m'), "
                     "'build', gv_build(), 'text', gv_fold('[1]')) FROM m")
    assert (nested["v"], nested["info"]["dim"], nested["text"]) == ([1, 0.5], 2, "[1]")
    assert "version" in nested["build"].keys()
    assert db.json("SELECT json_group_array(gv_to_json(vector)) FROM m") == [[1, 0.5]]
