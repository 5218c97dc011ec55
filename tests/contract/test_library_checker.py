"""examples/library_checker on the cases of Library Checker (Kohei Morita and contributors).

The data, under Apache-2.0, is not part of this project. It is read from ../shared/library-checker
where that exists.
"""

import io
import runpy
import subprocess

import pytest

from ..support.running import ROOT, command, pypy

DATA = ROOT.parent / "shared" / "library-checker"
SCRIPTS = sorted((ROOT / "examples" / "library_checker").glob("*.py"))

pytestmark = [
    pytest.mark.skipif(not DATA.exists(), reason="the Library Checker data is not in ../shared"),
    pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem),
]


def cases(script):
    """Return each input of a script's problem, with the expected words."""
    inputs = sorted(DATA.glob(f"**/{script.stem}/*.in"))
    assert inputs
    return [(path.read_bytes(), path.with_suffix(".out").read_text().split()) for path in inputs]


def test_a_submission(script, monkeypatch, capsys):
    for given, expected in cases(script):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given)))
        runpy.run_path(str(script), run_name="__main__")
        assert capsys.readouterr().out.split() == expected


@pytest.mark.tooling
def test_its_bundle_on_pypy(script, tmp_path):
    bundle = tmp_path / "bundle.py"
    assert command("bundle", script, "-o", bundle) == (0, "", "")
    for given, expected in cases(script):
        found = subprocess.check_output([pypy(), "-I", bundle], input=given)
        assert found.decode().split() == expected
