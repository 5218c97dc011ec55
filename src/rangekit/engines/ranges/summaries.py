"""What the nodes of a `BeatsTree` know about their elements, and how updates change that.

`low` and `high` are always kept. `total` is kept if `summed`. If `ranked`, `lows` and `highs`
count the copies of each extreme, and `next_low` and `next_high` are the nearest other values (the
extreme itself if all are equal).

`pending` says that the children have yet to follow: their lowest elements become `low`, their
highest `high`, and the rest move by `offset`. No sentinel is needed, and `offset` may wrap.
While `additive`, all that is pending is `offset`, so a change can be made below it without a push.
That is for the interpreted form only: values under an offset that was never pushed could wrap.
Until the tree is `tagged`, nothing has ever been pending.

Each field is an array of its own: on PyPy that is twice as fast as an object for each node.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.machine import larger, new_int32s, new_wides, new_words, release, smaller, wide


def find_extremes(
    row: list[int], start: int, stop: int, low: list[int], high: list[int], node: int
) -> None:
    """Write the extremes of some elements to `low[node]` and `high[node]`."""
    least = most = row[start]
    for i in range(start, stop):
        least = smaller(least, row[i])
        most = larger(most, row[i])
    low[node] = least
    high[node] = most


class Summaries:
    """Node `o` has the children `2o` and `2o + 1`."""

    def __dealloc__(self) -> None:
        release(self.low)
        release(self.high)
        release(self.offset)
        release(self.pending)
        release(self.size)
        release(self.total)
        release(self.next_low)
        release(self.next_high)
        release(self.lows)
        release(self.highs)

    def allocate(self, count: int) -> None:
        """Make room for `count` nodes."""
        self.summed = self.ranked = self.tagged = False
        self.additive = not COMPILED
        self.low: list[int] = new_words(count)
        self.high: list[int] = new_words(count)
        self.offset: list[int] = new_words(count)
        self.pending: list[int] = new_int32s(count)
        self.size: list[int] = new_words(count)
        self.total: list[int] = new_wides(count)
        self.next_low: list[int] = new_words(count)
        self.next_high: list[int] = new_words(count)
        self.lows: list[int] = new_words(count)
        self.highs: list[int] = new_words(count)

    def fill(self, node: int, value: int) -> None:
        """Set every element to `value`."""
        self.low[node] = self.high[node] = value
        self.offset[node] = 0
        self.pending[node] = 1
        if self.summed:
            self.total[node] = wide(value) * self.size[node]
        if self.ranked:
            self.next_low[node] = self.next_high[node] = value
            self.lows[node] = self.highs[node] = self.size[node]

    def shift(self, node: int, amount: int) -> None:
        """Add `amount`, which may have wrapped, to every element."""
        low = self.low[node] + amount
        if self.summed:
            self.total[node] += (wide(low) - self.low[node]) * self.size[node]
        if self.ranked:
            self.next_low[node] += amount
            self.next_high[node] += amount
        self.low[node] = low
        self.high[node] += amount
        self.offset[node] += amount
        self.pending[node] = 1

    def remap(self, node: int, low: int, high: int, amount: int) -> None:
        """Give a ranked node new extremes and add `amount` to the rest, keeping their order."""
        if low == high:
            self.fill(node, low)
            return
        between = self.size[node] - self.lows[node] - self.highs[node]
        next_low = self.next_low[node] + amount if between else high
        if self.summed:
            self.total[node] += (wide(low) - self.low[node]) * self.lows[node]
            self.total[node] += (wide(high) - self.high[node]) * self.highs[node]
            self.total[node] += (wide(next_low) - self.next_low[node]) * between
        self.next_low[node] = next_low
        self.next_high[node] = self.next_high[node] + amount if between else low
        self.low[node] = low
        self.high[node] = high
        self.offset[node] += amount
        self.pending[node] = 1

    def hand_down(self, node: int) -> None:
        """Apply an inner node's pending change to its children."""
        left = 2 * node
        low = self.low[node]
        high = self.high[node]
        offset = self.offset[node]
        if low == high and not self.additive:
            self.fill(left, low)
            self.fill(left + 1, low)
        elif not self.ranked:
            self.shift(left, offset)
            self.shift(left + 1, offset)
        else:
            old_low = smaller(self.low[left], self.low[left + 1])
            old_high = larger(self.high[left], self.high[left + 1])
            for child in range(left, left + 2):
                least = high if self.low[child] == old_high else self.low[child] + offset
                most = low if self.high[child] == old_low else self.high[child] + offset
                least = low if self.low[child] == old_low else least
                most = high if self.high[child] == old_high else most
                self.remap(child, least, most, offset)
        self.offset[node] = 0
        self.pending[node] = 0

    def merge(self, node: int) -> None:
        """Compute an inner node from its children. Unless `additive`, nothing may be pending."""
        left = 2 * node
        offset = self.offset[node]
        self.low[node] = smaller(self.low[left], self.low[left + 1]) + offset
        self.high[node] = larger(self.high[left], self.high[left + 1]) + offset
        if self.summed:
            self.total[node] = self.total[left] + self.total[left + 1]
        if self.ranked:
            self.merge_ranks(node)

    def merge_ranks(self, node: int) -> None:
        """Do the part of `merge` that clamps need."""
        next_high = low = self.low[node]
        next_low = high = self.high[node]
        lows = highs = 0
        for child in range(2 * node, 2 * node + 2):
            lows += self.lows[child] if self.low[child] == low else 0
            highs += self.highs[child] if self.high[child] == high else 0
            other = self.next_low[child] if self.low[child] == low else self.low[child]
            next_low = next_low if other == low else smaller(next_low, other)
            other = self.next_high[child] if self.high[child] == high else self.high[child]
            next_high = next_high if other == high else larger(next_high, other)
        self.lows[node] = lows
        self.highs[node] = highs
        self.next_low[node] = next_low
        self.next_high[node] = next_high

    def summarise(self, node: int, row: list[int], start: int) -> None:
        """Compute a leaf from its elements."""
        stop = start + self.size[node]
        find_extremes(row, start, stop, self.low, self.high, node)
        self.low[node] += self.offset[node]
        self.high[node] += self.offset[node]
        if self.summed:
            total = wide(0)
            for i in range(start, stop):
                total += row[i]
            self.total[node] = total
        if self.ranked:
            next_high = low = self.low[node]
            next_low = high = self.high[node]
            lows = highs = 0
            for i in range(start, stop):
                lows += row[i] == low
                highs += row[i] == high
                next_low = smaller(next_low, high if row[i] == low else row[i])
                next_high = larger(next_high, low if row[i] == high else row[i])
            self.lows[node] = lows
            self.highs[node] = highs
            self.next_low[node] = next_low
            self.next_high[node] = next_high
