"""SumTree against a list."""

import math
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from rangekit import SumTree

from ..support.model import Machine, all_fit, ends, numbers, places, rows, same


def check_extremes(machine, start, stop):
    for name, pick in (("min", min), ("max", max)):
        if start < stop:
            same(getattr(machine.real, name)(start, stop), pick(machine.model[start:stop]))
        else:
            with pytest.raises(ValueError):
                getattr(machine.real, name)(start, stop)


class IntMachine(Machine):
    @initialize(values=rows(), positive=st.booleans())
    def create(self, values, positive):
        self.model = [max(v, 0) for v in values] if positive else values
        self.real = SumTree(self.model)

    def replaced(self, pairs):
        result = list(self.model)
        for i, weight in pairs:
            result[i] = weight
        return result

    @precondition(lambda self: self.model)
    @rule(place=places, weight=numbers, add=st.booleans())
    def change(self, place, weight, add):
        i = place % len(self.model)
        method = self.real.add if add else self.real.__setitem__
        self.update(lambda: method(i, weight), self.replaced([(i, weight + add * self.model[i])]))

    @precondition(lambda self: self.model)
    @rule(pairs=st.lists(st.tuples(places, numbers), max_size=4))
    def set_and_get_many(self, pairs):
        indices = [place % len(self.model) for place, _ in pairs]
        weights = [weight for _, weight in pairs]
        result = self.replaced(zip(indices, weights)) if all_fit(weights) else weights
        self.update(lambda: self.real.set_many(indices, weights), result)
        same(self.real.get_many(indices), [self.model[i] for i in indices])

    @rule(weights=st.lists(numbers, max_size=3) | rows(), singly=st.booleans())
    def grow(self, weights, singly):
        if singly and weights:
            self.update(lambda: self.real.append(weights[0]), self.model + weights[:1])
        else:
            self.update(lambda: self.real.extend(weights), self.model + weights)

    @rule(ends=ends)
    def extremes(self, ends):
        check_extremes(self, *self.span(ends))

    @rule(ends=ends)
    def sum(self, ends):
        start, stop = self.span(ends)
        same(self.real.sum(start, stop), sum(self.model[start:stop]))
        same(self.real.sum_many([start], [stop]), [sum(self.model[start:stop])])

    @rule(place=places, offset=st.integers(-1, 1))
    def search(self, place, offset):
        prefixes = [0, *accumulate(self.model)]
        mass = prefixes[place % len(prefixes)] + offset
        if 0 <= mass < prefixes[-1] and min(self.model) >= 0:
            expected = next(i for i, total in enumerate(prefixes[1:]) if total > mass)
            same(self.real.search(mass), expected)
            same(self.real.search_many([mass, mass]), [expected, expected])
        else:
            with pytest.raises(ValueError):
                self.real.search(mass)


weights = st.sampled_from([0.0, 0.1, 0.3, 1.0, 1e16, 5e-324]) | st.floats(0, 1e300)


class FloatMachine(Machine):
    @initialize(values=st.lists(weights, max_size=70))
    def create(self, values):
        self.real, self.model = SumTree(values, dtype=float), values

    @precondition(lambda self: self.model)
    @rule(place=places, weight=weights, how=st.integers(0, 2))
    def change(self, place, weight, how):
        i = place % len(self.model)
        if how == 0:
            self.real[i] = weight
        elif how == 1:
            self.real.set_many([i, i], [7.0, weight])
        else:
            self.real.add(i, weight)
            weight += self.model[i]
        self.model[i] = weight

    @rule(more=st.lists(weights, min_size=1, max_size=20))
    def grow(self, more):
        self.real.append(more[0])
        self.real.extend(more[1:])
        self.model = self.model + more

    @rule(ends=ends)
    def extremes(self, ends):
        check_extremes(self, *self.span(ends))

    @rule(ends=ends)
    def sum_is_close_and_has_no_history(self, ends):
        start, stop = self.span(ends)
        total = self.real.sum(start, stop)
        assert math.isclose(total, math.fsum(self.model[start:stop]), rel_tol=1e-14)
        same(total, SumTree(self.model, dtype=float).sum(start, stop))

    @rule(place=places, below=st.booleans())
    def search(self, place, below):
        mass = self.real.sum(0, place % (len(self.model) + 1))
        mass = math.nextafter(mass, 0) if below else mass
        if mass < self.real.sum():
            i = self.real.search(mass)
            assert self.model[i] > 0
            assert self.real.sum(0, i) <= mass < self.real.sum(0, i + 1) * (1 + 1e-14)
        else:
            with pytest.raises(ValueError):
                self.real.search(mass)


