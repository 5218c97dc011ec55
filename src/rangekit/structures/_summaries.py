"""What a node of a `BeatsTree` knows about its elements, and how updates change that.

`low` and `high` are always kept. `total` is kept if `summed`. If `ranked`, `lows` and `highs`
count the copies of each extreme, and `next_low` and `next_high` are the nearest other values (the
extreme itself if all are equal).

`pending` says that the children have yet to follow: their lowest elements become `low`, their
highest `high`, and the rest move by `offset`. No sentinel is needed, and `offset` may wrap.
"""

from __future__ import annotations

from ._constants import COMPILED

if not COMPILED:
    from ._machine import wide

    class Summary:
        """One node."""

        __slots__ = (
            *("high", "low", "offset", "pending", "size", "total"),
            *("highs", "lows", "next_high", "next_low"),
        )

        def __init__(self) -> None:
            self.low = self.high = self.offset = self.pending = self.size = self.total = 0
            self.next_low = self.next_high = self.lows = self.highs = 0

    def new_summaries(count: int) -> list[Summary]:
        """Allocate nodes."""
        return [Summary() for _ in range(count)]


def fill(node: Summary, value: int, summed: bool, ranked: bool) -> None:
    """Set every element to `value`."""
    node.low = node.high = value
    node.offset = 0
    node.pending = 1
    if summed:
        node.total = wide(value) * node.size
    if ranked:
        node.next_low = node.next_high = value
        node.lows = node.highs = node.size


def shift(node: Summary, amount: int, summed: bool, ranked: bool) -> None:
    """Add `amount`, which may have wrapped, to every element."""
    low = node.low + amount
    if summed:
        node.total += (wide(low) - node.low) * node.size
    if ranked:
        node.next_low += amount
        node.next_high += amount
    node.low = low
    node.high += amount
    node.offset += amount
    node.pending = 1


def remap(node: Summary, low: int, high: int, amount: int, summed: bool) -> None:
    """Replace the extremes of a ranked node and add `amount` to the rest, keeping their order."""
    if low == high:
        fill(node, low, summed, True)
        return
    between = node.size - node.lows - node.highs
    next_low = node.next_low + amount if between else high
    if summed:
        node.total += (wide(low) - node.low) * node.lows + (wide(high) - node.high) * node.highs
        node.total += (wide(next_low) - node.next_low) * between
    node.next_low = next_low
    node.next_high = node.next_high + amount if between else low
    node.low = low
    node.high = high
    node.offset += amount
    node.pending = 1


def merge(node: Summary, left: Summary, right: Summary, summed: bool, ranked: bool) -> None:
    """Compute a node from its children."""
    low = node.low = min(left.low, right.low)
    high = node.high = max(left.high, right.high)
    if summed:
        node.total = left.total + right.total
    if ranked:
        node.lows = left.lows * (left.low == low) + right.lows * (right.low == low)
        node.highs = left.highs * (left.high == high) + right.highs * (right.high == high)
        first = left.next_low if left.low == low else left.low
        second = right.next_low if right.low == low else right.low
        node.next_low = min(high if first == low else first, high if second == low else second)
        first = left.next_high if left.high == high else left.high
        second = right.next_high if right.high == high else right.high
        node.next_high = max(low if first == high else first, low if second == high else second)


def summarise(node: Summary, row: list[int], start: int, summed: bool, ranked: bool) -> None:
    """Compute a leaf from its elements."""
    stop = start + node.size
    low = high = row[start]
    for i in range(start, stop):
        low = min(low, row[i])
        high = max(high, row[i])
    node.low = low
    node.high = high
    if summed:
        total = wide(0)
        for i in range(start, stop):
            total += row[i]
        node.total = total
    if ranked:
        lows = highs = 0
        next_low = high
        next_high = low
        for i in range(start, stop):
            value = row[i]
            lows += value == low
            highs += value == high
            next_low = min(next_low, high if value == low else value)
            next_high = max(next_high, low if value == high else value)
        node.lows = lows
        node.highs = highs
        node.next_low = next_low
        node.next_high = next_high
