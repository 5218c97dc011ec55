"""`LazySegmentTree`: a `FoldTree` with range updates.

`_changes[o]` is a change that node `o`'s fold includes and its children have yet to receive. A
push computes all its results before it stores any, and an update keeps a log, so a function that
raises leaves the values as they were.
"""

from __future__ import annotations

from ..core.constants import BUNDLED, BUSY, COMPILED, READY, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import as_position
    from ..engines.folds.cells import plain
    from ._fold_tree import FoldTree
if TYPE_CHECKING:
    from typing import Any

UNCHANGED = object()


class LazySegmentTree(FoldTree):
    """LazySegmentTree(values, op, *, apply, compose, identity=...)\n--\n
    A `SegmentTree` that can also change a whole range at once.

    `apply(change, folded, length)` returns the fold of a run of `length` values after the change.
    `compose(newer, older)` returns one change that does both.

    >>> from operator import add
    >>> tree = LazySegmentTree([1, 2, 3], add, apply=lambda c, s, n: s + c * n, compose=add)
    >>> tree.update(0, 2, 10)
    >>> tree.tolist(), tree.fold(1, 3)
    ([11, 12, 3], 15)
    """

    __slots__ = ("_apply", "_changes", "_compose")

    def __init__(
        self, values: Any, op: Any, *, apply: Any, compose: Any, identity: Any = ...
    ) -> None:
        self._start(op, identity)
        if not callable(apply) or not callable(compose):
            raise TypeError("apply and compose must be callable")
        self._apply = apply
        self._compose = compose
        self._build(values)
        self._changes: list[Any] = [UNCHANGED] * (self._size + 1)
        self._open(self._size)

    if not COMPILED and not BUNDLED:

        def _runs_user_code(self) -> bool:
            return self._state == BUSY or super()._runs_user_code()

    def _options(self) -> dict[str, Any]:
        options = FoldTree._options(self)
        options.update(apply=self._apply, compose=self._compose)
        return options

    def _after(self, change: Any, node: int, level: int) -> Any:
        """Return a node's fold after a change."""
        apply = self._apply
        length = 1
        return plain(apply(change, self._cells.get(node), length << level))

    def _stacked(self, change: Any, node: int, level: int) -> Any:
        """Return what a node owes its children after a change."""
        if not level:
            return UNCHANGED
        older = self._changes[node]
        compose = self._compose
        return change if older is UNCHANGED else compose(change, older)

    def _push(self, node: int, level: int) -> None:
        change = self._changes[node]
        if change is not UNCHANGED:
            left = self._after(change, 2 * node, level - 1)
            right = self._after(change, 2 * node + 1, level - 1)
            left_owes = self._stacked(change, 2 * node, level - 1)
            right_owes = self._stacked(change, 2 * node + 1, level - 1)
            self._cells.put(2 * self._size, right)  # only a first `put` of a value can fail
            self._cells.put(2 * node, left)
            self._cells.put(2 * node + 1, right)
            if level > 1:
                self._changes[2 * node] = left_owes
                self._changes[2 * node + 1] = right_owes
            self._changes[node] = UNCHANGED

    def _expose(self, start: int, stop: int) -> None:
        for level in range(self._height, 0, -1):
            if start >> level << level != start:
                self._push(start >> level, level)
            if stop >> level << level != stop:
                self._push(stop >> level, level)

    def _item(self, index: int) -> Any:
        return self._slice(index, index + 1)[0]

    def _change(self, change: Any, node: int, level: int, undo: list[Any]) -> None:
        fold = self._after(change, node, level)
        owes = self._stacked(change, node, level)
        undo.append((node, self._cells.get(node), self._changes[node] if level else UNCHANGED))
        self._cells.put(node, fold)
        if level:
            self._changes[node] = owes

    def _update(self, start: int, stop: int, change: Any, undo: list[Any]) -> None:
        self._expose(start, stop)
        left = start
        right = stop
        level = 0
        while left < right:
            if left & 1:
                self._change(change, left, level, undo)
            if right & 1:
                self._change(change, right - 1, level, undo)
            left = (left + 1) >> 1
            right >>= 1
            level += 1
        for level in range(1, self._height):
            done = 0
            for side in range(2):
                edge = stop if side else start
                node = edge >> level
                if node << level != edge and node != done and self._is_whole(node, level):
                    undo.append((node, self._cells.get(node), UNCHANGED))
                    self._cells.combine(node, 2 * node, 2 * node + 1)
                    done = node

    def update(self, start: Any, stop: Any, change: Any) -> None:
        """Apply `change` to every value of a range. O(log n)."""
        begin = as_position(start)
        change = plain(change)
        undo: list[Any] = []
        end = self._stop(begin, stop)
        self._enter(True)
        try:
            if begin < end:
                self._update(self._size + begin, self._size + end, change, undo)
                self._version += 1
        except BaseException:
            for node, fold, owed in undo:
                self._cells.put(node, fold)
                if node < self._size:
                    self._changes[node] = owed
            raise
        finally:
            self._state = READY
