"""The order in which the rows are taken: by the groups of `by`, and perhaps by time."""

from __future__ import annotations

from math import nan

from ...core.coordinates import datetime
from ...core.flags import ARRAYS, TYPE_CHECKING
from ...core.keys import by_instant
from ...interop.arrays import (
    array_codes,
    is_array,
    is_masked,
    is_missing,
    multiples,
    scattered,
    stable_order,
    taken,
    typed_array,
    zero_words,
)
from ...interop.libraries import is_foreign, source_of
from .grouping import invert, number_labels, sort_codes, subtract_distances

if TYPE_CHECKING:
    from typing import Any

    from ...core.times import Ticks
    from ...interop.source import Source


def label_columns(by: Any) -> list[Any]:
    """Return the columns of `by`. In a list, a tuple is one row's label and not a column."""
    if type(by) is tuple and by:
        several = all(hasattr(x, "__iter__") and not isinstance(x, (str, bytes)) for x in by)
    else:
        several = (
            type(by) is list and bool(by) and all(type(x) is list or is_foreign(x) for x in by)
        )
    return list(by) if several else [by]


def codes_of(source: Source) -> tuple[Any, int]:
    """Return a new array of each label's code, or -1 if it is missing, and a bound on them."""
    if source.is_table or getattr(source.data, "ndim", 1) != 1:
        raise TypeError("by must be one column of labels, or a list of such columns")
    if isinstance(source.data, str) or not hasattr(source.data, "__iter__"):
        raise TypeError("by must hold a label for each row; pass the column itself, not its name")
    return source.codes() or object_codes(source.items())


def object_codes(labels: list[Any]) -> tuple[Any, int]:
    """Do as `codes_of` for Python's objects. A time with a zone counts as its instant."""
    codes = zero_words(len(labels))
    distinct = number_labels(labels, codes)
    if any(isinstance(x, (datetime, tuple)) and by_instant(x) is not x for x in distinct):
        distinct = number_labels(list(map(by_instant, labels)), codes)
    gaps = {code for code, label in enumerate(distinct) if label is None or is_missing(label)}
    if gaps:
        for row, code in enumerate(codes.tolist()):
            codes[row] = -1 if code in gaps else code
    return codes, len(distinct)


def joint_codes(first: Any, second: Any, bound: int) -> tuple[Any, int]:
    """Return the codes of the pairs of two codes, of which the second are below a bound."""
    if ARRAYS and is_array(first):
        codes, count = array_codes((first + 1) * (bound + 1) + second)
        codes[(first < 0) | (second < 0)] = -1
        return codes, count
    return object_codes([None if min(pair) < 0 else pair for pair in zip(first, second)])


class Rows:
    """Series of `size` rows, of which every `step`th is wanted.

    The rows are taken in segments, which end at `ends`: one for each series or for each group.
    Unless they keep their order, `places` has each row's place. Rows that have no label or no time
    come after the last segment. `early_step` is the step, if it can be taken before the end.
    """

    def __init__(self, size: int, copies: int, step: int) -> None:
        self.size = size
        self.step = step
        self.early_step = step if copies == 1 else 1
        self.ends = multiples(size, copies)
        self.places: Any = None
        self.known_order: Any = None

    def arrange(self, columns: list[Any], ticks: Ticks | None) -> None:
        """Order the rows by some columns of labels, and then by their times if those are given."""
        codes, bound = None, 1
        for labels in columns:
            more, count = codes_of(source_of(labels))
            if len(more) != self.size:
                raise ValueError(f"there are {len(more)} labels for {self.size} values")
            codes, bound = (more, count) if codes is None else joint_codes(codes, more, count)
        places = zero_words(self.size) if codes is None else codes
        if ticks is not None:
            for row in ticks.missing:
                places[row] = -1
            by_time = stable_order(ticks.values)
            places = taken(places, by_time)
        ends = zero_words(max(bound, 1) + 1)
        sort_codes(places, ends)
        self.places = places if ticks is None else taken(places, inverse(by_time))
        self.ends = ends[: len(ends) - 1]
        self.early_step = 1

    def order(self) -> Any:
        """Return the row at each place; None if they keep their order."""
        if self.known_order is None and self.places is not None:
            self.known_order = inverse(self.places)
        return self.known_order

    def row_at(self, place: int) -> int:
        """Return the row that has a place."""
        return place % self.size if self.places is None else int(self.order()[place])

    def keeps(self, place: int) -> bool:
        """Say whether the result of a place is wanted."""
        return self.step == 1 or not self.row_at(place) % self.step

    def arranged(self, values: Any) -> Any:
        """Return the items of an array or a list in the order of the places."""
        if ARRAYS and is_array(values) and not is_masked(values):
            return scattered(values, self.places)
        return taken(values, self.order())

    def restored(self, results: Any) -> Any:
        """Return the wanted results in the order of the rows, with NaN for those of no segment."""
        computed = int(self.ends[len(self.ends) - 1])
        if computed < self.size:
            results[computed:] = [nan] * (self.size - computed)
        return taken(results, self.places[:: self.step])

    def behind(self, distances: Any) -> Any:
        """Return the row that lies some distance behind each wanted one; -1 for NaN."""
        rows = zero_words(len(distances))
        subtract_distances(
            rows, typed_array("d", distances) if type(distances) is list else distances, self.step
        )
        return rows


def inverse(permutation: Any) -> Any:
    """Return where each number lies in a permutation."""
    found = zero_words(len(permutation))
    invert(permutation, found)
    return found
