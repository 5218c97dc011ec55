"""One series of values with gaps, as the floats, ranks or objects that a statistic needs."""

from __future__ import annotations

from math import inf, nan
from sys import modules

from .arrays import (
    is_array,
    is_column,
    is_missing,
    is_numpy,
    items_of,
    numbers_of,
    python_number,
    type_name,
    typed_array,
)
from .flags import ARRAYS, TYPE_CHECKING

if TYPE_CHECKING:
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

    def like(self, values: Any) -> Column:
        """Return a column of some values of this one's kinds."""
        column = type(self).__new__(type(self))
        vars(column).update(vars(self), values=values)
        return column

    def paired(self, other: Column, start: int, stop: int) -> tuple[Column, Column]:
        """Return a stretch of two columns, each with a gap wherever the other has one."""
        pairs = zip(self.items(start, stop), other.items(start, stop))
        both = [(None, None) if x is None or y is None else (x, y) for x, y in pairs]
        return Column([x for x, _ in both], self.label), Column([y for _, y in both], other.label)

    def presence(self, start: int, stop: int) -> Any:
        """Return a float for each of some values, which is NaN for a gap."""
        return typed_array("d", [nan if x is None else 0.0 for x in self.values[start:stop]])

    def floats(self, start: int, stop: int) -> Any:
        """Return some values as an array of floats, or None if one might round."""
        items = self.values[start:stop]
        if self.kinds - {float} and not all(map(is_a_float, items)):
            return None
        return typed_array("d", [nan if x is None else x for x in items])

    def split(self, start: int, stop: int) -> tuple[Any, Any]:
        """Return the `floats`; and for 64-bit integers what those lack, which is else None."""
        return self.floats(start, stop), None

    def ranked(self, start: int, stop: int, ordered: bool) -> tuple[Any, Any]:
        """Return the ranks of some values, as floats, and the value of each rank."""
        items = self.items(start, stop)
        distinct = sorted(set(items) - {None}) if ordered else list(set(items) - {None})
        ranks = {None: nan, **{item: rank for rank, item in enumerate(distinct)}}
        return typed_array("d", map(ranks.__getitem__, items)), distinct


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
    if ARRAYS:
        return float(value) if is_numpy(value, "floating") else python_number(value)
    return value


class ArrayColumn(Column):
    """A flat NumPy array of numbers, perhaps masked. Nothing is copied until it is asked for."""

    def __init__(self, values: Any, integers: bool) -> None:
        self.values = values
        self.label = "the values"
        self.integers = integers
        self.kinds = set()

    def holds_infinity(self) -> bool:
        return not self.integers and bool(modules["numpy"].isinf(self.values).any())

    def items(self, start: int, stop: int) -> list[Any]:
        part = self.values[start:stop]
        part = part.astype("float64") if part.dtype.kind == "f" else part
        convert = int if self.integers else float
        return [None if x is None or x != x else convert(x) for x in part.tolist()]

    def paired(self, other: Column, start: int, stop: int) -> tuple[Column, Column]:
        if not isinstance(other, ArrayColumn):
            return Column.paired(self, other, start, stop)
        numpy = modules["numpy"]
        x, y = self.values[start:stop], other.values[start:stop]
        ours, theirs = self.presence(start, stop), other.presence(start, stop)
        if len(ours) and numpy.isnan([ours.min(), theirs.min()]).any():
            gaps = numpy.isnan(ours) | numpy.isnan(theirs)
            x, y = (
                numpy.where(gaps, nan, v) if v.dtype.kind == "f" else numpy.ma.array(v, mask=gaps)
                for v in (x, y)
            )
        return self.like(x), other.like(y)

    def presence(self, start: int, stop: int) -> Any:
        part = self.values[start:stop]
        if hasattr(part, "mask"):
            return part.astype("float64").filled(nan)
        return modules["numpy"].require(part, "float64", ["C", "A", "E"])

    def floats(self, start: int, stop: int) -> Any:
        floats = self.presence(start, stop)
        return None if self.values.dtype.kind in "iu" and (abs(floats) >= WHOLE).any() else floats

    def split(self, start: int, stop: int) -> tuple[Any, Any]:
        floats = self.floats(start, stop)
        if floats is not None:
            return floats, None
        part = self.values[start:stop]
        rests = part & 2047  # what is left then has at most 53 bits
        high = self.like(part - rests).presence(0, len(part))
        return high, (rests.filled(0) if hasattr(part, "mask") else rests).astype("float64")

    def ranked(self, start: int, stop: int, ordered: bool) -> tuple[Any, Any]:
        part = self.values[start:stop]
        if hasattr(part, "mask"):
            return Column.ranked(self, start, stop, ordered)
        distinct, ranks = modules["numpy"].unique(part, return_inverse=True)
        return ranks.astype("float64"), distinct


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


def stacked(columns: list[Column]) -> Column:
    """Return some columns, one after the other, as one."""
    if ARRAYS and all(type(c.values) is modules["numpy"].ndarray for c in columns):
        if len({(c.values.dtype, c.integers) for c in columns}) == 1:
            return columns[0].like(modules["numpy"].concatenate([c.values for c in columns]))
    return Column([x for c in columns for x in c.items(0, len(c.values))], columns[0].label)
