"""pandas, polars, Arrow, masked arrays and ufuncs; and slices and arrays on the way out."""

import array
import math
import operator
import pickle
from functools import reduce

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import FoldDeque, LazySegmentTree, RangeArray, SegmentTree, SumTree, rolling

from ..support.model import same
from ..support.ops import add_to_sum
from ..support.registry import FOLDING, NO_SEQUENCE, NO_VALUES, RANGED, contents, each, store, total
from ..support.running import python

COLUMNS = {
    "Series": lambda values: pd.Series(values, index=range(9, 9 + len(values))),
    "nullable": lambda values: pd.Series(pd.array(values)),
    "objects": lambda values: pd.Series(values, dtype=object),
    "categories": lambda values: pd.Series(pd.array(values)).astype("category"),
    "Index": lambda values: pd.Index(pd.array(values)),
    "polars": pl.Series,
    "Arrow": pa.array,
    "chunked": lambda values: pa.chunked_array([values[:1], values[1:]], pa.array(values).type),
}


@each(but=NO_VALUES)
@pytest.mark.parametrize("column", COLUMNS)
def test_a_column_is_read_exactly(build, column):
    values = [-(2**62) - 1, 3, 2**62 + 1]
    assert contents(build(COLUMNS[column](values))) == contents(build(values))


def test_columns_that_numpy_would_round():
    same(SegmentTree(pl.Series([2**70 + 1], dtype=pl.Int128), max).fold(), 2**70 + 1)
    same(SegmentTree(pd.MultiIndex.from_tuples([(1, 2), (1, 3)]), max).fold(), (1, 3))
    assert SegmentTree(pd.Series(pd.to_datetime(["2020", "2021"])), max).fold() == pd.Timestamp(
        "2021"
    )


@pytest.mark.parametrize("code", "bBhiIlqQfd")
@pytest.mark.parametrize("numpy", ["", "import numpy;"])
def test_an_array_of_the_standard_library(code, numpy):
    script = f"{numpy}import array, rangekit as r; a = array.array('{code}', [1, 2]);"
    found = python(script + "print(r.SumTree(a).sum(), r.SegmentTree(a, max).fold())")
    assert found == ("3.0 2.0\n" if code in "fd" else "3 2\n")


GAPS = {
    **{name: lambda make=make: make([3, None, 1]) for name, make in COLUMNS.items()},
    "masked": lambda: np.ma.array([3, 9, 1], mask=[0, 1, 0]),
    "masked items": lambda: list(np.ma.array([3, 9, 1], mask=[0, 1, 0])),
    "NA": lambda: [3, pd.NA, 1],
    "NaT": lambda: [3, pd.NaT, 1],
}


@each(but=NO_VALUES | {"a set has no positions": "SortedSet"})
@pytest.mark.parametrize("gap", sorted(set(GAPS) - {"Series"}))
def test_a_missing_value_is_refused_with_its_position(build, gap):
    with pytest.raises(ValueError, match="position 1"):
        build(GAPS[gap]())


@pytest.mark.parametrize(
    "values",
    [
        np.array(["2020", "NaT"], "M8[D]"),
        np.array([1, "NaT"], "m8[s]"),
        pd.Series(pd.to_datetime(["2020", None])),
        pl.Series(["a", None]),
        pd.Series([1.0, math.nan]),
        np.array([1.0, math.nan]),
        array.array("d", [1.0, math.nan]),
    ],
    ids=lambda values: type(values).__name__,
)
def test_gaps_among_other_values(values):
    for make in (SegmentTree, FoldDeque, lambda values, op: rolling(values, 1, op)):
        with pytest.raises(ValueError, match="position 1"):
            make(values, min)


def test_a_gap_far_into_a_long_array():
    with pytest.raises(ValueError, match="position 30000"):
        rolling(np.append(np.ones(30_000), math.nan), 2, min)


@pytest.mark.parametrize("kind", [np.bool_, np.int8, np.uint64, np.float16, np.float64])
def test_a_numpy_number_is_stored_as_pythons_each_time(kind):
    tree = SegmentTree([0, 0], max)
    for place in (0, 1):  # the first meeting with a type takes another path than the later ones
        tree[place] = kind(1)
        same(tree[place], kind(1).item())
    if np.dtype(kind).kind == "f":
        with pytest.raises(ValueError, match="missing"):
            tree[0] = kind("nan")


@each(
    but={"its values may be anything": "SortedDict IntervalList", "it skips them": "MovingWindow"}
)
@pytest.mark.parametrize(
    "missing", [pd.NA, pd.NaT, np.ma.masked, np.datetime64("NaT", "s")], ids=str
)
def test_one_missing_value(build, missing):
    container = build([1, 2])
    with pytest.raises(ValueError, match="missing"):
        store(container, missing)
    assert contents(container) == contents(build([1, 2]))


