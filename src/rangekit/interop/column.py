"""One series of values with gaps, as the floats, ranks or objects that a statistic needs."""

from __future__ import annotations

from math import inf, nan
from sys import modules

from ..core.flags import ARRAYS, TYPE_CHECKING
from .arrays import is_array, is_masked, is_missing, is_numpy, python_number, typed_array

if TYPE_CHECKING:
    from typing import Any

WHOLE = 1 << 53  # floats hold every integer up to here


class Column:
    """A list of values of some `kinds`, in which None is a gap."""

    def __init__(self, values: Any) -> None:
        self.values: Any = [
            x if type(x) is int or (type(x) is float and x == x) else present(x) for x in values
        ]
        self.kinds = set(map(type, self.values)) - {type(None)}
        self.integers = all(issubclass(kind, int) for kind in self.kinds)

    def like(self, values: Any) -> Column:
        """Return a column of some of this one's values."""
        column = Column(())
        column.values, column.kinds, column.integers = values, self.kinds, self.integers
        return column

    def part(self, start: int, stop: int) -> Column:
        """Return a stretch."""
        return self if stop - start == len(self.values) else self.like(self.values[start:stop])

    def holds_infinity(self) -> bool:
        """Say whether a value is infinite."""
        return not self.integers and (inf in self.values or -inf in self.values)

    def items(self) -> list[Any]:
        """Return the values, with None for a gap."""
        return self.values  # type: ignore[no-any-return]

    def paired(self, other: Column) -> tuple[Column, Column]:
        """Return two columns, each with a gap wherever the other has one."""
        pairs = zip(self.items(), other.items())
        both = [(None, None) if x is None or y is None else (x, y) for x, y in pairs]
        return Column(x for x, _ in both), Column(y for _, y in both)

    def presence(self) -> Any:
        """Return a float for each value, which is NaN for a gap."""
        return typed_array("d", [nan if x is None else 0.0 for x in self.values])

    def floats(self) -> Any:
        """Return the values as an array of floats, or None if one might round."""
        if self.kinds - {float} and not all(map(is_a_float, self.values)):
            return None
        return typed_array("d", [nan if x is None else x for x in self.values])

    def split(self) -> tuple[Any, Any]:
        """Return the `floats`; and for 64-bit integers the low bits that those lack, else None."""
        return self.floats(), None

    def ranked(self) -> tuple[Any, list[Any]]:
        """Return the ranks of the values, as floats, and the value of each rank."""
        items = self.items()
        distinct = sorted(set(items) - {None})
        ranks = {None: nan, **{item: rank for rank, item in enumerate(distinct)}}
        return typed_array("d", map(ranks.__getitem__, items)), distinct

    def comparable(self) -> Any:
        """Return floats that compare as the values do: those themselves, or else their ranks."""
        floats = self.floats()
        return self.ranked()[0] if floats is None else floats


def is_a_float(value: Any) -> bool:
    """Say whether a gap or a number can be a float as it is."""
    if isinstance(value, int):
        return abs(value) <= WHOLE
    return value is None or isinstance(value, float)


def present(value: Any) -> Any:
    """Return a value as Python's own, or None if it is missing."""
    if value is None or is_missing(value):
        return None
    if ARRAYS and is_numpy(value, "floating"):
        if float(value) == value:
            return float(value)
        from fractions import Fraction  # a long double

        return Fraction(*value.as_integer_ratio())
    return python_number(value) if ARRAYS else value


class ArrayColumn(Column):
    """A flat NumPy array of numbers, perhaps masked. Nothing is copied until it is asked for."""

    kinds: set[type] = set()  # noqa: RUF012

    def __init__(self, values: Any) -> None:
        self.values = values
        self.integers = values.dtype.kind != "f"

    def like(self, values: Any) -> Column:
        return ArrayColumn(values)

    def holds_infinity(self) -> bool:
        return not self.integers and bool(modules["numpy"].isinf(self.values).any())

    def items(self) -> list[Any]:
        convert = int if self.integers else float
        return [None if x is None or x != x else convert(x) for x in self.values.tolist()]

    def paired(self, other: Column) -> tuple[Column, Column]:
        if not isinstance(other, ArrayColumn):
            return Column.paired(self, other)
        numpy = modules["numpy"]
        ours, theirs = self.presence(), other.presence()
        if not len(ours) or not numpy.isnan([ours.min(), theirs.min()]).any():
            return self, other
        gaps = numpy.isnan(ours) | numpy.isnan(theirs)
        return self.masked(gaps), other.masked(gaps)

    def masked(self, gaps: Any) -> Column:
        """Return this column with more gaps."""
        if self.integers:
            return ArrayColumn(modules["numpy"].ma.array(self.values, mask=gaps))
        return ArrayColumn(modules["numpy"].where(gaps, nan, self.values))

    def presence(self) -> Any:
        if is_masked(self.values):
            return self.values.astype("float64").filled(nan)
        floats = modules["numpy"].ascontiguousarray(self.values, "float64")
        return floats if floats.flags.aligned else floats.copy()

    def floats(self) -> Any:
        floats = self.presence()
        if self.integers and len(floats):
            numpy = modules["numpy"]
            if numpy.fmax.reduce(floats) >= WHOLE or numpy.fmin.reduce(floats) <= -WHOLE:
                return None
        return floats

    def split(self) -> tuple[Any, Any]:
        floats = self.floats()
        if floats is not None:
            return floats, None
        low_bits = self.values & 2047  # what is left then has at most 53 bits
        high = ArrayColumn(self.values - low_bits).presence()
        return high, modules["numpy"].ma.filled(low_bits, 0).astype("float64")

    def ranked(self) -> tuple[Any, list[Any]]:
        if is_masked(self.values):
            return Column.ranked(self)
        distinct, ranks = modules["numpy"].unique(self.values, return_inverse=True)
        return ranks.astype("float64"), distinct.tolist()


def column_of(values: Any) -> Column:
    """Return a list, or an array of numbers, as a column. Long doubles need objects."""
    if ARRAYS and is_array(values):
        if values.itemsize <= 8:
            return ArrayColumn(values)
        values = values.tolist()
    return Column(values)


def joined_columns(columns: list[Column]) -> Column:
    """Return some columns, one after the other, as one."""
    if ARRAYS and all(type(c) is ArrayColumn and not is_masked(c.values) for c in columns):
        if len({column.values.dtype for column in columns}) == 1:
            return ArrayColumn(modules["numpy"].concatenate([c.values for c in columns]))
    return Column(x for column in columns for x in column.items())