TestIntegers = IntMachine.TestCase
TestFloats = FloatMachine.TestCase


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    "store", [SumTree.add, SumTree.__setitem__, lambda t, i, w: t.set_many([i], [w])]
)
def test_sums_stay_exact_as_they_outgrow_64_bits(store, sign):
    model = [0, sign * 2**61, 0, 0, 0, 0, 0]
    tree = SumTree(model)
    for i in range(2, 7):
        model[i] = sign * 2**61
        store(tree, i, model[i])
        assert [tree.sum(0, stop) for stop in range(1, 8)] == list(accumulate(model))


@given(st.lists(st.integers(-9, 9), max_size=70), st.data())
def test_float_sums_of_small_integers_are_exact(values, data):
    start = data.draw(st.integers(0, len(values)))
    stop = data.draw(st.integers(start, len(values)))
    same(SumTree(values, dtype=float).sum(start, stop), float(sum(values[start:stop])))


@pytest.mark.parametrize("unit", [1, 0.25, 2**61])
@pytest.mark.parametrize("rng", [Random, np.random.default_rng])
def test_samples_follow_the_weights_and_the_seed(unit, rng):
    tree = SumTree([3 * unit, 0, unit, 2 * unit, 0])
    drawn = tree.sample(6000, rng(1))
    assert type(drawn) is (list if rng is Random else np.ndarray)
    assert list(drawn) == list(tree.sample(6000, rng(1)))
    counts = Counter(map(int, drawn))
    assert counts == pytest.approx({0: 3000, 2: 1000, 3: 2000}, rel=0.1)


@pytest.mark.parametrize("rng", [None, np.random.default_rng(0)])
def test_sampling_edges(rng):
    assert list(SumTree([0.0, 5e-324]).sample(50, rng)) == [1] * 50
    assert list(SumTree([]).sample(0, rng)) == []
    for values, count in (([], 1), ([0, 0], 1), ([0.0], 1), ([2, -1], 1), ([1], -1)):
        with pytest.raises(ValueError):
            SumTree(values).sample(count, rng)
    with pytest.raises(TypeError):
        SumTree([1]).sample(1, 42)


def test_dtype():
    assert SumTree([1, np.float32(2)]).dtype is float
    assert SumTree(np.zeros(0)).dtype is float
    assert SumTree(iter([1, 2])).dtype is int
    assert SumTree([1], dtype=np.float64).dtype is SumTree([], dtype=np.dtype("f8")).dtype is float
    assert SumTree([], dtype=np.int64).dtype is int
    same(SumTree([Fraction(1, 2), Decimal(2), 3], dtype=float).tolist(), [0.5, 2.0, 3.0])
    tree = SumTree([1])
    for call in (
        lambda: tree.add(0, 1.0),
        lambda: tree.set_many([0], np.ones(1)),
        lambda: SumTree([0.5], dtype=int),
    ):
        with pytest.raises(TypeError, match="dtype=float"):
            call()
    for value in ("3", b"3", None, 1j, np.complex64(1)):
        with pytest.raises(TypeError):
            SumTree([value], dtype=float)
    with pytest.raises(TypeError):
        SumTree([], dtype=str)


