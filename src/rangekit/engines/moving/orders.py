# cython: cdivision=True
"""What quantiles and ranks share: sorting each block of values once.

A block is the values of a run of windows, about four times as many as one holds. Once it is sorted,
a value is just its rank, and a window is a set of ranks: a row of bits. A cursor stays on the
wanted one. Each value that comes or goes moves it by one member at most, and the next member is
found by counting zero bits. Ranks within the window come from a Fenwick tree instead.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import (
        bit_length,
        narrow,
        trailing_zeros,
        words_of,
    )
    from ...core.sorting import sort_places
if TYPE_CHECKING:
    from .frame import Frame


class Block:
    """The windows up to `end`, over the places `first..last`, of which `size` are present.

    `order[r]` is the place of rank `r`. `ranks[j - first]` is the rank of place `j`, or `size` for
    a gap. `bits` has 32 ranks to a word. Above those are levels with a bit for each word that is
    not 0, which let `next_member` and `last_member` skip far; level `k` starts at `levels[k]`.
    """

    def __init__(self) -> None:
        self.stores = Ints(), Ints(), Ints(), Ints()
        if not COMPILED:
            self.levels = [0] * 16

    def sort(self, frame: Frame, i: int) -> None:
        """Become the block that starts with window `i`."""
        first = self.first = frame.starts[i]
        self.end = min(frame.count, i + 3 * (frame.stops[i] - first) + 64)
        self.last = frame.stops[self.end - 1]
        length = self.last - first
        self.order = order = space(self.stores[0], length + 1)
        self.ranks = ranks = space(self.stores[1], length + 1)
        values = frame.values
        size = 0
        for j in range(first, self.last):
            order[size] = j
            size += values[j] == values[j]
        sort_places(words_of(values), order, size, space(self.stores[2], 8 * size + 64), True)
        if size < length:
            for j in range(length):
                ranks[j] = size
        for rank in range(size):
            ranks[order[rank] - first] = rank
        self.size = size
        self.height = self.levels[0] = 0
        while size or not self.height:
            size >>= 5
            self.height += 1
            self.levels[self.height] = self.levels[self.height - 1] + size + 1
        self.bits = space(self.stores[3], self.levels[self.height])
        for j in range(self.levels[self.height]):
            self.bits[j] = 0

    def join_ties(self, frame: Frame) -> None:
        """Give values that tie the rank of the first."""
        ranks, order, values = self.ranks, self.order, frame.values
        for rank in range(1, self.size):
            if values[order[rank]] == values[order[rank - 1]]:
                ranks[order[rank] - self.first] = ranks[order[rank - 1] - self.first]

    def flip(self, rank: int) -> None:
        """Put a rank in, or take it out."""
        bits = self.bits
        for level in range(self.height):
            at = self.levels[level] + (rank >> 5)
            old = bits[at]
            bits[at] = old ^ narrow(1) << (rank & 31)
            rank >>= 5
            if old and bits[at]:
                break

    def next_member(self, rank: int) -> int:
        """Return the first member from a rank on. There must be one."""
        level = 0
        while not (word := self.bits[self.levels[level] + (rank >> 5)] >> (rank & 31)):
            rank = (rank >> 5) + 1
            level += 1
        rank += trailing_zeros(word)
        while level:
            level -= 1
            rank = 32 * rank + trailing_zeros(self.bits[self.levels[level] + rank])
        return rank

    def last_member(self, rank: int) -> int:
        """Return the last member up to a rank. There must be one."""
        level = 0
        while not (
            word := self.bits[self.levels[level] + (rank >> 5)] & (narrow(2) << (rank & 31)) - 1
        ):
            rank = (rank >> 5) - 1
            level += 1
        rank = (rank & -32) + bit_length(word) - 1
        while level:
            level -= 1
            rank = 32 * rank + bit_length(self.bits[self.levels[level] + rank]) - 1
        return rank


def space(store: Ints, count: int) -> list[int]:
    """Return room for some words."""
    store.resize(count)
    return store.data
