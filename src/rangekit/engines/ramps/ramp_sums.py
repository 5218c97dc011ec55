"""Prefix sums under ramps.

Adding `slope * i + base` from some index on adds a quadratic in `x` to the sum of the first `x`
elements. Three Fenwick trees hold its coefficients for each `x` that starts a leaf; the rest of a
prefix is read from the leaf itself.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import wide
    from ..sums.fenwick import Fenwick
    from .constants import FAN, FAN_BITS
if TYPE_CHECKING:
    from .kinetic import KineticTree


class RampSums:
    """The sums of a `KineticTree`. It must be told of every update."""

    def hold(self, tree: KineticTree) -> None:
        """Start from the tree's present elements."""
        self.tree = tree
        self.slopes = Fenwick()
        self.bases = Fenwick()
        self.constants = Fenwick()
        leaves = (tree.size >> FAN_BITS) + 1
        unbounded = wide(1) << 64
        self.slopes.allocate(leaves, unbounded)
        self.bases.allocate(leaves, unbounded)
        self.constants.allocate(leaves, unbounded)
        for leaf in range(1, leaves):
            last = leaf * FAN - 1
            self.constants.place(leaf, tree.leaf_prefix(last) + tree.get(last))
        self.constants.build()

    def add_from(self, start: int, slope: int, base: int) -> None:
        """Record `slope * i + base`, added to every element from `start` on."""
        leaf = (start + FAN - 1) >> FAN_BITS
        self.slopes.add(leaf, slope)
        self.bases.add(leaf, base)
        self.constants.add(leaf, -slope * (wide(start) * (start - 1) >> 1) - base * start)

    def prefix(self, stop: int) -> int:
        """Return the sum of the first `stop` elements."""
        count = (stop >> FAN_BITS) + 1
        x = wide(stop & -FAN)
        total = self.slopes.sum(0, count) * (x * (x - 1) >> 1) + self.bases.sum(0, count) * x
        return total + self.constants.sum(0, count) + self.tree.leaf_prefix(stop)
