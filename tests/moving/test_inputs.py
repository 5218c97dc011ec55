"""The kinds of values and of times that `moving` takes, and what it says of the rest."""

import math
import tracemalloc
from datetime import date, datetime, timedelta, timezone
from operator import add

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from rangekit import moving

from ..support.model import same
from ..support.running import compiled_only, python

NAN = math.nan


@pytest.mark.parametrize("axis", [0, 1, 2, -1])
@pytest.mark.parametrize("dtype", ["f8", ">f4", "i2", "u8"])
def test_an_array_goes_along_an_axis(axis, dtype):
    values = np.arange(48).reshape(2, 4, 6).astype(dtype)[:, ::-1, ::2]
    expected = np.apply_along_axis(lambda row: moving(row.tolist(), 2).mean(), axis, values)
    np.testing.assert_array_equal(moving(values, 2, axis=axis).mean(), expected, strict=True)
    assert moving(values, 2, axis=axis).count().dtype == np.int64
    assert moving(values[:0], 2, axis=axis).sum().shape == (0, 4, 3)


def test_pandas_keeps_its_labels():
    index = pd.date_range("2026-03-29", periods=5, freq="40min", tz="Europe/Berlin", name="at")
    table = pd.DataFrame({"a": [1.0, NAN, 3, 4, 5], "b": pd.array([1, 2, None, 4, 5])}, index)
    table.columns = ["a", "a"]
    for window in (2, "90min", pd.Timedelta(hours=1), pd.offsets.Hour(2), timedelta(hours=1)):
        pd.testing.assert_frame_equal(moving(table, window).sum(), table.rolling(window).sum())
        series = table.iloc[:, 0]
        pd.testing.assert_series_equal(moving(series, window).max(), series.rolling(window).max())


def test_polars_keeps_its_names_and_gets_nulls():
    table = pl.DataFrame({"a": [1.0, None, 3.0, 4.0], "b": [math.inf, -math.inf, 1.0, 2.0]})
    same(
        moving(table, 2).sum().to_dict(as_series=False),
        {"a": [None] * 3 + [7.0], "b": [None, NAN, -math.inf, 3.0]},
    )
    same(moving(table["a"], 2).count().to_list(), [1, 1, 1, 2])
    same(moving(table["a"], 2, min_periods=1).fold(add).to_list(), [1.0, 1.0, 3.0, 7.0])
    script = (
        "import sys; sys.modules['numpy'] = None; import polars, rangekit;"
        "m = rangekit.moving(polars.Series('x', [1, None, 2, 3]), 2);"
    )
    assert python(script + "print(m.sum().to_list())") == "[None, None, None, 5.0]\n"


@pytest.mark.parametrize(
    "make",
    [
        pl.Series,
        pa.array,
        lambda values: pd.Series(pd.array(values)),
        lambda values: np.ma.array([v or 0 for v in values], mask=[v is None for v in values]),
    ],
)
def test_integers_with_gaps_are_not_rounded(make):
    values = make([2**62 + 1, None, 2**62 + 3])
    assert list(moving(values, 3, min_periods=2).var())[-1] == 2.0
    assert list(moving(make([1, None, 2]), 3, min_periods=1).sum()) == [1, 1, 3]


def test_an_array_refuses_an_integer_that_it_would_round():
    for values, name in (
        ([2**53 - 1, 2], "sum"),
        ([2**53 + 1, 0], "max"),
        ([-(2**62) - 1, 0], "min"),
    ):
        with pytest.raises(OverflowError):
            getattr(moving(np.array(values), 2), name)()
        assert getattr(moving(values, 2), name)()[1] == eval(name)(values)
    assert moving(np.array([2**62, 2**62]), 2).sum()[1] == 2**63


TICKS = [0, 1, 1, 3, 4, 9]
EXPECTED = [1, 2, 3, 3, 2, 1]


@pytest.mark.parametrize(
    "unit", ["Y", "M", "W", "D", "h", "15m", "s", "ms", "us", "ns", "ps", "fs", "as"]
)
@pytest.mark.parametrize("kind", ["M8", "m8", ">M8"])
def test_every_unit(unit, kind):
    times = np.array(TICKS).astype(f"{kind}[{unit}]")
    assert moving(TICKS, np.timedelta64(3, unit), times=times).count() == EXPECTED


START = datetime(2026, 10, 25, tzinfo=timezone.utc)


