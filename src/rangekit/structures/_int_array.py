"""The calls that `RampArray` and `RangeArray` share, over the few operations each provides."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints, as_position, as_word
    from ..core.machine import as_wide, box
    from ._container import Container, Ranges
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, SupportsIndex

EMPTY_RANGE = "an empty range has no smallest or largest element"


class IntArray(Container):
    """A fixed number of 64-bit integers. A subclass states its costs.

    The private operations take indices and ranges that are already checked.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        def __getitem__(self, index: SupportsIndex) -> int: ...
        def __iter__(self) -> Iterator[int]: ...
        def __reversed__(self) -> Iterator[int]: ...
        def tolist(self) -> list[int]: ...

    def _get(self, index: int) -> int:
        raise NotImplementedError

    def _set(self, index: int, value: int) -> None:
        raise NotImplementedError

    def _read(self, start: int, stop: int, out: list[int]) -> None:
        raise NotImplementedError

    def _add(self, start: int, stop: int, amount: int) -> None:
        raise NotImplementedError

    def _extreme(self, start: int, stop: int, highest: bool) -> int:
        raise NotImplementedError

    def _where(self, start: int, stop: int, highest: bool) -> int:
        raise NotImplementedError

    def _sum(self, start: int, stop: int) -> int:
        raise NotImplementedError

    def _swap(self, first: int, second: int) -> None:
        value = self._get(first)
        self._set(first, self._get(second))
        self._set(second, value)

    def _item(self, index: int) -> Any:
        return self._get(index)

    def _slice(self, start: int, stop: int) -> list[Any]:
        values = Ints()
        values.reserve(stop - start)
        values.size = stop - start
        self._read(start, stop, values.data)
        return values.export(False)  # type: ignore[no-any-return]

    def _filled_stop(self, start: int, stop: Any) -> int:
        end = self._stop(start, stop)
        if start == end:
            raise ValueError(EMPTY_RANGE)
        return end

    def __setitem__(self, index: SupportsIndex, value: SupportsIndex) -> None:
        """Replace one element."""
        i = self._locate(as_position(index))
        self._set(i, as_word(value))

    def __delitem__(self, index: Any) -> None:
        raise TypeError(f"a {type(self).__name__} has a fixed length")

    def swap(self, i: SupportsIndex, j: SupportsIndex) -> None:
        """Exchange two elements. Negative indices count from the end."""
        first = self._locate(as_position(i))
        second = self._locate(as_position(j))
        self._swap(first, second)

    def add(self, start: SupportsIndex, stop: SupportsIndex, amount: SupportsIndex) -> None:
        """Add `amount` to a range. OverflowError if an element would leave 64 bits."""
        begin = as_position(start)
        change = as_wide(amount)
        end = self._stop(begin, stop)
        if begin < end:
            self._add(begin, end, change)

    def min(self, start: SupportsIndex = 0, stop: SupportsIndex | None = None) -> int:
        """Return the smallest element of a range. ValueError if it is empty."""
        begin = as_position(start)
        return self._extreme(begin, self._filled_stop(begin, stop), False)

    def max(self, start: SupportsIndex = 0, stop: SupportsIndex | None = None) -> int:
        """Return the largest element of a range. ValueError if it is empty."""
        begin = as_position(start)
        return self._extreme(begin, self._filled_stop(begin, stop), True)

    def argmin(self, start: SupportsIndex = 0, stop: SupportsIndex | None = None) -> int:
        """Return the leftmost index of a range's minimum. ValueError if it is empty."""
        begin = as_position(start)
        return self._where(begin, self._filled_stop(begin, stop), False)

    def argmax(self, start: SupportsIndex = 0, stop: SupportsIndex | None = None) -> int:
        """Return the leftmost index of a range's maximum. ValueError if it is empty."""
        begin = as_position(start)
        return self._where(begin, self._filled_stop(begin, stop), True)

    def sum(self, start: SupportsIndex = 0, stop: SupportsIndex | None = None) -> int:
        """Return the exact sum of a range, 0 if it is empty."""
        begin = as_position(start)
        end = self._stop(begin, stop)
        return box(self._sum(begin, end)) if begin < end else 0

    def _extremes(self, ranges: Ranges, highest: bool) -> Any:
        found = Ints()
        found.reserve(ranges.size)
        ranges.check(self)
        for i in range(ranges.size):
            if ranges.starts.data[i] == ranges.stops.data[i]:
                raise ValueError(EMPTY_RANGE)
            found.push(self._extreme(ranges.starts.data[i], ranges.stops.data[i], highest))
        return found.export(ranges.as_array)

    def min_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the minimum of each range: an array for arrays, else a list."""
        return self._extremes(Ranges(starts, stops), False)

    def max_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the maximum of each range: an array for arrays, else a list."""
        return self._extremes(Ranges(starts, stops), True)

    def sum_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the sum of each range: an array for arrays, else a list.

        OverflowError if a sum does not fit an int64 array; a list holds any sum.
        """
        ranges = Ranges(starts, stops)
        sums = Ints()
        sums.reserve(ranges.size)
        ranges.check(self)
        for i in range(ranges.size):
            start = ranges.starts.data[i]
            stop = ranges.stops.data[i]
            sums.push_wide(self._sum(start, stop) if start < stop else 0)
        return sums.export(ranges.as_array)
