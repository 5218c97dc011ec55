"""Reading pieces: their folds, their values, and handing their tags down.

Pieces are shared between lists, so they cannot lie in one list's cells. The cells here are only
registers: a step fetches its arguments into them and keeps its result in a piece. Lists that come
from one another share the registers too, and each call borrows them.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from functools import reduce

    from ..folds.changes import Changes
    from ..folds.fold_engine import FoldEngine
    from ..folds.operation import Operation
    from .constants import BACK, CHANGE, FOLD, LEAF_CELLS, LONG_RUN, SHORT_RUN
    from .pieces import UNKNOWN, branch_of, copy_of, fetch, keep, leaf_of, new_piece
if TYPE_CHECKING:
    from typing import Any

    from ...core.machine import move, resized
    from .pieces import Piece, Words, show_collector


class RopeReader(FoldEngine):
    """A leaf holds up to `run` values. `busy` says that the registers are borrowed."""

    def prepare(self, action: Any, compose: Any, native: object) -> None:
        """Begin, with the user's `apply` and `compose`. If both are None there are no changes."""
        self.busy = False
        if not COMPILED:  # pieces keep whole tuples, so columns would gain nothing
            self.cells.blank = False
        self.run = SHORT_RUN
        if action is not None or compose is not None:
            action = Operation(action, "apply", native)
            self.changes = Changes(self.cells, action, Operation(compose, "compose", native))
            self.changes.cells.resize(2)
        elif self.cells.operation.built_in:
            self.run = LONG_RUN
        self.cells.resize(LEAF_CELLS + 2 * self.run + 1)

    def end_borrow(self) -> None:
        """End a loan."""
        if COMPILED:  # a spare is thrown away, and in a bundle speed matters more
            self.cells.forget(0, self.cells.capacity)
            if self.changes is not None:
                self.changes.cells.forget(0, 2)
        self.busy = False

    def translate_for(self, piece: Piece, change: Any) -> None:
        """Translate the functions, if it is time to."""
        if COMPILED and self.cells.calls >= self.translate_after:
            self.translate_if_due(
                0, self.folded(piece, 0, 1) if self.cells.layout is None else ..., change
            )

    def tag_of(self, flip: bool, change: Any) -> Piece:
        """Return a piece that only holds tags, for `tagged`. `UNKNOWN` is no change."""
        tag = new_piece(0, 0, False)
        tag.flipped = flip
        if change is not UNKNOWN:
            self.changes.cells.put(0, change)
            tag.change = keep(self.changes.cells, 0, tag, CHANGE)
        return tag

    def tagged(self, piece: Piece, tag: Piece) -> Piece:
        """Return a piece with the tags of another added to its own."""
        if tag.change is not UNKNOWN:
            changes = self.changes.cells
            fetch(changes, 0, tag.change, tag, CHANGE)
            if piece.change is not UNKNOWN:
                fetch(changes, 1, piece.change, piece, CHANGE)
                changes.combine(0, 0, 1)
            piece = copy_of(piece)
            piece.change = keep(changes, 0, piece, CHANGE)
        elif tag.flipped:
            piece = copy_of(piece)
        else:
            return piece
        piece.flipped = piece.flipped != tag.flipped
        return piece

    def head(self, branch: Piece) -> Piece:
        """Return the first part of a branch's values."""
        return self.tagged(branch.right if branch.flipped else branch.left, branch)

    def tail(self, branch: Piece) -> Piece:
        """Return the second part of a branch's values."""
        return self.tagged(branch.left if branch.flipped else branch.right, branch)

    def load_run(self, values: Any, start: int, stop: int, at: int, backward: bool) -> None:
        """Write a part of a run to the cells from `at`."""
        cells = self.cells
        count = stop - start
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

    def apply_change(self, tag: Piece, start: int, stop: int, length: int) -> None:
        """Apply a piece's change, if it has one, to cells that each fold `length` values."""
        if tag.change is not UNKNOWN:
            fetch(self.changes.cells, 0, tag.change, tag, CHANGE)
            for cell in range(start, stop):
                self.changes.apply(cell, 0, length)

    def unpack(self, leaf: Piece, start: int, stop: int, at: int) -> int:
        """Write some values of a leaf, its tags applied, to the cells from `at`; return the end."""
        count = stop - start
        start = leaf.size - stop if leaf.flipped else start
        self.load_run(leaf.values, start, start + count, at, leaf.flipped)
        self.apply_change(leaf, at, at + count, 1)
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
        return leaf_of(cells.read(start, stop), count)

    def fold(self, piece: Piece, start: int, stop: int, backward: bool, cell: int) -> bool:
        """Write to a cell the fold of a range that is not empty, from its end if `backward`.

        Say whether it is `commutative`: sure to be the same in the other direction.
        """
        backward = backward != piece.flipped
        kept = UNKNOWN
        if stop - start < piece.size:
            first = piece.size - stop if piece.flipped else start
            commutative = self.fold_below(piece, first, first + stop - start, backward, cell)
        elif (kept := piece.back if backward else piece.fold) is not UNKNOWN:
            fetch(self.cells, cell, kept, piece, BACK if backward else FOLD)
            commutative = piece.commutative
        else:
            commutative = piece.commutative = self.fold_below(piece, start, stop, backward, cell)
            if commutative or backward:
                piece.back = keep(self.cells, cell, piece, BACK)
            if commutative or not backward:
                piece.fold = keep(self.cells, cell, piece, FOLD)
        if COMPILED and piece.plain and piece.height and kept is UNKNOWN:
            if not piece.left.plain or not piece.right.plain:  # `op` has returned some object
                show_collector(piece)
        self.apply_change(piece, cell, cell + 1, stop - start)
        return commutative

    def fold_below(self, piece: Piece, start: int, stop: int, backward: bool, cell: int) -> bool:
        """Fold a range from a piece's parts or values, without its own tags and kept folds."""
        if not piece.height:
            self.load_run(piece.values, start, stop, LEAF_CELLS, False)
            return self.fold_leaf(stop - start, backward, cell)
        middle = piece.left.size
        if stop <= middle:
            return self.fold(piece.left, start, stop, backward, cell)
        if start >= middle:
            return self.fold(piece.right, start - middle, stop - middle, backward, cell)
        commutative = self.fold(piece.left, start, middle, backward, cell)
        commutative &= self.fold(piece.right, 0, stop - middle, backward, cell + 1)
        commutative = commutative and self.cells.commute(cell, cell + 2)
        self.cells.combine(cell, cell + 1 if backward else cell, cell if backward else cell + 1)
        return commutative

    def fold_leaf(self, count: int, backward: bool, cell: int) -> bool:
        """Fold the values in the leaf's cells. The two directions group them as mirror images."""
        cells = self.cells
        commutative = cells.commute(LEAF_CELLS, LEAF_CELLS + count)
        if backward and not commutative:
            cells.copy(cell, LEAF_CELLS)
            for source in range(LEAF_CELLS + 1, LEAF_CELLS + count):
                cells.combine(cell, source, cell)
        elif COMPILED:
            cells.absorb(cell, LEAF_CELLS, count, False)
        else:  # in a variable, which PyPy needs to be quick
            cells.put(cell, reduce(cells.function, cells.read(LEAF_CELLS, LEAF_CELLS + count)))
        return commutative

    def folded(self, piece: Piece, start: int, stop: int) -> Any:
        """Return the fold of a range that is not empty."""
        self.fold(piece, start, stop, False, 0)
        return self.cells.get(0)

    def value_at(self, piece: Piece, index: int) -> Any:
        """Return one value."""
        while piece.height:
            middle = piece.right.size if piece.flipped else piece.left.size
            piece = self.head(piece) if index < middle else self.tail(piece)
            index -= 0 if index < middle else middle
        self.unpack(piece, index, index + 1, 0)
        return self.cells.get(0)

    def read(self, piece: Piece, start: int, stop: int, found: list[Any]) -> None:
        """Append the values of a range, whose ends may lie outside the piece."""
        if not piece.height:
            end = self.unpack(piece, max(start, 0), min(stop, piece.size), LEAF_CELLS)
            found += self.cells.read(LEAF_CELLS, end)
        else:
            middle = piece.right.size if piece.flipped else piece.left.size
            if start < middle:
                self.read(self.head(piece), start, stop, found)
            if stop > middle:
                self.read(self.tail(piece), start - middle, stop - middle, found)
