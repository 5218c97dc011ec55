"""SortedList against sortedcontainers: the same results, the same objects, the same errors."""

import gc
import math
import operator
import weakref
from collections.abc import MutableSequence
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

import pytest
import sortedcontainers
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rangekit import FoldMap, SortedList

from ..support import invariants


class Ranked:
    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        return self.rank < other.rank


def number(rng):
    near = 2**53 + rng.randint(-3, 3)
    return rng.choice(
        [
            near,
            float(near),
            -near,
            True,
            False,
            1.0,
            0,
            -0.0,
            rng.random(),
            rng.randint(-9, 9),
            2**63,
            2**200 + rng.randint(0, 3),
            -(2**70),
            1e60,
            math.inf,
            -math.inf,
            9e18,
        ]
    )


def text(rng):
    prefix = "a common prefix " * rng.choice([5, 5, 5, 5, 1, 0])
    return prefix + "".join(rng.choices("ab\0\x7f\x80é中😀\U0010ffff", k=rng.randint(0, 9)))


KINDS = {
    "numbers": number,
    "small": lambda rng: rng.randint(0, 30) / rng.choice([1, 2]),
    "texts": text,
    "pairs": lambda rng: (number(rng), text(rng))[: rng.choice([0, 1, 2, 2, 2, 2, 2, 2])],
    "named": lambda rng: (text(rng), rng.random()),
    "times": lambda rng: datetime(2026, 1, 1) + timedelta(rng.randint(0, 50)),
    "ranked": lambda rng: Ranked(rng.randint(0, 9)),
    "decimals": lambda rng: rng.choice([int, int, int, Decimal])(rng.randint(0, 99)),
}
KEYS = [
    None,
    None,
    lambda value: value,
    lambda value: (len(repr(getattr(value, "rank", value))), 0),
]
indices = st.none() | st.integers(-150, 150)


def outcome(call, target):
    try:
        found = call(target)
    except (TypeError, ValueError, IndexError, NotImplementedError) as error:
        return type(error)
    if isinstance(found, (list, SortedList, sortedcontainers.SortedList)) or hasattr(
        found, "__next__"
    ):
        return [*map(id, found)]
    return found if found is None or type(found) in (int, bool) else id(found)


class ListMachine(RuleBasedStateMachine):
    @initialize(
        kind=st.sampled_from(sorted(KINDS)), key=st.sampled_from(KEYS), seed=st.integers(0, 999)
    )
    def create(self, kind, key, seed):
        self.rng = Random(seed)
        self.draw = lambda: KINDS[kind](self.rng)
        values = [self.draw() for _ in range(self.rng.choice([0, 1, 30, 200, 900]))]
        self.real, self.model = SortedList(values, key), sortedcontainers.SortedList(values, key)

    def value(self):
        return (
            self.rng.choice(self.model) if self.model and self.rng.random() < 0.6 else self.draw()
        )

    def both(self, call):
        assert outcome(call, self.real) == outcome(call, self.model)

    @rule(
        name=st.sampled_from(
            [
                *"add add add discard remove count index bisect bisect_left bisect_right".split(),
                "__contains__",
                "append",
            ]
        ),
        times=st.sampled_from([1, 40]),
    )
    def by_value(self, name, times):
        for _ in range(times):
            self.both(operator.methodcaller(name, self.value()))

    @rule(
        count=st.sampled_from([0, 3, 100]),
        name=st.sampled_from(["update", "__iadd__", "__add__", "__radd__"]),
    )
    def many(self, count, name):
        self.both(operator.methodcaller(name, [self.draw() for _ in range(count)]))

    @rule(times=st.integers(-1, 2), name=st.sampled_from(["__mul__", "__rmul__", "__imul__"]))
    def repeat(self, times, name):
        if name == "__rmul__":  # the model's own would drop its key
            assert outcome(lambda c: times * c, self.real) == outcome(
                lambda c: c * times, self.model
            )
        elif len(self.model) < 500:
            self.both(operator.methodcaller(name, times))

    @rule(
        name=st.sampled_from(["__getitem__", "__delitem__", "pop"]),
        index=st.integers(-150, 150),
        times=st.sampled_from([1, 90]),
    )
    def by_rank(self, name, index, times):
        for _ in range(times):
            self.both(operator.methodcaller(name, index))

    @rule(start=indices, stop=indices, step=indices, flag=st.booleans())
    def slices(self, start, stop, step, flag):
        self.both(lambda target: target[start:stop:step])
        self.both(lambda target: target.islice(start, stop, flag))
        self.both(operator.methodcaller("index", self.value(), start, stop))
        if flag:
            self.both(lambda target: target.__delitem__(slice(start, stop, step)))

    @rule(flags=st.tuples(*[st.booleans()] * 5))
    def ranges(self, flags):
        low, high = (self.value() if given else None for given in flags[3:])
        self.both(lambda target: target.irange(low, high, flags[:2], flags[2]))
        value, key = self.value(), self.model.key
        if key:
            self.both(lambda target: target.irange_key(key(value), None, flags[:2], flags[2]))
            for name in ("bisect_key", "bisect_key_left", "bisect_key_right"):
                self.both(operator.methodcaller(name, key(value)))
        assert self.real.floor(value) is next(self.model.irange(maximum=value, reverse=True), None)
        smaller = self.model.irange(None, value, (True, False), reverse=True)
        assert self.real.lower(value) is next(smaller, None)
        assert self.real.higher(value) is next(self.model.irange(value, None, (False, True)), None)
        assert self.real.ceiling(value) is next(self.model.irange(value), None)

    @rule(
        test=st.sampled_from(
            [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]
        ),
        cut=indices,
    )
    def compare(self, test, cut):
        for other in (self.model[:cut], (*self.model[:cut], self.value()), 5):
            self.both(lambda target, other=other: test(target, other))

    @rule(name=st.sampled_from(["copy", "__iter__", "__reversed__", "__len__", "reverse", "clear"]))
    def whole(self, name):
        self.both(operator.methodcaller(name))

    def teardown(self):
        if hasattr(self, "real"):
            invariants.check(self.real)
            self.both(list)


