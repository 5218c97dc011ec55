"""The ends of many ranges in one order, from which an empty `RangeMap` is filled at once."""

from __future__ import annotations

from ..interop.arrays import new_array, taken
from ..interop.libraries import is_foreign, number_array
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from .coordinates import ANY_KIND, NUMBER_KIND, as_span, key_array, listed_points
if TYPE_CHECKING:
    from typing import Any


class SortedEnds:
    """`keys` in order, and their `points`. `order` is the array that `load_ends` takes."""

    def __init__(self, keys: list[Any], points: list[Any], order: Any, kind: str) -> None:
        self.keys = keys
        self.points = points
        self.order = order
        self.kind = kind

    def __len__(self) -> int:
        """Count the ranges."""
        return len(self.keys) >> 1


if ARRAYS:

    def ends_of_columns(starts: Any, stops: Any) -> SortedEnds | None:
        """Sort the ends by their columns' keys; None unless those are sound and of one type."""
        if not is_foreign(starts) or not is_foreign(stops):
            return None
        firsts, lasts = number_array(starts), number_array(stops)
        timed = firsts is None or lasts is None
        if timed:
            firsts, lasts = listed_points(starts, ANY_KIND), listed_points(stops, ANY_KIND)
        if not 0 < len(firsts) == len(lasts):
            return None
        span = as_span(firsts[0], lasts[0], ANY_KIND, 0)
        if timed and (span.first is not firsts[0] or span.last is not lasts[0]):
            return None
        lows, highs = key_array(starts, span.kind), key_array(stops, span.kind)
        if lows is None or highs is None or lows.dtype != highs.dtype or not (lows <= highs).all():
            return None
        ends = new_array(2 * len(lows), lows.dtype)
        ends[::2], ends[1::2] = lows, highs
        order = ends.argsort().astype("int64", copy=False)
        keys = points = ends[order].tolist()
        if span.kind is not NUMBER_KIND:
            points = taken(firsts + lasts, (order >> 1) + (order & 1) * len(lows))
        return SortedEnds(keys, points, order, span.kind)
