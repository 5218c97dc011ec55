"""The invariant checks must reject structures that were corrupted on purpose."""

import pytest

from ..support import invariants
from ..support.fields import opened
from ..support.registry import ENTRIES, NAMES, run

CORRUPTIONS = [
    ("SortedMultiset", "c._members_.tree.root.children[0].keys[1] += 9"),
    ("SortedMultiset", "c._members_.tree.root.counts[0] += 1"),
    ("SortedMultiset", "c._members_.high += 1"),
    ("RampArray", "real.max(); c._row_.highs.kinetic.row[20] += 99"),
    ("RangeArray", "c._tree_.low[2] += 1"),
    ("RangeArray", "real.add(0, 256, 1); c._tree_.offset[5] += 1"),
    ("RangeArray", "real.clamp(0, 256, 9); c._tree_.lows[1] += 1"),
    ("SumTree", "c._ints_.row[4] += 1"),
    ("SumTree", "spoil(c._ints_.lows.cells, 9)"),
    ("SumTree-float", "c._floats_.tree[9] += 1"),
    ("SegmentTree", "spoil(c._tree_.cells, 9)"),
    ("LazySegmentTree", "real.update(0, 128, 1); c._tree_.pending[2] = 0"),
    ("SortedList", "opened(c._tree_.root.items[0]).keys.reverse()"),
    ("SortedSet", "c._table_.members.pop()"),
    ("SortedDict", "dict.pop(real, 3)"),
    ("FoldMap", "spoil(c._tree_.cells, c._tree_.root.base)"),
    ("RangeMap", "(c._steps_.root.wides if COMPILED else c._steps_.root.integers)[1] -= 1"),
    ("IntervalList", "opened(c._tree_.root.items[0]).items.reverse()"),
    ("FoldList", "c._list_.root.left.size += 1"),
    ("WaveletMatrix", "c._matrix_.bits.data[11] ^= 4"),
    ("SumGrid", "c._grid_.cells.data[5] += 1"),
    ("MovingWindow", "c._window_.present += 1"),
    ("PointGrid", "c._matrix_.weights.data[5] += 1"),
    ("LineEnvelope", "c._tree_.nodes.data[2] = 0"),
    ("FoldDeque", "spoil(c._stacks_.cells, 2 * c._stacks_.first + 1)"),
]


def spoil(cells, i):
    (cells.words if NAMES["COMPILED"] and cells.layout else cells.objects)[i] += 1


def test_every_container_is_corrupted():
    assert {name for name, _ in CORRUPTIONS} >= set(invariants.CHECKS)


@pytest.mark.parametrize(("name", "corruption"), CORRUPTIONS)
def test_corruption_is_found(name, corruption):
    container = ENTRIES[name](range(256))
    run(ENTRIES[name].prepare + f", {ENTRIES[name].total}", c=container)
    invariants.check(container)
    exec(corruption, {**NAMES, **globals(), "real": container, "c": opened(container)})
    with pytest.raises(AssertionError):
        invariants.check(container)
