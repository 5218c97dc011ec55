"""Exact integer sums under point updates: a Fenwick tree.

`tree[i]` is the sum of the `i & -i` elements that end just before index `i`, and `tree[0]` is 0.
So a prefix has a node for each bit of its length: the first 6 = 4 + 2 are `tree[4] + tree[6]`.

Compiled, the nodes are words for as long as that is sure to be enough, since wides take twice the
cache. Each walk is compiled for both.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.machine import (
        bit_length,
        fits,
        narrow,
        new_wides,
        new_words,
        release,
        resized,
        wide,
    )


def link_nodes(tree: list[int], size: int) -> None:
    for i in range(1, size + 1):
        parent = i + (i & -i)
        if parent <= size:
            tree[parent] += tree[i]


def add_to_nodes(tree: list[int], size: int, node: int, amount: int) -> None:
    while node <= size:
        tree[node] += amount
        node += node & -node


def sum_of_nodes(tree: list[int], start: int, stop: int) -> int:
    total = 0
    while start != stop:
        total += tree[stop] - tree[start]
        stop &= stop - 1
        start &= start - 1
    return total


def search_nodes(tree: list[int], size: int, mass: int) -> int:
    length = 0
    step = narrow(wide(1) << bit_length(size >> 1))
    while step:
        if length + step <= size:
            block = tree[length + step]
            taken = -1 if block <= mass else 0  # the C compiler makes this without a branch
            mass -= block & taken
            length += step & taken
        step >>= 1
    return length


class Fenwick:
    """The tree is in `words` while `small`, when no sum can exceed `bound`; else in `wides`."""

    def __dealloc__(self) -> None:
        release(self.words)
        release(self.wides)

    def allocate(self, size: int, bound: int) -> None:
        """Hold `size` zeros, to be replaced by elements whose magnitudes add up to `bound`."""
        self.size = size
        if COMPILED and fits(bound):
            self.words: list[int] = new_words(size + 1)
            self.small = True
            self.bound = bound
        else:
            self.wides: list[int] = new_wides(size + 1)

    def admit(self, amount: int) -> None:
        """Prepare for an element to become `amount`, or to change by it. Only this can fail."""
        if COMPILED and self.small:
            bound = self.bound + max(amount, -amount)
            if not fits(bound):
                self.wides = new_wides(self.size + 1)
                for i in range(self.size + 1):
                    self.wides[i] = self.words[i]
                self.small = False
                self.words = resized(self.words, 1)
            self.bound = bound

    def place(self, index: int, value: int) -> None:
        """Before `build`: write one element."""
        if COMPILED and self.small:
            self.words[index + 1] = narrow(value)
        else:
            self.wides[index + 1] = value

    def node(self, index: int) -> int:
        """Read `tree[index]`: without `build`, what was placed just before that index."""
        if COMPILED and self.small:
            return self.words[index]
        return self.wides[index]

    def build(self) -> None:
        """Turn the elements into the tree. O(n)."""
        if COMPILED and self.small:
            link_nodes(self.words, self.size)
        else:
            link_nodes(self.wides, self.size)

    def add(self, index: int, amount: int) -> None:
        """Add to one element. An index past the end does nothing."""
        if COMPILED and self.small:
            add_to_nodes(self.words, self.size, index + 1, narrow(amount))
        else:
            add_to_nodes(self.wides, self.size, index + 1, amount)

    def sum(self, start: int, stop: int) -> int:
        """Sum a range."""
        if COMPILED and self.small:
            return sum_of_nodes(self.words, start, stop)
        return sum_of_nodes(self.wides, start, stop)

    def search(self, mass: int) -> int:
        """Return the longest prefix whose sum is at most `mass`, which is below the total.

        No element may be negative.
        """
        if COMPILED and self.small:
            return search_nodes(self.words, self.size, narrow(mass))
        return search_nodes(self.wides, self.size, mass)
