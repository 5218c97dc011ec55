"""Integer conversion, for one argument or a whole batch, and the growable array that holds it."""

from __future__ import annotations

from .arrays import listed, new_array, packed, to_array
from .constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .machine import as_wide, box, fits, narrow, new_words, release, resized, transfer
if TYPE_CHECKING:
    from typing import Any


class Ints:
    """`size` words in `data`. The rare integer that needs more is in `beyond`, by position."""

    def __init__(self) -> None:
        self.data = new_words(1)
        self.capacity = 1
        self.size = 0
        self.beyond: dict[int, int] | None = None

    def __dealloc__(self) -> None:
        release(self.data)

    def reserve(self, count: int) -> None:
        """Make room for `count` more."""
        if self.size + count > self.capacity:
            capacity = max(self.size + count, 2 * self.capacity)
            self.data = resized(self.data, capacity)
            self.capacity = capacity

    def push(self, value: int) -> None:
        """Append a word."""
        if self.size == self.capacity:
            self.reserve(1)
        self.data[self.size] = value
        self.size += 1

    def push_wide(self, value: int) -> None:
        """Append a wide."""
        if fits(value):
            self.push(narrow(value))
        else:
            if self.beyond is None:
                self.beyond = {}
            self.beyond[self.size] = box(value)
            self.push(0)

    def at(self, i: int) -> int:
        """Read a wide."""
        if self.beyond is not None and i in self.beyond:
            return as_wide(self.beyond[i])
        return self.data[i]  # type: ignore[no-any-return]

    def position(self, i: int) -> int:
        """Read an index or one end of a range."""
        if self.beyond is not None and i in self.beyond:
            return as_position(self.beyond[i])
        return self.data[i]  # type: ignore[no-any-return]

    def export(self, as_array: bool) -> Any:
        """Return the integers as a list or an int64 array."""
        if as_array and self.beyond is None:
            array = new_array(self.size, "int64")
            transfer(self.data, self.size, array, True)
            return array
        items = []
        for i in range(self.size):
            items.append(box(self.at(i)))
        return to_array(items) if as_array else items


def refuse_overflow() -> None:
    """Raise the error of an update that does not fit."""
    raise OverflowError("an element would not fit a signed 64-bit integer")


def as_word(value: Any) -> int:
    """Convert a value that is to be stored."""
    number = as_wide(value)
    if not fits(number):
        refuse_overflow()
    return narrow(number)


def as_position(value: Any) -> int:
    """Convert an index or one end of a range."""
    number = as_wide(value)
    if not fits(number):
        raise IndexError("index out of range")
    return narrow(number)


def gather(values: Any) -> Ints:
    """Copy integers of any size. An `Ints`, which only our own code can pass, is taken over."""
    if isinstance(values, Ints):
        return values
    ints = Ints()
    array = packed(values, "iu", "int64")
    if array is not None:
        ints.reserve(len(array))
        ints.size = len(array)
        transfer(ints.data, ints.size, array, False)
    else:
        items = listed(values)
        ints.reserve(len(items))
        for item in items:
            ints.push_wide(as_wide(item))
    return ints


def gather_words(values: Any) -> Ints:
    """Copy integers that are to be stored."""
    ints = gather(values)
    if ints.beyond is not None:
        refuse_overflow()
    return ints


def same_length(first: int, second: int) -> None:
    """Check two arguments of a batch call against each other."""
    if first != second:
        raise ValueError(f"the arguments differ in length: {first} and {second}")
