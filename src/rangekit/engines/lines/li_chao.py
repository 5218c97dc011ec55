"""The lowest of many lines at a point: a Li Chao tree.

Each node stands for a range of x, and keeps the line that is lowest at its middle. Two lines cross
once at most, so the loser can only win in one half, and goes on to that child. The lowest line at a
point is then on the path to it. A part of a line is first split over the nodes that it covers.

The tree covers `-reach - 1 .. reach`. That is widened, a few times at most, when a query lies
outside, so small coordinates pay for few levels. For maxima, every height is negated by `sign`.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import HIGHEST, bit_length, narrow, wide


class LiChao:
    """`lines` has four words for each: slope, intercept, and the first and the last x.

    `nodes` has three for each: its line's place in `lines`, or -1, and its children's, or 0.
    """

    def begin(self, sign: int) -> None:
        """Begin with no lines."""
        self.sign = sign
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
            self.insert(0, -reach - 1, reach, line)
        self.reach = reach

    def new_node(self) -> int:
        """Add a node without a line."""
        self.nodes.push(-1)
        self.nodes.push(0)
        self.nodes.push(0)
        return self.nodes.size - 3

    def child(self, node: int, side: int) -> int:
        """Return a node's child, 1 or 2, which is made if need be."""
        if not self.nodes.data[node + side]:
            child = self.new_node()
            self.nodes.data[node + side] = child
        return self.nodes.data[node + side]  # type: ignore[no-any-return]

    def height(self, line: int, x: int) -> int:
        """Return a line's value at a point, times `sign`."""
        value = wide(self.lines.data[line]) * x + self.lines.data[line + 1]
        return value if self.sign > 0 else -value  # type: ignore[no-any-return]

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
                self.insert(0, -self.reach - 1, self.reach, lines.size - 4)
        except MemoryError:
            lines.size -= 4
            self.reach = -1
            raise

    def insert(self, node: int, low: int, high: int, line: int) -> None:
        """Put a line into the subtree for `low <= x <= high`."""
        first = max(low, self.lines.data[line + 2])
        last = min(high, self.lines.data[line + 3])
        while first <= last:
            held = self.nodes.data[node]
            wins_first = held < 0 or self.height(line, first) < self.height(held, first)
            wins_last = held < 0 or self.height(line, last) < self.height(held, last)
            if not wins_first and not wins_last:
                break
            middle = (low >> 1) + (high >> 1)
            if first == low and last == high:
                if wins_first and wins_last:
                    self.nodes.data[node] = line
                    break
                if self.height(line, middle) < self.height(held, middle):
                    self.nodes.data[node] = line
                    line = held
                    wins_first = not wins_first
                first, last = (low, middle) if wins_first else (middle + 1, high)
            elif first <= middle < last:
                self.insert(self.child(node, 1), low, middle, line)
                first = middle + 1
            node = self.child(node, 1 if last <= middle else 2)
            low, high = (low, middle) if last <= middle else (middle + 1, high)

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
            if nodes[node] >= 0:
                value = self.height(nodes[node], x)
                best = value if value < best or not found else best
                found = True
            node = nodes[node + 1 + (offset >> bit & 1)] if bit >= 0 else 0
            bit -= 1
            if not node:
                break
        self.best = best if self.sign > 0 else -best
        return found
