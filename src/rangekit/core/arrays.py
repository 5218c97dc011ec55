"""Recognising arrays: NumPy's, `array.array`, buffers, and the columns of table libraries.

This is the only module that knows them. A library is used only if the caller has imported it, and
may be half imported by another thread. pandas, polars and Arrow are known by what they share: a
column has `__array__`, and `isna` or `is_null`.
"""

from __future__ import annotations

from sys import modules

from .flags import ARRAYS, TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

# What converts each type of NumPy number that has been met, since NumPy's own `item` is slow.
CONVERTERS: dict[type, Callable[[Any], Any]] = {}


def is_numpy(value: object, kind: str) -> bool:
    """Say whether this is an instance of the NumPy class with the given name."""
    if ARRAYS:
        numpy = modules.get("numpy")
        return numpy is not None and isinstance(value, getattr(numpy, kind, ()))
    else:
        return False


def python_number(value: Any) -> Any:
    """Return Python's own number for a NumPy one, and anything else as it is."""
    converter = CONVERTERS.get(type(value))
    if converter is not None:
        return converter(value)
    if not is_numpy(value, "generic") or value.dtype.kind not in "biuf":
        return value
    number = value.item()
    if type(number) in (bool, int, float):  # a long double stays one
        CONVERTERS[type(value)] = type(number)
    return number


def is_array(values: object) -> bool:
    """Say whether this is a NumPy array."""
    return is_numpy(values, "ndarray")


def is_table(values: object) -> bool:
    """Say whether this is a DataFrame or the like."""
    kind = type(values)
    marks = ("__arrow_c_stream__", "__dataframe__", "collect")
    return hasattr(kind, "columns") and any(hasattr(kind, mark) for mark in marks)


def is_column(values: object) -> bool:
    """Say whether this is a Series, an Index or an Arrow array."""
    kind = type(values)
    return hasattr(kind, "__array__") and (hasattr(kind, "isna") or hasattr(kind, "is_null"))


def is_mask(values: Any) -> bool:
    """Say whether this is an array or a column of booleans."""
    if is_array(values):  # NumPy takes microseconds to spell the name of a dtype
        return values.dtype.kind == "b" or (values.dtype.kind == "O" and bool in map(type, values))
    if not is_column(values):
        return False
    name = type_name(values)
    return "bool" in name or (name in ("object", "category") and bool in map(type, values))


def type_name(values: Any) -> str:
    """Return the name of the type of a column's items, in lower case."""
    return str(values.dtype if hasattr(values, "dtype") else values.type).lower()


def is_missing(value: Any) -> bool:
    """Say whether this is a NaN, a NaT, `pandas.NA` or NumPy's masked constant."""
    name = type(value).__name__
    if name == "Decimal":
        return bool(value != value)
    if ARRAYS:
        value = python_number(value)
        if type(value) is int or type(value) is float:
            return bool(value != value)
        if name in ("NAType", "NaTType", "MaskedConstant"):
            return True
        if is_numpy(value, "generic"):
            return value.dtype.kind in "fmM" and bool(value != value)
    return isinstance(value, float) and value != value


def number_type(dtype: Any) -> type | None:
    """Return `int`, `float` or None for an argument `dtype`, which may be NumPy's name for one."""
    if ARRAYS and (is_numpy(dtype, "dtype") or getattr(dtype, "__module__", "") == "numpy"):
        name = getattr(dtype, "__name__", None) or str(dtype)
        dtype = {"int64": int, "float64": float}.get(name, dtype)
    if dtype is not None and dtype is not int and dtype is not float:
        raise TypeError("dtype must be int or float")
    return dtype


def at_position(position: int) -> str:
    """Return the end of a message. A negative position means a single argument."""
    return "" if position < 0 else f" (at position {position})"


def refuse_missing(position: int) -> NoReturn:
    """Raise the error for a missing value."""
    raise ValueError(f"NaN and other missing values cannot be used{at_position(position)}")


def numbers_of(column: Any) -> Any:
    """Return a column of plain numbers as a NumPy array, with NaN for its gaps; else None."""
    name = type_name(column)
    if hasattr(modules.get("numpy"), "asarray") and "128" not in name:
        if name.startswith(("int", "uint", "float", "double", "half")):
            array = modules["numpy"].asarray(column)
            if array.dtype.kind in "iuf":
                return array
    return None


def items_of(column: Any) -> list[Any]:
    """Return a column's items as Python values."""
    return column.to_pylist() if hasattr(column, "to_pylist") else list(column)


