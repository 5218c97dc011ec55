"""Converting the values and the times that a `MovingWindow` is given."""

from __future__ import annotations

from ...core.coordinates import datetime
from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ...interop.arrays import at_position, is_missing, is_unreal, python_number

if not COMPILED:
    from math import fabs

    from ...core.coordinates import (
        DATE_KIND,
        NAIVE_KIND,
        NUMBER_KIND,
        as_coordinate,
        key_of_point,
        kind_of_point,
    )
    from ...core.machine import INFINITY, NAN, as_int
if TYPE_CHECKING:
    from typing import Any


def as_sample(value: Any, position: int) -> Any:
    """Convert a value to one of Python's own numbers, or to None or NaN if it is missing."""
    if type(value) is float or type(value) is int or value is None:
        return value
    if is_missing(value):
        return NAN
    value = python_number(value) if ARRAYS else value
    if not is_unreal(value) and hasattr(value, "__index__"):
        return as_int(value)
    if not hasattr(value, "as_integer_ratio"):
        name = type(value).__name__
        raise TypeError(f"the values must be numbers, not {name}{at_position(position)}")
    if isinstance(value, float) or abs(value) == INFINITY:
        return float(value)
    if type(value).__module__ in ("decimal", "fractions"):
        return value
    from fractions import Fraction

    return Fraction(*value.as_integer_ratio())


def samples_of(values: list[Any], skipped: int, most: int) -> list[Any]:
    """Convert some values, which come after others that were skipped; return the last `most`."""
    samples = []
    for i in range(len(values)):
        sample = as_sample(values[i], skipped + i)
        if len(values) - i <= most:
            samples.append(sample)
    return samples


def as_time(time: Any, position: int) -> Any:
    """Convert a time."""
    if type(time) is datetime or type(time) is int:
        return time
    if time is None:
        raise ValueError(f"a window of a duration needs a time{at_position(position)}")
    point = as_coordinate(time, NAIVE_KIND, position)
    if type(point) is float and fabs(point) == INFINITY:
        raise ValueError(f"a time must be finite{at_position(position)}")
    return point


def kind_of_time(point: Any, window_kind: str) -> str:
    """Return the kind of a converted time, which must fit that of a window's duration."""
    kind = kind_of_point(point)
    if (kind is NUMBER_KIND) != (window_kind is NUMBER_KIND):
        raise TypeError("the duration and the times must both be numbers, or both not")
    return NAIVE_KIND if kind is DATE_KIND else kind


def key_of_time(point: Any, in_months: bool) -> Any:
    """Return the key of a converted time."""
    if not in_months:
        return key_of_point(point)
    if getattr(point, "day", 0) != 1 or key_of_point(point) % (86400 * 10**9):
        raise TypeError("with a duration in months, each time must be the start of a month")
    return 12 * point.year + point.month


def require_later(key: Any, last: Any, position: int) -> None:
    """Refuse a time that comes before the last, if there is one."""
    if last is not None and key < last:
        raise ValueError(
            f"the time is earlier than the one before{at_position(position)}; "
            "for times in any order, use a FoldMap"
        )
