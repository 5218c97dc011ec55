"""FoldMap against a dict, and RangeMap against a list of pieces in fractions."""

import copy
import math
import operator
import pickle
import tracemalloc
from collections.abc import MutableMapping
from datetime import date, datetime, timedelta
from fractions import Fraction
from functools import reduce
from random import Random

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rangekit import COMPILED, FoldMap, RangeMap

from ..support import invariants, ops
from ..support.model import EDGES, HIGHEST, LOWEST, numbers, same

keys = st.integers(-400, 400) | st.sampled_from([*EDGES, 0.5, 2.0**63])
limits = st.none() | keys


class MapMachine(RuleBasedStateMachine):
    @initialize(
        algebra=ops.ALGEBRAS, size=st.sampled_from([0, 5, 300]), eager=st.booleans(), data=st.data()
    )
    def create(self, algebra, size, eager, data):
        self.op, first, self.values = algebra
        seeds = data.draw(st.lists(first, min_size=1, max_size=4))
        pairs = [(i * 37 % 250, seeds[i % len(seeds)]) for i in range(size)]
        native = True if eager and self.op is ops.then else None
        self.real, self.model = FoldMap(pairs, self.op, identity=None, native=native), dict(pairs)

    def between(self, low, high):
        return [
            k
            for k in sorted(self.model)
            if (low is None or k >= low) and (high is None or k < high)
        ]

    @rule(key=keys, count=st.sampled_from([1, 1, 70]), how=st.integers(0, 2), data=st.data())
    def set(self, key, count, how, data):
        value = data.draw(self.values)
        for target in (self.real, self.model):
            if how == 0:
                target.update((key + i, value) for i in range(count))
            for i in range(count if how else 0):
                (target.__setitem__, target.setdefault)[how - 1](key + i, value)

    @rule(key=keys)
    def look_up_and_remove(self, key):
        ordered = sorted(self.model)
        same((self.real.get(key), key in self.real), (self.model.get(key), key in self.model))
        assert self.real.floor(key) == max((k for k in ordered if k <= key), default=None)
        assert self.real.lower(key) == max((k for k in ordered if k < key), default=None)
        assert self.real.higher(key) == min((k for k in ordered if k > key), default=None)
        assert self.real.ceiling(key) == min((k for k in ordered if k >= key), default=None)
        assert self.real.bisect_left(key) == sum(k < key for k in ordered)
        assert self.real.bisect_right(key) == len(list(self.real.irange(maximum=key)))
        same(self.real.pop(key, None), self.model.pop(key, None))
        for call in (operator.getitem, operator.delitem, FoldMap.pop):
            with pytest.raises(KeyError):
                call(self.real, key)

    @rule(index=st.integers(-9, 9))
    def by_rank(self, index):
        if -len(self.model) <= index < len(self.model):
            key = sorted(self.model)[index]
            assert (
                self.real.peekitem(index) == self.real.popitem(index) == (key, self.model.pop(key))
            )
        else:
            with pytest.raises(IndexError if self.model else KeyError):
                self.real.popitem(index)

    @rule(low=limits, high=limits)
    def fold(self, low, high):
        values = [self.model[k] for k in self.between(low, high)]
        same(self.real.fold(low, high), reduce(self.op, values) if values else None)

    @rule(low=limits, high=limits)
    def drop(self, low, high):
        gone = self.between(low, high)
        assert self.real.drop(low, high) == len(gone)
        for key in gone:
            del self.model[key]

    @rule()
    def clone(self):
        self.teardown()
        self.real = pickle.loads(pickle.dumps(self.real))

    def teardown(self):
        if hasattr(self, "real"):
            invariants.check(self.real)
            same(list(self.real.items()), sorted(self.model.items()))
            assert self.real == self.model and isinstance(self.real, MutableMapping)
            same(
                list(reversed(self.real.values())), [v for _, v in sorted(self.model.items())][::-1]
            )


TestFoldMap = MapMachine.TestCase


@pytest.mark.parametrize("low", [None, -1, 0, 17, 290, 999])
def test_find_sees_only_true_folds(low):
    mapping = FoldMap({i: chr(256 + i) for i in range(300)}, operator.add)
    mapping.drop(40, 90)
    later = list(mapping.irange(low))
    whole = "".join(map(mapping.get, later))
    for count in range(1, len(later) + 2, 7):
        found = mapping.find(
            lambda text, n=count: (whole.startswith(text) and len(text) >= n) or 0, low
        )
        assert found == (later[count - 1] if count <= len(later) else None)


def test_a_value_that_op_rejects_changes_nothing():
    mapping = FoldMap(enumerate(range(64)), operator.add)
    for change in (
        lambda: mapping.__setitem__(5, "x"),
        lambda: mapping.__setitem__(5.5, "x"),
        lambda: mapping.update([(i / 3, 1) for i in range(99)] + [(7, "x")]),
    ):
        with pytest.raises(TypeError):
            change()
        assert (mapping.fold(), dict(mapping)) == (2016, dict(enumerate(range(64))))


