"""The calls that `SegmentTree` and `LazySegmentTree` share."""

from __future__ import annotations

from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ...interop.libraries import require_same_labels, wants_array

if not COMPILED:
    from ...core.batches import gather_positions, one_each, same_length
    from ...core.machine import as_position, as_start, as_stop
    from ...core.values import plain
    from .dense import Ranges
    from .lifecycle import Search
    from .with_op import WithOp
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from ...engines.folds.bottom_up_tree import BottomUpTree


class SegmentBase(WithOp):
    """A fixed number of values, with the folds of their ranges."""

    __slots__ = ("_tree_",)

    def _build_(self, tree: BottomUpTree, values: Iterable[Any], identity: Any) -> None:
        """Go on with `__init__`."""
        self._start_(tree, identity)
        self._tree_ = tree
        tree.cells.load(values)
        tree.build()

    def _export_(self, start: int, stop: int, as_array: bool) -> Any:
        first = self._tree_.settle(start, stop)
        cells = self._tree_.cells
        return cells.export(first, first + stop - start, as_array and cells.holds_numbers())

    def _item_(self, index: int) -> Any:
        return self._tree_.cells.get(self._tree_.settle(index, index + 1))

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._export_(start, stop, False)  # type: ignore[no-any-return]

    if ARRAYS:

        def _array_(self) -> Any:
            return self._export_(0, self._size_, True)

    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> Any:
        """Combine a range, by default everything, from left to right. O(log n).

        An empty range gives `identity`, or ValueError if there is none.

        >>> SegmentTree("abcd", lambda left, right: left + right).fold(1, 3)
        'bc'
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin == end:
                return self._nothing_()
            return self._tree_.cells.take(self._tree_.fold(begin, end))

    def fold_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the fold of each range: an array for arrays, else a list. O(log n) each.

        >>> SegmentTree([4, 1, 7], max).fold_many([0, 1], [2, 3])
        [4, 7]
        """
        ranges = Ranges(starts, stops)
        with self._lock_():
            ranges.check(self)
            cells = self._tree_.cells
            folds = cells.empty_like(ranges.size, True)
            for i in range(ranges.size):
                start = ranges.starts.data[i]
                stop = ranges.stops.data[i]
                if start == stop:
                    folds.put(i, self._nothing_())
                else:
                    folds.copy_from(i, cells, self._tree_.fold(start, stop))
        return folds.export(0, ranges.size, ranges.as_array)

    def get_many(self, indices: Iterable[SupportsIndex]) -> Any:
        """Return the value at each index: an array for an array, else a list. O(log n) each.

        >>> SegmentTree([4, 1, 7], max).get_many([2, 0])
        [7, 4]
        """
        places = gather_positions(indices)
        as_array = wants_array(indices)
        with self._lock_():
            self._locate_all_(places)
            cells = self._tree_.cells
            found = cells.empty_like(places.size, True)
            for i in range(places.size):
                found.copy_from(i, cells, self._tree_.settle(places.data[i], places.data[i] + 1))
        return found.export(0, places.size, as_array)

    def __setitem__(self, index: SupportsIndex, value: Any) -> None:
        """Replace one value. O(log n)."""
        if type(value) is not int:
            value = plain(value, -1)
        place = as_position(index)
        with self._lock_():
            i = self._locate_(place)
            self._begin_()
            self._tree_.replace(i, value)
            self._commit_()

    def __delitem__(self, index: object) -> None:
        raise TypeError(f"a {type(self).__name__} has a fixed length")

    def set_many(self, indices: Iterable[SupportsIndex], values: Any) -> None:
        """Replace many values, all or none. With a repeated index the last value wins.

        O(log n) each. A single number is used for every index.

        >>> tree = SegmentTree([4, 1, 7], max)
        >>> tree.set_many([0, 2], 0)
        >>> tree.tolist()
        [0, 1, 0]
        """
        places = gather_positions(indices)
        require_same_labels((indices, values))
        given = self._batch_(one_each(values, places.size))
        same_length(places.size, given.capacity)
        with self._lock_():
            self._locate_all_(places)
            self._begin_()
            if places.size:
                self._tree_.replace_all(places, given)
                self._commit_()

    def max_right(self, start: SupportsIndex, predicate: Callable[[Any], object]) -> int:
        """Return the largest `stop` for which `predicate(fold(start, stop))` holds. O(log n).

        Once false, the predicate must stay false as the range grows. It never sees an empty range,
        and if it rejects the first value the result is `start`.

        >>> SegmentTree([4, 1, 7], max).max_right(0, lambda most: most < 5)
        2
        """
        origin = as_position(start)
        with Search(self, predicate) as accepts:
            self._check_range_(origin, self._size_)
            return self._tree_.search(origin, accepts, True)

    def min_left(self, stop: SupportsIndex, predicate: Callable[[Any], object]) -> int:
        """Return the smallest `start` for which `predicate(fold(start, stop))` holds. O(log n).

        The mirror of `max_right`.
        """
        origin = as_position(stop)
        with Search(self, predicate) as accepts:
            self._check_range_(0, origin)
            return self._tree_.search(origin, accepts, False)
