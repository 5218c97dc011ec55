"""Changes that wait to be applied to folds: their cells, and the user's `apply`."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.values import plain
    from .cells import Cells
if TYPE_CHECKING:
    from typing import Any

    from .operation import Operation


class Changes:
    """`cells` holds changes, and its operation is `compose`. They apply to the cells `folds`."""

    def __init__(self, folds: Cells, action: Operation, compose: Operation) -> None:
        self.folds = folds
        self.action = action
        self.function = action.function
        self.cells = Cells(compose)
        if COMPILED:
            self.cells.translated = self.folds.translated = True

    def result_of(self, scratch: int, change: int, fold: int, length: int) -> Any:
        """Return, as a result of `folds`, what a change makes of the fold of `length` values."""
        if COMPILED and self.apply_natively(scratch, change, fold, length):
            return scratch
        if (
            COMPILED
            and self.learn(change, fold)
            and self.apply_natively(scratch, change, fold, length)
        ):
            return scratch
        function = self.function
        value = function(self.cells.get(change), self.folds.get(fold), length)
        if type(value) is not int and type(value) is not tuple:
            value = plain(value, -1)
        if COMPILED:
            self.folds.calls += 1
            self.folds.put(scratch, value)
        return scratch if COMPILED else value

    def apply(self, cell: int, change: int, length: int) -> None:
        """Apply a change to a cell of `folds`."""
        result = self.result_of(cell, change, cell, length)
        if not COMPILED:
            self.folds.store(cell, result)

    def learn(self, change: int, fold: int) -> bool:
        """Show the routine a case that it did not run; say whether to try again."""
        if self.action.routine is None or self.folds.layout is None or self.cells.layout is None:
            return False
        first_tag = self.cells.words[change * self.cells.width]
        second_tag = self.folds.words[fold * self.folds.width]
        self.action.routine = self.action.routine.own_for(self.cells.layout, self.folds.layout)
        return self.action.routine.learn(
            self.cells.layout, self.folds.layout, first_tag, second_tag
        )

    def apply_natively(self, target: int, change: int, fold: int, length: int) -> bool:
        """Apply a change without a call, if that can be done; say whether so."""
        if self.action.routine is None or self.action.routine.first is not self.cells.layout:
            return False
        if self.action.routine.second is not self.folds.layout:
            return False
        if self.folds.is_nan(fold) or self.cells.is_nan(change):  # no register may hold one
            return False
        words = self.folds.words
        width = self.folds.width
        at = change * self.cells.width
        return self.action.routine.run(
            words, target * width, self.cells.words, at, words, fold * width, length
        )
