"""The nodes of a `CountedTree`, and a position among them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import fits, prefetch, release
    from .constants import MOST_LEVELS
if TYPE_CHECKING:
    from typing import Any

    from ...core.sorting import lower_bound
    from .hints import Hints


class Node:
    """`size` entries, `height` levels above the leaves.

    Only a branch has `counts`, and its `items` are its children. The other fields are for a
    `SummaryTree`: `stale` for all, and `base`, `wides`, `integers` and `memo` for its subclasses.
    Only the compiled form has `hints` and `wides`, and `key_places` and `item_places`, which are
    where the two lists keep their contents. There the lists have `room` for so many entries.
    """

    __slots__ = (
        *("base", "counts", "height", "integers", "items"),
        *("keys", "memo", "size", "stale"),
    )
    if TYPE_CHECKING:
        base: int
        counts: list[int]
        height: int
        hints: list[int]
        integers: list[int]
        item_places: list[int]
        items: list[Any]
        key_places: list[int]
        keys: list[Any]
        memo: Any
        room: int
        size: int
        stale: int
        wides: list[int]

    def __dealloc__(self) -> None:
        release(self.hints)
        release(self.wides)

    def child(self, slot: int) -> Node:
        """Return a child of a branch."""
        return self.items[slot]  # type: ignore[no-any-return]

    def count(self, slot: int) -> int:
        """Return how many keys an entry stands for."""
        return self.counts[slot] if self.height else 1

    def prefetch_contents(self) -> None:
        """Start loading all that a visit needs, so that the cache misses overlap."""
        for slot in range(0, self.size + 8, 8):
            prefetch(self.hints, slot)
            prefetch(self.item_places, slot)
            prefetch(self.item_places if self.height else self.key_places, slot)
        if self.wides:
            for slot in range(0, (3 * self.size if self.height else self.size) + 4, 4):
                prefetch(self.wides, slot)

    def search(self, key: Any, hints: Hints, after: bool) -> int:
        """Return the slot of the first key that is at least `key`, or above it if `after`.

        In a branch that is the last slot if there is none. `hints` has probed the key.
        """
        low = 0
        high = self.size - 1 if self.height else self.size
        if COMPILED and hints.usable:
            self.prefetch_contents()
            low = lower_bound(self.hints, 0, high, hints.hint)
            if hints.exact and not after:
                return low
            ties_end = low
            while ties_end < high and self.hints[ties_end] == hints.hint:
                ties_end += 1
            if hints.exact or ties_end == low:
                return ties_end
            high = ties_end
        return (bisect_right if after else bisect_left)(self.keys, key, low, high)


class Cursor:
    """A way from a root down to `leaf`: at each height, one of `nodes` and one of its `slots`."""

    def __init__(self) -> None:
        self.nodes: list[Any] = [None] if COMPILED else [None] * MOST_LEVELS
        self.height = 0
        if not COMPILED:
            self.slots = [0] * MOST_LEVELS

    def node(self, height: int) -> Node:
        """Return the node on the way at some height."""
        return self.nodes[height]  # type: ignore[no-any-return]

    def begin(self, height: int) -> None:
        """Prepare for a way of some height."""
        if COMPILED and height >= len(self.nodes):
            self.nodes += [None] * height
        self.height = height

    def seek(self, node: Node, key: Any, hints: Hints, after: bool) -> Node:
        """Go from a root to where `Node.search` leads; return the leaf."""
        self.begin(node.height)
        while True:
            self.nodes[node.height] = node
            self.slots[node.height] = slot = node.search(key, hints, after)
            if not node.height:
                return node
            node = node.child(slot)

    if not COMPILED:

        def seek_integer(self, node: Node, key: int, after: bool) -> Node:
            """Do as `seek`, for PyPy: in one call, and among words with no branch to guess."""
            self.begin(node.height)
            bound = key + after
            while True:
                keys = node.keys
                size = node.size - 1 if node.height else node.size
                slot = 0
                while size:
                    half = size >> 1
                    other = keys[slot + half]
                    if type(other) is not int or not fits(other - bound):
                        slot = node.search(key, None, after)  # type: ignore[arg-type]
                        break
                    slot += (size - half) & (other - bound) >> 63
                    size = half
                self.nodes[node.height] = node
                self.slots[node.height] = slot
                if not node.height:
                    return node
                node = node.child(slot)

    def go(self, node: Node, rank: int) -> Node:
        """Go from a root to a rank, which may be the size; return the leaf."""
        self.begin(node.height)
        while node.height:
            slot = 0
            counts = node.counts
            while rank >= counts[slot] and slot + 1 < node.size:
                rank -= counts[slot]
                slot += 1
            self.nodes[node.height] = node
            self.slots[node.height] = slot
            node = node.child(slot)
        self.nodes[0] = node
        self.slots[0] = rank
        return node

    def rank(self) -> int:
        """Count the keys before the position."""
        count = self.slots[0]
        for height in range(1, self.height + 1):
            counts = self.node(height).counts
            for i in range(self.slots[height]):
                count += counts[i]
        return count

    def next_leaf(self) -> Node:
        """Go to the start of the next leaf, which there must be; return it."""
        height = 1
        while self.slots[height] + 1 == self.node(height).size:
            height += 1
        self.slots[height] += 1
        node = self.node(height)
        while node.height:
            node = node.child(self.slots[node.height])
            self.nodes[node.height] = node
            self.slots[node.height] = 0
        return node
