"""`SegmentTree`: point updates and range folds. `_fold_tree` describes the tree."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..engines.folds.words import span_words
    from ._fold_tree import FoldTree
if TYPE_CHECKING:
    from typing import Any


class SegmentTree(FoldTree):
    """SegmentTree(values, op, *, identity=...)\n--\n
    Values with point updates and the fold of any range under an associative `op`.

    `op(left, right)` need not commute. `identity` is the fold of an empty range.

    >>> tree = SegmentTree([5, 3, 8, 1], min)
    >>> tree[1] = 9
    >>> tree.fold(0, 3), tree.max_right(0, lambda low: low >= 5)
    (5, 3)
    """

    __slots__ = ()

    def __init__(self, values: Any, op: Any, *, identity: Any = ...) -> None:
        self._start(op, identity)
        self._build(values)
        self._open(self._size)

    def _fold_cell(self, start: int, stop: int) -> int:
        cells = self._cells
        size = self._size
        if span_words(cells.mode, cells.words, 2 * size, size + start, size + stop - 1):
            return 2 * size
        return FoldTree._fold_cell(self, start, stop)
