"""Numbered cells that hold the values of an operation, so that one tree serves every kind of value.

The cells are Python objects, or, compiled, machine words in a `Layout` that all of them share. A
value of a new shape widens the layout, and one that no layout holds turns the cells into objects.
"""

from __future__ import annotations

from _operator import add

from ...core.arrays import listed, new_array, packed, refuse_missing, to_array
from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.batches import holds_floats, sized
    from ...core.machine import (
        HIGHEST,
        INFINITY,
        LOWEST,
        is_small,
        move,
        new_words,
        release,
        resized,
        small_value,
        to_bits,
        to_float,
        transfer,
    )
    from ...core.values import plain
    from .constants import FLOAT_ADD, FLOAT_MAX, FLOAT_MIN, INT_MAX, INT_MIN, NO_KERNEL
    from .operation import Operation
if TYPE_CHECKING:
    from typing import Any

    from ..translate.constants import EXTENDED, FLOAT, MOST_SHAPES, UNION
    from ..translate.layout import ONE_EXTENDED, ONE_FLOAT, ONE_INTEGER, Layout, layout_of

# What a cell holds when it is not in use. A number keeps PyPy's lists of integers unboxed.
UNUSED = object() if COMPILED else 0


class Storage:
    """`capacity` cells: in `objects` if `layout` is None, else in `words`, `width` to a cell.

    `kernel` is the operation's built-in kernel for the layout, and `calls` counts calls of it.
    """

    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self.function = operation.function
        self.capacity = 0
        self.translated = False  # whether a routine may read the words, though there is a kernel
        self.real = False  # whether `load` was given floats: an empty result is then of floats too
        self.objects: list[Any] = []
        if not COMPILED:
            self.selects = operation.native is not False and (
                operation.meaning is min or operation.meaning is max
            )
        else:
            self.layout: Layout = None  # type: ignore[assignment]
            self.words = new_words(1)
            self.kernel = NO_KERNEL
            self.width = self.calls = 0
            self.blank = True  # until the first value comes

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

    def resize(self, capacity: int) -> None:
        """Change the number of cells, keeping the first ones."""
        if COMPILED and self.layout is not None:
            self.words = resized(self.words, (capacity + 1) * self.width)
            self.fill(self.capacity, capacity)
        elif capacity < self.capacity:
            del self.objects[capacity:]
        else:
            self.objects.extend([UNUSED] * (capacity - self.capacity))
        self.capacity = capacity

    def fill(self, start: int, stop: int) -> None:
        """Give unused words a content that is a valid tag, or that `extend` can convert."""
        words = self.words
        if self.layout.kind == UNION or self.kernel == FLOAT_MIN or self.kernel == FLOAT_MAX:
            filler = 0 if self.layout.kind == UNION else to_bits(INFINITY)
            for i in range(start * self.width, stop * self.width):
                words[i] = filler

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

    def adopt(self, layout: Layout) -> int:
        """Switch to words and return -1; or return a cell that no layout holds, and do nothing."""
        words = Storage(self.operation)
        words.translated = self.translated
        words.blank = False
        words.set_layout(layout)
        words.resize(self.capacity)
        for cell in range(self.capacity):
            value = self.objects[cell]
            if value is not UNUSED:
                fits_in = words.layout.write(value, words.words, self.capacity * words.width)
                if not fits_in and not words.widen(value):
                    return cell
                words.copy(cell, self.capacity)
        empty: list[Any] = []
        self.words, words.words = words.words, self.words
        self.set_layout(words.layout)
        self.blank = False
        self.objects = empty
        return -1

    def widen(self, value: Any) -> bool:
        """Change to a layout that holds one more value, if there is one; say whether so.

        The value is then in the spare cell after the last.
        """
        if not self.admit_infinities(value):
            shape = layout_of(value, 0)
            if shape is None or not Storage(self.operation).can_hold(shape, value):
                return False
            if self.layout.kind == UNION and len(self.layout.parts) == MOST_SHAPES:
                return False
            self.unite(shape)
        return self.layout.write(value, self.words, self.capacity * self.width)

    def can_hold(self, shape: Layout, value: Any) -> bool:
        """On new cells: say whether a value's numbers fit the words of its shape."""
        self.words = resized(self.words, shape.width)
        return shape.write(value, self.words, 0)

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

    def generalise(self) -> None:
        """Switch to objects."""
        self.objects = self.read(0, self.capacity)
        self.layout = None  # type: ignore[assignment]
        self.kernel = NO_KERNEL
        self.words = resized(self.words, 1)

    def choose_layout(self, layout: Layout) -> None:
        """Before the first value is written: use words, if a kernel can combine such values."""
        if self.operation.kernel(layout) != NO_KERNEL:
            self.adopt(layout)
        self.blank = False

    def sample(self) -> Any:
        """Return some value from cells that are objects, or `UNUSED` if they hold none."""
        for value in self.objects:
            if value is not UNUSED:
                return value
        return UNUSED

    def get(self, cell: int) -> Any:
        """Read a cell."""
        if COMPILED and self.layout is ONE_INTEGER:
            return self.words[cell]
        if COMPILED and self.layout is not None:
            return self.layout.read(self.words, cell * self.width)
        return self.objects[cell]

    def take(self, cell: int) -> Any:
        """Read a cell for the last time."""
        if COMPILED and self.layout is not None:
            return self.layout.read(self.words, cell * self.width)
        value = self.objects[cell]
        self.objects[cell] = UNUSED
        return value

    def read(self, start: int, stop: int) -> list[Any]:
        """Read neighbouring cells."""
        if COMPILED and self.layout is not None:
            items = []
            for cell in range(start, stop):
                items.append(self.layout.read(self.words, cell * self.width))
            return items
        return self.objects[start:stop]

    def put(self, cell: int, value: Any) -> None:
        """Write a value."""
        if COMPILED and self.blank:
            self.choose_layout(layout_of(value, 0))
        if COMPILED and self.layout is ONE_INTEGER and is_small(value):
            self.words[cell] = small_value(value)
        elif COMPILED and self.layout is not None:
            if self.layout.write(value, self.words, self.capacity * self.width) or self.widen(
                value
            ):
                self.copy(cell, self.capacity)  # so that a value is written whole or not at all
            else:
                self.generalise()
                self.objects[cell] = value
        else:
            self.objects[cell] = value

    def load(self, values: Any) -> int:
        """Fill new cells from any iterable; return how many there are."""
        items = sized(values)
        if ARRAYS:
            self.real = self.operation.meaning in (min, max, add) and holds_floats(
                items[:1] if type(items) is list else items
            )
        if ARRAYS and type(items) is not list:
            if COMPILED and self.load_array(items):
                return self.capacity
            items = listed(items)
        if COMPILED and len(items):
            self.choose_layout(layout_of(plain(items[0], 0), 0))
        self.resize(len(items))
        for i in range(self.capacity):
            self.put(i, plain(items[i], i))
        return self.capacity

    def load_array(self, values: Any) -> bool:
        """Copy an array straight into words, if a kernel can combine them; say whether so."""
        floats = holds_floats(values)
        layout = ONE_FLOAT if floats else ONE_INTEGER
        if self.operation.kernel(layout) == NO_KERNEL:
            return False
        array = packed(values, "f", "float64") if floats else packed(values, "iu", "int64")
        if array is None or not len(array):
            return False
        self.choose_layout(layout)
        self.resize(len(array))
        transfer(self.words, 0, self.capacity, array, False)
        gap = first_nan(self.words, self.capacity) if floats else -1
        if gap >= 0:
            refuse_missing(gap)
        return True

    def export(self, start: int, stop: int, as_array: bool) -> Any:
        """Return neighbouring cells as a list or an array."""
        if COMPILED and as_array and self.holds_numbers() and start < stop:
            array = new_array(stop - start, "float64" if self.layout.kind == FLOAT else "int64")
            transfer(self.words, start, stop - start, array, True)
            return array
        if ARRAYS and as_array:
            if start == stop and self.real:
                return new_array(0, "float64")
            return to_array(self.read(start, stop))
        return self.read(start, stop)

    def copy(self, target: int, source: int) -> None:
        """Copy one cell."""
        if COMPILED and self.layout is not None:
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
        else:
            self.objects[target] = self.objects[source]

    def copy_from(self, target: int, other: Storage, source: int) -> None:
        """Copy one cell of other cells."""
        if COMPILED and self.layout is other.layout and self.layout is not None and self.width == 1:
            self.words[target] = other.words[source]
        else:
            self.put(target, other.get(source))

    def copy_spaced(self, other: Storage, source: int, step: int) -> None:
        """Fill the cells of a `empty_like` from every `step`th one of the original."""
        if COMPILED and self.layout is not None:
            words = self.words
            given = other.words
            for i in range(self.capacity):
                words[i] = given[source + i * step]
        else:
            for i in range(self.capacity):
                self.objects[i] = other.get(source + i * step)

    def copy_run(self, target: int, source: int, count: int) -> None:
        """Copy neighbouring cells; the two runs may overlap."""
        if COMPILED and self.layout is not None:
            width = self.width
            move(self.words, target * width, self.words, source * width, count * width)
        elif COMPILED:  # one by one, since a slice would have to be allocated
            for step in range(count):
                i = step if target < source else count - 1 - step
                self.objects[target + i] = self.objects[source + i]
        else:
            self.objects[target : target + count] = self.objects[source : source + count]

    def forget(self, start: int, stop: int) -> None:
        """Let go of the objects in cells that are no longer in use."""
        if not COMPILED or self.layout is None:
            for i in range(start, stop):
                self.objects[i] = UNUSED


def first_nan(words: list[Any], count: int) -> int:
    """Return the place of the first NaN among floats, or -1."""
    found = 0
    for i in range(count):  # this loop has no exit, so that it is vectorised
        found |= to_float(words[i]) != to_float(words[i])
    if found:
        for i in range(count):
            if to_float(words[i]) != to_float(words[i]):
                return i
    return -1