points = st.integers(-60, 60) | st.sampled_from([LOWEST, HIGHEST, HIGHEST - 1, 2**70, 0.5, -0.25])
spans = st.lists(points, min_size=2, max_size=2).map(sorted)
reals = st.sampled_from([0.1, 0.2, -0.1, 1.0, 1e16, -1e16, 2**53 + 1, 1e-20]) | st.floats(
    -1e308, 1e308
)


class LineMachine(RuleBasedStateMachine):
    """The model is the exact value from each of some points on."""

    @initialize(default=st.sampled_from([0, -7, HIGHEST, 0.0, 0.1]), filled=st.booleans())
    def create(self, default, filled):
        self.real, self.default = RangeMap(default), default
        self.amounts = reals if type(default) is float else numbers | st.integers(-3, 3)
        self.model = {-math.inf: Fraction(default)}
        for i in range(250 * filled):
            self.change((i / 4 - 30, i / 4 - 29.5), -(i * 7 % 5), True)

    def exact(self, x):
        return self.model[max(point for point in self.model if point <= x)]

    def value(self, x):
        return type(self.default)(self.exact(x))

    def starts(self, start, stop):
        return [start, *sorted(x for x in self.model if start < x < stop)] if start < stop else []

    def change(self, span, number, adding):
        start, stop = span
        model = {**self.model, start: self.exact(start), stop: self.exact(stop)}
        for x in self.starts(start, stop):
            model[x] = model[x] * adding + Fraction(number)
        call = self.real.add if adding else self.real.assign
        limit = 2**1024 - 2**970
        low, high = (1 - limit, limit - 1) if type(self.default) is float else (LOWEST, HIGHEST)
        if all(low <= value <= high for value in model.values()):
            call(start, stop, number)
            self.model = model
        else:
            with pytest.raises(OverflowError):
                call(start, stop, number)

    @rule(span=spans, adding=st.booleans(), data=st.data())
    def update(self, span, adding, data):
        self.change(span, data.draw(self.amounts), adding)

    @rule(span=spans)
    def query(self, span):
        start, stop = span
        same(self.real.get_many(span), [self.value(start), self.value(stop)])
        starts = self.starts(start, stop)
        values = list(map(self.value, starts))
        if starts:
            assert (self.real.min(start, stop), self.real.max(start, stop)) == (
                min(values),
                max(values),
            )
        assert self.real.max(start) == max(map(self.value, self.starts(start, math.inf)))
        ends = [*starts[1:], stop]
        area = sum(self.exact(a) * (Fraction(b) - Fraction(a)) for a, b in zip(starts, ends))
        if abs(area) < 1e308:
            found = self.real.integral(start, stop)
            assert found == (area if type(found) is int else float(area))
        pieces = []
        for piece in zip(starts, ends, values):
            merged = pieces and pieces[-1][2] == piece[2]
            pieces[len(pieces) - bool(merged) :] = [
                (pieces[-1][0] if merged else piece[0], *piece[1:])
            ]
        assert list(self.real.items(start, stop)) == [p for p in pieces if p[2] != self.default]

    @rule(
        span=spans,
        x=points,
        nudge=st.sampled_from([0, 0, 1, -1, Fraction(1, 10**30), math.inf]),
        length=st.integers(1, 9),
    )
    def find(self, span, x, nudge, length):
        goal = Fraction(self.value(x)) + nudge
        starts = self.starts(*span)
        assert self.real.find_at_least(goal, *span) == next(
            (x for x in starts if self.value(x) >= goal), None
        )
        assert self.real.find_at_most(goal, *span) == next(
            (x for x in starts if self.value(x) <= goal), None
        )
        fits = (
            x
            for x in starts
            if x + length <= span[1]
            and all(self.value(y) <= goal for y in self.starts(x, x + length))
        )
        assert self.real.find_gap(length, goal, *span) == next(fits, None)

    @rule(how=st.sampled_from([copy.copy, lambda line: pickle.loads(pickle.dumps(line))]))
    def clone(self, how):
        invariants.check(self.real)
        self.real = how(self.real)
        values = [self.model[x] for x in sorted(self.model)]
        assert len(self.real) == sum(a != b for a, b in zip(values, values[1:]))


TestRangeMap = LineMachine.TestCase
TestRangeMap.settings = settings(max_examples=25, stateful_step_count=20)


def test_depth_over_dates():
    line = RangeMap()
    line.add(date(2027, 3, 1), date(2027, 3, 8), 1)
    line.add(date(2027, 3, 6), date(2027, 3, 12), 1)
    assert (line.max(), line.integral(date(2027, 1, 1), date(2028, 1, 1))) == (2, timedelta(13))
    assert line.find_gap(timedelta(5), 1, date(2027, 3, 2)) == date(2027, 3, 8)
    for error, call in (
        (TypeError, lambda: line.add(1, 2, 1)),
        (TypeError, lambda: line["a"]),
        (ValueError, lambda: line.add(2, 1, 1)),
    ):
        with pytest.raises(error):
            call()
    assert len(line) == 4


