"""Keys that misbehave, and keys that Python's own comparisons get wrong."""

import pickle
from collections import namedtuple
from datetime import datetime, timedelta, timezone
from itertools import count
from math import nan
from operator import add
from zoneinfo import ZoneInfo

import pytest

from rangekit import FoldMap, IntervalList, RangeMap, SortedDict, SortedList, SortedSet

from ..support import invariants
from ..support.model import same

Pair = namedtuple("Pair", "first second")
HOUR = timedelta(hours=1)


class Hashed(int):
    """An integer whose hash raises from some call on."""

    calls_left = -1

    def __hash__(self):
        if not Hashed.calls_left:
            raise KeyboardInterrupt
        Hashed.calls_left -= 1
        return int(self)


def keys(*ends):
    return list(map(Hashed, range(*ends)))


@pytest.mark.parametrize(
    ("kind", "call"),
    [
        (SortedDict, lambda d: d.update(zip(keys(36, 44), range(8)))),
        (SortedDict, lambda d: d.update(zip(keys(30, 60), range(30)))),
        (SortedDict, lambda d: d.keys().__delitem__(slice(9))),
        (SortedDict, lambda d: d.pop(Hashed(3))),
        (SortedDict, lambda d: d.setdefault(Hashed(50))),
        (SortedSet, lambda s: s.update(keys(36, 44))),
        (SortedSet, lambda s: s.__delitem__(slice(9))),
        (SortedSet, lambda s: s.difference_update(keys(5))),
        (SortedSet, lambda s: s.intersection_update(keys(5))),
        (SortedSet, lambda s: s.symmetric_difference_update(keys(36, 44))),
    ],
)
def test_a_hash_that_raises_at_any_point_changes_nothing(kind, call, monkeypatch):
    for calls in count():
        container = SortedDict.fromkeys(keys(40), "old") if kind is SortedDict else kind(keys(40))
        before = pickle.dumps(container)
        try:
            with monkeypatch.context() as patch:
                patch.setattr(Hashed, "calls_left", calls)
                call(container)
        except KeyboardInterrupt:
            assert pickle.dumps(container) == before
            invariants.check(container)
        else:
            break
    assert calls and pickle.dumps(container) != before


@pytest.mark.parametrize(
    "bypass", [lambda d: eval("a + b", d), lambda d: dict.pop(d, "a"), dict.clear]
)
def test_a_dict_that_is_changed_behind_its_back(bypass):
    mapping = SortedDict(a=1, b=2)
    bypass(mapping)
    for call in (lambda d: d.update({1: 0}), list, SortedDict.popitem, SortedDict.copy):
        with pytest.raises(RuntimeError, match="as a plain dict"):
            call(mapping)
    mapping.clear()
    mapping[1] = 2
    assert mapping.items()[:] == [(1, 2)]


def test_no_value_is_invented_for_a_key_that_has_changed():
    class Key(list):
        def __hash__(self):
            return self[0]

    key = Key([1])
    mapping = SortedDict([(key, "value")])
    key[0] = 2
    for call in (repr, pickle.dumps, SortedDict.popitem, lambda d: list(d.items())):
        with pytest.raises(KeyError):
            call(mapping)


@pytest.mark.parametrize("key", [(nan, "x"), ((nan, 1), 2), Pair(nan, 1)], ids=repr)
def test_nan_may_not_lead_a_tuple(key):
    for call in (
        lambda: SortedList([key]),
        lambda: SortedList([list(key)]),
        lambda: SortedList(key=lambda _: key).add(1),
        lambda: SortedSet().update([key]),
        lambda: SortedDict({key: 1}),
        lambda: SortedList([(1.0, "a")]).bisect_left(key),
        lambda: FoldMap({key: 1}, add),
        lambda: FoldMap({}, add).setdefault(key, 1),
        lambda: IntervalList([((1.0,), (2.0,))]).at(key),
    ):
        with pytest.raises(ValueError, match="NaN"):
            call()


@pytest.mark.parametrize("kind", [SortedList, SortedSet, SortedDict])
def test_a_stored_pickle_with_such_a_tuple_still_opens(kind):
    container = kind.__new__(kind)
    container.__setstate__((1, [(nan, "x"), (1.0, "a")], {}, {}))
    assert len(container) == (1 if kind is SortedDict else 2)


@pytest.mark.parametrize("shape", [lambda t: t, lambda t: (t, "id"), lambda t: Pair(1, (t,))])
@pytest.mark.parametrize("at_once", [False, True])
def test_zoned_keys_of_a_fold_map_are_instants(shape, at_once):
    start = datetime(2027, 10, 31, 0, 10, tzinfo=timezone.utc)
    times = [start + i * HOUR / 2 for i in range(-40, 4)]
    given = [shape(time.astimezone(ZoneInfo("Europe/Lisbon"))) for time in times]
    given[:40] = map(shape, times[:40])
    mapping = FoldMap([(key, 1) for key in given[::-1] if at_once], add)
    for key in given:
        mapping[key] = 1
    for clone in (mapping, *(pickle.loads(pickle.dumps(mapping, p)) for p in (0, 2, 5))):
        invariants.check(clone)
        same(list(clone), given)
        assert (clone.fold(), clone.fold(given[41], given[43]), clone) == (44, 2, mapping)
    same([mapping.floor(shape(time)) for time in times], given)
    same((mapping.peekitem(-2), mapping.find(lambda n: n > 42)), ((given[-2], 1), given[-2]))
    del mapping[given[42]]
    assert (given[40] in mapping, given[42] in mapping) == (True, False)


def new_york(month, day, hour, minute=0, fold=0):
    return datetime(2026, month, day, hour, minute, fold=fold, tzinfo=ZoneInfo("America/New_York"))


@pytest.mark.parametrize(
    ("free", "hours", "expected"),
    [
        ((new_york(11, 1, 0, 30), new_york(11, 1, 2, 30)), 3, None),  # too short by the clock
        ((new_york(3, 8, 0, 30), new_york(3, 8, 3, 30)), 3, None),  # too short in truth
        ((new_york(11, 1, 0, 30), new_york(11, 1, 3, 30)), 3, new_york(11, 1, 0, 30)),
        ((new_york(11, 1, 1, 50), new_york(11, 1, 2, 10)), 1, new_york(11, 1, 1, fold=1)),
    ],
)
def test_a_gap_holds_its_length_by_both_clocks(free, hours, expected):
    midnight, morning = free[0].replace(hour=0, minute=0), free[0].replace(hour=6, minute=0)
    booked = RangeMap()
    booked.add_many([midnight, free[1]], [free[0], morning], 1)
    found = booked.find_gap(hours * HOUR, 0, midnight)
    same(found, expected or morning)
    assert booked.max(found, found + hours * HOUR) == 0
    same(booked.find_gap(hours * HOUR, 0, midnight, free[1]), expected)
