"""`RangeMap`: a number at every point of an endless line, over `engines/ordered/step_function`."""

from __future__ import annotations

from math import inf

from ..core.coordinates import date, datetime, timedelta
from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..core.lengths import Length, as_duration
from ..interop.arrays import number_type, to_array
from ..interop.libraries import listed, require_same_labels, wants_array

if not COMPILED:
    from ..core.batches import one_each, same_length
    from ..core.coordinates import (
        ANY_KIND,
        NUMBER_KIND,
        ZONED_KIND,
        as_coordinate,
        as_span,
        common_kind,
        key_of_point,
        kind_of_point,
        listed_points,
    )
    from ..core.ends import ends_of_columns
    from ..core.ints import refuse_overflow
    from ..core.machine import as_int, fits
    from ..core.values import as_exact, as_weight, is_float, plain
    from ..engines.ordered.step_function import StepFunction
    from .bases.container import Container
    from .bases.iteration import PageIterator
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, SupportsFloat

    from ..core.coordinates import Span
    from ..core.ends import SortedEnds

FLOAT_VALUES = "; this RangeMap holds integers, so create it as RangeMap(0.0) to use floats"
STANDARD_POINTS = {int, float, date, datetime, timedelta}


class RangeMap(Container):
    """RangeMap(default=0, *, dtype=None)\n--\n
    A number at every point of a line of integers, floats, dates, datetimes or timedeltas.

    `dtype` is `int` or `float`, by default that of `default`. A float value is the exact sum of
    what was assigned and added there, rounded once. Calls cost O(log n), where n, the `len`, is the
    number of points at which the value changes. As an end of a range, None is no limit.

    >>> load = RangeMap()
    >>> load.add(10, 10**12, 2)
    >>> load.add(5, 20, 1)
    >>> load[15], load.max(), list(load.items(0, 30))
    (3, 3, [(5, 10, 1), (10, 20, 3), (20, 30, 2)])
    """

    __slots__ = ("_fine_", "_kind_", "_steps_")

    def __init__(self, default: SupportsFloat = 0, *, dtype: object = None) -> None:
        self._begin_init_()
        kind = number_type(dtype)
        if kind is float or (kind is None and is_float(default)):
            self._steps_ = StepFunction(as_weight(default, -1))
        elif fits(as_exact(default, FLOAT_VALUES, -1)):
            self._steps_ = StepFunction(as_int(default))
        else:
            refuse_overflow()
        self._kind_ = ANY_KIND  # of its coordinates
        self._fine_ = False  # whether one of them may have nanoseconds
        self._set_engine_(self._steps_)
        self._end_init_(0)

    def _line_(self) -> str:
        """Return the kind of the coordinates. An empty map takes any."""
        self._require_init_()
        return self._kind_ if self._size_ else ANY_KIND

    def _span_(self, start: Any, stop: Any, position: int) -> Span:
        """Convert a range."""
        return as_span(start, stop, self._line_(), position)

    def _spans_(self, starts: Iterable[Any], stops: Iterable[Any]) -> list[Span]:
        """Convert many ranges."""
        kind = self._line_()
        spans = listed_points(starts, kind)
        ends = listed_points(stops, kind)
        same_length(len(spans), len(ends))
        for i in range(len(spans)):
            spans[i] = self._span_(spans[i], ends[i], i)
        return spans

    def _number_(self, number: Any, position: int) -> Any:
        """Convert an amount or a value. An integer stays one, so that it is not rounded."""
        if type(number) is int:
            return number
        if self._steps_.floats and not hasattr(number, "__index__"):
            return as_weight(number, position)
        as_exact(number, FLOAT_VALUES, position)
        return as_int(number)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        """Return each point of change, with the value from there on."""
        values = self._steps_.values(start, stop)
        for i in range(len(values)):
            values[i] = self._steps_.rounded(values[i])
        return list(zip(self._steps_.read(start, stop, True), values))

    def _values_(self) -> list[Any]:
        """Return each point of change, with the exact value from there on: `top / 2**bits`.

        A datetime's `fold` follows if it is 1, since older protocols of pickle lose that.
        """
        steps = self._steps_
        pieces = []
        for point, units in zip(steps.read(0, steps.size, True), steps.values(0, steps.size)):
            top = steps.origin + units
            whole = top | 1 << steps.scale
            zeros = (whole & -whole).bit_length() - 1
            fold = (1,) if getattr(point, "fold", 0) else ()
            pieces.append((point, top >> zeros, steps.scale - zeros, *fold))
        return pieces

    def _options_(self) -> dict[str, Any]:
        return {"default": self._steps_.default}

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        loaded = RangeMap(**options)
        previous = None
        for point, top, bits, *fold in values:
            if type(top) is not int or not 0 <= bits <= (1088 if loaded._steps_.floats else 0):
                raise ValueError("this is not a pickled RangeMap")
            point = as_coordinate(point.replace(fold=1) if fold else point, loaded._kind_, -1)
            if previous is not None:
                loaded._restore_piece_(previous[0], point, previous[1], previous[2])
            previous = point, top, bits
        self._begin_init_()
        self._steps_ = loaded._steps_
        self._kind_ = loaded._kind_
        self._fine_ = loaded._fine_
        self._set_engine_(self._steps_)
        self._end_init_(self._steps_.size)

    def _copy_into_(self, blank: Any) -> None:
        clone: RangeMap = blank
        clone._begin_init_()
        with self._lock_():
            clone._steps_ = self._steps_.copy()
            clone._kind_ = self._kind_
            clone._fine_ = self._fine_
        clone._set_engine_(clone._steps_)
        clone._end_init_(clone._steps_.size)

    def _restore_piece_(self, first: Any, last: Any, top: Any, bits: Any) -> None:
        """Add one piece of a pickle. Zoned times may be stored in the order of the wall clock."""
        steps = self._steps_
        units = steps.in_units(top, bits)
        units -= steps.origin
        if kind_of_point(first) is ZONED_KIND and key_of_point(first) > key_of_point(last):
            first, last, units = last, first, -units
        span = as_span(first, last, self._kind_, -1)
        if span.start < span.stop:
            self._adopt_(span, common_kind(self._kind_, span.kind))
            steps.add(span, units)
            steps.drop_zeros()
            steps.commit()
            self._size_ = steps.size

    def _adopt_(self, span: Span, kind: str) -> None:
        """Note what coordinates the map now has."""
        self._kind_ = kind
        self._fine_ = (self._fine_ and self._size_ > 0) or is_fine(span)

    def __iter__(self) -> Iterator[Any]:
        raise TypeError("a RangeMap has a value at every point; iterate over its items()")

    @property
    def default(self) -> float:
        """The value wherever nothing was added or assigned."""
        self._line_()
        return self._steps_.default  # type: ignore[no-any-return]

    @property
    def dtype(self) -> type:
        """The type of the values: `int` or `float`."""
        self._line_()
        return type(self._steps_.default)

    def __getitem__(self, point: Any) -> Any:
        """Return the value at a coordinate. O(log n)."""
        point = as_coordinate(point, self._line_(), -1)
        kind = kind_of_point(point)
        key = key_of_point(point)
        with self._lock_():
            common_kind(self._line_(), kind)
            self._steps_.seek(key, True)
            return self._steps_.rounded(self._steps_.value())

    def _update_(self, start: Any, stop: Any, number: Any, adding: bool) -> None:
        span = self._span_(start, stop, -1)
        number = self._number_(number, -1)
        with self._lock_():
            self._begin_()
            kind = common_kind(self._line_(), span.kind)
            if span.start < span.stop:
                if adding:
                    self._steps_.add(span, self._steps_.units(number))
                else:
                    self._steps_.set(span, self._steps_.units(number))
                self._adopt_(span, kind)
                self._steps_.drop_zeros()
                self._commit_()

    def add(self, start: Any, stop: Any, amount: SupportsFloat) -> None:
        """Add to every value of a range. O(log n). OverflowError if one would not fit its type."""
        self._update_(start, stop, amount, True)

    def assign(self, start: Any, stop: Any, value: SupportsFloat) -> None:
        """Set every value of a range. O(log n), amortised."""
        self._update_(start, stop, value, False)

    def _extreme_(self, span: Span, highest: bool) -> Any:
        common_kind(self._line_(), span.kind)
        if span.start == span.stop:
            raise ValueError("an empty range has no smallest or largest value")
        return self._steps_.rounded(self._steps_.extreme(span.start, span.stop, highest))

    def min(self, start: Any = None, stop: Any = None) -> Any:
        """Return the smallest value of a range. O(log n). ValueError if it is empty."""
        span = self._span_(start, stop, -1)
        with self._lock_():
            return self._extreme_(span, False)

    def max(self, start: Any = None, stop: Any = None) -> Any:
        """Return the largest value of a range. O(log n). ValueError if it is empty."""
        span = self._span_(start, stop, -1)
        with self._lock_():
            return self._extreme_(span, True)

    def integral(self, start: Any = None, stop: Any = None) -> Any:
        """Return the sum of value times length over a range. O(log n), amortised.

        It is exact for integers, rounded once for floats, and a timedelta over times. A range
        without a limit must have the value 0 towards that end, or it is a ValueError.

        >>> rate = RangeMap(1)
        >>> rate.add(2, 4, 10)
        >>> rate.integral(0, 3)
        13
        """
        span = self._span_(start, stop, -1)
        with self._lock_():
            steps = self._steps_
            kind = common_kind(self._line_(), span.kind)
            area = steps.integral(span.start, span.stop)
            bits = 1074 + steps.scale
            if kind is not NUMBER_KIND and kind is not ANY_KIND:
                fine = is_fine(span) or (self._fine_ and steps.size > 0)
                too_long = steps.floats and abs(area) >> bits + 63  # then microseconds will do
                return as_duration(area, bits, fine and not too_long)
            whole = not steps.floats and is_whole(span.start) and is_whole(span.stop)
            return area >> bits if whole and area >> bits << bits == area else area / (1 << bits)

    def _find_(self, value: Any, span: Span, above: bool, reverse: bool, length: Any) -> Any:
        value = plain(value, -1)
        if not hasattr(value, "as_integer_ratio"):
            value = as_int(value)
        with self._lock_():
            kind = common_kind(self._line_(), span.kind)
            if length is not None and length.bottom and kind is not ANY_KIND:
                if length.of_time == (kind is NUMBER_KIND):
                    wanted = "a number" if kind is NUMBER_KIND else "a timedelta"
                    raise TypeError(f"a length from {kind} must be {wanted}")
            if span.start == span.stop:
                return None
            goal = self._steps_.goal(value, above)
            if length is not None:
                return self._steps_.gap(goal, span, length)
            if reverse:
                return self._steps_.last_point(goal, span, above)
            return self._steps_.first_point(goal, span, above)

    def find_at_least(
        self, value: SupportsFloat, start: Any = None, stop: Any = None, *, reverse: bool = False
    ) -> Any:
        """Return the first coordinate of a range whose value is >= `value`, else None. O(log n).

        With `reverse`, return the end of the last such stretch.

        >>> load = RangeMap()
        >>> load.add(2, 5, 1)
        >>> load.find_at_least(1), load.find_at_least(1, reverse=True)
        (2, 5)
        """
        return self._find_(value, self._span_(start, stop, -1), True, bool(reverse), None)

    def find_at_most(
        self, value: SupportsFloat, start: Any = None, stop: Any = None, *, reverse: bool = False
    ) -> Any:
        """Return the first coordinate of a range whose value is <= `value`, else None. O(log n).

        With `reverse`, return the end of the last such stretch.
        """
        return self._find_(value, self._span_(start, stop, -1), False, bool(reverse), None)

    def find_gap(
        self, length: Any, at_most: SupportsFloat, start: Any = None, stop: Any = None
    ) -> Any:
        """Return the first `x >= start` with `max(x, x + length) <= at_most`, else None.

        With `stop`, `x + length` must not pass it. O(log n) for each stretch that is too short.

        >>> busy = RangeMap()
        >>> busy.add_many([0, 11], [10, 20], 1)
        >>> busy.find_gap(5, 0, 0)
        20
        """
        return self._find_(at_most, self._span_(start, stop, -1), False, False, Length(length))

    def items(self, start: Any = None, stop: Any = None) -> Iterator[tuple[Any, Any, Any]]:
        """Yield `(start, stop, value)` for each longest constant piece that is not the default.

        The pieces are cut to the range. O(1) each, after O(log n). A change in between raises
        RuntimeError.
        """
        span = self._span_(start, stop, -1)
        iterator = PageIterator()
        with self._lock_():
            steps = self._steps_
            common_kind(self._line_(), span.kind)
            first = steps.bisect(span.start, True)
            value = steps.rounded(steps.value()) if span.start < span.stop else steps.default
            iterator.begin(self, first, steps.bisect(span.stop, False), False)
        return pieces_of(iterator, span.first, span.last, value, steps.default)

    def add_many(self, starts: Iterable[Any], stops: Iterable[Any], amounts: Any) -> None:
        """Add to many ranges in turn, all or none. O(log n) each. One amount serves for all."""
        require_same_labels((starts, stops, amounts))
        if ARRAYS and self._line_() is ANY_KIND and (ends := ends_of_columns(starts, stops)):
            amounts = self._numbers_(amounts, len(ends))
            if self._load_(ends, amounts):
                return
        spans = self._spans_(starts, stops)
        self._add_all_(spans, self._numbers_(amounts, len(spans)))

    def _numbers_(self, amounts: Any, count: int) -> list[Any]:
        """Convert the amounts of some ranges."""
        numbers = listed(one_each(amounts, count))
        same_length(count, len(numbers))
        for i in range(count):
            numbers[i] = self._number_(numbers[i], i)
        return numbers

    def _load_(self, ends: SortedEnds, numbers: list[Any]) -> bool:
        """Fill the map at once, if it is empty and nothing can overflow; say whether so."""
        fine = ends.kind is not NUMBER_KIND and not STANDARD_POINTS >= set(map(type, ends.points))
        with self._lock_():
            self._begin_()
            amounts = self._steps_.all_units(numbers)
            if not self._steps_.can_load(amounts):
                return False
            self._steps_.load_ends(ends.keys, ends.points, ends.order, amounts)
            self._kind_ = ends.kind
            self._fine_ = fine
            self._commit_()
        return True

    def _add_all_(self, spans: list[Span], numbers: list[Any]) -> None:
        with self._lock_():
            self._begin_()
            steps = self._steps_
            kind = self._line_()
            fine = self._fine_ and steps.size > 0
            for span in spans:
                kind = common_kind(kind, span.kind)
                fine = fine or is_fine(span)
            steps.add_all(spans, steps.all_units(numbers))
            self._kind_ = kind
            self._fine_ = fine
            steps.drop_zeros()
            self._commit_()

    def _export_(self, found: list[Any], as_array: bool) -> Any:
        if ARRAYS and as_array:
            return to_array(found).astype(type(self._steps_.default), copy=False)
        return found

    def get_many(self, xs: Iterable[Any]) -> Any:
        """Return the value at each point: an array for an array, else a list. O(log n) each."""
        kind = self._line_()
        found = listed_points(xs, kind)
        for i in range(len(found)):
            point = as_coordinate(found[i], kind, i)
            found[i] = kind_of_point(point), key_of_point(point)
        with self._lock_():
            for i in range(len(found)):
                common_kind(self._line_(), found[i][0])
                self._steps_.seek(found[i][1], True)
                found[i] = self._steps_.rounded(self._steps_.value())
        return self._export_(found, wants_array(xs))

    def _extremes_(self, starts: Iterable[Any], stops: Iterable[Any], highest: bool) -> Any:
        require_same_labels((starts, stops))
        found: list[Any] = self._spans_(starts, stops)
        with self._lock_():
            for i in range(len(found)):
                found[i] = self._extreme_(found[i], highest)
        return self._export_(found, wants_array(starts) or wants_array(stops))

    def min_many(self, starts: Iterable[Any], stops: Iterable[Any]) -> Any:
        """Return the minimum of each range: an array for arrays, else a list. O(log n) each."""
        return self._extremes_(starts, stops, False)

    def max_many(self, starts: Iterable[Any], stops: Iterable[Any]) -> Any:
        """Return the maximum of each range: an array for arrays, else a list. O(log n) each."""
        return self._extremes_(starts, stops, True)


def is_fine(span: Span) -> bool:
    """Say whether an end of a span is of a type that can have nanoseconds, as pandas' are."""
    if span.kind is NUMBER_KIND:
        return False
    return type(span.first) not in STANDARD_POINTS or type(span.last) not in STANDARD_POINTS


def is_whole(key: Any) -> bool:
    """Say whether an end of a range leaves an integral of integers an integer."""
    return type(key) is int or abs(key) == inf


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
    if value != default:
        yield start, stop, value
