"""What integer and float weights share: the weights themselves, and their extremes.

The smallest and the largest each have a `BottomUpTree`, built by the first call that needs it. It
is as long as the weights' capacity, so that most appends are updates.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import new_words, release, to_float
    from ..folds.bottom_up_tree import BottomUpTree
    from ..folds.operation import Operation
if TYPE_CHECKING:
    from typing import Any

    from ...core.ints import Ints


class Weights:
    """Weight `i` is the word `row[first + i]`, for `size` of them. `negatives` are below 0."""

    def __init__(self) -> None:
        self.size = self.capacity = self.first = self.negatives = 0
        self.floats = False
        self.row = self.block = new_words(1)  # the memory that `row` lies in
        self.lows: BottomUpTree = None  # type: ignore[assignment]
        self.highs: BottomUpTree = None  # type: ignore[assignment]

    def __dealloc__(self) -> None:
        release(self.block)

    def get(self, index: int) -> Any:
        """Return one weight."""
        if self.floats:
            return to_float(self.row[self.first + index])
        return self.row[self.first + index]

    def whole(self) -> Any:
        """Return the sum of all the weights."""
        raise NotImplementedError

    def set_all(self, places: Ints, given: Ints, size: int) -> bool:
        """Grow to `size` and replace many weights, if their sum then fits; say whether so."""
        raise NotImplementedError

    def search_all(self, masses: Ints) -> None:
        """Replace each mass by the index that it falls on, which never weighs nothing."""
        raise NotImplementedError

    def check_mass(self, inside: bool) -> None:
        """Refuse to choose by weight while one is negative, or by a mass outside their sum."""
        if self.negatives:
            for i in range(self.size):
                if self.get(i) < 0:
                    raise ValueError(
                        f"cannot choose by weight while one is negative: "
                        f"index {i} has {self.get(i)}"
                    )
        if not inside:
            raise ValueError("mass must be at least 0 and below the sum of the weights")

    def track(self, index: int) -> None:
        """Tell the trees of extremes that a weight has changed. One that fails is dropped."""
        try:
            if self.lows is not None:
                self.lows.replace(index, self.get(index))
                self.lows.commit()
            if self.highs is not None:
                self.highs.replace(index, self.get(index))
                self.highs.commit()
        except MemoryError:
            self.lows = self.highs = None  # type: ignore[assignment]

    def extreme(self, start: int, stop: int, highest: bool) -> Any:
        """Return the largest or the smallest weight of a range that is not empty."""
        tree = self.highs if highest else self.lows
        if tree is None:
            tree = BottomUpTree(Operation(max if highest else min, "op", None))
            tree.cells.resize(1)
            tree.cells.put(0, self.get(0))
            tree.cells.resize(self.capacity)
            for i in range(self.capacity):
                tree.cells.put(i, self.get(i))
            tree.build()
            if highest:
                self.highs = tree
            else:
                self.lows = tree
        return tree.cells.get(tree.fold(start, stop))
