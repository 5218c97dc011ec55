"""Integers under add, assign and clamp: a lazy segment tree, with Ji's "beats" for clamps.

Leaf `j` is node `leaves + j` and covers up to `RUN` elements of `row`; node `o` has the children
`2o` and `2o + 1`. An operation pushes pending changes down to the two leaves at the ends of its
range, handles those element by element, and the nodes between them whole.

A clamp that changes only a node's extreme values is a tag on that node. It descends only where it
would merge two distinct values, and there are only so many of those: that bounds its cost.

Sums and second extremes are tracked only from the first call that needs them.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.cover import nodes_between
    from ...core.machine import (
        below,
        bit_length,
        fits,
        larger,
        narrow,
        new_words,
        release,
        smaller,
        wide,
    )
    from .constants import RUN, RUN_BITS
    from .summaries import Summaries, find_extremes
if TYPE_CHECKING:
    from ...core.ints import Ints


def better(best: int, rival: int, highest: bool, mask: int) -> int:
    """Return the larger or the smaller of two words; if `mask` is 0 and not -1, the first."""
    winner = larger(best, rival) if highest else smaller(best, rival)
    return best ^ (best ^ winner) & mask


class BeatsTree(Summaries):
    """Every range given to it must be valid and not empty."""

    def __dealloc__(self) -> None:
        release(self.cover)

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        self.values = values
        self.row: list[int] = values.data
        self.leaves = leaves = (values.size + RUN - 1) >> RUN_BITS
        self.height = bit_length(leaves)
        self.head = self.tail = self.left = self.right = self.covering = 0
        self.cover: list[int] = new_words(2 * self.height + 2)
        self.allocate(2 * leaves)
        for node in range(2 * leaves - 1, 0, -1):
            if node >= leaves:
                self.size[node] = min(RUN, values.size - (node - leaves) * RUN)
            else:
                self.size[node] = self.size[2 * node] + self.size[2 * node + 1]
        self.track(False, False)

    def track(self, summed: bool, ranked: bool) -> None:
        """Choose what the nodes keep, and compute it. O(n)."""
        if self.tagged:
            for node in range(1, 2 * self.leaves):
                self.push(node)
        self.summed = summed
        self.ranked = ranked
        if summed or ranked:
            self.additive = False
        for node in range(2 * self.leaves - 1, 0, -1):
            self.pull(node)

    def pull(self, node: int) -> None:
        """Recompute a node from what is below it."""
        if node < self.leaves:
            self.merge(node)
        else:
            self.summarise(node, self.row, (node - self.leaves) << RUN_BITS)

    def push(self, node: int) -> None:
        """Hand a node's pending change down."""
        if self.pending[node]:
            if node < self.leaves:
                self.hand_down(node)
            else:
                self.push_leaf(node)

    def push_leaf(self, node: int) -> None:
        """Apply a leaf's pending change to its elements."""
        row = self.row
        start = (node - self.leaves) << RUN_BITS
        stop = start + self.size[node]
        low = self.low[node]
        high = self.high[node]
        offset = self.offset[node]
        if low == high:
            self.clamp_row(start, stop, low, low)
        elif not self.ranked:
            for i in range(start, stop):
                row[i] += offset
        else:
            find_extremes(row, start, stop, self.low, self.high, 0)  # node 0 is scratch
            for i in range(start, stop):
                value = low if row[i] == self.low[0] else row[i] + offset
                row[i] = high if row[i] == self.high[0] else value
        self.offset[node] = 0
        self.pending[node] = 0

    def expose(self, first: int, last: int) -> None:
        """Push everything down to the leaves of two elements."""
        if self.tagged:
            self.push_paths(first, last)

    def push_paths(self, first: int, last: int) -> None:
        """Do the work of `expose`."""
        left = self.leaves + (first >> RUN_BITS)
        right = self.leaves + (last >> RUN_BITS)
        for level in range(self.height, 0, -1):  # node 0 never has anything pending
            if self.pending[left >> level]:
                self.hand_down(left >> level)
            if self.pending[right >> level]:
                self.hand_down(right >> level)
        self.push(left)
        self.push(right)

    def open(self, start: int, stop: int) -> int:
        """Push the pending changes down to the ends of a range, and `split` it."""
        self.expose(start, stop - 1)
        return self.split(start, stop)

    def split(self, start: int, stop: int) -> int:
        """Split a range into `start..head`, some nodes, and `tail..stop`.

        The nodes go to `cover`, from left to right. Return how many there are.
        """
        self.head = min(stop, (start | (RUN - 1)) + 1)
        self.tail = max(self.head, (stop - 1) & -RUN)
        left = self.leaves + (start >> RUN_BITS)
        right = self.leaves + ((stop - 1) >> RUN_BITS)
        if left != self.left or right != self.right:  # else `cover` has them from the last call
            self.covering = nodes_between(left, right, self.cover)
            self.left, self.right = left, right
        return self.covering

    def close(self, start: int, stop: int) -> None:
        """Recompute the nodes above the ends of a range."""
        left = self.leaves + (start >> RUN_BITS)
        right = self.leaves + ((stop - 1) >> RUN_BITS)
        self.pull(left)
        if left != right:
            self.pull(right)
        if left ^ right > left:  # the right leaf lies one level deeper
            right >>= 1
            self.merge(right)
        while left ^ right > 1:
            left >>= 1
            right >>= 1
            self.merge(left)
            self.merge(right)
        while left > 1:
            left >>= 1
            self.merge(left)

    def read(self, start: int, stop: int, out: list[int]) -> None:
        """Write a range of elements to `out`."""
        for i in range(start, stop):
            if i == start or not i & (RUN - 1):
                self.expose(i, i)
            out[i - start] = self.row[i]

    def put(self, index: int, value: int) -> None:
        """Replace one element. The climb ends at a node that stays as it was."""
        self.expose(index, index)
        old = self.row[index]
        self.row[index] = value
        node = self.leaves + (index >> RUN_BITS)
        only_extremes = not (self.summed or self.ranked)
        if only_extremes and self.low[node] < smaller(old, value):
            if larger(old, value) < self.high[node]:
                return
        while node:
            low, high = self.low[node], self.high[node]
            self.pull(node)
            if only_extremes and low == self.low[node] and high == self.high[node]:
                return
            node >>= 1

    def add(self, start: int, stop: int, amount: int) -> None:
        """Add to a range. The amount may have wrapped, if the results fit."""
        row = self.row
        if not self.additive:
            self.expose(start, stop - 1)
        if stop - start > RUN:  # it may cover whole nodes
            self.tagged = True
        for i in range(self.split(start, stop)):
            self.shift(self.cover[i], amount)
        for i in range(start, self.head):
            row[i] += amount
        for i in range(self.tail, stop):
            row[i] += amount
        self.close(start, stop)

    def overflows(self, start: int, stop: int, amount: int) -> bool:
        """Say whether adding a wide to a range would take an element beyond a word."""
        if fits(amount + self.high[1]) and fits(amount + self.low[1]):
            return False
        return not fits(amount + self.extreme(start, stop, amount > 0))

    def add_all(self, starts: list[int], stops: list[int], amounts: Ints) -> int:
        """Add to many ranges and count those that are not empty; or do nothing and return -1."""
        done = 0
        for i in range(amounts.size):
            if starts[i] < stops[i]:
                if self.overflows(starts[i], stops[i], amounts.at(i)):
                    for j in range(i - 1, -1, -1):
                        if starts[j] < stops[j]:
                            self.add(starts[j], stops[j], narrow(-amounts.at(j)))
                    return -1
                self.add(starts[i], stops[i], narrow(amounts.at(i)))
                done += 1
        return done

    def clamp_row(self, start: int, stop: int, low: int, high: int) -> None:
        """Clamp elements of an exposed leaf."""
        row = self.row
        for i in range(start, stop):
            row[i] = min(max(row[i], low), high)

    def clamp_node(self, node: int, low: int, high: int) -> None:
        """Clamp a subtree, descending only where distinct values would merge."""
        new_low = smaller(larger(self.low[node], low), high)
        new_high = smaller(larger(self.high[node], low), high)
        if new_low == self.low[node] and new_high == self.high[node]:
            return
        if new_low == new_high or (
            new_low < self.next_low[node] and self.next_high[node] < new_high
        ):
            self.remap(node, new_low, new_high, 0)
            return
        self.push(node)
        if node >= self.leaves:
            start = (node - self.leaves) << RUN_BITS
            self.clamp_row(start, start + self.size[node], low, high)
        else:
            self.clamp_node(2 * node, low, high)
            self.clamp_node(2 * node + 1, low, high)
        self.pull(node)

    def clamp(self, start: int, stop: int, low: int, high: int) -> None:
        """Limit a range to `low..high`. With equal limits this is assignment, at O(log n)."""
        if low < high and not self.ranked:
            self.track(self.summed, True)
        if stop - start > RUN:  # it may cover whole nodes
            self.additive = False
            self.tagged = True
        for i in range(self.open(start, stop)):
            self.clamp_node(self.cover[i], low, high)
        self.clamp_row(start, self.head, low, high)
        self.clamp_row(self.tail, stop, low, high)
        self.close(start, stop)

    def lifted(self, node: int, value: int) -> int:
        """Return what a node's pending add or assignment makes of a value below it."""
        if self.low[node] == self.high[node] and node:
            return self.low[node]
        return value + self.offset[node]

    def extreme(self, start: int, stop: int, highest: bool) -> int:
        """Return the maximum or the minimum of a range.

        It climbs from both ends and applies what is pending on the way, so it need not push.
        """
        if self.ranked:  # a pending clamp cannot be applied to one value alone
            self.expose(start, stop - 1)
        row = self.row
        extremes = self.high if highest else self.low
        left = self.leaves + (start >> RUN_BITS)
        right = self.leaves + ((stop - 1) >> RUN_BITS)
        first = row[start]
        last = row[stop - 1]
        for i in range(start, smaller(stop, (start | (RUN - 1)) + 1)):
            first = better(first, row[i], highest, -1)
        for i in range(larger(start, (stop - 1) & -RUN), stop):
            last = better(last, row[i], highest, -1)
        while left ^ right > 1:
            first = better(self.lifted(left, first), extremes[left ^ 1], highest, (left & 1) - 1)
            last = better(self.lifted(right, last), extremes[right ^ 1], highest, -(right & 1))
            left >>= 1
            right >>= 1
        best = better(self.lifted(left, first), self.lifted(right, last), highest, -1)
        while right > 1:
            right >>= 1
            best = self.lifted(right, best)
        return best

    def sum(self, start: int, stop: int) -> int:
        """Return the sum of a range."""
        if not self.summed:
            self.track(True, self.ranked)
        total = wide(0)
        for i in range(self.open(start, stop)):
            total += self.total[self.cover[i]]
        for i in range(start, self.head):
            total += self.row[i]
        for i in range(self.tail, stop):
            total += self.row[i]
        return total

    def misses(self, node: int, goal: int, flip: int) -> int:
        """Return 1 if no element of a node reaches the goal, else 0."""
        return below(~self.low[node] if flip else self.high[node], goal) & 1

    def find(self, start: int, stop: int, value: int, above: bool, backward: bool) -> int:
        """Return the first or last index with an element at least (or at most) `value`, else -1.

        It tries the leaves at the range's ends and the nodes between them, in order.
        """
        flip = 0 if above else -1  # complementing both sides turns <= into >=
        goal = value ^ flip
        if self.misses(1, goal, flip):
            return -1
        count = self.open(start, stop)
        self.cover[count] = self.leaves + ((stop - 1) >> RUN_BITS)
        step = 1 - 2 * backward
        for place in range(count + 2):
            at = count - place if backward else place - 1
            node = self.cover[at] if at >= 0 else self.leaves + (start >> RUN_BITS)
            if self.misses(node, goal, flip):
                continue
            while node < self.leaves:
                self.push(node)
                node = 2 * node + backward
                node ^= self.misses(node, goal, flip)
            self.push(node)
            first = larger(start, (node - self.leaves) << RUN_BITS)
            last = smaller(stop - 1, first | (RUN - 1))
            index = last if backward else first
            while first <= index <= last:
                if self.row[index] ^ flip >= goal:
                    return index
                index += step
        return -1
