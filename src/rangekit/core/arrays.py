"""Recognising NumPy arrays and buffers. NumPy is only ever used if the caller has imported it."""

from __future__ import annotations

from sys import modules

from .constants import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def is_array(values: object) -> bool:
    """Say whether this is a NumPy array."""
    numpy = modules.get("numpy")
    return numpy is not None and isinstance(values, numpy.ndarray)


def is_numpy(value: object, kind: str) -> bool:
    """Say whether this is an instance of the NumPy class with the given name."""
    numpy = modules.get("numpy")
    return numpy is not None and isinstance(value, getattr(numpy, kind))


def packed(values: Any, kinds: str, dtype: str | None) -> Any:
    """Return a flat array of one of these dtype kinds as a contiguous `dtype` one, else None.

    Arrays that the conversion could change, such as masked ones or large uint64, give None too.
    """
    if not is_array(values) or values.ndim != 1 or values.dtype.kind not in kinds:
        return None
    if hasattr(values, "mask") or values.itemsize > 8:
        return None
    if values.dtype.kind == "u" and len(values) and int(values.max()) >> 63:
        return None
    return modules["numpy"].ascontiguousarray(values, dtype)


def new_array(count: int, dtype: str) -> Any:
    """Return a NumPy array that is yet to be filled."""
    return modules["numpy"].empty(count, dtype)


def listed(values: Any) -> list[Any]:
    """Copy any iterable, NumPy array or buffer into a new list."""
    if is_array(values):
        return list(values.copy())  # the rows of a matrix would otherwise be views
    if isinstance(values, memoryview) or not hasattr(values, "__iter__"):
        try:
            view = memoryview(values)
        except TypeError:
            return list(values)
        if view.ndim != 1:
            raise TypeError("a buffer must have one dimension")
        from struct import error, iter_unpack

        try:
            return [item for (item,) in iter_unpack(view.format, view.tobytes())]
        except (error, ValueError):
            raise TypeError(f"cannot read a buffer of format {view.format!r}") from None
    return list(values)


def to_array(items: list[Any]) -> Any:
    """Return results as an array of bool, int64 or float64 if they are such, else of objects."""
    types = set(map(type, items))
    dtype = "object"
    if types == {bool}:
        dtype = "bool"
    elif types <= {int}:
        dtype = "int64"
        if items and not -(2**63) <= min(items) <= max(items) < 2**63:
            raise OverflowError("a result does not fit an int64 array")
    elif types <= {int, float} and all(type(x) is float or abs(x) <= 2**53 for x in items):
        dtype = "float64"
    array = new_array(len(items), dtype)
    for i, item in enumerate(items):
        array[i] = item
    return array
