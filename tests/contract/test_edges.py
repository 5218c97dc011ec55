"""Coordinates, lengths and exact numbers that must pass through no float and no wall clock."""

import math
import operator
import pickle
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest

from rangekit import FoldMap, PointGrid, RampArray, RangeArray, RangeMap, WaveletMatrix, moving

from ..support.model import same

LISBON = ZoneInfo("Europe/Lisbon")
HOUR = timedelta(hours=1)
B = 1_700_000_000_000_000_001


def autumn(hour, minute, fold):
    """A time of a night on which 01:00 to 02:00 comes twice."""
    return datetime(2027, 10, 31, hour, minute, tzinfo=LISBON, fold=fold)


def booked(*ranges):
    line = RangeMap()
    for start, stop in ranges:
        line.add(start, stop, 1)
    return line


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_the_hour_that_comes_twice(protocol):
    first, last = autumn(1, 15, 0), autumn(1, 15, 1)
    line = pickle.loads(pickle.dumps(booked((first, last)), protocol))
    same(list(line.items()), [(first, last, 1)])
    assert line.integral() == HOUR
    assert line[datetime(2027, 10, 31, 1, tzinfo=timezone.utc)] == 1


def test_zoned_times_are_instants():
    apart = booked((autumn(1, 0, 0), autumn(1, 30, 0)), (autumn(1, 10, 1), autumn(1, 40, 1)))
    assert apart.max() == 1
    assert booked((autumn(1, 30, 0), autumn(1, 0, 1))).integral() == HOUR / 2
    midnight = datetime(2027, 3, 28, tzinfo=LISBON)
    spring = booked((midnight.replace(hour=3), midnight.replace(hour=9)))
    same(spring.find_gap(3 * HOUR, 0, midnight), midnight.replace(hour=9))


def test_a_stored_map_in_the_order_of_the_wall_clock_opens():
    stored = Path(__file__).parents[1] / "pickles/format-1/RangeMap-zoned.pickle"
    line = pickle.loads(stored.read_bytes())
    expected = booked((autumn(1, 0, 0), autumn(1, 30, 0)), (autumn(1, 10, 1), autumn(1, 40, 1)))
    same(list(line.items()), list(expected.items()))


@pytest.mark.parametrize("other", [5, date(2027, 1, 1), datetime(2027, 1, 1), HOUR])
def test_coordinates_of_two_kinds_have_no_order(other):
    line = booked((autumn(0, 0, 0), autumn(3, 0, 0)))
    for call in (line.__getitem__, line.max, lambda x: line.add(x, None, 1), line.items):
        with pytest.raises(TypeError, match="no order"):
            call(other)
    line.assign(None, None, 0)
    line.add(other, None, 2)
    assert list(line.items()) == [(other, math.inf, 2)]


@pytest.mark.parametrize("length", [50.0, 50, Fraction(19, 2) + 1, Decimal("10.5"), np.float32(11)])
def test_a_length_is_not_rounded(length):
    same(booked((B + 10, B + 20)).find_gap(length, 0, B), B + 20)


def test_lengths_on_a_line_of_dates():
    line = booked((date(2027, 1, 2), date(2027, 1, 5)))
    assert line.find_gap(36 * HOUR, 0, date(2027, 1, 1)) == date(2027, 1, 5)
    assert line.find_gap(24 * HOUR, 0, date(2027, 1, 1)) == date(2027, 1, 1)
    assert booked((date(2027, 1, 2), date.max)).find_gap(72 * HOUR, 0, date(2027, 1, 1)) is None
    with pytest.raises(TypeError, match="must be a timedelta"):
        line.find_gap(2, 0, date(2027, 1, 1))


def test_integrals_over_times():
    start = pd.Timestamp("2027-01-01")
    line = RangeMap()
    line.add(start, start + pd.Timedelta(2), 5)
    assert line.integral(start, start + pd.Timedelta(2)) == pd.Timedelta(10)
    assert line.integral(datetime(2026, 1, 1), datetime(2028, 1, 1)) == pd.Timedelta(10)
    with pytest.raises(OverflowError, match="timedelta's 999,999,999 days"):
        RangeMap(10**7).integral(date(2027, 1, 1), date(2028, 1, 1))
    assert booked((-HOUR, 2 * HOUR)).integral(timedelta(0)) == 2 * HOUR


