"""Runs the C unit tests."""
import subprocess

import pytest

from support import BUILD, ROOT


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "tests/unit").glob("*.c")))
def test_unit(name):
    result = subprocess.run([BUILD / "unit" / name], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
