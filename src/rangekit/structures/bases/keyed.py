"""The searches that the sorted collections and `FoldMap` share."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.keys import as_key
    from .iteration import PageIterator
if TYPE_CHECKING:
    from typing import Any

    from ...engines.ordered.counted_tree import CountedTree
    from .container import Container

ABSENT = object()  # in place of a value, or of an argument


def rank_of(container: Container, tree: CountedTree, key: Any, after: bool) -> int:
    """Count the keys below one, or if `after` at most it."""
    as_key(key, -1)
    with container._lock_():
        return tree.bisect(key, after)


def nearest(container: Container, tree: CountedTree, key: Any, down: bool, strict: bool) -> Any:
    """Return the entry nearest below a key if `down`, else above; unless `strict`, or at it."""
    as_key(key, -1)
    with container._lock_():
        leaf = tree.seek(key, down != strict)
        slot = tree.cursor.slots[0] - down
        if 0 <= slot < leaf.size:
            return leaf.items[slot] if tree.paired else leaf.keys[slot]
        rank = tree.cursor.rank() - down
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


def ends_of(ranks: range) -> tuple[int, int, int]:
    """Return the least of some ranks, the greatest, and the step between them."""
    first = min(ranks[0], ranks[len(ranks) - 1])
    last = max(ranks[0], ranks[len(ranks) - 1])
    return first, last, abs(ranks.step) if first < last else 1


def remove_ranks(tree: CountedTree, first: int, last: int, step: int) -> None:
    """Remove the entries of some ranks, given by `ends_of`. This allocates nothing."""
    if step == 1:
        tree.remove_range(first, last + 1)
        return
    while last >= first:
        tree.remove_range(last, last + 1)
        last -= step
