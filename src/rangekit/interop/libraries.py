"""Finding an argument's library, and reading a column that may have no gaps."""

from __future__ import annotations

from ..core.flags import ARRAYS, BUNDLED, COMPILED, TYPE_CHECKING
from .arrays import buffer_items, packed, refuse_missing
from .source import Source

if not COMPILED:
    from .arrays import is_array, is_masked
if BUNDLED:  # else each is imported when it is first needed
    from .numpy import numpy_source
    from .pandas import pandas_source
    from .polars import polars_source
    from .pyarrow import pyarrow_source
    from .xarray import xarray_source
if TYPE_CHECKING:
    from typing import Any

# For each library, the function that makes a source of one of its objects, or returns None.
if BUNDLED:
    ADAPTERS: dict[str, Any] = {
        "numpy": numpy_source,
        "pandas": pandas_source,
        "polars": polars_source,
        "pyarrow": pyarrow_source,
        "xarray": xarray_source,
    }
else:
    ADAPTERS = dict.fromkeys(("numpy", "pandas", "polars", "pyarrow", "xarray"))


def adapter_of(library: str) -> Any:
    """Return a library's entry in `ADAPTERS`."""
    if not BUNDLED and ADAPTERS[library] is None:
        name = library + "_source"
        ADAPTERS[library] = getattr(
            __import__("rangekit.interop." + library, fromlist=[name]), name
        )
    return ADAPTERS[library]


def source_of(values: Any) -> Source:
    """Wrap any argument in the source of the library that its class comes from."""
    kind = type(values)
    if not ARRAYS or kind is list:
        return Source(values)
    else:
        for base in kind.__mro__:
            library = str(base.__module__).partition(".")[0]
            if library in ADAPTERS and (source := adapter_of(library)(values)) is not None:
                return source  # type: ignore[no-any-return]
        source = Source(values)
        if hasattr(kind, "columns"):  # a table of some other library would yield its names
            marks = ("__arrow_c_stream__", "__dataframe__", "collect")
            source.is_table = not set(marks).isdisjoint(dir(kind))
        return source


def is_plain_argument(values: object) -> bool:
    """Say quickly whether something is surely no library's column or table."""
    kind = type(values)
    return not ARRAYS or kind is list or kind is tuple or kind is int or kind is range


def is_foreign(values: object) -> bool:
    """Say whether this is an array, a column or a table."""
    if is_plain_argument(values):
        return False
    source = source_of(values)
    return type(source) is not Source or source.is_table


def is_table(values: object) -> bool:
    """Say whether this is a DataFrame or the like."""
    return not is_plain_argument(values) and source_of(values).is_table


def wants_array(values: object) -> bool:
    """Say whether the results for an argument come as a NumPy array."""
    if not ARRAYS:
        return False
    else:
        return is_array(values) or (not is_plain_argument(values) and source_of(values).is_array)


def require_same_labels(columns: tuple[Any, ...]) -> None:
    """Refuse arguments whose rows have different labels, which pairing by position hides."""
    if ARRAYS:
        first = None
        for column in columns:
            if column is not None and not is_array(column) and not is_plain_argument(column):
                labels = source_of(column).labels
                if first is None:
                    first = labels
                elif labels is not None and not first.equals(labels):
                    raise ValueError(
                        "the indexes differ; align the arguments, "
                        "or pass .to_numpy() to pair them by position"
                    )


def readable(values: Any) -> Any:
    """Return an array or a column as a plain array or a list, and anything else as it is.

    Refuse a table, and the gaps of a column or of a masked array.
    """
    if (is_array(values) and not is_masked(values)) or is_plain_argument(values):
        return values
    source = source_of(values)
    if source.is_table:
        raise TypeError("expected one column of values, not a table; choose a column")
    if type(source) is Source:
        return values
    gap = source.first_gap()
    if gap >= 0:
        refuse_missing(gap)
    if source.is_array:
        return source.unmasked()  # type: ignore[attr-defined]
    array = source.array()
    return array if array is not None and array.dtype.kind in "iuf" else source.items()


def listed(values: Any) -> list[Any]:
    """Copy any iterable, array, column or buffer into a new list."""
    if ARRAYS and type(values) is not list:
        values = readable(values)
        if is_array(values):
            if values.ndim == 1 and values.dtype.kind in "iuf":
                return values.tolist()  # type: ignore[no-any-return]
            return list(values.copy())  # the rows of a matrix would otherwise be views
        if isinstance(values, memoryview) or not hasattr(values, "__iter__"):
            return buffer_items(values)
    return list(values)


def listed_with_gaps(values: Any) -> list[Any]:
    """Do as `listed`, but let a column keep its gaps."""
    if ARRAYS and is_foreign(values) and not wants_array(values) and not is_table(values):
        return source_of(values).items()
    return listed(values)


def last_values(values: Any, most: int) -> tuple[list[Any], int]:
    """Return a column's values, gaps too, and how many were skipped.

    Those are numbers that come before the last `most`, which need no check.
    """
    source = source_of(values)
    if source.is_table or (source.is_array and source.data.ndim != 1):
        raise TypeError("expected one column of values; choose a column")
    array = source.array()
    if not ARRAYS or array is None or array.dtype.kind not in "biuf":
        return source.items(), 0
    skipped = max(len(array) - most, 0)
    return array[skipped:].tolist(), skipped


def is_mask(values: Any) -> bool:
    """Say whether this is an array or a column of booleans."""
    if is_array(values) and values.dtype.kind != "O":
        return bool(values.dtype.kind == "b")
    if not is_foreign(values) or is_table(values):
        return False
    source = source_of(values)
    array = source.array()
    return bool in map(type, source.items()) if array is None else array.dtype.kind == "b"


def number_array(values: Any) -> Any:
    """Return an array or a column of numbers as int64 or float64, with NaN for gaps; else None."""
    array = source_of(values).array()
    if array is None or is_masked(array):
        return None
    return (
        packed(array, "f", "float64") if array.dtype.kind == "f" else packed(array, "iu", "int64")
    )


def flat_table(rows: Any) -> tuple[Any, int, int] | None:
    """Return the cells of a table or an array row by row, and its shape; else None."""
    source = source_of(rows)
    if source.is_array and source.data.dtype.kind != "O":
        if source.data.ndim != 2:
            raise ValueError(f"expected a table of two dimensions, not {source.data.ndim}")
        return source.data.ravel(), len(source.data), source.data.shape[1]
    if not source.is_table:
        return None
    cells: list[Any] = []
    columns = []
    for column in source.split(0, False):
        columns.append(listed(column.data))
    for row in zip(*columns):
        cells += row
    return cells, source.size, len(columns)
