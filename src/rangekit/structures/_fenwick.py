"""Exact integer sums under point updates: a Fenwick tree.

`tree[i]` is the sum of the `i & -i` elements that end just before index `i`.
"""

from __future__ import annotations

from ._constants import COMPILED

if not COMPILED:
    from ._machine import new_wides, release, wide


class Fenwick:
    """Sums of wides."""

    def __dealloc__(self) -> None:
        release(self.tree)

    def allocate(self, size: int) -> None:
        """Hold `size` zeros."""
        self.tree: list[int] = new_wides(size + 1)
        self.size = size

    def build(self) -> None:
        """Turn elements written to `tree[1:]` into the tree. O(n)."""
        tree = self.tree
        for i in range(1, self.size + 1):
            parent = i + (i & -i)
            if parent <= self.size:
                tree[parent] += tree[i]

    def add(self, index: int, amount: int) -> None:
        """Add to one element. An index past the end does nothing."""
        tree = self.tree
        size = self.size
        index += 1
        while index <= size:
            tree[index] += amount
            index += index & -index

    def sum(self, start: int, stop: int) -> int:
        """Sum a range. The two walks end where they meet."""
        tree = self.tree
        total = wide(0)
        while stop > start:
            total += tree[stop]
            stop &= stop - 1
        while start > stop:
            total -= tree[start]
            start &= start - 1
        return total

    def search(self, mass: int) -> int:
        """Return the longest prefix whose sum is at most `mass`. No element may be negative."""
        step = 1
        while 2 * step <= self.size:
            step *= 2
        length = 0
        while step:
            if length + step <= self.size:
                block = self.tree[length + step]
                taken = -1 if block <= mass else 0  # a mask, as a branch could not be predicted
                mass -= block & taken
                length += step & taken
            step >>= 1
        return length
