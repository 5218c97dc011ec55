"""Every call that takes columns, with every library and kind of column, against plain lists."""

import math
import re
import subprocess
import sys
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from operator import add, mul, or_
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr

import rangekit
from rangekit import IntervalList, RangeArray, RangeMap, SegmentTree, SortedSet, SumTree, moving

from ..support.registry import MAIN

YORK = ZoneInfo("America/New_York")
AUTUMN = datetime(2024, 11, 3, 4, 30, tzinfo=timezone.utc)  # then 01:30 comes twice in New York
STEPS = [0, 1, 1, 2, 3, 5]


def every(start, step):
    return [start + step * n for n in STEPS]


KINDS = {  # the plain values, and their type in Arrow
    "integers": (STEPS, pa.int64()),
    "small integers": (every(100, 5), pa.int8()),
    "large integers": (every(2**60, 1), pa.int64()),
    "unsigned": (every(2**63, 1), pa.uint64()),
    "floats": (every(0.5, 0.25), pa.float64()),
    "decimals": (every(Decimal("0.10"), Decimal("0.01")), pa.decimal128(9, 2)),
    "text": ([*"abbcdf"], pa.string()),
    "categories": ([*"abbcdf"], pa.dictionary(pa.int32(), pa.string())),
    "dates": (every(date(2024, 2, 28), timedelta(1)), pa.date32()),
    **{
        f"times in {unit}": (every(datetime(2024, 1, 1), timedelta(hours=1)), pa.timestamp(unit))
        for unit in ("s", "ms", "us", "ns")
    },
    "nanoseconds": (every(pd.Timestamp(1), pd.Timedelta(100)), pa.timestamp("ns")),
    "zoned": (
        [moment.astimezone(YORK) for moment in every(AUTUMN, timedelta(hours=1))],
        pa.timestamp("us", YORK.key),
    ),
    "zoned nanoseconds": (
        every(pd.Timestamp(1, tz=YORK.key), pd.Timedelta(100)),
        pa.timestamp("ns", YORK.key),
    ),
    "durations": (every(timedelta(0), timedelta(hours=1)), pa.duration("ms")),
    "fine durations": (every(pd.Timedelta(1), pd.Timedelta(100)), pa.duration("ns")),
}
NULLABLE = {pa.int8(): pd.Int8Dtype(), pa.int64(): pd.Int64Dtype(), pa.uint64(): pd.UInt64Dtype()}


def masked(array):
    plain = np.asarray(array.fill_null(array[0]))
    return np.ma.array(plain, mask=np.asarray(array.is_null())) if array.null_count else plain


