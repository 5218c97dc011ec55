"""Folds of values in key order: a `CountedTree` with a cell for each entry.

A node owns `FOLD_WIDTH` cells from its `base`. A leaf's hold its values, and a branch's the fold of
each child. The folds are only a cache: a change marks them stale, and they are made again before
they are used. So a removal calls no function, and a failed assignment is undone by another change.

Cell 0 holds the running fold, if that has `begun`.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import Ints
    from ..folds.folder import Folder
    from .constants import FOLD_WIDTH, SCRATCH
    from .counted_tree import CountedTree
if TYPE_CHECKING:
    from typing import Any

    from ..folds.operation import Operation
    from .counted_tree import Node


class FoldedTree(CountedTree):
    """The blocks of cells below `used` belong to nodes, but for those in `free`.

    While `harmless`, a built-in operation has only ever met integers, which it cannot refuse.
    """

    def hold(self, operation: Operation, keys: list[Any], values: list[Any]) -> None:
        """Begin with distinct keys that are in order. O(n)."""
        self.folder = Folder(operation)
        self.cells = cells = self.folder.cells
        self.free = Ints()
        self.used = SCRATCH
        self.begun = False
        self.harmless = operation.built_in
        cells.resize(SCRATCH)
        self.start(FOLD_WIDTH, FOLD_WIDTH, False, True)
        if COMPILED:
            self.folder.begin(len(keys), values[0] if values else ...)
        if keys:
            self.retire(self.root)
            self.load(keys, [])
        for rank in range(len(keys)):
            cells.put(self.go(rank).base + self.slots[0], values[rank])
            self.harmless = self.harmless and type(values[rank]) is int
        self.folder.size = self.size
        self.check_folds()

    def wake(self) -> None:
        self.folder.size = self.size
        self.folder.wake()

    def furnish(self, node: Node, height: int) -> None:
        if self.free.size:
            self.free.size -= 1
            node.base = self.free.data[self.free.size]
        else:
            if self.used + FOLD_WIDTH > self.cells.capacity:
                self.cells.resize(self.used + (self.used >> 1) + FOLD_WIDTH)
            node.base = self.used
            self.used += FOLD_WIDTH

    def vacate(self, node: Node, start: int, stop: int) -> None:
        self.cells.forget(node.base + start, node.base + stop)

    def retire(self, node: Node) -> None:
        self.vacate(node, 0, FOLD_WIDTH)
        self.free.push(node.base)

    def carry(
        self, target: Node, at: int, source: Node, start: int, count: int, height: int
    ) -> None:
        self.cells.copy_run(target.base + at, source.base + start, count)

    def entries(self, leaf: Node, start: int, stop: int, items: bool) -> list[Any]:
        if items:
            return self.cells.read(leaf.base + start, leaf.base + stop)
        return leaf.keys[start:stop]

    def commit(self) -> None:
        """Keep the changes of this call, and give back the cells if most are free."""
        if self.free.size * FOLD_WIDTH > 64 + self.used - (self.used >> 2):
            limit = self.used - self.free.size * FOLD_WIDTH
            holes = Ints()
            for i in range(self.free.size):
                if self.free.data[i] < limit:
                    holes.push(self.free.data[i])
            self.free = holes
            self.pack(self.root, self.height, limit)
            self.used = limit
            self.cells.resize(limit)
        self.torn = False

    def pack(self, node: Node, height: int, limit: int) -> None:
        """Move the blocks of a subtree that lie above a limit into free ones."""
        if node.base >= limit:
            base = node.base
            self.furnish(node, height)
            self.cells.copy_run(node.base, base, FOLD_WIDTH)
        for slot in range(node.size if height else 0):
            self.pack(node.items[slot], height - 1, limit)

    def absorb(self, node: Node, height: int, start: int, stop: int) -> None:
        if start < stop:
            self.cells.absorb(0, node.base + start, stop - start, self.begun)
            self.begun = True

    def summarise(self, parent: Node, slot: int, height: int) -> None:
        child = parent.items[slot]
        self.begun = False
        self.absorb(child, height, 0, child.size)
        self.cells.copy(parent.base + slot, 0)

    def check_folds(self) -> None:
        """Fold everything, so that the operation may refuse a value."""
        try:
            self.refresh(self.root, self.height)
            self.begun = False
            self.absorb(self.root, self.height, 0, self.root.size)
        finally:
            self.cells.forget(0, SCRATCH)

    def value(self) -> Any:
        """Return the value at the position."""
        leaf = self.path[0]
        return self.cells.get(leaf.base + self.slots[0])

    def put(self, key: Any, value: Any) -> tuple[Any, ...]:
        """Set a key's value, and leave the folds stale. Return the old value, if there is one."""
        if COMPILED and self.cells.calls >= self.folder.patience:
            self.folder.review(0, value, ...)
        self.cells.put(0, value)
        self.harmless = self.harmless and type(value) is int
        old: tuple[Any, ...] = ()
        if self.finds(key):
            old = (self.value(),)
            self.torn = True
            self.mark()
        else:
            self.insert(key, None)
        leaf = self.path[0]
        self.cells.copy(leaf.base + self.slots[0], 0)
        return old

    def take_back(self, old: tuple[Any, ...]) -> None:
        """Undo a `put` at the position."""
        if old:
            leaf = self.path[0]
            self.cells.put(leaf.base + self.slots[0], old[0])
            self.mark()
        else:
            self.remove()

    def assign(self, key: Any, value: Any) -> None:
        """Set a key's value, all or none."""
        old = self.put(key, value)
        try:
            if not self.harmless:
                self.check_folds()
        except BaseException:
            self.take_back(old)
            self.torn = False
            raise

    def assign_all(self, keys: list[Any], values: list[Any]) -> None:
        """Set many keys' values in turn, all or none."""
        done = []
        try:
            for i in range(len(keys)):
                self.torn = False
                old = self.put(keys[i], values[i])
                done.append((self.rank(), old))
            self.torn = False
            self.check_folds()
            self.torn = True
        except BaseException:
            if not self.torn:
                self.torn = True
                for rank, old in reversed(done):
                    self.go(rank)
                    self.take_back(old)
                self.torn = False
            raise

    def fold(self, low: Any, high: Any) -> bool:
        """Fold into cell 0 the values of the keys `low..high`; say whether there are any."""
        self.refresh(self.root, self.height)
        if low is None:
            self.go(0)
        else:
            self.seek(low, False)
        self.save()
        if high is None:
            self.go(self.size)
        else:
            self.seek(high, False)
        self.begun = False
        height = self.height
        while height and self.left_slots[height] == self.slots[height]:
            height -= 1
        if self.left_slots[height] < self.slots[height]:
            self.cover()
        return self.begun

    def find(self, node: Node, height: int, start: int, accepts: Any, fold: list[Any]) -> int:
        """Return the first rank of a subtree, from `start` on, at which `accepts` holds; else -1.

        `fold` holds the fold so far, if there is one. `accepts` may read the tree.
        """
        passed = 0
        for slot in range(node.size):
            count = node.counts[slot] if height else 1
            inside = passed < start < passed + count
            if passed >= start:
                cell = node.base + slot
                longer = (
                    self.cells.extended(0, fold[0], cell, True) if fold else self.cells.get(cell)
                )
                inside = accepts(longer)
                if not inside:
                    fold[:] = [longer]
            if inside:
                found = (
                    self.find(node.items[slot], height - 1, start - passed, accepts, fold)
                    if height
                    else 0
                )
                if found >= 0:
                    return passed + found
            passed += count
        return -1
