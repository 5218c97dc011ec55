"""`IntervalList` against a plain list."""

import copy
import math
import pickle
import sys
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from ipaddress import IPv4Address
from random import Random
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from rangekit import IntervalList

from ..support import invariants

PARIS = ZoneInfo("Europe/Paris")
CHANGE = datetime(2026, 10, 25, 1, tzinfo=timezone.utc)  # the clocks go back an hour
# Each keeps the order of the small integers that the model holds.
COORDINATES = {
    "integers": lambda i: i,
    "beyond floats": lambda i: 2**70 + i,
    "mixed numbers": lambda i: (int, float, Decimal, Fraction)[i % 4](i),
    "decimals": lambda i: Decimal(10**20 + i) / 100,
    "dates": lambda i: date(2027, 1, 1) + timedelta(i),
    "zoned": lambda i: (CHANGE + timedelta(minutes=7 * (i - 20))).astimezone(PARIS),
    "text": lambda i: f"{i:03}",
    "addresses": IPv4Address,
}
POINTS = st.integers(0, 40)
VALUES = st.sampled_from([None, 1, [], "a"])
INTERVALS = st.builds(lambda a, n, v: (a, a + n, v), POINTS, st.integers(1, 12), VALUES)
LIMITS = st.none() | POINTS


class Intervals(RuleBasedStateMachine):
    @initialize(name=st.sampled_from(list(COORDINATES)), rows=st.lists(INTERVALS, max_size=60))
    def begin(self, name, rows):
        self.convert = COORDINATES[name]
        self.model = rows
        self.real = IntervalList(self.converted(rows))

    def point(self, i):
        return None if i is None else self.convert(i)

    def converted(self, rows):
        return [(*map(self.point, row[:2]), *row[2:]) for row in rows]

    def same(self, found, rows):
        assert repr(found) == repr(self.converted(rows))  # `==` would overlook a datetime's fold

    @rule(row=INTERVALS)
    def add(self, row):
        self.real.add(*self.converted([row])[0])
        self.model.append(row)

    @rule(rows=st.lists(INTERVALS, max_size=5), times=st.sampled_from([1, 1, 30]))
    def update(self, rows, times):
        self.real.update(iter(self.converted(rows * times)))
        self.model += rows * times

    @rule(row=INTERVALS, at=st.integers(0, 999), count=st.integers(0, 30))
    def remove(self, row, at, count):
        for gone in [row, *self.model[at % (len(self.model) + 1) :][:count]]:
            (interval,) = self.converted([gone])
            assert (interval in self.real) == (gone in self.model)
            if gone in self.model:
                self.model.remove(gone)
                self.real.remove(*interval)
            else:
                self.real.discard(*interval)
                with pytest.raises(ValueError, match="not in the list"):
                    self.real.remove(*interval)

    @rule(a=LIMITS, b=LIMITS)
    def ask_range(self, a, b):
        a, b = (a, b) if None in (a, b) else sorted((a, b))
        low, high = -1 if a is None else a, 99 if b is None else b
        a, b = self.point(a), self.point(b)
        found = [row for row in self.model if max(row[0], low) < min(row[1], high)]
        self.same(self.real.overlapping(a, b), found)
        self.same(self.real.within(a, b), [r for r in found if low <= r[0] and r[1] <= high])
        assert self.real.count_many([a], [b]) == [self.real.count(a, b)] == [len(found)]
        rows = [0] * len(found) + [1] * len(found)
        assert self.real.overlapping_many([a, a], [b, b]) == (rows, [r[2] for r in found] * 2)

    @rule(x=POINTS)
    def ask_point(self, x):
        point = self.point(x)
        self.same(self.real.at(point), [row for row in self.model if row[0] <= x < row[1]])
        over = sorted((row for row in self.model if row[1] <= x), key=lambda row: -row[1])
        self.same(list(filter(None, [self.real.before(point)])), over[:1])
        later = [row for row in self.model if row[0] >= x]
        self.same(list(filter(None, [self.real.after(point)])), later[:1])

    @rule()
    def merged(self):
        covered = {x for start, stop, _ in self.model for x in range(start, stop)}
        starts = sorted(x for x in covered if x - 1 not in covered)
        stops = sorted(x + 1 for x in covered if x + 1 not in covered)
        self.same(self.real.merged(), list(zip(starts, stops)))

    @rule(protocol=st.sampled_from([0, 2, 5]))
    def copies(self, protocol):
        loaded = pickle.loads(pickle.dumps(self.real, protocol))
        assert loaded == self.real == copy.copy(self.real)
        self.real = loaded

    @invariant()
    def agrees(self):
        self.model.sort(key=lambda row: row[:2])
        self.same(list(self.real), self.model)
        invariants.check(self.real)


TestIntervals = Intervals.TestCase


