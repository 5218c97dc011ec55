"""NumPy's times and durations, and pandas' objects, which alone hold nanoseconds."""

from __future__ import annotations

from sys import modules

from ..core.flags import ARRAYS, TYPE_CHECKING
from .arrays import is_masked, is_numpy

if TYPE_CHECKING:
    from typing import Any

# Units in attoseconds, the least that NumPy has.
NANOSECOND = 10**9
SECOND = 10**18
UNITS = {
    "W": 604800 * SECOND,
    "D": 86400 * SECOND,
    "h": 3600 * SECOND,
    "m": 60 * SECOND,
    "s": SECOND,
    "ms": 10**15,
    "us": 10**12,
    "ns": NANOSECOND,
    "ps": 10**6,
    "fs": 10**3,
    "as": 1,
}
MONTHS = {"Y": 12, "M": 1}


class Duration:
    """An exact `amount` of attoseconds; or, if `in_months`, of months."""

    def __init__(self, amount: int, *, in_months: bool = False) -> None:
        self.amount = amount
        self.in_months = in_months


def is_numpy_time(value: object) -> bool:
    """Say whether this is a `datetime64` or a `timedelta64`."""
    return is_numpy(value, "datetime64") or is_numpy(value, "timedelta64")


def unit_of(moments: Any) -> Duration:
    """Return the unit of a NumPy time or duration, or of an array of them."""
    unit, count = modules["numpy"].datetime_data(moments.dtype)
    if unit == "generic":
        raise ValueError("a datetime64 or timedelta64 must have a unit")
    return Duration(count * (MONTHS.get(unit) or UNITS[unit]), in_months=unit in MONTHS)


def numpy_duration(length: Any) -> Duration | None:
    """Convert a `timedelta64`; return None for anything else."""
    if not ARRAYS or not is_numpy(length, "timedelta64"):
        return None
    else:
        unit = unit_of(length)
        return Duration(int(length.astype("int64")) * unit.amount, in_months=unit.in_months)


def array_ticks(times: Any, in_months: bool) -> tuple[Any, Duration | None, Any]:
    """Return an array as contiguous 64-bit ticks, their unit, and the rows that are not finite."""
    numpy = modules["numpy"]
    missing = numpy.flatnonzero(numpy.ma.getmaskarray(times)) if is_masked(times) else []
    times = numpy.asarray(times)
    kind = times.dtype.kind
    if kind != "i" and len(times) and not numpy.isfinite([times.min(), times.max()]).all():
        missing = numpy.union1d(missing, numpy.flatnonzero(~numpy.isfinite(times))).astype("int64")
    if kind in "if":
        return numpy.require(times, kind + "8", ["C", "A"]), None, missing
    if kind == "M" and unit_of(times).in_months and not in_months:
        times = times.astype("datetime64[D]")
    ticks = numpy.require(times, times.dtype.newbyteorder("="), ["C", "A"]).view("int64")
    return ticks, unit_of(times), missing


def nanosecond_ticks(times: Any) -> Any:
    """Return an array of times as int64 nanoseconds; or None, if there is a gap or none fit."""
    ticks, unit, missing = array_ticks(times, False)
    if unit is None or unit.in_months or unit.amount % NANOSECOND or len(missing) or not len(ticks):
        return None
    scale = unit.amount // NANOSECOND
    if max(int(ticks.max()), -int(ticks.min()), 1) * scale >> 63:
        return None
    return ticks * scale


def time_array(items: list[Any]) -> Any:
    """Return a list of NumPy's times, and perhaps gaps, as an array; any other list as None."""
    if not ARRAYS:
        return None
    else:
        found = False
        for item in items:
            if item is not None and not is_numpy_time(item):
                return None
            found = found or item is not None
        if not found:
            return None
        kind = next(filter(is_numpy_time, items)).dtype.kind
        return modules["numpy"].array(items, kind + "8")


def load_pandas() -> Any:
    """Import pandas, for a time that has nanoseconds."""
    try:
        import pandas  # type: ignore[import-untyped, unused-ignore]
    except ImportError:
        raise ValueError(
            "a datetime or a timedelta cannot hold nanoseconds; "
            "install pandas, whose own can, or pass the times as integers"
        ) from None
    return pandas


def fine_times(times: Any, zone: str | None) -> list[Any]:
    """Return an array of nanoseconds as pandas' objects."""
    index = load_pandas().Index(times)
    return list(index if zone is None else index.tz_localize("UTC").tz_convert(zone))


def fine_duration(nanoseconds: int) -> Any:
    """Return a duration as pandas' own; None if that is not loaded."""
    if not ARRAYS or "pandas" not in modules:
        return None
    if abs(nanoseconds) >> 63:
        raise OverflowError("the integral is beyond the 292 years of a Timedelta in nanoseconds")
    return modules["pandas"].Timedelta(nanoseconds, "ns")


def from_numpy_time(point: Any, as_date: bool | None) -> Any:
    """Convert a `datetime64` or a `timedelta64`. By default a time in days becomes a date."""
    from datetime import date, datetime, timedelta

    code = point.dtype.kind
    if code == "M" and (as_date or (as_date is None and type(point.item()) is date)):
        day = point.astype("M8[D]")
        if day == point and type(day.item()) is date:
            return day.item()
    exact = point.astype(code + "8[us]")
    if exact.astype(point.dtype) == point and isinstance(exact.item(), (datetime, timedelta)):
        return exact.item()
    if point.astype(code + "8[ns]").astype(point.dtype) != point:
        raise ValueError(f"a datetime or a timedelta cannot hold {point} exactly; use integers")
    return load_pandas().Timestamp(point) if code == "M" else load_pandas().Timedelta(point)


def from_numpy_times(times: Any, as_date: bool | None) -> list[Any] | None:
    """Convert a flat array at once, if all its items become one of Python's types; else None."""
    first = from_numpy_time(times[0], as_date)
    exact = times.astype(times.dtype.kind + ("8[D]" if type(first).__name__ == "date" else "8[us]"))
    points: list[Any] = exact.tolist()
    if (exact.astype(times.dtype) == times).all() and set(map(type, points)) == {type(first)}:
        return points
    return None


def offset_duration(length: Any) -> Any:
    """Return one of pandas' offsets as a `Duration`, and anything else as it is."""
    if not ARRAYS or not type(length).__module__.startswith("pandas._libs.tslibs.offsets"):
        return length
    try:
        return Duration(int(length.nanos) * NANOSECOND)
    except ValueError as error:
        raise ValueError(f"the window {length!r} is no fixed duration: {error}") from None
