"""The invariant checks must reject structures that were corrupted on purpose."""

import pytest

from ..support import invariants
from ..support.registry import ENTRIES, NAMES, run
from ..support.running import interpreted_only

CORRUPTIONS = [
    ("SortedMultiset", "c._members_.tree.root.children[0].keys.reverse()"),
    ("SortedMultiset", "c._members_.tree.root.counts[0] += 1"),
    ("SortedMultiset", "c._members_.high += 1"),
    ("RampArray", "c.max(); c._row_.highs.nodes[20].value += 1"),
    ("RangeArray", "c._tree_.low.reverse()"),
    ("RangeArray", "c.add(0, 256, 1); c._tree_.offset[5] += 1"),
    ("RangeArray", "c.clamp(0, 256, 9); c.add(0, 256, 1); c._tree_.pending[5] = 0"),
    ("SumTree", "c._ints_.tree.wides[4] += 1"),
    ("SumTree", "c._ints_.lows.cells.objects[9] += 1"),
    ("SumTree-float", "c._floats_.tree[9] += 1"),
    ("SegmentTree", "c._tree_.cells.objects[9] += 1"),
    ("LazySegmentTree", "c.update(0, 128, 1); c._tree_.pending[2] = 0"),
    ("SortedList", "c._tree_.root.items[0].keys.reverse()"),
    ("FoldMap", "c._tree_.cells.objects[c._tree_.root.base] += 1"),
    ("RangeMap", "c._levels_.root.bigs[1] -= 1"),
    ("FoldList", "c._root_.left.size += 1"),
    ("WaveletMatrix", "c._matrix_.bits.data[11] ^= 4"),
    ("PointGrid", "c._matrix_.weights.data[5] += 1"),
    ("LineEnvelope", "c._tree_.nodes.data[2] = 0"),
    ("FoldDeque", "c._stacks_.cells.objects[2 * c._stacks_.first + 1] += 1"),
]


def test_every_container_is_corrupted():
    assert {name for name, _ in CORRUPTIONS} >= set(invariants.CHECKS)


@interpreted_only
@pytest.mark.parametrize(("name", "corruption"), CORRUPTIONS)
def test_corruption_is_found(name, corruption):
    container = ENTRIES[name](range(256))
    run(ENTRIES[name].prepare + f", {ENTRIES[name].total}", c=container)
    invariants.check(container)
    exec(corruption, {**NAMES, "c": container})
    with pytest.raises(AssertionError):
        invariants.check(container)
