"""An integer at every point of a line: a `SummaryTree` of the points where it changes, and by what.

    value   0 0 5 5 5 7 7 0        keys    2   5   7
    at      0 1 2 3 4 5 6 7        steps  +5  +2  -7

The value at a point is the sum of the steps up to it, so adding to a range changes two steps and
needs no lazy tags. A branch keeps three numbers for each child: the sum of its steps, and the least
and the greatest of their running sums. Keys are numbers, and a key's item is the coordinate that
the user gave for it. Between calls no step is 0.

Compiled, the numbers are a node's `wides` while they are `small`; else, and interpreted, they are
its `integers`.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import as_wide, box, move, new_wides
    from .constants import FOLD_WIDTH
    from .cursor import Cursor, Node
    from .entries import Entries
    from .summary_tree import SummaryTree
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
        if leaf:
            total = least = most = total + numbers[i]
        else:
            least = total + numbers[3 * i + 1]
            most = total + numbers[3 * i + 2]
            total = total + numbers[3 * i]
        low = least if least < low else low
        high = most if most > high else high
    fold[0] = total
    fold[1] = low
    fold[2] = high


class StepTree(SummaryTree):
    """`fold` is a node that only holds the running summary.

    `log` has each key that this call changed, followed by its old step. A step that became 0 stays
    until `drop_zeros`, so that `rollback` need not allocate.
    """

    def __init__(self) -> None:
        SummaryTree.__init__(self)
        self.small = COMPILED
        self.log: list[Any] = []
        self.has_zeros = False
        self.fold = Node()
        self.fold.integers = [0] * 3
        if COMPILED:
            self.fold.wides = new_wides(3)
        self.width = self.fan = FOLD_WIDTH
        self.start(True)

    def on_create(self, node: Node) -> None:
        node.memo = None
        count = 3 * FOLD_WIDTH if node.height else FOLD_WIDTH
        if COMPILED and self.small:
            node.wides = new_wides(count)
        else:
            node.integers = [0] * count

    def copy_numbers(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        """Copy neighbouring numbers; the two runs may overlap."""
        if COMPILED and self.small:
            move(target.wides, at, source.wides, start, count)
        elif not COMPILED:
            move(target.integers, at, source.integers, start, count)
        else:  # one by one, since a slice would have to be allocated
            for step in range(count):
                i = step if at < start else count - 1 - step
                target.integers[at + i] = source.integers[start + i]

    def move_summaries(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        each = 3 if target.height else 1
        self.copy_numbers(target, at * each, source, start * each, count * each)

    def number(self, node: Node, i: int) -> Any:
        """Read one number."""
        return box(node.wides[i]) if COMPILED and self.small else node.integers[i]

    def store(self, node: Node, i: int, number: Any) -> None:
        """Write one number."""
        if COMPILED and self.small:
            node.wides[i] = as_wide(number)
        else:
            node.integers[i] = number

    def steps(self, start: int, stop: int) -> list[Any]:
        """Return the steps of some ranks."""
        found: list[Any] = []
        leaf = self.go(start)
        slot = self.cursor.slots[0]
        for _ in range(start, stop):
            if slot == leaf.size:
                leaf = self.cursor.next_leaf()
                slot = 0
            found.append(self.number(leaf, slot))
            slot += 1
        return found

    def rebuild(self, shift: int, small: bool) -> None:
        """Multiply every step by 2**shift, in a tree that is `small` or not. O(n)."""
        entries = Entries(self.read(0, self.size, False), self.read(0, self.size, True))
        steps = self.steps(0, self.size)
        for i in range(len(steps)):
            steps[i] <<= shift
        self.mark = Cursor()  # the old one would keep the old nodes
        was_small = self.small
        try:
            self.small = small
            self.load(entries)
        except BaseException:
            self.small = was_small
            raise
        self.fill(steps)

    def fill(self, steps: list[Any]) -> None:
        """After `load`: write every step."""
        leaf = self.go(0)
        slot = 0
        for step in steps:
            if slot == leaf.size:
                leaf = self.cursor.next_leaf()
                slot = 0
            self.store(leaf, slot, step)
            slot += 1

    def accumulate(self, node: Node, start: int, stop: int) -> None:
        fold = self.fold
        if COMPILED and self.small:
            run_over(fold.wides, node.wides, start, stop, not node.height, fold.wides[0])
        else:
            run_over(fold.integers, node.integers, start, stop, not node.height, fold.integers[0])

    def restart(self, node: Node, i: int, keep_sum: bool) -> None:
        """Begin the extremes again from a number, and the sum from it too or from 0."""
        if COMPILED and self.small:
            self.fold.wides[1] = self.fold.wides[2] = node.wides[i]
            self.fold.wides[0] = node.wides[i] if keep_sum else 0
        else:
            self.fold.integers[1] = self.fold.integers[2] = node.integers[i]
            self.fold.integers[0] = node.integers[i] if keep_sum else 0

    def summarise(self, parent: Node, slot: int) -> None:
        child = parent.child(slot)
        child.memo = None
        self.restart(child, 1 if child.height else 0, False)
        self.accumulate(child, 0, child.size)
        self.copy_numbers(parent, 3 * slot, self.fold, 0, 3)

    def value(self) -> Any:
        """Return the sum of the steps before the cursor, and make it the running summary."""
        self.refresh(self.root)
        self.restart(self.fold, 0, False)
        self.accumulate_before(self.root.height)
        self.restart(self.fold, 0, True)
        return self.number(self.fold, 0)

    def extreme(self, start: Any, stop: Any, highest: bool) -> Any:
        """Return the extreme value from one key up to a larger one."""
        self.seek(start, True)
        self.value()
        self.set_mark()
        self.seek(stop, False)
        self.accumulate_range()
        return self.number(self.fold, 2 if highest else 1)

    def change_step(self, key: Any, point: Any, amount: Any, adding: bool) -> None:
        """Add to the step at a key, or replace it, and log that."""
        found = self.find(key)
        leaf = self.cursor.node(0)
        old = self.number(leaf, self.cursor.slots[0]) if found else 0
        new = old + amount if adding else amount
        self.log.append((key, old))
        self.logged += 1
        if found:
            self.dirty = True
            self.on_change()
        else:
            leaf = self.insert(key, point)
        self.store(leaf, self.cursor.slots[0], new)
        self.has_zeros |= not new
        self.dirty = False

    def rollback(self) -> None:
        self.dirty = self.has_zeros = True
        for entry in range(len(self.log) - 1, -1, -1):
            key, old = self.log[entry]
            if self.find(key):
                self.on_change()
                self.store(self.cursor.node(0), self.cursor.slots[0], old)
        self.drop_zeros()
        self.commit()

    def drop_zeros(self) -> None:
        """End a change, by removing the steps that became 0. This cannot be undone."""
        self.dirty = True
        if self.has_zeros:
            for entry in range(len(self.log)):
                if self.find(self.log[entry][0]) and self.is_zero(self.cursor.node(0)):
                    self.remove(1)
        self.has_zeros = False

    def commit(self) -> None:
        self.dirty = True
        self.logged = 0
        del self.log[:]
        self.dirty = False

    def is_zero(self, leaf: Node) -> bool:
        """Say whether the step at the cursor is 0, without making an object of it."""
        slot = self.cursor.slots[0]
        return not leaf.wides[slot] if COMPILED and self.small else not leaf.integers[slot]

    def assign(self, start: Any, stop: Any, first: Any, last: Any, value: Any) -> None:
        """Set the values from one key up to a larger one, whose coordinates are given too."""
        rank = self.bisect(start, False)
        before = self.value()
        self.seek(stop, True)
        after = self.value()
        self.change_step(start, first, value - before, False)
        self.change_step(stop, last, after - value, False)
        end = self.cursor.rank()
        self.dirty = True
        self.remove_range(rank + 1, end)
        self.go(rank).items[self.cursor.slots[0]] = first
        self.go(rank + 1).items[self.cursor.slots[0]] = last

    def values(self, start: int, stop: int) -> list[Any]:
        """Return the value from each key on, for some ranks."""
        self.go(start)
        value = self.value()
        found = self.steps(start, stop)
        for i in range(len(found)):
            found[i] = value = value + found[i]
        return found

    def search(self, node: Node, start: int, stop: int, goal: Any, above: bool, back: bool) -> int:
        """Return the first rank in `start..stop` of a subtree whose running sum reaches a goal.

        With `back` it is the last, and -1 if there is none.
        """
        each = 3 if node.height else 1
        first = 0
        if back:
            for slot in range(node.size):
                first += node.count(slot)
                goal -= self.number(node, each * slot)
        for i in range(node.size):
            slot = node.size - 1 - i if back else i
            if back:
                first -= node.count(slot)
                goal += self.number(node, each * slot)
            if first < stop and first + node.count(slot) > start:
                best = self.number(node, 3 * slot + (2 if above else 1) if node.height else slot)
                if best >= goal if above else best <= goal:
                    if not node.height:
                        return first
                    child = node.child(slot)
                    found = self.search(child, start - first, stop - first, goal, above, back)
                    if found >= 0:
                        return first + found
            if not back:
                first += node.count(slot)
                goal -= self.number(node, each * slot)
        return -1

    def moment(self, node: Node, stop: int, measure: Callable[[Any], Any]) -> Any:
        """Sum `step * measure(key)` over a node's first entries. A whole node's is its `memo`."""
        total = 0
        for slot in range(stop):
            if node.height:
                child = node.child(slot)
                if child.memo is None:
                    child.memo = self.moment(child, child.size, measure)
                total += child.memo
            else:
                total += self.number(node, slot) * measure(node.keys[slot])
        return total

    def area(self, key: Any, measure: Callable[[Any], Any]) -> Any:
        """Return the integral up to a key: the sum of each step times its distance from there."""
        self.seek(key, True)
        total = self.value() * measure(key)
        for height in range(self.root.height + 1):
            total -= self.moment(self.cursor.node(height), self.cursor.slots[height], measure)
        return total
