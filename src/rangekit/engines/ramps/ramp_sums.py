"""Prefix sums under ramps.

Adding `slope * i + base` from some index on adds a quadratic in `x` to the sum of the first `x`
elements. A Fenwick tree holds its three coefficients for each `x` that starts a leaf; the rest of a
prefix is read from the leaf itself.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import new_wides, release, wide
    from .constants import FAN, FAN_BITS
if TYPE_CHECKING:
    from .kinetic import KineticTree


class RampSums:
    """The sums of a `KineticTree`. It must be told of every update.

    Node `i` has its slope, its base and its constant in `nodes`, from `3 * i` on.
    """

    def __dealloc__(self) -> None:
        release(self.nodes)

    def hold(self, tree: KineticTree) -> None:
        """Start from the tree's present elements."""
        self.tree = tree
        self.size = (tree.size >> FAN_BITS) + 1
        self.nodes: list[int] = new_wides(3 * self.size + 3)
        for node in range(2, self.size + 1):
            last = (node - 1) * FAN - 1
            self.nodes[3 * node + 2] += tree.leaf_prefix(last) + tree.get(last)
            parent = node + (node & -node)
            if parent <= self.size:
                self.nodes[3 * parent + 2] += self.nodes[3 * node + 2]

    def add_from(self, start: int, slope: int, base: int) -> None:
        """Record `slope * i + base`, added to every element from `start` on."""
        constant = -slope * (wide(start) * (start - 1) >> 1) - base * start
        node = ((start + FAN - 1) >> FAN_BITS) + 1
        while node <= self.size:
            self.nodes[3 * node] += slope
            self.nodes[3 * node + 1] += base
            self.nodes[3 * node + 2] += constant
            node += node & -node

    def prefix(self, stop: int) -> int:
        """Return the sum of the first `stop` elements."""
        slope = base = constant = wide(0)
        node = (stop >> FAN_BITS) + 1
        while node:
            slope += self.nodes[3 * node]
            base += self.nodes[3 * node + 1]
            constant += self.nodes[3 * node + 2]
            node &= node - 1
        x = wide(stop & -FAN)
        return slope * (x * (x - 1) >> 1) + base * x + constant + self.tree.leaf_prefix(stop)
