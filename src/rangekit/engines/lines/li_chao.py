"""The lowest of many lines at a point: a Li Chao tree.

Each node stands for a range of x, and keeps the line that is lowest at its middle. Two lines cross
once at most, so the loser can only win in one half, and goes on to that child. The lowest line at a
point is then on the path to it. A part of a line is first split over the nodes that it covers.

The tree covers `-reach - 1 .. reach`. That is widened, a few times at most, when a query lies
outside, so small coordinates pay for few levels. With `maximize`, read "highest" for "lowest".
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import HIGHEST, bit_length, narrow, wide
    from .constants import CHILDREN, INTERCEPT, NODE, OCCUPIED


def halfway(low: int, high: int) -> int:
    """Return the floor of the mean of two words, whose sum may not be one."""
    return (low >> 1) + (high >> 1) + (low & high & 1)


class LiChao:
    """`lines` has four words for each: slope, intercept, and the first and the last x.

    `nodes` has `NODE` words for each; constants.py names them.
    """

    def begin(self, maximize: bool) -> None:
        """Begin with no lines."""
        self.maximize = maximize
        self.lines = Ints()
        self.widen(0)

    def widen(self, x: int) -> None:
        """Build the tree again so that it covers a point."""
        bits = 20
        while bits < 50 and not -(narrow(1) << bits) <= x < narrow(1) << bits:
            bits += 10
        self.reach = -1  # should memory run out, the next query starts again
        self.nodes = Ints()
        self.new_node()
        reach = (narrow(1) << bits) - 1 if bits < 50 else HIGHEST
        for line in range(0, self.lines.size, 4):
            self.cover(0, -reach - 1, reach, line)
        self.reach = reach

    def new_node(self) -> int:
        """Add a node without a line."""
        nodes = self.nodes
        nodes.resize(nodes.size + NODE)
        for i in range(nodes.size - NODE, nodes.size):
            nodes.data[i] = 0
        return nodes.size - NODE

    def child(self, node: int, side: int) -> int:
        """Return a node's child, 0 or 1, which is made if need be."""
        child: int = self.nodes.data[node + CHILDREN + side]
        if not child:
            child = self.new_node()
            self.nodes.data[node + CHILDREN + side] = child
        return child

    def beats(self, slope: int, intercept: int, node: int, x: int) -> bool:
        """Say whether a line is better at a point than the one that a node holds."""
        ours = wide(slope) * x + intercept
        theirs: int = wide(self.nodes.data[node]) * x + self.nodes.data[node + INTERCEPT]
        return ours > theirs if self.maximize else ours < theirs

    def add(self, slope: int, intercept: int, first: int, last: int) -> None:
        """Add a line on `first <= x <= last`."""
        lines = self.lines
        lines.reserve(4)
        lines.push(slope)
        lines.push(intercept)
        lines.push(first)
        lines.push(last)
        try:
            if self.reach >= 0:
                self.cover(0, -self.reach - 1, self.reach, lines.size - 4)
        except MemoryError:
            lines.size -= 4
            self.reach = -1
            raise

    def cover(self, node: int, low: int, high: int, line: int) -> None:
        """Put what a line has of `low <= x <= high` into the subtree for that."""
        slope = self.lines.data[line]
        intercept = self.lines.data[line + 1]
        first = max(low, self.lines.data[line + 2])
        last = min(high, self.lines.data[line + 3])
        middle = halfway(low, high)
        if first == low and last == high:
            self.insert(node, low, high, slope, intercept)
        elif first <= last and (
            not self.nodes.data[node + OCCUPIED]
            or self.beats(slope, intercept, node, first)
            or self.beats(slope, intercept, node, last)
        ):
            if first <= middle:
                self.cover(self.child(node, 0), low, middle, line)
            if middle < last:
                self.cover(self.child(node, 1), middle + 1, high, line)

    def insert(self, node: int, low: int, high: int, slope: int, intercept: int) -> None:
        """Put a whole line into the subtree for `low <= x <= high`."""
        while self.nodes.data[node + OCCUPIED]:
            nodes = self.nodes.data
            middle = halfway(low, high)
            if self.beats(slope, intercept, node, middle):
                slope, nodes[node] = nodes[node], slope
                intercept, nodes[node + INTERCEPT] = nodes[node + INTERCEPT], intercept
            right = (slope > nodes[node]) == self.maximize
            if not self.beats(slope, intercept, node, high if right else low):
                break
            node = self.child(node, right)
            low = middle + 1 if right else low
            high = high if right else middle
        else:
            self.nodes.data[node] = slope
            self.nodes.data[node + INTERCEPT] = intercept
            self.nodes.data[node + OCCUPIED] = 1

    def lowest(self, x: int) -> bool:
        """Leave the best value at a point in `best`; say whether any line is there."""
        if not -self.reach - 1 <= x <= self.reach:
            self.widen(x)
        nodes = self.nodes.data
        offset = x ^ (self.reach + 1) if self.reach < HIGHEST else x ^ ~HIGHEST
        bit = bit_length(self.reach >> 1) + 1
        best = wide(0)
        found = False
        node = 0
        while True:
            if nodes[node + OCCUPIED]:
                value = wide(nodes[node]) * x + nodes[node + INTERCEPT]
                value = -value if self.maximize else value
                best = min(best, value) if found else value
                found = True
            node = nodes[node + CHILDREN + (offset >> bit & 1)] if bit >= 0 else 0
            bit -= 1
            if not node:
                break
        self.best = -best if self.maximize else best
        return found
