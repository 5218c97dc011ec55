"""The rules for every container."""

import array
import copy
import ctypes
import inspect
import operator
import pickle
import pydoc
import weakref
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import rangekit

from ..support import invariants
from ..support.model import HIGHEST, LOWEST, same
from ..support.registry import (
    ENTRIES,
    FOLDING,
    INTEGER,
    NO_VALUES,
    contents,
    each,
    public_methods,
    run,
    store,
    total,
)
from ..support.running import python


class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


SOURCES = {
    "generator": lambda: (i for i in (1, 2, 3)),
    "range": lambda: range(1, 4),
    "dict": lambda: dict.fromkeys([1, 2, 3]),
    "bytes": lambda: b"\1\2\3",
    "array": lambda: array.array("h", [1, 2, 3]),
    "strided buffer": lambda: memoryview(array.array("q", [1, 0, 2, 0, 3]))[::2],
    "ctypes buffer": lambda: memoryview((ctypes.c_int32 * 3)(1, 2, 3)),
    "bare buffer": lambda: pickle.PickleBuffer(b"\1\2\3"),
    "numpy": lambda: np.array([3, 2, 1], ">u2")[::-1],
    "numpy objects": lambda: np.array([1, 2, 3], object),
    "numpy scalars": lambda: [np.int8(1), np.uint64(2), 3],
}


@each(but=NO_VALUES)
@pytest.mark.parametrize("source", SOURCES)
def test_any_source(build, source):
    if build.name in ("SortedList", "SortedSet") and source == "numpy scalars":
        pytest.skip("it keeps the very objects that it is given")
    assert contents(build(SOURCES[source]())) == contents(build([1, 2, 3]))


@each()
@pytest.mark.parametrize("source", [list, np.array])
def test_the_source_and_the_copies_are_independent(build, source):
    values = source([1, 2])
    container = build(values)
    values[0] = 9
    for twin in (container.copy(), copy.copy(container), copy.deepcopy(container)):
        store(twin, 7)
        assert type(twin) is type(container)
    assert contents(container) == contents(build(source([1, 2])))


@each(ENTRIES)
def test_a_copy_answers_as_its_original_through_every_write(build):
    original = build(range(40))
    run(build.prepare, c=original)
    for write in build.calls(build.writes):
        twin = original.copy()
        invariants.check(twin)
        assert contents(twin) == contents(original)
        assert total(twin) == total(original)
        before = contents(original)
        run(write, c=twin)
        assert contents(original) == before
        run(write, c=original)
        assert contents(twin) == contents(original), write


@each()
@pytest.mark.parametrize("empty", [(), np.zeros(0, int), b""])
def test_empty(build, empty):
    container = build(empty)
    assert (len(container), container.__getstate__()[1], bool(container)) == (0, [], False)
    if hasattr(container, "tolist"):
        assert list(container) == []
        with pytest.raises(IndexError):
            container[(0, 0) if build.name == "SumGrid" else 0]


@each(
    but={
        "it shows every value, as a list or a dict does": "SortedList SortedSet SortedDict FoldMap"
    }
)
def test_repr_is_short(build):
    container = build(range(10**4))
    text = repr(container)
    if hasattr(container, "tolist"):
        assert text.startswith(
            f"{type(container).__name__}({repr(container.tolist()[:6])[:-1]}, ...]"
        )
        assert text.endswith("len=10000)")
    assert len(text) < 120 and str(len(container)) in text


@each()
def test_weak_references(build):
    container = build([1])
    assert weakref.ref(container)() is container


@each(INTEGER)
@pytest.mark.parametrize("bad", [2.5, 2.0, "3", None, Decimal(2), Fraction(2), np.float32(2)])
def test_only_integers_are_integers(build, bad):
    container = build([1, 2])
    for call in (
        lambda: store(container, bad),
        lambda: container[bad],
        lambda: container.sum(bad or 0.5),
    ):
        with pytest.raises(TypeError):
            call()
    assert container.tolist() == [1, 2]


@each(INTEGER)
def test_anything_with_index_is_an_integer(build):
    container = build([True, Index(2)])
    same(container.tolist(), [1, 2])
    same(container.sum(Index(0), np.int8(2)), 3)
    same(container[Index(-1)], 2)