LIBRARIES = {
    "arrow": lambda array: array,
    "arrow, chunks": lambda array: pa.chunked_array([array[:2], array[2:]]),
    "arrow, a slice": lambda array: pa.concat_arrays([array, array])[len(array) :],
    "polars": pl.Series,
    "polars, chunks": lambda array: pl.concat(
        map(pl.Series, (array[:2], array[2:])), rechunk=False
    ),
    "pandas": lambda array: array.to_pandas(types_mapper=NULLABLE.get),
    "pandas, in Arrow": lambda array: pd.Series(pd.arrays.ArrowExtensionArray(array)),
    "pandas, an index": lambda array: pd.Index(array.to_pandas(types_mapper=NULLABLE.get)),
    "numpy": masked,
    "xarray": lambda array: xr.DataArray(masked(array)),
}
# `x` is the column and `plain` its values; `unit` is a distance between them, and `n` has 0 to 5.
CALLS = """
SortedMultiset(x).tolist(); SortedList(x)[:]; SortedSet(x)[:];
FoldList(x).tolist(); FoldDeque(x, max).fold(); SegmentTree(x, max).fold(); rolling(x, 2, max)
LazySegmentTree(x, add, apply=max, compose=max).fold(); RampArray(x).sum(); RangeArray(x).sum()
SumTree(x).sum(); SumGrid([x, x]).sum(); WaveletMatrix(x).kth(0, 6, 3); PointGrid(x, x).count()
WaveletMatrix(n, x).sum(); WaveletMatrix(n).count_many(n, n, x); LineEnvelope().at_many(x)
SumTree(n).get_many(x); SumTree(n).search_many(x); RangeArray(n).sum_many(x, x)
SegmentTree(n, add).get_many(x); PointGrid(n, n).count_many(x, x, x, x)
changed(SumTree(n), "set_many", n, x); changed(RangeArray(n), "add_many", n, [6] * 6, x)
changed(SegmentTree(plain, max), "set_many", n, x); changed(SortedList(), "update", x)
changed(FoldMap({}, add), "update", zip(SortedList(x), n)); changed(FoldDeque([], max), "extend", x)
changed(RangeMap(), "add_many", x, [plain[5]] * 6, 1); line.get_many(x); line.max_many(earlier, x)
IntervalList.from_arrays([plain[0] - unit] * 6, x)[:]; IntervalList.from_arrays(n, [9] * 6, x)[:]
spans.at_many(x); spans.count_many(x, x); spans.overlapping_many(earlier, x)
moving(x, 2).count(); moving(x, 3).nunique(); moving(x, 2).max(); moving(x, None).min()
moving(x, 3).argmin(); moving(x, 3).rank(); moving(x, 2).mean(); moving(x, 2, min_periods=1).sum()
moving(x, 3).median(); moving(x, 3).var(); moving(n, 3).corr(x); moving(x, 2).fold(max)
moving(n, None, by=x).sum(); moving(n, None, by=[x, x]).count(); moving(n, unit, times=x).sum()
moving(n, unit, times=x, sort=True, ties="all").sum(); changed(MovingWindow(3), "extend", x)
changed(MovingWindow(duration=unit), "extend", n, x)
"""
CALLS = [call.strip() for call in CALLS.replace("\n", ";").split(";") if call.strip()]


def changed(container, method, *arguments):
    getattr(container, method)(*arguments)
    return container.__getstate__()[1]


def comparable(found):
    """Return any result as lists, with None for each gap and times as their instants."""
    if isinstance(found, (np.datetime64, np.timedelta64)):
        if found.dtype == "M8[D]":
            return found.item()
        return comparable(pd.Timestamp(found) if found.dtype.kind == "M" else pd.Timedelta(found))
    if isinstance(found, pl.Series):
        return comparable(found.to_arrow().to_pylist())
    if isinstance(found, (list, tuple, np.ndarray, pd.Series, pd.Index, xr.DataArray)):
        return list(map(comparable, found.data if isinstance(found, xr.DataArray) else found))
    if pd.isna(found):
        return None
    return pd.Timestamp(found).tz_convert("UTC") if getattr(found, "tzinfo", None) else found


def outcome(call, names):
    try:
        return comparable(eval(call, names))
    except (TypeError, ValueError, OverflowError, IndexError, NameError) as error:
        return error


def test_every_container_is_crossed():
    assert {name for name in MAIN if name not in str(CALLS)} == {"SortedDict"}


@pytest.mark.filterwarnings("ignore:Converting non-nanosecond")  # older xarray
@pytest.mark.parametrize("library", LIBRARIES)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gaps", ["whole", "a gap"])
def test_the_answer_is_that_for_a_list(kind, library, gaps):
    plain, arrow_type = KINDS[kind]
    given = plain if gaps == "whole" else [*plain[:3], None, *plain[4:]]
    if library in ("numpy", "xarray") and (
        "zoned" in kind or (library, gaps) == ("xarray", "a gap")
    ):
        pytest.skip("the library has no such column")
    if (library, kind) == ("xarray", "dates"):
        pytest.skip("xarray turns dates into times")
    names = {name: getattr(rangekit, name) for name in rangekit.__all__}
    names.update(add=add, changed=changed, n=list(range(6)), plain=plain)
    if not isinstance(plain[0], str):
        names["unit"] = plain[1] - plain[0]
        names["spans"] = IntervalList(zip(plain[:1] * 2, plain[4:], "ab"))
        names["earlier"] = plain[:1] * 6
    if not isinstance(plain[0], (str, Decimal)):
        names["line"] = line = RangeMap()
        line.add(plain[1], plain[3], 7)
    column = LIBRARIES[library](pa.array(given, arrow_type))
    answers = 0
    for call in CALLS:
        expected, found = outcome(call, names | {"x": given}), outcome(call, names | {"x": column})
        if isinstance(expected, Exception):
            assert isinstance(found, Exception) or None in given, (call, expected)
        elif isinstance(found, Exception):
            cause = (
                "missing" if None in given and "moving" not in call else "rounded|fit|between inst"
            )
            assert re.search(cause, str(found)), (call, found)
        elif kind != "zoned" or not re.search(r"SortedSet|max\)", call):  # Python's own order
            assert found == expected, call
            answers += 1
    assert answers >= 2


