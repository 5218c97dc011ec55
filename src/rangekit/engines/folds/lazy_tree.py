"""Range updates on a `BottomUpTree`: lazy propagation.

An update changes the O(log n) nodes that cover its range, and leaves a tag on each. If
`pending[o]`, cell `o` of the changes is one that node `o`'s fold includes and its children have yet
to receive. Whoever writes below a node first *pushes* its tag down, so a higher tag is always
the newer. A fold only reads: it applies each tag that it passes on its way up.

Of the changes' cells, `n` is the one being made, and the next two are results of a push. From
`tag_log` on come the old tags of the `logged_tags` nodes in `tagged`.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import (
        bit_length,
        larger,
        narrow,
        new_int32s,
        prefetch,
        release,
        smaller,
        trailing_zeros,
    )
    from .bottom_up_tree import BottomUpTree
if TYPE_CHECKING:
    from typing import Any


class LazyTree(BottomUpTree):
    """`pending` is numbered as the changes' cells are."""

    def __dealloc__(self) -> None:
        release(self.pending)

    def accept(self, unchanged: Any) -> None:
        """After `build`: take updates from now on. `unchanged` is a change to no effect, or `...`.

        In a bundle, every whole node then always has a tag. Calling the functions in vain costs
        PyPy less than a test whose outcome the processor cannot predict.
        """
        self.tags = self.changes.cells
        self.tag_log = self.size + 3
        self.tags.resize(self.tag_log + self.log.size)
        self.pending: list[int] = new_int32s(self.tag_log + self.log.size)
        self.tagged = Ints()
        self.tagged.resize(self.log.size)
        self.logged_tags = 0
        self.lazy = True
        if BUNDLED:
            self.unchanged = unchanged
        if BUNDLED and unchanged is not ...:
            for level in range(1, self.height):
                for node in range(((self.size - 1) >> level) + 1, 2 * self.size >> level):
                    self.tags.put(node, unchanged)
                    self.pending[node] = 1

    def tag_after(self, scratch: int, change: int, node: int) -> Any:
        """Return, as a result, the tag that a node would have after one more change."""
        tags = self.tags
        if BUNDLED and self.unchanged is ... and type(tags.get(change)) is int:
            mask = -self.pending[node]  # composing in vain costs PyPy less than a branch here
            tags.combine(scratch, change, change ^ (change ^ node) & mask)
            return tags.get(change ^ (change ^ scratch) & mask)
        return tags.joined(scratch, change, node) if self.pending[node] else tags.result(change)

    def push(self, node: int, level: int) -> None:
        """Bring a node's children up to date. Every result is computed before any is stored."""
        if not self.pending[node]:
            return
        size = self.size
        left = 2 * node
        length = narrow(1) << level - 1
        first = self.changes.result_of(2 * size, node, left, length)
        second = self.changes.result_of(2 * size + 1, node, left + 1, length)
        if level > 1:
            first_tag = self.tag_after(size + 1, node, left)
            second_tag = self.tag_after(size + 2, node, left + 1)
            self.dirty = True
            self.tags.store(left, first_tag)
            self.tags.store(left + 1, second_tag)
            self.pending[left] = self.pending[left + 1] = 1
        self.dirty = True
        self.cells.store(left, first)
        self.cells.store(left + 1, second)
        if BUNDLED and self.unchanged is not ...:
            self.tags.put(node, self.unchanged)
        else:
            self.pending[node] = 0
        self.dirty = False
        if not BUNDLED:
            self.tags.forget(node, node + 1)

    def expose(self, leaf: int) -> None:
        """Push, from the top, the nodes above a cell."""
        if COMPILED:
            self.prefetch_tags(leaf, leaf)
        for level in range(self.height, 0, -1):
            self.push(leaf >> level, level)

    def prefetch_tags(self, start: int, stop: int) -> None:
        """Start loading the lower tags above two cells."""
        for level in range(1, 8):
            prefetch(self.tags.words, (start >> level) * self.tags.width)
            prefetch(self.tags.words, (stop >> level) * self.tags.width)
            prefetch(self.pending, start >> level)
            prefetch(self.pending, stop >> level)

    def fold_lazily(self, start: int, stop: int) -> int:
        """Climb from each end of a range to the lowest node over it; then apply the tags above."""
        cells = self.cells
        target = 2 * self.size
        last = stop - 1
        if COMPILED:
            self.prefetch_tags(start, last)
        top = bit_length(start ^ last) - 1  # the level of that node's children
        if top < 0:
            cells.copy(target, start)
        else:
            for side in range(2):
                fold = target + side
                leaf = start + side * (last - start)
                level = smaller(trailing_zeros(leaf + side), top)
                node = leaf >> level
                length = narrow(1) << level
                cells.copy(fold, node)
                while level < top:
                    if node & 1 == side:
                        swap = (fold ^ node ^ 1) & -side  # a mask, so that PyPy has one loop
                        cells.combine(fold, fold ^ swap, node ^ 1 ^ swap)
                        length += narrow(1) << level
                    node >>= 1
                    level += 1
                    if self.pending[node]:
                        self.changes.apply(fold, node, length)
            cells.combine(target, target, target + 1)
            if not BUNDLED:
                cells.forget(target + 1, target + 2)
        node = start >> larger(top + 1, 1)
        while node:
            if self.pending[node]:
                self.changes.apply(target, node, stop - start)
            node >>= 1
        return target

    def change(self, node: int, level: int) -> None:
        """Apply the change that is being made to a whole node."""
        size = self.size
        self.remember(node)
        self.changes.apply(node, size, narrow(1) << level)
        if level:
            entry = self.tag_log + self.logged_tags
            self.tags.copy(entry, node)
            self.pending[entry] = self.pending[node]
            self.tagged.data[self.logged_tags] = node
            self.logged_tags += 1
            self.tags.store(node, self.tag_after(size + 1, size, node))
            self.pending[node] = 1

    def update(self, start: int, stop: int, change: Any) -> None:
        """Apply a change to a range. Its three steps share one call, which PyPy needs."""
        if COMPILED and self.cells.calls >= self.translate_after:
            self.translate_if_due(0, ..., change)
        start += self.size
        stop += self.size
        if COMPILED:
            self.prefetch_tags(start, stop)

        # Push, from the top, the nodes that straddle an end.
        for side in range(2):
            edge = start + side * (stop - start)
            lowest = trailing_zeros(edge)
            level = self.height
            while level > lowest:
                self.push(edge >> level, level)
                level -= 1

        # Change the nodes that cover the range, the smallest first.
        self.tags.put(self.size, change)
        self.outdate(start)
        self.outdate(stop - 1)
        left, right = start, stop
        while left < right:
            level = trailing_zeros(left | right)
            at_left = left >> level & 1
            right -= (1 - at_left) << level
            self.change((right + at_left * (left - right)) >> level, level)
            left += at_left << level

        # Recompute the whole nodes that straddle an end. The first climb stops where they meet.
        end = smaller(bit_length((start - 1) ^ stop), bit_length(self.path(start - 1)))
        for side in range(2):
            edge = start + side * (stop - start)
            level = trailing_zeros(edge) + 1
            while level < end:
                node = edge >> level
                self.remember(node)
                self.cells.combine(node, 2 * node, 2 * node + 1)
                level += 1
            end = bit_length(self.path(stop))

    def rollback(self) -> None:
        """Undo what was logged."""
        for entry in range(self.logged_tags):
            node = self.tagged.data[entry]
            self.tags.copy(node, self.tag_log + entry)
            self.pending[node] = self.pending[self.tag_log + entry]
        BottomUpTree.rollback(self)

    def commit(self) -> None:
        """Keep the changes of this call."""
        logged_tags = self.logged_tags
        self.dirty = True
        self.logged_tags = 0
        BottomUpTree.commit(self)
        self.dirty = False
        if not BUNDLED:
            self.tags.forget(self.size, self.tag_log + logged_tags)
