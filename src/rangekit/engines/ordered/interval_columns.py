"""Intervals as NumPy arrays of their keys, in the order of an `IntervalTree`. They never change.

Joins compute on these. A list that was made from arrays of numbers has nothing else, until a call
needs the tree: making its objects takes longer than a join.
"""

from __future__ import annotations

from sys import modules

from ...core.flags import TYPE_CHECKING
from ...interop.arrays import compare_exactly, is_array, taken, to_array
from ...interop.libraries import number_array

if TYPE_CHECKING:
    from typing import Any


class IntervalColumns:
    """`values` is a list or an array. `numbers` has them as an array, if they are of one type."""

    def __init__(self, kind: str, starts: Any, stops: Any, values: Any) -> None:
        self.kind = kind
        self.starts = starts
        self.stops = stops
        self.values = values
        numbers = values if is_array(values) else to_array(values, False)
        self.numbers = None if numbers.dtype.kind == "O" else numbers

    def as_lists(self) -> tuple[list[Any], list[Any], list[Any]]:
        """Return the starts, the stops and the values."""
        values = self.values.tolist() if is_array(self.values) else self.values
        return self.starts.tolist(), self.stops.tolist(), values

    def with_values(self, rows: Any, ranks: Any, as_arrays: bool) -> tuple[Any, Any]:
        """Turn the rows and the ranks of a join into its two columns."""
        if not as_arrays:
            found = taken(self.values, ranks)
            return rows.tolist(), found.tolist() if is_array(found) else found
        if self.numbers is not None and len(ranks):
            return rows, self.numbers.take(ranks)
        return rows, to_array(list(taken(self.values, ranks)), False)  # what was found decides

    def union(self) -> list[Any]:
        """Return the keys of the union, as pairs."""
        numpy = modules["numpy"]
        reach = numpy.maximum.accumulate(self.stops)
        lasts = (reach[:-1] < self.starts[1:]).nonzero()[0]
        starts = self.starts[numpy.append(0, lasts + 1)]
        stops = reach[numpy.append(lasts, -1)]
        return list(zip(starts.tolist(), stops.tolist()))


def sound_ends(starts: Any, stops: Any) -> tuple[Any, Any] | None:
    """Return two columns as arrays, if they are numbers and the ends of intervals; else None."""
    lows, highs = number_array(starts), number_array(stops)
    if lows is None or highs is None or not 0 < len(lows) == len(highs):
        return None
    return (lows, highs) if compare_exactly((lows, highs)) and (lows < highs).all() else None


def order_of_ends(starts: Any, stops: Any) -> Any:
    """Return the rows in the order of start, then stop, then row.

    NumPy's stable sorts are several times slower, so they get only the rows whose starts tie.
    """
    numpy = modules["numpy"]
    order = starts.argsort()
    ordered = starts[order]
    same = ordered[1:] == ordered[:-1]
    ties = (numpy.append(same, False) | numpy.append(False, same)).nonzero()[0]
    rows = numpy.sort(order[ties])
    order[ties] = rows[numpy.lexsort((stops[rows], starts[rows]))]
    return order.astype("int64", copy=False)
