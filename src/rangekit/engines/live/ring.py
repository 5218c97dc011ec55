"""A queue of numbers in a circular list."""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


class Ring:
    """The items have the positions `start..stop`, which only rise. Room comes in powers of two."""

    __slots__ = ("items", "mask", "start", "stop")

    def __init__(self) -> None:
        self.items: list[Any] = [None, None]
        self.mask = 1
        self.start = self.stop = 0

    def at(self, position: int) -> Any:
        """Return an item."""
        return self.items[position & self.mask]

    def read(self, start: int, stop: int) -> list[Any]:
        """Return some items."""
        found = []
        for position in range(start, stop):
            found.append(self.items[position & self.mask])
        return found

    def push(self, item: Any) -> None:
        """Add an item at the end. This is also when spare room is given back."""
        size = self.stop - self.start
        if size > self.mask or 8 * size + 16 < self.mask:
            self.rehouse(size)
        self.items[self.stop & self.mask] = item
        self.stop += 1

    def rehouse(self, size: int) -> None:
        """Move the items to the shortest list that has room for one more."""
        mask = 1
        while mask < size:
            mask = 2 * mask + 1
        items = [None] * (mask + 1)
        for position in range(self.start, self.stop):
            items[position & mask] = self.items[position & self.mask]
        self.items, self.mask = items, mask

    def pop(self) -> None:
        """Remove the last item."""
        self.stop -= 1
        self.items[self.stop & self.mask] = None

    def drop_before(self, position: int) -> None:
        """Remove the items before a position."""
        while self.start < position:
            self.items[self.start & self.mask] = None
            self.start += 1
