"""Cells as machine words, in a `Layout` that all of them share. Only the compiled form has these.

A value of a new shape widens the layout. After the last cell comes a spare one.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ...core.ints import Ints
    from ...core.machine import (
        HIGHEST,
        INFINITY,
        LOWEST,
        move,
        new_words,
        release,
        resized,
        to_bits,
        to_float,
    )
    from ..translate.constants import EXTENDED, MOST_SHAPES, UNION
    from ..translate.layout import ONE_EXTENDED, ONE_FLOAT, ONE_INTEGER, Layout, layout_of
    from .operation import Operation
if not COMPILED:
    from .constants import FLOAT_ADD, FLOAT_MAX, FLOAT_MIN, INT_MAX, INT_MIN, NO_KERNEL


class WordCells:
    """Unless `layout` is None, `capacity` cells in `words`, `width` to a cell.

    `kernel` is the operation's built-in kernel for the layout.
    """

    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self.capacity = 0
        if COMPILED:
            self.layout: Layout = None  # type: ignore[assignment]
            self.words = new_words(1)
            self.kernel = NO_KERNEL
            self.width = 0
            self.translated = (
                False  # whether a routine may read the words, though there is a kernel
            )

    def __dealloc__(self) -> None:
        release(self.words)

    def holds_numbers(self) -> bool:
        """Say whether the cells are words that are all integers or all floats."""
        if COMPILED:
            return self.layout is ONE_INTEGER or self.layout is ONE_FLOAT
        else:
            return False

    def is_nan(self, cell: int) -> bool:
        """Say whether a cell of words is NaN, which only a kernel's `inf + -inf` can make it."""
        if self.float_kernel != FLOAT_ADD:
            return False
        if self.layout is ONE_FLOAT:
            number = to_float(self.words[cell])
        elif (
            self.layout.kind == UNION and self.width == 2 and self.words[2 * cell] == self.float_tag
        ):
            number = to_float(self.words[2 * cell + 1])
        else:
            return False
        return number != number  # type: ignore[no-any-return]

    def resize_words(self, capacity: int) -> None:
        """Change the number of cells. New ones get a valid tag, or what `EXTENDED` can hold."""
        words = self.words = resized(self.words, (capacity + 1) * self.width)
        if self.layout.kind == UNION or self.kernel == FLOAT_MIN or self.kernel == FLOAT_MAX:
            filler = 0 if self.layout.kind == UNION else to_bits(INFINITY)
            for i in range(self.capacity * self.width, capacity * self.width):
                words[i] = filler
        self.capacity = capacity

    def copy_words(self, target: int, source: int) -> None:
        """Copy one cell."""
        words = self.words
        width = self.width
        if width == 1:
            words[target] = words[source]
        else:
            target *= width
            source *= width
            words[target] = words[source]  # most have two words, which a vector loop slows
            words[target + 1] = words[source + 1]
            for i in range(2, width):
                words[target + i] = words[source + i]

    def write_words(self, cell: int, value: Any) -> bool:
        """Write a value, if some layout holds it and the others; say whether so."""
        spare = self.capacity * self.width
        if not self.layout.write(value, self.words, spare) and not self.widen(value):
            return False
        self.copy_words(cell, self.capacity)
        return True

    def set_layout(self, layout: Layout) -> None:
        """Note the layout that the words now have."""
        self.layout = layout
        self.width = layout.width
        self.kernel = self.operation.kernel(layout)
        self.integer_kernel = self.operation.kernel(ONE_INTEGER)
        self.float_kernel = self.operation.kernel(ONE_FLOAT)
        self.integer_tag = self.float_tag = -1
        if layout.kind == UNION and layout.width == 2:
            for tag in range(len(layout.parts)):
                self.integer_tag = tag if layout.part(tag) is ONE_INTEGER else self.integer_tag
                self.float_tag = tag if layout.part(tag) is ONE_FLOAT else self.float_tag

    def widen(self, value: Any) -> bool:
        """Change to a layout that holds one more value, if there is one; say whether so.

        The value is then in the spare cell after the last.
        """
        if not self.admit_infinities(value):
            shape = layout_of(value, 0)
            if shape is None or not can_hold(shape, value):
                return False
            if self.layout.kind == UNION and len(self.layout.parts) == MOST_SHAPES:
                return False
            self.unite(shape)
        return self.layout.write(value, self.words, self.capacity * self.width)

    def admit_infinities(self, value: Any) -> bool:
        """Under `min` or `max`, change to EXTENDED integers if they hold all; say whether so."""
        words = self.words
        if self.translated or not ONE_EXTENDED.write(value, words, self.capacity * self.width):
            return False
        if self.kernel == FLOAT_MIN or self.kernel == FLOAT_MAX:
            for cell in range(self.capacity):
                if -INFINITY < to_float(words[cell]) < INFINITY:
                    return False
            for cell in range(self.capacity):
                words[cell] = HIGHEST if to_float(words[cell]) > 0 else LOWEST
        elif self.layout is ONE_INTEGER and (self.kernel == INT_MIN or self.kernel == INT_MAX):
            for cell in range(self.capacity):
                if not LOWEST < words[cell] < HIGHEST:
                    return False
        else:
            return False
        self.set_layout(ONE_EXTENDED)
        return True

    def unite(self, shape: Layout) -> None:
        """Change to a union of the present shapes and one more. O(n), unless the width stays."""
        old = self.layout
        if old.kind == UNION and shape.width < old.width:
            old.parts.append(shape)
            self.set_layout(old)
            return
        shapes = list(old.parts) if old.kind == UNION else [old]
        if old.kind == EXTENDED:
            shapes = [ONE_INTEGER, ONE_FLOAT]
        layout = Layout(UNION, shapes if shape in shapes else [*shapes, shape], None)
        words = new_words((self.capacity + 1) * layout.width)
        after_tag = 0 if old.kind == UNION else 1
        for cell in range(self.capacity):
            at = cell * layout.width
            move(words, at + after_tag, self.words, cell * old.width, old.width)
            if old.kind == EXTENDED and not LOWEST < words[at + 1] < HIGHEST:
                words[at] = 1
                words[at + 1] = to_bits(INFINITY if words[at + 1] > 0 else -INFINITY)
        release(self.words)
        self.words = words
        self.set_layout(layout)


def can_hold(shape: Layout, value: Any) -> bool:
    """Say whether a value's numbers fit the words of its shape."""
    room = Ints()
    room.resize(shape.width)
    return shape.write(value, room.data, 0)
