"""Integers under add, assign and clamp: a lazy segment tree, with Ji's "beats" for clamps.

Leaf `j` is node `leaves + j` and covers up to `LEAF` elements of `row`; node `o` has the children
`2o` and `2o + 1`. An operation pushes pending changes down to the two leaves at the ends of its
range, handles those element by element, and the nodes between them whole.

Sums and second extremes are tracked only from the first call that needs them.
"""

from __future__ import annotations

from ._constants import COMPILED, LEAF, LEAF_BITS, TYPE_CHECKING

if not COMPILED:
    from ._cover import nodes_between
    from ._machine import HIGHEST, LOWEST, bit_length, new_words, release, wide
    from ._summaries import fill, merge, new_summaries, remap, shift, summarise
if TYPE_CHECKING:
    from ._ints import Ints


class BeatsTree:
    """Every range given to it must be valid and not empty."""

    def __dealloc__(self) -> None:
        release(self.nodes)
        release(self.cover)

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        self.values = values
        self.row: list[int] = values.data
        self.leaves = leaves = (values.size + LEAF - 1) >> LEAF_BITS
        self.height = bit_length(leaves)
        self.head = self.tail = 0
        self.nodes = nodes = new_summaries(2 * leaves)
        self.cover: list[int] = new_words(2 * self.height + 2)
        for node in range(2 * leaves - 1, 0, -1):
            if node >= leaves:
                nodes[node].size = min(LEAF, values.size - (node - leaves) * LEAF)
            else:
                nodes[node].size = nodes[2 * node].size + nodes[2 * node + 1].size
        self.summed = self.ranked = False
        self.track(False, False)

    def track(self, summed: bool, ranked: bool) -> None:
        """Choose what the nodes keep, and compute it. O(n)."""
        for node in range(1, 2 * self.leaves):
            self.push(node)
        self.summed = summed
        self.ranked = ranked
        for node in range(2 * self.leaves - 1, 0, -1):
            self.pull(node)

    def pull(self, node: int) -> None:
        """Recompute a node that has nothing pending."""
        nodes = self.nodes
        if node < self.leaves:
            merge(nodes[node], nodes[2 * node], nodes[2 * node + 1], self.summed, self.ranked)
        else:
            start = (node - self.leaves) << LEAF_BITS
            summarise(nodes[node], self.row, start, self.summed, self.ranked)

    def push(self, node: int) -> None:
        """Hand a node's pending change down."""
        here = self.nodes[node]
        if not here.pending:
            return
        if node >= self.leaves:
            self.push_leaf(node)
        else:
            left = self.nodes[2 * node]
            right = self.nodes[2 * node + 1]
            offset = here.offset
            if here.low == here.high:
                fill(left, here.low, self.summed, self.ranked)
                fill(right, here.low, self.summed, self.ranked)
            elif not self.ranked:
                shift(left, offset, self.summed, False)
                shift(right, offset, self.summed, False)
            else:
                low = min(left.low, right.low)
                high = max(left.high, right.high)
                for side in range(2):
                    child = self.nodes[2 * node + side]
                    new_low = here.high if child.low == high else child.low + offset
                    new_high = here.low if child.high == low else child.high + offset
                    new_low = here.low if child.low == low else new_low
                    new_high = here.high if child.high == high else new_high
                    remap(child, new_low, new_high, offset, self.summed)
        here.offset = here.pending = 0

    def push_leaf(self, node: int) -> None:
        """Apply a leaf's pending change to its elements."""
        here = self.nodes[node]
        row = self.row
        start = (node - self.leaves) << LEAF_BITS
        stop = start + here.size
        offset = here.offset
        if here.low == here.high:
            self.clamp_row(start, stop, here.low, here.low)
        elif not self.ranked:
            for i in range(start, stop):
                row[i] += offset
        else:
            low = high = row[start]
            for i in range(start, stop):
                low = min(low, row[i])
                high = max(high, row[i])
            for i in range(start, stop):
                value = here.low if row[i] == low else row[i] + offset
                row[i] = here.high if row[i] == high else value

    def expose(self, first: int, last: int) -> None:
        """Push everything down to the leaves of two elements."""
        left = self.leaves + (first >> LEAF_BITS)
        right = self.leaves + (last >> LEAF_BITS)
        for level in range(self.height, -1, -1):  # node 0 never has anything pending
            self.push(left >> level)
            self.push(right >> level)

    def open(self, start: int, stop: int) -> int:
        """Expose a range and split it: `start..head`, some nodes, and `tail..stop`.

        The nodes go to `cover`, from left to right. Return how many there are.
        """
        self.expose(start, stop - 1)
        self.head = min(stop, (start | (LEAF - 1)) + 1)
        self.tail = max(self.head, (stop - 1) & -LEAF)
        left = self.leaves + (start >> LEAF_BITS)
        return nodes_between(left, self.leaves + ((stop - 1) >> LEAF_BITS), self.cover)

    def close(self, start: int, stop: int) -> None:
        """Recompute the nodes above the ends of a range."""
        left = self.leaves + (start >> LEAF_BITS)
        right = self.leaves + ((stop - 1) >> LEAF_BITS)
        while right:  # the right leaf may lie one level deeper, so it goes first
            if left > 0 and left >= right:
                self.pull(left)
                right >>= left == right
                left >>= 1
            else:
                self.pull(right)
                right >>= 1

    def read(self, start: int, stop: int, out: list[int]) -> None:
        """Write a range of elements to `out`."""
        for i in range(start, stop):
            if i == start or not i & (LEAF - 1):
                self.expose(i, i)
            out[i - start] = self.row[i]

    def add(self, start: int, stop: int, amount: int) -> None:
        """Add to a range. The amount may have wrapped, if the results fit."""
        row = self.row
        for i in range(self.open(start, stop)):
            shift(self.nodes[self.cover[i]], amount, self.summed, self.ranked)
        for i in range(start, self.head):
            row[i] += amount
        for i in range(self.tail, stop):
            row[i] += amount
        self.close(start, stop)

    def clamp_row(self, start: int, stop: int, low: int, high: int) -> None:
        """Clamp elements of an exposed leaf."""
        row = self.row
        for i in range(start, stop):
            row[i] = min(max(row[i], low), high)

    def clamp_node(self, node: int, low: int, high: int) -> None:
        """Clamp a subtree, descending only where distinct values would merge."""
        here = self.nodes[node]
        new_low = min(max(here.low, low), high)
        new_high = min(max(here.high, low), high)
        if new_low == here.low and new_high == here.high:
            return
        if new_low == new_high:
            fill(here, new_low, self.summed, self.ranked)
        elif new_low < here.next_low and here.next_high < new_high:
            remap(here, new_low, new_high, 0, self.summed)
        else:
            self.push(node)
            if node >= self.leaves:
                start = (node - self.leaves) << LEAF_BITS
                self.clamp_row(start, start + here.size, low, high)
            else:
                self.clamp_node(2 * node, low, high)
                self.clamp_node(2 * node + 1, low, high)
            self.pull(node)

    def clamp(self, start: int, stop: int, low: int, high: int) -> None:
        """Limit a range to `low..high`. With equal limits this is assignment, at O(log n)."""
        if low < high and not self.ranked:
            self.track(self.summed, True)
        for i in range(self.open(start, stop)):
            self.clamp_node(self.cover[i], low, high)
        self.clamp_row(start, self.head, low, high)
        self.clamp_row(self.tail, stop, low, high)
        self.close(start, stop)

    def extreme(self, start: int, stop: int, highest: bool) -> int:
        """Return the maximum or the minimum of a range."""
        row = self.row
        low = HIGHEST
        high = LOWEST
        for i in range(self.open(start, stop)):
            here = self.nodes[self.cover[i]]
            low = min(low, here.low)
            high = max(high, here.high)
        for i in range(start, self.head):
            low = min(low, row[i])
            high = max(high, row[i])
        for i in range(self.tail, stop):
            low = min(low, row[i])
            high = max(high, row[i])
        return high if highest else low

    def sum(self, start: int, stop: int) -> int:
        """Return the sum of a range."""
        if not self.summed:
            self.track(True, self.ranked)
        total = wide(0)
        for i in range(self.open(start, stop)):
            total += self.nodes[self.cover[i]].total
        for i in range(start, self.head):
            total += self.row[i]
        for i in range(self.tail, stop):
            total += self.row[i]
        return total

    def find_in_row(self, start: int, stop: int, goal: int, flip: int) -> int:
        """Return the first exposed element that reaches the goal, else -1."""
        for i in range(start, stop):
            if self.row[i] ^ flip >= goal:
                return i
        return -1

    def reaches(self, node: int, goal: int, flip: int) -> bool:
        """Say whether an element of a node reaches the goal."""
        return (~self.nodes[node].low if flip else self.nodes[node].high) >= goal

    def find(self, start: int, stop: int, value: int, above: bool) -> int:
        """Return the first index with an element at least (or at most) `value`, else -1."""
        flip = 0 if above else -1  # complementing both sides turns <= into >=
        goal = value ^ flip
        count = self.open(start, stop)
        found = self.find_in_row(start, self.head, goal, flip)
        if found >= 0:
            return found
        for i in range(count):
            node = self.cover[i]
            if self.reaches(node, goal, flip):
                self.push(node)
                while node < self.leaves:
                    node = 2 * node if self.reaches(2 * node, goal, flip) else 2 * node + 1
                    self.push(node)
                start = (node - self.leaves) << LEAF_BITS
                return self.find_in_row(start, start + LEAF, goal, flip)
        return self.find_in_row(self.tail, stop, goal, flip)
