"""An iterator over a sorted collection gives each value once, whatever changes meanwhile."""

from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import SortedDict, SortedList, SortedSet


def group(value):
    return value[0]


def add(container, values):
    container.update(dict.fromkeys(values) if isinstance(container, dict) else values)


def change(container, rng, fresh):
    """Make one change of any kind."""
    ranked = container.keys() if isinstance(container, dict) else container
    start = rng.randrange(len(container) + 1)
    choice = rng.random()
    if choice < 0.4:
        add(container, [next(fresh) for _ in range(rng.choice([1, 1, 1, 30]))])
    elif choice < 0.8 and start < len(container):
        del ranked[start]
    elif choice < 0.9:
        del ranked[start : start + rng.choice([2, 9, 40]) : rng.choice([1, 2])]
    elif choice < 0.98 and isinstance(container, SortedSet):
        container ^= [*ranked[start : start + 20], next(fresh)]
    elif choice > 0.995:
        container.clear()


@pytest.mark.parametrize("kind", [SortedList, SortedSet, SortedDict])
@given(seed=st.integers(0, 9999), groups=st.sampled_from([1, 3, 30]), backward=st.booleans())
def test_any_changes_among_ties(kind, seed, groups, backward):
    rng = Random(seed)
    fresh = ((rng.randrange(groups), serial) for serial in count())
    container = kind(group) if kind is SortedDict else kind(key=group)
    add(container, [next(fresh) for _ in range(70)])
    walk = reversed if backward else iter
    ahead = list(walk(container))
    for value in walk(container):
        assert value == ahead.pop(0)
        for _ in range(rng.choice([0, 0, 1, 3]) if value[1] < 200 else 0):
            before = set(container)
            change(container, rng, fresh)
            met = set(ahead)
            tie_to_come = not backward and any(x[0] == value[0] and x in before for x in ahead)
            for new in set(container) - before:
                further = new[0] < value[0] if backward else new[0] > value[0]
                if further or (new[0] == value[0] and tie_to_come):
                    met.add(new)
            ahead = [x for x in walk(container) if x in met]
    assert not ahead


@pytest.mark.parametrize(
    ("call", "expected"),
    [(lambda s: s.add(99), [*range(20), 99]), (SortedList.pop, list(range(19)))],
)
def test_one_change_at_the_end_of_a_page(call, expected):
    values = SortedList(range(20), key=lambda _: 0)
    assert [value for value in values if value != 11 or [call(values)]] == expected


@pytest.mark.parametrize(("index", "given"), [(0, 20), (-1, 10)])
def test_copies_of_one_object_each_count(index, given):
    values = SortedList([5] * 20)
    assert len([values.pop(index) for _ in values]) == given


def test_a_value_that_is_put_back_is_not_met_again():
    mapping = SortedDict.fromkeys(range(30), 0)
    for key in mapping:
        mapping[key] = mapping.pop(key) + 1
    assert list(mapping.values()) == [1] * 30


def test_adding_a_tie_at_every_step_takes_few_comparisons():
    comparisons = count()

    class Tie:
        def __lt__(self, other):
            return next(comparisons) < 0

    values = SortedList(range(2000), key=lambda _: Tie())
    seen = [value for value in values if value >= 2000 or not values.add(value + 2000)]
    assert seen == list(range(4000))
    assert next(comparisons) < 2000 * 100


@pytest.mark.parametrize("key", [None, lambda _: 0])
def test_an_iterator_that_sleeps_through_very_many_changes(key):
    values = SortedList(range(5), key=key)
    iterator = iter(values)
    next(iterator)
    for _ in range(3000):
        values.add(9)
        values.pop()
    if key is None:
        assert list(iterator) == [1, 2, 3, 4]
    else:
        with pytest.raises(RuntimeError, match="too often"):
            next(iterator)


@pytest.mark.parametrize("key", [None, lambda value: value])
def test_a_value_that_is_freed_with_its_page_may_use_the_iterator(key):
    class Draining(int):
        def __del__(self):
            seen.extend(map(int, values))

    seen = []
    members = SortedList([Draining(0), *range(1, 40)], key)
    values = iter(members)
    next(values)
    members.pop(0)
    seen.extend(values)
    assert sorted(seen) == list(range(1, 40))
