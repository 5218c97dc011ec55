"""`SegmentTree`: point updates and range folds, over `engines/folds/bottom_up_tree`."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..engines.folds.bottom_up_tree import BottomUpTree
    from ..engines.folds.operation import Operation
    from .bases.segment_base import SegmentBase
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any


class SegmentTree(SegmentBase):
    """SegmentTree(values, op, *, identity=..., native=None)\n--\n
    Values with point updates and the fold of any range under an associative `op`.

    `op(left, right)` need not commute. `identity` is the fold of an empty range.

    A plain function over numbers and tuples is translated to run natively once that pays. With
    `native=True` it is at once, or ValueError says why not; with False it is always called.

    >>> tree = SegmentTree([5, 3, 8, 1], min)
    >>> tree[1] = 9
    >>> tree.fold(0, 3), tree.max_right(0, lambda low: low >= 5)
    (5, 3)
    """

    __slots__ = ()

    def __init__(
        self,
        values: Iterable[Any],
        op: Callable[[Any, Any], Any],
        *,
        identity: Any = ...,
        native: bool | None = None,
    ) -> None:
        self._begin_init_()
        self._build_(BottomUpTree(Operation(op, "op", native)), values, identity)
        self._end_init_(self._tree_.size)
