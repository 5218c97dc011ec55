"""`IntervalList`: which intervals overlap, over `engines/ordered/interval_tree`."""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..engines.ordered.interval_columns import IntervalColumns, order_of_ends, sound_ends
from ..engines.ordered.interval_join import (
    count_overlaps,
    list_holders,
    list_overlaps,
    require_room,
)
from ..interop.arrays import compare_exactly, taken, to_array
from ..interop.libraries import listed_with_gaps, number_array, require_same_labels, wants_array

if not COMPILED:
    from ..core.batches import same_length
    from ..core.coordinates import ANY_KIND, NUMBER_KIND, key_array, listed_points
    from ..core.intervals import (
        IntervalBatch,
        as_interval,
        as_queries,
        as_query,
        as_single,
        as_triple,
        field_of,
        is_untimed,
        joint_kind,
    )
    from ..core.lists import prefetch_object
    from ..engines.ordered.interval_tree import IntervalTree
    from .bases.constants import READY
    from .bases.dense import Dense
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from typing_extensions import Self

    from ..core.coordinates import Span


class IntervalList(Dense):
    """IntervalList(intervals=())\n--\n
    Half-open intervals `(start, stop, value)`, in the order of start, then stop, then arrival.

    The ends are numbers, dates, datetimes or any other ordered values. A value is any object, and
    None for a pair. Equal intervals each count. As an end of a query, None is no limit.

    >>> talks = IntervalList([(9, 11, "keynote"), (10, 12, "workshop"), (12, 13, "lunch")])
    >>> talks.at(10), talks.count(11, None)
    ([(9, 11, 'keynote'), (10, 12, 'workshop')], 2)
    """

    __slots__ = ("_kind_", "_tree_")

    def __init__(self, intervals: Iterable[Any] = ()) -> None:
        self._begin_init_()
        batch = IntervalBatch(ANY_KIND)
        batch.add_rows(intervals)
        self._tree_ = IntervalTree()
        self._tree_.update(batch.keys, batch.intervals)
        self._tree_.commit()
        self._kind_ = batch.kind  # of its coordinates
        self._set_engine_(self._tree_)
        self._end_init_(self._tree_.size)

    @classmethod
    def from_arrays(
        cls, starts: Iterable[Any], stops: Iterable[Any], values: Iterable[Any] | None = None
    ) -> Self:
        """Build one from columns. Without `values`, each value is its row. O(n log n).

        Arrays of numbers stay arrays for joins and `merged`. The first other call adds O(n).
        """
        require_same_labels((starts, stops, values))
        made = cls()
        if not (ARRAYS and hold_arrays(made, starts, stops, values)):
            batch = IntervalBatch(ANY_KIND)
            batch.add_columns(starts, stops, values)
            add_batch(made, batch)
        return made

    def _line_(self) -> str:
        """Return the kind of the coordinates. An empty list takes any."""
        self._require_init_()
        return self._kind_ if self._size_ else ANY_KIND

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._tree_.read(start, stop, True)

    def _keys_of_(self, intervals: list[Any]) -> list[Any]:
        """Given all the intervals, return tuples that begin with the keys of their ends."""
        return intervals if is_untimed(self._kind_) else self._tree_.read(0, self._size_, False)

    def _values_(self) -> list[Any]:
        """Return the intervals. The ends' `fold`s follow if one is 1: older protocols lose that."""
        intervals = self._slice_(0, self._size_)
        if not is_untimed(self._kind_):
            for i in range(len(intervals)):
                folds = getattr(intervals[i][0], "fold", 0), getattr(intervals[i][1], "fold", 0)
                if any(folds):
                    intervals[i] += folds
        return intervals

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        intervals = []
        for start, stop, value, *folds in values:
            if folds:
                start = start.replace(fold=1) if folds[0] else start
                stop = stop.replace(fold=1) if folds[1] else stop
            intervals.append((start, stop, value))
        IntervalList.__init__(self, intervals, **options)

    def _copy_into_(self, blank: Any) -> None:
        batch = IntervalBatch(ANY_KIND)
        with self._lock_():
            batch.kind = self._kind_
            batch.keys = self._tree_.read(0, self._size_, False)
            batch.intervals = self._slice_(0, self._size_)
        IntervalList.__init__(blank)
        add_batch(blank, batch)

    def __eq__(self, other: object) -> Any:
        """Say whether another IntervalList has the same intervals, in the same order. O(n)."""
        if not isinstance(other, IntervalList):
            return NotImplemented
        if len(self) != len(other):
            return False
        return IntervalList.__getstate__(self)[1] == IntervalList.__getstate__(other)[1]

    def add(self, start: Any, stop: Any, value: Any = None) -> None:
        """Add an interval. O(log n). ValueError unless `start < stop`."""
        span = as_interval(start, stop, self._line_(), -1)
        key = span.start, span.stop
        interval = span.first, span.last, value
        with self._lock_():
            self._begin_()
            kind = joint_kind(self._line_(), span.kind)
            self._tree_.add(key, interval)
            self._kind_ = kind
            self._commit_()

    def update(self, intervals: Iterable[Any]) -> None:
        """Add many intervals, all or none. O(log n) each."""
        batch = IntervalBatch(self._line_())
        batch.add_rows(intervals)
        add_batch(self, batch)

    def _discard_(self, start: Any, stop: Any, value: Any) -> Any:
        """Remove an interval and return it, so that it outlives the lock; or return None."""
        span = as_interval(start, stop, self._line_(), -1)
        with self._lock_():
            joint_kind(self._line_(), span.kind)
            if not self._tree_.locate((span.start, span.stop), value):
                return None
            self._begin_()
            interval = self._tree_.remove_located()
            self._commit_()
        return interval

    def discard(self, start: Any, stop: Any, value: Any = None) -> None:
        """Remove the earliest equal interval, if any. O(log n + those with the same ends)."""
        self._discard_(start, stop, value)

    def remove(self, start: Any, stop: Any, value: Any = None) -> None:
        """Do as `discard`, but raise ValueError if there is none. O(log n + ties)."""
        if self._discard_(start, stop, value) is None:
            raise ValueError(f"{(start, stop, value)!r} is not in the list")

    def clear(self) -> None:
        """Remove every interval. O(n)."""
        with self._lock_():
            self._begin_()
            self._tree_.clear()
            self._commit_()

    def __contains__(self, interval: Any) -> bool:
        """Say whether a triple or a pair is in the list. O(log n + those with the same ends)."""
        kind = self._line_()
        try:
            start, stop, value = as_triple(interval, -1)
            span = as_interval(start, stop, kind, -1)
        except (TypeError, ValueError):
            return False
        with self._lock_():
            kind = self._line_()
            if kind is not span.kind and kind is not ANY_KIND and span.kind is not ANY_KIND:
                if not (is_untimed(kind) and is_untimed(span.kind)):
                    return False
                try:
                    self._tree_.seek((span.start,), False)
                except TypeError:
                    return False
            return self._tree_.locate((span.start, span.stop), value)

    def _search_(self, span: Span, closed: bool, inside: bool) -> list[Any]:
        found: list[Any] = []
        with self._lock_():
            joint_kind(self._line_(), span.kind)
            self._tree_.search(span, closed, inside, found)
        return found

    def at(self, x: Any) -> list[Any]:
        """Return the intervals with `start <= x < stop`. O((1 + k) log n) for k found."""
        return self._search_(as_single(x, self._line_()), True, False)

    def overlapping(self, start: Any = None, stop: Any = None) -> list[Any]:
        """Return the intervals that share a point with a range. O((1 + k) log n) for k found."""
        return self._search_(as_query(start, stop, self._line_(), -1), False, False)

    def within(self, start: Any = None, stop: Any = None) -> list[Any]:
        """Return the intervals wholly inside a range. O((1 + k) log n) for k that overlap it."""
        return self._search_(as_query(start, stop, self._line_(), -1), False, True)

    def count(self, start: Any = None, stop: Any = None) -> int:
        """Count the intervals that overlap a range. O(log n), after one sort by stop."""
        span = as_query(start, stop, self._line_(), -1)
        with self._lock_():
            joint_kind(self._line_(), span.kind)
            return self._tree_.count(span)

    def before(self, x: Any) -> Any:
        """Return the first interval with the greatest `stop <= x`, else None.

        O(log n), after one sort by stop.
        """
        span = as_single(x, self._line_())
        with self._lock_():
            joint_kind(self._line_(), span.kind)
            return self._tree_.before(span.start)

    def after(self, x: Any) -> Any:
        """Return the first interval with `start >= x`, else None. O(log n)."""
        span = as_single(x, self._line_())
        with self._lock_():
            joint_kind(self._line_(), span.kind)
            return self._tree_.after(span.start)

    def merged(self) -> list[Any]:
        """Return the union, as pairs `(start, stop)`. Intervals that touch join. O(n).

        >>> IntervalList([(1, 3), (3, 4), (6, 7)]).merged()
        [(1, 4), (6, 7)]
        """
        if ARRAYS and (columns := self._known_columns_()) and self._tree_.unbuilt:
            return columns.union()  # type: ignore[no-any-return]
        with self._lock_():
            intervals = self._slice_(0, self._size_)
            keys = self._keys_of_(intervals)
        union = []
        first = last = 0  # the intervals that give the present piece its start and its stop
        for i in range(1, len(keys) + 1):
            prefetch_object(keys, i + 16)
            if i == len(keys) or keys[last][1] < keys[i][0]:
                union.append((intervals[first][0], intervals[last][1]))
                first = last = i
            elif keys[last][1] < keys[i][1]:
                last = i
        return union

    def _counts_(self, spans: list[Span]) -> list[int]:
        counts = []
        for span in spans:
            joint_kind(self._line_(), span.kind)
            counts.append(self._tree_.count(span))
        return counts

    def _known_columns_(self) -> Any:
        """Return the `IntervalColumns`, or None. It takes no lock, which would build the tree."""
        return self._tree_.columns if self._state_ == READY else None

    def _new_columns_(self) -> Any:
        """Make the `IntervalColumns` and keep them; return None if the keys fit no arrays."""
        with self._lock_():
            kind = self._line_()
            intervals = self._slice_(0, self._size_)
            keys = self._keys_of_(intervals)
            try:
                starts, stops = to_array(field_of(keys, 0)), to_array(field_of(keys, 1))
            except OverflowError:
                return None
            self._tree_.columns = IntervalColumns(kind, starts, stops, field_of(intervals, 2))
            return self._tree_.columns

    def _columns_(self, lows: Any, highs: Any) -> tuple[Any, Any] | None:
        """Return the `IntervalColumns` and the arguments of `interval_join`, if that suits ranges.

        It reads every interval, so there must be many ranges. All keys must fit arrays.
        """
        require_same_labels((lows, highs))
        kind = self._line_()
        lows, highs = key_array(lows, kind), key_array(highs, kind)
        if lows is None or highs is None or len(lows) != len(highs):
            return None
        columns = self._known_columns_()
        if self._size_ > (8 if columns is None else 32) * len(lows):
            return None
        columns = columns or self._new_columns_()
        if columns is None or columns.kind is not kind:
            return None
        ends = columns.starts, columns.stops, lows, highs
        return (columns, ends) if compare_exactly(ends) and (lows <= highs).all() else None

    def count_many(self, starts: Iterable[Any], stops: Iterable[Any]) -> Any:
        """Return `count` of each range: an array for arrays, else a list. O(log n) each."""
        as_array = ARRAYS and (wants_array(starts) or wants_array(stops))
        if ARRAYS and (found := self._columns_(starts, stops)):
            counts = count_overlaps(*found[1])
            return counts if as_array else counts.tolist()
        spans = as_queries(starts, stops, self._line_())
        with self._lock_():
            counts = self._counts_(spans)
        return to_array(counts) if ARRAYS and as_array else counts

    def _join_(self, spans: list[Span], closed: bool) -> tuple[list[int], list[Any]]:
        """Return the columns of a join, by a search for each range or, if `closed`, point."""
        rows: list[int] = []
        found: list[Any] = []
        unchecked = True
        for row, span in enumerate(spans):
            joint_kind(self._line_(), span.kind)
            self._tree_.search(span, closed, False, found)
            for i in range(len(rows), len(found)):
                found[i] = found[i][2]
                rows.append(row)
            # Counting first would double the time of a small join.
            if unchecked and not closed and len(found) > 16 * (self._size_ + len(spans)):
                require_room(sum(self._counts_(spans)))
                unchecked = False
        return rows, found

    def overlapping_many(self, starts: Iterable[Any], stops: Iterable[Any]) -> tuple[Any, Any]:
        """Join many ranges: return the row of the range and the interval's value, for each overlap.

        The two columns are arrays for arrays, else lists. O((1 + k) log n) a range, for k found.
        MemoryError, early, if they cannot fit.

        >>> IntervalList([(0, 5, "a"), (3, 9, "b")]).overlapping_many([4, 20, 8], [6, 30, 9])
        ([0, 0, 2], ['a', 'b', 'b'])
        """
        as_arrays = ARRAYS and (wants_array(starts) or wants_array(stops))
        if ARRAYS and (found := self._columns_(starts, stops)):
            columns, ends = found
            return columns.with_values(*list_overlaps(*ends), as_arrays)  # type: ignore[no-any-return]
        return self._joined_(as_queries(starts, stops, self._line_()), False, as_arrays)

    def _joined_(self, spans: list[Span], closed: bool, as_arrays: bool) -> tuple[Any, Any]:
        with self._lock_():
            rows, found = self._join_(spans, closed)
        return (to_array(rows), to_array(found, False)) if ARRAYS and as_arrays else (rows, found)

    def at_many(self, xs: Iterable[Any]) -> tuple[Any, Any]:
        """Join many points to the intervals that hold them, as `overlapping_many` joins ranges.

        O((1 + k) log n) a point, for k found.

        >>> IntervalList([(0, 5, "a"), (3, 9, "b")]).at_many([3, 20, 5])
        ([0, 0, 2], ['a', 'b', 'b'])
        """
        as_arrays = ARRAYS and wants_array(xs)
        if ARRAYS and (found := self._columns_(xs, xs)):
            columns, ends = found
            return columns.with_values(*list_holders(*ends[:3]), as_arrays)  # type: ignore[no-any-return]
        kind = self._line_()
        spans = listed_points(xs, kind)
        for i in range(len(spans)):
            spans[i] = as_single(spans[i], kind)
        return self._joined_(spans, True, as_arrays)


