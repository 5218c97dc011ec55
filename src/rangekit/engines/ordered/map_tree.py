"""Folds of values in key order: a `SummaryTree` with a cell for each entry.

A node owns a block of `width` cells from its `base`. A leaf's hold its values, and a branch's the
fold of each child. So a removal calls no function, and a failed assignment is undone by another
change.

Cell 0 holds the running fold, if that has `begun`, and cell 1 a value on its way in.
"""

from __future__ import annotations

from _operator import add

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import Ints
    from ...core.keys import by_instant
    from ...core.lists import with_capacity
    from ..folds.fold_engine import FoldEngine
    from .constants import FOLD_WIDTH, KERNEL_WIDTH
    from .summary_tree import SummaryTree
if TYPE_CHECKING:
    from typing import Any

    from ..folds.operation import Operation
    from .cursor import Node
    from .entries import Entries

NEW_KEY = object()  # in the log, in place of an old value


def is_same_key(first: Any, second: Any) -> bool:
    """Say whether two keys that tie are one. If their class has no `==`, the order decides."""
    return type(first).__eq__ is object.__eq__ or bool(first == second)  # type: ignore[comparison-overlap]


def refuse_unordered(first: Any, second: Any) -> None:
    """Raise the error for two keys of which neither comes first."""
    raise TypeError(f"the keys {first!r} and {second!r} differ, but neither is the smaller")


