"""Computing on pieces: handing their tags down, and moving their values to cells and back.

Pieces are shared between lists, so they cannot lie in one list's cells. The cells here are only
registers: a step fetches its arguments into them and keeps its result in a piece. Lists that come
from one another share the registers too, and each call borrows them.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING, uses

if not COMPILED:
    from ..folds.changes import Changes
    from ..folds.fold_engine import FoldEngine
    from ..folds.operation import Operation
    from .constants import (
        BARE_RUN,
        CHANGE,
        CHANGE_CELLS,
        CHANGED,
        FLIPPED,
        LEAF_CELLS,
        LONG_RUN,
        SHORT_RUN,
        TAGS,
    )
    from .pieces import branch_of, copy_of, fetch, keep, leaf_of, new_piece
if TYPE_CHECKING:
    from typing import Any

    from ...core.machine import move, resized
    from .pieces import Piece, Words


class Registers(FoldEngine):
    """A leaf holds up to `run` values. While `busy` the cells are borrowed, and `used` so far.

    Unless it `folds`, the operation is never called.
    """

    def prepare(self, folds: bool, action: Any, compose: Any, native: object) -> None:
        """Begin, with the user's `apply` and `compose`. If both are None there are no changes."""
        self.folds = folds
        self.busy = False
        self.used = LEAF_CELLS
        self.run = SHORT_RUN
        if action is not None or compose is not None:
            action = Operation(action, "apply", native)
            self.changes = Changes(self.cells, action, Operation(compose, "compose", native))
            self.changes.cells.resize(CHANGE_CELLS)
        elif not folds:
            self.run = BARE_RUN if uses("copy") else 8 * BARE_RUN  # a snapshot's edit copies a leaf
        elif self.cells.operation.built_in:
            self.run = LONG_RUN
        if not COMPILED:  # pieces keep whole tuples, so columns would gain nothing
            self.cells.blank = False
        self.cells.resize(LEAF_CELLS + 2 * self.run + 1)

    def end_borrow(self) -> None:
        """End a loan."""
        if COMPILED:  # a spare is thrown away, and in a bundle speed matters more
            self.cells.forget(0, self.used)
            self.used = LEAF_CELLS
            if self.changes is not None:
                self.changes.cells.forget(0, CHANGE_CELLS)
        self.busy = False

    def tag_for(self, change: Any) -> Piece:
        """Return a piece that only holds a change, for `tagged`."""
        tag = new_piece(0, 0, False)
        tag.flags = CHANGED
        self.changes.cells.put(0, change)
        tag.change = keep(self.changes.cells, 0, tag, CHANGE)
        return tag

    def tagged(self, piece: Piece, tag: Piece) -> Piece:
        """Return a piece with the tags of another added to its own."""
        if uses("reverse", "update") and tag.flags & TAGS:
            piece = copy_of(piece)
            if uses("update") and tag.flags & CHANGED:
                changes = self.changes.cells
                fetch(changes, 0, tag.change, tag, CHANGE)
                if piece.flags & CHANGED:
                    fetch(changes, 1, piece.change, piece, CHANGE)
                    changes.combine(0, 0, 1)
                piece.change = keep(changes, 0, piece, CHANGE)
            piece.flags = piece.flags ^ tag.flags & FLIPPED | tag.flags & CHANGED
        return piece

    def head(self, branch: Piece) -> Piece:
        """Return the first part of a branch's values."""
        return self.tagged(branch.right if branch.flags & FLIPPED else branch.left, branch)

    def tail(self, branch: Piece) -> Piece:
        """Return the second part of a branch's values."""
        return self.tagged(branch.left if branch.flags & FLIPPED else branch.right, branch)

    def load_run(self, values: Any, start: int, stop: int, at: int, backward: bool) -> None:
        """Write a part of a run to the cells from `at`."""
        cells = self.cells
        count = stop - start
        if COMPILED:
            self.used = max(self.used, at + count + 1)
        if not COMPILED:
            part = values[start:stop]
            cells.objects[at : at + count] = part[::-1] if backward else part
        elif type(values) is list:
            for i in range(count):
                cells.put(at + i, values[start + i])
        else:
            run = values
            width = run.layout.width
            if run.layout is cells.layout:
                move(cells.words, at * width, run.data, start * width, count * width)
            else:
                for i in range(count):
                    cells.put(at + i, run.layout.read(run.data, (start + i) * width))
        if COMPILED and backward:
            for i in range(count >> 1):
                cells.copy(at + count, at + i)
                cells.copy(at + i, at + count - 1 - i)
                cells.copy(at + count - 1 - i, at + count)

    def apply_change(self, tag: Piece, start: int, stop: int) -> None:
        """Apply a piece's change, if it has one, to cells of single values."""
        if uses("update") and tag.flags & CHANGED:
            fetch(self.changes.cells, 0, tag.change, tag, CHANGE)
            for cell in range(start, stop):
                self.changes.apply(cell, 0, 1)

    def unpack(self, leaf: Piece, start: int, stop: int, at: int) -> int:
        """Write some values of a leaf, its tags applied, to the cells from `at`; return the end."""
        count = stop - start
        flipped = leaf.flags & FLIPPED != 0
        start = leaf.size - stop if flipped else start
        self.load_run(leaf.values, start, start + count, at, flipped)
        self.apply_change(leaf, at, at + count)
        return at + count

    def pack(self, start: int, stop: int) -> Piece:
        """Make a piece of the values in up to `2 * run` cells."""
        cells = self.cells
        count = stop - start
        if not count:
            return None  # type: ignore[return-value]
        if count > self.run:
            middle = (start + stop) >> 1
            return branch_of(self.pack(start, middle), self.pack(middle, stop))
        if COMPILED and cells.layout is not None:
            run = Words.__new__(Words)
            run.layout = cells.layout
            run.capacity = count
            run.data = resized(run.data, count * cells.width)
            move(run.data, 0, cells.words, start * cells.width, count * cells.width)
            return leaf_of(run, count)
        values = cells.read(start, stop)
        if BUNDLED and not self.folds:  # PyPy unboxes numbers only in a list filled one by one
            values = [value for value in values]  # noqa: C416
        return leaf_of(values, count)
