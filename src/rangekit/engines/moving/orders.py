# cython: cdivision=True
"""Medians, quantiles and ranks, by sorting each block of values once.

A block is the values of a run of windows, about four times as many as one holds. Once it is sorted,
a value is just its rank, and a window is a set of ranks: a row of bits. A cursor stays on the
wanted one. Each value that comes or goes moves it by one member at most, and the next member is
found by counting zero bits. Ranks within the window come from a Fenwick tree instead.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import fabs

    from ...core.ints import Ints
    from ...core.machine import (
        INFINITY,
        NAN,
        below,
        bit_length,
        narrow,
        trailing_zeros,
        truncated,
        wide,
        words_of,
    )
    from ...core.sorting import sort_places
    from ..sums.fenwick import Fenwick
    from .constants import HIGHER, LINEAR, MEDIAN, MIDPOINT, NEAREST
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


def between(low: float, high: float, part: float, method: int) -> float:
    """Interpolate as NumPy does, but without its overflow, and with an infinity as a value."""
    gap = high - low
    if low == high:
        return low
    if not fabs(gap) < INFINITY:
        return low * (1 - part) + high * part
    if method == MEDIAN:
        return (low + high) / 2 if fabs(low + high) < INFINITY else low / 2 + high / 2
    return low + gap * part if part < 0.5 else high - gap * (1 - part)


def place_of(count: float, q: float, method: int) -> float:
    """Return where a quantile lies among sorted values, counting from 0."""
    place = (count - 1) * q
    whole = truncated(place)
    part = place - whole
    if method == LINEAR or not part:
        return place
    if method == MIDPOINT or method == MEDIAN:
        return whole + 0.5
    nearer = part > 0.5 or (part == 0.5 and whole & 1 == 1)
    return whole + (1.0 if method == HIGHER or (method == NEAREST and nearer) else 0.0)


def exchange(row: list[float], out: list[float], width: int, going: float, coming: float) -> None:
    """Copy a sorted row, less one value and with another. An infinity stands for none."""
    for j in range(width):
        before = row[j - 1]
        here = row[j]
        after = row[j + 1]
        lower = before if before < going else here
        upper = here if here < going else after
        lower = lower if lower > coming else coming
        out[j] = lower if lower < upper else upper


def narrow_quantiles(frame: Frame, q: float, method: int, width: int) -> None:
    """Write the quantiles of windows of at most `width` values, by keeping them sorted.

    The row lies between -inf and a filling of inf. A value comes or goes in one pass over it, from
    one half of `rows` to the other, with no branch: a few vector steps.
    """
    rows = frame.floats(2 * width + 8)
    for j in range(2 * width + 8):
        rows[j] = INFINITY
    values = frame.values
    ready = 1
    spare = width + 5
    rows[ready - 1] = rows[spare - 1] = -INFINITY
    start = stop = 0
    for k in range(frame.count):
        while start < frame.starts[k] or stop < frame.stops[k]:
            going = coming = INFINITY
            if start < frame.starts[k]:
                going = values[start] if start < stop and values[start] < INFINITY else INFINITY
                start += 1
                stop = max(start, stop)
            if stop < frame.stops[k] and stop >= frame.starts[k] and stop - start < width:
                coming = values[stop] + 0.0 if values[stop] < INFINITY else INFINITY
                stop += 1
            exchange(rows + ready, rows + spare, width, going, coming)  # type: ignore[operator]
            if going == -INFINITY:  # which the row's own border would be taken for
                rows[spare] = coming if coming < rows[ready + 1] else rows[ready + 1]
            ready, spare = spare, ready
        result = NAN
        if frame.counts[k] and frame.counts[k] >= frame.least:
            part = place_of(frame.counts[k], q, method)
            wanted = truncated(part)
            result = rows[ready + wanted]
            if part > wanted:
                result = between(result, rows[ready + wanted + 1], part - wanted, method)
        frame.out[frame.at + k] = result


def window_quantiles(frame: Frame, q: float, method: int) -> bool:
    """Write the quantiles. `passed` members are below the `cursor`."""
    if COMPILED:
        width = 0
        for k in range(frame.count):
            width = max(width, frame.stops[k] - frame.starts[k])
        if width <= 64:
            narrow_quantiles(frame, q, method, (width + 3) & -4)
            return True
    block = Block()
    values = frame.values
    least = max(frame.least, 1)
    i = 0
    while i < frame.count:
        block.sort(frame, i)
        ranks = block.ranks
        first = start = stop = block.first
        cursor = passed = 0
        for k in range(i, block.end):
            while stop < frame.stops[k]:
                if ranks[stop - first] < block.size:
                    block.flip(ranks[stop - first])
                    passed -= below(ranks[stop - first], cursor)
                stop += 1
            while start < frame.starts[k]:
                if ranks[start - first] < block.size:
                    block.flip(ranks[start - first])
                    passed += below(ranks[start - first], cursor)
                start += 1
            if frame.counts[k] < least:
                frame.out[frame.at + k] = NAN
                continue
            part = place_of(frame.counts[k], q, method)
            wanted = truncated(part)
            part -= wanted
            while passed > wanted:
                cursor = block.last_member(cursor - 1)
                passed -= 1
            cursor = block.next_member(cursor)
            while passed < wanted:
                cursor = block.next_member(cursor + 1)
                passed += 1
            result = values[block.order[cursor]] + 0.0
            if part:
                result = between(
                    result, values[block.order[block.next_member(cursor + 1)]] + 0.0, part, method
                )
            frame.out[frame.at + k] = result
        i = block.end
    return True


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
