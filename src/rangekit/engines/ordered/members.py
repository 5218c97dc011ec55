"""The members of a `SortedMultiset`, and the choice between its two ways to measure distances.

Each member is in `tree` or, as a key, in the unsorted `waiting`. `settle` moves them all to the
tree, and every query by order calls it first.

`table` is a cache over all members that makes `distances` many times faster on a narrow spread.
It is built once the work done without it (`debt`) would have paid for it, and dropped when a
member falls outside it. While it exists, new members wait, so that a run of insertions, shifts and
distances never sorts anything.
"""

from __future__ import annotations

from ...core.constants import COMPILED, TABLE_MEMBERS, TABLE_SPREAD

if not COMPILED:
    from ...core.ints import Ints, refuse_overflow
    from ...core.machine import HIGHEST, LOWEST, fits, floor_div, narrow, wide
    from .btree import KeyTree
    from .hinges import HingeTable
    from .sorting import sort_keys


class Members:
    """`size` members, from `low` to `high`."""

    def __init__(self) -> None:
        self.tree = KeyTree()
        self.waiting = Ints()
        self.table: HingeTable = None  # type: ignore[assignment]
        self.size = self.debt = 0
        self.low = HIGHEST
        self.high = LOWEST

    def note(self, value: int) -> None:
        """Account for a new member."""
        self.size += 1
        self.low = min(self.low, value)
        self.high = max(self.high, value)
        if self.table is not None and not (self.size < TABLE_MEMBERS and self.table.add(value, 1)):
            self.table = None  # type: ignore[assignment]

    def defer(self, value: int) -> None:
        """Add a member without sorting it in."""
        self.waiting.push(value - narrow(self.tree.offset))
        self.note(value)

    def defer_all(self, values: Ints) -> None:
        """Add members without sorting them in. If memory runs out, none is added."""
        self.waiting.reserve(values.size)
        keys = self.waiting.data
        start = self.waiting.size
        offset = narrow(self.tree.offset)
        low = self.low
        high = self.high
        done = 0
        while done < values.size and self.table is not None:
            self.note(values.data[done])
            done += 1
        for i in range(values.size):
            value = values.data[i]
            keys[start + i] = value - offset
            low = min(low, value)
            high = max(high, value)
        self.low = low
        self.high = high
        self.size += values.size - done
        self.waiting.size += values.size

    def insert(self, value: int) -> None:
        """Add a member."""
        if self.table is None:
            self.tree.insert(value)
            self.note(value)
        else:
            self.defer(value)

    def remove(self, value: int) -> bool:
        """Remove one copy; say whether there was one."""
        self.settle()
        if not self.tree.remove(value):
            return False
        self.size -= 1
        if value == self.low:
            self.low = self.tree.select(0) if self.size else HIGHEST
        if value == self.high:
            self.high = self.tree.select(self.size - 1) if self.size else LOWEST
        if self.table is not None:
            if self.table.slots > 32768 * self.size:
                self.table = None  # type: ignore[assignment]
            else:
                self.table.add(value, -1)
        return True

    def shift(self, amount: int) -> None:
        """Add to every member."""
        if self.size:
            if not fits(self.low + amount) or not fits(self.high + amount):
                refuse_overflow()
            self.low = narrow(self.low + amount)
            self.high = narrow(self.high + amount)
            self.tree.offset += amount
            if self.table is not None:
                self.table.origin += amount

    def settle(self) -> None:
        """Sort the waiting members into the tree. If memory runs out, the rest go on waiting."""
        if self.waiting.size > 32 + (self.tree.size >> 2):
            self.rebuild()
        while self.waiting.size:
            self.tree.insert(self.waiting.data[self.waiting.size - 1] + narrow(self.tree.offset))
            self.waiting.size -= 1

    def rebuild(self) -> None:
        """Sort all members into a new tree."""
        old = self.tree
        tree = KeyTree()
        tree.offset = old.offset
        nothing = Ints()
        keys = Ints()
        keys.reserve(self.size)
        old.read(old.root, old.height, 0, old.size, 0, keys)
        for i in range(self.waiting.size):
            keys.data[old.size + i] = self.waiting.data[i]
        keys.size = self.size
        sort_keys(keys, self.low - narrow(old.offset))
        tree.load(keys.data, keys.size)
        self.tree = tree
        self.waiting = nothing

    def build_table(self, spread: int) -> None:
        """Build the table, with room on both sides so that a growing spread seldom leaves it."""
        margin = max(spread >> 2, min(self.size, 1 << 16)) + 1
        table = HingeTable()
        table.allocate(wide(self.low) - margin, spread + 2 * margin)
        keys = Ints()
        keys.reserve(self.tree.size)
        self.tree.read(self.tree.root, self.tree.height, 0, self.tree.size, 0, keys)
        table.tally(keys.data, keys.size, narrow(self.tree.offset))
        table.tally(self.waiting.data, self.waiting.size, narrow(self.tree.offset))
        table.build(self.low, self.high)
        self.table = table
        self.debt = 0

    def distances(self, period: int) -> int:
        """Sum the members' distances to the nearest multiple of `period`."""
        if not self.size:
            return wide(0)
        spread = wide(self.high) - self.low
        fillable = self.table is None and self.size < TABLE_MEMBERS
        if fillable and spread < min(TABLE_SPREAD, 8192 * self.size):
            periods = narrow(floor_div(spread, narrow(min(period, spread + 1))))
            self.debt += min(self.size, 128 * (periods + 1)) + 16 * self.waiting.size
            if self.debt > self.size + spread + 4096:
                self.build_table(narrow(spread))
        if self.table is not None and spread <= period * self.size * 4:
            return self.table.distances(self.low, self.high, self.size, period)
        self.settle()
        self.tree.need_sums()
        return self.tree.distances(self.tree.root, self.tree.height, self.low, period)
