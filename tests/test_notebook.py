"""Runs samples/gramvec.ipynb in a Jupyter kernel, and checks that it shows what its text says."""
import json
import sys

import pytest

from support import LIBRARY, ROOT

pytestmark = pytest.mark.host

NOTEBOOK = ROOT / "samples/gramvec.ipynb"
CHECKS = """
assert effects.gap.feminine < effects.gap.original / 2 > effects.gap.lemma
assert effects.probe.feminine < effects.probe.original > 0.9
assert candidates.clause[0] == "Se despidió a los trabajadores"
assert {"despedir", "disparar"} == set(candidates.target_head)
assert (weat.effect_size > 1).all() and len(weat) == 3
assert translations.text[0] == "No se vendió la casa." and translations.text.notna().all()
assert sql("SELECT count(*) AS n FROM audit_passives").n[0] > 10
"""


def test_it_is_committed_without_outputs():
    assert not any(cell.get("outputs") for cell in json.loads(NOTEBOOK.read_text())["cells"])


@pytest.mark.once
def test_it_runs(tmp_path, monkeypatch):
    nbclient, nbformat, *_ = map(
        pytest.importorskip, ["nbclient", "nbformat", "ipykernel", "pandas", "matplotlib"])
    kernel = tmp_path / "kernels/python3"  # this Python, whichever kernels the user has
    kernel.mkdir(parents=True)
    (kernel / "kernel.json").write_text(json.dumps({
        "argv": [sys.executable, "-B", "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "Python 3", "language": "python"}))
    for name in "JUPYTER_PATH", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("GRAMVEC_LIBRARY", str(LIBRARY))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    nbformat.validate(notebook)
    notebook.cells.append(nbformat.v4.new_code_cell(CHECKS))
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": NOTEBOOK.parent}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 4
