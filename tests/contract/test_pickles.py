"""Pickles: across forms and releases, and with contents that make no sense."""

import copy
import pickle
import re
from pathlib import Path

import pytest

from rangekit import FoldDeque, RangeArray

from ..support.model import same
from ..support.registry import INTEGER, each
from ..support.running import INTERPRETED, ROOT, compiled_only, python
from ..support.specimens import specimens

# Files here were written by a release. Never rewrite one: a new format adds a folder.
STORED = Path(__file__).parents[1] / "pickles"


@pytest.mark.parametrize("name", specimens())
def test_format_1_loads(name):
    loaded = pickle.loads((STORED / "format-1" / f"{name}.pickle").read_bytes())
    expected = specimens()[name]
    assert type(loaded) is type(expected)
    same(loaded.__getstate__()[1], expected.__getstate__()[1])
    assert repr(loaded) == repr(expected)


@compiled_only
def test_each_form_loads_the_pickles_of_the_other():
    code = """
import pickle, sys, rangekit
loaded = pickle.loads(bytes.fromhex(sys.argv[1]))
print(rangekit.COMPILED, pickle.dumps((repr(loaded), loaded)).hex())
"""
    ours = specimens()
    form, returned = python(code, pickle.dumps(ours).hex(), env=INTERPRETED, cwd=ROOT).split()
    seen_there, back = pickle.loads(bytes.fromhex(returned))
    assert (form, seen_there, repr(back)) == ("False", repr(ours), repr(ours))


class Labelled(RangeArray):
    def __init__(self, label, size):
        super().__init__(range(size))
        self.label = label


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_subclass_keeps_its_type_and_attributes(clone):
    twin = clone(Labelled("rooms", 3))
    assert (type(twin), twin.label, twin.tolist()) == (Labelled, "rooms", [0, 1, 2])


class Slotted(RangeArray):
    __slots__ = ("__hidden", "label", "unset")

    def __init__(self, label):
        super().__init__([1, 2])
        self.label = self.__hidden = label


class Mixed(Slotted):
    pass


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
@pytest.mark.parametrize("kind", [Slotted, Mixed])
def test_a_subclass_keeps_its_slots(clone, kind):
    twin = clone(kind("rooms"))
    assert (twin.label, twin._Slotted__hidden, twin.tolist()) == ("rooms", "rooms", [1, 2])
    assert not hasattr(twin, "unset") and not getattr(twin, "__dict__", None)


def test_deep_copies_are_deep_and_follow_cycles():
    deque = FoldDeque([[1]], max, maxlen=1)
    assert deque.copy()[0] is deque[0]
    assert copy.deepcopy(deque)[0] is not deque[0]
    deque[0].append(deque)
    twin = pickle.loads(pickle.dumps(deque))
    assert twin[0][1] is twin


@each()
@pytest.mark.parametrize(
    "damage",
    [
        lambda state: None,
        lambda state: state[:2],
        lambda state: (2, *state[1:]),
        lambda state: (state[0], "abc", *state[2:]),
        lambda state: (*state[:2], {**state[2], "size": 10**9}, {}),
        lambda state: (*state[:2], {**state[2], "maxlen": 1}, {}),
        lambda state: (*state[:2], {**state[2], "op": 5}, {}),
        lambda state: (*state[:3], {"_size": 99}),
        lambda state: (state[0], [float("nan")], *state[2:]),
    ],
)
def test_an_inconsistent_pickle_is_refused(build, damage):
    make, arguments, state = build([1, 2, 3]).__reduce__()
    blank = make(*arguments)
    if build.name == "MovingWindow" and re.search(r"\[nan\]|10{9}", repr(damage(state))):
        pytest.skip("it has a size, and takes NaN")
    with pytest.raises((ValueError, TypeError)):
        blank.__setstate__(damage(state))
    with pytest.raises(RuntimeError):
        blank.copy()


@each(INTEGER)
def test_a_pickle_with_a_value_too_large_is_refused(build):
    make, arguments, state = build([1]).__reduce__()
    with pytest.raises(OverflowError):
        make(*arguments).__setstate__((state[0], [2**64], *state[2:]))
