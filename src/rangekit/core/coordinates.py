"""The coordinates of an endless line: numbers, dates, datetimes and timedeltas.

A coordinate is ordered by its *key*: a number by itself, and a time by its exact nanoseconds. For a
datetime with a zone those count from an instant, so a change of the clocks cannot confuse them.
"""

from __future__ import annotations

from math import inf
from sys import modules

from .arrays import is_array, is_missing, is_numpy, listed, python_number, refuse_missing
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if COMPILED:  # the module around it takes longer to import than all of ours
    from _datetime import date, datetime, timedelta, timezone  # type: ignore[import-not-found]
else:
    from datetime import date, datetime, timedelta, timezone  # noqa: F401

    from .clock import day_number, duration_microseconds, wall_microseconds, zone_of
    from .machine import as_int, box, wide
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
    return box(1000 * duration_microseconds(moment)) + as_int(getattr(moment, "nanoseconds", 0))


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
    if ARRAYS and (is_numpy(point, "datetime64") or is_numpy(point, "timedelta64")):
        return from_numpy_time(point, kind)
    if isinstance(point, float) or (ARRAYS and is_numpy(point, "floating")):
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


def from_numpy_time(point: Any, kind: str) -> Any:
    """Convert a `datetime64` or a `timedelta64`. It becomes a date if the line has those."""
    code = point.dtype.kind
    if code == "M":
        day = point.astype("M8[D]")
        whole_days = type(point.item()) is date and kind is not NAIVE_KIND
        if day == point and (whole_days or kind is DATE_KIND) and type(day.item()) is date:
            return day.item()
    exact = point.astype(code + "8[us]")
    if exact.astype(point.dtype) == point and isinstance(exact.item(), (datetime, timedelta)):
        return exact.item()
    if "pandas" in modules and point.astype(code + "8[ns]").astype(point.dtype) == point:
        return (
            modules["pandas"].Timestamp(point)
            if code == "M"
            else modules["pandas"].Timedelta(point)
        )
    raise ValueError(f"a datetime or a timedelta cannot hold {point} exactly; use integers")


def listed_points(values: Any, kind: str) -> list[Any]:
    """Do as `listed`, but convert an array of times at once, if `as_point` makes all one type."""
    if ARRAYS and is_array(values) and values.dtype.kind in "mM" and not hasattr(values, "mask"):
        wanted = type(as_point(values[0], kind, 0)) if values.ndim == 1 and len(values) else None
        if wanted is date or wanted is datetime or wanted is timedelta:
            exact = values.astype(values.dtype.kind + ("8[D]" if wanted is date else "8[us]"))
            points = exact.tolist()
            if (exact.astype(values.dtype) == values).all() and set(map(type, points)) == {wanted}:
                return points  # type: ignore[no-any-return]
    return listed(values)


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