def test_a_deep_tree_under_edits():
    rng, real, model = Random(1), IntervalList(), []
    for step in range(6000):
        if model and rng.random() < (0.2 if step < 3500 else 0.9):
            real.remove(*model.pop(rng.randrange(len(model))))
        else:
            start = rng.randrange(5000)
            model.append((start, start + rng.choice([1, 9, 9, 90, 4000]), step))
            real.add(*model[-1])
        if step % 40 == 0:
            x = rng.randrange(5000)
            found = sorted(row for row in model if row[0] < x + 5 and x < row[1])
            assert (real.overlapping(x, x + 5), real.count(x, x + 5)) == (found, len(found))
    invariants.check(real)


def test_arrays_give_arrays_and_values_keep_their_types():
    starts, stops = np.array([5, 0]), np.array([9, 6])
    rows, values = IntervalList.from_arrays(starts, stops).overlapping_many(starts, stops + 0.5)
    assert (rows.tolist(), values.tolist(), values.dtype) == ([0, 0, 1, 1], [1, 0, 1, 0], "int64")
    for odd in ([2**70, 1], [1.5, 1], [(1, 2), (3, 4)], pd.Series(["a", None])):
        values = IntervalList.from_arrays(starts, stops, odd).overlapping_many(starts, stops)[1]
        assert repr(values[:2].tolist()) == repr(list(odd)[::-1])
    assert IntervalList().count_many(starts, stops).tolist() == [0, 0]


# Each keeps the order of small integers. Beyond 2**53, floats would merge neighbours.
COLUMNS = st.sampled_from(
    [
        lambda ends: np.array(ends, "int64"),
        lambda ends: np.array(ends, "uint8"),
        lambda ends: np.array(ends, "float32") / 2,
        lambda ends: np.array(ends, "int64") + 2**53 - 20,
        lambda ends: np.array(ends, "float64") * 2 + (2**53 - 20),
        lambda ends: pd.Series(ends, dtype="Int64"),
    ]
)


@given(
    st.lists(INTERVALS, max_size=40),
    st.lists(st.tuples(POINTS, st.integers(0, 9)), max_size=20),
    COLUMNS,
    COLUMNS,
)
def test_a_join_of_arrays_agrees_with_a_nested_loop(rows, ranges, column, other_column):
    starts, stops = column([row[0] for row in rows]), column([row[1] for row in rows])
    lows, highs = other_column([a for a, _ in ranges]), other_column([a + n for a, n in ranges])
    model = sorted(zip(starts.tolist(), stops.tolist(), range(len(rows))))
    intervals = IntervalList.from_arrays(starts, stops)
    assert repr(intervals.merged()) == repr(IntervalList(model).merged())
    pairs = [
        (row, value)
        for row, (low, high) in enumerate(zip(lows.tolist(), highs.tolist()))
        for start, stop, value in model
        if max(start, low) < min(stop, high)
    ]
    found = intervals.overlapping_many(lows, highs)
    assert list(zip(*found)) == pairs
    counts = intervals.count_many(lows, highs)
    assert list(counts) == [sum(row == i for row, _ in pairs) for i in range(len(ranges))]
    wanted = np.ndarray if isinstance(lows, np.ndarray) else list
    assert type(counts) is type(found[0]) is type(found[1]) is wanted
    invariants.check(intervals)
    assert repr(list(intervals)) == repr(model)
    assert list(zip(*intervals.overlapping_many(lows, highs))) == pairs
    invariants.check(intervals)


@pytest.mark.parametrize(
    "change",
    [
        lambda c: c.add(1, 4, 7),
        lambda c: c.update([(1, 4, 7)]),
        lambda c: c.remove(*c[0]),
        lambda c: (c.clear(), c.add(1, 4, 7)),
    ],
)
@pytest.mark.parametrize("values", [None, np.array([0.5, 1.5], "f4"), ["a", "b"], iter])
def test_a_list_from_arrays_follows_changes_but_not_those_of_the_arrays(change, values):
    starts, stops = np.array([5, 0]), np.array([9, 6])
    values = iter([True, False]) if values is iter else values
    intervals = IntervalList.from_arrays(starts, stops, values)
    starts[:] = stops[:] = -1
    assert (len(intervals), intervals.merged()) == (2, [(0, 9)])
    ranges = np.array([0, 7]), np.array([2, 8])
    for _ in range(2):
        plain = IntervalList(list(intervals.copy()))
        expected = plain.overlapping_many(*map(np.ndarray.tolist, ranges))
        found = [column.tolist() for column in intervals.overlapping_many(*ranges)]
        assert (repr(tuple(found)), intervals.merged()) == (repr(expected), plain.merged())
        change(intervals)
        invariants.check(intervals)


def test_a_join_of_arrays_makes_no_object_for_an_interval():
    starts = np.arange(50_000) * 3
    IntervalList.from_arrays(starts[:9], starts[:9] + 1).merged()  # which loads the modules
    blocks = sys.getallocatedblocks()
    intervals = IntervalList.from_arrays(starts, starts + 4)
    assert intervals.merged() == [(0, 150_001)]
    assert intervals.count_many(starts, starts + 1).sum() == 99_999
    assert sys.getallocatedblocks() < blocks + 1000


