"""RampArray and RangeArray against a list."""

from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from rangekit import RampArray, RangeArray

from ..support import invariants
from ..support.fields import opened
from ..support.model import (
    HIGHEST,
    LOWEST,
    Machine,
    all_fit,
    ends,
    numbers,
    places,
    rows,
    same,
    tiny,
)


def changed(values, start, stop, change):
    """Return the values with `change(offset, value)` applied to a range."""
    return [change(i - start, v) if start <= i < stop else v for i, v in enumerate(values)]


def check_queries(real, model, start, stop):
    part = model[start:stop]
    same(real.sum(start, stop), sum(part))
    for name, pick in (("min", min), ("max", max)):
        if part:
            same(getattr(real, name)(start, stop), pick(part))
            same(getattr(real, "arg" + name)(start, stop), start + part.index(pick(part)))
        else:
            for method in (name, "arg" + name):
                with pytest.raises(ValueError):
                    getattr(real, method)(start, stop)


class IntArrayMachine(Machine):
    @initialize(values=rows())
    def create(self, values):
        self.real, self.model = self.kind(values), values

    @rule(ends=ends, amount=numbers)
    def add(self, ends, amount):
        start, stop = self.span(ends)
        result = changed(self.model, start, stop, lambda j, v: v + amount)
        self.update(lambda: self.real.add(start, stop, amount), result)

    @precondition(lambda self: self.model)
    @rule(place=places, value=numbers)
    def set_item(self, place, value):
        i = place % len(self.model)
        result = changed(self.model, i, i + 1, lambda j, v: value)
        self.update(lambda: self.real.__setitem__(i - len(result), value), result)

    @precondition(lambda self: self.model)
    @rule(first=places, second=places)
    def swap(self, first, second):
        i, j = first % len(self.model), second % len(self.model)
        self.real.swap(i, j)
        self.model[i], self.model[j] = self.model[j], self.model[i]

    @rule(ends=ends)
    def query(self, ends):
        check_queries(self.real, self.model, *self.span(ends))

    @rule(many=st.lists(ends, max_size=4))
    def query_many(self, many):
        spans = [(a, b) for a, b in map(self.span, many) if a < b]
        starts, stops = [a for a, _ in spans], [b for _, b in spans]
        for name, fold in (("min_many", min), ("max_many", max), ("sum_many", sum)):
            same(getattr(self.real, name)(starts, stops), [fold(self.model[a:b]) for a, b in spans])


class RampMachine(IntArrayMachine):
    kind = RampArray

    @rule(ends=ends, first=numbers, step=numbers | tiny | st.integers(-(2**58), 2**58))
    def add_ramp(self, ends, first, step):
        start, stop = self.span(ends)
        result = changed(self.model, start, stop, lambda j, v: v + first + j * step)
        self.update(lambda: self.real.add_ramp(start, stop, first, step), result)


class RangeMachine(IntArrayMachine):
    kind = RangeArray

    @rule(ends=ends, value=numbers)
    def assign(self, ends, value):
        start, stop = self.span(ends)
        result = changed(self.model, start, stop, lambda j, v: value)
        self.update(lambda: self.real.assign(start, stop, value), result)

    @rule(ends=ends, low=st.none() | numbers, high=st.none() | numbers)
    def clamp(self, ends, low, high):
        start, stop = self.span(ends)
        if None not in (low, high) and low > high:
            with pytest.raises(ValueError):
                self.real.clamp(start, stop, low, high)
            return
        least, most = -(2**300) if low is None else low, 2**300 if high is None else high
        result = changed(self.model, start, stop, lambda j, v: min(max(v, least), most))
        self.update(lambda: self.real.clamp(start, stop, low, high), result)

    @rule(ends=ends, value=numbers)
    def find(self, ends, value):
        span = self.span(ends)
        above = (i for i in range(*span) if self.model[i] >= value)
        below = (i for i in range(*span) if self.model[i] <= value)
        same(self.real.find_at_least(value, *span), next(above, None))
        same(self.real.find_at_most(value, *span), next(below, None))
        backward = range(*span)[::-1]
        last = next((i for i in backward if self.model[i] >= value), None)
        same(self.real.find_at_least(value, *span, reverse=True), last)
        last = next((i for i in backward if self.model[i] <= value), None)
        same(self.real.find_at_most(value, *span, reverse=True), last)

    @rule(steps=st.lists(st.tuples(ends, numbers), max_size=4))
    def add_many(self, steps):
        rows = [(*self.span(ends), amount) for ends, amount in steps]
        result = self.model
        for start, stop, amount in rows:
            if all_fit(result):
                result = changed(result, start, stop, lambda j, v, amount=amount: v + amount)
        columns = [[row[i] for row in rows] for i in range(3)]
        self.update(lambda: self.real.add_many(*columns), result)


TestRampArray = RampMachine.TestCase
TestRangeArray = RangeMachine.TestCase


