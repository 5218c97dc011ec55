"""`RangeArray`: integers under range updates. `engines/ranges` has the algorithms."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING
from ..interop.libraries import require_same_labels

if not COMPILED:
    from ..core.batches import gather, gather_words, one_each, same_length
    from ..core.ints import refuse_overflow
    from ..core.machine import (
        HIGHEST,
        LOWEST,
        as_int,
        as_start,
        as_stop,
        as_wide,
        fits,
        narrow,
        wide,
    )
    from ..core.values import as_doubled, as_exact
    from ..engines.ranges.beats import BeatsTree
    from .bases.dense import Ranges
    from .bases.int_array import FLOAT_RANGES, IntArray
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsFloat, SupportsIndex


def as_bound(value: SupportsIndex) -> int:
    """Convert a limit of any size."""
    if not hasattr(value, "__index__"):
        as_exact(value, FLOAT_RANGES, -1)
    return as_int(value)


class RangeArray(IntArray):
    """RangeArray(values)\n--\n
    64-bit integers under range add, assign and clamp, with range minimum, maximum and sum.

    Updates and queries cost O(log n), and `clamp` O(log^2 n) amortised. The first `sum` and the
    first `clamp` each add one O(n) pass.

    >>> rooms = RangeArray([0] * 5)
    >>> rooms.add(1, 4, 2)
    >>> rooms.assign(3, 5, 7)
    >>> rooms.tolist(), rooms.sum(), rooms.find_at_least(3)
    ([0, 2, 2, 7, 7], 18, 3)
    """

    __slots__ = ("_tree_",)

    def __init__(self, values: Iterable[SupportsIndex]) -> None:
        self._begin_init_()
        row = gather_words(values, FLOAT_RANGES)
        self._tree_ = BeatsTree()
        self._tree_.hold(row)
        self._end_init_(row.size)

    def _get_(self, index: int) -> int:
        if self._tree_.tagged:
            return self._extreme_(index, index + 1, True)
        return self._tree_.row[index]

    def _set_(self, index: int, value: int) -> None:
        self._tree_.put(index, value)

    def _read_(self, start: int, stop: int, out: list[int]) -> None:
        self._begin_()
        self._tree_.read(start, stop, out)

    def _add_(self, start: int, stop: int, amount: int) -> None:
        self._begin_()
        if self._tree_.overflows(start, stop, amount):
            self._commit_(changed=False)
            refuse_overflow()
        self._tree_.add(start, stop, narrow(amount))
        self._commit_()

    def _extreme_(self, start: int, stop: int, highest: bool) -> int:
        if self._tree_.ranked:
            self._begin_()
        return self._tree_.extreme(start, stop, highest)

    def _where_(self, start: int, stop: int, highest: bool) -> int:
        self._begin_()
        best = self._tree_.extreme(start, stop, highest)
        return self._tree_.find(start, stop, best, highest, False)

    def _sum_(self, start: int, stop: int) -> int:
        self._begin_()
        return self._tree_.sum(start, stop)

    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: SupportsIndex) -> None:
        """Set every element of a range to `value`. O(log n)."""
        begin = as_start(start)
        number = as_exact(value, FLOAT_RANGES, -1)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin < end:
                if not fits(number):
                    refuse_overflow()
                self._begin_()
                self._tree_.clamp(begin, end, narrow(number), narrow(number))
                self._commit_()

    def clamp(
        self,
        start: SupportsIndex,
        stop: SupportsIndex,
        low: SupportsIndex | None = None,
        high: SupportsIndex | None = None,
    ) -> None:
        """Limit each element of a range to `low..high`; None is no limit. O(log^2 n) amortised.

        ValueError if `low > high`.

        >>> row = RangeArray([1, 5, 9])
        >>> row.clamp(0, 3, 2, 6)
        >>> row.tolist()
        [2, 5, 6]
        """
        begin = as_start(start)
        least = None if low is None else as_bound(low)
        most = None if high is None else as_bound(high)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if least is not None and most is not None and least > most:
                raise ValueError("low must not be above high")
            floor = wide(LOWEST)
            ceiling = wide(HIGHEST)
            if least is not None:
                floor = max(floor, as_wide(least))
            if most is not None:
                ceiling = min(ceiling, as_wide(most))
            if begin < end:
                if floor > ceiling:
                    refuse_overflow()
                self._begin_()
                self._tree_.clamp(begin, end, narrow(floor), narrow(ceiling))
                self._commit_()

    def _find_(self, value: Any, start: Any, stop: Any, above: bool, backward: bool) -> int | None:
        goal = (as_doubled(value) + above) >> 1  # the nearest integer that will do
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin == end:
                return None
            if not fits(goal):
                if (goal > 0) == above:
                    return None
                return end - 1 if backward else begin
            self._begin_()
            found = self._tree_.find(begin, end, narrow(goal), above, backward)
            return None if found < 0 else found

    def find_at_least(
        self,
        value: SupportsFloat,
        start: SupportsIndex | None = 0,
        stop: SupportsIndex | None = None,
        *,
        reverse: bool = False,
    ) -> int | None:
        """Return the first index of a range whose element is >= `value`, else None. O(log n).

        With `reverse`, the last.

        >>> row = RangeArray([9, 4, 7, 8])
        >>> row.find_at_least(5, 1), row.find_at_least(5, reverse=True)
        (2, 3)
        """
        return self._find_(value, start, stop, True, bool(reverse))

    def find_at_most(
        self,
        value: SupportsFloat,
        start: SupportsIndex | None = 0,
        stop: SupportsIndex | None = None,
        *,
        reverse: bool = False,
    ) -> int | None:
        """As `find_at_least`, for an element that is <= `value`. O(log n)."""
        return self._find_(value, start, stop, False, bool(reverse))

    def add_many(
        self,
        starts: Iterable[SupportsIndex],
        stops: Iterable[SupportsIndex],
        amounts: Iterable[SupportsIndex] | SupportsIndex,
    ) -> None:
        """Add to many ranges in turn, all or none. One amount serves for all. O(log n) each.

        >>> row = RangeArray([0] * 3)
        >>> row.add_many([0, 1], [2, 3], [1, 10])
        >>> row.tolist()
        [1, 11, 10]
        """
        require_same_labels((starts, stops, amounts))
        ranges = Ranges(starts, stops)
        changes = gather(one_each(amounts, ranges.size), FLOAT_RANGES)
        same_length(ranges.size, changes.size)
        with self._lock_():
            ranges.check(self)
            self._begin_()
            done = self._tree_.add_all(ranges.starts.data, ranges.stops.data, changes)
            if done < 0:
                self._commit_(changed=False)
                refuse_overflow()
            self._commit_(changed=done > 0)
