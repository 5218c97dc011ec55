"""`RampArray`: integers under arithmetic progressions.

`_highs` holds the elements and answers maxima. `_lows` holds their complements `~x`, whose maximum
is the minimum, and `_sums` their sums; each is built when first needed. Every element lies in
`_floor.._ceiling`, a loose bound that lets most updates skip the exact test for overflow.
"""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints, as_position, gather_words, refuse_overflow
    from ..core.machine import as_wide, fits, narrow, wide
    from ..engines.ramps.kinetic import KineticTree
    from ..engines.ramps.ramp_sums import RampSums
    from ._int_array import IntArray
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import SupportsIndex


class RampArray(IntArray):
    """RampArray(values)\n--\n
    64-bit integers under arithmetic progressions, with range minimum, maximum and sum.

    Updates and queries cost O(log^2 n), amortised, for any mix of signs.

    >>> heights = RampArray([3, 0, 0, 0])
    >>> heights.add_ramp(0, 4, 2, 2)
    >>> heights.tolist(), heights.max(), heights.argmin(), heights.sum(1, 3)
    ([5, 4, 6, 8], 8, 1, 10)
    """

    __slots__ = ("_ceiling", "_floor", "_highs", "_lows", "_sums")

    def __init__(self, values: Iterable[SupportsIndex]) -> None:
        self._claim()
        row = gather_words(values)
        floor = ceiling = 0
        for i in range(row.size):
            floor = min(floor, row.data[i])
            ceiling = max(ceiling, row.data[i])
        self._floor = floor
        self._ceiling = ceiling
        self._highs = KineticTree()
        self._highs.hold(row)
        self._lows: KineticTree = None  # type: ignore[assignment]
        self._sums: RampSums = None  # type: ignore[assignment]
        self._open(row.size)

    def _need_lows(self) -> None:
        if self._lows is None:
            row = Ints()
            row.reserve(self._size)
            row.size = self._size
            self._highs.read(0, self._size, row.data)
            for i in range(self._size):
                row.data[i] = ~row.data[i]
            lows = KineticTree()
            lows.hold(row)
            self._lows = lows

    def _get(self, index: int) -> int:
        return self._highs.get(index)

    def _read(self, start: int, stop: int, out: list[int]) -> None:
        self._highs.read(start, stop, out)

    def _apply(self, start: int, stop: int, first: int, step: int) -> None:
        self._version += 1
        if first or step:
            base = first - step * start
            self._highs.add(start, stop, narrow(step), narrow(base))
            if self._lows is not None:
                self._lows.add(start, stop, narrow(-step), narrow(-base))
            if self._sums is not None:
                self._sums.add_from(start, step, base)
                self._sums.add_from(stop, -step, -base)

    def _set(self, index: int, value: int) -> None:
        self._floor = min(self._floor, value)
        self._ceiling = max(self._ceiling, value)
        self._apply(index, index + 1, wide(value) - self._highs.get(index), 0)

    def _swap(self, first: int, second: int) -> None:
        gap = wide(self._highs.get(second)) - self._highs.get(first)
        self._apply(first, first + 1, gap, 0)
        self._apply(second, second + 1, -gap, 0)

    def _add(self, start: int, stop: int, amount: int) -> None:
        self._add_ramp(start, stop, amount, 0)

    def _add_ramp(self, start: int, stop: int, first: int, step: int) -> None:
        if stop - start == 1:
            step = wide(0)
        if not fits(first >> 2) or not fits(step >> 2):  # nor could the products below be trusted
            refuse_overflow()
        last = first + step * (stop - start - 1)
        ceiling = self._ceiling + max(first, last, wide(0))
        floor = self._floor + min(first, last, wide(0))
        if not fits(ceiling):
            ceiling = first + self._highs.peak(start, stop, step)
            ceiling = max(ceiling, wide(self._highs.top(0, self._size)))
        if not fits(floor):
            self._need_lows()
            floor = first + ~self._lows.peak(start, stop, -step)
            floor = min(floor, wide(~self._lows.top(0, self._size)))
        if not fits(ceiling) or not fits(floor):
            refuse_overflow()
        self._ceiling = narrow(ceiling)
        self._floor = narrow(floor)
        self._apply(start, stop, first, step)

    def _extreme(self, start: int, stop: int, highest: bool) -> int:
        if highest:
            return self._highs.top(start, stop)
        self._need_lows()
        return ~self._lows.top(start, stop)

    def _where(self, start: int, stop: int, highest: bool) -> int:
        self._extreme(start, stop, highest)
        return self._highs.leader if highest else self._lows.leader

    def _sum(self, start: int, stop: int) -> int:
        if self._sums is None:
            sums = RampSums()
            sums.hold(self._highs)
            self._sums = sums
        return self._sums.prefix(stop) - self._sums.prefix(start)

    def add_ramp(
        self, start: SupportsIndex, stop: SupportsIndex, first: SupportsIndex, step: SupportsIndex
    ) -> None:
        """Add `first + j * step` to element `start + j`, throughout a range. O(log^2 n).

        OverflowError if an element would leave 64 bits.

        >>> row = RampArray([0] * 5)
        >>> row.add_ramp(1, 4, 10, -3)
        >>> row.tolist()
        [0, 10, 7, 4, 0]
        """
        begin = as_position(start)
        offset = as_wide(first)
        slope = as_wide(step)
        end = self._stop(begin, stop)
        if begin < end:
            self._add_ramp(begin, end, offset, slope)
