"""`RampArray`: integers under arithmetic progressions. `engines/ramps` has the algorithms."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.batches import gather_words
    from ..core.ints import refuse_overflow
    from ..core.machine import as_start, as_stop
    from ..core.values import as_exact
    from ..engines.ramps.ramp_row import RampRow
    from .bases.int_array import FLOAT_RANGES, IntArray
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

    __slots__ = ("_row_",)

    def __init__(self, values: Iterable[SupportsIndex]) -> None:
        self._begin_init_()
        words = gather_words(values, FLOAT_RANGES)
        self._row_ = RampRow()
        self._row_.hold(words)
        self._end_init_(words.size)

    def _get_(self, index: int) -> int:
        return self._row_.highs.kinetic.get(index)

    def _read_(self, start: int, stop: int, out: list[int]) -> None:
        self._row_.highs.kinetic.read(start, stop, out)

    def _set_(self, index: int, value: int) -> None:
        self._row_.set(index, value)

    def _swap_(self, first: int, second: int) -> None:
        self._row_.swap(first, second)

    def _add_(self, start: int, stop: int, amount: int) -> None:
        self._add_ramp_(start, stop, amount, 0)

    def _add_ramp_(self, start: int, stop: int, first: int, step: int) -> None:
        self._begin_()
        if not self._row_.add_ramp(start, stop, first, step):
            self._commit_(changed=False)
            refuse_overflow()
        self._commit_()

    def _extreme_(self, start: int, stop: int, highest: bool) -> int:
        self._begin_()
        return self._row_.extreme(start, stop, highest)

    def _where_(self, start: int, stop: int, highest: bool) -> int:
        self._begin_()
        return self._row_.where(start, stop, highest)

    def _sum_(self, start: int, stop: int) -> int:
        return self._row_.sum(start, stop)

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
        begin = as_start(start)
        offset = as_exact(first, FLOAT_RANGES, -1)
        slope = as_exact(step, FLOAT_RANGES, -1)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin < end:
                self._add_ramp_(begin, end, offset, slope)
