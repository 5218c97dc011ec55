"""`LineEnvelope`: the best of many lines, over `engines/lines`."""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..interop.arrays import to_array
from ..interop.libraries import wants_array

if not COMPILED:
    from ..core.batches import gather_words
    from ..core.ints import refuse_overflow
    from ..core.machine import HIGHEST, LOWEST, box, fits, narrow, wide
    from ..core.values import as_exact, as_word
    from ..engines.lines.li_chao import LiChao
    from .bases.container import Container
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex

WHOLE_LINES = "; lines take integers, so scale floats first"


class LineEnvelope(Container):
    """LineEnvelope(*, maximize=False)\n--\n
    The least value, or the greatest, of many lines and parts of lines at any point.

    Arguments are 64-bit integers, and results are exact beyond that. `len` counts the lines added.
    Calls cost the logarithm of the largest `x` asked about, and adding a part its square.

    >>> cost = LineEnvelope()
    >>> cost.add(2, 0)
    >>> cost.add(0, 5, 0, 100)
    >>> cost.at_many([1, 7, 100])
    [2, 5, 200]
    """

    __slots__ = ("_tree_",)

    def __init__(self, *, maximize: bool = False) -> None:
        self._begin_init_()
        self._tree_ = LiChao()
        self._tree_.begin(bool(maximize))
        self._end_init_(0)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        """Return lines, each as the arguments of `add`."""
        found = []
        for i in range(4 * start, 4 * stop, 4):
            lines = self._tree_.lines.data
            found.append((lines[i], lines[i + 1], lines[i + 2], box(wide(lines[i + 3]) + 1)))
        return found

    def _options_(self) -> dict[str, Any]:
        return {"maximize": self._tree_.maximize}

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        clone = LineEnvelope(**options)
        for slope, intercept, start, stop in values:
            clone.add(slope, intercept, start, stop)
        self._begin_init_()
        self._tree_ = clone._tree_
        self._end_init_(clone._size_)

    def add(
        self,
        slope: SupportsIndex,
        intercept: SupportsIndex,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
    ) -> None:
        """Add a line, or its part on `start <= x < stop`. ValueError if `start > stop`.

        O(log x) for a line, and its square for a part.

        >>> best = LineEnvelope()
        >>> best.add(3, 1, 0, 10)  # 3x + 1, for 0 <= x < 10
        >>> best.at(9), best.at(10)
        (28, None)
        """
        rise = as_word(slope, WHOLE_LINES)
        base = as_word(intercept, WHOLE_LINES)
        first = LOWEST if start is None else as_word(start, WHOLE_LINES)
        end = wide(HIGHEST) + 1 if stop is None else as_exact(stop, WHOLE_LINES, -1)
        if not fits(end) and end != wide(HIGHEST) + 1:
            refuse_overflow()
        if first > end:
            raise ValueError("a part of a line must have start <= stop")
        with self._lock_():
            if first < end:
                self._begin_()
                self._tree_.add(rise, base, first, narrow(end - 1))
                self._size_ += 1
                self._commit_()

    def _at_(self, x: int) -> int | None:
        if not -self._tree_.reach - 1 <= x <= self._tree_.reach:
            self._begin_()
        found = self._tree_.lowest(x)
        self._commit_(changed=False)
        return box(self._tree_.best) if found else None

    def at(self, x: SupportsIndex) -> int | None:
        """Return the best value at a point, or None if no line is there. O(log x)."""
        point = as_word(x, WHOLE_LINES)
        with self._lock_():
            return self._at_(point)

    def at_many(self, xs: Iterable[SupportsIndex]) -> Any:
        """Return `at` of each point: an array for an array, else a list. O(log x) each."""
        points = gather_words(xs, WHOLE_LINES)
        found = []
        with self._lock_():
            for i in range(points.size):
                found.append(self._at_(points.data[i]))
        return to_array(found) if ARRAYS and wants_array(xs) else found
