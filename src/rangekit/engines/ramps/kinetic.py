"""Range maxima under ramps: a kinetic tournament that falls back on bridges.

A node remembers its `leader`, the leftmost maximum, with a certificate: it stays the leader while
`0 <= total slope - low < span`. `value` is the leader without the tags of the node and above.
A query repairs only the nodes it needs whose certificate has run out.

Repairs that follow one child cost O(log n) in all. Those that enter both can add up to O(n) a
call, when steps alternate in sign. So each such fork spends a credit, each query earns O(log n)
of them, and a fork that cannot be paid builds a bridge, after which that node never forks until
an update cuts it. That makes every call O(log^2 n), amortised.

`slope` and `base` arguments here include the tag of the node they come with.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import LOWEST, REACH, below, larger, lead, prefetch, quotient, smaller
    from .bridges import BridgeTree
    from .constants import BRIDGED, CUT, LEAF, LEAF_BITS, SEEN
if TYPE_CHECKING:
    from ...core.ints import Ints


class KineticTree(BridgeTree):
    """The tree that answers maxima."""

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        BridgeTree.hold(self, values)
        self.credit = 2 * self.leaves

    def repair_leaf(self, leaf: int, slope: int, base: int) -> None:
        """Find a leaf's leader, and the nearest rival to catch up on each side."""
        row = self.row
        start = leader = (leaf - self.leaves) << LEAF_BITS
        best = LOWEST
        for i in range(start, start + LEAF):
            value = row[i] + slope * i + base
            leader = i if value > best else leader
            best = value if value > best else best
        up = REACH
        down = REACH if self.falls else 0  # until a ramp falls, that side is not worth certifying
        up_distance = down_distance = 1
        if self.falls:
            for i in range(start, leader):
                gap = lead(best, row[i] + slope * i + base) - 1
                closer = gap * down_distance < down * (leader - i)
                down = gap if closer else down
                down_distance = leader - i if closer else down_distance
        for i in range(leader + 1, start + LEAF):
            gap = lead(best, row[i] + slope * i + base)
            closer = gap * up_distance < up * (i - leader)
            up = gap if closer else up
            up_distance = i - leader if closer else up_distance
        down = quotient(down, down_distance)
        here = self.nodes[leaf]
        here.leader = leader
        here.value = row[leader]
        here.low = slope - down
        here.span = down + quotient(up, up_distance) + 1
        here.state = SEEN

    def repair(self, node: int, slope: int, base: int) -> None:
        """Renew a node's leader and certificate."""
        if node >= self.leaves:
            self.repair_leaf(node, slope, base)
            return
        here = self.nodes[node]
        left = self.nodes[2 * node]
        right = self.nodes[2 * node + 1]
        if COMPILED:  # what a repair of either child would read
            if 2 * node < self.leaves:
                for i in range(4):
                    prefetch(self.nodes, 4 * node + i)
            else:
                for i in range(4):
                    prefetch(self.row, ((2 * node - self.leaves) << LEAF_BITS) + 8 * i)
        left_slope = slope + left.slope
        right_slope = slope + right.slope
        left_holds = 0 <= left_slope - left.low < left.span
        right_holds = 0 <= right_slope - right.low < right.span
        if here.state == CUT:
            here.state = SEEN
        elif here.state == SEEN and not left_holds and not right_holds:
            if self.credit:
                self.credit -= 1
            else:
                self.bridge(node, slope - here.slope, base - here.base)
        if here.state == BRIDGED:
            self.follow_bridge(node, slope, base)
            return
        if not left_holds:
            self.repair(2 * node, left_slope, base + left.base)
        if not right_holds:
            self.repair(2 * node + 1, right_slope, base + right.base)
        left_top = left.value + left_slope * left.leader + base + left.base
        right_top = right.value + right_slope * right.leader + base + right.base
        distance = right.leader - left.leader
        # A steeper slope helps only the right child, and a flatter one only the left.
        wins = below(left_top, right_top)  # all ones if the right child leads
        best = larger(left_top, right_top)
        margin = quotient(lead(best, smaller(left_top, right_top)) + wins, distance)
        left_down = left_slope - left.low
        right_down = right_slope - right.low
        up = smaller(left.span - 1 - left_down, margin) | REACH & wins
        up = smaller(smaller(up, REACH), right.span - 1 - right_down)
        down = smaller(right_down, margin) | REACH & ~wins
        down = smaller(smaller(down, REACH), left_down)
        here.leader = leader = left.leader + (distance & wins)
        here.value = best - slope * leader - base
        here.low = slope - down
        here.span = down + up + 1

    def follow_bridge(self, node: int, slope: int, base: int) -> None:
        """Repair a bridged node, entering only the child that wins."""
        child = 2 * node
        left_top = self.end_value(child, slope, base)
        right_top = self.end_value(child + 1, slope, base)
        distance = self.ends[child + 1] - self.ends[child]
        up = down = REACH
        if left_top >= right_top:
            up = min(up, quotient(lead(left_top, right_top), distance))
        else:
            down = min(down, quotient(lead(right_top, left_top) - 1, distance))
            child += 1
        winner = self.nodes[child]
        if not 0 <= slope + winner.slope - winner.low < winner.span:
            self.repair(child, slope + winner.slope, base + winner.base)
        spent = slope + winner.slope - winner.low
        down = min(down, spent)
        here = self.nodes[node]
        here.leader = winner.leader
        here.value = winner.value + winner.slope * winner.leader + winner.base
        here.low = slope - down
        here.span = down + min(up, winner.span - 1 - spent) + 1

    def part_top(self, start: int, stop: int, slope: int, base: int) -> int:
        """Return the maximum of some elements in one leaf."""
        row = self.row
        best = LOWEST
        first = start & -LEAF if COMPILED else start  # a whole leaf is a few vector steps
        base += slope * first
        count = LEAF if COMPILED else stop - start
        for i in range(count):
            inside = ~below(first + i, start) & below(first + i, stop) if COMPILED else -1
            best = larger(best, (row[first + i] + base) & inside | LOWEST & ~inside)
            base += slope
        return best

    def top(self, start: int, stop: int) -> int:
        """Return the maximum of a range that is not empty."""
        if start >> LEAF_BITS == (stop - 1) >> LEAF_BITS:
            self.trace(self.leaves + (start >> LEAF_BITS))
            return self.part_top(start, stop, self.slope, self.base)
        cover = self.cover
        used = self.split(start, stop)
        self.credit += used
        edge = smaller(stop, (start | (LEAF - 1)) + 1)
        best = self.part_top(start, edge, self.slope, self.base)
        edge = larger(start, (stop - 1) & -LEAF)
        best = larger(best, self.part_top(edge, stop, self.right_slope, self.right_base))
        for i in range(0, used, 3):
            here = self.nodes[cover[i]]
            slope = cover[i + 1] + here.slope
            base = cover[i + 2] + here.base
            if not 0 <= slope - here.low < here.span:
                self.repair(cover[i], slope, base)
            best = larger(best, here.value + slope * here.leader + base)
        return best

    def leader(self, start: int, stop: int) -> int:
        """Return the leftmost index of a range's maximum."""
        best = self.top(start, stop)
        cover = self.cover
        used = self.split(start, stop)
        for i in range(start, min(stop, (start | (LEAF - 1)) + 1)):
            if self.row[i] + self.slope * i + self.base == best:
                return i
        leader = max(start, (stop - 1) & -LEAF)
        while (
            leader < stop and self.row[leader] + self.right_slope * leader + self.right_base != best
        ):
            leader += 1
        for i in range(0, used, 3):
            here = self.nodes[cover[i]]
            slope = cover[i + 1] + here.slope
            if here.value + slope * here.leader + cover[i + 2] + here.base == best:
                leader = min(leader, here.leader)
        return leader