def test_float_limits_change_nothing():
    tree = SumTree([1e308, 0.0, 1.0])
    for error, call in (
        (OverflowError, lambda: tree.add(0, 1e308)),
        (OverflowError, lambda: tree.set_many([2, 1, 2], [5.0, 1e308, 6.0])),
        (OverflowError, lambda: tree.add(0, 10**400)),
        (OverflowError, lambda: SumTree([1e308, 1e308])),
        (OverflowError, lambda: SumTree([-1e308, 1e308, 1e308, 0.0]).sum(1, 3)),
        (OverflowError, lambda: tree.extend([1.0, 1e308, 2.0])),
        (ValueError, lambda: tree.add(0, math.inf)),
        (ValueError, lambda: tree.search(10**400)),
        (ValueError, lambda: tree.search_many([10**400])),
    ):
        with pytest.raises(error):
            call()
    assert (tree.tolist(), tree.sum(), tree.search(0)) == ([1e308, 0.0, 1.0], 1e308, 0)


SOURCES = [Random, np.random.default_rng, np.random.RandomState]


@pytest.mark.parametrize("unit", [1, 0.25, 2**61])
@pytest.mark.parametrize("rng", SOURCES)
def test_a_stratified_sample_takes_one_from_each_part(unit, rng):
    tree = SumTree([3 * unit, 0, unit, 2 * unit, 0])
    assert list(tree.sample(6, rng(1), stratified=True)) == [0, 0, 0, 2, 3, 3]
    source = rng(1)
    halves = Counter(tree.sample(2, source, stratified=True)[1] for _ in range(3000))
    assert halves == pytest.approx({2: 1000, 3: 2000}, rel=0.1)


@pytest.mark.parametrize("unit", [1, 0.25, 2**61])
@pytest.mark.parametrize("rng", SOURCES)
def test_without_replacement_each_draw_is_by_the_weight_that_is_left(unit, rng):
    weights = [3 * unit, 0, unit, 2 * unit]
    tree, source = SumTree(weights), rng(1)
    pairs = Counter(tuple(tree.sample(2, source, replace=False)) for _ in range(6000))
    expected = {(0, 2): 1000, (0, 3): 2000, (2, 0): 600, (2, 3): 400, (3, 0): 1500, (3, 2): 500}
    assert pairs == pytest.approx(expected, rel=0.15)
    assert sorted(tree.sample(3, source, replace=False)) == [0, 2, 3]
    for count, options in ((4, {}), (10**15, {}), (1, {"stratified": True})):
        with pytest.raises(ValueError):
            tree.sample(count, source, replace=False, **options)
    assert (tree.tolist(), tree.sum(), tree.min(2)) == (weights, 6 * unit, unit)


def test_seeded_draws_are_those_of_the_first_release():
    found = [
        list(map(int, SumTree([3 * unit, unit, 2 * unit]).sample(8, rng(5))))
        for unit in (1, 0.1, 2**61)
        for rng in SOURCES[:2]
    ]
    assert found == [
        [2, 0, 2, 0, 2, 2, 2, 2],
        [2, 2, 0, 2, 0, 1, 1, 0],
        [1, 2, 2, 2, 2, 2, 0, 0],
        [2, 2, 1, 0, 0, 0, 0, 0],
        [0, 0, 2, 2, 2, 0, 0, 0],
        [1, 1, 2, 2, 1, 0, 0, 0],
    ]


@pytest.mark.parametrize("weights", [[1, 2], [1.0, 2.0], [2**62, 2**62, 0]])
def test_numpy_random_itself_is_a_source(weights):
    assert set(SumTree(weights).sample(200, np.random)) == {0, 1}


def test_a_negative_weight_is_named():
    tree = SumTree([1.0, 0.0])
    for amount in (0.3, -0.1, -0.2):
        tree.add(1, amount)
    with pytest.raises(ValueError, match=r"index 1 has -2\.77"):
        tree.search(0)
