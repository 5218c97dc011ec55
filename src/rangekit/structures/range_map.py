"""`RangeMap`: a number at every point of an endless line, over `engines/ordered/levels`."""

from __future__ import annotations

from math import inf

from ..core.arrays import is_array, listed, number_type, to_array
from ..core.coordinates import as_area, as_coordinate, as_length, distance_of
from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.batches import one_each, same_length
    from ..core.ints import refuse_overflow
    from ..core.machine import as_int, fits
    from ..core.values import as_exact, as_weight, is_float, plain
    from ..engines.ordered.levels import Levels
    from ._container import Container, Walk
    from .constants import READY
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, SupportsFloat

FLOAT_LEVELS = "; this RangeMap holds integers, so create it as RangeMap(0.0) to use floats"


class RangeMap(Container):
    """RangeMap(default=0, *, dtype=None)\n--\n
    A number at every point of a line of integers, floats, dates or datetimes.

    `dtype` is `int` or `float`, by default that of `default`. A float value is the exact sum of
    what was assigned and added there, rounded once. Calls cost O(log n), where n, the `len`, is the
    number of points at which the value changes.

    >>> load = RangeMap()
    >>> load.add(10, 10**12, 2)
    >>> load.add(5, 20, 1)
    >>> load[15], load.max(), list(load.items(0, 30))
    (3, 3, [(5, 10, 1), (10, 20, 3), (20, 30, 2)])
    """

    __slots__ = ("_levels_",)

    def __init__(self, default: SupportsFloat = 0, *, dtype: object = None) -> None:
        self._claim_()
        kind = number_type(dtype)
        levels = self._levels_ = Levels()
        self._drive_(levels)
        if kind is float or (kind is None and is_float(default)):
            levels.begin(as_weight(default, -1))
        elif fits(as_exact(default, FLOAT_LEVELS, -1)):
            levels.begin(as_int(default))
        else:
            refuse_overflow()
        levels.commit()
        self._open_(0)

    def _point_(self, point: Any, position: int) -> Any:
        """Convert a coordinate."""
        if type(point) is int or (type(point) is float and point == point):
            return point
        if self._state_ < READY:
            self._refuse_()
        return as_coordinate(point, next(iter(self._levels_.root.keys), None), position)

    def _end_(self, start: Any, stop: Any, position: int) -> Any:
        """Convert the end of a range whose start is converted."""
        stop = self._point_(stop, position)
        if start is not None and start > stop:
            raise ValueError(f"the range {start}..{stop} must have start <= stop")
        return stop

    def _number_(self, number: Any, position: int) -> Any:
        """Convert an amount or a value. An integer stays one, so that it is not rounded."""
        if self._state_ < READY:
            self._refuse_()
        if type(number) is int:
            return number
        if self._levels_.floats and not hasattr(number, "__index__"):
            return as_weight(number, position)
        as_exact(number, FLOAT_LEVELS, position)
        return as_int(number)

    def _points_(self, points: Iterable[Any], starts: list[Any]) -> list[Any]:
        """Convert many coordinates; they end ranges, unless `starts` is None."""
        found = listed(points)
        if starts is not None:
            same_length(len(starts), len(found))
        for i in range(len(found)):
            found[i] = self._end_(None if starts is None else starts[i], found[i], i)
        return found

    def _slice_(self, start: int, stop: int) -> list[Any]:
        """Return each point of change, with the value from there on."""
        self._enter_(False)
        try:
            values = self._levels_.values(start, stop)
            for i in range(len(values)):
                values[i] = self._levels_.rounded(values[i])
            return list(zip(self._levels_.read(start, stop, False), values))
        finally:
            self._leave_()

    def _values_(self) -> list[Any]:
        """Return each point of change, with the exact value from there on: `top / 2**bits`."""
        self._enter_(False)
        try:
            levels = self._levels_
            pieces = []
            for point, units in zip(
                levels.read(0, levels.size, False), levels.values(0, levels.size)
            ):
                top = levels.origin + units
                whole = top | 1 << levels.scale
                zeros = (whole & -whole).bit_length() - 1
                pieces.append((point, top >> zeros, levels.scale - zeros))
            return pieces
        finally:
            self._leave_()

    def _options_(self) -> dict[str, Any]:
        return {"default": self._levels_.default}

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        twin = RangeMap(**options)
        levels = twin._levels_
        last = None
        for given, top, bits in values:
            point = twin._end_(None if last is None else last[0], given, -1)
            if type(top) is not int or not 0 <= bits <= (1088 if levels.floats else 0):
                raise ValueError("this is not a pickled RangeMap")
            if last is not None and last[0] < point:
                levels.set(last[0], point, levels.in_units(last[1], last[2]))
            last = point, top, bits
        levels.commit()
        self._claim_()
        self._levels_ = levels
        self._drive_(levels)
        self._open_(levels.size)

    def __iter__(self) -> Iterator[Any]:
        raise TypeError("a RangeMap has a value at every point; iterate over its items()")

    @property
    def default(self) -> float:
        """The value wherever nothing was added or assigned."""
        return self._number_(0, -1) or self._levels_.default  # type: ignore[no-any-return]

    @property
    def dtype(self) -> type:
        """The type of the values: `int` or `float`."""
        return type(self._number_(0, -1) or self._levels_.default)

    def _get_(self, point: Any) -> Any:
        self._levels_.seek(point, True)
        return self._levels_.rounded(self._levels_.value())

    def __getitem__(self, point: Any) -> Any:
        """Return the value at a coordinate."""
        point = self._point_(point, -1)
        self._enter_(False)
        try:
            return self._get_(point)
        finally:
            self._leave_()

    def _update_(self, start: Any, stop: Any, number: Any, adding: bool) -> None:
        start = self._point_(start, -1)
        stop = self._end_(start, stop, -1)
        number = self._number_(number, -1)
        empty = start == stop
        self._enter_(True)
        try:
            if not empty:
                if adding:
                    self._levels_.add(start, stop, number)
                else:
                    self._levels_.set(start, stop, self._levels_.units(number))
                self._commit_()
        finally:
            self._leave_()

    def add(self, start: Any, stop: Any, amount: SupportsFloat) -> None:
        """Add to every value of a range. OverflowError if one would not fit its type."""
        self._update_(start, stop, amount, True)

    def assign(self, start: Any, stop: Any, value: SupportsFloat) -> None:
        """Set every value of a range. Its cost is amortised."""
        self._update_(start, stop, value, False)

    def _span_(self, start: Any, stop: Any, highest: bool) -> Any:
        if start == stop is not None or start == inf or stop == -inf:
            raise ValueError("an empty range has no smallest or largest value")
        return self._levels_.rounded(self._levels_.span(start, stop, highest))

    def _extreme_(self, start: Any, stop: Any, highest: bool) -> Any:
        start = None if start is None else self._point_(start, -1)
        stop = None if stop is None else self._end_(start, stop, -1)
        self._enter_(False)
        try:
            return self._span_(start, stop, highest)
        finally:
            self._leave_()

    def min(self, start: Any = None, stop: Any = None) -> Any:
        """Return the smallest value of a range; None is no limit. ValueError if it is empty."""
        return self._extreme_(start, stop, False)

    def max(self, start: Any = None, stop: Any = None) -> Any:
        """Return the largest value of a range; None is no limit. ValueError if it is empty."""
        return self._extreme_(start, stop, True)

    def integral(self, start: Any, stop: Any) -> Any:
        """Return the sum of value times length over a finite range.

        It is exact for integers, rounded once for floats, and a timedelta over times.

        >>> rate = RangeMap(1)
        >>> rate.add(2, 4, 10)
        >>> rate.integral(0, 3)
        13
        """
        start = self._point_(start, -1)
        stop = self._end_(start, stop, -1)
        if start in (inf, -inf) or stop in (inf, -inf):
            raise ValueError("an integral needs a finite range")
        self._enter_(False)
        try:
            levels = self._levels_
            area = levels.area(stop, distance_of) - levels.area(start, distance_of)
            area += levels.origin * (distance_of(stop) - distance_of(start))
            return as_area(
                area, levels.scale, start, not levels.floats and type(start) is type(stop) is int
            )
        finally:
            self._leave_()

    def _find_(self, value: Any, start: Any, stop: Any, above: bool, length: Any) -> Any:
        value = plain(value, -1)
        if not hasattr(value, "as_integer_ratio"):
            value = as_int(value)
        start = self._point_(start, -1)
        stop = None if stop is None else self._end_(start, stop, -1)
        self._enter_(False)
        try:
            goal = self._levels_.goal(value, above)
            if length is None:
                return self._levels_.first(goal, start, stop, above)
            return self._levels_.gap(length, goal, start, stop)
        finally:
            self._leave_()

    def find_at_least(self, value: SupportsFloat, start: Any, stop: Any = None) -> Any:
        """Return the first coordinate from `start` whose value is >= `value`, else None."""
        return self._find_(value, start, stop, True, None)

    def find_at_most(self, value: SupportsFloat, start: Any, stop: Any = None) -> Any:
        """Return the first coordinate from `start` whose value is <= `value`, else None."""
        return self._find_(value, start, stop, False, None)

    def find_gap(self, length: Any, at_most: SupportsFloat, start: Any, stop: Any = None) -> Any:
        """Return the first `x >= start` with `max(x, x + length) <= at_most`, else None.

        With `stop`, `x + length` must not pass it. O(log n) for each stretch that is too short.

        >>> busy = RangeMap()
        >>> busy.add_many([0, 11], [10, 20], 1)
        >>> busy.find_gap(5, 0, 0)
        20
        """
        return self._find_(at_most, start, stop, False, as_length(length))

    def items(self, start: Any = None, stop: Any = None) -> Iterator[tuple[Any, Any, Any]]:
        """Yield `(start, stop, value)` for each longest constant piece that is not the default.

        The pieces are cut to the range. A change in between raises RuntimeError.
        """
        start = None if start is None else self._point_(start, -1)
        stop = None if stop is None else self._end_(start, stop, -1)
        walk = Walk()
        self._enter_(False)
        try:
            levels = self._levels_
            value = levels.default if start is None else self._get_(start)
            first = 0 if start is None else levels.rank()
            last = levels.size if stop is None else levels.bisect(stop, False)
            walk.begin(self, first, last, False)
        finally:
            self._leave_()
        return pieces_of(walk, start, stop, value, levels.default)

    def add_many(self, starts: Iterable[Any], stops: Iterable[Any], amounts: Any) -> None:
        """Do each `add` in turn. If one would raise, none is done. One amount serves for all."""
        begins = self._points_(starts, None)  # type: ignore[arg-type]
        ends = self._points_(stops, begins)
        numbers = listed(one_each(amounts, len(begins)))
        same_length(len(begins), len(numbers))
        for i in range(len(numbers)):
            numbers[i] = self._number_(numbers[i], i)
        self._enter_(True)
        try:
            self._levels_.add_all(begins, ends, numbers)
            self._commit_()
        finally:
            self._leave_()

    def _read_many_(self, starts: Iterable[Any], stops: Any, highest: bool) -> Any:
        found = self._points_(starts, None)  # type: ignore[arg-type]
        ends = [] if stops is ... else self._points_(stops, found)
        self._enter_(False)
        try:
            for i in range(len(found)):
                found[i] = (
                    self._get_(found[i])
                    if stops is ...
                    else self._span_(found[i], ends[i], highest)
                )
        finally:
            self._leave_()
        if ARRAYS and (is_array(starts) or is_array(stops)):
            return to_array(found).astype(type(self._levels_.default), copy=False)
        return found

    def get_many(self, xs: Iterable[Any]) -> Any:
        """Return the value at each coordinate: an array for an array, else a list."""
        return self._read_many_(xs, ..., False)

    def min_many(self, starts: Iterable[Any], stops: Iterable[Any]) -> Any:
        """Return the minimum of each range: an array for arrays, else a list."""
        return self._read_many_(starts, stops, False)

    def max_many(self, starts: Iterable[Any], stops: Iterable[Any]) -> Any:
        """Return the maximum of each range: an array for arrays, else a list."""
        return self._read_many_(starts, stops, True)


def pieces_of(
    changes: Iterator[Any], start: Any, stop: Any, value: Any, default: Any
) -> Iterator[Any]:
    """Yield the pieces of a range that begins with `value`. Exact values that round alike merge."""
    for point, following in changes:
        if following != value:
            if value != default:
                yield start, point, value
            start = point
            value = following
    if value != default and start != stop:
        yield start, stop, value
