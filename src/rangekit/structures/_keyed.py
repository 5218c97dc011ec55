"""The searches that the sorted collections and `FoldMap` share."""

from __future__ import annotations

from ..core.arrays import is_missing, refuse_missing
from ..core.coordinates import date, datetime
from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ._iteration import PageIterator
if TYPE_CHECKING:
    from typing import Any

    from ..engines.ordered.counted_tree import CountedTree
    from ._container import Container


def as_key(key: Any, position: int) -> Any:
    """Refuse a key that has no place in any order."""
    kind = type(key)
    if kind is int or kind is tuple or kind is str or (kind is float and key == key):
        return key
    if key is not None and kind is not datetime and kind is not date and is_missing(key):
        refuse_missing(position)
    return key


def rank_of(container: Container, tree: CountedTree, key: Any, after: bool) -> int:
    """Count the keys below one, or if `after` at most it."""
    as_key(key, -1)
    with container._lock_():
        return tree.bisect(key, after)


def nearest(container: Container, tree: CountedTree, key: Any, after: bool) -> Any:
    """Return the entry of the last key up to one if `after`, else of the first from it."""
    as_key(key, -1)
    with container._lock_():
        rank = tree.bisect(key, after) - after
        return tree.at(rank, tree.paired) if 0 <= rank < tree.size else None


def iterate_between(
    container: Container, tree: CountedTree, low: Any, high: Any, inclusive: Any, reverse: Any
) -> PageIterator:
    """Return an iterator from one key to another; None is no limit."""
    skip_low = as_key(low, -1) is not None and not inclusive[0]
    take_high = as_key(high, -1) is not None and bool(inclusive[1])
    backward = bool(reverse)
    iterator = PageIterator()
    with container._lock_():
        start = 0 if low is None else tree.bisect(low, skip_low)
        stop = tree.size if high is None else tree.bisect(high, take_high)
        return iterator.begin(container, start, stop, backward)


def remove_ranks(tree: CountedTree, ranks: range) -> None:
    """Remove the entries of some ranks, of which there is one at least."""
    first = min(ranks[0], ranks[len(ranks) - 1])
    last = max(ranks[0], ranks[len(ranks) - 1])
    step = abs(ranks.step) if first < last else 1
    if step == 1:
        tree.remove_range(first, last + 1)
        return
    while last >= first:
        tree.remove_range(last, last + 1)
        last -= step
