# cython: cdivision=True
"""Ranks within a window, and the number of distinct values, from the sorted blocks of `orders`."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.source import WHOLES
from .statistic import TAKES_LABELS, TAKES_ORDERED, Statistic

if not COMPILED:
    from ...core.machine import NAN, narrow, wide
    from ..sums.fenwick import Fenwick
    from .orders import Block
if TYPE_CHECKING:
    from ...interop.column import Column
    from .frame import Frame


def window_distinct(frame: Frame) -> bool:
    """Write how many distinct values are present."""
    block = Block()
    i = 0
    while i < frame.count:
        block.sort(frame, i)
        block.join_ties(frame)
        ranks = block.ranks
        first = start = stop = block.first
        copies = frame.words(block.size + 1)
        for rank in range(block.size):
            copies[rank] = 0
        copies[block.size] = 1  # so that a gap never counts
        distinct = 0
        for k in range(i, block.end):
            while stop < frame.stops[k]:
                distinct += copies[ranks[stop - first]] == 0
                copies[ranks[stop - first]] += 1
                stop += 1
            while start < frame.starts[k]:
                copies[ranks[start - first]] -= 1
                distinct -= copies[ranks[start - first]] == 0
                start += 1
            frame.out[frame.at + k] = 1.0 * distinct if frame.counts[k] >= frame.least else NAN
        i = block.end
    return True


def window_ranks(frame: Frame, share: bool, forward: bool) -> bool:
    """Write the rank of each window's last value, or if `forward` its first, from 1.

    If `share`, it is divided by the count.
    """
    block = Block()
    i = 0
    while i < frame.count:
        block.sort(frame, i)
        ranks = block.ranks
        first = start = stop = block.first
        block.join_ties(frame)
        tree = Fenwick()
        tree.allocate(block.size, wide(frame.size))
        for k in range(i, block.end):
            while stop < frame.stops[k]:
                tree.add(ranks[stop - first], 1)
                stop += 1
            while start < frame.starts[k]:
                tree.add(ranks[start - first], -1)
                start += 1
            result = NAN
            place = (start if forward else stop - 1) - first
            if start < stop and frame.counts[k] >= frame.least and ranks[place] < block.size:
                rank = ranks[place]
                result = 0.5 * narrow(tree.sum(0, rank) + tree.sum(0, rank + 1) + 1)
                result = result / frame.counts[k] if share else result
            frame.out[frame.at + k] = result
        i = block.end
    return True


class Distinct(Statistic):
    """How many distinct values are present."""

    takes = TAKES_LABELS

    def gives(self, column: Column) -> str:
        return WHOLES

    def on_floats(self, frame: Frame) -> bool:
        return window_distinct(frame)


class Rank(Statistic):
    """The ranks, as `window_ranks` has them."""

    takes = TAKES_ORDERED

    def __init__(self, *, share: bool, forward: bool) -> None:
        self.share = share
        self.forward = forward

    def on_floats(self, frame: Frame) -> bool:
        return window_ranks(frame, self.share, self.forward)