def test_a_subclass_that_begins_with_intervals_keeps_them_beside_arrays():
    class Seeded(IntervalList):
        def __init__(self):
            super().__init__([(0, 1, "seed")])

    assert Seeded.from_arrays(np.array([4]), np.array([6]))[:] == [(0, 1, "seed"), (4, 6, 0)]


def test_a_refused_update_does_not_make_count_sort_again():
    class Counted(int):
        comparisons = 0

        def __lt__(self, other):
            Counted.comparisons += 1
            return int.__lt__(self, other)

    intervals = IntervalList(((Counted(i * 7 % 500),), (Counted(1000 - i),)) for i in range(500))
    assert intervals.count((300,), (400,)) == 400
    with pytest.raises(TypeError):
        intervals.update([(("a",), ("b",))])
    Counted.comparisons = 0
    assert intervals.count((300,), (400,)) == 400 and Counted.comparisons < 100


@pytest.mark.parametrize("unit", ["M8[ns]", "M8[s]", "M8[D]", "m8[ms]", "m8[D]"])
@pytest.mark.parametrize("step", [1, 1000])
def test_an_array_of_times_is_converted_as_its_items_are(unit, step):
    starts = (np.arange(4) * step).astype(unit)
    stops = (np.arange(2, 6) * step).astype(unit)
    intervals = IntervalList.from_arrays(starts, stops)
    assert repr(intervals[:]) == repr(IntervalList(zip(starts, stops, range(4)))[:])
    assert intervals.count_many(starts, stops).tolist() == [2, 3, 3, 2]
    stops[2] = "NaT"
    with pytest.raises(ValueError, match="position 2"):
        intervals.count_many(starts, stops)


def test_a_time_too_far_away_does_not_wrap():
    far = np.array([1, 2**60], "M8[s]")
    for ends in (far, list(far)):
        with pytest.raises((ValueError, OverflowError)):
            IntervalList().count_many(ends, ends)


def test_columns_of_times_and_infinities():
    days = pd.Series(pd.date_range("2027-01-01", periods=3, tz="UTC"))
    intervals = IntervalList.from_arrays(days, days + pd.Timedelta(1, "ns"), "abc")
    intervals.add(days[2], math.inf, "open")
    assert intervals.overlapping_many(days, days + pd.Timedelta("1h"))[1] == ["a", "b", "c", "open"]
    assert intervals.at(days[0] + pd.Timedelta(1, "ns")) == []
    assert 5 not in intervals and (1, 2) not in intervals


def test_a_pair_has_the_value_none():
    intervals = IntervalList([[1, 2]])
    assert (list(intervals), (1, 2) in intervals) == ([(1, 2, None)], True)
    assert ("a", "b") not in intervals and (2, 1) not in intervals


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (ValueError, "start < stop", lambda t: t.add(3, 3)),
        (ValueError, r"stop \(at position 1", lambda t: t.update([(0, 1), (3, 2)])),
        (ValueError, "start <= stop", lambda t: t.overlapping(3, 2)),
        (ValueError, "NaN", lambda t: t.add(0, math.nan)),
        (ValueError, "NaN", lambda t: t.at(Decimal("nan"))),
        (ValueError, "2 or 3 items", lambda t: t.update([(1, 2, 3, 4)])),
        (ValueError, "length", lambda t: t.count_many([1], [])),
        (ValueError, "length", lambda t: t.count_many(np.array([1, 2]), np.array([3]))),
        (ValueError, "position 1", lambda t: t.count_many(np.array([1, 3]), np.array([2, 2]))),
        (ValueError, "position 0", lambda t: t.count_many(np.array([np.nan]), np.array([2]))),
        (ValueError, "position 0", lambda t: t.from_arrays(np.array([5, 0]), np.array([5, 1]))),
        (TypeError, "triple or a pair", lambda t: t.update([1, 2])),
        (TypeError, "math.inf", lambda t: t.add(1, None)),
        (TypeError, "no order", lambda t: t.at(date(2027, 1, 1))),
        (TypeError, "not supported", lambda t: t.add("a", "b")),
        (TypeError, "not supported", lambda t: t.update([(0, 9), ("a", "b")])),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(error, message, call):
    intervals = IntervalList([(1, 2)])
    assert intervals.count(0, 9) == 1
    with pytest.raises(error, match=message):
        call(intervals)
    assert (list(intervals), intervals.count(0, 9)) == ([(1, 2, None)], 1)


@pytest.mark.full_size
@pytest.mark.parametrize("given_as", [np.array, list])
def test_a_join_that_cannot_fit_fails_early(given_as):
    ends = np.zeros(500_000, int)
    intervals = IntervalList.from_arrays(ends, ends + 1)
    with pytest.raises(MemoryError, match="250,000,000,000 overlaps"):
        intervals.overlapping_many(given_as(ends), given_as(ends + 1))
    assert intervals.count(0, 1) == len(ends)