def series(*values, index=None):
    return pd.Series(values, index)


@pytest.mark.parametrize(
    "call",
    [
        "moving(a, None, by=b)",
        "moving(a, 2, times=b)",
        "moving([1, 2], 2, times=a, by=[b, b])",
        "moving(a, 2).corr(b)",
        "MovingWindow(duration=2).extend(a, b)",
        "SumTree([1, 2]).set_many(a, b)",
        "SumTree([1, 2]).sum_many(a, b)",
        "SegmentTree([1, 2], max).set_many(a, b)",
        "RangeArray([1, 2]).add_many(a, a, b)",
        "RangeMap().add_many(a, a, b)",
        "RangeMap().max_many(a, b + 5)",
        "WaveletMatrix(a, b)",
        "WaveletMatrix([1, 2]).kth_many([0, 0], a + 1, b)",
        "WaveletMatrix([1, 2]).sum_many(a, a, b)",
        "PointGrid(a, b)",
        "PointGrid([1], [1]).count_many(a, a, a, b)",
        "SumGrid([[1]]).sum_many(a, a, b, b)",
        "IntervalList.from_arrays(a, a + 1, b)",
        "IntervalList([(0, 1)]).count_many(a, b)",
        "IntervalList([(0, 1)]).overlapping_many(a, b)",
    ],
)
def test_labels_must_be_equal(call):
    names = {name: getattr(rangekit, name) for name in rangekit.__all__}
    names["a"] = series(0, 1)
    eval(call, names | {"b": series(0, 1)})
    eval(call, names | {"b": series(0, 1, index=[1, 0]).to_numpy()})
    with pytest.raises(ValueError, match=r"indexes differ.*to_numpy"):
        eval(call, names | {"b": series(0, 1, index=[1, 0])})


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_frames_pair_their_columns_by_name(frame):
    a = frame({"x": [1.0, 2, 4], "y": [9.0, 3, 1]})
    assert moving(a, 3).corr(a[["y", "x"]]).to_numpy()[2].tolist() == pytest.approx([1, 1])
    with pytest.raises(ValueError, match="by name"):
        moving(a, 3).cov(frame({"x": [1, 2, 3], "z": [1, 2, 3]}))
    assert rangekit.SumGrid(frame({"a": [1, 2**62], "b": [3, 4]})).tolist() == [[1, 3], [2**62, 4]]


