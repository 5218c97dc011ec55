"""Converting the weights of a `SumTree`. A batch of floats travels as the words of an `Ints`."""

from __future__ import annotations

from .arrays import is_array, is_numpy, listed, new_array, packed
from .constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import isfinite

    from .ints import Ints, gather
    from .machine import as_wide, to_bits, to_float, transfer
if TYPE_CHECKING:
    from typing import Any

NEEDS_FLOAT = "this SumTree holds integers; create it with dtype=float to use floats"


def is_float(value: object) -> bool:
    """Say whether a value is a Python or NumPy float."""
    return type(value) is not int and (isinstance(value, float) or is_numpy(value, "floating"))


def holds_floats(values: Any) -> bool:
    """Say whether a list or array holds a float."""
    if is_array(values) and values.dtype.kind != "O":
        return bool(values.dtype.kind == "f")
    for value in values:
        if is_float(value):
            return True
    return False


def as_exact(value: Any) -> int:
    """Convert an argument of an integer tree to a wide."""
    if is_float(value):
        raise TypeError(NEEDS_FLOAT)
    return as_wide(value)


def gather_exact(values: Any) -> Ints:
    """Convert many arguments of an integer tree."""
    items = values if is_array(values) else listed(values)
    if len(items) and holds_floats(items):
        raise TypeError(NEEDS_FLOAT)
    return gather(items)


def finite(weight: float) -> float:
    """Refuse NaN and the infinities."""
    if not isfinite(weight):
        raise ValueError(f"a weight or mass must be finite, not {weight}")
    return weight


def as_weight(value: Any) -> float:
    """Convert an argument of a float tree: any real number, but not text."""
    if type(value) is not float and type(value) is not int:
        real = hasattr(value, "__float__") or hasattr(value, "__index__")
        if not real or isinstance(value, (str, bytes, complex)) or is_numpy(value, "complex64"):
            raise TypeError(f"expected a real number, not {type(value).__name__}")
    weight = float(value)
    return finite(weight)


def gather_floats(values: Any) -> Ints:
    """Convert many arguments of a float tree."""
    weights = Ints()
    array = packed(values, "iuf", "float64")
    if array is None:
        for value in listed(values):
            weights.push(to_bits(as_weight(value)))
    else:
        weights.reserve(len(array))
        weights.size = len(array)
        transfer(weights.data, weights.size, array, False)
        for i in range(weights.size):
            finite(to_float(weights.data[i]))
    return weights


def export_floats(weights: Ints, as_array: bool) -> Any:
    """Return floats as a list or a float64 array."""
    if not as_array:
        items = []
        for i in range(weights.size):
            items.append(to_float(weights.data[i]))
        return items
    array = new_array(weights.size, "float64")
    transfer(weights.data, weights.size, array, True)
    return array
