"""Taking a series, an array or a table apart into columns with gaps, and back again."""

from __future__ import annotations

from math import inf, nan
from sys import modules

from .arrays import (
    is_array,
    is_column,
    is_missing,
    is_numpy,
    is_table,
    items_of,
    numbers_of,
    to_array,
    type_name,
    typed_array,
)
from .flags import ARRAYS, TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

WHOLE = 1 << 53  # floats hold every integer up to here


class Column:
    """A list of any values, in which None is a gap. `label` names it in a message."""

    def __init__(self, values: Any, label: str) -> None:
        self.label = label
        self.values: Any = [
            x if type(x) is int or (type(x) is float and x == x) else present(x) for x in values
        ]
        self.kinds = set(map(type, self.values)) - {type(None)}
        self.integers = all(issubclass(kind, int) for kind in self.kinds)

    def require_numbers(self) -> None:
        """Refuse a column of anything else."""
        for kind in self.kinds:
            if not hasattr(kind, "as_integer_ratio"):
                raise TypeError(f"{self.label} must be numbers, not {kind.__name__}")

    def holds_infinity(self) -> bool:
        """Say whether a value is infinite."""
        return not self.integers and (inf in self.values or -inf in self.values)

    def items(self, start: int, stop: int) -> list[Any]:
        """Return some values, with None for a gap."""
        return self.values[start:stop]  # type: ignore[no-any-return]

    def floats(self, start: int, stop: int, exactly: bool) -> Any:
        """Return some values as an array of floats; or None if `exactly` and one might round."""
        items = self.values[start:stop]
        if self.kinds - {float} and not all(map(is_a_float, items)):
            if exactly:
                return None
            items = [x if x is None or abs(x) < 1 << 1023 else 0.0 for x in items]
        return typed_array("d", [nan if x is None else x for x in items])


def is_a_float(value: Any) -> bool:
    """Say whether a gap or a number can be a float as it is."""
    return (
        value is None
        or isinstance(value, float)
        or (isinstance(value, int) and abs(value) <= WHOLE)
    )


def present(value: Any) -> Any:
    """Return a value as Python's own, or None if it is missing."""
    if value is None or is_missing(value):
        return None
    if is_numpy(value, "generic") and value.dtype.kind in "biuf":
        value = float(value) if value.dtype.kind == "f" else value.item()
    return value


class ArrayColumn(Column):
    """A flat NumPy array of numbers, perhaps masked. Nothing is copied until it is asked for."""

    def __init__(self, values: Any, integers: bool) -> None:
        self.values = values
        self.integers = integers
        self.kinds = set()

    def holds_infinity(self) -> bool:
        return not self.integers and bool(modules["numpy"].isinf(self.values).any())

    def items(self, start: int, stop: int) -> list[Any]:
        part = self.values[start:stop]
        part = part.astype("float64") if part.dtype.kind == "f" else part
        convert = int if self.integers else float
        return [None if x is None or x != x else convert(x) for x in part.tolist()]

    def floats(self, start: int, stop: int, exactly: bool) -> Any:
        part = self.values[start:stop]
        floats = modules["numpy"].require(part, "float64", "CAE")
        if hasattr(part, "mask"):
            floats = part.astype("float64").filled(nan)
        if exactly and part.dtype.kind in "iu" and (abs(floats) >= WHOLE).any():
            return None
        return floats


def column_of(values: Any, label: str) -> Column:
    """Return one series as a column."""
    if ARRAYS:
        if is_column(values):
            numbers = numbers_of(values)
            whole = "int" in type_name(values)
            # A gap turns integers into floats, which may have rounded them.
            if numbers is not None and not (
                whole and numbers.dtype.kind == "f" and (abs(numbers) >= WHOLE).any()
            ):
                return ArrayColumn(numbers, whole)
            values = items_of(values)
        elif is_array(values) and values.dtype.kind in "biuf":
            return ArrayColumn(values, values.dtype.kind != "f")
    return Column(values, label)


class Table:
    """The `columns` of an input, each of `size` values. `index` is a pandas input's, else None."""

    def __init__(self, values: Any, axis: int) -> None:
        self.source = values
        self.library = ""
        self.index = None
        if ARRAYS and is_array(values):
            if not values.ndim:
                raise ValueError("the values must have a dimension")
            self.library = "numpy"
            self.axis = axis
            self.rows = modules["numpy"].moveaxis(values, axis, -1)
            self.size = self.rows.shape[-1]
            places = modules["numpy"].ndindex(self.rows.shape[:-1])
            self.columns = [column_of(self.rows[place], "the values") for place in places]
            return
        if axis != 0 and (axis != -1 or is_table(values)):
            raise ValueError("axis must be 0, except for a NumPy array; a table goes by column")
        if ARRAYS and (is_table(values) or is_column(values)):
            self.library = (
                "pandas"
                if hasattr(values, "isna")
                else "polars"
                if hasattr(values, "estimated_size")
                else ""
            )
            self.index = values.index if hasattr(values, "iloc") else None
        if ARRAYS and is_table(values):
            if not self.library:
                raise TypeError("a table must be a DataFrame of pandas or of polars")
            named = values.items() if self.library == "pandas" else zip(values.columns, values)
            self.columns = [column_of(column, f"the column {name!r}") for name, column in named]
            self.size = len(values)
        else:
            self.columns = [column_of(values, "the values")]
            self.size = len(self.columns[0].values)

    def outputs(self) -> list[Any]:
        """Return where each column's results go: rows of one array of floats, or else lists."""
        if ARRAYS and self.library and "numpy" in modules:
            return list(modules["numpy"].empty((len(self.columns), self.size)))
        return [[] for _ in self.columns]

    def rebuilt(self, results: list[Any], gaps: Callable[[int], Any], dtype: str) -> Any:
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
            if self.library == "numpy":
                block = results[0] if len(results) == 1 else numpy.array(results)
                return numpy.moveaxis(block.reshape(self.rows.shape), -1, self.axis)
            pandas = modules["pandas"]
            if is_table(source):
                table = pandas.DataFrame(dict(enumerate(results)), source.index, copy=False)
                table.columns = source.columns
                return table
            if self.index is None:
                return pandas.Index(results[0], name=getattr(source, "name", None))
            return pandas.Series(results[0], self.index, name=source.name, copy=False)


def as_results(found: Any, dtype: str) -> Any:
    """Return results as an array of `dtype`; a fold's as objects, unless floats hold them."""
    if type(found) is not list:
        return found.astype(dtype, copy=False)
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
        return polars.Series(name, found.astype(dtype, copy=False), nan_to_null=True)
    return polars.Series(name, found).set(polars.Series(gaps), None)
