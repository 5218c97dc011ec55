"""Numbered cells and the `op` that combines them, so that one algorithm serves every element type.

While `op` is a known one and every value is a plain 64-bit `int`, or every value a `float`, the
cells are machine words and `mode` names the operation. The first value that does not fit turns them
into Python objects, in place; compiled, so does such a sum. Either way each result is the one that
`op` would give.
"""

from __future__ import annotations

from math import gcd
from operator import add, and_, or_, xor

from ...core.arrays import is_array, is_numpy, listed, new_array, packed, to_array
from ...core.constants import (
    BUNDLED,
    COMPILED,
    FLOAT_MIN,
    INT_ADD,
    INT_GCD,
    INT_MIN,
    OBJECTS,
    TYPE_CHECKING,
)

if not COMPILED:
    from ...core.machine import (
        LOWEST,
        as_wide,
        fits,
        move,
        narrow,
        new_words,
        odd_part,
        release,
        resized,
        to_bits,
        to_float,
        transfer,
    )
    from .words import climb_words, combine_words, pair_words, scan_words
if TYPE_CHECKING:
    from typing import Any

    from ...core.ints import Ints

KNOWN_OPS = (min, max, add, gcd, and_, or_, xor)  # in the order of the integer modes
NOT_A_NUMBER = "NaN cannot be stored"


def plain(value: Any) -> Any:
    """Refuse NaN, and turn a NumPy number, which would wrap or round, into a Python one."""
    kind = type(value)
    if kind is int or kind is tuple or kind is str:
        return value
    if kind is not float and is_numpy(value, "generic") and value.dtype.kind in "biuf":
        value = value.item()
    if (isinstance(value, float) or is_numpy(value, "floating")) and value != value:
        raise ValueError(NOT_A_NUMBER)
    return value


