"""The calls that `RampArray` and `RangeArray` share, over the few operations each provides."""

from __future__ import annotations

from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ...interop.libraries import wants_array

if not COMPILED:
    from ...core.batches import export, gather_positions
    from ...core.ints import Ints
    from ...core.machine import as_position, as_start, as_stop, box
    from ...core.values import as_exact, as_word
    from .dense import Dense, Ranges
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex

EMPTY_RANGE = "an empty range has no smallest or largest element"
FLOAT_RANGES = "; for floats under range updates, use RangeMap(0.0)"


class IntArray(Dense):
    """A fixed number of 64-bit integers. A subclass states its costs.

    The private operations take indices and ranges that are already checked. Those that
    write to the engine even though they only read call `_begin_`.
    """

    __slots__ = ()

    def _get_(self, index: int) -> int:
        raise NotImplementedError

    def _set_(self, index: int, value: int) -> None:
        raise NotImplementedError

    def _read_(self, start: int, stop: int, out: list[int]) -> None:
        raise NotImplementedError

    def _add_(self, start: int, stop: int, amount: int) -> None:
        raise NotImplementedError

    def _extreme_(self, start: int, stop: int, highest: bool) -> int:
        raise NotImplementedError

    def _where_(self, start: int, stop: int, highest: bool) -> int:
        raise NotImplementedError

    def _sum_(self, start: int, stop: int) -> int:
        raise NotImplementedError

    def _swap_(self, first: int, second: int) -> None:
        value = self._get_(first)
        self._set_(first, self._get_(second))
        self._set_(second, value)

    def _item_(self, index: int) -> Any:
        value = self._get_(index)
        self._commit_(changed=False)
        return value

    def _export_(self, start: int, stop: int, as_array: bool) -> Any:
        values = Ints()
        values.resize(stop - start)
        self._read_(start, stop, values.data)
        self._commit_(changed=False)
        return export(values, False, as_array)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._export_(start, stop, False)  # type: ignore[no-any-return]

    if ARRAYS:

        def _array_(self) -> Any:
            return self._export_(0, self._size_, True)

    def _filled_stop_(self, start: int, stop: int) -> int:
        end = self._stop_(start, stop)
        if start == end:
            raise ValueError(EMPTY_RANGE)
        return end

    def __setitem__(self, index: SupportsIndex, value: SupportsIndex) -> None:
        """Replace one element. O(log n); in a RampArray, O(log^2 n) amortised."""
        place = as_position(index)
        word = as_word(value, FLOAT_RANGES)
        with self._lock_():
            place = self._locate_(place)
            self._begin_()
            self._set_(place, word)
            self._commit_()

    def __delitem__(self, index: Any) -> None:
        raise TypeError(f"a {type(self).__name__} has a fixed length")

    def swap(self, i: SupportsIndex, j: SupportsIndex) -> None:
        """Exchange two elements. Negative indices count from the end.

        O(log n); in a RampArray, O(log^2 n) amortised.
        """
        first = as_position(i)
        second = as_position(j)
        with self._lock_():
            second = self._locate_(second)
            first = self._locate_(first)
            self._begin_()
            self._swap_(first, second)
            self._commit_()

    def add(self, start: SupportsIndex, stop: SupportsIndex, amount: SupportsIndex) -> None:
        """Add `amount` to a range. OverflowError if an element would leave 64 bits.

        O(log n); in a RampArray, O(log^2 n) amortised.
        """
        begin = as_start(start)
        change = as_exact(amount, FLOAT_RANGES, -1)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin < end:
                self._add_(begin, end, change)

    def min(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the smallest element of a range. ValueError if it is empty.

        O(log n); in a RampArray, O(log^2 n) amortised.
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            return self._extreme_(begin, self._filled_stop_(begin, end), False)

    def max(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the largest element of a range. ValueError if it is empty.

        O(log n); in a RampArray, O(log^2 n) amortised.
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            return self._extreme_(begin, self._filled_stop_(begin, end), True)

    def argmin(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the leftmost index of a range's minimum. ValueError if it is empty.

        O(log n); in a RampArray, O(log^2 n) amortised.
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            return self._where_(begin, self._filled_stop_(begin, end), False)

    def argmax(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the leftmost index of a range's maximum. ValueError if it is empty.

        O(log n); in a RampArray, O(log^2 n) amortised.

        >>> RangeArray([9, 4, 7, 7]).argmax(1)
        2
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            return self._where_(begin, self._filled_stop_(begin, end), True)

    def sum(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the exact sum of a range, 0 if it is empty. O(log n)."""
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            return box(self._sum_(begin, end)) if begin < end else 0

    def get_many(self, indices: Iterable[SupportsIndex]) -> Any:
        """Return the element at each index: an array for an array, else a list. O(log n) each."""
        found = gather_positions(indices)
        with self._lock_():
            self._locate_all_(found)
            for i in range(found.size):
                found.data[i] = self._get_(found.data[i])
            self._commit_(changed=False)
        return export(found, False, wants_array(indices))

    def _extremes_(self, ranges: Ranges, highest: bool) -> Any:
        found = Ints()
        found.reserve(ranges.size)
        with self._lock_():
            ranges.check(self)
            for i in range(ranges.size):
                if ranges.starts.data[i] == ranges.stops.data[i]:
                    raise ValueError(EMPTY_RANGE)
            for i in range(ranges.size):
                found.push(self._extreme_(ranges.starts.data[i], ranges.stops.data[i], highest))
            self._commit_(changed=False)
        return export(found, False, ranges.as_array)

    def min_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the minimum of each range: an array for arrays, else a list.

        O(log n) each; in a RampArray, O(log^2 n) amortised.

        >>> RangeArray([9, 4, 7]).min_many([0, 2], [2, 3])
        [4, 7]
        """
        return self._extremes_(Ranges(starts, stops), False)

    def max_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the maximum of each range: an array for arrays, else a list.

        O(log n) each; in a RampArray, O(log^2 n) amortised.
        """
        return self._extremes_(Ranges(starts, stops), True)

    def sum_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the sum of each range: an array for arrays, else a list. O(log n) each.

        OverflowError if a sum does not fit an int64 array; a list holds any sum.
        """
        ranges = Ranges(starts, stops)
        sums = Ints()
        sums.reserve(ranges.size)
        with self._lock_():
            ranges.check(self)
            for i in range(ranges.size):
                start = ranges.starts.data[i]
                stop = ranges.stops.data[i]
                sums.push_wide(self._sum_(start, stop) if start < stop else 0)
            self._commit_(changed=False)
        return export(sums, False, ranges.as_array)
