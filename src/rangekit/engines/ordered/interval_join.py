"""Joining many ranges to many intervals at once, on NumPy arrays of their ends.

The intervals are `starts..stops`, in the order of their starts, and the ranges `lows..highs`. Where
the two overlap, either the interval starts within the range, or the range starts strictly within
the interval. Both cases are runs of a sorted column, which binary searches find.
"""

from __future__ import annotations

from sys import modules

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def count_overlaps(starts: Any, stops: Any, lows: Any, highs: Any) -> Any:
    """Count the intervals that each range overlaps: those begun by its end, less those over."""
    order = lows.argsort()  # searches in order find their way in the cache
    lows, highs = lows[order], highs[order]
    over = modules["numpy"].sort(stops).searchsorted(lows, "right")
    counts = modules["numpy"].empty(len(order), "int64")
    counts[order] = (starts.searchsorted(highs) - over) * (lows < highs)
    return counts


def list_overlaps(starts: Any, stops: Any, lows: Any, highs: Any) -> tuple[Any, Any]:
    """Return the row of the range and the rank of the interval for each overlap, in order."""
    numpy = modules["numpy"]
    order = lows.argsort()
    order = order[(lows < highs)[order]]
    lows, highs = lows[order], highs[order]
    first_ranks = starts.searchsorted(lows)
    rank_counts = starts.searchsorted(highs) - first_ranks
    first_places = lows.searchsorted(starts, "right")
    place_counts = lows.searchsorted(stops) - first_places
    require_room(int(rank_counts.sum() + place_counts.sum()))

    bits = len(starts).bit_length()  # a pair is one integer, with the rank in its low bits
    rows = order.astype("int64") << bits
    ranks = numpy.arange(len(starts))
    pairs = numpy.concatenate(
        [
            joined_runs(rows + first_ranks, rank_counts),
            rows[joined_runs(first_places, place_counts)] + ranks.repeat(place_counts),
        ]
    )
    pairs.sort()
    return pairs >> bits, pairs & ((1 << bits) - 1)


def list_holders(starts: Any, stops: Any, points: Any) -> tuple[Any, Any]:
    """Do as `list_overlaps` for points, and the intervals that hold them."""
    order = points.argsort()
    points = points[order]
    firsts = points.searchsorted(starts)
    counts = points.searchsorted(stops) - firsts
    require_room(int(counts.sum()))
    bits = len(starts).bit_length()
    pairs = order.astype("int64")[joined_runs(firsts, counts)] << bits
    pairs += modules["numpy"].arange(len(starts)).repeat(counts)
    pairs.sort()
    return pairs >> bits, pairs & ((1 << bits) - 1)


def joined_runs(firsts: Any, counts: Any) -> Any:
    """Return `counts[0]` integers from `firsts[0]` on, then `counts[1]` from `firsts[1]` on, ..."""
    runs = (firsts + counts - counts.cumsum()).repeat(counts)
    runs += modules["numpy"].arange(len(runs))
    return runs


def require_room(overlaps: int) -> None:
    """Raise MemoryError unless a join of this size can be allocated."""
    try:
        bytes(40 * overlaps)
    except (MemoryError, OverflowError):
        raise MemoryError(f"a join of {overlaps:,} overlaps does not fit in memory") from None
