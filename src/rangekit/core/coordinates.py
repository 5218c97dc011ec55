"""The coordinates of an endless line: numbers, dates, datetimes and timedeltas.

A coordinate is ordered by its *key*: a number by itself, and a time by its exact nanoseconds. For a
datetime with a zone those count from an instant, so a change of the clocks cannot confuse them.
"""

from __future__ import annotations

from math import inf

from ..interop.arrays import is_array, is_missing, python_number, refuse_missing
from ..interop.libraries import listed, number_array, readable, source_of
from ..interop.times import from_numpy_time, from_numpy_times, is_numpy_time, nanosecond_ticks
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if COMPILED:  # the module around it takes longer to import than all of ours
    from _datetime import date, datetime, timedelta, timezone  # type: ignore[import-not-found]
else:
    from datetime import date, datetime, timedelta, timezone  # noqa: F401

    from .clock import day_number, duration_microseconds, wall_microseconds, zone_of
    from .machine import as_int, box, wide
    from .values import is_float
if TYPE_CHECKING:
    from typing import Any

# The kinds of coordinate. Two of different kinds have no order, but an infinity fits any line.
ANY_KIND = "an infinity"
NUMBER_KIND = "a number"
DATE_KIND = "a date"
NAIVE_KIND = "a datetime without a zone"
ZONED_KIND = "a datetime with a zone"
DURATION_KIND = "a timedelta"
OTHER_KIND = "another value"


def kind_of_point(point: Any) -> str:
    """Return the kind of a converted coordinate."""
    if type(point) is int:
        return NUMBER_KIND
    if type(point) is float:
        return NUMBER_KIND if -inf < point < inf else ANY_KIND
    if isinstance(point, datetime):
        return NAIVE_KIND if zone_of(point) is None or point.utcoffset() is None else ZONED_KIND
    if isinstance(point, date):
        return DATE_KIND
    return DURATION_KIND if isinstance(point, timedelta) else OTHER_KIND


def common_kind(first: str, second: str) -> str:
    """Return the kind of a line that has coordinates of two kinds, or raise TypeError."""
    if first is second or second is ANY_KIND:
        return first
    if first is not ANY_KIND:
        raise TypeError(f"there is no order between {first} and {second}")
    return second


def nanoseconds(moment: Any) -> int:
    """Return a timedelta's length, or a date's or a datetime's distance from 1970."""
    if isinstance(moment, datetime):
        micro = wide(wall_microseconds(moment))
        offset = None if zone_of(moment) is None else moment.utcoffset()
        if isinstance(offset, timedelta):
            micro -= duration_microseconds(offset)
        if type(moment) is datetime:
            return box(1000 * micro)
        return box(1000 * micro) + as_int(getattr(moment, "nanosecond", 0))
    if isinstance(moment, date):
        return box(wide(day_number(moment)) * 86400 * 1000000000)
    if not isinstance(moment, timedelta):
        raise TypeError(f"expected a date, a datetime or a timedelta, not {type(moment).__name__}")
    if type(moment) is timedelta:
        return box(1000 * duration_microseconds(moment))
    # A subclass may keep its length elsewhere than in the fields that C reads.
    microseconds = (moment.days * 86400 + moment.seconds) * 1000000 + moment.microseconds
    return as_int(1000 * microseconds + getattr(moment, "nanoseconds", 0))


def key_of_point(point: Any) -> Any:
    """Return the number that orders a converted coordinate."""
    return point if type(point) is int or type(point) is float else nanoseconds(point)


def as_point(point: Any, kind: str, position: int) -> Any:
    """Turn NumPy's values and all integers into Python's, for a line of some kind."""
    if (
        ARRAYS
        and type(point) is not int
        and type(point) is not float
        and type(point) is not datetime
    ):
        point = python_number(point)
    if type(point) is int or type(point) is datetime or (type(point) is float and point == point):
        return point
    if is_missing(point):
        refuse_missing(position)
    if ARRAYS and is_numpy_time(point):
        return from_numpy_time(point, wants_date(kind))
    if is_float(point):
        if float(point) != point:
            raise ValueError(f"a float cannot hold the coordinate {point} exactly")
        return float(point)
    return as_int(point) if hasattr(point, "__index__") else point


def as_coordinate(point: Any, kind: str, position: int) -> Any:
    """Convert as `as_point` does, and refuse what is neither a number nor a time."""
    point = as_point(point, kind, position)
    if kind_of_point(point) is OTHER_KIND:
        name = type(point).__name__
        raise TypeError(f"a coordinate is a number, a date, a datetime or a timedelta, not {name}")
    return point


def wants_date(kind: str) -> bool | None:
    """Say whether NumPy's times become dates on a line; None if their unit decides."""
    return True if kind is DATE_KIND else False if kind is NAIVE_KIND else None


def listed_points(values: Any, kind: str) -> list[Any]:
    """Do as `listed`, but convert an array of times at once, if `as_point` makes all one type."""
    if ARRAYS:
        values = readable(values)
        if is_array(values) and values.dtype.kind in "mM" and values.ndim == 1 and len(values):
            if not is_missing(values[0]):
                return from_numpy_times(values, wants_date(kind)) or listed(values)
    return listed(values)


def key_array(values: Any, kind: str) -> Any:
    """Return the keys of a column of coordinates of some kind, if they fit an array; else None."""
    if kind is NUMBER_KIND:
        return number_array(values)
    source = source_of(values)
    array = source.array()
    if array is None or array.ndim != 1 or array.dtype.kind not in "mM":
        return None
    if array.dtype.kind == "m":
        found = DURATION_KIND
    elif source.is_zoned():
        found = ZONED_KIND
    else:
        found = DATE_KIND if array.dtype == "M8[D]" else NAIVE_KIND
    return nanosecond_ticks(array) if found is kind else None


class Span:
    """The coordinates `first..last` of one `kind`, whose keys are `start..stop`."""

    __slots__ = ("first", "kind", "last", "start", "stop")
    if TYPE_CHECKING:
        first: Any
        kind: str
        last: Any
        start: Any
        stop: Any


def as_span(first: Any, last: Any, kind: str, position: int) -> Span:
    """Convert the ends of a range, where None is no limit, for a line of some kind."""
    span = Span.__new__(Span)
    if type(first) is int and type(last) is int:
        span.first = span.start = first
        span.last = span.stop = last
        span.kind = NUMBER_KIND
    else:
        span.first = -inf if first is None else as_coordinate(first, kind, position)
        span.kind = kind_of_point(span.first)
        kind = kind if span.kind is ANY_KIND else span.kind
        span.last = inf if last is None else as_coordinate(last, kind, position)
        span.kind = common_kind(span.kind, kind_of_point(span.last))
        span.start = key_of_point(span.first)
        span.stop = key_of_point(span.last)
    if span.start > span.stop:
        raise ValueError(f"the range {span.first}..{span.last} must have start <= stop")
    return span
