"""SortedMultiset against a sorted list."""

import tracemalloc
from bisect import bisect_left, bisect_right, insort
from fractions import Fraction
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule
from sortedcontainers import SortedList

import rangekit
from rangekit import SortedMultiset

from ..support import invariants
from ..support.model import HIGHEST, LOWEST, Machine, ends, numbers, places, rows, same, sizes

periods = st.integers(1, 9) | st.integers(1, 3000) | numbers.map(lambda k: abs(k) + 1)
reals = st.floats(allow_nan=False) | st.fractions() | st.decimals(allow_nan=False)


def distances(values, k):
    return sum(min(v % k, -v % k) for v in values)


class MultisetMachine(Machine):
    @initialize(values=rows(sizes | st.sampled_from([1152, 1153, 2100])))
    def create(self, values):
        self.real, self.model = SortedMultiset(values), sorted(values)

    def near(self, place, value):
        """Prefer a member or its neighbour."""
        if self.model and place % 4:
            return self.model[place % len(self.model)] + place % 4 - 2
        return value

    @rule(place=places, value=numbers)
    def add(self, place, value):
        value = self.near(place, value)
        self.update(lambda: self.real.add(value), sorted([*self.model, value]))

    @rule(values=rows() | st.lists(numbers, max_size=3))
    def add_many(self, values):
        self.update(lambda: self.real.update(values), sorted(self.model + values))

    @rule(place=places, value=numbers, quietly=st.booleans())
    def remove(self, place, value, quietly):
        value = self.near(place, value)
        if value in self.model or quietly:
            (self.real.discard if quietly else self.real.remove)(value)
            if value in self.model:
                self.model.remove(value)
        else:
            with pytest.raises(ValueError):
                self.real.remove(value)

    @precondition(lambda self: self.model)
    @rule(place=places, count=st.sampled_from([1, 40, 500]))
    def pop(self, place, count):
        for _ in range(min(count, len(self.model))):
            index = place % (2 * len(self.model)) - len(self.model)
            same(self.real.pop(index), self.model.pop(index))

    @rule(amount=numbers)
    def shift(self, amount):
        self.update(lambda: self.real.shift(amount), [v + amount for v in self.model])

    @rule(place=places, value=numbers)
    def look_up(self, place, value):
        value = self.near(place, value)
        real, model = self.real, self.model
        same(real.bisect_left(value), bisect_left(model, value))
        same(real.bisect_right(value), bisect_right(model, value))
        same(real.count(value), model.count(value))
        same(value in real, value in model)
        same(real.floor(value), max((v for v in model if v <= value), default=None))
        same(real.ceiling(value), min((v for v in model if v >= value), default=None))
        same(real.distance_to(value), sum(abs(v - value) for v in model))

    @rule(place=places, real=reals, half=st.sampled_from([0.0, 0.5, Fraction(1, 3)]))
    def look_up_a_real_number(self, place, real, half):
        value = self.near(place, 0) + half if place % 4 else real
        model = self.model
        same(self.real.bisect_left(value), bisect_left(model, value))
        same(self.real.bisect_right(value), bisect_right(model, value))
        same((self.real.count(value), value in self.real), (model.count(value), value in model))
        same(self.real.floor(value), max((v for v in model if v <= value), default=None))
        same(self.real.lower(value), max((v for v in model if v < value), default=None))
        same(self.real.higher(value), min((v for v in model if v > value), default=None))
        same(self.real.ceiling(value), min((v for v in model if v >= value), default=None))
        self.real.discard(value)
        if value in model:
            model.remove(value)

    @rule(
        ends=st.tuples(places, places),
        limit=st.none() | reals,
        flags=st.tuples(*[st.booleans()] * 3),
    )
    def irange(self, ends, limit, flags):
        low, high = (self.near(end, limit) for end in ends)
        expected = SortedList(self.model).irange(low, high, flags[:2], flags[2])
        same(list(self.real.irange(low, high, flags[:2], flags[2])), list(expected))

    @rule(ends=ends, step=st.sampled_from([None, 2, -1, 40]))
    def delete(self, ends, step):
        start, stop = self.span(ends)
        for index in [slice(start, stop, step)] + [-1] * (stop - start < len(self.model)):
            del self.real[index], self.model[index]

    @rule(ends=ends)
    def sum(self, ends):
        start, stop = self.span(ends)
        same(self.real.sum(start, stop), sum(self.model[start:stop]))

    @rule(k=periods, times=st.sampled_from([1, 30]))
    def distance_to_multiples(self, k, times):
        expected = distances(self.model, k)
        for _ in range(times):  # repeats pay for the table
            same(self.real.distance_to_multiples(k), expected)


