"""Small inputs that other libraries have got wrong, each tried wherever that kind of fault fits."""

import inspect
import math
from fractions import Fraction
from operator import add

import numpy as np
import pytest

from rangekit import FoldDeque, RampArray, RangeArray, SegmentTree, SumTree, rolling

from ..support.model import same
from ..support.registry import FOLDED, each, run, store, total

NO_SUM = {
    "its total is no sum of its values": "RangeMap PointGrid LineEnvelope",
    "it keeps the very objects that it is given": "SortedList SortedSet SortedDict IntervalList",
}
FLOAT_TREES = each(["SumTree", "SegmentTree", "LazySegmentTree"])


@FLOAT_TREES
def test_totals_do_not_drift(build):
    tree = build([1.0, 1.0])
    tree[0] = 1e17
    tree[0] = 1.0
    same(total(tree), 2.0)


@FLOAT_TREES
def test_a_large_neighbour_does_not_swallow_a_range(build):
    tree = build([1e16, 1.0])
    same((getattr(tree, "sum", None) or tree.fold)(1, 2), 1.0)


def test_search_stops_at_the_filled_slots():
    tree = SumTree([0.3, 0, 0.7, 0])
    assert tree.search(math.nextafter(tree.sum(), 0)) == 2


@pytest.mark.parametrize("n", range(1, 20))
def test_search_keeps_order_at_any_length(n):
    assert SumTree([1.0] * n).search_many([i + 0.5 for i in range(n)]) == list(range(n))


@pytest.mark.parametrize("dtype", [int, float])
def test_a_mass_on_a_boundary(dtype):
    assert SumTree([2, 0, 1], dtype=dtype).search_many([0, 1, 2]) == [0, 0, 2]


def test_one_bad_weight_poisons_nothing():
    tree = SumTree([0.0, 1.0])
    for call in (lambda: store(tree, math.nan), lambda: tree.set_many([0, 1], [5.0, math.nan])):
        with pytest.raises(ValueError):
            call()
    assert tree.sample(20) == [1] * 20


def test_a_departed_value_does_not_spoil_a_window():
    values = [1e16, 1.0, 1.0, 1.0]
    same(rolling(values, 2, add)[-1], 2.0)
    assert rolling(np.array(values), 2, add)[-1] == 2.0
    window = FoldDeque([], add, maxlen=2)
    for value in values:
        window.append(value)
    same(window.fold(), 2.0)


def test_integers_do_not_pass_through_floats():
    same(rolling([2**53, 1, 2], 2, add), [2**53 + 1, 3])
    same(rolling(np.array([2**53, 1, 2]), 2, add).tolist(), [2**53 + 1, 3])
    same(SegmentTree([2**53 + 1, 0.5], max).fold(), 2**53 + 1)


@each(but=NO_SUM)
@pytest.mark.parametrize("source", [list, np.array, lambda values: list(np.array(values))])
def test_sums_do_not_wrap(build, source):
    same(total(build(source([2**62] * 4))), 2**64)


@each(but=NO_SUM | {"it can only add to a weight": "WaveletMatrix"})
def test_a_stored_numpy_scalar_does_not_wrap(build):
    container = build([2**62] * 2)
    store(container, np.int64(2**62))
    same(total(container), 2**62 * len(container))


def test_no_default_of_zero_leaks():
    assert SegmentTree([-5, -3], max).fold() == -3
    assert FoldDeque([-5, -3], max).fold() == -3
    assert RampArray([-5, -3]).max() == RangeArray([-5, -3]).max() == -3
    assert RampArray([5, 3]).min() == RangeArray([5, 3]).min() == 3


@each(["RampArray", "RangeArray"])
def test_range_add_counts_the_length_and_takes_an_empty_range_at_the_end(build):
    array = build([0] * 4)
    array.add(0, 4, 1)
    assert array.sum() == 4
    array.add(4, 4, 1)
    assert array.tolist() == [1] * 4


def test_the_maximum_moves_under_a_ramp():
    array = RampArray([3, 0, 0, 0])
    array.add_ramp(0, 4, 2, 2)
    assert array.max() == 8


@FOLDED
def test_a_numpy_number_inside_a_tuple_does_not_wrap(build):
    values = list(zip(np.array([2**62] * 4), [(np.int8(100),)] * 4))
    container = run(build.make, values=values, add=lambda a, b: (a[0] + b[0], (a[1][0] + b[1][0],)))
    same(container.fold(), (2**64, (400,)))


def test_integers_are_searched_by_any_real_number():
    tree = SumTree([1, 2])
    masses = [0.3, 1.0, Fraction(5, 2)]
    assert list(map(tree.search, masses)) == tree.search_many(masses) == [0, 1, 1]
    assert tree.search_many(np.array([0.99, 2.99])).tolist() == [0, 1]
    for mass in (-0.5, 3.0, math.inf, math.nan):
        with pytest.raises(ValueError):
            tree.search(mass)
    with pytest.raises(TypeError, match="dtype=float"):
        SumTree([]).append(0.5)
    row = RangeArray([2, 3, -3, -2])
    goals = [2.5, -2.5, 2.0, math.inf, -math.inf]
    assert list(map(row.find_at_least, goals)) == [1, 0, 0, None, 0]
    assert list(map(row.find_at_most, goals)) == [0, 2, 0, 0, None]


@each(["SortedDict", "FoldMap"])
def test_an_ellipsis_is_a_default_like_any_other(build):
    assert build([]).pop(1, ...) is build([]).pop(1, default=...) is ...
    assert list(inspect.signature(build([]).pop).parameters) == ["key", "default"]


@each()
def test_a_pattern_matches_as_the_abstract_classes_say(build):
    container = build([2, 1])
    names = {"c": container}
    exec(
        "match c:\n case [_, _]: kind = list\n case {0: 2}: kind = dict\n case _: kind = None",
        names,
    )
    kinds = dict.fromkeys(["SortedList", "SortedSet", "FoldList"], list)
    assert names["kind"] is {**kinds, "FoldMap": dict, "SortedDict": dict}.get(build.name)
