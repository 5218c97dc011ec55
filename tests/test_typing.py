"""What a user's type checker sees."""

import os
import subprocess
import sys

from .support.running import compiled_only

SCRIPT = """
import math
from operator import add
from random import Random

import numpy as np
from typing_extensions import assert_type

import rangekit
from rangekit import FoldDeque, LazySegmentTree, RampArray, RangeArray, SegmentTree
from rangekit import SortedMultiset, SumTree, rolling

def join(left: str, right: str) -> str:
    return left + right

def grow(change: int, total: int, length: int) -> int:
    return total + change * length

words = assert_type(SegmentTree(["a"], join), SegmentTree[str])
lows = assert_type(FoldDeque([1], min, maxlen=3), FoldDeque[int])
assert_type(SegmentTree(["a"], add), SegmentTree[str])
assert_type(SegmentTree(["a"], lambda a, b: a + b).fold(), str)
assert_type(FoldDeque([4], math.gcd).fold(), int)
lazy: LazySegmentTree[int] = LazySegmentTree([1], add, apply=grow, compose=add)
assert_type(SumTree([1]).sum(), int)
assert_type(SumTree([1.0]).sum(), float)
assert_type(SumTree([1], dtype=float).sample(2, Random()), list[int])
assert_type(SumTree([1], dtype=float)[0], float)
assert_type(rolling([1], 1, min), list[int])
assert_type(RampArray(np.arange(3)).copy().tolist(), list[int])
assert_type(RangeArray([1]).find_at_least(np.int64(1)), int | None)
assert_type([v for v in SortedMultiset([1])], list[int])
assert_type(rangekit.COMPILED, bool)
SumTree(np.ones(3)).set_many(np.arange(3), np.ones(3))
SumTree([1]).sample(2, np.random.default_rng()).shape
rolling(np.ones(3), 2, min).shape

words[0] = 1  # wrong
lows.append("a")  # wrong
SumTree([1]).add(0, 0.5)  # wrong
RangeArray([1]).add(0, 1, 2.5)  # wrong
SortedMultiset(["a"])  # wrong
rangekit.Fenwick  # wrong
"""


@compiled_only
def test_types_are_inferred_and_mistakes_are_flagged(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    argv = [sys.executable, "-m", "mypy", "--strict", "script.py"]
    env = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    report = subprocess.run(argv, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    flagged = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    wrong = {i for i, line in enumerate(SCRIPT.splitlines(), 1) if line.endswith("# wrong")}
    assert flagged == wrong, report
