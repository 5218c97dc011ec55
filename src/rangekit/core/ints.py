"""A growable array of integers."""

from __future__ import annotations

from .flags import COMPILED

if not COMPILED:
    from .machine import as_wide, box, fits, narrow, new_words, release, resized


class Ints:
    """`size` words in `data`. The rare integer that needs more is in `beyond`, by position.

    A batch of floats travels in one too, through `to_bits`.
    """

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

    def resize(self, size: int) -> None:
        """Set the number of words. Added ones hold anything."""
        self.reserve(size - self.size)
        self.size = size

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


def refuse_overflow() -> None:
    """Raise the error of an update that does not fit."""
    raise OverflowError("an element would not fit a signed 64-bit integer")
