"""One way to build, change and query each container, for the tests of rules that all share."""

import operator
from functools import partial

import pytest

import rangekit

from . import ops

BUILDERS = {
    "SortedMultiset": rangekit.SortedMultiset,
    "RampArray": rangekit.RampArray,
    "RangeArray": rangekit.RangeArray,
    "SumTree": rangekit.SumTree,
    "SegmentTree": partial(rangekit.SegmentTree, op=operator.add),
    "LazySegmentTree": partial(
        rangekit.LazySegmentTree, op=operator.add, apply=ops.add_to_sum, compose=operator.add
    ),
    "FoldDeque": partial(rangekit.FoldDeque, op=operator.add),
}
INTEGER = ["SortedMultiset", "RampArray", "RangeArray", "SumTree"]
FOLDING = ["SegmentTree", "LazySegmentTree", "FoldDeque"]


def each(names=tuple(BUILDERS)):
    """Run a test with `build` for each named container."""
    return pytest.mark.parametrize("build", [BUILDERS[name] for name in names], ids=list(names))


def store(container, value):
    """Put a value in: over the first one, or as one more."""
    if isinstance(container, rangekit.SortedMultiset):
        container.add(value)
    elif isinstance(container, rangekit.FoldDeque):
        container.append(value)
    else:
        container[0] = value


def total(container):
    return container.fold() if hasattr(container, "fold") else container.sum()


def public_methods(kind):
    return [name for name in dir(kind) if name[0] != "_" and callable(getattr(kind, name))]
