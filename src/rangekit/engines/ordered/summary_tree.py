"""A `CountedTree` whose branches keep a summary of each child, such as the sum of its values.

The summaries are only a cache. A change sets bit `i` of a branch's `stale` for each child `i` on
its way, and `refresh` computes those again before they are used. A subclass says what a summary is.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import bit_length, narrow
    from .counted_tree import CountedTree
    from .cursor import Cursor
if TYPE_CHECKING:
    from .cursor import Node


class SummaryTree(CountedTree):
    """A range runs from `mark`, a second cursor, up to `cursor`."""

    def __init__(self) -> None:
        CountedTree.__init__(self)
        self.mark = Cursor()

    def move_summaries(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        """Move what is kept for some entries."""

    def accumulate(self, node: Node, start: int, stop: int) -> None:
        """Take some entries, perhaps none, into a running summary."""

    def summarise(self, parent: Node, slot: int) -> None:
        """Compute the summary of a child whose own summaries are fresh."""

    def on_move(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        if target.height:
            mask = (narrow(1) << count) - 1
            target.stale = target.stale & ~(mask << at) | (source.stale >> start & mask) << at
        self.move_summaries(target, at, source, start, count)

    def on_change(self) -> None:
        cursor = self.cursor
        for height in range(1, cursor.height + 1):
            node = cursor.node(height)
            node.stale |= narrow(1) << cursor.slots[height]

    def refresh(self, node: Node) -> None:
        """Bring the summaries below a node up to date. Each finished step is kept."""
        node.stale &= (narrow(1) << node.size) - 1 if node.height else 0
        while node.stale:
            slot = bit_length(node.stale) - 1
            self.refresh(node.child(slot))
            self.summarise(node, slot)
            node.stale ^= narrow(1) << slot

    def set_mark(self) -> None:
        """Leave the mark where the cursor is. The cursor is then anywhere."""
        self.mark.begin(self.cursor.height)  # so that a rollback need not allocate
        self.mark, self.cursor = self.cursor, self.mark

    def accumulate_before(self, top: int) -> None:
        """Accumulate, in order, what lies before the cursor in its nodes up to a height."""
        for height in range(top, -1, -1):
            self.accumulate(self.cursor.node(height), 0, self.cursor.slots[height])

    def accumulate_range(self) -> None:
        """Accumulate, in order, what lies from the mark up to the cursor, if that is further on."""
        mark = self.mark
        top = mark.height
        while top and mark.slots[top] == self.cursor.slots[top]:
            top -= 1
        if mark.slots[top] < self.cursor.slots[top]:
            for height in range(top + 1):
                node = mark.node(height)
                stop = node.size if height < top else self.cursor.slots[top]
                self.accumulate(node, mark.slots[height] + (height > 0), stop)
            self.accumulate_before(top - 1)
