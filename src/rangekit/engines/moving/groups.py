"""The groups of `by`: labels of any kind as codes, and rows in the order of their groups."""

from __future__ import annotations

from math import nan
from sys import modules

from ...core.arrays import (
    is_array,
    is_column,
    is_missing,
    is_table,
    items_of,
    numbers_of,
    taken,
    typed_array,
)
from ...core.flags import ARRAYS, TYPE_CHECKING
from .grouping import invert, number_labels, sort_codes

if TYPE_CHECKING:
    from typing import Any


def zero_words(count: int) -> Any:
    """Return a contiguous array of 64-bit zeros."""
    if ARRAYS and "numpy" in modules:
        return modules["numpy"].zeros(count, "int64")
    return typed_array("q", [0]) * count


def codes_of(labels: Any) -> tuple[Any, int]:
    """Return a new array of each label's code, or -1 if it is missing, and a bound on them."""
    if ARRAYS:
        if is_table(labels) or getattr(labels, "ndim", 1) != 1:
            raise TypeError("by must be one column of labels, or a tuple of such columns")
        numbers = numbers_of(labels) if is_column(labels) else labels
        plain = is_array(numbers) and not hasattr(numbers, "mask")
        if plain and numbers.dtype.kind in "iu" and len(numbers):
            low, high = int(numbers.min()), int(numbers.max())
            if high - low <= len(numbers) and high < 1 << 63:
                return modules["numpy"].subtract(
                    numbers, low, dtype="int64", casting="unsafe"
                ), high - low + 1
        if hasattr(labels, "factorize") or (plain and numbers is labels and "pandas" in modules):
            codes, distinct = modules["pandas"].factorize(labels)
            return codes.astype("int64"), len(distinct)
        if is_column(labels) or is_array(labels):
            labels = labels.tolist() if is_array(labels) else items_of(labels)
    if isinstance(labels, str) or not hasattr(labels, "__iter__"):
        raise TypeError("by must hold a label for each row; pass the column itself, not its name")
    items = list(labels)
    codes = zero_words(len(items))
    distinct = number_labels(items, codes)
    gaps = {code for code, label in enumerate(distinct) if label is None or is_missing(label)}
    if gaps:
        for row, code in enumerate(codes.tolist()):
            codes[row] = -1 if code in gaps else code
    return codes, len(distinct)


def joint_codes(first: Any, second: Any, bound: int) -> tuple[Any, int]:
    """Return the codes of the pairs of two codes, of which the second are below a bound."""
    if ARRAYS and is_array(first):
        codes, count = codes_of((first + 1) * (bound + 1) + second)
        codes[(first < 0) | (second < 0)] = -1
        return codes, count
    return codes_of([None if min(pair) < 0 else pair for pair in zip(first, second)])


class Groups:
    """`places` has each row's place in the order of the groups, and `ends` where each group ends.

    The rows from `labelled` on have a missing label.
    """

    def __init__(self, by: Any, size: int) -> None:
        several = type(by) is tuple and by and all(map(is_labels, by))
        codes, bound = None, 0
        columns = by if several else [by]
        for labels in columns:
            more, count = codes_of(labels)
            if len(more) != size:
                raise ValueError(f"there are {len(more)} labels for {size} values")
            codes, bound = (more, count) if codes is None else joint_codes(codes, more, count)
        self.places: Any = codes
        self.ends = zero_words(bound + 1)
        sort_codes(self.places, self.ends)
        self.labelled = int(self.ends[bound - 1]) if bound else 0
        self.known_order: Any = None  # by hand, since functools is slow to import

    @property
    def order(self) -> Any:
        """The row at each place. Most statistics of arrays do without it."""
        if self.known_order is None:
            order = zero_words(len(self.places))
            invert(self.places, order)
            self.known_order = order
        return self.known_order

    def arranged(self, values: Any) -> Any:
        """Return the items of an array or a list in the order of the groups."""
        if ARRAYS and is_array(values) and not hasattr(values, "mask"):
            arranged = modules["numpy"].empty(len(values), values.dtype)
            arranged[self.places] = values  # each group's writes are neighbours; reads would not be
            return arranged
        return taken(values, self.order)

    def restored(self, results: Any, step: int) -> Any:
        """Return results in the order of the rows, with NaN for those that have no label."""
        if self.labelled < len(results):
            results[self.labelled :] = [nan] * (len(results) - self.labelled)
        return taken(results, self.places[::step])


def is_labels(value: object) -> bool:
    """Say whether an item of a tuple is a whole column, and not one label."""
    return hasattr(value, "__iter__") and not isinstance(value, (str, bytes))
