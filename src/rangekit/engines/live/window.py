"""The values of a window, and a summary of them for each statistic that has been asked for.

The summaries are only caches: None until they are needed, and again after a call that failed.

    totals        exact sums, for sums and moments
    lows, highs   the values that may yet become the minimum or the maximum, oldest first
    tree          the values in order, for quantiles and ranks
    copies        how often each value occurs
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...core.values import FLOAT_LIMIT

if not COMPILED:
    from math import fabs

    from ...core.engine import Engine
    from ...core.machine import NAN, truncated
    from ..moving.rounding import between, exact_quantile, place_of
    from ..ordered.arranging import add_all
    from ..ordered.counted_tree import CountedTree
    from .ring import Ring
    from .totals import Totals
if TYPE_CHECKING:
    from typing import Any


def is_gap(value: Any) -> bool:
    """Say whether a converted value is missing."""
    if type(value) is float:
        real = value
        return real != real
    return value is None


def is_less(first: Any, second: Any) -> bool:
    """Compare two numbers."""
    if COMPILED and type(first) is float and type(second) is float:
        left, right = first, second
        return left < right
    return bool(first < second)


def enqueue(queue: Ring, value: Any, highest: bool) -> None:
    """Add a value to the candidates for an extreme, in place of those that it beats."""
    while queue.start < queue.stop:
        last = queue.at(queue.stop - 1)
        if not (is_less(last, value) if highest else is_less(value, last)):
            break
        queue.pop()
    queue.push(value)


def dequeue(queue: Ring, value: Any) -> None:
    """Drop the oldest value from the candidates. If it was beaten, a better one is first."""
    if queue.at(queue.start) is value:
        queue.drop_before(queue.start + 1)


class Window(Engine):
    """The window is the first `size` of `values`; any others wait to enter it.

    `times`, unless it is None, has the key of each value's time, and `now` that of the last time.
    Positions from `committed` on belong to a call that may yet fail. If `counted`, then `present`
    values of the window are not missing: `fractional` are no integers, and `floats` are floats.
    """

    def begin(self, timed: bool) -> None:
        """Begin empty."""
        values, times = Ring(), Ring() if timed else None
        self.dirty = True
        self.values = values
        self.times: Ring = times  # type: ignore[assignment]
        self.now: Any = None
        self.size = self.committed = 0
        self.forget()

    def forget(self) -> None:
        """Drop the summaries."""
        self.counted = False
        self.totals: Totals = None  # type: ignore[assignment]
        self.lows: Ring = None  # type: ignore[assignment]
        self.highs: Ring = None  # type: ignore[assignment]
        self.tree: CountedTree = None  # type: ignore[assignment]
        self.copies: dict[Any, int] = None  # type: ignore[assignment]

    def commit(self) -> None:
        self.committed = self.values.stop
        self.logged = 0
        self.dirty = False

    def rollback(self) -> None:
        self.dirty = True
        self.forget()
        while self.values.stop > self.committed:
            self.values.pop()
        while self.times is not None and self.times.stop > self.committed:
            self.times.pop()
        self.commit()

    def push(self, value: Any, key: Any) -> None:
        """Put a value behind the others. `slide` must follow."""
        self.logged = 1
        self.values.push(value)
        if self.times is not None:
            self.times.push(key)

    def slide(self, start: int, stop: int, now: Any) -> None:
        """Move the window's ends forward, to two positions."""
        values = self.values
        end = values.start + self.size
        self.logged = 1
        if self.counted:
            for position in range(values.start, min(start, end)):
                self.leave(values.at(position))
            for position in range(max(start, end), stop):
                self.enter(values.at(position))
            if self.totals is not None and self.totals.slow_steps > 8 * self.size + 32:
                self.totals = None  # type: ignore[assignment]
        self.dirty = True
        values.drop_before(start)
        if self.times is not None:
            self.times.drop_before(start)
            self.now = now
        self.size = stop - start

    def tally(self, value: Any, sign: int) -> None:
        """Count a value that is not missing, in or out."""
        self.present += sign
        if type(value) is not int:
            self.fractional += sign
            self.floats += sign if type(value) is float else 0

    def enter(self, value: Any) -> None:
        """Add the newest value to the summaries."""
        if is_gap(value):
            return
        self.tally(value, 1)
        if self.totals is not None:
            self.totals.change(value, 1)
        if self.lows is not None:
            enqueue(self.lows, value, False)
        if self.highs is not None:
            enqueue(self.highs, value, True)
        if self.tree is not None:
            self.tree.seek(value, False)
            self.tree.insert(value, None)
            self.tree.commit()
        if self.copies is not None:
            self.copies[value] = self.copies.get(value, 0) + 1

    def leave(self, value: Any) -> None:
        """Take the oldest value from the summaries."""
        if is_gap(value):
            return
        self.tally(value, -1)
        if self.totals is not None:
            self.totals.change(value, -1)
        if self.lows is not None:
            dequeue(self.lows, value)
        if self.highs is not None:
            dequeue(self.highs, value)
        if self.tree is not None:
            self.tree.seek(value, False)
            self.tree.remove(1)
            self.tree.commit()
        if self.copies is not None:
            self.copies[value] -= 1
            if not self.copies[value]:
                del self.copies[value]

    def members(self) -> list[Any]:
        """Return the values of the window that are not missing."""
        found = []
        for value in self.values.read(self.values.start, self.values.start + self.size):
            if not is_gap(value):
                found.append(value)
        return found

    def count(self) -> int:
        """Return how many values are present. Every other statistic must call this first."""
        if not self.counted:
            self.present = self.fractional = self.floats = 0
            for value in self.members():
                self.tally(value, 1)
            self.counted = True
        return self.present

    def summed(self) -> Totals:
        """Return `totals`."""
        if self.totals is None:
            members = self.members()
            largest = 0.0
            for value in members:
                if -FLOAT_LIMIT < value < FLOAT_LIMIT:
                    largest = max(largest, fabs(float(value)))
            totals = Totals()
            totals.begin(largest)
            for value in members:
                totals.change(value, 1)
            self.totals = totals
        return self.totals

    def extreme(self, highest: bool) -> Any:
        """Return the maximum or the minimum, of which there must be one."""
        queue = self.highs if highest else self.lows
        if queue is None:
            queue = Ring()
            for value in self.members():
                enqueue(queue, value, highest)
            if highest:
                self.highs = queue
            else:
                self.lows = queue
        return queue.at(queue.start)

    def ordered(self) -> CountedTree:
        """Return `tree`."""
        if self.tree is None:
            tree = CountedTree()
            tree.start(False)
            add_all(tree, self.members(), [])
            tree.commit()
            self.tree = tree
        return self.tree

    def quantile(self, q: float, method: int) -> Any:
        """Return a quantile of some values."""
        tree = self.ordered()
        place = place_of(self.present, q, method)
        rank = truncated(place)
        leaf = tree.go(rank)
        slot = tree.cursor.slots[0]
        low = high = leaf.keys[slot]
        if place > rank:
            high = leaf.keys[slot + 1] if slot + 1 < leaf.size else tree.at(rank + 1, False)
        if type(low) is float and type(high) is float:
            return between(low, high, place - rank, method) + 0.0
        return exact_quantile(low, high, place - rank, method)

    def rank(self) -> float:
        """Return the rank of the newest value, from 1, or NaN if that is missing."""
        newest = self.values.at(self.values.start + self.size - 1)
        if is_gap(newest):
            return NAN
        tree = self.ordered()
        return 0.5 * (tree.bisect(newest, False) + tree.bisect(newest, True) + 1)

    def distinct(self) -> int:
        """Return how many distinct values are present."""
        if self.copies is None:
            copies: dict[Any, int] = {}
            for value in self.members():
                copies[value] = copies.get(value, 0) + 1
            self.copies = copies
        return len(self.copies)
