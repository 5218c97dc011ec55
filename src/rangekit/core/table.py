"""Taking a series, an array or a table apart into columns, and putting results together again."""

from __future__ import annotations

from sys import modules

from .arrays import is_array, is_column, is_table, to_array
from .columns import WHOLE, column_of
from .flags import ARRAYS, TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SHORT = 4096  # columns below this length cost less when they are run as one


class Table:
    """The `columns` of an input, whose series have `size` values. `index` is a pandas input's.

    If `stacking`, many short series of one type become one column, `stacked` of them in a row.
    """

    def __init__(self, values: Any, axis: int, stacking: bool) -> None:
        self.source = values
        self.library = ""
        self.index = None
        self.stacked = 1
        self.shape: tuple[int, ...] = ()  # of an array, without its axis
        if ARRAYS and is_array(values):
            if not values.ndim:
                raise ValueError("the values must have a dimension")
            self.library = "numpy"
            self.axis = axis
            self.take_array(modules["numpy"].moveaxis(values, axis, -1), stacking)
            return
        if axis != 0 and (axis != -1 or is_table(values)):
            raise ValueError("axis must be 0, except for a NumPy array; a table goes by column")
        if ARRAYS and (is_table(values) or is_column(values)):
            if hasattr(values, "isna") or hasattr(values, "estimated_size"):
                self.library = "pandas" if hasattr(values, "isna") else "polars"
            self.index = values.index if hasattr(values, "iloc") else None
        if ARRAYS and is_table(values):
            if not self.library:
                raise TypeError("a table must be a DataFrame of pandas or of polars")
            if self.library == "pandas" and set(values.dtypes) == {modules["numpy"].dtype("f8")}:
                self.take_array(values.to_numpy().T, stacking)
                return
            named = values.items() if self.library == "pandas" else zip(values.columns, values)
            self.columns = [column_of(column, f"the column {name!r}") for name, column in named]
            self.size = len(values)
            self.shape = (len(self.columns),)
        else:
            self.columns = [column_of(values, "the values")]
            self.size = len(self.columns[0].values)

    def take_array(self, rows: Any, stacking: bool) -> None:
        """Take the series of an array, which lie along its last axis."""
        self.shape, self.size = rows.shape[:-1], rows.shape[-1]
        if stacking and self.size < SHORT and rows.size and rows.dtype.kind in "biuf":
            self.stacked = rows.size // self.size
            self.columns = [column_of(rows.reshape(-1), "the values")]
        else:
            places = modules["numpy"].ndindex(self.shape)
            self.columns = [column_of(rows[place], "the values") for place in places]

    def output(self, count: int) -> Any:
        """Return where a column's results go: an array of floats, or else a list."""
        if ARRAYS and self.library and "numpy" in modules:
            return modules["numpy"].empty(count)
        return []

    def rebuilt(self, results: list[Any], gaps: Callable[[int], Any], dtype: str, step: int) -> Any:
        """Return results in the kind of the input. `gaps(k)` says which of column `k` are null."""
        if not ARRAYS or not self.library:
            return results[0]
        else:
            source = self.source
            if self.library == "polars":
                polars = modules["polars"]
                names = source.columns if is_table(source) else [source.name]
                series = [
                    polars_series(name, results[k], gaps(k), dtype) for k, name in enumerate(names)
                ]
                return polars.DataFrame(series) if is_table(source) else series[0]
            numpy = modules["numpy"]
            results = [as_results(found, dtype) for found in results]
            shape = (*self.shape, len(range(0, self.size, step)))
            if self.stacked > 1:
                results = [numpy.ascontiguousarray(results[0].reshape(-1, self.size)[:, ::step])]
            if self.library == "numpy":
                block = results[0] if len(results) == 1 else numpy.array(results)
                return numpy.moveaxis(block.reshape(shape), -1, self.axis)
            pandas = modules["pandas"]
            if self.index is None:
                return pandas.Index(results[0], name=getattr(source, "name", None))
            index = self.index if step == 1 else self.index[::step]
            if not is_table(source):
                return pandas.Series(results[0], index, name=source.name, copy=False)
            cells = results[0].T if self.stacked > 1 else dict(enumerate(results))
            table = pandas.DataFrame(cells, index, copy=False)
            table.columns = source.columns
            return table


def as_results(found: Any, dtype: str) -> Any:
    """Return results as an array of `dtype`; a fold's as objects, unless floats hold them."""
    if type(found) is not list:
        has_gaps = dtype == "int64" and modules["numpy"].isnan(found).any()
        return found if has_gaps else found.astype(dtype, copy=False)
    if all(type(x) is float or (type(x) is int and abs(x) <= WHOLE) for x in found):
        return modules["numpy"].array(found, "float64")
    return to_array([*found, None])[:-1]


def polars_series(name: str, found: Any, gaps: Any, dtype: str) -> Any:
    """Return results as a polars Series. `gaps` marks the nulls, or is None if every NaN is one."""
    polars = modules["polars"]
    if type(found) is list:
        nulls = gaps if gaps is not None else [type(x) is float and x != x for x in found]
        series = polars.Series(
            name, [None if null else x for x, null in zip(found, nulls)], strict=False
        )
        plain = series.dtype.is_numeric() or series.dtype == polars.Null
        return (
            series.cast(polars.Int64 if dtype == "int64" else polars.Float64) if plain else series
        )
    if gaps is None:
        series = polars.Series(name, found, nan_to_null=True)
        return series.cast(polars.Int64) if dtype == "int64" else series
    return polars.Series(name, found).set(polars.Series(gaps), None)
