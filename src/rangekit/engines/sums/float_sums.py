"""Float sums under point updates: a complete binary tree, padded with zeros.

Node `i` is always the rounded sum of nodes `2i` and `2i + 1`, never adjusted by a difference, so
the tree is a function of the present weights alone. `sum` and `search` both add blocks from left
to right, which makes them round alike.
"""

from __future__ import annotations

from ...core.constants import COMPILED

if not COMPILED:
    from ...core.cover import nodes_between
    from ...core.machine import new_floats, release


class FloatSums:
    """Weight `i` is `tree[leaves + i]`, and the total is `tree[1]`."""

    def __dealloc__(self) -> None:
        release(self.tree)

    def allocate(self, size: int) -> None:
        """Hold `size` zeros."""
        self.size = size
        if not COMPILED:
            self.cover = [0] * 128
        self.leaves = 1
        while self.leaves < size:
            self.leaves *= 2
        self.tree = new_floats(2 * self.leaves)

    def build(self) -> None:
        """Compute every node from the weights. O(n)."""
        tree = self.tree
        for node in range(self.leaves - 1, 0, -1):
            tree[node] = tree[2 * node] + tree[2 * node + 1]

    def set(self, index: int, weight: float) -> None:
        """Replace one weight."""
        tree = self.tree
        node = self.leaves + index
        while node > 1:
            tree[node] = weight
            weight += tree[node ^ 1]
            node >>= 1
        tree[1] = weight

    def sum(self, start: int, stop: int) -> float:
        """Sum a range from the nodes inside it, so that nothing outside can round it."""
        tree = self.tree
        total = 0.0
        if stop - start == self.size:
            return total + tree[1]
        for i in range(nodes_between(self.leaves + start - 1, self.leaves + stop, self.cover)):
            total += tree[self.cover[i]]
        return total

    def search(self, mass: float) -> int:
        """Return the index that `mass` falls on. It never enters a subtree that weighs nothing."""
        tree = self.tree
        before = 0.0
        node = 1
        while node < self.leaves:
            node *= 2
            right = 1 if (before + tree[node] <= mass) & (tree[node + 1] > 0) else 0
            before += tree[node] * right
            node += right
        return node - self.leaves