@each(but=NO_VALUES)
@pytest.mark.parametrize("table", [pd.DataFrame, pl.DataFrame, pl.LazyFrame, pa.table])
def test_a_table_is_refused(build, table):
    for call in (build, lambda values: rolling(values, 1, min)):
        with pytest.raises(TypeError, match="not a table"):
            call(table({"a": [1, 2]}))


@each(RANGED)
@pytest.mark.parametrize("column", [np.array, *COLUMNS.values()])
def test_a_mask_is_never_indices(build, column):
    container = build([5, 6, 7])
    mask = column([True, False, True])
    for name, arguments in (("get_many", [mask]), ("sum_many", [[0] * 3, mask])):
        if hasattr(container, name):
            with pytest.raises(TypeError):
                getattr(container, name)(*arguments)


def test_a_series_is_answered_with_a_list():
    same(rolling(pd.Series([2**62] * 3), 2, operator.add), [2**63] * 2)
    same(SumTree([5, 6]).get_many(pl.Series([1])), [6])


TWINS = {
    np.add: operator.add,
    np.minimum: min,
    np.maximum: max,
    np.fmin: min,
    np.fmax: max,
    np.gcd: math.gcd,
    np.bitwise_and: operator.and_,
    np.bitwise_or: operator.or_,
    np.bitwise_xor: operator.xor,
    np.multiply: operator.mul,
    np.lcm: math.lcm,
}


@pytest.mark.parametrize("ufunc", TWINS, ids=lambda ufunc: ufunc.__name__)
@pytest.mark.parametrize("values", [[2**62, 2**62, 6], [-(2**63), 0], [2**70, 3, 2**65 + 1]])
def test_a_ufunc_means_its_exact_twin(ufunc, values):
    expected = reduce(TWINS[ufunc], values)
    for container in (SegmentTree(values, ufunc), FoldDeque(values, ufunc)):
        same(container.fold(), expected)
        same(pickle.loads(pickle.dumps(container)).fold(), expected)
    same(rolling(values, len(values), ufunc), [expected])


def test_a_ufunc_composes_exactly_and_keeps_its_meaning_on_arrays():
    tree = LazySegmentTree([0] * 4, np.add, apply=add_to_sum, compose=np.add)
    tree.update(0, 4, 2**62)
    tree.update(0, 4, 2**62)
    same(tree[1], 2**63)
    assert SegmentTree(np.array([[1, 5], [3, 2]]), np.minimum).fold().tolist() == [1, 2]


ends = st.none() | st.integers(-70, 70) | st.just(2**70)


@each(but=NO_SEQUENCE)
@given(st.integers(0, 60), ends, ends, ends.filter(lambda step: step != 0))
def test_slices_follow_a_list(build, size, start, stop, step):
    same(list(build(range(size))[start:stop:step]), list(range(size))[start:stop:step])


@each(but=NO_SEQUENCE)
def test_a_container_as_an_array(build):
    container = build([1, 2, 3])
    found = np.asarray(container)
    assert (found.dtype, found.tolist()) == (np.int64, [1, 2, 3])
    found[0] = 9
    assert np.asarray(container, np.float32).tolist() == container.tolist() == [1, 2, 3]
    assert np.asarray(build([])).dtype == np.float64
    with pytest.raises(ValueError):
        container.__array__(copy=False)


@each(FOLDING)
def test_other_values_become_what_their_list_would(build):
    for values in ([0.5, 1.5], [(1, 2), (3, 4)], ["a", "bc"], [2**70, 1]):
        found, expected = np.asarray(build(values)), np.asarray(values)
        assert (found.dtype, found.tolist()) == (expected.dtype, expected.tolist())


@pytest.mark.parametrize("one", [7, np.int8(7), np.array(7)], ids=repr)
def test_one_number_serves_a_whole_batch(one):
    row = RangeArray([0] * 3)
    row.add_many([0, 1], [2, 3], one)
    assert row.tolist() == [7, 14, 7]
    for tree in (SumTree([0] * 3), SumTree([0.0] * 3), SegmentTree([0] * 3, operator.add)):
        tree.set_many(np.array([0, 2]), one)
        assert (tree.tolist(), total(tree)) == ([7, 0, 7], 14)


def test_a_library_that_is_half_imported_or_absent():
    script = """
import sys
sys.modules["numpy"] = None
import polars
from rangekit import *
pair = polars.Series([1, 2])
print(SumTree(pair).sum(), *moving(pair, 2, by="a a".split()).sum())
sys.modules["numpy"] = type(sys)("numpy")
print(RangeArray([1, 2, 3]).sum(), SegmentTree([0.5, None], lambda a, b: a).fold())
print("pandas" in sys.modules)
"""
    assert python(script) == "3 None 3.0\n6 0.5\nFalse\n"
