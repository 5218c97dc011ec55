"""What a user's type checker sees."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.tooling

SCRIPT = """
import math
from operator import add
from random import Random

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

import rangekit
from rangekit import FoldDeque, LazySegmentTree, RampArray, RangeArray, SegmentTree
from rangekit import SortedDict, SortedKeyList, SortedList, SortedMultiset, SumTree, moving, rolling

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
assert_type(SumTree([1]).sample(2, np.random.default_rng()), NDArray[np.int64])
assert_type(rolling(np.ones(3), 2, min), NDArray[np.float64])
assert_type(rolling(np.arange(3), 2, np.minimum), NDArray[np.int64])
assert_type(SumTree(np.ones(3)).sum(), float)
assert_type(SumTree(np.arange(3)).sum(), int)
assert_type(SumTree([], dtype=np.int64).sum(), int)
assert_type(SumTree([1.0]).get_many(np.arange(1)), NDArray[np.float64])
assert_type(SumTree([1]).sum_many([0], [1]), list[int])
assert_type(RangeArray([1]).min_many([0], np.arange(1)), NDArray[np.int64])
assert_type(SegmentTree(np.ones(3), min).fold_many(np.arange(1), [1]), NDArray[np.float64])
assert_type(words[:1], list[str])
assert_type(moving(np.ones(3), 2).mean(), NDArray[np.float64])
assert_type(moving([1.0, None], 2).count(), list[int])
shifted = LazySegmentTree([0.0], max, apply=lambda c, f, n: c + f, compose=add)
shifted.update(0, 1, 0.5)
assert_type(shifted.fold(), float)
assert_type(SortedDict.fromkeys([1], 0).peekitem(), tuple[int, int])
assert_type(({1: 2} | SortedDict({3: 4}))[1], int)
by_length: SortedKeyList[str, int] = SortedKeyList(["a"], key=len)
any_key: SortedKeyList[str] = SortedKeyList(["a"], key=len)
as_base: SortedList[str] = by_length
assert_type(by_length.key("a"), int)
assert_type(SumTree([1, 2]).search(0.3), int)

words[0] = 1  # wrong
lows.append("a")  # wrong
SumTree([1]).add(0, 0.5)  # wrong
RangeArray([1]).add(0, 1, 2.5)  # wrong
SortedMultiset(["a"])  # wrong
print(rangekit.Fenwick)  # wrong
"""


WRONG = {i for i, line in enumerate(SCRIPT.splitlines(), 1) if line.endswith("# wrong")}


def report(tmp_path, *argv):
    (tmp_path / "script.py").write_text(SCRIPT)
    argv = [sys.executable, "-m", *argv, "script.py"]
    return subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True).stdout


def test_mypy_infers_the_types_and_flags_the_mistakes(tmp_path):
    found = report(tmp_path, "mypy", "--strict")
    assert {
        int(line.split(":")[1]) for line in found.splitlines() if ": error:" in line
    } == WRONG, found


def test_pyright_agrees(tmp_path):
    found = json.loads(report(tmp_path, "pyright", "--outputjson", "--pythonpath", sys.executable))
    errors = [d for d in found["generalDiagnostics"] if d["severity"] == "error"]
    assert [d for d in errors if d["range"]["start"]["line"] + 1 not in WRONG] == []
    assert {d["range"]["start"]["line"] + 1 for d in errors} == WRONG