def readable(values: Any) -> Any:
    """Return a column or a masked array as a plain array or a list, and anything else as it is.

    Refuse a table, and the gaps of a column or of a masked array.
    """
    if is_array(values):
        if not hasattr(values, "mask") or not values.ndim:
            return values
        gaps = modules["numpy"].ma.getmaskarray(values).nonzero()[0]
        return refuse_missing(gaps[0]) if len(gaps) else values.data
    if is_table(values):
        raise TypeError("expected one column of values, not a table; choose a column")
    if not is_column(values) or getattr(values, "nlevels", 1) > 1:  # a MultiIndex has no gaps
        return values
    array = numbers_of(values)
    if array is None:
        gaps = items_of(values.isna() if hasattr(values, "isna") else values.is_null())
        return refuse_missing(gaps.index(True)) if True in gaps else items_of(values)
    if array.dtype.kind == "f" and "int" in type_name(values):  # only a gap does that
        refuse_missing(int(array.argmax()))
    return array


def packed(values: Any, kinds: str, dtype: str) -> Any:
    """Return a flat array of one of these dtype kinds as a contiguous `dtype` one, else None.

    `values` has been through `readable`. What the conversion could change gives None too.
    """
    if type(values).__name__ == "array" and hasattr(values, "typecode"):
        if values.itemsize == 8 and values.typecode in ("d" if dtype == "float64" else "lq"):
            return values
        if values.typecode not in "uw" and hasattr(modules.get("numpy"), "asarray"):
            values = modules["numpy"].asarray(values)
    if not is_array(values) or values.ndim != 1 or values.dtype.kind not in kinds:
        return None
    if values.itemsize > 8:
        return None
    if values.dtype.kind == "u" and len(values) and int(values.max()) >> 63:
        return None
    return modules["numpy"].ascontiguousarray(values, dtype)


def number_array(values: Any) -> Any:
    """Return an array or a column of numbers as int64 or float64, with NaN for gaps; else None."""
    values = numbers_of(values) if is_column(values) else values
    if not is_array(values) or hasattr(values, "mask"):
        return None
    if values.dtype.kind == "f":
        return packed(values, "f", "float64")
    return packed(values, "iu", "int64")


def compare_exactly(arrays: tuple[Any, ...]) -> bool:
    """Say whether some arrays hold numbers that NumPy does not round to compare them."""
    kinds = {array.dtype.kind for array in arrays}
    if kinds != {"i", "f"}:
        return kinds < {"i", "f"}
    integers = [array for array in arrays if array.dtype.kind == "i" and len(array)]
    return all(-(2**53) <= array.min() and array.max() <= 2**53 for array in integers)


def new_array(count: int, dtype: str) -> Any:
    """Return a NumPy array that is yet to be filled."""
    return modules["numpy"].empty(count, dtype)


def typed_array(code: str, items: Any) -> Any:
    """Return an `array.array`. Its module takes milliseconds to import, so that waits until now."""
    from array import array

    return array(code, items)


def taken(values: Any, rows: Any) -> Any:
    """Return the items of an array or a list at some rows, in a new one of its kind."""
    if ARRAYS and is_array(values):
        return values.take(rows)
    items = list(map(values.__getitem__, rows.tolist()))
    return typed_array(values.typecode, items) if hasattr(values, "typecode") else items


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


def buffer_items(values: Any) -> list[Any]:
    """Copy the items of a buffer, or of anything else that is iterable, into a list."""
    try:
        view = memoryview(values)
    except TypeError:
        return list(values)
    if view.ndim != 1:
        raise TypeError("a buffer must have one dimension")
    from struct import error, iter_unpack

    try:
        items = []
        for (item,) in iter_unpack(view.format, view.tobytes()):
            items.append(item)
        return items
    except (error, ValueError):
        raise TypeError(f"cannot read a buffer of format {view.format!r}") from None


def to_array(items: list[Any], numbers: bool = True) -> Any:
    """Return results as an array of bool, int64 or float64 if they are such, else of objects.

    Unless they are `numbers` that were computed, each keeps its type, and none is too large.
    """
    types = set(map(type, items))
    dtype = "object"
    if types == {bool}:
        dtype = "bool"
    elif types <= {int}:
        try:
            return modules["numpy"].fromiter(items, "int64", len(items))
        except OverflowError:
            if numbers:
                raise OverflowError("a result does not fit an int64 array") from None
    elif types == {float}:
        dtype = "float64"
    elif numbers and types == {int, float}:
        if all(type(x) is float or abs(x) <= 2**53 for x in items):
            dtype = "float64"
    return modules["numpy"].fromiter(items, dtype, len(items))


def as_requested(values: Any, dtype: Any, copy: bool | None) -> Any:
    """Convert a new array or a list as the arguments of `__array__` ask."""
    if copy is False:
        raise ValueError("a container cannot be viewed as an array without a copy")
    return modules["numpy"].asarray(values, dtype)


def as_table(rows: Any) -> Any:
    """Return an array or a data frame as an array of two dimensions; anything else as None."""
    if not hasattr(rows, "__array__"):
        return None
    import numpy

    table = numpy.asanyarray(rows)
    if table.ndim != 2:
        raise ValueError(f"expected a table of two dimensions, not {table.ndim}")
    return table
