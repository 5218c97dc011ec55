"""Integers under ramps: a tree of tags over leaves of `LEAF` elements.

Element `i` is `row[i]` plus `slope * i + base` for every node above it. Tags are never pushed
down, and may wrap: only the sum is sure to fit. Leaf `j` is node `leaves + j`, and node `o` has
the children `2o` and `2o + 1`. The leaves at both ends of a range are always handled element by
element, so a node that is tagged or searched is a complete subtree of full leaves.

Subclasses cache facts about maxima in the nodes. A ramp over a whole node leaves them usable; an
update that covers only part of a node marks it `CUT`.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.ints import Ints
if not COMPILED:
    from ...core.machine import below, bit_length, new_words, prefetch, release, wide
    from .constants import CUT, LEAF, LEAF_BITS

    class RampNode:
        """A tag (`slope`, `base`), a `state`, and the certificate that `kinetic` describes."""

        __slots__ = ("base", "leader", "low", "slope", "span", "state", "value")

        def __init__(self) -> None:
            self.slope = self.base = self.low = self.span = self.leader = self.value = 0
            self.state = CUT

    def new_ramp_nodes(count: int) -> list[RampNode]:
        """Allocate nodes."""
        return [RampNode() for _ in range(count)]

    aligned_nodes = list


class RampTree:
    """The elements and their tags. `slope` and `base` carry the results of a walk."""

    def __dealloc__(self) -> None:
        release(self.block)
        release(self.cover)

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        self.values = values
        values.reserve(LEAF)  # the last leaf is read and written whole
        self.row: list[int] = values.data
        self.size = values.size
        self.leaves = (values.size >> LEAF_BITS) + 1
        self.height = bit_length(self.leaves)
        self.block = new_ramp_nodes(2 * self.leaves + 1)
        self.nodes = aligned_nodes(self.block)
        self.cover: list[int] = new_words(6 * self.height + 6)
        self.slope = self.base = self.right_slope = self.right_base = 0
        self.falls = False  # whether a ramp has ever gone down

    def prefetch_for(self, first: int, last: int) -> None:
        """Start loading what a call on two elements will need. Any numbers may be given."""
        for side in range(2):
            index = last if side else first
            prefetch(self.row, index & -LEAF)
            prefetch(self.row, index | (LEAF - 1))
            for level in range(4):
                node = (self.leaves + (index >> LEAF_BITS)) >> level
                prefetch(self.nodes, node)
                prefetch(self.nodes, node ^ 1)

    def trace(self, node: int) -> None:
        """Set `slope` and `base` to the sum of the tags from a node to the root."""
        nodes = self.nodes
        slope = base = 0
        for _ in range(self.height + 1):  # node 0 has no tag, and a fixed count is predictable
            slope += nodes[node].slope
            base += nodes[node].base
            node >>= 1
        self.slope = slope
        self.base = base

    def get(self, index: int) -> int:
        """Return one element."""
        self.trace(self.leaves + (index >> LEAF_BITS))
        return self.row[index] + self.slope * index + self.base

    def read(self, start: int, stop: int, out: list[int]) -> None:
        """Write a range of elements to `out`."""
        for i in range(start, stop):
            if i == start or not i & (LEAF - 1):
                self.trace(self.leaves + (i >> LEAF_BITS))
            out[i - start] = self.row[i] + self.slope * i + self.base

    def leaf_prefix(self, stop: int) -> int:
        """Sum the elements before `stop` in its own leaf."""
        self.trace(self.leaves + (stop >> LEAF_BITS))
        total = wide(0)
        for i in range(stop & -LEAF, stop):
            value = self.row[i] + self.slope * i + self.base
            total += value
        return total

    def add_within(self, start: int, stop: int, slope: int, base: int) -> None:
        """Add `slope * i + base` inside one leaf."""
        nodes = self.nodes
        row = self.row
        node = self.leaves + (start >> LEAF_BITS)
        while nodes[node].state != CUT:  # node 0 is never anything else
            nodes[node].state = CUT
            nodes[node].span = 0
            node >>= 1
        first = start & -LEAF if COMPILED else start  # a whole leaf is a few vector steps
        base += slope * first
        count = LEAF if COMPILED else stop - start
        for i in range(count):
            row[first + i] += base & (
                ~below(first + i, start) & below(first + i, stop) if COMPILED else -1
            )
            base += slope

    def add(self, start: int, stop: int, slope: int, base: int) -> None:
        """Add `slope * i + base` to each element `i` of a range that is not empty."""
        nodes = self.nodes
        left = self.leaves + (start >> LEAF_BITS)
        right = self.leaves + ((stop - 1) >> LEAF_BITS)
        self.falls |= slope < 0
        if left == right:
            self.add_within(start, stop, slope, base)
            return
        self.add_within(start, (start | (LEAF - 1)) + 1, slope, base)
        self.add_within((stop - 1) & -LEAF, stop, slope, base)
        while left ^ right > 1:
            inside = (left & 1) - 1  # a mask, as a branch could not be predicted
            nodes[left ^ 1].slope += slope & inside
            nodes[left ^ 1].base += base & inside
            inside = -(right & 1)
            nodes[right ^ 1].slope += slope & inside
            nodes[right ^ 1].base += base & inside
            left >>= 1
            right >>= 1

    def split(self, start: int, stop: int) -> int:
        """List the nodes between the end leaves of a range; return how many words that took.

        Each takes three words of `cover`: its number, and the slope and base of all tags above
        it. `slope` and `base` are left at the first leaf's totals, `right_*` at the last's.
        """
        nodes = self.nodes
        cover = self.cover
        left = self.leaves + (start >> LEAF_BITS)
        right = self.leaves + ((stop - 1) >> LEAF_BITS)
        apart = bit_length(left ^ right)
        slope = base = used = 0
        for level in range(self.height, apart - 1, -1):
            slope += nodes[left >> level].slope
            base += nodes[left >> level].base
        right_slope = slope
        right_base = base
        for level in range(apart - 1, -1, -1):
            node = left >> level
            cover[used] = node ^ 1
            cover[used + 1] = slope
            cover[used + 2] = base
            used += 3 & (node & 1) - 1 if level < apart - 1 else 0
            slope += nodes[node].slope
            base += nodes[node].base
            node = right >> level
            cover[used] = node ^ 1
            cover[used + 1] = right_slope
            cover[used + 2] = right_base
            used += 3 * (node & 1) if level < apart - 1 else 0
            right_slope += nodes[node].slope
            right_base += nodes[node].base
        self.slope = slope
        self.base = base
        self.right_slope = right_slope
        self.right_base = right_base
        return used
