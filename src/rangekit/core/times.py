"""Times and durations of every kind, as exact numbers of one unit."""

from __future__ import annotations

from math import inf
from sys import modules

from .arrays import is_array, is_column, is_missing, is_numpy, items_of, type_name, typed_array
from .coordinates import date, nanoseconds, timedelta
from .flags import ARRAYS, TYPE_CHECKING
from .lengths import UNITS, unit_of

if TYPE_CHECKING:
    from typing import Any


def duration_of(window: Any, of_pandas: bool) -> int | None:
    """Return a duration in attoseconds, or as minus its months; None if it is a plain number."""
    if ARRAYS:
        if of_pandas and (
            isinstance(window, str) or isinstance(window, modules["pandas"].offsets.BaseOffset)
        ):
            try:
                nanos = int(modules["pandas"].tseries.frequencies.to_offset(window).nanos)
            except ValueError as error:
                raise ValueError(f"the window {window!r} is no fixed duration: {error}") from None
            if nanos < 0:
                raise ValueError("the window must not be negative")
            return nanos * UNITS["ns"]
        if is_numpy(window, "timedelta64"):
            if not window >= window - window:
                raise ValueError("the window must not be negative or missing")
            return int(window.astype("int64")) * unit_of(window)
    if isinstance(window, str):
        raise TypeError("a window can be a string only for pandas input; use a timedelta")
    if isinstance(window, timedelta) and window < timedelta(0):
        raise ValueError("the window must not be negative")
    return nanoseconds(window) * UNITS["ns"] if isinstance(window, timedelta) else None


def refuse_time(position: int) -> None:
    """Raise the error for a time that is missing."""
    raise ValueError(f"the time at position {position} is missing or infinite")


def ticks_of(times: Any, in_months: bool) -> tuple[Any, bool, int | None]:
    """Return a contiguous array of 64-bit ticks, whether they are floats, and their `unit_of`.

    The unit of plain numbers is None.
    """
    if ARRAYS:
        if is_column(times):
            if type_name(times).startswith("period"):
                times = modules["pandas"].PeriodIndex(times).to_timestamp()
            zoned = hasattr(times, "isna") and hasattr(times.dtype, "tz")
            if type_name(times).endswith("[pyarrow]"):
                times = modules["numpy"].asarray(modules["pyarrow"].array(times))
            elif "numpy" in modules and "128" not in type_name(times):
                times = modules["numpy"].asarray(
                    times, f"M8[{times.dtype.unit}]" if zoned else None
                )
            else:
                times = items_of(times)
        elif not is_array(times):
            times = list(times)
            if times and all(
                is_numpy(x, "datetime64") or is_numpy(x, "timedelta64") for x in times
            ):
                times = modules["numpy"].array(times)
        if is_array(times) and times.ndim != 1:
            raise ValueError("the times must have one dimension")
        if (
            is_array(times)
            and times.dtype.kind in "ifmM"
            and times.itemsize <= 8
            and not hasattr(times, "mask")
        ):
            return array_ticks(times, in_months)
    return list_ticks(list(times))


def array_ticks(times: Any, in_months: bool) -> tuple[Any, bool, int | None]:
    """Return the ticks of a NumPy array, whether they are floats, and their unit."""
    numpy = modules["numpy"]
    kind = times.dtype.kind
    if kind != "i" and len(times) and not numpy.isfinite([times.min(), times.max()]).all():
        refuse_time(numpy.isfinite(times).argmin())
    if kind in "if":
        return (
            numpy.require(times, "float64" if kind == "f" else "int64", ["C", "A"]),
            kind == "f",
            None,
        )
    if kind == "M" and unit_of(times) < 0 and not in_months:
        times = times.astype("datetime64[D]")
    ticks = numpy.require(times, times.dtype.newbyteorder("="), ["C", "A"]).view("int64")
    return ticks, False, unit_of(times)


def list_ticks(times: list[Any]) -> tuple[Any, bool, int | None]:
    """Return the ticks of a list, whether they are floats, and their unit."""
    for position, moment in enumerate(times):
        if moment is None or is_missing(moment) or moment in (inf, -inf):
            refuse_time(position)
    unit = None
    if times and all(isinstance(moment, (date, timedelta)) for moment in times):
        if len({(isinstance(x, timedelta), getattr(x, "tzinfo", None) is None) for x in times}) > 1:
            raise TypeError("the times mix naive and aware ones, or times and durations")
        times = list(map(nanoseconds, times))
        step = 1 if any(tick % 1000 for tick in times) else 1000
        times, unit = [tick // step for tick in times], step * UNITS["ns"]
    elif not all(hasattr(moment, "__index__") for moment in times):
        for position, moment in enumerate(times):
            if not hasattr(moment, "__float__") or isinstance(moment, str):
                raise TypeError(
                    f"the times must be numbers, dates or datetimes, not {type(moment).__name__}"
                )
            if float(moment) != moment:
                raise ValueError(f"the time at position {position} would be rounded among floats")
        return typed_array("d", times), True, None
    try:
        return typed_array("q", [int(tick) - int(times[0]) for tick in times]), False, unit
    except OverflowError:
        raise OverflowError("the times span more than 64 bits of their unit") from None
