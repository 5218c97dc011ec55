"""Float sums under point updates: a complete binary tree, padded with zeros.

Node `i` is always the rounded sum of nodes `2i` and `2i + 1`, never adjusted by a difference, so
the tree is a function of the present weights alone. `sum` and `descend` both add blocks from
left to right, which makes them round alike.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import isfinite

    from ...core.cover import nodes_between
    from ...core.machine import (
        move,
        new_floats,
        prefetch,
        release,
        to_bits,
        to_float,
        words_of,
    )
    from .weights import Weights
if TYPE_CHECKING:
    from typing import Any

    from ...core.ints import Ints


class FloatWeights(Weights):
    """`tree` is `row`, read as floats. The leaves begin at `first`, and the total is `tree[1]`."""

    def hold(self, source: list[Any], at: int, size: int, capacity: int) -> None:
        """Start again from the `size` weights at `source[at]`, with room for `capacity`. O(n)."""
        leaves = 1
        while leaves < capacity:
            leaves *= 2
        tree = new_floats(2 * leaves)
        move(tree, leaves, source, at, size)
        negatives = 0
        for i in range(size):
            negatives += tree[leaves + i] < 0
        for node in range(leaves - 1, 0, -1):
            tree[node] = tree[2 * node] + tree[2 * node + 1]
        release(self.block)
        self.tree = tree
        self.row = self.block = words_of(tree)
        self.floats = True
        self.size = size
        self.first = self.capacity = leaves
        self.negatives = negatives
        self.lows = self.highs = None  # type: ignore[assignment]
        if not COMPILED:
            self.cover = [0] * 128
            self.single = [0]
            self.passed = [0.0] * 128

    def set(self, index: int, weight: float) -> None:
        """Replace one weight."""
        tree = self.tree
        node = self.first + index
        self.negatives += (weight < 0) - (tree[node] < 0)
        while node > 1:
            tree[node] = weight
            weight += tree[node ^ 1]
            node >>= 1
        tree[1] = weight
        if self.lows is not None or self.highs is not None:
            self.track(index)

    def set_all(self, places: Ints, given: Ints, size: int) -> bool:
        if size > self.capacity:
            self.hold(self.row, self.first, self.size, size)
        for i in range(given.size):
            old = self.row[self.first + places.data[i]]
            self.set(places.data[i], to_float(given.data[i]))
            given.data[i] = old
        if not isfinite(self.tree[1]):
            for i in range(given.size - 1, -1, -1):
                self.set(places.data[i], to_float(given.data[i]))
            return False
        self.size = size
        return True

    def sum(self, start: int, stop: int) -> float:
        """Sum a range from the nodes inside it, so that nothing outside can round it."""
        tree = self.tree
        total = 0.0
        if stop - start == self.size:
            return total + tree[1]
        for i in range(nodes_between(self.first + start - 1, self.first + stop, self.cover)):
            total += tree[self.cover[i]]
        return total

    def whole(self) -> Any:
        return self.tree[1]

    def search(self, mass: float) -> int:
        """Return the index that `mass`, which must be below the total, falls on."""
        self.check_mass(0 <= mass < self.tree[1])
        self.single[0] = to_bits(mass)
        self.descend(self.single, 1)
        return self.single[0]

    def search_all(self, masses: Ints) -> None:
        for i in range(masses.size):
            self.check_mass(0 <= to_float(masses.data[i]) < self.tree[1])
        self.descend(masses.data, masses.size)

    def descend(self, masses: list[Any], count: int) -> None:
        """Replace each mass, which lies below the total, by the index that it falls on.

        Many descend together, a level at a time, so that their waits for memory overlap.
        """
        tree = self.tree
        nodes = self.cover
        passed = self.passed
        for start in range(0, count, 128):
            group = min(128, count - start)
            for i in range(group):
                nodes[i] = 1
                passed[i] = 0.0
            while nodes[0] < self.first:
                for i in range(group):
                    node = 2 * nodes[i]
                    mass = to_float(masses[start + i])
                    right = 1 if (passed[i] + tree[node] <= mass) & (tree[node + 1] > 0) else 0
                    passed[i] += tree[node] * right
                    nodes[i] = node + right
                    prefetch(tree, 2 * (node + right))
            for i in range(group):
                masses[start + i] = nodes[i] - self.first