def test_none_is_no_limit_in_every_query():
    line = booked((2, 5), (8, 9))
    assert (line.find_at_least(1), line.find_at_least(1, reverse=True)) == (2, 9)
    assert (line.find_at_least(1, 0, 4, reverse=True), line.find_at_least(2)) == (4, None)
    assert (line.find_at_most(0), line.find_at_most(0, 3, 9, reverse=True)) == (-math.inf, 8)
    same(line.integral(), 4)
    line.add(20, None, 3)
    assert line[10**30] == 3
    with pytest.raises(ValueError, match="finite range"):
        line.integral(0)
    matrix = WaveletMatrix([5, 1, 4])
    assert (matrix.sum(), matrix.count(low=2), matrix.kth(None, None, 1)) == (10, 2, 4)
    assert (PointGrid([1, 2], [3, 4]).count(y0=4), RangeArray([3, 1]).min(None, 1)) == (1, 3)


@pytest.mark.parametrize("kind", [RangeArray, RampArray])
def test_get_many(kind):
    row = kind([5, 6, 7])
    row.add(1, 3, 10)
    assert (row.get_many([-1, 0]), row.get_many(np.array([1])).tolist()) == ([17, 5], [16])


@pytest.mark.parametrize("kind", [Decimal, Fraction])
@pytest.mark.parametrize("wrap", [list, pd.Series])
def test_exact_numbers_are_rounded_once(kind, wrap):
    def last(texts, name):
        return float(list(getattr(moving(wrap(list(map(kind, texts))), 3), name)())[2])

    same(last(["0.10", "0.20", "-0.30"], "sum"), 0.0)
    same(last(["0.10", "0.20", "0.30"], "mean"), 0.2)
    close = ["1.00000000000000000001", "1.00000000000000000003", "1.00000000000000000002"]
    assert (last(close, "std"), last(close, "rank")) == (1e-20, 2.0)
    with pytest.raises(OverflowError):
        last(["1e400", "0", "1"], "max")


def test_quantiles_of_large_integers():
    same(moving([-B, B + 2], 2).median()[-1], 1.0)
    same(moving([-B, B + 4], 2).quantile(0.5)[-1], 2.0)
    same(moving([B, B + 2, B + 4], 3).quantile(0.5, "lower")[-1], B + 2)
    with pytest.raises(OverflowError):
        moving(np.array([B, B + 2, B + 4]), 3).quantile(0.5, "lower")


@pytest.mark.parametrize("name", ["median", "mean", "var", "std"])
def test_an_integer_beyond_all_floats(name):
    with pytest.raises(OverflowError, match="too large for a float"):
        getattr(moving([10**400, 1], 2), name)()


def test_the_times_that_pandas_takes():
    durations = pd.Series([1.0, 2, 4], pd.Index([0, 1, 5], dtype="duration[s][pyarrow]"))
    assert moving(durations, "2s").sum().tolist() == [1, 3, 4]
    periods = pd.Series(pd.period_range("2027-01-01", periods=3, freq="D"))
    assert moving(pd.Series([1.0, 2, 4]), "2D", times=periods).sum().tolist() == [1, 3, 6]
    with pytest.raises(ValueError, match="must not be negative"):
        moving(durations, "-2D")
    assert moving(pd.DataFrame(), "1s").sum().empty


def test_keys_without_an_order_are_refused():
    first, second = frozenset("a"), frozenset("b")
    mapping = FoldMap({first: 1}, max)
    for call in (
        lambda: FoldMap({first: 1, second: 2}, max),
        lambda: mapping.__setitem__(second, 2),
        lambda: mapping.update({second: 2}),
    ):
        with pytest.raises(TypeError, match="neither is the smaller"):
            call()
    assert (dict(mapping), second in mapping) == ({first: 1}, False)
    assert ("a" in FoldMap({1: 2}, max), FoldMap({1: 2}, max).get(None, 7)) == (False, 7)


def test_values_of_a_fold_map_may_be_replaced_during_iteration():
    mapping = FoldMap(dict.fromkeys(range(100), 1), operator.add)
    for key, value in mapping.items():
        mapping[min(key + 1, 99)] = value + 1
    assert (mapping[50], mapping.fold()) == (51, 5051)
    with pytest.raises(RuntimeError, match="changed during iteration"):
        for key in mapping:
            mapping[key + 0.5] = 0


@pytest.mark.parametrize("low", [None, 0, 37, 150])
@pytest.mark.parametrize("high", [None, 20, 333])
def test_a_fold_map_from_the_right(low, high):
    mapping = FoldMap({i: chr(65 + i) for i in range(400)}, operator.add)
    keys = range(low or 0, high or 400)
    assert list(mapping.items_between(low, high, True)) == [(i, chr(65 + i)) for i in keys[::-1]]

    def long_enough(text):
        assert text == "".join(chr(65 + i) for i in keys[-len(text) :])
        return len(text) >= 70

    expected = keys[-70] if len(keys) >= 70 else None
    assert mapping.find(long_enough, low, high=high, reverse=True) == expected
