"""Distances to multiples for members in a narrow window, at O(1) a multiple.

A member's slot is its distance above `origin`. The *hinge* at `x` is the sum of `max(0, slot - x)`
over all members. The distance to the nearest multiple is a zigzag, and a zigzag is a sum of such
bent lines, one at each corner. With multiples of 10, for `v` from 0 to 15:

    distance(v) = v - 2 * max(0, v - 5) + 2 * max(0, v - 10)

So the total over all members takes one hinge a corner. A hinge is read from three levels of suffix
sums, each 64 times coarser than the last:

    near[x]           the hinge of the members in the same run of 64 slots as `x`
    middle[j]         the members after run `j`, in the same run of 4096: their count, in 25
                      bits, and above it the sum of their places in that run
    far[2j], [2j + 1] the count and the sum of the slots after the `j`th run of 4096

An update rewrites one stretch of each level, in loops that the compiler vectorises.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.machine import (
        aligned_int32s,
        aligned_words,
        below,
        floor_mod,
        narrow,
        new_int32s,
        new_words,
        release,
        wide,
    )


def add_member(near: list[int], middle: list[int], far: list[int], slot: int, copies: int) -> None:
    """Add or remove a member at a slot."""
    moment = slot * copies
    entry = ((slot & 4095) << 25 | 1) * copies
    # Compiled, whole runs are quicker: their length is predictable and fills every vector.
    start = slot & -64
    place = slot & 63
    count = 64 if COMPILED else place
    for x in range(count):
        near[start + x] += max(place - x, 0) * copies
    start = slot >> 6 & -64
    run = slot >> 6 & 63
    count = 64 if COMPILED else run
    for j in range(count):
        middle[start + j] += entry & below(j, run)
    for j in range(slot >> 12):
        far[2 * j] += copies
        far[2 * j + 1] += moment


class HingeTable:
    """Fewer than `TABLE_MEMBERS` members, whose slots add up to `total`. None is in slot 0."""

    def __dealloc__(self) -> None:
        release(self.near_block)
        release(self.middle_block)
        release(self.far)

    def allocate(self, origin: int, slots: int) -> None:
        """Cover at least `slots` slots."""
        self.origin = origin
        self.total = 0
        self.slots = (slots + 4095) & -4096
        self.near_block = new_int32s(self.slots + 17)
        self.middle_block = new_words((self.slots >> 6) + 8)
        self.near: list[int] = aligned_int32s(self.near_block)
        self.middle: list[int] = aligned_words(self.middle_block)
        self.far: list[int] = new_words(self.slots >> 11)

    def tally(self, keys: list[int], count: int, offset: int) -> None:
        """Before `build`: count the members `key + offset`."""
        near = self.near
        offset -= narrow(self.origin)
        for i in range(count):
            near[keys[i] + offset] += 1

    def tally_counts(self, counts: list[int], size: int, first: int) -> None:
        """Before `build`: count `counts[i]` copies of the member `first + i`."""
        first -= narrow(self.origin)
        for i in range(size):
            self.near[first + i] += counts[i]

    def build(self, low: int, high: int) -> None:
        """Turn the tallies into hinges. The members lie in `low..high`."""
        near = self.near
        first = narrow(low - self.origin) >> 6
        last = narrow(high - self.origin) >> 6
        count = total = 0
        for j in range(last | 63, -1, -1):
            if j & 63 == 63:
                self.far[2 * (j >> 6)] = count
                self.far[2 * (j >> 6) + 1] = total
            inside = count - self.far[2 * (j >> 6)]
            places = total - self.far[2 * (j >> 6) + 1] - (64 * j & -4096) * inside
            self.middle[j] = places << 25 | inside
            if first <= j <= last:
                above = hinge = 0
                for x in range(64 * j + 63, 64 * j - 1, -1):
                    hinge += above
                    above += near[x]
                    near[x] = hinge
                count += above
                total += hinge + 64 * j * above
        self.total = total

    def add(self, value: int, copies: int) -> bool:
        """Add a value, or with negative `copies` remove it, if it has a slot; say whether so."""
        if not 0 < value - self.origin < self.slots:
            return False
        slot = narrow(value - self.origin)
        self.total += slot * copies
        add_member(self.near, self.middle, self.far, slot, copies)
        return True

    def hinge(self, slot: int) -> int:
        """Return the hinge at a slot."""
        middle = self.middle[slot >> 6]
        j = 2 * (slot >> 12)
        inside = (middle >> 25) - (slot & 4095) * (middle & 0x1FFFFFF)
        return self.near[slot] + inside + self.far[j + 1] - slot * self.far[j]

    def above(self, slot: int) -> int:
        """Count the members above a slot: by that much the next hinge is smaller."""
        near = self.near[slot]
        in_run = near - min(near, self.near[slot + 1])  # at the end of a run, `near` is 0
        return in_run + (self.middle[slot >> 6] & 0x1FFFFFF) + self.far[2 * (slot >> 12)]

    def hinges(self, slot: int, odd: int) -> int:
        """Return the hinge at a slot plus that at `slot + odd`, where `odd` is 0 or 1."""
        return 2 * self.hinge(slot) - (self.above(slot) & -odd)

    def distances(self, low: int, high: int, count: int, period: int) -> int:
        """Sum the distances to multiples of `period`, a word, for `count` members in `low..high`.

        From a multiple at or below `low` the distance rises by 1 a step. Its slope changes by +2
        at each later multiple, and by -1 at the floor and at the ceiling of each midpoint.
        """
        first = narrow(low - self.origin)
        stop = first + high - low
        above_low = self.total - first * count
        rest = narrow(floor_mod(low, period))
        half = period >> 1
        odd = period & 1
        falling = below(half, rest)  # all ones if the first midpoint is already behind `low`
        nearest = rest + (period - rest - rest & falling)
        bends = above_low - (2 * above_low & falling)  # it may wrap, but it ends inside a word
        if period >= high - low:  # at most one bend of each kind
            midpoint = half - rest + (period & falling)
            if midpoint < high - low:
                bends -= self.hinges(first + midpoint, odd)
            if period - rest < high - low:
                bends += self.hinges(first + period - rest, 0)
        else:
            multiple = first + period - rest
            if not falling:
                bends -= self.hinges(multiple - half - odd, odd)
            while multiple + half < stop:
                bends += 2 * (self.hinge(multiple) - self.hinge(multiple + half))
                if odd:
                    bends += self.above(multiple + half)
                multiple += period
            bends += self.hinges(min(multiple, stop), 0)
        return wide(nearest) * count + bends