@each(INTEGER)
def test_exactly_64_bits(build):
    same(build([LOWEST, HIGHEST]).tolist(), [LOWEST, HIGHEST])
    for values in ([HIGHEST + 1], [LOWEST - 1], [10**5000], np.array([2**63], np.uint64)):
        with pytest.raises(OverflowError):
            build(values)


@each([*INTEGER, *FOLDING[:2]])
@pytest.mark.parametrize(
    "span", [(-1, 2), (0, 4), (2, 1), (4, 4), (0, -1), (0, 10**5000), (LOWEST, 0)], ids=range(7)
)
def test_a_range_is_never_clamped(build, span):
    container = build([1, 2, 3])
    calls = 0
    for name in public_methods(type(container)):
        method = getattr(container, name)
        parameters = list(inspect.signature(method).parameters)
        given = dict(zip(("start", "stop"), span))
        given.update(starts=[0, span[0]], stops=[1, span[1]], amounts=[1, 1])
        if {"start", "stop"} <= set(parameters) or "starts" in parameters:
            calls += 1
            with pytest.raises(IndexError):
                method(**{parameter: given.get(parameter, 1) for parameter in parameters})
    assert calls
    assert container.tolist() == [1, 2, 3]


@each(["SumTree", *FOLDING])
@pytest.mark.parametrize("nan", [float("nan"), np.float32("nan"), np.longdouble("nan")])
def test_nan_is_refused(build, nan):
    container = build([1.0, 2.0])
    for call in (
        lambda: store(container, nan),
        lambda: build([nan]),
        lambda: build(np.array([1, nan])),
        lambda: rangekit.rolling(np.array([1, nan]), 1, min),
        lambda: rangekit.rolling(["a", nan], 1, print),
    ):
        with pytest.raises(ValueError):
            call()
    assert (container.tolist(), total(container)) == ([1.0, 2.0], 3.0)


@each(["RampArray", "RangeArray", "SumTree", "SegmentTree", "LazySegmentTree", "FoldDeque"])
def test_deleting_is_a_type_error(build):
    with pytest.raises(TypeError):
        del build([1, 2])[0]


@each(["RampArray", "RangeArray", "SortedMultiset", "SumTree"])
def test_a_float_is_told_where_to_go(build):
    with pytest.raises(TypeError, match=r"not 0\.5; .*floats"):
        store(build([1]), 0.5)


@each()
def test_a_subclass_may_use_any_private_name(build):
    kind = getattr(rangekit, build.name)
    assert [n for n in dir(kind) if n[0] == "_" and n[-1] != "_"] == []
    hostile = dict.fromkeys(["_size", "_lock", "_state", "_update", "_check", "_tree"], 0)
    container = run(build.make, values=[1, 2, 3], **{build.name: type("Sub", (kind,), hostile)})
    container._size = container._version = 0
    assert total(container) == total(build([1, 2, 3]))


@each()
def test_help_and_signatures(build):
    kind = type(build([]))
    manual = pydoc.render_doc(kind, renderer=pydoc.plaintext)
    for name in set(public_methods(kind)) - ({"get"} if kind is rangekit.SortedDict else set()):
        method = getattr(kind, name)
        assert "self" in inspect.signature(method).parameters or name in (
            "repeat",
            "fromkeys",
            "from_arrays",
        )
        assert inspect.getdoc(method).splitlines()[0] in manual
        assert "O(" in inspect.getdoc(method) or name in build.refused, f"{name} states no cost"
    assert inspect.signature(kind).parameters


def test_only_the_contract_is_public():
    for name in rangekit.__all__:
        getattr(rangekit, name)
    submodules = {"bundle", "cli", "core", "engines", "interop", "problems", "structures"}
    assert {n for n in dir(rangekit) if n[0] != "_"} - submodules == set(rangekit.__all__)
    with pytest.raises(AttributeError):
        _ = rangekit.Fenwick


def test_generic_aliases_work_at_run_time():
    assert rangekit.SegmentTree[str]("ab", operator.add).fold() == "ab"


def test_numpy_is_never_imported():
    code = "from rangekit import *; import sys; SumTree([1.0]).sum_many([0], [1]);"
    assert python(code + "rolling([1], 1, min); print('numpy' in sys.modules)") == "False\n"
