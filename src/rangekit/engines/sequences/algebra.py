"""The user's functions on values that are Python objects, by a kernel or a routine where one fits.

A rope's pieces are shared between lists, so they cannot lie in one list's cells. The cells here
are only registers: a step writes its arguments there, runs natively, and reads the result back.
"""

from __future__ import annotations

from _operator import add, and_, or_, xor
from math import gcd

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.values import plain
    from ..folds.changes import Changes
    from ..folds.folder import Folder
if TYPE_CHECKING:
    from typing import Any

    from ..folds.cells import Cells
    from ..folds.layout import layout_of
    from ..folds.operation import Operation


def loads(cells: Cells, cell: int, value: Any) -> bool:
    """Write a value to a register, if it fits the layout; say whether so."""
    return cells.layout is not None and cells.layout.write(value, cells.words, cell * cells.width)


class Algebra(Folder):
    """A leaf holds up to `run` values. While `busy`, the registers are not to be touched."""

    def prepare(self, action: Operation, compose: Operation) -> None:
        """Begin; without an `action`, there are no changes."""
        self.busy = False
        self.cells.resize(2)
        self.run = 8
        if action is not None:
            self.changes = Changes(self.cells, action, compose)
            self.changes.cells.resize(2)
        elif self.cells.operation.twin in (min, max, add, gcd, and_, or_, xor):
            self.run = 96  # such a fold is so quick that fewer, longer leaves win

    def wake(self) -> None:
        if COMPILED and self.watching:
            self.show(0, ..., ...)

    def show(self, work: int, value: Any, change: Any) -> None:
        """Do `review`, unless another list is using the registers."""
        if not self.busy:
            self.busy = True
            try:
                if COMPILED and self.cells.blank and value is not ...:
                    self.cells.expect(layout_of(value, 0))
                self.review(work, value, change)
            finally:
                self.busy = False

    def result(self, cells: Cells) -> Any:
        """Read register 0. Making a tuple may start a collection, which may use another list."""
        self.busy = True
        try:
            return cells.get(0)
        finally:
            self.busy = False

    def combine(self, cells: Cells, left: Any, right: Any) -> Any:
        """Return the result of the operation of some cells: `op`, or `compose`."""
        if COMPILED:
            if not self.busy and loads(cells, 0, left) and loads(cells, 1, right):
                if cells.combine_natively(0, 0, 1):
                    return self.result(cells)
            self.cells.calls += 1
        function = cells.function
        return function(left, right)

    def apply(self, change: Any, fold: Any, length: int) -> Any:
        """Return what a change makes of the fold of `length` values."""
        changes = self.changes
        if COMPILED:
            if not self.busy and loads(changes.cells, 0, change) and loads(self.cells, 0, fold):
                if changes.apply_natively(0, 0, 0, length):
                    return self.result(self.cells)
            self.cells.calls += 1
        function = changes.function
        return plain(function(change, fold, length), -1)

    def fold_run(self, values: list[Any], at: int, count: int, step: int) -> Any:
        """Fold one or more values of a list, from `at` on in the direction of `step`."""
        cells = self.cells
        fold = values[at]
        done = 1
        if COMPILED and count > 1 and not self.busy and loads(cells, 0, fold):
            while done < count and loads(cells, 1, values[at + done * step]):
                if not cells.combine_natively(0, 0, 1):
                    break
                done += 1
            fold = self.result(cells)
        for i in range(done, count):
            fold = self.combine(cells, fold, values[at + i * step])
        return fold
