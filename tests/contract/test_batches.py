"""The `_many` methods and `rolling` with NumPy arrays."""

import math
import operator
from functools import reduce
from random import Random

import numpy as np
import pytest

from rangekit import FoldDeque, RangeArray, SegmentTree, SumTree, rolling

from ..support.registry import each, having

RANGED = each(having("ranged"))
DTYPES = ["i1", "u1", "i2", ">u2", "i4", "u4", "i8", ">i8", "u8"]


def sums(container, starts, stops):
    return (getattr(container, "sum_many", None) or container.fold_many)(starts, stops)


def awkward(values, dtype):
    """A read-only view with a negative stride."""
    array = np.repeat(np.array(values[::-1], dtype), 2)[::-2]
    array.flags.writeable = False
    return array


def check(found, expected, dtype):
    assert (type(found), found.dtype, found.tolist()) == (np.ndarray, np.dtype(dtype), expected)


@RANGED
@pytest.mark.parametrize("dtype", DTYPES)
def test_any_integer_array(build, dtype):
    container = build(awkward([5, 6, 7], dtype))
    check(sums(container, awkward([0, 1], dtype), awkward([2, 3], dtype)), [11, 13], "i8")


@RANGED
def test_an_array_gives_an_array_and_anything_else_a_list(build):
    container = build([5, 6, 7])
    check(sums(container, [0], np.array([2])), [11], "i8")
    check(sums(container, np.zeros(0, int), np.zeros(0, int)), [], "i8")
    assert sums(container, iter([0]), range(2, 3)) == [11]


@RANGED
def test_a_result_that_does_not_fit_the_array(build):
    container = build([2**62] * 2)
    assert sums(container, [0], [2]) == [2**63]
    with pytest.raises(OverflowError):
        sums(container, np.array([0]), np.array([2]))


@RANGED
@pytest.mark.parametrize(
    ("error", "stops"),
    [
        (ValueError, np.array([1, 1])),
        (TypeError, np.array([1.0])),
        (TypeError, np.array([True])),
        (TypeError, np.array([[1, 1]])),
        (TypeError, np.array(1)),
        (TypeError, 1),
        (IndexError, np.array([2**64 - 1], np.uint64)),
    ],
)
def test_bad_arrays(build, error, stops):
    with pytest.raises(error):
        sums(build([5, 6, 7]), [0], stops)


@pytest.mark.parametrize("dtype", DTYPES)
def test_updates_and_searches(dtype):
    row = RangeArray([0] * 3)
    row.add_many(awkward([0, 1], dtype), awkward([2, 3], dtype), awkward([1, 9], dtype))
    check(row.min_many(np.array([0, 1]), np.array([3, 3])), [1, 9], "i8")
    check(row.max_many(np.array([0]), np.array([3])), [10], "i8")
    for kind, result in ((int, "i8"), (float, "f8")):
        tree = SumTree([1, 1, 1], dtype=kind)
        tree.set_many(awkward([2, 0, 2], dtype), awkward([9, 0, 4], dtype))
        check(tree.get_many(np.array([-1, 0])), [4, 0], result)
        check(tree.sum_many(np.array([0]), np.array([3])), [5], result)
        check(tree.search_many(awkward([0, 1, 4], dtype)), [1, 2, 2], "i8")


def test_amounts_beyond_int64_in_an_unsigned_array():
    row = RangeArray([-(2**63)])
    row.add_many([0], [1], np.array([2**64 - 1], np.uint64))
    assert row[0] == 2**63 - 1


def test_an_empty_range_in_a_batch():
    with pytest.raises(ValueError):
        RangeArray([1]).min_many([0, 1], [1, 1])
    spans = np.array([0, 1]), np.array([1, 1])
    check(SegmentTree([2], min, identity=math.inf).fold_many(*spans), [2.0, math.inf], "f8")
    check(SegmentTree([2.5], operator.add, identity=0).fold_many(*spans), [2.5, 0.0], "f8")
    check(SegmentTree(["a"], operator.add, identity="").fold_many(*spans), ["a", ""], "O")


@pytest.mark.parametrize("op", [min, max, operator.add, math.gcd, operator.xor, operator.mul])
@pytest.mark.parametrize("window", [1, 2, 7, 20, 21])
def test_rolling_over_arrays(op, window):
    values = [(-1) ** i * (i * 7 % 5 + 1) for i in range(20)]
    expected = [reduce(op, values[i : i + window]) for i in range(21 - window)]
    check(rolling(awkward(values, "i1"), window, op), expected, "i8")
    if op in (min, max, operator.add):
        check(rolling(awkward(values, "f4"), window, op), expected, "f8")


@pytest.mark.parametrize("op", [min, max])
@pytest.mark.parametrize("window", [2, 3, 6, 33, 64, 65])
def test_rolling_keeps_the_first_of_two_zeros(op, window):
    values = Random(window).choices([0.0, -0.0, 1.0 if op is min else -1.0], k=300)
    expected = [op(values[i : i + window]) for i in range(301 - window)]
    assert repr(rolling(np.array(values), window, op).tolist()) == repr(expected)


def test_rolling_over_other_arrays():
    check(rolling(np.array([True, False, False]), 2, operator.or_), [True, False], "?")
    check(rolling(np.array([-(2**63), 4]), 2, math.gcd), [4], "i8")
    for values, op in (([2**62] * 2, operator.add), ([-(2**63), 0], math.gcd)):
        with pytest.raises(OverflowError):
            rolling(np.array(values), 2, op)
    with pytest.raises(TypeError):
        rolling(np.array([1.0, 2.0]), 2, math.gcd)


def test_matrices_are_copied_and_multiplied_in_order():
    matrices = np.array([[[1, 1], [0, 1]], [[1, 0], [1, 1]]])
    containers = [SegmentTree(matrices, operator.matmul), FoldDeque(matrices, operator.matmul)]
    matrices[:] = 0
    assert [container.fold().tolist() for container in containers] == [[[2, 1], [1, 1]]] * 2
