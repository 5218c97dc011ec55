"""Distances to multiples for members in a narrow window, at O(1) a multiple.

A member's slot is its distance above `origin`. The *hinge* at `x` is the sum of `max(0, slot - x)`
over all members, and the distance to the nearest multiple is a signed sum of hinges. A hinge is
read from three levels, each 64 times coarser than the last:

    near[x]           the hinge of the members in the same run of 64 slots as `x`
    middle[j]         the members after run `j`, in the same run of 4096: their count, in 25
                      bits, and above it the sum of their places in that run
    far[2j], [2j + 1] the count and the sum of the slots after the `j`th run of 4096

An update rewrites one stretch of each level, in loops that the compiler vectorises.
"""

from __future__ import annotations

from ...core.constants import COMPILED

if not COMPILED:
    from ...core.machine import below, floor_mod, narrow, new_halves, new_words, release, wide


def add_member(near: list[int], middle: list[int], far: list[int], slot: int, copies: int) -> None:
    """Add or remove a member at a slot."""
    moment = slot * copies
    entry = ((slot & 4095) << 25 | 1) * copies
    # Compiled, whole runs are quicker: their length is predictable and fills every vector.
    start = slot & -64
    place = slot & 63
    for x in range(64 if COMPILED else place):
        near[start + x] += max(place - x, 0) * copies
    start = slot >> 6 & -64
    run = slot >> 6 & 63
    for j in range(64 if COMPILED else run):
        middle[start + j] += entry & below(j, run)
    for j in range(slot >> 12):
        far[2 * j] += copies
        far[2 * j + 1] += moment


class HingeTable:
    """Fewer than `TABLE_MEMBERS` members. None is in slot 0."""

    def __dealloc__(self) -> None:
        release(self.near)
        release(self.middle)
        release(self.far)

    def allocate(self, origin: int, slots: int) -> None:
        """Cover at least `slots` slots."""
        self.origin = origin
        self.slots = (slots + 4095) & -4096
        self.near: list[int] = new_halves(self.slots)
        self.middle: list[int] = new_words(self.slots >> 6)
        self.far: list[int] = new_words(self.slots >> 11)

    def tally(self, keys: list[int], count: int, offset: int) -> None:
        """Before `build`: count the members `key + offset`."""
        near = self.near
        offset -= narrow(self.origin)
        for i in range(count):
            near[keys[i] + offset] += 1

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

    def add(self, value: int, copies: int) -> bool:
        """Add a value, or with negative `copies` remove it, if it has a slot; say whether so."""
        if not 0 < value - self.origin < self.slots:
            return False
        add_member(self.near, self.middle, self.far, narrow(value - self.origin), copies)
        return True

    def hinge(self, slot: int) -> int:
        """Return the hinge at one slot."""
        middle = self.middle[slot >> 6]
        j = 2 * (slot >> 12)
        inside = self.near[slot] + (middle >> 25) - (slot & 4095) * (middle & 0x1FFFFFF)
        return inside + self.far[j + 1] - slot * self.far[j]

    def hinges(self, slot: int, stop: int, step: int) -> int:
        """Sum the hinges at `range(slot, stop, step)`."""
        total = 0
        while slot < stop:
            total += self.hinge(slot)
            slot += step
        return total

    def distances(self, low: int, high: int, count: int, period: int) -> int:
        """Sum the distances to multiples of `period`, for `count` members in `low..high`.

        From a multiple at or below `low` the distance rises by 1 a step. Its slope changes by +2
        at each later multiple, and by -1 at the floor and at the ceiling of each midpoint.
        """
        first = narrow(low - self.origin)
        stop = narrow(high - self.origin)
        above_low = self.hinge(first)
        rest = floor_mod(low, period)
        total = above_low + rest * count
        odd = narrow(period) & 1
        middle = (period >> 1) - rest
        if middle < 0:  # the first midpoint is already behind `low`
            total -= 2 * above_low - (2 * middle + odd) * count
            middle += period
        step = narrow(min(period, wide(self.slots)))
        bends = 0  # its terms may wrap, but it ends below 2 * count * spread
        if middle < stop - first:
            start = first + narrow(middle)
            floors = self.hinges(start, stop, step)
            bends -= floors + (self.hinges(start + 1, stop, step) if odd else floors)
        if period - rest < stop - first:
            bends += 2 * self.hinges(first + narrow(period - rest), stop, step)
        return total + bends