TestSortedList = ListMachine.TestCase


def test_it_is_a_sequence_without_a_hash():
    values = SortedList([2, 1])
    assert isinstance(values, MutableSequence) and repr(values) == "SortedList([1, 2])"
    for container in (values, FoldMap({}, min)):
        with pytest.raises(TypeError):
            hash(container)
    nested = SortedList([[0]])
    nested[0].append(nested)
    assert repr(nested) == "SortedList([[0, ...]])"


@pytest.mark.parametrize("nan", [math.nan, Decimal("nan")])
def test_nan_is_refused(nan):
    for call in (
        lambda: SortedList([nan]),
        lambda: SortedList([1], lambda _: nan),
        lambda: FoldMap({nan: 1}, min),
    ):
        with pytest.raises(ValueError):
            call()


class Unruly:
    """A key whose comparisons run some code."""

    action = staticmethod(lambda: None)

    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        verdict = Unruly.action()
        return self.rank < other.rank if verdict is None else verdict


CHANGES = [
    (SortedList, lambda c: c.add(Unruly(5))),
    (SortedList, lambda c: c.update(map(Unruly, [70, 3, 9]))),
    (SortedList, lambda c: c.update(map(Unruly, range(40)))),
    (
        lambda keys: FoldMap(zip(keys, range(99)), operator.add),
        lambda c: c.update((Unruly(i / 2), 1) for i in range(9)),
    ),
    (
        lambda keys: FoldMap(zip(keys, range(99)), operator.add),
        lambda c: c.drop(Unruly(3), Unruly(80)),
    ),
]


@pytest.mark.parametrize(("make", "change"), CHANGES)
@pytest.mark.parametrize("error", [ZeroDivisionError, RuntimeError])
def test_a_comparison_that_raises_or_reenters_changes_nothing(make, change, error, monkeypatch):
    keys = list(map(Unruly, range(99)))
    container = make(keys)
    before = container.__getstate__()
    for delay in range(1, 999, 3):
        left = iter(range(delay, -1, -1))

        def action(left=left):
            if not next(left):
                container.clear() if error is RuntimeError else 1 / 0

        monkeypatch.setattr(Unruly, "action", action)
        try:
            change(container)
        except error:
            assert container.__getstate__() == before
        else:
            break
    assert 1 < delay < 990


@pytest.mark.parametrize(("make", "change"), CHANGES)
def test_comparisons_at_random_keep_the_structure_whole(make, change, monkeypatch):
    container = make(list(map(Unruly, range(99))))
    rng = Random(0)
    monkeypatch.setattr(Unruly, "action", lambda: rng.random() < 0.5)
    for _ in range(60):
        change(container)
        list(container.irange(Unruly(1), Unruly(2)))
        assert len(list(container)) == len(container)
        if isinstance(container, FoldMap) and container:
            assert container.fold() == sum(container.values())


@pytest.mark.parametrize("make", [SortedList, lambda keys: FoldMap(zip(keys, keys), max)])
def test_what_leaves_is_released_and_cycles_are_collected(make):
    container = make([Ranked(i) for i in range(200)])
    alive = [weakref.ref(key) for key in container]
    for _ in range(190):
        getattr(container, "popitem", container.pop)(len(container) // 2)
    getattr(container, "fold", list)()
    assert sum(ref() is not None for ref in alive) == 10
    alive[0]().owner = container
    del container
    gc.collect()
    assert not any(ref() for ref in alive)


@pytest.mark.parametrize("arrive", [list, sorted, lambda values: sorted(values, reverse=True)])
@pytest.mark.parametrize(
    "values",
    [
        [f"user-{i * 37 % 200:03}" for i in range(200)] + ["use", "a"],  # the prefix shrinks late
        [i * 37 % 50 for i in range(200)] + [Decimal(7), 7.0, Decimal("7.000000000000000000001")],
        [2**70 + i * 37 % 200 for i in range(200)],
        [(i % 3, -i) for i in range(200)],
    ],
    ids=["text", "numbers", "beyond floats", "tuples"],
)
def test_building_sorts_as_python_does(values, arrive):
    values = arrive(values)
    built = SortedList(values)
    invariants.check(built)
    assert repr(list(built)) == repr(sorted(values))
    assert all(value in built for value in values)
    rows = SortedList(range(len(values)), key=values.__getitem__)
    assert list(rows) == sorted(range(len(values)), key=values.__getitem__)


@pytest.mark.parametrize("switch", [gc.enable, gc.disable])
def test_building_and_copying_leave_the_collector_as_it_was(switch):
    try:
        switch()
        SortedList(range(1000)).copy()
        assert gc.isenabled() == (switch is gc.enable)
    finally:
        gc.enable()
