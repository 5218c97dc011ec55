"""What the containers of values at the places 0 to n share: indices, ranges, slices and arrays."""

from __future__ import annotations

from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ...interop.arrays import as_requested
from ...interop.libraries import require_same_labels, wants_array

if not COMPILED:
    from ...core.batches import gather_positions, same_length
    from ...core.machine import HIGHEST, as_int, as_position
    from .container import Container
    from .iteration import PageIterator
    from .reprs import brief_repr, is_readable, unusable_repr
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, SupportsIndex

    from ...core.ints import Ints


def plain_end(end: SupportsIndex | None) -> int | None:
    return None if end is None else as_int(end)


def plain_slice(part: slice) -> slice:
    """Convert a slice's ends, so that using it runs no code of the user's."""
    return slice(plain_end(part.start), plain_end(part.stop), plain_end(part.step))


class Dense(Container):
    """A sequence."""

    __slots__ = ()

    def _locate_(self, index: int) -> int:
        """Check an index, which may count from the end."""
        if not -self._size_ <= index < self._size_:
            raise IndexError(f"index {index} is out of range for length {self._size_}")
        return index + self._size_ if index < 0 else index

    def _locate_all_(self, places: Ints) -> None:
        """Check many indices, and count them all from the start."""
        for i in range(places.size):
            places.data[i] = self._locate_(places.data[i])

    def _check_range_(self, start: int, stop: int) -> None:
        if not 0 <= start <= stop <= self._size_:
            raise IndexError(f"range {start}..{stop} must have 0 <= start <= stop <= {self._size_}")

    def _stop_(self, start: int, stop: int) -> int:
        """Check a range whose end is from `as_stop`; return that end."""
        end = self._size_ if stop == HIGHEST else stop
        self._check_range_(start, end)
        return end

    def _item_(self, index: int) -> Any:
        return self._slice_(index, index + 1)[0]

    def _array_(self) -> Any:
        """Return the values, of which there are some, as a new array or else a list."""
        return self._slice_(0, self._size_)

    def _items_(self, part: slice) -> list[Any]:
        """Return the values of a slice from `plain_slice`."""
        if part.step is None:
            start, stop, _ = part.indices(self._size_)
            stop = max(start, stop)
            self._check_range_(start, stop)  # making a tuple can start a collection
            return self._slice_(start, stop)
        places = range(self._size_)[part]
        version = self._version_
        if not places or -16 < places.step < 16:
            ends = sorted((places[0], places[len(places) - 1])) if places else [0, -1]
            self._check_range_(ends[0], ends[1] + 1)
            return self._slice_(ends[0], ends[1] + 1)[:: places.step]
        items = []
        for place in places:
            if self._version_ != version:
                raise RuntimeError(f"{type(self).__name__} changed during iteration")
            items.append(self._item_(self._locate_(place)))
        return items

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        """Return one value, where a negative index counts from the end; or a slice, as a list.

        O(log n) a value, at most.
        """
        if type(index) is slice:
            part = plain_slice(index)
            with self._lock_():
                return self._items_(part)
        place = as_position(index)
        with self._lock_():
            return self._item_(self._locate_(place))

    def __iter__(self) -> Iterator[Any]:
        """Yield the values in order. A change in between raises RuntimeError."""
        iterator = PageIterator()
        with self._lock_():
            return iterator.begin(self, 0, self._size_, False)

    def __reversed__(self) -> Iterator[Any]:
        """Yield the values from last to first. A change in between raises RuntimeError."""
        iterator = PageIterator()
        with self._lock_():
            return iterator.begin(self, 0, self._size_, True)

    def tolist(self) -> list[Any]:
        """Return the values as a new list. O(n)."""
        with self._lock_():
            return self._slice_(0, self._size_)

    if ARRAYS:

        def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
            """Return the values as a new NumPy array. O(n)."""
            with self._lock_():
                return as_requested(self._array_() if self._size_ else [], dtype, copy)

    def __repr__(self) -> str:
        if not is_readable(self):
            return unusable_repr(self)
        return brief_repr(self, Dense.__getitem__(self, slice(7)))


class Ranges:
    """The `starts` and `stops` of a batch call."""

    def __init__(self, starts: object, stops: object) -> None:
        require_same_labels((starts, stops))
        self.as_array = wants_array(starts) or wants_array(stops)
        self.starts = gather_positions(starts)
        self.stops = gather_positions(stops)
        self.size = self.starts.size
        same_length(self.size, self.stops.size)

    def check(self, container: Dense) -> None:
        """Check every range."""
        for i in range(self.size):
            container._check_range_(self.starts.data[i], self.stops.data[i])
