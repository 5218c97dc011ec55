"""Order statistics of the ranges of a permutation: the wavelet matrix of Claude and Navarro.

Each level takes one bit of every rank, from the highest, and passes the ranks on with the zeros
first, in order. So the zeros of a range are a range of the next level, and so are its ones:

    level 0   2 0 3 1   bits 1 0 1 0      the range 0..3 holds one 0 and two 1s,
    level 1   0 1 2 3   bits 0 1 0 1      which go on as 0..1 and as 2..4

Counting the ones before a place is all that a step needs. A word of `bits` has 32 bits of a level,
and above them the count of ones before those.

Weights are summed in the order that each level passes on: as prefix sums, until the first change
turns those into Fenwick trees.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import bit_length, count_ones, move, narrow, wide
    from ..sums.fenwick import Fenwick


class Matrix:
    """`size` ranks on `levels` of `stride` words. `sums` is None until a sum is asked for."""

    def hold(self, ranks: Ints, weights: Ints) -> None:
        """Build the levels. O(n log n)."""
        size = self.size = ranks.size
        self.levels = bit_length(size)
        self.stride = (size >> 5) + 1
        self.weights = weights
        self.sums: list[Fenwick] | None = None
        self.changing = False
        self.bits = Ints()
        self.bits.resize(self.levels * self.stride)
        self.zeros = Ints()
        self.zeros.resize(self.levels)
        rows = Ints()
        rows.resize(2 * size + 1)
        row = rows.data
        move(row, 0, ranks.data, 0, size)
        for level in range(self.levels):
            shift = self.levels - 1 - level
            ones = 0
            for block in range(self.stride):
                word = ones << 32
                for i in range(32 * block, min(32 * block + 32, size)):
                    rank = row[i]
                    bit = rank >> shift & 1
                    word |= bit << (i & 31)
                    row[i - ones] = row[size + ones] = rank  # one of the two is then overwritten
                    ones += bit
                self.bits.data[level * self.stride + block] = word
            move(row, size - ones, row, size, ones)
            self.zeros.data[level] = size - ones

    def copy(self) -> Matrix:
        """Return a matrix that shares the levels, which never change, but not the weights. O(n)."""
        clone = Matrix()
        clone.size, clone.levels, clone.stride = self.size, self.levels, self.stride
        clone.bits, clone.zeros = self.bits, self.zeros
        clone.sums, clone.changing = None, False
        clone.weights = Ints()
        clone.weights.resize(self.size)
        move(clone.weights.data, 0, self.weights.data, 0, self.size)
        return clone

    def ones(self, level: int, place: int) -> int:
        """Count the ones of a level before a place."""
        word: int = self.bits.data[level * self.stride + (place >> 5)]
        return (word >> 32) + count_ones(word & (narrow(1) << (place & 31)) - 1)

    def step(self, level: int, place: int, one: int) -> int:
        """Return where a place leads among the next level's ones, if the mask `one`, or zeros."""
        ones = self.ones(level, place)
        zeros: int = self.zeros.data[level]
        return (zeros + ones) & one | (place - ones) & ~one

    def passed_to(self, level: int, place: int) -> int:
        """Return where a level passes a place on to."""
        bit = self.bits.data[level * self.stride + (place >> 5)] >> (place & 31) & 1
        return self.step(level, place, -bit)

    def kth(self, start: int, stop: int, k: int) -> int:
        """Return the k-th smallest rank of a range."""
        rank = 0
        for level in range(self.levels):
            before = self.ones(level, start)
            upto = self.ones(level, stop)
            zeros = stop - start - (upto - before)
            one = (zeros - 1 - k) >> 63  # a mask, as a branch could not be predicted
            k -= zeros & one
            start = (self.zeros.data[level] + before) & one | (start - before) & ~one
            stop = (self.zeros.data[level] + upto) & one | (stop - upto) & ~one
            rank = 2 * rank - one
        return rank

    def between(self, start: int, stop: int, low: int, high: int) -> int:
        """Count the ranks `low..high` of a range. The bounds go down together, for speed."""
        first, last, count = start, stop, 0
        for level in range(self.levels):
            shift = self.levels - 1 - level
            one = -(high >> shift & 1)
            count += (stop - start) & one
            start = self.step(level, start, one)
            stop = self.step(level, stop, one)
            count -= (stop - start) & one
            if low:
                one = -(low >> shift & 1)
                count -= (last - first) & one
                first = self.step(level, first, one)
                last = self.step(level, last, one)
                count += (last - first) & one
        return count

    def weight_below(self, start: int, stop: int, rank: int) -> int:
        """Return the weight of the ranks of a range that are below one."""
        total = wide(0)
        if rank:
            for level in range(self.levels):
                one = -(rank >> self.levels - 1 - level & 1)
                if one:
                    total += self.weight(
                        level, self.step(level, start, 0), self.step(level, stop, 0)
                    )
                start = self.step(level, start, one)
                stop = self.step(level, stop, one)
        return total

    def weight(self, level: int, start: int, stop: int) -> int:
        """Sum the weights of a range, in the order that a level passes on."""
        tree = self.sums[level]  # type: ignore[index]
        return tree.sum(start, stop) if self.changing else tree.node(stop) - tree.node(start)

    def weigh(self, changing: bool) -> None:
        """Build the sums, as Fenwick trees if `changing`. O(n log n)."""
        sums = []
        size = self.size
        rows = Ints()
        rows.resize(2 * size)
        row = rows.data
        move(row, 0, self.weights.data, 0, size)
        bound = wide(0)
        for i in range(size):
            bound += max(wide(row[i]), -wide(row[i]))
        for level in range(self.levels):
            for i in range(size):
                row[size + self.passed_to(level, i)] = row[i]
            move(row, 0, row, size, size)
            tree = Fenwick()
            tree.allocate(size, bound)
            total = wide(0)
            for i in range(size):
                total = row[i] if changing else total + row[i]
                tree.place(i, total)
            if changing:
                tree.build()
            sums.append(tree)
        self.sums = sums
        self.changing = changing

    def add(self, place: int, amount: int) -> None:
        """Add to one weight, which must then fit a word."""
        if not self.changing:
            self.weigh(True)
        for tree in self.sums:  # type: ignore[union-attr]
            tree.admit(amount)
        self.weights.data[place] += narrow(amount)
        for level in range(self.levels):
            place = self.passed_to(level, place)
            tree = self.sums[level]  # type: ignore[index]
            tree.add(place, amount)
