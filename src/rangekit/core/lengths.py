"""Exact lengths and areas on a line of `coordinates`."""

from __future__ import annotations

from math import inf

from ..interop.arrays import is_missing, refuse_missing
from ..interop.times import NANOSECOND, Duration, fine_duration, numpy_duration
from .coordinates import date, datetime, nanoseconds, timedelta, timezone
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from .machine import as_int
if TYPE_CHECKING:
    from typing import Any


def duration_of(length: Any) -> Duration | None:
    """Convert a span of time of any type; return None for anything else."""
    if isinstance(length, timedelta):
        return Duration(nanoseconds(length) * NANOSECOND)
    return length if type(length) is Duration else numpy_duration(length)


def ratio_of(number: Any, what: str) -> tuple[int, int]:
    """Return a real number as a ratio. An infinity has 0 below."""
    if hasattr(number, "__index__"):
        return as_int(number), 1
    if not hasattr(number, "as_integer_ratio"):
        raise TypeError(f"{what} is a number or a timedelta, not {type(number).__name__}")
    if abs(number) == inf:
        return 1 if number > 0 else -1, 0
    return number.as_integer_ratio()  # type: ignore[no-any-return]


class Length:
    """A positive distance of `top / bottom` between keys. A `bottom` of 0 makes it infinite."""

    def __init__(self, length: Any) -> None:
        if is_missing(length):
            refuse_missing(-1)
        duration = duration_of(length)
        self.of_time = duration is not None
        if duration is None:
            self.top, self.bottom = ratio_of(length, "a length")
        elif duration.in_months:
            raise ValueError("months and years have no fixed length")
        else:
            self.top, self.bottom = duration.amount, NANOSECOND
        if self.top <= 0:
            raise ValueError("the length must be positive")

    def fits_between(self, start: Any, stop: Any) -> bool:
        """Say whether two keys are at least this far apart."""
        if start == -inf or stop == inf:
            return True
        if type(start) is int and type(stop) is int:
            return (stop - start) * self.bottom >= self.top
        return (fixed_point(stop) - fixed_point(start)) * self.bottom >= self.top << 1074

    def first_fit(self, point: Any, start: Any, stop: Any) -> Any:
        """Return the first coordinate from which this length fits between two keys, or None.

        `point` is the coordinate of `start`. In a zone, Python adds by the wall clock, so that sum
        must fit too. If it does not, it may from the moment when the clocks next go back.
        """
        if not self.fits_between(start, stop):
            return None
        if stop == inf or getattr(point, "tzinfo", None) is None:
            return point
        step = timedelta(microseconds=-(-self.top // (1000 * self.bottom)))
        excess = nanoseconds(step) + self.top // -self.bottom  # from rounding that up
        if nanoseconds(point + step) - excess <= stop:
            return point
        point = after_clock_change(point, stop - start)
        return None if point is None else self.first_fit(point, nanoseconds(point), stop)


def after_clock_change(moment: Any, within: int) -> Any:
    """Return the first time with another offset, within a day and some nanoseconds; else None."""

    def later(microseconds: int) -> Any:
        return (origin + timedelta(microseconds=microseconds)).astimezone(moment.tzinfo)

    origin = moment.astimezone(timezone.utc)
    low, high = 0, min(within // 1000, 86400 * 10**6)
    if later(high).utcoffset() == moment.utcoffset():
        return None
    while high - low > 1:
        middle = (low + high) // 2
        if later(middle).utcoffset() == moment.utcoffset():
            low = middle
        else:
            high = middle
    return later(high)


def last_key(point: Any) -> Any:
    """Return the key of the greatest coordinate that is like a given one."""
    if isinstance(point, datetime):
        return nanoseconds(datetime.max.replace(tzinfo=point.tzinfo))
    if isinstance(point, date):
        return nanoseconds(date.max)
    return nanoseconds(timedelta.max) if isinstance(point, timedelta) else inf


def fixed_point(key: Any) -> int:
    """Return a key times 2**1074, which is an integer for every float.

    An infinity counts as 0. It can only be a step far outside an integral, where it cancels.
    """
    top, bottom = (0, 1) if key in (inf, -inf) else key.as_integer_ratio()
    return int(top) << 1075 - bottom.bit_length()


def as_duration(area: int, bits: int, fine: bool) -> timedelta:
    """Round `area / 2**bits` nanoseconds to a timedelta; if `fine` and need be, to pandas' own."""
    nanos = (2 * area + (1 << bits)) >> bits + 1
    if ARRAYS and fine and nanos % 1000 and (duration := fine_duration(nanos)) is not None:
        return duration
    try:
        return timedelta(microseconds=(area + (500 << bits)) // (1000 << bits))
    except OverflowError:
        raise OverflowError("the integral is beyond a timedelta's 999,999,999 days") from None
