"""An integer at every point of a line: a `CountedTree` of the points where it changes, and by what.

    value   0 0 5 5 5 7 7 0        keys    2   5   7
    at      0 1 2 3 4 5 6 7        steps  +5  +2  -7

The value at a point is the sum of the steps up to it, so adding to a range changes two steps and
needs no lazy tags. A branch keeps three numbers for each child: the sum of its steps, and the least
and the greatest of their running sums. No step is 0.

Compiled, the numbers are `wides` while they are `small`; else, and interpreted, Python's `bigs`.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import as_wide, box, move, new_wides, release
    from .constants import FOLD_WIDTH
    from .counted_tree import CountedTree, Node
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def run_over(
    fold: list[int], numbers: list[int], start: int, stop: int, leaf: bool, total: int
) -> None:
    """Extend a running sum, and its extremes, over some entries. `total` only gives the type."""
    total = fold[0]
    low = fold[1]
    high = fold[2]
    for i in range(start, stop):
        least = total + numbers[i if leaf else 3 * i + 1]
        most = least if leaf else total + numbers[3 * i + 2]
        total = least if leaf else total + numbers[3 * i]
        low = least if least < low else low
        high = most if most > high else high
    fold[0] = total
    fold[1] = low
    fold[2] = high


class StepTree(CountedTree):
    """`fold` is a node that only holds the running fold: its sum, its least and its greatest."""

    def clear(self) -> None:
        """Begin with 0 everywhere."""
        self.small = COMPILED
        self.fold = Node()
        self.furnish(self.fold, 0)
        self.start(FOLD_WIDTH, FOLD_WIDTH, False, True)

    def furnish(self, node: Node, height: int) -> None:
        count = 3 * FOLD_WIDTH if height else FOLD_WIDTH
        if COMPILED and self.small:
            release(node.wides)
            node.wides = new_wides(count)
        else:
            node.bigs = [0] * count

    def carry(
        self, target: Node, at: int, source: Node, start: int, count: int, height: int
    ) -> None:
        each = 3 if height else 1
        if COMPILED and self.small:
            move(target.wides, at * each, source.wides, start * each, count * each)
        else:
            target.bigs[at * each : (at + count) * each] = source.bigs[
                start * each : (start + count) * each
            ]

    def number(self, node: Node, i: int) -> Any:
        """Read one number."""
        return box(node.wides[i]) if COMPILED and self.small else node.bigs[i]

    def store(self, node: Node, i: int, number: Any) -> None:
        """Write one number."""
        if COMPILED and self.small:
            node.wides[i] = as_wide(number)
        else:
            node.bigs[i] = number

    def rescale(self, node: Node, height: int, shift: int, small: bool) -> None:
        """Multiply the steps of a subtree by 2**shift, for a tree that is to be `small` or not."""
        steps = []
        for slot in range(node.size):
            if height:
                self.rescale(node.items[slot], height - 1, shift, small)
            else:
                steps.append(self.number(node, slot) << shift)
        was = self.small
        self.small = small
        self.furnish(node, height)
        for slot in range(len(steps)):
            self.store(node, slot, steps[slot])
        self.small = was
        node.stale = -1
        node.memo = None

    def convert(self, shift: int, small: bool) -> None:
        """Do `rescale` for the whole tree. O(n)."""
        self.torn = True
        self.rescale(self.root, self.height, shift, small)
        self.small = small
        self.furnish(self.fold, 0)

    def absorb(self, node: Node, height: int, start: int, stop: int) -> None:
        if COMPILED and self.small:
            run_over(self.fold.wides, node.wides, start, stop, not height, self.fold.wides[0])
        else:
            run_over(self.fold.bigs, node.bigs, start, stop, not height, self.fold.bigs[0])

    def restart(self, node: Node, i: int, keep_sum: bool) -> None:
        """Begin the extremes again from a number, and the sum from it too or from 0."""
        if COMPILED and self.small:
            self.fold.wides[1] = self.fold.wides[2] = node.wides[i]
            self.fold.wides[0] = node.wides[i] if keep_sum else 0
        else:
            self.fold.bigs[:3] = [node.bigs[i] if keep_sum else 0, node.bigs[i], node.bigs[i]]

    def summarise(self, parent: Node, slot: int, height: int) -> None:
        child = parent.items[slot]
        self.restart(child, 1 if height else 0, False)
        self.absorb(child, height, 0, child.size)
        self.carry(parent, slot, self.fold, 0, 1, 1)

    def value(self) -> Any:
        """Return the sum of the steps before the position, and make it the running fold."""
        self.refresh(self.root, self.height)
        self.restart(self.fold, 0, False)
        self.cover_before(self.height)
        self.restart(self.fold, 0, True)
        return self.number(self.fold, 0)

    def extreme(self, stop: Any, highest: bool) -> Any:
        """Return the extreme value from the position up to a key; None is no limit."""
        self.value()
        self.save()
        if stop is None:
            self.go(self.size)
        else:
            self.seek(stop, False)
        self.cover()
        return self.number(self.fold, 2 if highest else 1)

    def step(self, key: Any, amount: Any) -> None:
        """Add to every value from a key on."""
        if self.finds(key):
            leaf = self.path[0]
            amount += self.number(leaf, self.slots[0])
            self.torn = True
            self.store(leaf, self.slots[0], amount)
            self.mark()
            if not amount:
                self.remove()
        elif amount:
            leaf = self.insert(key, None)
            self.store(leaf, self.slots[0], amount)

    def assign(self, start: Any, stop: Any, value: Any) -> None:
        """Set the values from one key up to a larger one."""
        first = self.bisect(start, False)
        before = self.value()
        last = self.bisect(stop, True)
        after = self.value()
        self.remove_range(first, last)
        for key, amount in ((stop, after - value), (start, value - before)):
            if amount:
                self.go(first)
                leaf = self.insert(key, None)
                self.store(leaf, self.slots[0], amount)

    def values(self, start: int, stop: int) -> list[Any]:
        """Return the value from each key on, for some ranks."""
        self.go(start)
        value = self.value()
        found = self.read(start, stop, True)
        for i in range(len(found)):
            found[i] = value = value + found[i]
        return found

    def entries(self, leaf: Node, start: int, stop: int, items: bool) -> list[Any]:
        found = []
        for slot in range(start, stop):
            found.append(self.number(leaf, slot) if items else leaf.keys[slot])
        return found

    def find(self, node: Node, height: int, start: int, goal: Any, above: bool) -> int:
        """Return a subtree's first rank from `start` whose running sum reaches a goal, or -1."""
        passed = 0
        for slot in range(node.size):
            count = node.counts[slot] if height else 1
            if passed + count > start:
                best = self.number(node, 3 * slot + (2 if above else 1) if height else slot)
                if best >= goal if above else best <= goal:
                    found = (
                        self.find(node.items[slot], height - 1, start - passed, goal, above)
                        if height
                        else 0
                    )
                    if found >= 0:
                        return passed + found
            goal -= self.number(node, 3 * slot if height else slot)
            passed += count
        return -1

    def moment(self, node: Node, height: int, stop: int, measure: Callable[[Any], Any]) -> Any:
        """Sum `step * measure(key)` over a node's first entries. Whole nodes keep theirs."""
        total = 0
        for slot in range(stop):
            if height:
                child = node.items[slot]
                if child.memo is None:
                    child.memo = self.moment(child, height - 1, child.size, measure)
                total += child.memo
            else:
                total += self.number(node, slot) * measure(node.keys[slot])
        return total

    def area(self, key: Any, measure: Callable[[Any], Any]) -> Any:
        """Return the integral up to a key: the sum of each step times its distance from there."""
        self.seek(key, True)
        total = self.value() * measure(key)
        for height in range(self.height + 1):
            total -= self.moment(self.path[height], height, self.slots[height], measure)
        return total