@pytest.mark.parametrize(
    ("times", "window"),
    [
        ([2**62 + t for t in TICKS], 3),
        ([2**70 + t for t in TICKS], 2.5),
        (np.array(TICKS, "u8") + np.uint64(2**63), np.int8(3)),
        ([t / 4 for t in TICKS], 0.75),
        (np.array(TICKS, "f4"), 3),
        ([date(2026, 1, 1 + t) for t in TICKS], timedelta(hours=49)),
        ([timedelta(t) for t in TICKS], timedelta(3)),
        (list(np.array(TICKS, "M8[s]")), timedelta(milliseconds=2001)),
        ([pd.Timestamp(2**60 + t) for t in TICKS], pd.Timedelta(3)),
        (pd.Series(pd.to_datetime([2**60 + t for t in TICKS], utc=True)), "3ns"),
        (np.array(TICKS, "M8[M]"), timedelta(80)),
        (pl.Series([START + timedelta(t) for t in TICKS]), timedelta(3)),
        (
            list(
                (pd.Timestamp(START) + pd.to_timedelta(TICKS, "h"))
                .tz_convert("Europe/Berlin")
                .to_pydatetime()
            ),
            timedelta(hours=3),
        ),
    ],
)
def test_kinds_of_times(times, window):
    assert moving(TICKS, window, times=times).count() == EXPECTED


def test_times_are_compared_without_rounding():
    assert moving([1, 1], 1.0, times=[2.0**-60, 1.0]).count() == [1, 2]
    assert moving([1, 1], 1.0, times=[-(2.0**-60), 1.0], closed="both").count() == [1, 1]
    assert moving([1, 1], 2**64, times=np.array([-(2**63), 2**63 - 1])).count() == [1, 2]


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (ValueError, "needs times", lambda: moving([1], timedelta(1))),
        (ValueError, "needs times", lambda: moving(pd.Series([1]), "5min")),
        (TypeError, "only for pandas", lambda: moving([1], "5min", times=[0])),
        (ValueError, "no fixed duration", lambda: moving(pd.Series([1]), "soon")),
        (
            ValueError,
            "rise and fall, but do at position 2",
            lambda: moving([1] * 3, 1, times=[0, 2, 1]),
        ),
        (ValueError, "position 1 is missing", lambda: moving([1, 1], 1, times=[0, None])),
        (ValueError, "position 1 is missing", lambda: moving([1, 1], 1, times=np.array([0, NAN]))),
        (
            ValueError,
            "position 1 is missing",
            lambda: moving([1, 1], timedelta(1), times=np.array([0, "NaT"], "M8[s]")),
        ),
        (ValueError, "1 times for 2", lambda: moving([1, 1], 1, times=[0])),
        (TypeError, "must be a timedelta", lambda: moving([1], 1, times=[START])),
        (TypeError, "both be numbers", lambda: moving([1], timedelta(1), times=[0])),
        (TypeError, "not str", lambda: moving([1], 1, times=["noon"])),
        (
            TypeError,
            "column 'b' must be numbers, not str",
            lambda: moving(pd.DataFrame({"a": [1], "b": ["x"]}), 1).sum(),
        ),
        (TypeError, "must be numbers", lambda: moving(["1"], 1).mean()),
        (TypeError, "must be an integer", lambda: moving([1], 2.5)),
        (ValueError, "negative", lambda: moving([1], -1)),
        (ValueError, "min_periods", lambda: moving([1], 1, min_periods=2)),
        (ValueError, "closed", lambda: moving([1], 1, closed="open")),
        (ValueError, "axis", lambda: moving([1], 1, axis=1)),
        (ValueError, "q must", lambda: moving([1], 1).quantile(NAN)),
        (ValueError, "method", lambda: moving([1], 1).quantile(0.5, "best")),
    ],
)
def test_a_bad_argument_is_named(error, message, call):
    with pytest.raises(error, match=message):
        call()


@compiled_only
@pytest.mark.parametrize("name", ["sum", "var", "max", "median", "rank"])
def test_working_memory_follows_the_window(name):
    values = np.random.default_rng(0).random(10**6).astype("f4")
    times = np.arange(10**6).astype("M8[s]")
    tracemalloc.start()
    getattr(moving(values, timedelta(seconds=100), times=times), name)()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 9 * 10**6


def test_a_window_with_a_float_overflows_as_floats_do():
    for first in ([0, 10**18], [1, 10**18 + 1], [0, 10**30 + 1]):
        assert moving(first, 2).cov([0.0, 1e300])[1] == math.inf
    assert moving([10**30 + 1, 1e308, 1e308], 2).sum()[2] == math.inf
    for values in ([0, 10**200], [0.5, 10**400]):
        with pytest.raises(OverflowError):
            moving(values, 2).var()