def hold_arrays(container: IntervalList, starts: Any, stops: Any, values: Any) -> bool:
    """Fill a new list from columns of numbers without making objects; say whether it could."""
    ends = None if len(container) else sound_ends(starts, stops)
    if ends is None:
        return False
    lows, highs = ends
    if as_interval(lows[0], highs[0], ANY_KIND, 0).kind is not NUMBER_KIND:  # it has no limits
        return False
    order = order_of_ends(lows, highs)
    if values is not None:
        numbers = number_array(values)
        whole = numbers is not None and (numbers == numbers).all()  # NaN may stand for a gap
        values = numbers if whole else listed_with_gaps(values)
        same_length(len(order), len(values))
    values = order if values is None else taken(values, order)
    columns = IntervalColumns(NUMBER_KIND, lows[order], highs[order], values)
    with container._lock_():
        container._begin_()
        container._tree_.defer(columns)
        container._kind_ = NUMBER_KIND
        container._commit_()
    return True


def add_batch(container: IntervalList, batch: IntervalBatch) -> None:
    """Add converted intervals, all or none."""
    with container._lock_():
        container._begin_()
        if batch.keys:
            kind = joint_kind(container._line_(), batch.kind)
            container._tree_.update(batch.keys, batch.intervals)
            container._kind_ = kind
            container._commit_()
