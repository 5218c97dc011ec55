"""Range updates on a `BottomUpTree`: lazy propagation.

An update changes the O(log n) nodes that cover its range, and leaves a tag on each. If
`pending[o]`, cell `o` of the changes is one that node `o`'s fold includes and its children have yet
to receive. Whoever needs to go below a node first *pushes* its tag down.

Of the changes' cells, those from `n` on are scratch: the one being made, two results of a push,
and then the old tags of the nodes in the log.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import (
        bit_length,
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
        self.tags.resize(self.size + 3 + self.log.size)
        self.pending: list[int] = new_int32s(self.size + 3 + self.log.size)
        self.logged_tags = 0
        self.lazy = True
        if BUNDLED:
            self.unchanged = unchanged
        if BUNDLED and unchanged is not ...:
            for level in range(1, self.height):
                for node in range(((self.size - 1) >> level) + 1, 2 * self.size >> level):
                    self.tags.put(node, unchanged)
                    self.pending[node] = 1

    def stacked(self, scratch: int, change: int, node: int) -> Any:
        """Return, as a result, the tag that a node would have after one more change."""
        if self.pending[node]:
            return self.tags.result_of(scratch, change, node)
        return self.tags.result_in(change)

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
            first_tag = self.stacked(size + 1, node, left)
            second_tag = self.stacked(size + 2, node, left + 1)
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

    def expose(self, start: int, stop: int) -> None:
        """Push every node that straddles an end of the cells `start..stop`."""
        if COMPILED:
            for level in range(1, 8):
                prefetch(self.tags.words, (start >> level) * self.tags.width)
                prefetch(self.tags.words, (stop >> level) * self.tags.width)
                prefetch(self.pending, start >> level)
                prefetch(self.pending, stop >> level)
        self.expose_end(start)
        self.expose_end(stop)

    def expose_end(self, edge: int) -> None:
        """Push, from the top, the nodes that have cells on both sides of an edge."""
        lowest = trailing_zeros(edge) if edge else self.height
        level = self.height
        while level > lowest:
            self.push(edge >> level, level)
            level -= 1

    def change(self, node: int, level: int) -> None:
        """Apply the change that is being made to a whole node."""
        size = self.size
        if level:
            saved = size + 3 + self.logged
            self.tags.copy(saved, node)
            self.pending[saved] = self.pending[node]
        self.remember(node)
        self.logged_tags = self.logged
        self.changes.apply(node, size, narrow(1) << level)
        if level:
            self.tags.store(node, self.stacked(node, size, node))
            self.pending[node] = 1

    def update(self, start: int, stop: int, change: Any) -> None:
        """Apply a change to a range."""
        if COMPILED and self.cells.calls >= self.translate_after:
            self.translate_if_due(0, ..., change)
        start += self.size
        stop += self.size
        if COMPILED:
            self.prefetch_path(start)
            self.prefetch_path(stop)
        self.expose(start, stop)
        self.tags.put(self.size, change)
        left = start
        while left + (left & -left) <= stop:
            level = trailing_zeros(left)
            self.change(left >> level, level)
            left += left & -left
        right = stop
        while left < right:
            level = trailing_zeros(right)
            self.change((right >> level) - 1, level)
            right &= right - 1
        self.recompute(start, bit_length(start ^ stop))
        if stop < 2 * self.size:
            self.recompute(stop, self.height)

    def recompute(self, edge: int, limit: int) -> None:
        """Fold again, upwards, the whole nodes below a level that straddle an edge."""
        top = smaller(limit, bit_length(self.path(edge)))
        for level in range(trailing_zeros(edge) + 1, top):
            node = edge >> level
            self.remember(node)
            self.cells.combine(node, 2 * node, 2 * node + 1)

    def rollback(self) -> None:
        """Undo what was logged. The first `logged_tags` entries have an old tag too."""
        for entry in range(self.logged_tags):
            node = self.log.data[entry]
            if node < self.size:
                self.tags.copy(node, self.size + 3 + entry)
                self.pending[node] = self.pending[self.size + 3 + entry]
        BottomUpTree.rollback(self)

    def commit(self) -> None:
        """Keep the changes of this call."""
        logged_tags = self.logged_tags
        self.dirty = True
        self.logged_tags = 0
        BottomUpTree.commit(self)
        self.dirty = False
        if not BUNDLED:
            self.tags.forget(self.size, self.size + 3 + logged_tags)