TestSortedMultiset = MultisetMachine.TestCase


@pytest.mark.parametrize("order", ["rising", "falling", "random", "equal"])
def test_grow_to_three_levels_and_shrink_to_nothing(order):
    rng = Random(order)
    n = 6000
    values = {
        "rising": list(range(n)),
        "falling": list(range(n, 0, -1)),
        "random": [rng.randint(LOWEST, HIGHEST) for _ in range(n)],
        "equal": [7] * n,
    }[order]
    real, model = SortedMultiset(), []
    for turn, value in enumerate(values + rng.sample(values, n)):
        if turn < n:
            real.add(value)
            insort(model, value)
        else:
            real.remove(value)
            del model[bisect_left(model, value)]
        if turn % 500 == 499:
            invariants.check(real)
            k = rng.choice((3, 1000, 2**60))
            assert real.distance_to_multiples(k) == distances(model, k)
            assert real.sum(0, len(model) // 2) == sum(model[: len(model) // 2])
            assert real.tolist() == model
    real.add(1)
    assert real.tolist() == [1]


@pytest.mark.parametrize("centre", [0, LOWEST + 30000, HIGHEST - 30000])
def test_distances_on_a_narrow_spread_that_grows_and_moves(centre):
    rng = Random(centre)
    model = [centre + rng.randint(-50, 50) for _ in range(300)]
    real = SortedMultiset(model)
    for turn in range(1500):
        model.append(centre + rng.randint(-15 * turn, 15 * turn))
        real.add(model[-1])
        if turn % 3 == 0:
            real.remove(model.pop(rng.randrange(len(model))))
        if turn % 5 == 0:
            amount = rng.randint(-9, 9)
            real.shift(amount)
            model = [v + amount for v in model]
        k = rng.choice((turn + 1, rng.randint(1, 60000), 2**63 + turn, 2**64 - turn))
        assert real.distance_to_multiples(k) == distances(model, k)


def test_a_value_far_outside_the_table_is_not_mistaken_for_one_inside():
    model = [HIGHEST - i for i in range(5000)]
    real = SortedMultiset(model)
    for _ in range(9):
        real.distance_to_multiples(7)
    real.add(LOWEST + 3)
    assert real.distance_to_multiples(7) == distances([*model, LOWEST + 3], 7)


@pytest.mark.parametrize("spread", [10**5, 10**6, 10**18])
def test_spread_alone_takes_no_memory(spread):
    tracemalloc.start()
    real = SortedMultiset([0, spread])
    for k in range(1, 3000):
        real.distance_to_multiples(k)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000


@pytest.mark.parametrize("k", [0, -1, -(2**200)])
def test_k_must_be_positive(k):
    with pytest.raises(ValueError):
        SortedMultiset([1]).distance_to_multiples(k)


def test_clear():
    real = SortedMultiset(range(100))
    real.clear()
    real.add(HIGHEST)
    assert real.tolist() == [HIGHEST]


@pytest.mark.parametrize("bits", range(48, 56))
def test_division_is_exact_where_doubles_stop_being_so(bits):
    for k in (3, 1000003, 2**bits // 3, 2**bits - 1, 2**bits + 1):
        multiple = 2**bits // k * k
        for value in (multiple - 1, multiple + 1, 1 - multiple, -1 - multiple):
            assert SortedMultiset([value]).distance_to_multiples(k) == 1


def test_a_table_does_not_outweigh_few_members():
    tracemalloc.start()
    real = SortedMultiset(range(0, 2 * 10**6, 6667))
    for _ in range(10_000 if rangekit.COMPILED else 50):
        real.distance_to_multiples(3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


@pytest.mark.parametrize("centre", [0, LOWEST + 9999, HIGHEST - 9999])
def test_many_close_members_are_counted_while_they_wait(centre):
    rng = Random(centre)
    real, model = SortedMultiset([centre]), [centre]
    for turn in range(1, 40):
        batch = [centre + rng.randint(-20 * turn, 20 * turn) for _ in range(3000)]
        real.update(batch)
        real.shift(turn % 3 - 1)
        model = [value + turn % 3 - 1 for value in model + batch]
        if turn % 13 == 0:
            invariants.check(real)
            assert real.distance_to_multiples(turn) == distances(model, turn)
    assert real.tolist() == sorted(model)
