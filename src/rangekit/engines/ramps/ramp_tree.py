"""Integers under ramps: a tree of tags over leaves of `LEAF` elements.

Element `i` is `row[i]` plus `slope * i + base` for every node above it. Tags are never pushed
down, and may wrap: only the sum is sure to fit. Leaf `j` is node `leaves + j`, and node `o` has
the children `2o` and `2o + 1`. The leaves at both ends of a range are always handled element by
element, so a node that is tagged or searched is a complete subtree of full leaves.

A ramp over a whole node leaves it `bridged`; an update that covers only part of it does not.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.ints import Ints
if not COMPILED:
    from ...core.machine import bit_length, new_words, release
    from .constants import LEAF, LEAF_BITS

    class RampNode:
        """A tag (`slope`, `base`), and whether the node is `bridged`."""

        __slots__ = ("base", "bridged", "slope")

        def __init__(self) -> None:
            self.slope = self.base = 0
            self.bridged = False

    def new_ramp_nodes(count: int) -> list[RampNode]:
        """Allocate nodes."""
        return [RampNode() for _ in range(count)]


class RampTree:
    """The elements and their tags. `slope` and `base` carry the results of a walk."""

    def __dealloc__(self) -> None:
        release(self.nodes)
        release(self.cover)

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        self.values = values
        self.row: list[int] = values.data
        self.size = values.size
        self.leaves = (values.size >> LEAF_BITS) + 1
        self.height = bit_length(self.leaves)
        self.nodes = new_ramp_nodes(2 * self.leaves + 1)
        self.cover: list[int] = new_words(6 * self.height + 6)
        self.slope = self.base = self.right_slope = self.right_base = 0

    def add_within(self, start: int, stop: int, slope: int, base: int) -> None:
        """Add `slope * i + base` inside one leaf."""
        nodes = self.nodes
        row = self.row
        node = self.leaves + (start >> LEAF_BITS)
        while nodes[node].bridged:  # node 0 never is
            nodes[node].bridged = False
            node >>= 1
        for i in range(start, stop):
            row[i] += slope * i + base

    def add(self, start: int, stop: int, slope: int, base: int) -> None:
        """Add `slope * i + base` to each element `i` of a range that is not empty."""
        nodes = self.nodes
        left = self.leaves + (start >> LEAF_BITS)
        right = self.leaves + ((stop - 1) >> LEAF_BITS)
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
