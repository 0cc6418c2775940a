"""The layout that ext/README.md describes."""
import re
import subprocess

import pytest

from support import ROOT

EXT = ROOT / "ext"
pytestmark = [pytest.mark.once, pytest.mark.host]


def test_all_headers_compile_together():
    # The headers of linalg/isa/ and linalg/kernels/ are alternatives, one for each instruction set.
    headers = [path.relative_to(EXT) for path in sorted(EXT.rglob("*.h"))
               if path.parent.name not in ("isa", "kernels")]
    assert len(headers) > 100
    result = subprocess.run(
        ["cc", "-std=c11", "-D_GNU_SOURCE", f"-I{EXT}", "-Werror", "-fsyntax-only", "-xc", "-"],
        input="".join(f'#include "{header}"\n' for header in headers),
        capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_a_folder_includes_only_from_those_above_it():
    order = re.findall(r"^\| `(\w+)/` \|", (EXT / "README.md").read_text(), re.M)
    assert sorted(order) == sorted(path.name for path in EXT.iterdir() if path.is_dir())
    for path in EXT.rglob("*.[ch]"):
        allowed = order[:order.index(path.relative_to(EXT).parts[0]) + 1]
        assert set(re.findall(r'#include "(\w+)/', path.read_text())) <= set(allowed), path
