"""`SortedDict` and `SortedSet` against a dict and a set, and what they add to sortedcontainers."""

import json
import operator
import pickle
import tracemalloc
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rangekit import SortedDict, SortedKeyList, SortedList, SortedSet

from ..support import invariants
from ..support.model import same

keys = st.integers(-99, 99)
batches = st.lists(keys, max_size=5) | st.builds(range, keys, keys)


class HashedMachine(RuleBasedStateMachine):
    """A dict keeps the order of arrival, so a stable sort of it gives the order of ties."""

    @initialize(key=st.sampled_from([None, operator.neg, abs]), start=batches)
    def create(self, key, start):
        self.key, self.model, self.members = key, dict.fromkeys(start), set(start)
        self.table, self.set = SortedDict(key, self.model), SortedSet(start, key)

    @rule(key=keys, name=st.sampled_from(["__setitem__", "setdefault", "pop"]), value=keys)
    def one_key(self, key, name, value):
        assert getattr(self.table, name)(key, value) == getattr(self.model, name)(key, value)
        for members in (self.set, self.members):
            (members.discard if name == "pop" else members.add)(key)

    @rule(batch=batches, name=st.sampled_from(["or", "and", "sub", "xor"]))
    def many_keys(self, batch, name):
        self.table |= dict.fromkeys(batch, name)
        self.model |= dict.fromkeys(batch, name)
        expected = getattr(operator, f"__{name}__")(self.members, set(batch))
        assert getattr(operator, f"__{name}__")(self.set, batch) == expected
        self.set, self.members = getattr(operator, f"__i{name}__")(self.set, batch), expected

    @rule(part=st.slices(60))
    def delete(self, part):
        for key in sorted(self.model, key=self.key)[part]:
            del self.model[key]
        self.members -= set(self.set[part])
        del self.table.items()[part], self.set[part]

    @rule(stored=st.booleans())
    def clone(self, stored):
        both = self.table, self.set
        self.table, self.set = (
            pickle.loads(pickle.dumps(both)) if stored else [c.copy() for c in both]
        )

    @rule()
    def teardown(self):
        if hasattr(self, "table"):
            invariants.check(self.table), invariants.check(self.set)
            order = sorted(self.model, key=self.key)
            assert list(self.table.items()) == [(key, self.model[key]) for key in order]
            assert (self.table, self.set) == (self.model, self.members)
            assert list(self.set) == sorted(self.set, key=self.key)


TestHashed = HashedMachine.TestCase


def test_it_is_a_dict():
    class Counts(SortedDict):
        def __missing__(self, key):
            return 0

    counts = Counts(b=1)
    counts["a"] += 2
    assert (json.dumps(counts), list(dict(**counts))) == ('{"a": 2, "b": 1}', ["a", "b"])
    same({"c": 0} | counts, Counts(a=2, b=1, c=0))


@pytest.mark.parametrize("make", [SortedSet, SortedDict.fromkeys])
def test_a_key_that_cannot_be_ordered_or_hashed_changes_nothing(make):
    container = make(range(99))
    for bad in ("text", [1]):
        for batch in ([bad], [0.5, bad], [*range(50, 500), bad]):
            with pytest.raises(TypeError):
                container.update(batch if make is SortedSet else [(key, 1) for key in batch])
    invariants.check(container)
    assert container == make(range(99))


def test_order_alone_never_merges_two():
    members = SortedSet(map(frozenset, "abc"))
    members.remove(frozenset("b"))
    assert sorted(map(min, members)) == ["a", "c"]


@pytest.mark.parametrize("walk", [iter, reversed])
@pytest.mark.parametrize("key", [None, lambda value: value // 50])
def test_iteration_goes_on_after_a_change(walk, key):
    for container in (SortedList([i // 40 for i in range(400)], key), SortedSet(range(300), key)):
        expected, seen = list(walk(container)), []
        for value in walk(container):
            seen.append(value)
            if len(seen) % 3 and not (key and isinstance(container, SortedList)):
                container.remove(value)
        assert seen == expected


def test_iteration_meets_what_is_added_ahead_and_not_what_is_removed():
    table, seen = SortedDict.fromkeys([1, 2, 3, 50]), []
    for key in table.irange(1, 20):
        seen.append(key)
        table.pop(2, None)
        table[2 * key + 2] = table[-key] = None
    assert seen == [1, 3, 4, 8, 10, 18]


START = datetime(2027, 10, 31)
KINDS = {
    "date": lambda i: date(2027, 1, 1) + timedelta(i),
    "timedelta": lambda i: timedelta(i * 10**6, 1),
    "naive": lambda i: START + timedelta(minutes=i),
    "zoned": lambda i: (START + timedelta(minutes=i)).replace(
        tzinfo=ZoneInfo("Europe/Lisbon"), fold=i % 2
    ),
    "offsets": lambda i: (START + timedelta(minutes=i)).replace(
        tzinfo=timezone(timedelta(hours=i % 3))
    ),
    "numbers": lambda i: [i // 3, i // 3 + 0.1, Decimal(i // 3) + Decimal("1e-25")][i % 3],
    "pairs": lambda i: (Decimal(i // 9) / 10, i),
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_order_is_pythons_own(kind):
    values = [KINDS[kind](i) for i in Random(0).sample(range(-200, 200), 400)]
    grown = SortedKeyList()
    for value in values:
        grown.add(value)
    for container in (grown, SortedList(values)):
        same(list(container), sorted(values))
        assert all(container.bisect_left(v) == sum(x < v for x in values) for v in values[:50])
        invariants.check(container)


def test_a_pickle_keeps_the_order_of_ties():
    table = SortedDict(abs, {2: "a", -1: "b", 1: "c", -2: "d"})
    table[2] = table.pop(2)
    assert list(pickle.loads(pickle.dumps(table)).items()) == list(table.items())
    assert list(table) == [-1, 1, -2, 2]


def test_a_set_that_loses_most_members_at_once_gives_their_memory_back():
    tracemalloc.start()
    members = SortedSet(range(20_000))
    members.intersection_update(range(5))
    left = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert list(members) == [0, 1, 2, 3, 4] and left < 200_000
