"""Converting many arguments at once, and handing many results back."""

from __future__ import annotations

from ..interop.arrays import is_array, new_array, packed, to_array
from ..interop.libraries import is_mask, listed, readable
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import isfinite

    from .ints import Ints, refuse_overflow
    from .machine import HIGHEST, LOWEST, box, to_bits, to_float, transfer
    from .values import as_exact, as_floor, as_weight, finite, is_float, plain
if TYPE_CHECKING:
    from typing import Any


def sized(values: Any) -> Any:
    """Return an array of numbers as such, and anything else as a new list."""
    if ARRAYS and type(values) is not list:
        values = readable(values)
        if is_array(values) or hasattr(values, "typecode"):
            return values
    return listed(values)


def copy_in(words: Ints, array: Any) -> None:
    """Fill an `Ints` from a contiguous array of 64-bit items."""
    words.resize(len(array))
    transfer(words.data, 0, words.size, array, False)


def are_words(items: list[Any]) -> bool:
    """Say whether a list holds only plain integers of 64 bits."""
    for item in items:
        if type(item) is not int or not LOWEST <= item <= HIGHEST:
            return False
    return True


def gather(values: Any, advice: str) -> Ints:
    """Copy integers of any size."""
    ints = Ints()
    items = sized(values)
    if ARRAYS and type(items) is not list:
        array = packed(items, "iu", "int64")
        if array is not None:
            copy_in(ints, array)
            return ints
        items = listed(items)
    if not COMPILED and are_words(items):
        ints.data, ints.size, ints.capacity = items, len(items), len(items)
        return ints
    ints.reserve(len(items))
    for item in items:
        ints.push_wide(as_exact(item, advice, ints.size))
    return ints


def gather_words(values: Any, advice: str) -> Ints:
    """Copy integers that are to be stored."""
    ints = gather(values, advice)
    if ints.beyond is not None:
        refuse_overflow()
    return ints


def gather_floors(values: Any) -> Ints:
    """Copy any real numbers, rounded down."""
    items = sized(values)
    if ARRAYS and type(items) is not list and packed(items, "iu", "int64") is not None:
        return gather(items, "")
    floors = Ints()
    for item in listed(items):
        floors.push_wide(as_floor(plain(item, floors.size)))
    return floors


def gather_positions(values: Any) -> Ints:
    """Copy indices, or the ends of ranges."""
    if ARRAYS and type(values) is not list and is_mask(values):
        raise TypeError("expected indices, not a boolean array; for a mask, use np.flatnonzero")
    ints = gather(values, "")
    if ints.beyond is not None:
        raise IndexError("index out of range")
    return ints


def holds_floats(items: Any) -> bool:
    """Say whether a result of `sized` holds a float."""
    if ARRAYS and type(items) is not list:
        if not is_array(items):
            return items.typecode in "fd"
        if items.dtype.kind != "O":
            return bool(items.dtype.kind == "f")
    for item in items:
        if type(item) is not int and is_float(item):
            return True
    return False


def gather_floats(values: Any) -> Ints:
    """Copy finite real numbers, as floats."""
    weights = Ints()
    items = sized(values)
    if ARRAYS and type(items) is not list:
        array = packed(items, "iuf", "float64")
        if array is not None:
            copy_in(weights, array)
            for i in range(weights.size):
                if not isfinite(to_float(weights.data[i])):
                    finite(to_float(weights.data[i]), i)
            return weights
        items = listed(items)
    weights.reserve(len(items))
    for item in items:
        weights.push(to_bits(as_weight(item, weights.size)))
    return weights


def one_each(values: Any, count: int) -> Any:
    """Return the argument of a batch update, with a single number repeated for every item."""
    if ARRAYS and is_array(values) and not values.ndim:
        values = values[()]
    if not hasattr(values, "__iter__") or type(values).__name__ == "MaskedConstant":
        if hasattr(values, "__index__") or hasattr(values, "__float__"):
            return [values] * count
    return values


def newest(values: Any, most: int) -> Any:
    """Return values of which only the last `most` matter, in little more memory than those take."""
    if ARRAYS:
        values = readable(values)
        if is_array(values) or not hasattr(values, "__iter__") or isinstance(values, memoryview):
            return values
    if most == HIGHEST:
        return values
    last = []
    position = 0
    for value in values:
        last.append(plain(value, position))
        position += 1
        if (len(last) - 64) >> 1 > most:
            del last[: len(last) - most]
    return last


def same_length(first: int, second: int) -> None:
    """Check two arguments of a batch call against each other."""
    if first != second:
        raise ValueError(f"the arguments differ in length: {first} and {second}")


def export(results: Ints, floats: bool, as_array: bool) -> Any:
    """Return integers or floats as a list or as a NumPy array."""
    if ARRAYS and as_array and results.beyond is None:
        array = new_array(results.size, "float64" if floats else "int64")
        transfer(results.data, 0, results.size, array, True)
        return array
    if not COMPILED and results.beyond is None:
        return results.data[: results.size]
    items = []
    for i in range(results.size):
        if floats:
            items.append(to_float(results.data[i]))
        else:
            items.append(box(results.at(i)))
    if ARRAYS and as_array:
        return to_array(items)
    return items