class Cells:
    """`capacity` cells, in `objects` if `mode` is `OBJECTS` and in `words` otherwise.

    A cell that is not in use holds any number. That keeps PyPy's lists of integers unboxed.
    """

    def __init__(self, op: Any) -> None:
        if not callable(op):
            raise TypeError("op must be callable")
        self.op = op
        self.mode = OBJECTS
        for i in range(len(KNOWN_OPS)):
            if op is KNOWN_OPS[i]:
                self.mode = INT_MIN + i
        self.fresh = True
        self.capacity = 0
        self.words = new_words(1)
        self.objects: list[Any] = []

    def __dealloc__(self) -> None:
        release(self.words)

    def resize(self, capacity: int) -> None:
        """Change the number of cells, keeping the first ones."""
        if self.mode != OBJECTS:
            self.words = resized(self.words, capacity + 1)
        elif capacity < self.capacity:
            del self.objects[capacity:]
        else:
            self.objects.extend([0] * (capacity - self.capacity))
        self.capacity = capacity

    def generalise(self) -> None:
        """Switch to objects."""
        self.objects = [0] * self.capacity if self.fresh else self.read(0, self.capacity)
        self.mode = OBJECTS
        self.words = resized(self.words, 1)

    def get(self, cell: int) -> Any:
        """Read a cell."""
        if self.mode == OBJECTS:
            return self.objects[cell]
        if self.mode >= FLOAT_MIN:
            return to_float(self.words[cell])
        return self.words[cell]

    def take(self, cell: int) -> Any:
        """Read a cell for the last time."""
        value = self.get(cell)
        if self.mode == OBJECTS:
            self.objects[cell] = 0
        return value

    def read(self, start: int, stop: int) -> list[Any]:
        """Read neighbouring cells."""
        items = []
        for cell in range(start, stop):
            items.append(self.get(cell))
        return items

    def put(self, cell: int, value: Any) -> None:
        """Write a value that has been through `plain`."""
        if self.mode == OBJECTS:
            self.objects[cell] = value
        elif type(value) is int and fits(number := as_wide(value)):
            self.put_word(cell, narrow(number))
        elif type(value) is float and self.takes_floats():
            self.words[cell] = to_bits(value)
        else:
            self.generalise()
            self.objects[cell] = value

    def takes_floats(self) -> bool:
        """Say whether the words are floats, and make them so if none has been written yet."""
        if self.fresh and OBJECTS < self.mode <= INT_ADD:
            self.mode += FLOAT_MIN - INT_MIN
            self.fresh = False
        return self.mode >= FLOAT_MIN

    def put_word(self, cell: int, value: int) -> None:
        """Write an integer."""
        if self.mode >= FLOAT_MIN or (self.mode == INT_GCD and value == LOWEST):
            self.generalise()
        if self.mode == OBJECTS:
            self.objects[cell] = value
        else:
            self.words[cell] = value
            self.fresh = False

    def put_words(self, cell: int, step: int, values: Ints) -> None:
        """Write integers to cells that lie `step` apart."""
        for i in range(values.size):
            self.put_word(cell + i * step, values.data[i])

    def load(self, values: Any) -> int:
        """Fill new cells from any iterable; return how many there are."""
        if self.mode != OBJECTS and is_array(values):
            array = packed(values, "f", "float64")
            if array is None or not self.takes_floats():
                array = packed(values, "iu", "int64")
            if array is not None:
                self.resize(len(array))
                transfer(self.words, self.capacity, array, False)
                self.fresh = False
                lowest = array.min() if self.capacity and self.mode >= INT_GCD else 0
                if lowest != lowest:
                    raise ValueError(NOT_A_NUMBER)
                if self.mode == INT_GCD and lowest == LOWEST:
                    self.generalise()
                return self.capacity
        items = listed(values)
        self.resize(len(items))
        for i in range(self.capacity):
            self.put(i, plain(items[i]))
        return self.capacity

    def export(self, count: int, as_array: bool) -> Any:
        """Return the first cells as a list or an array. Interpreted, a sum may be too large."""
        if as_array and self.mode != OBJECTS and (COMPILED or self.mode != INT_ADD):
            array = new_array(count, "float64" if self.mode >= FLOAT_MIN else "int64")
            transfer(self.words, count, array, True)
            return array
        items = self.read(0, count)
        return to_array(items) if as_array else items

    def copy(self, target: int, source: int) -> None:
        """Copy one cell."""
        if self.mode == OBJECTS:
            self.objects[target] = self.objects[source]
        else:
            self.words[target] = self.words[source]

    def copy_from(self, target: int, other: Cells, source: int) -> None:
        """Copy one cell of other cells."""
        if self.mode == other.mode and self.mode != OBJECTS:
            self.words[target] = other.words[source]
            self.fresh = False
        else:
            self.put(target, other.get(source))

    def copy_run(self, target: int, source: int, count: int) -> None:
        """Copy neighbouring cells; the two runs may overlap."""
        if self.mode == OBJECTS:
            self.objects[target : target + count] = self.objects[source : source + count]
        else:
            move(self.words, target, self.words, source, count)

    def forget(self, start: int, stop: int) -> None:
        """Let go of the objects in cells that are no longer in use."""
        if self.mode == OBJECTS:
            for i in range(start, stop):
                self.objects[i] = 0

    def combine(self, target: int, left: int, right: int) -> None:
        """Write `op(left, right)` to a cell."""
        if self.mode != OBJECTS and not combine_words(self.mode, self.words, target, left, right):
            self.generalise()
        if self.mode == OBJECTS:
            op = self.op
            self.objects[target] = op(self.objects[left], self.objects[right])

    def scan(self, target: int, source: int, count: int, step: int) -> None:
        """Continue the running fold in cell `target` over the next `count` cells after `source`.

        Each time both cells advance by `step`. With a negative step, values join on the left.
        """
        done = 0
        if self.mode != OBJECTS:
            done = scan_words(self.mode, self.words, target, source, count, step)
        for i in range(done, count):
            fold = target + i * step
            if step > 0:
                self.combine(fold + step, fold, source + (i + 1) * step)
            else:
                self.combine(fold + step, source + (i + 1) * step, fold)

    def pair(self, target: int, left: int, right: int, count: int) -> None:
        """Combine two runs of cells, one by one, into a third."""
        done = 0
        if self.mode != OBJECTS:
            done = pair_words(self.mode, self.words, target, left, right, count)
        for i in range(done, count):
            self.combine(target + i, left + i, right + i)

    def fold(self, target: int, start: int, stop: int) -> None:
        """Write the fold of a tree's leaves `start..stop`, one or more, and use the next cell too.

        Cell `o` is the fold of `2o` and `2o + 1`. Ever larger nodes are taken from each end.
        """
        first = start
        while start + (start & -start) <= stop:
            if start == first:
                self.copy(target, odd_part(start))
            else:
                self.combine(target, target, odd_part(start))
            start += start & -start
        if start < stop:
            right = target if start == first else target + 1
            self.copy(right, odd_part(stop) - 1)
            stop &= stop - 1
            while start < stop:
                self.combine(right, odd_part(stop) - 1, right)
                stop &= stop - 1
            if right != target:
                self.combine(target, target, right)
                if self.mode == OBJECTS:
                    self.objects[right] = 0

    def replace(self, leaf: int, value: Any, apart: int, scratch: int) -> None:
        """Write a cell of a tree and recompute those above it, all or none.

        The path has a cell for each bit of `apart`, and as many from `scratch` on are overwritten.
        """
        self.put(scratch, value)
        if self.mode != OBJECTS and not climb_words(self.mode, self.words, leaf, apart, scratch):
            self.generalise()
        if self.mode == OBJECTS:
            op = self.op
            objects = self.objects
            level = 0
            try:
                while True:
                    node = leaf >> level
                    objects[scratch + level] = objects[node]
                    objects[node] = value
                    if apart >> level == 1:
                        break
                    value = op(objects[node & -2], objects[node | 1])
                    level += 1
            except BaseException:
                for done in range(level + 1):
                    objects[leaf >> done] = objects[scratch + done]
                raise
            finally:
                if not BUNDLED:  # there, speed matters more than freeing the old values at once
                    self.forget(scratch, scratch + level + 1)
