"""The invariant checks must reject structures that were corrupted on purpose."""

import pytest

from rangekit import RampArray, RangeArray, SortedMultiset

from .support import invariants
from .support.running import interpreted_only


def bump(node, field):
    setattr(node, field, getattr(node, field) + 1)


@interpreted_only
@pytest.mark.parametrize(
    ("kind", "corrupt"),
    [
        (SortedMultiset, lambda s: s._members.tree.root.children[0].keys.reverse()),
        (SortedMultiset, lambda s: s._members.tree.root.counts.insert(0, 1)),
        (SortedMultiset, lambda s: bump(s._members, "high")),
        (RampArray, lambda a: bump(a._highs.nodes[20], "value")),
        (RangeArray, lambda a: a._tree.low.reverse()),
    ],
)
def test_corruption_is_found(kind, corrupt):
    container = kind(range(256))
    getattr(container, "max", lambda: None)()
    invariants.check(container)
    corrupt(container)
    with pytest.raises(AssertionError):
        invariants.check(container)