def test_nanoseconds_arrive_though_pandas_was_not_imported():
    script = """
import polars as pl, rangekit
print(len(rangekit.SortedSet(pl.Series([1, 2, 3], dtype=pl.Datetime("ns")))))"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"3"


@pytest.mark.parametrize(
    "column",
    [
        pl.Series([1]).cast(pl.Time),
        pl.Series([[1]]).cast(pl.List(pl.Datetime("ns"))),
        pa.array([1], pa.time64("ns")),
    ],
)
def test_nanoseconds_that_no_object_holds_are_refused(column):
    with pytest.raises(ValueError, match="lose"):
        rangekit.FoldList(column)


def test_a_difference_of_timestamps_is_a_window():
    ones = pd.Series([1, 2, 4, 8], pd.date_range("2024", periods=4, freq="s"))
    window = pd.Timestamp("2024-01-03") - pd.Timestamp("2024-01-01")
    assert moving(ones, window).sum().tolist() == [1, 3, 7, 15]


def test_results_are_neither_rounded_nor_dropped():
    assert moving(pl.Series([1, 1 << 60]), 2).fold(or_).to_list() == [None, 2**60 + 1]
    assert moving(pl.Series([Decimal("0.1")] * 2), 2).fold(add)[1] == Decimal("0.2")
    with pytest.raises(OverflowError, match="pass a list"):
        moving(pl.Series([10**9 + 7] * 5), 5).fold(mul)


@pytest.mark.skipif(np.finfo(np.longdouble).nmant < 63, reason="a long double is a float here")
def test_long_doubles():
    fine = np.array([1, -1], np.longdouble) + np.array([2.0**-60, 0])
    assert moving(fine, 2).sum()[1] == moving(list(fine), 2).sum()[1] == 2**-60
    for make in (SumTree, rangekit.WaveletMatrix):
        with pytest.raises(ValueError, match=r"long double|rounded"):
            make(fine)


def test_a_data_array_is_an_array():
    cells = xr.DataArray([[1, math.nan, 4]], {"t": [5, 6, 7]}, ("id", "t"), "rain")
    counts = moving(cells, 2, axis=1).count()
    xr.testing.assert_identical(counts, cells.copy(data=[[1, 1, 1]]))
    assert moving(cells, 1, axis=1, step=2).sum().t.to_numpy().tolist() == [5, 7]
    assert moving(cells, 3, axis=1, min_periods=2).corr(cells.T)[0, 2] == pytest.approx(1)
    assert SegmentTree(xr.DataArray(np.int8([100, 100])), add).fold() == 200
    assert isinstance(SumTree([1, 2]).get_many(xr.DataArray([1])), np.ndarray)


def test_a_huge_window():
    assert moving([1, 2, 4], 1e308, times=[0.0, 1.0, 1.7e308]).sum() == [1, 3, 4]
    assert moving([1, 2], None, times=[-1.7e308, 1.7e308]).sum() == [1, 3]


@pytest.mark.parametrize("statistic", ["sum", "max"])
def test_rows_that_are_dropped_do_not_raise(statistic):
    values = np.array([1, 2**60 + 1, 1])
    assert getattr(moving(values, 1, step=2, by=[0, 0, 0]), statistic)().tolist() == [1, 1]
    assert getattr(moving(values, 1, by=[0, None, 0]), statistic)()[::2].tolist() == [1, 1]
    table = np.stack([values, values], 1)
    assert getattr(moving(table, 1, step=2), statistic)().tolist() == [[1, 1], [1, 1]]
    assert getattr(moving([0.5, 10**400, 1], 1, step=2), statistic)() == [0.5, 1]


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_unusual_arrays():
    assert moving([1, 2, 4], None, by=np.array([10**9, 5, 10**9], ">i8")).sum() == [1, 2, 5]
    assert moving([1, 2, 4], None, by=np.array([0.5, 5, 0.5], ">f8")).sum() == [1, 2, 5]
    times = np.ma.array(np.array([0, 1, 9], "M8[s]"))
    assert moving([1, 2, 4], timedelta(seconds=2), times=times).sum() == [1, 3, 4]
    assert moving(np.matrix([[1, 2], [3, 4]]), 2).sum()[1].tolist() == [4, 6]


@pytest.mark.parametrize(
    ("call", "error", "remedy"),
    [
        (lambda: SumTree(np.array([1], "M8[ns]"), dtype=float), TypeError, "real number"),
        (lambda: moving([1, 2, 3], 2, times=[0, 2, 1]), ValueError, "sort=True"),
        (lambda: IntervalList([(5, 5)]), ValueError, "widen"),
        (lambda: moving(pl.col("x"), 3), TypeError, "map_batches"),
        (lambda: RangeArray([math.inf]), TypeError, "large integer"),
        (lambda: SortedSet(pa.table({"a": [1]})), TypeError, "choose a column"),
    ],
)
def test_an_error_names_the_remedy(call, error, remedy):
    with pytest.raises(error, match=remedy):
        call()
