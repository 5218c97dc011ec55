"""pandas' Series, Index, extension arrays and DataFrame."""

from __future__ import annotations

from sys import modules

from ..core.flags import TYPE_CHECKING
from .arrays import array_codes, with_gaps
from .numpy import NumpySource, as_results
from .pyarrow import ArrowSource
from .source import Source
from .times import offset_duration

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def pandas_source(data: Any) -> Source | None:
    """Return the source of a column or a frame. A MultiIndex is just an iterable of tuples."""
    pandas = modules["pandas"]
    if isinstance(data, pandas.DataFrame):
        return PandasFrame(data)
    if isinstance(data, (pandas.Series, pandas.Index, pandas.api.extensions.ExtensionArray)):
        return None if isinstance(data, pandas.MultiIndex) else PandasColumn(data)
    return None


class PandasColumn(Source):
    """A Series, whose `labels` are its index, or an Index or an extension array."""

    reads_text = True

    def __init__(self, data: Any) -> None:
        self.data = data
        self.labels = self.index = data.index if hasattr(data, "iloc") else None

    def in_arrow(self) -> ArrowSource | None:
        """Return the source of the Arrow array that the values lie in, if they do."""
        if not isinstance(self.data.dtype, modules["pandas"].ArrowDtype):
            return None
        return ArrowSource(modules["pyarrow"].array(self.data))

    def array(self) -> Any:
        numpy, pandas, dtype = modules["numpy"], modules["pandas"], self.data.dtype
        if isinstance(dtype, numpy.dtype):
            return self.data.to_numpy() if dtype.kind in "biufmM" else None
        if arrow := self.in_arrow():
            return arrow.array()
        if isinstance(dtype, pandas.DatetimeTZDtype):
            return numpy.asarray(self.data, f"M8[{dtype.unit}]")
        if isinstance(dtype, pandas.PeriodDtype):
            return pandas.PeriodIndex(self.data).to_timestamp().to_numpy()
        if not hasattr(dtype, "numpy_dtype") or dtype.kind not in "biuf":
            return None
        numbers = self.data.to_numpy(dtype.numpy_dtype, na_value=0)
        return with_gaps(numbers, numpy.flatnonzero(self.data.isna()))

    def is_zoned(self) -> bool:
        arrow = self.in_arrow()
        return arrow.is_zoned() if arrow else hasattr(self.data.dtype, "tz")

    def items(self) -> list[Any]:
        arrow = self.in_arrow()
        return arrow.items() if arrow else self.data.tolist()

    def first_gap(self) -> int:
        gaps = modules["numpy"].flatnonzero(self.data.isna())
        return int(gaps[0]) if len(gaps) else -1

    def codes(self) -> tuple[Any, int] | None:
        pandas, array = modules["pandas"], self.array()
        if array is not None:
            return array_codes(array)
        if isinstance(self.data.dtype, pandas.CategoricalDtype):
            categories = getattr(self.data, "array", self.data)
            return categories.codes.astype("int64"), len(categories.categories)
        if self.data.dtype == object and pandas.api.types.infer_dtype(self.data) != "string":
            return None  # it may hold zoned times, which pandas would compare by their clocks
        codes, distinct = pandas.factorize(self.data)
        return codes.astype("int64"), len(distinct)

    def duration(self, window: Any, zoned: bool) -> Any:
        if isinstance(window, str):
            try:
                window = modules["pandas"].tseries.frequencies.to_offset(window)
            except ValueError as error:
                raise ValueError(f"the window {window!r} is no fixed duration: {error}") from None
        return offset_duration(window)

    def output(self, count: int) -> Any:
        return modules["numpy"].empty(count)

    def wrap(self, found: Any, kind: str, nulls: Callable[[], Any]) -> Any:
        return as_results(found, kind)

    def take(self, rows: Any) -> Any:
        return getattr(self.data, "array", self.data).take(rows, allow_fill=True)

    def assemble(self, results: list[Any], step: int) -> Any:
        pandas, name = modules["pandas"], getattr(self.data, "name", None)
        if self.index is None:
            return pandas.Index(results[0], name=name)
        index = self.index if step == 1 else self.index[::step]
        return pandas.Series(results[0], index, name=name, copy=False)


class PandasFrame(PandasColumn):
    """A DataFrame. One of floats alone is read as a `block`, with no Series for each column."""

    is_table = True
    block: NumpySource | None = None

    def __init__(self, data: Any) -> None:
        PandasColumn.__init__(self, data)
        self.names = list(data.columns)

    def array(self) -> Any:
        return None

    def columns(self, stack: bool) -> list[Source]:
        self.size = len(self.data)
        self.shape = (self.data.shape[1],)
        if set(self.data.dtypes) == {modules["numpy"].dtype("f8")}:
            self.block = NumpySource(self.data.to_numpy())
            parts = self.block.split(0, stack)
            self.copies = self.block.copies
            return parts
        parts = []
        for name, column in self.data.items():
            parts.append(PandasColumn(column))
            parts[-1].title = f"the column {name!r}"
        return parts

    def select(self, positions: list[int]) -> Source:
        return PandasFrame(self.data.iloc[:, positions])

    def assemble(self, results: list[Any], step: int) -> Any:
        stacked = self.block is not None and self.copies > 1
        cells = self.block.assemble(results, step) if stacked else dict(enumerate(results))  # type: ignore[union-attr]
        index = self.index if step == 1 else self.index[::step]
        frame = modules["pandas"].DataFrame(cells, index, copy=False)
        frame.columns = self.data.columns
        return frame
