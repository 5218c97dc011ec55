"""Sorted integers under a global shift, and the choice between two ways to measure distances.

A member is a key plus the tree's `offset`, so a shift changes one number. Each key is in `tree` or
in the unsorted keys `waiting`. `settle` moves them all to the tree, and every query by order calls
it first.

`table` is a cache over all members that makes `distances` many times faster on a narrow spread.
It is built once the work done without it (`debt`) would have paid for it, and dropped when a
member falls outside it. While it exists, new members wait, so that a run of insertions, shifts and
distances never sorts anything.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import HIGHEST, LOWEST, fits, floor_div, narrow, wide
    from .btree import KeyTree
    from .constants import FEWEST_COUNTED, TABLE_MEMBERS, TABLE_SPREAD
    from .hinges import HingeTable
    from .sorting import sort_keys
    from .unsorted import UnsortedKeys


class Members:
    """`size` members, from `low` to `high`."""

    def __init__(self) -> None:
        self.tree = KeyTree()
        self.waiting = UnsortedKeys()
        self.table: HingeTable = None  # type: ignore[assignment]
        self.size = self.debt = 0
        self.low = HIGHEST
        self.high = LOWEST

    def record(self, value: int) -> None:
        """Account for a new member."""
        self.size += 1
        self.low = min(self.low, value)
        self.high = max(self.high, value)
        if self.table is not None and not (self.size < TABLE_MEMBERS and self.table.add(value, 1)):
            self.table = None  # type: ignore[assignment]

    def make_room(self, count: int) -> None:
        """Prepare for more members to wait. Only this step of adding them can fail."""
        listed = self.waiting.listed
        if listed.size + count > listed.capacity:
            if listed.size >= FEWEST_COUNTED and wide(self.high) - self.low < listed.size:
                self.waiting.condense(self.low - narrow(self.tree.offset), self.high - self.low)
            listed.reserve(count)

    def defer(self, value: int) -> None:
        """Add a member without sorting it in."""
        self.make_room(1)
        listed = self.waiting.listed
        listed.data[listed.size] = value - narrow(self.tree.offset)
        listed.size += 1
        self.record(value)

    def defer_all(self, values: Ints) -> None:
        """Add members without sorting them in."""
        self.make_room(values.size)
        done = 0
        while done < values.size and self.table is not None:
            self.record(values.data[done])
            done += 1
        listed = self.waiting.listed
        keys = listed.data
        given = values.data
        start = listed.size
        count = values.size
        offset = narrow(self.tree.offset)
        low = self.low
        high = self.high
        for i in range(count):
            keys[start + i] = given[i] - offset
            low = min(low, given[i])
            high = max(high, given[i])
        self.low = low
        self.high = high
        self.size += count - done
        listed.size += count

    def insert(self, value: int) -> None:
        """Add a member."""
        if self.table is None:
            self.tree.insert(value)
            self.record(value)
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
            if self.table.slots > 4096 + 2 * self.widest_table():
                self.table = None  # type: ignore[assignment]
            else:
                self.table.add(value, -1)
        return True

    def shift(self, amount: int) -> bool:
        """Add to every member, if all then fit; say whether so."""
        if self.size:
            if not fits(self.low + amount) or not fits(self.high + amount):
                return False
            self.low = narrow(self.low + amount)
            self.high = narrow(self.high + amount)
            self.tree.offset += amount
            if self.table is not None:
                self.table.origin += amount
        return True

    def settle(self) -> None:
        """Sort the waiting members into the tree. If memory runs out, the rest go on waiting."""
        if self.tree.size < self.size:
            self.waiting.spread_out()
            if self.waiting.listed.size > 32 + (self.tree.size >> 2):
                self.rebuild()
            listed = self.waiting.listed
            while listed.size:
                self.tree.insert(listed.data[listed.size - 1] + narrow(self.tree.offset))
                listed.size -= 1

    def rebuild(self) -> None:
        """Sort all members into a new tree."""
        old = self.tree
        tree = KeyTree()
        tree.offset = old.offset
        nothing = UnsortedKeys()
        keys = Ints()
        keys.reserve(self.size)
        old.read(old.root, old.height, 0, old.size, 0, keys)
        for i in range(self.waiting.listed.size):
            keys.data[old.size + i] = self.waiting.listed.data[i]
        keys.size = self.size
        sort_keys(keys, self.low - narrow(old.offset))
        tree.load(keys.data, keys.size)
        self.tree = tree
        self.waiting = nothing

    def widest_table(self) -> int:
        """Return the spread up to which a table, at 4 bytes a slot, is worth its memory."""
        return min(TABLE_SPREAD, 8192 * self.size, (1 << 18) + 16 * self.size)

    def build_table(self, spread: int) -> None:
        """Build the table, with room on both sides so that a growing spread seldom leaves it."""
        margin = max(spread >> 3, min(self.size >> 4, 1 << 14)) + 1
        offset = narrow(self.tree.offset)
        table = HingeTable()
        table.allocate(wide(self.low) - margin, spread + 2 * margin)
        keys = Ints()
        keys.reserve(self.tree.size)
        self.tree.read(self.tree.root, self.tree.height, 0, self.tree.size, 0, keys)
        table.tally(keys.data, keys.size, offset)
        waiting = self.waiting
        if waiting.listed.size > spread:
            waiting.condense(self.low - offset, spread)
        table.tally(waiting.listed.data, waiting.listed.size, offset)
        table.tally_counts(waiting.counts.data, waiting.counts.size, waiting.first + offset)
        table.build(self.low, self.high)
        self.table = table
        self.debt = 0

    def distances(self, period: int) -> int:
        """Sum the members' distances to the nearest multiple of `period`, which is below 2**66."""
        if not self.size:
            return wide(0)
        spread = wide(self.high) - self.low
        if self.table is None and self.size < TABLE_MEMBERS and spread < self.widest_table():
            periods = narrow(floor_div(spread, narrow(min(period, spread + 1))))
            self.debt += min(self.size, 128 * (periods + 1)) + 16 * (self.size - self.tree.size)
            if self.debt > self.size + spread + 4096:
                self.build_table(narrow(spread))
        if self.table is not None and fits(period):
            if period >= spread or narrow(spread) <= narrow(period) * self.size * 2:
                return self.table.distances(self.low, self.high, self.size, narrow(period))
        self.settle()
        self.tree.need_sums()
        return self.tree.distances(self.tree.root, self.tree.height, self.low, period)
