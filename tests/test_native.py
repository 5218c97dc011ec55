"""Checks of the C that the build made, for faults that leave the answers right."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import rangekit

from .support.running import ROOT, SANITIZED, compiled_only

pytestmark = compiled_only
PAIRS = [p for p in sorted((ROOT / "src").rglob("*.pxd")) if p.stem != "machine"]
# These raise or handle objects, and run once an operation. Everything `noexcept` is checked too.
HOT = {"Reader_take", "defer", "distances", "solve", "_add_ramp", "_catch_up", "_set", "_fold_cell"}


def generated(pxd):
    found = (ROOT / "build").glob(f"c-*/{pxd.relative_to(ROOT).with_suffix('.c')}")
    newest = max(found, key=lambda path: path.stat().st_mtime, default=None)
    if newest is None:
        pytest.skip("the generated C is not in build/")
    return newest.read_text()


@pytest.mark.parametrize("pxd", PAIRS, ids=lambda path: path.stem)
def test_hot_code_is_free_of_python_objects(pxd):
    """A local that Cython cannot infer silently becomes an object: slow, and never wrapping."""
    code = generated(pxd)
    names = set(re.findall(r"(\w+)\([^()]*\) noexcept", pxd.read_text())) | HOT
    functions = re.findall(
        r"^static [^\n;]*(__pyx_f_8rangekit\w+)\([^\n;]*\{$(.*?)^\}", code, re.S | re.M
    )
    assert functions
    for name, body in functions:
        if name.endswith(tuple("_" + suffix for suffix in names)):
            assert not re.search(r"^  PyObject \*__pyx_v_|PyNumber_|_Compare", body, re.M), name


@pytest.mark.parametrize("pxd", PAIRS, ids=lambda path: path.stem)
def test_no_list_comprehension_is_compiled(pxd):
    """Cython 3.3 frees an item twice if the list of a comprehension cannot grow."""
    assert "ListComp_AppendAndDecref(__pyx" not in generated(pxd)


@pytest.mark.skipif(SANITIZED or sys.platform != "linux", reason="reads optimised Linux code")
@pytest.mark.parametrize(
    ("module", "function"),
    [("hinges", "add_member"), ("summaries", "find_extremes"), ("words", "pair_words")],
)
def test_kernels_are_vectorised_and_chosen_at_run_time(module, function):
    [library] = Path(rangekit.__file__).parent.rglob(f"{module}.*.so")
    listing = subprocess.check_output(["objdump", "-d", library], text=True)
    functions = dict(re.findall(r"^\w+ <([\w.]+)>:\n(.*?)\n\n", listing + "\n", re.S | re.M))
    if not any(name.endswith(".avx2") for name in functions):
        pytest.skip("only GCC on x86-64 builds a second, wider version")
    wide = [name for name, body in functions.items() if "%ymm" in body]
    assert any(function in name for name in wide)
    assert all(".avx2" in name for name in wide)
