"""Converting one argument that is to be stored or searched for."""

from __future__ import annotations

from ..interop.arrays import is_missing, is_numpy, is_unreal, python_number, refuse_missing
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import isfinite

    from .ints import refuse_overflow
    from .machine import as_wide, fits, narrow, wide
if TYPE_CHECKING:
    from typing import Any

FLOAT_LIMIT = (1 << 1024) - (1 << 970)  # the least that rounds to infinity


def plain(value: Any, position: int) -> Any:
    """Refuse a missing value, and turn a NumPy number, which would wrap, into a Python one.

    `position` is the value's place in a batch, for the message, or -1.
    """
    kind = type(value)
    if kind is int or kind is str or (kind is float and value == value):
        return value
    if isinstance(value, tuple):
        return plain_fields(value) if ARRAYS else value
    if ARRAYS:
        value = python_number(value)
    if is_missing(value):
        refuse_missing(position)
    return value


def plain_fields(value: Any) -> Any:
    """Turn the NumPy numbers in a tuple, or in those inside it, into Python's."""
    for field in value:
        if type(field) is not int and type(field) is not float and plain_field(field) is not field:
            if type(value) is tuple:
                return tuple(map(plain_field, value))
            return value._make(map(plain_field, value)) if hasattr(value, "_make") else value
    return value


def plain_field(field: Any) -> Any:
    """Convert one field of a tuple, which may be missing."""
    return plain_fields(field) if isinstance(field, tuple) else python_number(field)


def is_float(value: object) -> bool:
    """Say whether a value is a Python or NumPy float."""
    if ARRAYS and type(value) is not int and is_numpy(value, "floating"):
        return True
    return isinstance(value, float)


def is_infinite(value: Any) -> bool:
    """Say whether a float is infinite."""
    return bool(value == value) and not isfinite(value)


def as_exact(value: Any, advice: str, position: int) -> int:
    """Convert an integer to a wide. `advice` tells whoever gave a float what takes one."""
    if ARRAYS and type(value) is not int:
        value = python_number(value)
    if type(value) is not int:
        if is_float(value):
            remedy = (
                "; for no limit, use a large integer such as 2**62"
                if is_infinite(value)
                else advice
            )
            raise TypeError(f"expected an integer, not {value}{remedy}")
        if is_missing(value):
            refuse_missing(position)
    return as_wide(value)


def as_word(value: Any, advice: str) -> int:
    """Convert an integer that is to be stored."""
    number = as_exact(value, advice, -1)
    if not fits(number):
        refuse_overflow()
    return narrow(number)


def finite(weight: float, position: int) -> float:
    """Refuse NaN and the infinities."""
    if not isfinite(weight):
        if weight != weight:
            refuse_missing(position)
        raise ValueError(f"a weight or mass must be finite, not {weight}")
    return weight


def as_weight(value: Any, position: int) -> float:
    """Convert any finite real number, but not text, to a float."""
    if ARRAYS and type(value) is not float:
        value = python_number(value)
    if type(value) is not float and type(value) is not int:
        if is_missing(value):
            refuse_missing(position)
        real = hasattr(value, "__float__") or hasattr(value, "__index__")
        if not real or isinstance(value, (str, bytes, complex)) or is_unreal(value):
            raise TypeError(f"expected a real number, not {type(value).__name__}")
    weight = float(value)
    if ARRAYS and type(value) is not float and is_float(value) and weight != value:
        raise ValueError(f"a float cannot hold the long double {value}; convert it first")
    return finite(weight, position)


def as_floor(value: Any) -> int:
    """Convert any real number to a wide, rounding down."""
    return as_wide(value) if type(value) is int else as_doubled(value) >> 1


def as_doubled(value: Any) -> int:
    """Convert any real number to twice its floor, plus 1 if it is no integer.

    That compares with twice a word exactly as the number compares with the word.
    """
    if type(value) is not int:
        value = plain(value, -1)
        if not hasattr(value, "__index__") and hasattr(value, "as_integer_ratio"):
            if value != value:
                refuse_missing(-1)
            if not -(1 << 65) < value < 1 << 65:
                return wide(1 if value > 0 else -1) << 66
            top, bottom = value.as_integer_ratio()
            return as_wide(top // bottom - -top // bottom)
    return 2 * as_wide(value)
