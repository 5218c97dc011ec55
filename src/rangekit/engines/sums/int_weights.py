"""Exact integer sums under point updates: a row of weights, and a Fenwick tree over its blocks.

A prefix is some whole blocks and a part of one. The tree is `BLOCK_SIZE` times shorter than the
row, so it stays in the cache, and the part is one vector step.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING, uses

if not COMPILED:
    from ...core.machine import (
        aligned_words,
        below,
        box,
        move,
        narrow,
        new_words,
        prefetch,
        release,
        wide,
    )
    from .constants import BLOCK_BITS, BLOCK_SIZE
    from .fenwick import Fenwick
    from .weights import Weights
if TYPE_CHECKING:
    from typing import Any

    from ...core.ints import Ints


class IntWeights(Weights):
    """The weights add up to `total`. Those from `size` on are 0."""

    def hold(self, source: list[int], size: int, capacity: int) -> None:
        """Start again from `size` weights, with room for `capacity`. O(n)."""
        bound = total = wide(0)
        negatives = 0
        for i in range(size):
            if COMPILED:
                bound += max(wide(source[i]), -wide(source[i]))
            negatives += source[i] < 0
        blocks = (capacity >> BLOCK_BITS) + 1
        tree = Fenwick()
        tree.allocate(blocks, bound)
        memory = new_words((blocks << BLOCK_BITS) + 8)
        row = aligned_words(memory)
        move(row, 0, source, 0, size)
        for block in range((size >> BLOCK_BITS) + 1):
            part = wide(0)
            for i in range(BLOCK_SIZE):
                part += row[(block << BLOCK_BITS) + i]
            tree.place(block, part)
            total += part
        tree.build()
        release(self.block)
        self.block = memory
        self.row = row
        self.tree = tree
        self.total = total
        self.size = size
        self.capacity = capacity
        self.negatives = negatives
        self.lows = self.highs = None  # type: ignore[assignment]

    def add(self, index: int, amount: int) -> None:
        """Add to one weight, which must then fit."""
        if COMPILED:
            self.tree.admit(amount)
        self.put(index, amount)

    def set_all(self, places: Ints, given: Ints, size: int) -> bool:
        if size > self.capacity:
            self.hold(self.row, self.size, max(size, 2 * self.capacity))
        for i in range(given.size):
            self.tree.admit(given.data[i])
        self.size = size
        for i in range(given.size):
            self.put(places.data[i], wide(given.data[i]) - self.row[places.data[i]])
        return True

    def whole(self) -> Any:
        return box(self.total)

    def put(self, index: int, amount: int) -> None:
        """Add an amount that `tree` has admitted, by itself or as a new weight. It cannot fail."""
        self.tree.add(index >> BLOCK_BITS, amount)
        old = self.row[index]
        self.row[index] = weight = old + narrow(amount)
        self.negatives += (weight < 0) - (old < 0)
        self.total += amount
        if uses("min", "max") and (self.lows is not None or self.highs is not None):
            self.track(index)

    def sum(self, start: int, stop: int) -> int:
        """Sum a range."""
        row = self.row
        first = start & -BLOCK_SIZE
        last = stop & -BLOCK_SIZE
        prefetch(row, first)
        prefetch(row, last)
        total = self.tree.sum(start >> BLOCK_BITS, stop >> BLOCK_BITS)
        if COMPILED and self.tree.small:
            part = 0
            for i in range(BLOCK_SIZE):
                part += (row[last + i] & below(last + i, stop)) - (
                    row[first + i] & below(first + i, start)
                )
            return total + part
        if BLOCK_BITS:
            for i in range(last, stop):
                total += row[i]
            for i in range(first, start):
                total -= row[i]
        return total

    def search(self, mass: int) -> int:
        """Return the index that `mass`, which must be below the total, falls on."""
        self.check_mass(0 <= mass < self.total)
        index = self.tree.search(mass)
        if BLOCK_BITS:
            mass -= self.tree.sum(0, index)
            index <<= BLOCK_BITS
            while mass >= self.row[index]:
                mass -= self.row[index]
                index += 1
        return index

    def search_all(self, masses: Ints) -> None:
        for i in range(masses.size):
            masses.data[i] = self.search(masses.at(i))
        masses.beyond = None
