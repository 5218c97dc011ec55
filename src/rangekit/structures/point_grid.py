"""`PointGrid`: counts and sums over rectangles, by a wavelet matrix of the ys in the order of x."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING
from ..interop.libraries import listed, require_same_labels, wants_array

if not COMPILED:
    from ..core.batches import export, same_length
    from ..core.ints import Ints
    from ..core.machine import as_position, box
    from ..core.values import as_exact
    from ..engines.wavelet.matrix import Matrix
    from .bases.container import Container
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

    Edge = SupportsFloat | None


class PointGrid(Container):
    """PointGrid(xs, ys, weights=None)\n--\n
    Fixed points in the plane, with the count and the total weight of any rectangle.

    Coordinates are integers or floats. `weights` are integers, by default 1. A rectangle is
    `x0 <= x < x1` and `y0 <= y < y1`, where None is no limit. Costs are those of `WaveletMatrix`.

    >>> shops = PointGrid([0.5, 2, 2], [1, 1, 7], [10, 20, 30])
    >>> shops.count(0, 3, 0, 5), shops.sum(1, None, None, None)
    (2, 50)
    """

    __slots__ = ("_matrix_", "_xs_", "_ys_")

    def __init__(
        self,
        xs: Iterable[SupportsFloat],
        ys: Iterable[SupportsFloat],
        weights: Iterable[SupportsIndex] | None = None,
    ) -> None:
        self._begin_init_()
        require_same_labels((xs, ys, weights))
        across = self._xs_ = axis_of(xs)
        self._ys_ = axis_of(ys)
        size = across.size
        same_length(size, self._ys_.size)
        given = weights_of([1] * size if weights is None else weights, size)
        ranks = Ints()
        arranged = Ints()
        for rank in range(size):
            ranks.push(self._ys_.ranks.data[across.order.data[rank]])
            arranged.push(given.data[across.order.data[rank]])
        self._matrix_ = Matrix()
        self._matrix_.hold(ranks, arranged)
        self._end_init_(size)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        """Return points, each as x, y and weight."""
        points = []
        for i in range(start, stop):
            rank = self._xs_.ranks.data[i]
            y = self._ys_.value(self._ys_.ranks.data[i])
            points.append((self._xs_.value(rank), y, self._matrix_.weights.data[rank]))
        return points

    def _copy_into_(self, blank: Any) -> None:
        clone: PointGrid = blank
        clone._begin_init_()
        with self._lock_():
            clone._xs_, clone._ys_ = self._xs_, self._ys_
            clone._matrix_ = self._matrix_.copy()
        clone._end_init_(self._size_)

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        xs, ys, weights = zip(*values) if values else ((), (), ())
        PointGrid.__init__(self, xs, ys, weights, **options)

    def _measure_(self, x0: Any, x1: Any, y0: Any, y1: Any, weighted: bool) -> int:
        size = Container.__len__(self)
        start = rank_below(self._xs_, x0, False, 0)
        stop = rank_below(self._xs_, x1, False, size)
        low = rank_below(self._ys_, y0, False, 0)
        high = rank_below(self._ys_, y1, False, size)
        with self._lock_():
            return box(measure(self._matrix_, start, stop, low, high, weighted))

    def count(self, x0: Edge = None, x1: Edge = None, y0: Edge = None, y1: Edge = None) -> int:
        """Return how many points lie in a rectangle. O(log n).

        >>> PointGrid([1, 2, 3], [5, 5, 9]).count(x0=2, y1=9)
        1
        """
        return self._measure_(x0, x1, y0, y1, False)

    def sum(self, x0: Edge = None, x1: Edge = None, y0: Edge = None, y1: Edge = None) -> int:
        """Return the exact total weight of the points in a rectangle.

        O(log n); O(log^2 n) once weights change.
        """
        return self._measure_(x0, x1, y0, y1, True)

    def _measure_many_(self, x0s: Any, x1s: Any, y0s: Any, y1s: Any, weighted: bool) -> Any:
        size = Container.__len__(self)
        require_same_labels((x0s, x1s, y0s, y1s))
        lefts = listed(x0s)
        starts = ranks_below(self._xs_, lefts, len(lefts), 0)
        stops = ranks_below(self._xs_, x1s, starts.size, size)
        lows = ranks_below(self._ys_, y0s, starts.size, 0)
        highs = ranks_below(self._ys_, y1s, starts.size, size)
        with self._lock_():
            found = Ints()
            for i in range(starts.size):
                found.push_wide(
                    measure(
                        self._matrix_,
                        starts.data[i],
                        stops.data[i],
                        lows.data[i],
                        highs.data[i],
                        weighted,
                    )
                )
        return export(found, False, any(map(wants_array, (x0s, x1s, y0s, y1s))))

    def count_many(
        self, x0s: Iterable[Edge], x1s: Iterable[Edge], y0s: Iterable[Edge], y1s: Iterable[Edge]
    ) -> Any:
        """Return `count` of each rectangle: an array for arrays, else a list. O(log n) each."""
        return self._measure_many_(x0s, x1s, y0s, y1s, False)

    def sum_many(
        self, x0s: Iterable[Edge], x1s: Iterable[Edge], y0s: Iterable[Edge], y1s: Iterable[Edge]
    ) -> Any:
        """Return `sum` of each rectangle: an array for arrays, else a list.

        O(log n) each; O(log^2 n) once weights change.
        """
        return self._measure_many_(x0s, x1s, y0s, y1s, True)

    def add_weight(self, index: SupportsIndex, amount: SupportsIndex) -> None:
        """Add to the weight of the point at an index. OverflowError if it would leave 64 bits.

        O(log^2 n).
        """
        change = as_exact(amount, WHOLE_WEIGHTS, -1)
        place = as_position(index)
        with self._lock_():
            if not -self._size_ <= place < self._size_:
                raise IndexError(f"index {place} is out of range for length {self._size_}")
            add_to_weight(self, self._matrix_, self._xs_.ranks.data[place % self._size_], change)
