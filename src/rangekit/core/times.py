"""Durations and columns of times of every kind, as exact numbers of one unit."""

from __future__ import annotations

from math import inf

from ..interop.arrays import is_missing, typed_array
from ..interop.times import NANOSECOND, Duration, array_ticks, time_array
from .coordinates import date, nanoseconds, timedelta
from .flags import ARRAYS, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ..interop.source import Source


class Ticks:
    """Times as a contiguous array of 64-bit `values`: `floats`, or integers of some `unit`.

    The unit of plain numbers is None. The rows in `missing` have no finite time, and any tick.
    """

    def __init__(self, source: Source, in_months: bool) -> None:
        self.unit: Duration | None = None
        array = source.array()
        if ARRAYS and array is not None and array.ndim != 1:
            raise ValueError("the times must have one dimension")
        if not ARRAYS or array is None or array.dtype.kind in "bu" or array.itemsize > 8:
            items = source.items()
            array = time_array(items)
        if ARRAYS and array is not None:
            self.values, self.unit, self.missing = array_ticks(array, in_months)
            self.floats = array.dtype.kind == "f"
        else:
            self.read_list(items)

    def read_list(self, times: list[Any]) -> None:
        """Read Python's numbers, dates, datetimes or timedeltas."""
        self.missing = [
            row for row, x in enumerate(times) if x is None or is_missing(x) or x in (inf, -inf)
        ]
        if self.missing:
            gaps = set(self.missing)
            filler = next((x for row, x in enumerate(times) if row not in gaps), 0)
            times = [filler if row in gaps else x for row, x in enumerate(times)]
        if times and all(isinstance(moment, (date, timedelta)) for moment in times):
            times, self.unit = dated_ticks(times)
        self.floats = not all(hasattr(moment, "__index__") for moment in times)
        if self.floats:
            self.values = float_ticks(times)
            return
        try:
            self.values = typed_array("q", [int(tick) - int(times[0]) for tick in times])
        except OverflowError:
            raise OverflowError("the times span more than 64 bits of their unit") from None


def dated_ticks(times: list[Any]) -> tuple[list[int], Duration]:
    """Return dates, datetimes or timedeltas in microseconds, or if need be in nanoseconds."""
    if len({(isinstance(x, timedelta), getattr(x, "tzinfo", None) is None) for x in times}) > 1:
        raise TypeError("the times mix naive and aware ones, or times and durations")
    ticks = list(map(nanoseconds, times))
    step = 1 if any(tick % 1000 for tick in ticks) else 1000
    return [tick // step for tick in ticks], Duration(step * NANOSECOND)


def float_ticks(times: list[Any]) -> Any:
    """Return numbers as an array of floats, which must hold them exactly."""
    for position, moment in enumerate(times):
        if not hasattr(moment, "__float__") or isinstance(moment, str):
            name = type(moment).__name__
            raise TypeError(f"the times must be numbers, dates or datetimes, not {name}")
        if float(moment) != moment:
            raise ValueError(f"the time at position {position} would be rounded among floats")
    return typed_array("d", times)
