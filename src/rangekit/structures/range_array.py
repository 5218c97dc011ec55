"""`RangeArray`: integers under range updates. The algorithms are in `_beats`."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import as_position, as_word, gather, gather_words, refuse_overflow, same_length
    from ..core.machine import HIGHEST, LOWEST, as_int, as_wide, fits, narrow, wide
    from ..engines.ranges.beats import BeatsTree
    from ._container import Ranges
    from ._int_array import IntArray
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex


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

    __slots__ = ("_tree",)

    def __init__(self, values: Iterable[SupportsIndex]) -> None:
        self._claim()
        row = gather_words(values)
        self._tree = BeatsTree()
        self._tree.hold(row)
        self._open(row.size)

    def _get(self, index: int) -> int:
        self._tree.expose(index, index)
        return self._tree.row[index]

    def _set(self, index: int, value: int) -> None:
        self._version += 1
        self._tree.clamp(index, index + 1, value, value)

    def _read(self, start: int, stop: int, out: list[int]) -> None:
        self._tree.read(start, stop, out)

    def _overflows(self, start: int, stop: int, amount: int) -> bool:
        if fits(amount + self._tree.high[1]) and fits(amount + self._tree.low[1]):
            return False
        return not fits(amount + self._tree.extreme(start, stop, amount > 0))

    def _add(self, start: int, stop: int, amount: int) -> None:
        if self._overflows(start, stop, amount):
            refuse_overflow()
        self._version += 1
        self._tree.add(start, stop, narrow(amount))

    def _extreme(self, start: int, stop: int, highest: bool) -> int:
        return self._tree.extreme(start, stop, highest)

    def _where(self, start: int, stop: int, highest: bool) -> int:
        return self._tree.find(start, stop, self._tree.extreme(start, stop, highest), highest)

    def _sum(self, start: int, stop: int) -> int:
        return self._tree.sum(start, stop)

    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: SupportsIndex) -> None:
        """Set every element of a range to `value`. O(log n)."""
        begin = as_position(start)
        number = as_int(value)
        end = self._stop(begin, stop)
        if begin < end:
            word = as_word(number)
            self._version += 1
            self._tree.clamp(begin, end, word, word)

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
        begin = as_position(start)
        least = None if low is None else as_int(low)
        most = None if high is None else as_int(high)
        end = self._stop(begin, stop)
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
            self._version += 1
            self._tree.clamp(begin, end, narrow(floor), narrow(ceiling))

    def _find(self, value: Any, start: Any, stop: Any, above: bool) -> int | None:
        goal = as_wide(value)
        begin = as_position(start)
        end = self._stop(begin, stop)
        if begin == end:
            return None
        if not fits(goal):
            return None if (goal > 0) == above else begin
        found = self._tree.find(begin, end, narrow(goal), above)
        return None if found < 0 else found

    def find_at_least(
        self, value: SupportsIndex, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int | None:
        """Return the first index of a range whose element is >= `value`, else None. O(log n)."""
        return self._find(value, start, stop, True)

    def find_at_most(
        self, value: SupportsIndex, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int | None:
        """Return the first index of a range whose element is <= `value`, else None. O(log n)."""
        return self._find(value, start, stop, False)

    def add_many(
        self,
        starts: Iterable[SupportsIndex],
        stops: Iterable[SupportsIndex],
        amounts: Iterable[SupportsIndex],
    ) -> None:
        """Do each `add` in turn. If one would raise, none is done.

        >>> row = RangeArray([0] * 3)
        >>> row.add_many([0, 1], [2, 3], [1, 10])
        >>> row.tolist()
        [1, 11, 10]
        """
        ranges = Ranges(starts, stops)
        changes = gather(amounts)
        same_length(ranges.size, changes.size)
        ranges.check(self)
        begins = ranges.starts.data
        ends = ranges.stops.data
        version = self._version
        for i in range(ranges.size):
            if begins[i] < ends[i]:
                if self._overflows(begins[i], ends[i], changes.at(i)):
                    for j in range(i - 1, -1, -1):
                        if begins[j] < ends[j]:
                            self._tree.add(begins[j], ends[j], narrow(-changes.at(j)))
                    self._version = version
                    refuse_overflow()
                self._version += 1
                self._tree.add(begins[i], ends[i], narrow(changes.at(i)))
