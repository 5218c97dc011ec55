"""FoldDeque and rolling against a deque and reduce."""

import operator
import weakref
from collections import deque
from functools import reduce

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from rangekit import FoldDeque, rolling

from ..support.model import Machine, same
from ..support.ops import ALGEBRAS


class DequeMachine(Machine):
    @initialize(
        algebra=ALGEBRAS,
        maxlen=st.sampled_from([None, None, 0, 1, 2, 5, 17]),
        eager=st.booleans(),
        data=st.data(),
    )
    def create(self, algebra, maxlen, eager, data):
        self.op, first, self.values = algebra
        self.eager = eager
        self.twin = deque(data.draw(st.lists(first, max_size=20)), maxlen)
        self.real = FoldDeque(self.twin, self.op, maxlen=maxlen, identity=None)

    @property
    def model(self):
        return list(self.twin)

    @rule(name=st.sampled_from(["append", "appendleft"]), times=st.integers(1, 20), data=st.data())
    def append(self, name, times, data):
        for value in (data.draw(st.lists(self.values, min_size=1, max_size=3)) * times)[:times]:
            getattr(self.real, name)(value)
            getattr(self.twin, name)(value)

    @rule(name=st.sampled_from(["extend", "extendleft"]), times=st.integers(1, 9), data=st.data())
    def extend(self, name, times, data):
        values = data.draw(st.lists(self.values, max_size=6)) * times
        getattr(self.real, name)(iter(values))
        getattr(self.twin, name)(values)

    @rule(name=st.sampled_from(["pop", "popleft"]))
    def pop(self, name):
        if self.twin:
            same(getattr(self.real, name)(), getattr(self.twin, name)())
        else:
            with pytest.raises(IndexError):
                getattr(self.real, name)()

    @rule(side=st.sampled_from(["", "left"]), count=st.integers(0, 60))
    def drop(self, side, count):
        if count > len(self.twin):
            with pytest.raises(IndexError):
                getattr(self.real, "drop" + side)(count)
            return
        getattr(self.real, "drop" + side)(count)
        for _ in range(count):
            getattr(self.twin, "pop" + side)()

    @rule()
    def clear(self):
        self.real.clear()
        self.twin.clear()

    @rule()
    def fold(self):
        same(self.real.fold(), reduce(self.op, self.twin) if self.twin else None)

    @invariant()
    def fold_after_every_step(self):
        if self.eager:
            self.fold()


TestFoldDeque = DequeMachine.TestCase


@given(ALGEBRAS, st.integers(1, 9), st.data())
def test_rolling(algebra, window, data):
    op, first, later = algebra
    values = data.draw(st.lists(first, max_size=25)) + data.draw(st.lists(later, max_size=3))
    expected = [reduce(op, values[i : i + window]) for i in range(len(values) - window + 1)]
    same(rolling(iter(values), window, op), expected)


@pytest.mark.parametrize("window", [1, 7, 2100])
@pytest.mark.parametrize(
    ("op", "dtype"), [(operator.add, "float64"), (min, "float32"), (operator.add, "uint8")]
)
def test_a_long_array_rolls_exactly_as_a_list_does(op, dtype, window):
    array = (np.random.default_rng(0).random(70_001) * 256).astype(dtype)[::-2]
    found = rolling(array, window, op)
    assert found.dtype == ("int64" if dtype == "uint8" else "float64")
    assert found.tolist() == rolling(array.tolist(), window, op)


@pytest.mark.parametrize(
    ("error", "last"), [(ValueError, np.nan), (OverflowError, np.int64(2**63 - 1))]
)
def test_a_fault_at_the_end_of_a_long_array_is_found(error, last):
    with pytest.raises(error):
        rolling(np.append(np.ones(20_000, "int64"), last), 2, operator.add)


def test_bad_arguments():
    for error, call in (
        (ValueError, lambda: rolling([1], 0, min)),
        (TypeError, lambda: rolling([1], 1.0, min)),
        (TypeError, lambda: rolling([1], 1, None)),
        (ValueError, lambda: FoldDeque([], min, maxlen=-1)),
        (ValueError, lambda: FoldDeque([], min).fold()),
        (ValueError, lambda: FoldDeque([1], min).drop(-1)),
        (IndexError, lambda: FoldDeque([1], min).drop(2**70)),
    ):
        with pytest.raises(error):
            call()
    assert rolling([1], 2**70, min) == []


class CountingAdd:
    calls = 0

    def __call__(self, left, right):
        self.calls += 1
        return left + right


@pytest.mark.parametrize(
    "pattern",
    [
        ["pop", "popleft"],
        ["append", "popleft"],
        ["appendleft", "pop"],
        ["popleft", "appendleft", "pop", "append"],
    ],
)
def test_op_is_used_a_constant_number_of_times_a_call(pattern):
    op = CountingAdd()
    n = 2000
    real = FoldDeque([1] * (n + 1), op)
    for name in pattern * (n // len(pattern)):
        getattr(real, name)(*[1] * name.startswith("append"))
        assert real.fold() == len(real)
    assert op.calls <= 5 * n


def test_rolling_uses_op_three_times_a_value():
    op = CountingAdd()
    assert rolling([1] * 3000, 500, op) == [500] * 2501
    assert op.calls <= 3 * 3000


def test_values_that_leave_are_released():
    real = FoldDeque([], operator.or_, maxlen=3)
    alive = []
    for i in range(100):
        value = {i}
        alive.append(weakref.ref(value))
        real.append(value)
        assert real.fold() == set(range(max(0, i - 2), i + 1))
    del value
    real.pop()
    assert [ref() for ref in alive if ref()] == [{97}, {98}]