def test_coverage_leaves_no_residue():
    line = RangeMap(0.0)
    line.add(0, 2, 0.1)
    line.add(1, 3, 0.2)
    same((line[2], line[3]), (0.2, 0.0))


def test_infinite_ends():
    line = RangeMap()
    line.add(-math.inf, 0, 2)
    line.add(0, math.inf, 1)
    assert (line.min(), line.max(), line.integral(-2, 3), line.find_at_most(0, 0)) == (
        1,
        2,
        7,
        None,
    )


@pytest.mark.parametrize("unit", ["D", "m", "us", "ns"])
def test_arrays_of_datetimes(unit):
    days = np.array(["2027-03-01", "2027-03-06", "2027-03-08", "2027-03-12"], f"M8[{unit}]")
    line = RangeMap(0.0)
    line.add_many(days[:2], days[2:], np.array([1, 2]))
    assert line.get_many(days).tolist() == [1.0, 3.0, 2.0, 0.0]
    assert (
        line.min_many(days[:1], days[3:]).tolist(),
        line.max_many(days[:1], days[3:]).tolist(),
    ) == ([1.0], [3.0])
    assert line[(date if unit == "D" else datetime)(2027, 3, 7)] == 3


def test_a_batch_that_fails_changes_nothing():
    line = RangeMap()
    for error, starts, stops, amounts in (
        (OverflowError, [0, 1], [5, 9], [HIGHEST, 1]),
        (TypeError, [0, date.min], [5, date.max], 1),
        (TypeError, [0], [1], 0.5),
    ):
        with pytest.raises(error):
            line.add_many(starts, stops, amounts)
        assert len(line) == 0


def test_memory_returns_when_entries_leave():
    count = 100_000 if COMPILED else 1500
    order = Random(0).sample(range(count), count)
    tracemalloc.start()
    line, mapping = RangeMap(0.0), FoldMap({}, operator.add)
    new = tracemalloc.get_traced_memory()[0]
    for sign in (1, -1):
        for i in order:
            line.add(3 * i, 3 * i + 5, sign * i / 7)
            mapping.__setitem__(i, i) if sign > 0 else mapping.pop(i)
    left = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert (len(line), len(mapping)) == (0, 0) and left < new + 25_000


@pytest.mark.parametrize("default", [0, 0.5])
@pytest.mark.parametrize("point", [int, lambda i: datetime(2027, 1, 1) + timedelta(i)])
def test_many_ranges_into_an_empty_map_are_as_if_added_in_turn(default, point):
    rng = Random(1)
    ends = [sorted(rng.choices(range(150), k=2)) for _ in range(300)]
    rows = [(point(a), point(b), rng.randint(-2, 2) * (default or 1)) for a, b in ends]
    bulk, single = RangeMap(default), RangeMap(default)
    bulk.add_many(*zip(*rows))
    for row in rows:
        single.add(*row)
    invariants.check(bulk)
    assert bulk.__getstate__() == single.__getstate__()


END_COLUMNS = {
    "integers": lambda ends: np.array(ends) + 2**60,
    "floats": lambda ends: np.array([math.inf if end == 149 else end / 4 for end in ends], "f4"),
    "dates": lambda ends: np.array(ends, "M8[D]"),
    "nanoseconds": lambda ends: np.array(ends, "M8[ns]"),
    "durations": lambda ends: np.array(ends, "m8[s]"),
    "zoned": lambda ends: pd.Series(np.array(ends, "M8[h]").astype("M8[ns]")).dt.tz_localize("UTC"),
    "polars": pl.Series,
}


@pytest.mark.parametrize("column", END_COLUMNS)
@pytest.mark.parametrize("scales", [[1], [2**56], [0.1], [1e-30, 1e30]], ids=str)
def test_columns_into_an_empty_map_are_as_if_added_in_turn(column, scales):
    rng = Random(2)
    ends = [sorted(rng.choices(range(150), k=2)) for _ in range(300)]
    starts, stops = map(END_COLUMNS[column], map(list, zip(*ends)))
    amounts = [rng.randint(-2, 2) * rng.choice(scales) for _ in ends]
    bulk, single = RangeMap(0 * scales[0]), RangeMap(0 * scales[0])
    bulk.add_many(starts, stops, amounts)
    for row in zip(starts, stops, amounts):
        single.add(*row)
    invariants.check(bulk)
    assert list(bulk.items()) == list(single.items())
    if max(scales) <= 1:  # else it is beyond a timedelta
        assert bulk.integral(starts[0], stops[0]) == single.integral(starts[0], stops[0])


def test_bad_columns_leave_an_empty_map_empty():
    line = RangeMap()
    for error, starts, stops, amounts in (
        (OverflowError, [0, 1], [5, 9], [HIGHEST, 1]),
        (ValueError, [0, 7], [5, 6], 1),
        (ValueError, [0, math.nan], [5, 6], 1),
        (ValueError, [0, 1], [5, 6], [1]),
    ):
        with pytest.raises(error):
            line.add_many(np.array(starts), np.array(stops), amounts)
        assert len(line) == 0
