"""The tree behind `SegmentTree` and `LazySegmentTree`.

Value `i` is cell `n + i`, and cell `o` is the fold of cells `2o` and `2o + 1`. So the node `o` at
`level` covers the cells from `o << level` up to `(o + 1) << level`. Only *whole* nodes, which lie
within `n..2n`, are ever computed: `op` sees nothing but neighbours, in order, and needs no
identity. The cells from `2n` on are scratch.
"""

from __future__ import annotations

from ..core.constants import COMPILED, OBJECTS, READY, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import as_position
    from ..core.machine import bit_length, smaller
    from ..engines.folds.cells import Cells, plain
    from ._container import Ranges
    from ._folding import Folding
if TYPE_CHECKING:
    from typing import Any


class FoldTree(Folding):
    """A fixed number of values, with the folds of their ranges."""

    __slots__ = ("_height",)

    def _build(self, values: Any) -> None:
        cells = self._cells
        size = self._size = cells.load(values)
        self._height = bit_length(size)
        cells.resize(2 * size + self._height + 2)
        cells.copy_run(size, 0, size)
        cells.forget(0, size)
        for level in range(1, self._height):
            for node in range(((size - 1) >> level) + 1, 2 * size >> level):
                cells.combine(node, 2 * node, 2 * node + 1)

    def _is_whole(self, node: int, level: int) -> bool:
        return node << level >= self._size and (node + 1) << level <= 2 * self._size

    def _expose(self, start: int, stop: int) -> None:
        """Push every node that straddles an end of the cells `start..stop`."""

    def _push(self, node: int, level: int) -> None:
        """Bring a node's children up to date."""

    def _item(self, index: int) -> Any:
        return self._cells.get(self._size + index)

    def _slice(self, start: int, stop: int) -> list[Any]:
        self._enter(False)
        try:
            start += self._size
            stop += self._size
            for level in range(self._height if start < stop else 0, 0, -1):
                for node in range(start >> level, ((stop - 1) >> level) + 1):
                    self._push(node, level)
            return self._cells.read(start, stop)
        finally:
            self._state = READY

    def _fold_cell(self, start: int, stop: int) -> int:
        """Return a cell that holds the fold of a range that is not empty."""
        start += self._size
        stop += self._size
        self._expose(start, stop)
        self._cells.fold(2 * self._size, start, stop)
        return 2 * self._size

    def fold(self, start: Any = 0, stop: Any = None) -> Any:
        """Combine a range, by default everything, from left to right. O(log n).

        An empty range gives `identity`, or ValueError if there is none.
        """
        begin = as_position(start)
        end = self._stop(begin, stop)
        if begin == end:
            return self._nothing()
        self._enter(False)
        try:
            return self._cells.take(self._fold_cell(begin, end))
        finally:
            self._state = READY

    def fold_many(self, starts: Any, stops: Any) -> Any:
        """Return the fold of each range: an array for arrays, else a list."""
        ranges = Ranges(starts, stops)
        ranges.check(self)
        self._enter(False)
        try:
            folds = Cells(self._cells.op)
            folds.resize(ranges.size)
            if self._cells.mode != OBJECTS:
                folds.mode = self._cells.mode
                folds.fresh = False
            for i in range(ranges.size):
                start = ranges.starts.data[i]
                stop = ranges.stops.data[i]
                if start == stop:
                    folds.put(i, self._nothing())
                else:
                    folds.copy_from(i, self._cells, self._fold_cell(start, stop))
        finally:
            self._state = READY
        return folds.export(ranges.size, ranges.as_array)

    def _set(self, index: int, value: Any) -> None:
        cells = self._cells
        leaf = self._size + index
        self._expose(leaf, leaf + 1)
        # The whole nodes above a leaf end where it parts from a cell just outside the values.
        apart = smaller(leaf ^ (self._size - 1), leaf ^ 2 * self._size)
        if apart == 1 and self._size > 1:  # no node holds this value, yet `op` must accept it
            self._expose(leaf + 1, leaf + 2)
            cells.put(2 * self._size, value)
            cells.combine(2 * self._size, 2 * self._size, leaf + 1)
        cells.replace(leaf, value, apart, 2 * self._size)
        self._version += 1

    def __setitem__(self, index: Any, value: Any) -> None:
        """Replace one value. O(log n)."""
        value = plain(value)
        i = self._locate(as_position(index))
        self._enter(True)
        try:
            self._set(i, value)
        finally:
            self._state = READY

    def __delitem__(self, index: Any) -> None:
        raise TypeError(f"a {type(self).__name__} has a fixed length")

    def _extended(self, first: bool, fold: Any, node: int, level: int, forward: bool) -> Any:
        """Return a fold with one more node, whose grandparent must have been pushed."""
        self._enter(False)
        try:
            cells = self._cells
            self._push(node >> 1, level + 1)
            if first:
                return cells.get(node)
            scratch = 2 * self._size
            cells.put(scratch, fold)
            cells.combine(scratch, scratch if forward else node, node if forward else scratch)
            return cells.take(scratch)
        finally:
            self._state = READY

    def _reach(self, origin: int, predicate: Any, forward: bool) -> int:
        """Walk from `origin` over ever larger nodes, then smaller ones, while `predicate` holds."""
        if not callable(predicate):
            raise TypeError("predicate must be callable")
        self._check_range(origin if forward else 0, self._size if forward else origin)
        size = self._size
        edge = origin = size + origin
        self._enter(False)
        try:
            self._expose(edge if forward else size, 2 * size if forward else edge)
        finally:
            self._state = READY
        fold = None
        level = 0
        rising = size > 0
        self._readers += 1
        try:
            while level >= 0:
                while rising and not edge >> level & 1:
                    level += 1
                node = (edge >> level) - (0 if forward else 1)
                taken = False
                if self._is_whole(node, level):
                    longer = self._extended(edge == origin, fold, node, level, forward)
                    if predicate(longer):
                        taken = True
                        fold = longer
                        edge = (node + 1 if forward else node) << level
                rising = rising and taken
                if not rising:
                    level -= 1
        finally:
            self._readers -= 1
        return edge - size

    def max_right(self, start: Any, predicate: Any) -> int:
        """Return the largest `stop` for which `predicate(fold(start, stop))` holds. O(log n).

        Once false, the predicate must stay false as the range grows. It never sees an empty range,
        and if it rejects the first value the result is `start`.
        """
        return self._reach(as_position(start), predicate, True)

    def min_left(self, stop: Any, predicate: Any) -> int:
        """Return the smallest `start` for which `predicate(fold(start, stop))` holds. O(log n).

        The mirror of `max_right`.
        """
        return self._reach(as_position(stop), predicate, False)
