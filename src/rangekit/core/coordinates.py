"""The coordinates of an endless line: integers, floats, dates and datetimes."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from math import inf
from sys import modules

from .arrays import is_missing, is_numpy, refuse_missing
from .flags import ARRAYS, TYPE_CHECKING
from .machine import as_int
from .times import nanoseconds

if TYPE_CHECKING:
    from typing import Any


def as_coordinate(point: Any, like: Any, position: int) -> Any:
    """Convert a coordinate. A `datetime64` becomes a date or a datetime, as `like` is if it can."""
    if is_missing(point):
        refuse_missing(position)
    if isinstance(point, date):
        return point
    if ARRAYS and is_numpy(point, "datetime64"):
        day, moment = point.astype("M8[D]"), point.astype("M8[us]")
        coarse = type(point.item()) is date and not isinstance(like, datetime)
        if day == point and (coarse or type(like) is date):
            point = day.item()
        elif moment == point:
            point = moment.item()
        elif "pandas" in modules:
            point = modules["pandas"].Timestamp(point)
        if not isinstance(point, date):
            raise ValueError(f"a datetime cannot hold the coordinate {point} exactly; use integers")
        return point
    if isinstance(point, float) or is_numpy(point, "floating"):
        return float(point)
    if not hasattr(point, "__index__"):
        raise TypeError(
            f"a coordinate is a number, a date or a datetime, not {type(point).__name__}"
        )
    return as_int(point)


def as_length(length: Any) -> Any:
    """Convert a distance between coordinates, which must be positive."""
    if ARRAYS and is_numpy(length, "timedelta64") and length.astype("m8[us]") == length:
        length = length.astype("m8[us]").item()
    elif not isinstance(length, timedelta):
        length = as_coordinate(length, None, -1)
    if not length > length * 0 and length != inf:
        raise ValueError("the length must be positive")
    return length


def distance_of(point: Any) -> int:
    """Return a coordinate as an integer: a time in nanoseconds, and a number times 2**1074.

    An infinity counts as 0. It can only be a step far outside an integral, where it cancels.
    """
    if isinstance(point, date):
        return nanoseconds(point)
    top, bottom = (0, 1) if point in (inf, -inf) else point.as_integer_ratio()
    return int(top) << 1075 - bottom.bit_length()


def as_area(area: int, scale: int, start: Any, whole: bool) -> Any:
    """Return an integral over `distance_of`, in units of 2**-scale, as the user's kind of number.

    That is a timedelta on times; else an integer if `whole` and it is one; else a float.
    """
    if isinstance(start, date):
        return timedelta(microseconds=(area + (500 << scale)) // (1000 << scale))
    unit = 1 << 1074 + scale
    return area // unit if whole and not area % unit else area / unit