def test_repairs_stay_within_their_allowance():
    """Each tilt of an arch moves the leader of every leaf."""
    n = 20_000
    real = RampArray(-((i % 16 - 8) ** 2) for i in range(n))
    calls = 600
    for turn in range(calls // 2):
        real.add_ramp(0, n, 0, -20 if turn % 2 else 20)
        assert real.max(0, n - 1) == (0 if turn % 2 else 20 * (n - 2) - 36)
    assert real.argmax(3, n) == 8
    maxima = opened(real)._row_.highs
    assert maxima.hull is not None
    assert maxima.kinetic.repairs <= 2 * n + calls * 15**2


@pytest.mark.parametrize("scale", [1, 10**6, 2**53])
@pytest.mark.parametrize("shape", ["flat", "noise", "arch", "edge"])
@pytest.mark.parametrize("bridged", [False, True])
def test_ramps_of_alternating_sign_in_either_engine(shape, scale, bridged):
    """Rows near the edge also need the exact overflow test."""
    rng = Random(f"{shape}{scale}")
    n = 1100
    model = {
        "flat": [0] * n,
        "noise": [rng.randint(-3, 3) * scale for _ in range(n)],
        "arch": [-((i - 500) ** 2) * min(scale, 2**43) for i in range(n)],
        "edge": [rng.choice((HIGHEST, LOWEST)) // 16 * rng.randint(0, 15) for _ in range(n)],
    }[shape]
    real = RampArray(model)
    if bridged:
        real.min()
        row = opened(real)._row_
        row.highs.allowance = row.lows.allowance = -(10**9)
    for turn in range(400):
        start, stop = (0, n) if turn % 8 < 6 else sorted(rng.sample(range(n + 1), 2))
        if turn % 2 == 0:
            step = rng.randint(-3, 3) * scale + rng.randint(-1, 1)
            middle = rng.randint(0, stop - start)
        else:
            step = -step
        result = changed(model, start, stop, lambda j, v, s=step, m=middle: v + (j - m) * s)
        if all_fit(result):
            real.add_ramp(start, stop, -middle * step, step)
            model = result
        else:
            with pytest.raises(OverflowError):
                real.add_ramp(start, stop, -middle * step, step)
        check_queries(real, model, *sorted((rng.randint(0, n // 3), rng.randint(n // 2, n))))
    invariants.check(real)
    assert real.tolist() == model


@pytest.mark.parametrize("seed", range(12))
def test_a_ramp_that_just_fits_is_taken_and_one_more_is_refused(seed):
    rng = Random(seed)
    n = rng.randint(100, 700)
    noise = rng.choice((1, 3, 1000, 2**60))
    bend = rng.choice((0, 1, -1, 10**12))
    model = [rng.randint(-noise, noise) - bend * (i - n // 2) ** 2 for i in range(n)]
    real = RampArray(model)
    for _ in range(40):
        start, stop = sorted(rng.sample(range(n + 1), 2))
        step = rng.randint(-3, 3) * rng.choice((1, n, max(1, noise // n), bend * n))
        tilted = [v + j * step for j, v in enumerate(model[start:stop])]
        if max(tilted) - min(tilted) >= 2**64:
            continue
        for first, beyond in ((HIGHEST - max(tilted), 1), (LOWEST - min(tilted), -1)):
            with pytest.raises(OverflowError):
                real.add_ramp(start, stop, first + beyond, step)
            real.add_ramp(start, stop, first, step)
            assert real.sum(start, stop) == sum(tilted) + first * len(tilted)
            real.add_ramp(start, stop, -first, -step)
    assert real.tolist() == model


def test_tags_that_wrap_leave_the_elements_exact():
    real = RampArray([0] * 200)
    for _ in range(300):  # the whole ramp goes to a few tags, and its parts come off elsewhere
        real.add_ramp(0, 200, LOWEST, 2**56)
        assert real.argmax() == 199
        for start in range(0, 200, 10):
            real.add_ramp(start, start + 10, -LOWEST - start * 2**56, -(2**56))
    check_queries(real, [0] * 200, 0, 200)


@pytest.mark.parametrize("scale", [1, 2**56])
@pytest.mark.parametrize("n", [100, 530, 1024])
def test_many_clamps_and_adds(n, scale):
    rng = Random(n)
    model = [rng.randint(-40, 40) * scale for _ in range(n)]
    real = RangeArray(model)
    for _ in range(1200):
        start, stop = sorted(rng.sample(range(n + 1), 2))
        low, high = rng.randint(-60, 5) * scale, rng.randint(5, 60) * scale
        amount = rng.randint(-30, 30) * scale
        result = changed(model, start, stop, lambda j, v, amount=amount: v + amount)
        if rng.random() < 0.6 and all_fit(result):
            real.add(start, stop, amount)
            model = result
        else:
            real.clamp(start, stop, low, high)
            model[start:stop] = [min(max(v, low), high) for v in model[start:stop]]
        if rng.random() < 0.3:
            check_queries(real, model, *sorted(rng.sample(range(n + 1), 2)))
    invariants.check(real)
    assert real.tolist() == model


@pytest.mark.parametrize("then", ["sum", "assign", "clamp"])
@pytest.mark.parametrize("n", [33, 100, 530])
def test_a_run_of_adds_and_point_changes_then_another_call(n, then):
    rng = Random(n)
    real, model = RangeArray([0] * n), [0] * n
    for turn in range(400):
        start, stop = sorted(rng.sample(range(n + 1), 2))
        if turn == 300:
            getattr(real, then)(1, n - 1, *[2] * (then != "sum"))
            model[1:-1] = [{"sum": v, "assign": 2, "clamp": max(v, 2)}[then] for v in model[1:-1]]
        elif turn % 9 == 8:
            real[start] = model[start] = model[stop - 1]
        else:
            amount = rng.randint(-1, 1)
            real.add(start, stop, amount)
            model[start:stop] = [v + amount for v in model[start:stop]]
        start, stop = sorted(rng.sample(range(n + 1), 2))
        assert real.min(start, stop) == min(model[start:stop])
        if turn % 7 == 0:
            assert real.argmax(start, stop) == max(range(start, stop), key=model.__getitem__)
    invariants.check(real)
    assert real.tolist() == model
