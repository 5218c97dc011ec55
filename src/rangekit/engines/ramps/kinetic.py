"""Range maxima under ramps: a kinetic tournament with `FAN` children a node.

Level 0 is the `row` of elements, and item `j` of each higher level stands for the items `FAN * j`
on of the level below. The `FAN` items that share a parent are stored together, as a row for each
field:

    SLOPES, BASES    a tag: `slope * i + base` is added to each element `i` below. Tags are never
                     pushed down, and may wrap: only the sum is sure to fit
    LEADERS, PEAKS   the place of the leftmost maximum, and its height without the tags above
    FLOORS, SPANS    a certificate: it stays the leader while 0 <= slope above - floor < span

A range is the fewest whole items, at most two runs a level. An update tags those, and ends the
certificates of the items that it cuts. A query repairs the certificates that it needs. `slope` and
`base` arguments are the sums of the tags above an item.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.lanes import (
        add_heights,
        add_tags,
        first_zero,
        greatest_height,
        lanes_outside,
        least_room,
        safe_tilt,
    )
    from ...core.machine import (
        LOWEST,
        aligned_words,
        below,
        new_words,
        prefetch,
        release,
        smaller,
        trailing_zeros,
        wide,
    )
    from .constants import BASES, FAN, FAN_BITS, FLOORS, LEADERS, NODE_SIZE, PEAKS, SLOPES, SPANS
if TYPE_CHECKING:
    from ...core.ints import Ints


class KineticTree:
    """The nodes of `level` begin at `starts[level]`. Before them lie a leaf's places: 0, 1, 2….

    `repairs` counts the repairs so far. Until a ramp `falls`, no certificate allows a fall.
    Every range given to it must be valid and not empty.
    """

    def __dealloc__(self) -> None:
        release(self.block)

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        self.values = values
        values.reserve(FAN)  # the last leaf is read and written whole
        self.row: list[int] = values.data
        self.size = values.size
        if not COMPILED:
            self.starts = [0] * 64
        words = FAN
        self.height = 0
        while not self.height or self.size >> FAN_BITS * self.height >= FAN - 1:
            self.height += 1
            self.starts[self.height] = words
            words += ((self.size >> FAN_BITS * (self.height + 1)) + 1) * NODE_SIZE
        self.block = new_words(words + 8)
        self.nodes: list[int] = aligned_words(self.block)
        for c in range(FAN):
            self.nodes[c] = c
        self.slope = self.base = self.repairs = 0
        self.falls = False

    def slot(self, level: int, item: int) -> int:
        """Return where the fields of an item begin."""
        return self.starts[level] + (item >> FAN_BITS) * NODE_SIZE + (item & (FAN - 1))

    def prefetch_around(self, index: int) -> None:
        """Start loading what lies nearest above an element. Any number may be given."""
        prefetch(self.row, index & -FAN)
        prefetch(self.row, index | (FAN - 1))
        node = self.slot(1, index >> FAN_BITS & -FAN)
        for line in range(0, NODE_SIZE, 8):
            prefetch(self.nodes, node + line)

    def trace(self, index: int) -> None:
        """Set `slope` and `base` to the sum of the tags above an element."""
        slope = base = 0
        for level in range(1, self.height + 1):
            slot = self.slot(level, index >> FAN_BITS * level)
            slope += self.nodes[slot + SLOPES]
            base += self.nodes[slot + BASES]
        self.slope = slope
        self.base = base

    def get(self, index: int) -> int:
        """Return one element."""
        self.trace(index)
        return self.row[index] + self.slope * index + self.base

    def read(self, start: int, stop: int, out: list[int]) -> None:
        """Write a range of elements, which may be empty, to `out`."""
        for i in range(start, stop):
            if i == start or not i & (FAN - 1):
                self.trace(i)
            out[i - start] = self.row[i] + self.slope * i + self.base

    def leaf_prefix(self, stop: int) -> int:
        """Sum the elements before `stop` in its own leaf."""
        self.trace(stop)
        total = wide(0)
        for i in range(stop & -FAN, stop):
            value = self.row[i] + self.slope * i + self.base
            total += value
        return total

    def expire(self, edge: int) -> None:
        """End the certificates of the items that have elements on both sides of an edge."""
        for level in range(1, self.height + 1):
            item = edge >> FAN_BITS * level
            self.nodes[self.slot(level, item) + SPANS] &= ~below(item << FAN_BITS * level, edge)

    def add_to(self, index: int, amount: int) -> None:
        """Add to one element."""
        self.row[index] += amount
        if self.repairs:
            self.expire(index | 1)

    def tag(self, level: int, first: int, start: int, stop: int, slope: int, base: int) -> None:
        """Add a ramp to the items `start..stop` of those from `first` on, which share a parent."""
        if level:
            add_tags(self.nodes, self.slot(level, first), FAN, start, stop, slope, base)
        else:
            add_heights(self.row, first, self.nodes, 0, start, stop, slope, base + slope * first)

    def add(self, start: int, stop: int, slope: int, base: int) -> None:
        """Add `slope * i + base` to each element `i` of a range."""
        self.falls |= slope < 0
        if self.repairs:  # else there is no certificate yet
            self.expire(start)
            if stop < self.size:
                self.expire(stop)
        if stop == self.size:  # what lies past the end is never read, so tag the last items whole
            stop = (stop >> FAN_BITS * self.height) + 1 << FAN_BITS * self.height
        level = 0
        while start < stop:
            after = start & (FAN - 1)
            before = stop & (FAN - 1)
            if start >> FAN_BITS == stop >> FAN_BITS:
                self.tag(level, start - after, after, before, slope, base)
                return
            if after:
                self.tag(level, start - after, after, FAN, slope, base)
            if before:
                self.tag(level, stop - before, 0, before, slope, base)
            start = (start + FAN - 1) >> FAN_BITS
            stop >>= FAN_BITS
            level += 1

    def renew(self, level: int, first: int, start: int, stop: int, slope: int, base: int) -> int:
        """Repair those of some items, as in `tag`, that need it; return where their fields are."""
        at = self.slot(level, first)
        bits = lanes_outside(self.nodes, at + FLOORS, at + SPANS, start, stop, slope)
        while bits:
            self.repair(level, first + trailing_zeros(bits), slope, base)
            bits &= bits - 1
        return at

    def repair(self, level: int, item: int, slope: int, base: int) -> None:
        """Renew an item's leader and certificate."""
        nodes = self.nodes
        slot = self.slot(level, item)
        first = item << FAN_BITS
        own_slope = slope + nodes[slot + SLOPES]
        own_base = base + nodes[slot + BASES]
        self.repairs += 1
        if level == 1:
            values, at, places, origin = self.row, first, 0, first
            own_base += own_slope * first
        else:
            node = self.renew(level - 1, first, 0, FAN, own_slope, own_base)
            values, at, places, origin = nodes, node + PEAKS, node + LEADERS, 0
        best = greatest_height(values, at, nodes, places, 0, FAN, own_slope, own_base)
        own_base -= best
        leader = first_zero(values, at, nodes, places, 0, FAN, own_slope, own_base)
        up = safe_tilt(values, at, nodes, places, FAN, leader, 0, own_slope, own_base)
        down = 0
        if self.falls:
            down = safe_tilt(values, at, nodes, places, FAN, leader, -1, own_slope, own_base)
        if level > 1:
            # A child on the side that a tilt does not help cannot gain, whoever leads it.
            floors, spans = node + FLOORS, node + SPANS
            up = smaller(up, least_room(nodes, floors, spans, FAN, leader, 0, own_slope))
            if self.falls:
                room = least_room(nodes, floors, spans, FAN, leader, -1, own_slope)
                down = smaller(down, room)
        place = origin + nodes[places + leader]
        nodes[slot + LEADERS] = place
        nodes[slot + PEAKS] = best - slope * place - base
        nodes[slot + FLOORS] = slope - down
        nodes[slot + SPANS] = down + up + 1

    def search_items(
        self,
        level: int,
        first: int,
        start: int,
        stop: int,
        slope: int,
        base: int,
        peak: int,
        locating: bool,
    ) -> int:
        """Do as `search` for some items, which are given as in `tag`."""
        nodes = self.nodes
        if not level:
            values, at, places, origin = self.row, first, 0, first
            base += slope * first
        else:
            node = self.renew(level, first, start, stop, slope, base)
            values, at, places, origin = nodes, node + PEAKS, node + LEADERS, 0
        if not locating:
            return greatest_height(values, at, nodes, places, start, stop, slope, base)
        line = first_zero(values, at, nodes, places, start, stop, slope, base - peak)
        return LOWEST if line < 0 else -(origin + nodes[places + line])

    def search(self, start: int, stop: int, peak: int, locating: bool) -> int:
        """Go down to both ends of a range, and return the maximum of all between them.

        If `locating`, that is known as `peak`: return minus its first place.
        """
        nodes = self.nodes
        best = LOWEST
        slope = base = right_slope = right_base = 0
        for level in range(self.height, -1, -1):
            shift = FAN_BITS * level
            left = -(-start >> shift)  # the whole items are `left..right`
            right = stop >> shift
            after = left & (FAN - 1)
            before = right & (FAN - 1)
            one_parent = left >> FAN_BITS == right >> FAN_BITS
            if left < right and after:
                end = before if one_parent else FAN
                found = self.search_items(
                    level, left - after, after, end, slope, base, peak, locating
                )
                best = max(best, found)
            if left < right and before and not (after and one_parent):
                first = right - before
                found = self.search_items(
                    level, first, 0, before, right_slope, right_base, peak, locating
                )
                best = max(best, found)
            if level:
                slope += nodes[self.slot(level, start >> shift) + SLOPES]
                base += nodes[self.slot(level, start >> shift) + BASES]
                right_slope += nodes[self.slot(level, right) + SLOPES]
                right_base += nodes[self.slot(level, right) + BASES]
        return best

    def top(self, start: int, stop: int) -> int:
        """Return the maximum of a range."""
        if COMPILED:
            prefetch(self.row, start)
            prefetch(self.row, stop)
        return self.search(start, stop, 0, False)

    def leader(self, start: int, stop: int) -> int:
        """Return the leftmost index of a range's maximum."""
        return -self.search(start, stop, self.top(start, stop), True)
