"""`LazySegmentTree`: range updates and range folds, over `engines/folds/lazy_tree`."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.machine import as_start, as_stop
    from ..core.values import plain
    from ..engines.folds.changes import Changes
    from ..engines.folds.lazy_tree import LazyTree
    from ..engines.folds.operation import Operation
    from .bases.segment_base import SegmentBase
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex


class LazySegmentTree(SegmentBase):
    """LazySegmentTree(values, op, *, apply, compose, identity=..., unchanged=..., \
native=None)\n--\n
    A `SegmentTree` that can also change a whole range at once.

    `apply(change, folded, length)` returns the fold of a run of `length` values after the change.
    `compose(newer, older)` returns one change that does both. `unchanged`, a change that changes
    nothing, is optional and makes a bundle quicker on PyPy.

    >>> from operator import add
    >>> tree = LazySegmentTree([1, 2, 3], add, apply=lambda c, s, n: s + c * n, compose=add)
    >>> tree.update(0, 2, 10)
    >>> tree.tolist(), tree.fold(1, 3)
    ([11, 12, 3], 15)
    """

    __slots__ = ("_lazy_", "_unchanged_")

    def __init__(
        self,
        values: Iterable[Any],
        op: Callable[[Any, Any], Any],
        *,
        apply: Callable[[Any, Any, int], Any],
        compose: Callable[[Any, Any], Any],
        identity: Any = ...,
        unchanged: Any = ...,
        native: bool | None = None,
    ) -> None:
        self._begin_init_()
        tree = self._lazy_ = LazyTree(Operation(op, "op", native))
        tree.changes = Changes(
            tree.cells, Operation(apply, "apply", native), Operation(compose, "compose", native)
        )
        self._build_(tree, values, identity)
        self._unchanged_ = plain(unchanged, -1)
        tree.accept(self._unchanged_)
        self._end_init_(tree.size)

    def _options_(self) -> dict[str, Any]:
        options = SegmentBase._options_(self)
        if self._unchanged_ is not ...:
            options["unchanged"] = self._unchanged_
        return options

    def update(self, start: SupportsIndex, stop: SupportsIndex, change: Any) -> None:
        """Apply `change` to every value of a range. O(log n).

        >>> tree = LazySegmentTree([1, 5], max, apply=lambda c, x, n: c, compose=lambda c, _: c)
        >>> tree.update(1, 2, 0)  # here a change is a value to assign
        >>> tree.fold()
        1
        """
        begin = as_start(start)
        change = plain(change, -1)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            self._begin_()
            if begin < end:
                self._lazy_.update(begin, end, change)
                self._commit_()
