"""polars' Series and DataFrame."""

from __future__ import annotations

from sys import modules

from ..core.flags import TYPE_CHECKING
from .arrays import array_codes, with_gaps
from .column import WHOLE
from .source import COUNTS, Source
from .times import NANOSECOND, Duration, fine_times

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def polars_source(data: Any) -> Source | None:
    """Return the source of a Series or a DataFrame, and refuse what has no values yet."""
    polars = modules["polars"]
    if isinstance(data, polars.Series):
        return PolarsColumn(data)
    if isinstance(data, polars.Expr):
        raise TypeError(
            "an expression has no values yet; pass a Series, as in "
            "pl.col('x').map_batches(lambda x: moving(x, 3).mean(), return_dtype=pl.Float64)"
        )
    return PolarsFrame(data) if isinstance(data, polars.DataFrame) else None


def loads_numpy() -> bool:
    """Import NumPy if it is installed, as polars does only when it needs to; say whether so."""
    try:
        import numpy  # noqa: F401
    except ImportError:
        return False
    return True


class PolarsColumn(Source):
    """A Series."""

    reads_text = True

    def array(self) -> Any:
        polars, data, dtype = modules["polars"], self.data, self.data.dtype
        if not loads_numpy():
            return None
        if dtype.is_float() or (dtype.is_temporal() and dtype != polars.Time):
            return data.to_numpy()
        if dtype != polars.Boolean and not (dtype.is_integer() and "128" not in str(dtype)):
            return None
        if not data.null_count():
            return data.to_numpy()
        return with_gaps(data.fill_null(strategy="zero").to_numpy(), data.is_null().arg_true())

    def is_zoned(self) -> bool:
        return getattr(self.data.dtype, "time_zone", None) is not None

    def items(self) -> list[Any]:
        polars, data, dtype = modules["polars"], self.data, self.data.dtype
        if getattr(dtype, "time_unit", None) == "ns" and (data.to_physical() % 1000 != 0).any():
            return fine_times(self.array(), getattr(dtype, "time_zone", None))
        items: list[Any] = data.to_list()
        may_be_cut = dtype == polars.Time or dtype.is_nested()
        if may_be_cut and ("'ns'" in str(dtype) or "Time" in str(dtype)):
            if not polars.Series(items, dtype=dtype).equals(data):
                raise ValueError(f"Python's objects would lose the nanoseconds of this {dtype}")
        return items

    def first_gap(self) -> int:
        return self.data.is_null().arg_max() if self.data.null_count() else -1

    def codes(self) -> tuple[Any, int] | None:
        polars, data, array = modules["polars"], self.data, self.array()
        if array is not None:
            return array_codes(array)
        if not loads_numpy() or data.dtype == polars.Object:
            return None
        if data.dtype == polars.String:
            data = data.cast(polars.Categorical)
        if data.dtype not in (polars.Categorical, polars.Enum):
            data = data.rank("dense")
        return PolarsColumn(data.to_physical()).codes()

    def duration(self, window: Any, zoned: bool) -> Any:
        if not isinstance(window, str):
            return window
        if window.endswith("i") and window[:-1].isdecimal():  # a distance between integers
            return int(window[:-1])
        if any(unit in window for unit in ("mo", "q", "y")):
            raise ValueError(f"the window {window!r} depends on the calendar; write days, as '30d'")
        if zoned and any(unit in window for unit in "dw"):
            raise ValueError(
                f"in a zone the window {window!r} depends on the calendar; write hours, as '24h'"
            )
        polars = modules["polars"]
        try:
            ends = polars.Series([0], dtype=polars.Datetime("ns")).dt.offset_by(window)
        except polars.exceptions.PolarsError as error:
            raise ValueError(f"the window {window!r} is no duration: {error}") from None
        nanoseconds = ends.to_physical()[0]
        coarse = polars.Series([0], dtype=polars.Datetime("ms")).dt.offset_by(window)
        if nanoseconds is None or abs(coarse.to_physical()[0] - nanoseconds // 10**6) > 1:
            raise ValueError(f"the window {window!r} is beyond 292 years; use a timedelta")
        return Duration(nanoseconds * NANOSECOND)

    def output(self, count: int) -> Any:
        return modules["numpy"].empty(count) if loads_numpy() else []

    def wrap(self, found: Any, kind: str, nulls: Callable[[], Any]) -> Any:
        polars, name, gaps = modules["polars"], self.data.name, nulls()
        if type(found) is list:
            gaps = [type(x) is float and x != x for x in found] if gaps is None else gaps
            series = series_of(name, [None if gap else x for x, gap in zip(found, gaps)])
        elif gaps is None:
            series = polars.Series(name, found, nan_to_null=True)
        else:
            series = polars.Series(name, found).set(polars.Series(gaps), None)
        return series.cast(polars.Int64) if kind == COUNTS else series

    def take(self, rows: Any) -> Any:
        indices = modules["polars"].Series(rows, dtype=modules["polars"].Int64)
        return self.data.gather(indices.set(indices < 0, None))


def series_of(name: str, items: list[Any]) -> Any:
    """Return any results as a Series: of floats, if those hold them. Nothing may be rounded."""
    polars = modules["polars"]
    present = [x for x in items if x is not None]
    if all(type(x) is float or (type(x) is int and abs(x) <= WHOLE) for x in present):
        return polars.Series(name, [x if x is None else float(x) for x in items], polars.Float64)
    if all(type(x) is int for x in present):
        ranges = {"Int64": (-(2**63), 2**63), "UInt64": (0, 2**64), "Int128": (-(2**127), 2**127)}
        for dtype, (low, high) in ranges.items():
            if low <= min(present) and max(present) < high:
                return polars.Series(name, items, getattr(polars, dtype))
        raise OverflowError("a result does not fit a Series of 128-bit integers; pass a list")
    if {int, float} <= set(map(type, present)):
        raise OverflowError("an integer would be rounded in a Series of floats; pass a list")
    if any(getattr(x, "nanosecond", 0) or getattr(x, "nanoseconds", 0) for x in present):
        return fine_series(name, items, present[0])
    return polars.Series(name, items)


def fine_series(name: str, items: list[Any], first: Any) -> Any:
    """Return pandas' times or durations as a Series. polars 1 would drop their nanoseconds."""
    polars = modules["polars"]
    ticks = modules["pandas"].array(items).as_unit("ns").asi8
    series = polars.Series(name, ticks).set(polars.Series([x is None for x in items]), None)
    if not hasattr(first, "tzinfo"):
        return series.cast(polars.Duration("ns"))
    return series.cast(polars.Datetime("ns", first.tzinfo and str(first.tzinfo)))


class PolarsFrame(PolarsColumn):
    """A DataFrame."""

    is_table = True

    def __init__(self, data: Any) -> None:
        self.data = data
        self.names = data.columns

    def array(self) -> Any:
        return None

    def columns(self, stack: bool) -> list[Source]:
        self.size = self.data.height
        self.shape = (self.data.width,)
        parts: list[Source] = list(map(PolarsColumn, self.data))
        for part in parts:
            part.title = f"the column {part.data.name!r}"
        return parts

    def select(self, positions: list[int]) -> Source:
        return PolarsFrame(self.data[:, positions])

    def assemble(self, results: list[Any], step: int) -> Any:
        return modules["polars"].DataFrame(results)
