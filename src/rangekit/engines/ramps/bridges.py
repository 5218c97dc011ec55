"""Maxima under a slope that has not been added: upper hulls, kept as one bridge a node.

To *tilt* by `t` is to add `t * i` to element `i`. A node's *turn* is the largest integer tilt at
which its left child still holds the maximum. Its *bridge* is the left child's best element at the
turn and the right child's at the next tilt. Comparing the two says, for any tilt, which child to
enter, so a maximum costs O(log n); and a ramp over the whole node leaves them the same elements.

This is the hull tree of Overmars and van Leeuwen with integer slopes, which need no cross
products. Bridges are built on demand. Below a `bridged` node every node is `bridged`.

`slope` and `base` arguments are the sum of the tags above the node they come with.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import floor_div, new_words, release, wide
    from .constants import LEAF, LEAF_BITS
    from .ramp_tree import RampTree
if TYPE_CHECKING:
    from ...core.ints import Ints


class BridgeTree(RampTree):
    """`ends[c]` is child `c`'s end of its parent's bridge; `end_values[c]` omits tags above `c`."""

    def __dealloc__(self) -> None:
        release(self.ends)
        release(self.end_values)

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        RampTree.hold(self, values)
        self.ends: list[int] = new_words(2 * self.leaves)
        self.end_values: list[int] = new_words(2 * self.leaves)
        self.point = self.point_value = 0

    def end_value(self, child: int, slope: int, base: int) -> int:
        """Return the present value of one end of a bridge."""
        return self.end_values[child] + slope * self.ends[child] + base

    def turn(self, node: int, slope: int, base: int) -> int:
        """Return a bridged node's turn, and leave the left end in `point` and `point_value`."""
        slope += self.nodes[node].slope
        base += self.nodes[node].base
        self.point = self.ends[2 * node]
        self.point_value = self.end_value(2 * node, slope, base)
        gap = wide(self.point_value) - self.end_value(2 * node + 1, slope, base)
        return floor_div(gap, self.ends[2 * node + 1] - self.point)

    def scan(self, start: int, stop: int, slope: int, base: int, tilt: int, origin: int) -> int:
        """Return the maximum of elements in one leaf, tilted about `origin`; set `point`."""
        best = wide(0)
        for i in range(start, stop):
            value = self.row[i] + slope * i + base
            score = value + tilt * (i - origin)
            if i == start or score > best:
                best = score
                self.point = i
                self.point_value = value
        return best

    def summit(self, node: int, slope: int, base: int, tilt: int, origin: int) -> int:
        """Return the maximum of a bridged node or a leaf, tilted about `origin`; set `point`."""
        while True:
            slope += self.nodes[node].slope
            base += self.nodes[node].base
            if node >= self.leaves:
                start = (node - self.leaves) << LEAF_BITS
                return self.scan(start, start + LEAF, slope, base, tilt, origin)
            node *= 2
            gap = wide(self.end_value(node, slope, base)) - self.end_value(node + 1, slope, base)
            if gap < tilt * (self.ends[node + 1] - self.ends[node]):
                node += 1

    def bridge(self, node: int, slope: int, base: int) -> None:
        """Build every missing bridge of a subtree, at O(log n) each."""
        here = self.nodes[node]
        if node < self.leaves and not here.bridged:
            slope += here.slope
            base += here.base
            self.bridge(2 * node, slope, base)
            self.bridge(2 * node + 1, slope, base)
            tilt = self.find_turn(node, slope, base)
            for child in range(2 * node, 2 * node + 2):
                self.summit(child, slope, base, tilt + (child & 1), self.point)
                self.ends[child] = self.point
                self.end_values[child] = self.point_value - slope * self.point - base
        here.bridged = True

    def find_turn(self, node: int, slope: int, base: int) -> int:
        """Find a node's turn by descending both children; the tags include its own.

        Tilted about the border between them, the left child's maximum falls as the tilt grows and
        the right one's does not. So comparing the two at their own turns rules out half of one.
        """
        leaves = self.leaves
        left = 2 * node
        right = border = left + 1
        while border < leaves:
            border *= 2
        border = (border - leaves) << LEAF_BITS
        right_slope = slope
        right_base = base
        least = left_turn = right_turn = left_top = right_top = wide(0)
        bounded = False
        while left < leaves or right < leaves:
            if left < leaves:
                left_turn = self.turn(left, slope, base)
                left_top = self.point_value + left_turn * (self.point - border)
            if right < leaves:
                right_turn = self.turn(right, right_slope, right_base)
                right_top = self.point_value + right_turn * (self.point - border)
            if left >= leaves:
                left_top = self.summit(left, slope, base, right_turn, border)
            elif right >= leaves:
                right_top = self.summit(right, right_slope, right_base, left_turn, border)
            ahead = 1 if left_top >= right_top else 0
            if right >= leaves or (left < leaves and (left_turn <= right_turn) == ahead):
                if ahead and (not bounded or left_turn > least):
                    least = left_turn  # the half that we leave behind wins up to here
                    bounded = True
                slope += self.nodes[left].slope
                base += self.nodes[left].base
                left = 2 * left + ahead
            else:
                right_slope += self.nodes[right].slope
                right_base += self.nodes[right].base
                right = 2 * right + ahead
        tilt = self.leaf_turn(left, slope, base, right, right_slope, right_base)
        return least if bounded and least > tilt else tilt

    def leaf_turn(
        self, left: int, slope: int, base: int, right: int, right_slope: int, right_base: int
    ) -> int:
        """Find the turn between two leaves: follow each left leader until it is overtaken."""
        first = (right - self.leaves) << LEAF_BITS
        right_slope += self.nodes[right].slope
        right_base += self.nodes[right].base
        tilt = wide(0)
        self.summit(left, slope, base, tilt, first)
        while True:
            for i in range(first, first + LEAF):
                value = self.row[i] + right_slope * i + right_base
                gap = wide(self.point_value) - value
                if i == first or gap < tilt * (i - self.point):
                    tilt = floor_div(gap, i - self.point)
            rival = self.scan(first, first + LEAF, right_slope, right_base, tilt + 1, first)
            if self.summit(left, slope, base, tilt + 1, first) < rival:
                return tilt

    def peak(self, start: int, stop: int, tilt: int) -> int:
        """Return the maximum of a range if tilted about `start`; set `point` to its first place."""
        used = self.split(start, stop)
        edge = min(stop, (start | (LEAF - 1)) + 1)
        best = self.scan(start, edge, self.slope, self.base, tilt, start)
        first = self.point
        for i in range(0, used + 1, 3):
            if i < used:
                node, slope, base = self.cover[i], self.cover[i + 1], self.cover[i + 2]
                self.bridge(node, slope, base)
                found = self.summit(node, slope, base, tilt, start)
            else:
                edge = max(start, (stop - 1) & -LEAF)
                found = self.scan(edge, stop, self.right_slope, self.right_base, tilt, start)
            if found > best or (found == best and self.point < first):
                best = found
                first = self.point
        self.point = first
        return best