class MapTree(SummaryTree):
    """The blocks of cells below `used` belong to nodes, but for those in `free`.

    While all values are of the `safe_type`, the operation cannot refuse one, and folding can wait.
    Keys are ordered `by_instant`. Once that changes one, the tree is `paired` with the given keys.
    The log of a call is the `ranks` that it set, and their `old_values`.
    """

    def hold(self, operation: Operation, entries: Entries, values: list[Any]) -> None:
        """Begin with distinct keys that are in order. O(n)."""
        self.engine = FoldEngine(operation)
        self.cells = cells = self.engine.cells
        self.free = Ints()
        self.ranks = Ints()
        self.old_values: list[Any] = [None]
        self.used = 2
        self.begun = False
        self.safe_type: type | None = int if operation.built_in else None
        if values and type(values[0]) is float and operation.meaning in (min, max, add):
            self.safe_type = float
        self.width = self.fan = KERNEL_WIDTH if operation.built_in else FOLD_WIDTH
        self.paired = len(entries.items) > 0
        cells.resize(2)
        if COMPILED:
            self.engine.begin(len(values), values[0] if values else ...)
        if values:
            cells.put(1, values[0])  # which settles how the cells are stored
        self.load(entries)
        self.put_values(self.root, values, 0)
        self.engine.size = self.size
        self.check_folds()

    def put_values(self, node: Node, values: list[Any], done: int) -> int:
        """Fill the leaves of a new subtree from `values[done:]`; return how far that got."""
        for slot in range(node.size):
            if node.height:
                done = self.put_values(node.child(slot), values, done)
            else:
                self.put_value(node.base + slot, values[done])
                done += 1
        return done

    def put_value(self, cell: int, value: Any) -> None:
        """Write a value that the user gave."""
        if type(value) is not self.safe_type:
            self.safe_type = None
        self.cells.put(cell, value)

    def on_call(self) -> None:
        if COMPILED:
            self.engine.size = self.size
            self.engine.on_call()

    def on_create(self, node: Node) -> None:
        if self.free.size:
            self.free.size -= 1
            node.base = self.free.data[self.free.size]
        else:
            if self.used + self.width > self.cells.capacity:
                capacity = self.used + (self.used >> 1) + self.width
                self.free.reserve(capacity // self.width)  # so that `on_drop` cannot fail
                self.cells.resize(capacity)
            node.base = self.used
            self.used += self.width

    def on_shrink(self, node: Node, old_size: int) -> None:
        self.cells.forget(node.base + node.size, node.base + old_size)

    def on_drop(self, node: Node) -> None:
        self.free.push(node.base)

    def move_summaries(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        self.cells.copy_run(target.base + at, source.base + start, count)

    def values(self, start: int, stop: int) -> list[Any]:
        """Return the values of some ranks."""
        found: list[Any] = []
        leaf = self.go(start)
        slot = self.cursor.slots[0]
        while len(found) < stop - start:
            if found:
                leaf = self.cursor.next_leaf()
                slot = 0
            end = min(leaf.size, slot + stop - start - len(found))
            found += self.cells.read(leaf.base + slot, leaf.base + end)
        return found

    def copy_keys(self, node: Node) -> None:
        """Give each entry of a subtree its own key as its item."""
        if node.height:
            for slot in range(node.size):
                self.copy_keys(node.child(slot))
        else:
            node.items = with_capacity(node.keys, 0, node.size, self.width)

    def accumulate(self, node: Node, start: int, stop: int) -> None:
        if start < stop:
            self.cells.absorb(0, node.base + start, stop - start, self.begun)
            self.begun = True

    def summarise(self, parent: Node, slot: int) -> None:
        child = parent.child(slot)
        self.cells.absorb(0, child.base, child.size, False)
        self.cells.copy(parent.base + slot, 0)

    def check_folds(self) -> None:
        """Fold everything, so that the operation may refuse a value."""
        if self.safe_type is None:
            self.refresh(self.root)
            self.begun = False
            self.accumulate(self.root, 0, self.root.size)

    def cell(self) -> int:
        """Return the cell of the value at the cursor."""
        return self.cursor.node(0).base + self.cursor.slots[0]

    def value(self) -> Any:
        """Return the value at the cursor."""
        return self.cells.get(self.cell())

    def reserve_log(self, count: int) -> None:
        """Make room to log `count` calls of `put`."""
        self.ranks.resize(count)
        self.old_values = [None] * count

    def put(self, given: Any, value: Any, logging: bool) -> None:
        """Set a key's value, and leave the folds stale."""
        key = by_instant(given)
        if key is not given and not self.paired:
            self.copy_keys(self.root)
            self.paired = True
        if COMPILED and self.cells.calls >= self.engine.translate_after:
            self.engine.translate_if_due(0, value, ...)
        self.put_value(1, value)
        logging = logging or self.safe_type is None
        old = NEW_KEY
        if self.has_key(key, True):
            old = self.value() if logging else None
            self.dirty = True
            self.on_change()
        else:
            self.insert(key, given)
        self.cells.copy(self.cell(), 1)
        if logging:
            self.ranks.data[self.logged] = self.cursor.rank()
            self.old_values[self.logged] = old
            self.logged += 1
            self.dirty = False

    def put_all(self, keys: list[Any], values: list[Any]) -> None:
        """Set many keys' values in turn, and log that."""
        self.reserve_log(len(keys))
        for i in range(len(keys)):
            self.put(keys[i], values[i], True)
        self.check_folds()

    def has_key(self, key: Any, inserting: bool) -> bool:
        """Go to a key's place, and say whether it is there. If `inserting`, it must have one."""
        if self.find(key):
            return True
        leaf = self.cursor.node(0)
        slot = self.cursor.slots[0]
        if slot == leaf.size:
            return False
        if COMPILED and self.hints.usable and self.hints.hint < leaf.hints[slot]:
            return False
        if key < leaf.keys[slot]:
            return False
        same = is_same_key(key, leaf.keys[slot])
        if inserting and not same:
            refuse_unordered(key, leaf.keys[slot])
        return same

    def rollback(self) -> None:
        self.dirty = True
        for entry in range(self.logged - 1, -1, -1):
            self.go(self.ranks.data[entry])
            if self.old_values[entry] is NEW_KEY:
                self.remove(1)
            else:
                self.cells.put(self.cell(), self.old_values[entry])
                self.on_change()
        self.commit()

    def commit(self) -> None:
        logged = self.logged
        self.logged = 0
        for entry in range(logged):
            self.old_values[entry] = None
        self.cells.forget(0, 2)
        if self.is_sparse() or len(self.old_values) > 1:
            try:
                self.give_back_memory()
            except MemoryError:  # the change stands
                if not COMPILED:
                    raise
        self.dirty = False

    def is_sparse(self) -> bool:
        """Say whether most cells are free."""
        return self.free.size * self.width > 64 + self.used - (self.used >> 2)

    def give_back_memory(self) -> None:
        """Shorten the log and, if most are free, the cells."""
        ranks = Ints()
        self.old_values = [None]
        self.ranks = ranks
        if self.is_sparse():
            limit = self.used - self.free.size * self.width
            holes = Ints()
            holes.reserve(limit // self.width)
            for i in range(self.free.size):
                if self.free.data[i] < limit:
                    holes.push(self.free.data[i])
            self.dirty = True
            self.free = holes
            self.pack(self.root, limit)
            self.used = limit
            self.cells.resize(limit)

    def pack(self, node: Node, limit: int) -> None:
        """Move the blocks of a subtree from above a limit into free ones."""
        if node.base >= limit:
            base = node.base
            self.on_create(node)
            self.cells.copy_run(node.base, base, self.width)
        if node.height:
            for slot in range(node.size):
                self.pack(node.child(slot), limit)

    def fold(self, low: Any, high: Any) -> bool:
        """Fold into cell 0 the values of the keys `low..high`; say whether there are any."""
        self.refresh(self.root)
        if low is None:
            self.go(0)
        else:
            self.seek(low, False)
        self.set_mark()
        if high is None:
            self.go(self.size)
        else:
            self.seek(high, False)
        self.begun = False
        self.accumulate_range()
        return self.begun

    def search(
        self,
        node: Node,
        size: int,
        start: int,
        stop: int,
        accepts: Any,
        fold: list[Any],
        back: bool,
    ) -> int:
        """Grow a fold over the ranks `start..stop` of a subtree of `size`, from the end if `back`.

        Return the rank that makes `accepts` hold, or -1. `fold` holds the fold so far, if there is
        one. `accepts` may read the tree.
        """
        passed = 0
        for i in range(node.size):
            slot = node.size - 1 - i if back else i
            count = node.count(slot)
            first = size - passed - count if back else passed
            passed += count
            if first >= stop or first + count <= start:
                continue
            if start <= first and first + count <= stop:
                if fold:
                    longer = self.cells.extended(0, fold[0], node.base + slot, not back)
                else:
                    longer = self.cells.get(node.base + slot)
                if not accepts(longer):
                    fold[:] = [longer]
                    continue
            if not node.height:
                return first
            child = node.child(slot)
            found = self.search(child, count, start - first, stop - first, accepts, fold, back)
            if found >= 0:
                return first + found
        return -1
