"""`FoldDeque`: a deque that knows the fold of its values. Two stacks of running folds.

The values fill the slots `_head .. _head + _size`. Slot `i` has its value in cell `2i` and a fold
in cell `2i + 1`: of the slots `i .. _pivot` if it lies before the pivot, else of `_pivot .. i + 1`.
Those folds are right for the slots `_first .. _last`, and `_catch_up` extends them to the rest.
Once the pivot has been popped it moves to the middle, which pays for the next n/2 pops.

Slot 0 is never used: its cells hold a result.
"""

from __future__ import annotations

from ..core.constants import COMPILED, FLOAT_MIN, OBJECTS, READY, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import as_position
    from ..core.machine import HIGHEST, as_int
    from ..engines.folds.cells import Cells, plain
    from ._folding import Folding
if TYPE_CHECKING:
    from typing import Any

    from ..core.ints import Ints


class FoldDeque(Folding):
    """FoldDeque(values, op, *, maxlen=None, identity=...)\n--\n
    A stack, queue or sliding window with the fold of its values under an associative `op`.

    Each call costs amortised O(1) uses of `op` per value added. With `maxlen`, adding at one end
    of a full deque drops from the other. `identity` is the fold of an empty deque.

    >>> window = FoldDeque([4, 1, 7], min, maxlen=3)
    >>> window.append(5)
    >>> window.append(6)
    >>> window.tolist(), window.fold()
    ([7, 5, 6], 5)
    """

    __slots__ = ("_first", "_head", "_last", "_maxlen", "_pivot", "_room")

    def __init__(self, values: Any, op: Any, *, maxlen: Any = None, identity: Any = ...) -> None:
        self._start(op, identity)
        most = HIGHEST if maxlen is None else min(as_int(maxlen), HIGHEST)
        if most < 0:
            raise ValueError("maxlen must not be negative")
        self._maxlen = most
        self._cells.resize(2)
        self._room = self._head = self._pivot = self._first = self._last = 1
        batch = Cells(op)
        batch.load(values)
        self._take(batch, False)
        self._open(self._size)

    def _reserve(self, front: int, back: int) -> None:
        """Make room for more slots at each end. Room follows the size down as well as up."""
        most = 8 * (front + self._size + back) + 64
        if self._head <= front or not self._head + self._size + back <= self._room <= most:
            self._relocate(front, back)

    def _relocate(self, front: int, back: int) -> None:
        size = self._size
        head = self._head
        needed = front + size + back
        room = 2 * needed + 16
        # A stack that has only grown at the back stays where it is, and needs no copy.
        target = 1 if head == 1 and not front else 1 + front + (room - needed) // 2
        cells = self._cells
        cells.resize(2 * max(room, self._room))
        self._room = max(room, self._room)
        if target != head:
            cells.copy_run(2 * target, 2 * head, 2 * size)
            self._head = target
            self._pivot += target - head
            self._first += target - head
            self._last += target - head
            cells.forget(2, 2 * target)
            cells.forget(2 * (target + size), 2 * self._room)
        cells.resize(2 * room)
        self._room = room

    def _catch_up(self, head: int, tail: int) -> None:
        """Make the folds right for the slots `head..tail`. Each finished step is kept."""
        cells = self._cells
        if not head <= self._pivot <= tail:
            self._pivot = self._first = self._last = (head + tail) >> 1
        if self._last < tail:
            if self._last == self._pivot:
                cells.copy(2 * self._last + 1, 2 * self._last)
                self._last += 1
            cells.scan(2 * self._last - 1, 2 * self._last - 2, tail - self._last, 2)
            self._last = tail
        if self._first > head:
            if self._first == self._pivot:
                self._first -= 1
                cells.copy(2 * self._first + 1, 2 * self._first)
            cells.scan(2 * self._first + 1, 2 * self._first, self._first - head, -2)
            self._first = head

    def _keep(self, head: int, tail: int) -> None:
        """Make `head..tail` the contents, and trust no fold that reaches outside them."""
        self._head = head
        self._size = tail - head
        if head <= self._pivot <= tail:
            self._first = max(self._first, head)
            self._last = min(self._last, tail)
        elif head == tail:
            self._pivot = self._first = self._last = head
        else:
            self._pivot = self._first = self._last = (head + tail) >> 1

    def _grow(self, front: int, back: int) -> None:
        """Take in the values written just outside one end. If `op` raises, none is taken."""
        old_head = self._head
        old_tail = old_head + self._size
        head = old_head - front
        tail = old_tail + back
        if tail - head > self._maxlen:
            if front:
                tail = head + self._maxlen
            else:
                head = tail - self._maxlen
        try:
            self._catch_up(head, tail)
            new_stack = self._pivot == (old_head if front else old_tail)
            if new_stack and head < self._pivot < tail and self._cells.mode == OBJECTS:
                self._cells.combine(0, 2 * head + 1, 2 * tail - 1)  # so that `op` may refuse it
                self._cells.forget(0, 1)
        except BaseException:
            self._keep(old_head, old_tail)
            self._cells.forget(2 * (old_head - front), 2 * old_head)
            self._cells.forget(2 * old_tail, 2 * (old_tail + back))
            raise
        self._version += 1
        self._keep(head, tail)
        if self._cells.mode == OBJECTS:
            self._cells.forget(2 * (old_head - front), 2 * head)
            self._cells.forget(2 * tail, 2 * (old_tail + back))

    def _push(self, value: Any, left: bool) -> None:
        value = plain(value)
        self._enter(True)
        try:
            front = 1 if left else 0
            self._reserve(front, 1 - front)
            self._cells.put(2 * (self._head - 1 if left else self._head + self._size), value)
            self._grow(front, 1 - front)
        finally:
            self._state = READY

    def _append_word(self, value: int) -> None:
        """Append an integer and leave the folds for later. For a solver's own unbounded deque."""
        self._reserve(0, 1)
        self._cells.put_word(2 * (self._head + self._size), value)
        self._size += 1

    def _append_words(self, values: Ints) -> None:
        """Do `_append_word` for each value."""
        self._reserve(0, values.size)
        self._cells.put_words(2 * (self._head + self._size), 2, values)
        self._size += values.size

    def _take(self, batch: Cells, left: bool) -> None:
        count = min(batch.capacity, self._maxlen)
        if count:
            front = count if left else 0
            self._reserve(front, count - front)
            for i in range(count):
                slot = self._head - 1 - i if left else self._head + self._size + i
                self._cells.copy_from(2 * slot, batch, batch.capacity - count + i)
            self._grow(front, count - front)

    def _extend(self, values: Any, left: bool) -> None:
        self._check()
        batch = Cells(self._cells.op)
        batch.load(values)
        self._enter(True)
        try:
            self._take(batch, left)
        finally:
            self._state = READY

    def _drop(self, count: int, left: bool) -> None:
        if not 0 <= count <= self._size:
            raise IndexError(f"cannot remove {count} from a FoldDeque of length {self._size}")
        head = self._head
        gone = head if left else head + self._size - count
        self._version += count
        self._keep(head + count if left else head, head + self._size if left else gone)
        if self._cells.mode == OBJECTS:
            self._cells.forget(2 * gone, 2 * (gone + count))

    def _pop(self, left: bool) -> Any:
        self._enter(True)
        try:
            if not self._size:
                raise IndexError("pop from an empty FoldDeque")
            value = self._cells.get(2 * (self._head if left else self._head + self._size - 1))
            self._drop(1, left)
            return value
        finally:
            self._state = READY

    def _fold_cell(self) -> int:
        """Return a cell that holds the fold. The deque must not be empty."""
        head = self._head
        tail = head + self._size
        if self._first > head or self._last < tail:
            self._catch_up(head, tail)
        if self._pivot == head:
            return 2 * tail - 1
        if self._pivot == tail:
            return 2 * head + 1
        self._cells.combine(0, 2 * head + 1, 2 * tail - 1)
        return 0

    def _fold_word(self) -> int:
        """Return an integer fold as a word, wrapped if need be. For a solver's own deque."""
        cell = self._fold_cell()
        if OBJECTS < self._cells.mode < FLOAT_MIN:
            return self._cells.words[cell]  # type: ignore[no-any-return]
        return (self._cells.get(cell) + 2**63) % 2**64 - 2**63  # type: ignore[no-any-return]

    def _item(self, index: int) -> Any:
        return self._cells.get(2 * (self._head + index))

    def _slice(self, start: int, stop: int) -> list[Any]:
        self._enter(False)
        try:
            return Folding._slice(self, start, stop)
        finally:
            self._state = READY

    def _options(self) -> dict[str, Any]:
        options = Folding._options(self)
        if self._maxlen != HIGHEST:
            options["maxlen"] = self._maxlen
        return options

    @property
    def maxlen(self) -> int | None:
        """The most values that the deque keeps, or None."""
        self._check()
        return None if self._maxlen == HIGHEST else self._maxlen

    def append(self, value: Any) -> None:
        """Add a value at the right end."""
        self._push(value, False)

    def appendleft(self, value: Any) -> None:
        """Add a value at the left end."""
        self._push(value, True)

    def extend(self, values: Any) -> None:
        """Append each value, all or none."""
        self._extend(values, False)

    def extendleft(self, values: Any) -> None:
        """Add each value at the left end, which reverses them, all or none."""
        self._extend(values, True)

    def pop(self) -> Any:
        """Remove and return the rightmost value. IndexError if there is none."""
        return self._pop(False)

    def popleft(self) -> Any:
        """Remove and return the leftmost value. IndexError if there is none."""
        return self._pop(True)

    def _remove(self, count: Any, left: bool) -> None:
        number = as_int(count)
        if number < 0:
            raise ValueError("count must not be negative")
        many = as_position(number)
        self._enter(True)
        try:
            self._drop(many, left)
        finally:
            self._state = READY

    def drop(self, count: Any) -> None:
        """Remove `count` values from the right. IndexError if there are too few.

        >>> from math import gcd
        >>> stack = FoldDeque([12, 18, 5], gcd)
        >>> stack.drop(1)
        >>> stack.fold()
        6
        """
        self._remove(count, False)

    def dropleft(self, count: Any) -> None:
        """Remove `count` values from the left. IndexError if there are too few."""
        self._remove(count, True)

    def clear(self) -> None:
        """Remove every value."""
        self._enter(True)
        try:
            cells = Cells(self._cells.op)
            cells.resize(2)
            self._version += 1
            self._size = 0
            self._room = self._head = self._pivot = self._first = self._last = 1
            self._cells = cells
        finally:
            self._state = READY

    def fold(self) -> Any:
        """Combine the values from left to right. If empty, `identity` or else ValueError."""
        self._enter(False)
        try:
            if not self._size:
                return self._nothing()
            cell = self._fold_cell()
            return self._cells.get(cell) if cell else self._cells.take(0)
        finally:
            self._state = READY
