"""Combining cells: by a kernel, by a translated routine, or by calling the user's function.

Each result is the one that calling the function would give.
"""

from __future__ import annotations

from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.batches import are_words
    from ...core.machine import to_bits, to_float
    from .constants import FLOAT_ADD, FLOAT_MIN, NO_KERNEL
    from .operation import Operation
    from .storage import Storage
if TYPE_CHECKING:
    from typing import Any

    from ..translate.constants import UNION
    from ..translate.layout import ONE_FLOAT
    from .words import combine_words, pair_words, reduce_words, scan_words


class Cells(Storage):
    """A *result* is a value on its way to a cell, so that several can be made before any is stored.

    Compiled it is the number of a cell that holds it. Interpreted it is the value itself, which
    PyPy then keeps in a register.
    """

    def empty_like(self, capacity: int, alike: bool) -> Cells:
        """Return new cells for a batch of values; if `alike`, in this layout from the start."""
        clone = Cells(Operation(self.operation.given, "op", None))
        if COMPILED and alike and self.holds_numbers():
            clone.adopt(self.layout)
        if ARRAYS:
            clone.real = self.real
        clone.resize(capacity)
        return clone

    def result(self, cell: int) -> Any:
        """Return the value of a cell as a result."""
        return cell if COMPILED else self.objects[cell]

    def joined(self, scratch: int, left: int, right: int) -> Any:
        """Combine two cells into a result, which may use a scratch cell."""
        if COMPILED:
            self.combine(scratch, left, right)
            return scratch
        else:
            function = self.function
            return function(self.objects[left], self.objects[right])

    def store(self, cell: int, result: Any) -> None:
        """Write a result."""
        if COMPILED:
            self.copy(cell, result)
        else:
            self.objects[cell] = result

    def combine(self, target: int, left: int, right: int) -> None:
        """Write the operation's result for two cells to a third, which may be one of them."""
        if not COMPILED or self.layout is None:
            if COMPILED:
                self.calls += 1
            function = self.function
            self.objects[target] = function(self.objects[left], self.objects[right])
        elif not self.combine_natively(target, left, right):
            self.combine_slowly(target, left, right)

    def combine_slowly(self, target: int, left: int, right: int) -> None:
        """Combine two cells of words by a routine that first learns their shapes, or by a call."""
        routine = self.operation.routine
        if routine is not None:
            routine = self.operation.routine = routine.own_for(self.layout, self.layout)
        first_tag = self.words[left * self.width]
        second_tag = self.words[right * self.width]
        if routine is not None and routine.learn(self.layout, self.layout, first_tag, second_tag):
            if self.combine_natively(target, left, right):
                return
        self.calls += 1
        function = self.function
        self.put(target, function(self.get(left), self.get(right)))

    def combine_natively(self, target: int, left: int, right: int) -> bool:
        """Combine two cells of words without a call, if that can be done; say whether so."""
        words = self.words
        width = self.width
        if self.kernel != NO_KERNEL:
            return combine_words(self.kernel, words, target, left, right)
        if self.integer_kernel != NO_KERNEL and self.combine_numbers(target, left, right):
            return True
        if self.operation.routine is None or self.operation.routine.first is not self.layout:
            return False
        return self.operation.routine.run(
            words, target * width, words, left * width, words, right * width, 0
        )

    def combine_numbers(self, target: int, left: int, right: int) -> bool:
        """In a union, use a kernel on two cells that hold integers or floats; say whether so."""
        if self.layout.kind != UNION or self.width != 2:
            return False
        words = self.words
        left_whole = words[2 * left] == self.integer_tag
        right_whole = words[2 * right] == self.integer_tag
        if left_whole and right_whole:
            if not combine_words(
                self.integer_kernel, words, 2 * target + 1, 2 * left + 1, 2 * right + 1
            ):
                return False
            words[2 * target] = self.integer_tag
            return True
        if self.float_kernel == NO_KERNEL:
            return False
        if not left_whole and words[2 * left] != self.float_tag:
            return False
        if not right_whole and words[2 * right] != self.float_tag:
            return False
        x = 1.0 * words[2 * left + 1] if left_whole else to_float(words[2 * left + 1])
        y = 1.0 * words[2 * right + 1] if right_whole else to_float(words[2 * right + 1])
        if self.float_kernel == FLOAT_ADD:
            words[2 * target] = self.float_tag
            words[2 * target + 1] = to_bits(x + y)
            return True
        if x == y and left_whole != right_whole and not -9e15 < x < 9e15:  # rounding made the tie
            return False
        chosen = right if (y < x if self.float_kernel == FLOAT_MIN else y > x) else left
        words[2 * target] = words[2 * chosen]
        words[2 * target + 1] = words[2 * chosen + 1]
        return True

    if not COMPILED:

        def same_integer(self, first: int, second: int) -> bool:
            """Say whether two cells hold one integer, so a climb under `min` can stop."""
            one, other = self.get(first), self.get(second)
            return type(one) is int and type(other) is int and one == other

    def extended(self, scratch: int, fold: Any, cell: int, forward: bool) -> Any:
        """Return a fold with a cell joined to it, on the right if `forward`."""
        self.put(scratch, fold)
        self.combine(scratch, scratch if forward else cell, cell if forward else scratch)
        return self.take(scratch)

    def scan(self, target: int, source: int, count: int, step: int) -> None:
        """Continue the running fold in cell `target` over the next `count` cells after `source`.

        Each time both cells advance by `step`. With a negative step, values join on the left.
        """
        done = 0
        if COMPILED and self.kernel != NO_KERNEL:
            done = scan_words(self.kernel, self.words, target, source, count, step)
        for i in range(done, count):
            fold = target + i * step
            if step > 0:
                self.combine(fold + step, fold, source + (i + 1) * step)
            else:
                self.combine(fold + step, source + (i + 1) * step, fold)

    def absorb(self, target: int, source: int, count: int, begun: bool) -> None:
        """Join one or more neighbouring cells to the fold in `target`; begin it, if not `begun`."""
        stop = source + count
        if COMPILED and self.kernel != NO_KERNEL:
            source += reduce_words(self.kernel, self.words, target, source, count, begun)
        elif not begun:
            self.copy(target, source)
            source += 1
        while source < stop:
            self.combine(target, target, source)
            source += 1

    def commute(self, start: int, stop: int) -> bool:
        """Say whether the operation is sure to commute on some cells, and on their folds."""
        if COMPILED and self.layout is not None:
            if self.kernel != NO_KERNEL:
                return self.layout is not ONE_FLOAT
            routine = self.operation.routine
            return routine is not None and routine.first is self.layout and routine.commutes
        if not self.operation.built_in or type(self.objects[start]) is not int:
            return False
        if stop - start == 2:  # without a loop, PyPy inlines this
            return type(self.objects[start + 1]) is int
        return are_words(self.objects[start:stop])

    def pair(self, target: int, left: int, right: int, count: int) -> None:
        """Combine two runs of cells, one by one, into a third."""
        done = 0
        if COMPILED and self.kernel != NO_KERNEL:
            done = pair_words(self.kernel, self.words, target, left, right, count)
        for i in range(done, count):
            self.combine(target + i, left + i, right + i)
