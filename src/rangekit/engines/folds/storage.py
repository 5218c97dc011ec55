"""Numbered cells that hold the values of an operation, so that one tree serves every kind of value.

The cells are a list of objects, or `columns`, or `word_cells`. The first value
chooses. One that words or columns cannot hold turns all into objects.
"""

from __future__ import annotations

from _operator import add

from ...core.flags import ARRAYS, BUNDLED, COMPILED, TYPE_CHECKING
from ...interop.arrays import new_array, packed, refuse_missing, to_array
from ...interop.libraries import listed

if not COMPILED:
    from ...core.batches import holds_floats, sized
    from ...core.machine import is_small, move, resized, small_value, to_float, transfer
    from ...core.values import plain
    from .columns import use_columns
    from .constants import MOST_COLUMNS, NO_KERNEL
    from .word_cells import WordCells
if TYPE_CHECKING:
    from typing import Any

    from ..translate.constants import FLOAT
    from ..translate.layout import ONE_FLOAT, ONE_INTEGER, Layout, layout_of
    from .operation import Operation

# What a cell holds when it is not in use. A number keeps PyPy's lists of integers unboxed.
UNUSED = object() if COMPILED else 0


class Storage(WordCells):
    """`capacity` cells, in `objects` unless they are words. `calls` counts calls of `function`."""

    def __init__(self, operation: Operation) -> None:
        WordCells.__init__(self, operation)
        self.function = operation.function
        self.objects: list[Any] = []
        self.blank = True  # until the first value comes
        if ARRAYS:
            self.real = False  # whether `load` was given floats: an empty result is then of floats
        if COMPILED:
            self.calls = 0
        else:
            self.lists = [self.objects]  # or the columns

    def resize(self, capacity: int) -> None:
        """Change the number of cells, keeping the first ones."""
        if COMPILED and self.layout is not None:
            self.resize_words(capacity)
            return
        self.capacity = min(self.capacity, capacity)
        for objects in [self.objects] if COMPILED else self.lists:
            if capacity < len(objects):
                del objects[capacity:]
            else:
                objects.extend([UNUSED] * (capacity - len(objects)))
        self.capacity = capacity

    def adopt(self, layout: Layout) -> int:
        """Switch to words and return -1; or return a cell that no layout holds, and do nothing."""
        words = WordCells(self.operation)
        words.translated = self.translated
        words.set_layout(layout)
        words.resize_words(self.capacity)
        for cell in range(self.capacity):
            value = self.objects[cell]
            if value is not UNUSED and not words.write_words(cell, value):
                return cell
        empty: list[Any] = []
        self.words, words.words = words.words, self.words
        self.set_layout(words.layout)
        self.blank = False
        self.objects = empty
        return -1

    def generalise(self) -> None:
        """Switch from words to objects."""
        self.objects = self.read(0, self.capacity)
        self.layout = None  # type: ignore[assignment]
        self.kernel = NO_KERNEL
        self.words = resized(self.words, 1)

    def choose_form(self, value: Any) -> None:
        """Before the first value: use words if a kernel combines such values, or else columns."""
        if COMPILED:
            layout = layout_of(value, 0)
            if self.operation.kernel(layout) != NO_KERNEL:
                self.adopt(layout)
        elif type(value) is tuple and 1 < len(value) <= MOST_COLUMNS:
            use_columns(self, len(value))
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
        value = self.get(cell)
        if not BUNDLED:  # there, speed matters more than freeing old values at once
            self.forget(cell, cell + 1)
        return value

    def read(self, start: int, stop: int) -> list[Any]:
        """Read neighbouring cells."""
        if self.layout is None if COMPILED else self.objects is not None:
            return self.objects[start:stop]
        items = []
        for cell in range(start, stop):
            items.append(self.get(cell))
        return items

    def put(self, cell: int, value: Any) -> None:
        """Write a value."""
        if self.blank:
            self.choose_form(value)
            self.put(cell, value)  # which may now be another class's
            return
        if COMPILED and self.layout is not None:
            if self.layout is ONE_INTEGER and is_small(value):
                self.words[cell] = small_value(value)
                return
            if self.write_words(cell, value):
                return
            self.generalise()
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
        if len(items):
            self.choose_form(plain(items[0], 0))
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
        self.adopt(layout)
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
            self.copy_words(target, source)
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
                self.put(i, other.get(source + i * step))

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
            for objects in self.lists:
                move(objects, target, objects, source, count)

    def forget(self, start: int, stop: int) -> None:
        """Let go of the objects in cells that are no longer in use."""
        if not COMPILED:
            for objects in self.lists:
                objects[start:stop] = [UNUSED] * (stop - start)
        elif self.layout is None:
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
