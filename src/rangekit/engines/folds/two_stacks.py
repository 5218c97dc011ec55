"""The fold of a deque: two stacks of running folds, back to back.

The values fill the slots `head .. head + size`. Slot `i` has its value in cell `2i` and a fold in
cell `2i + 1`: from that slot up to the `pivot`, or from the pivot through that slot.

    values    a    b    c  |  d    e
    folds    abc   bc   c  |  d    de      the whole is the first fold and the last

Those folds are right for the slots `first .. last`, and `catch_up` extends them to the rest. Once
the pivot has been popped it moves to the middle, which pays for the next n/2 pops.

Slot 0 is never used: its cells hold a result.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .cells import Cells
    from .constants import NO_KERNEL
    from .fold_engine import FoldEngine
if TYPE_CHECKING:
    from typing import Any


class TwoStacks(FoldEngine):
    """At most `most` values: adding one more drops one from the other end."""

    def start(self, most: int) -> None:
        """Begin empty."""
        self.most = most
        self.cells.resize(2)
        self.room = self.head = self.pivot = self.first = self.last = 1

    def clear(self) -> None:
        """Remove every value."""
        cells = Cells(self.cells.operation)
        if COMPILED:
            cells.calls = self.cells.calls
            if cells.operation.routine is not None and self.cells.layout is not None:
                cells.adopt(self.cells.layout)
        cells.resize(2)
        self.dirty = True
        self.size = 0
        self.room = self.head = self.pivot = self.first = self.last = 1
        self.cells = cells

    def get(self, index: int) -> Any:
        """Return one value."""
        return self.cells.get(2 * (self.head + index))

    def read(self, start: int, stop: int) -> Cells:
        """Return neighbouring values, as new cells."""
        values = self.cells.empty_like(stop - start, True)
        values.copy_spaced(self.cells, 2 * (self.head + start), 2)
        return values

    def reserve(self, front: int, back: int) -> None:
        """Make room for more slots at each end. Room follows the size down as well as up."""
        most = 8 * (front + self.size + back) + 64
        if self.head <= front or not self.head + self.size + back <= self.room <= most:
            self.relocate(front, back)

    def relocate(self, front: int, back: int) -> None:
        """Resize the cells, and move the values so that each end has the room asked for."""
        size = self.size
        head = self.head
        needed = front + size + back
        room = 2 * needed + 16
        # A stack that has only grown at the back stays where it is, and needs no copy.
        target = 1 if head == 1 and not front else 1 + front + (room - needed) // 2
        cells = self.cells
        cells.resize(2 * max(room, self.room))
        self.room = max(room, self.room)
        if target != head:
            self.dirty = not COMPILED
            cells.copy_run(2 * target, 2 * head, 2 * size)
            self.head = target
            self.pivot += target - head
            self.first += target - head
            self.last += target - head
            self.dirty = False
            cells.forget(2, 2 * target)
            cells.forget(2 * (target + size), 2 * self.room)
        self.room = room
        cells.resize(2 * room)

    def catch_up(self, head: int, tail: int) -> None:
        """Make the folds right for the slots `head..tail`. Each finished step is kept."""
        cells = self.cells
        if self.last < tail:
            if self.last == self.pivot:
                cells.copy(2 * self.last + 1, 2 * self.last)
                self.last += 1
            cells.scan(2 * self.last - 1, 2 * self.last - 2, tail - self.last, 2)
            self.last = tail
        if self.first > head:
            if self.first == self.pivot:
                cells.copy(2 * self.first - 1, 2 * self.first - 2)
                self.first -= 1
            cells.scan(2 * self.first + 1, 2 * self.first, self.first - head, -2)
            self.first = head

    def keep(self, head: int, tail: int) -> None:
        """Make `head..tail` the contents, and trust no fold that reaches outside them."""
        self.dirty = True
        self.head = head
        self.size = tail - head
        if head <= self.pivot <= tail:
            self.first = max(self.first, head)
            self.last = min(self.last, tail)
        else:
            self.pivot = self.first = self.last = (head + tail) >> 1

    def grow(self, front: int, back: int) -> None:
        """Take in the values written just outside one end; or, if the operation raises, none."""
        cells = self.cells
        old_head = self.head
        old_tail = old_head + self.size
        head = old_head - front
        tail = old_tail + back
        if tail - head > self.most:
            if front:
                tail = head + self.most
            else:
                head = tail - self.most
        try:
            self.keep(head, tail)
            self.catch_up(head, tail)
            if self.pivot == (old_head if front else old_tail) and head < self.pivot < tail:
                self.try_pair(2 * head + 1, 2 * tail - 1)
        except BaseException:
            self.keep(old_head, old_tail)
            self.dirty = False
            cells.forget(2 * (old_head - front), 2 * old_head)
            cells.forget(2 * old_tail, 2 * (old_tail + back))
            raise
        if head > old_head - front:
            cells.forget(2 * (old_head - front), 2 * head)
        if tail < old_tail + back:
            cells.forget(2 * tail, 2 * (old_tail + back))

    def try_pair(self, left: int, right: int) -> None:
        """Let the operation refuse a value that starts a stack, and so has met no other."""
        if not COMPILED or self.cells.kernel == NO_KERNEL:
            self.cells.combine(0, left, right)
            self.cells.forget(0, 1)

    def push(self, value: Any, left: bool) -> None:
        """Add a value at one end."""
        front = 1 if left else 0
        if COMPILED and self.cells.calls >= self.translate_after:
            self.translate_if_due(0, value, ...)
        self.reserve(front, 1 - front)
        self.cells.put(2 * (self.head - 1 if left else self.head + self.size), value)
        self.grow(front, 1 - front)

    def push_all(self, batch: Cells, left: bool) -> None:
        """Add the values of other cells at one end, one after the other."""
        count = min(batch.capacity, self.most)
        front = count if left else 0
        if COMPILED:
            self.begin(count, batch.get(batch.capacity - 1) if count else ...)
        if self.cells.blank and count:
            self.cells.choose_form(batch.get(0))
        self.reserve(front, count - front)
        for i in range(count):
            slot = self.head - 1 - i if left else self.head + self.size + i
            self.cells.copy_from(2 * slot, batch, batch.capacity - count + i)
        self.grow(front, count - front)

    def drop(self, count: int, left: bool) -> None:
        """Remove values from one end."""
        head = self.head
        gone = head if left else head + self.size - count
        self.keep(head + count if left else head, head + self.size if left else gone)
        self.cells.forget(2 * gone, 2 * (gone + count))

    def fold(self) -> Any:
        """Return the fold of the values, of which there is one at least."""
        head = self.head
        tail = head + self.size
        if self.first > head or self.last < tail:
            self.catch_up(head, tail)
        if self.pivot == head:
            return self.cells.get(2 * tail - 1)
        if self.pivot == tail:
            return self.cells.get(2 * head + 1)
        self.cells.combine(0, 2 * head + 1, 2 * tail - 1)
        return self.cells.take(0)
