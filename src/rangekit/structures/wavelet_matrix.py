"""`WaveletMatrix`: order statistics of a range, over `engines/wavelet`."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING
from ..interop.libraries import require_same_labels, wants_array

if not COMPILED:
    from ..core.batches import export, gather_positions, one_each, same_length
    from ..core.ints import Ints
    from ..core.machine import as_position, as_start, as_stop, box, narrow
    from ..core.values import as_exact
    from ..engines.wavelet.matrix import Matrix
    from .bases.dense import Dense, Ranges
    from .bases.ranked import (
        WHOLE_WEIGHTS,
        add_to_weight,
        axis_of,
        measure,
        rank_below,
        ranks_below,
        weights_of,
    )
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsFloat, SupportsIndex

    from ..engines.wavelet.axis import Axis


class WaveletMatrix(Dense):
    """WaveletMatrix(values, weights=None)\n--\n
    Fixed integers or floats, with the k-th smallest of any range, and counts and sums by value.

    `weights` are integers, by default the values. Calls cost O(log n); once `add_weight` has been
    used, it and `sum` cost O(log^2 n). The first `sum` and the first `add_weight` take O(n log n).

    >>> w = WaveletMatrix([5, 1, 4, 1, 9])
    >>> w.kth(1, 5, 2), w.count(0, 4, 2, 6), w.sum(0, 5, high=5)
    (4, 2, 6)
    """

    __slots__ = ("_axis_", "_matrix_", "_weighted_")

    def __init__(
        self, values: Iterable[SupportsFloat], weights: Iterable[SupportsIndex] | None = None
    ) -> None:
        self._begin_init_()
        require_same_labels((values, weights))
        axis = self._axis_ = axis_of(values)
        self._weighted_ = weights is not None
        given = self._words_(0, axis.size) if weights is None else weights_of(weights, axis.size)
        self._matrix_ = Matrix()
        self._matrix_.hold(axis.ranks, given)
        self._end_init_(axis.size)

    def _checked_axis_(self) -> Axis:
        self._require_init_()
        return self._axis_

    def _words_(self, start: int, stop: int) -> Ints:
        words = Ints()
        words.reserve(stop - start)
        for i in range(start, stop):
            words.push(self._axis_.sorted.data[self._axis_.ranks.data[i]])
        return words

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return export(self._words_(start, stop), self._axis_.floats, False)  # type: ignore[no-any-return]

    def _options_(self) -> dict[str, Any]:
        return {"weights": export(self._matrix_.weights, False, False)} if self._weighted_ else {}

    def _copy_into_(self, blank: Any) -> None:
        clone: WaveletMatrix = blank
        clone._begin_init_()
        with self._lock_():
            clone._axis_, clone._weighted_ = self._axis_, self._weighted_
            clone._matrix_ = self._matrix_.copy()
        clone._end_init_(self._size_)

    def _need_weights_(self) -> None:
        if self._checked_axis_().floats and not self._weighted_:
            raise TypeError("floats can be summed only through integer weights; give weights")

    def _kth_(self, start: int, stop: int, k: int) -> int:
        if not start - stop <= k < stop - start:
            raise IndexError(f"k is {k}, but the range has {stop - start} values")
        return self._matrix_.kth(start, stop, k + stop - start if k < 0 else k)

    def kth(self, start: SupportsIndex | None, stop: SupportsIndex | None, k: SupportsIndex) -> Any:
        """Return the k-th smallest value of a range, from 0; a negative k counts from the largest.

        O(log n). IndexError if there is none.

        >>> WaveletMatrix([5, 1, 4, 1]).kth(0, 3, 1)
        4
        """
        begin = as_start(start)
        place = as_position(k)
        end = as_stop(stop)
        with self._lock_():
            return self._axis_.value(self._kth_(begin, self._stop_(begin, end), place))

    def _measure_(
        self,
        start: SupportsIndex | None,
        stop: SupportsIndex | None,
        low: Any,
        high: Any,
        weighted: bool,
    ) -> int:
        axis = self._checked_axis_()
        begin = as_start(start)
        least = rank_below(axis, low, False, 0)
        most = rank_below(axis, high, False, axis.size)
        end = as_stop(stop)
        with self._lock_():
            return measure(self._matrix_, begin, self._stop_(begin, end), least, most, weighted)

    def count(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        low: SupportsFloat | None = None,
        high: SupportsFloat | None = None,
    ) -> int:
        """Return how many values of a range have `low <= value < high`; None is no limit.

        O(log n).

        >>> WaveletMatrix([5, 1, 4, 1]).count(1, 4, high=4)
        2
        """
        return narrow(self._measure_(start, stop, low, high, False))

    def sum(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        low: SupportsFloat | None = None,
        high: SupportsFloat | None = None,
    ) -> int:
        """Return the exact total weight of the values that `count` counts.

        O(log n); O(log^2 n) once weights change.
        """
        self._need_weights_()
        return box(self._measure_(start, stop, low, high, True))

    def _nearest_(
        self,
        start: SupportsIndex | None,
        stop: SupportsIndex | None,
        value: Any,
        down: bool,
        strict: bool,
    ) -> Any:
        if value is None:
            raise TypeError("expected a real number, not None")
        begin = as_start(start)
        rank = rank_below(self._checked_axis_(), value, down != strict, 0)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            k = narrow(measure(self._matrix_, begin, end, 0, rank, False)) - down
            return (
                self._axis_.value(self._matrix_.kth(begin, end, k))
                if 0 <= k < end - begin
                else None
            )

    def floor(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> Any:
        """Return the largest value of a range that is at most `value`, else None. O(log n)."""
        return self._nearest_(start, stop, value, True, False)

    def ceiling(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> Any:
        """Return the smallest value of a range that is at least `value`, else None. O(log n)."""
        return self._nearest_(start, stop, value, False, False)

    def lower(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> Any:
        """Return the largest value of a range that is below `value`, else None. O(log n)."""
        return self._nearest_(start, stop, value, True, True)

    def higher(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> Any:
        """Return the smallest value of a range that is above `value`, else None. O(log n)."""
        return self._nearest_(start, stop, value, False, True)

    def add_weight(self, index: SupportsIndex, amount: SupportsIndex) -> None:
        """Add to the weight at an index. OverflowError if it would leave 64 bits. O(log^2 n)."""
        self._need_weights_()
        change = as_exact(amount, WHOLE_WEIGHTS, -1)
        place = as_position(index)
        with self._lock_():
            add_to_weight(self, self._matrix_, self._locate_(place), change)
            self._weighted_ = True

    def kth_many(
        self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex], ks: Any
    ) -> Any:
        """Return `kth` of each range: an array for arrays, else a list. One k serves for all.

        O(log n) each.
        """
        require_same_labels((starts, stops, ks))
        ranges = Ranges(starts, stops)
        found = gather_positions(one_each(ks, ranges.size))
        same_length(ranges.size, found.size)
        with self._lock_():
            ranges.check(self)
            for i in range(ranges.size):
                rank = self._kth_(ranges.starts.data[i], ranges.stops.data[i], found.data[i])
                found.data[i] = self._axis_.sorted.data[rank]
        return export(found, self._axis_.floats, ranges.as_array or wants_array(ks))

    def _measure_many_(self, ranges: Ranges, lows: Any, highs: Any, weighted: bool) -> Any:
        axis = self._checked_axis_()
        least = ranks_below(axis, lows, ranges.size, 0)
        most = ranks_below(axis, highs, ranges.size, axis.size)
        with self._lock_():
            ranges.check(self)
            found = Ints()
            for i in range(ranges.size):
                start = ranges.starts.data[i]
                stop = ranges.stops.data[i]
                found.push_wide(
                    measure(self._matrix_, start, stop, least.data[i], most.data[i], weighted)
                )
        return export(found, False, ranges.as_array or wants_array(lows) or wants_array(highs))

    def count_many(
        self,
        starts: Iterable[SupportsIndex],
        stops: Iterable[SupportsIndex],
        lows: Any = None,
        highs: Any = None,
    ) -> Any:
        """Return `count` of each range: an array for arrays, else a list. O(log n) each."""
        require_same_labels((starts, stops, lows, highs))
        return self._measure_many_(Ranges(starts, stops), lows, highs, False)

    def sum_many(
        self,
        starts: Iterable[SupportsIndex],
        stops: Iterable[SupportsIndex],
        lows: Any = None,
        highs: Any = None,
    ) -> Any:
        """Return `sum` of each range: an array for arrays, else a list.

        O(log n) each; O(log^2 n) once weights change.
        """
        self._need_weights_()
        require_same_labels((starts, stops, lows, highs))
        return self._measure_many_(Ranges(starts, stops), lows, highs, True)
