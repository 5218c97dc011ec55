"""NumPy's scalars and arrays, and `array.array`, which stands in where NumPy is not loaded."""

from __future__ import annotations

from sys import modules

from ..core.flags import ARRAYS, TYPE_CHECKING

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


def is_masked(values: object) -> bool:
    """Say whether this is a masked array."""
    return is_array(values) and hasattr(values, "mask")


def is_unreal(value: Any) -> bool:
    """Say whether this is a NumPy time or complex number, which `float` would take."""
    return is_numpy(value, "generic") and value.dtype.kind in "cmM"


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


def with_gaps(values: Any, rows: Any) -> Any:
    """Return an array with gaps at some rows: NumPy's as a masked one, any other as a list."""
    if ARRAYS and is_array(values):
        if not len(rows):
            return values
        mask = modules["numpy"].zeros(len(values), bool)
        mask[rows] = True
        return modules["numpy"].ma.array(values, mask=mask)
    items = values.tolist()
    for row in rows:
        items[row] = None
    return items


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


def scattered(values: Any, places: Any) -> Any:
    """Return a plain array with each item moved to its place, which is quicker than `taken`."""
    moved = modules["numpy"].empty(len(values), values.dtype)
    moved[places] = values
    return moved


def zero_words(count: int) -> Any:
    """Return a contiguous array of 64-bit zeros."""
    if ARRAYS and hasattr(modules.get("numpy"), "zeros"):
        return modules["numpy"].zeros(count, "int64")
    return typed_array("q", [0]) * count


def stable_order(keys: Any) -> Any:
    """Return the rows of an array in the order of its items, as a contiguous array."""
    if ARRAYS and is_array(keys):
        return keys.argsort(kind="stable").astype("int64", copy=False)
    return typed_array("q", sorted(range(len(keys)), key=keys.__getitem__))


def tiled(values: Any, copies: int) -> Any:
    """Return copies of an array, one after the other."""
    return modules["numpy"].tile(values, copies)


def multiples(step: int, count: int) -> Any:
    """Return a contiguous array of the first multiples of a step, from the step itself."""
    if ARRAYS and count > 1:
        return modules["numpy"].arange(1, count + 1, dtype="int64") * step
    words = zero_words(1)
    words[0] = step
    return words


def array_codes(labels: Any) -> tuple[Any, int]:
    """Return a new array with a code for each number or time, -1 for a gap; and a bound on them."""
    numpy = modules["numpy"]
    gaps = None
    if is_masked(labels) or labels.dtype.kind not in "biu":
        gaps = numpy.ma.getmaskarray(labels) | numpy.isnan(numpy.asarray(labels))
    labels = numpy.asarray(labels, labels.dtype.newbyteorder("="))
    if labels.dtype.kind in "mM":
        labels = labels.view("int64")
    low = high = 0
    if labels.dtype.kind != "f" and len(labels):
        low, high = int(labels.min()), int(labels.max())
    if labels.dtype.kind != "f" and high - low <= len(labels) and high < 1 << 63:
        codes, bound = numpy.subtract(labels, low, dtype="int64", casting="unsafe"), high - low + 1
    else:
        if hasattr(modules.get("pandas"), "factorize") and labels.itemsize in (4, 8):
            codes, distinct = modules["pandas"].factorize(labels)
        else:
            distinct, codes = numpy.unique(labels, return_inverse=True)
        codes, bound = codes.astype("int64", copy=False), len(distinct)
    if gaps is not None:
        codes[gaps] = -1
    return codes, bound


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
