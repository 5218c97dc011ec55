"""Our functions must not compute in C's `long`, which has 32 bits on Windows."""

import re

import pytest

from ..support.running import ROOT

FUNCTION = re.compile(r"^static [^\n;]*__pyx_(?:f|pf|gb)_[^\n;]*\{\n(.*?)^\}", re.S | re.M)
LONG = re.compile(r"^ +long __pyx_\w+|\(long\)__pyx|\blabs\(|__Pyx_\w+_long\(.*__pyx_[vt]_", re.M)


@pytest.mark.tooling
def test_the_generated_c_has_no_long():
    files = list(ROOT.glob("build/temp.*/cython/rangekit/*.c"))
    if not files:
        pytest.skip("there is no build in this folder")
    bodies = [body for path in files for body in FUNCTION.findall(path.read_text("utf-8"))]
    assert len(bodies) > 1000
    code = re.sub(r"/\*.*?\*/", "", "".join(bodies), flags=re.S)
    assert LONG.findall(code) == []
