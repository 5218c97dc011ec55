"""Reading pieces: their folds and their values. PyPy is far quicker at loops than at recursion.

`backward` is 1 where the flips of the pieces above reverse a piece, and else 0.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING, uses

if not COMPILED:
    from ...core.batches import are_words
    from ...core.machine import smaller
    from .constants import (
        ABOVE_CELL,
        BACK,
        BOTH_FOLDED,
        CHANGE,
        CHANGED,
        COMMUTES,
        FLIPPED,
        FOLD,
        FOLDED,
        LEAF_CELLS,
        PAIR_CELLS,
        PART_CELL,
        SIDE_CELL,
    )
    from .pieces import fetch, keep
    from .registers import Registers
if TYPE_CHECKING:
    from typing import Any

    from .pieces import Piece, show_collector


def is_folded(piece: Piece, backward: int) -> bool:
    """Say whether a piece knows its fold."""
    return piece.flags & FOLDED << (backward ^ piece.flags & FLIPPED) != 0


class RopeReader(Registers):
    """Ranges lie within their piece and are not empty, unless it says otherwise."""

    def translate_for(self, piece: Piece, change: Any) -> None:
        """Translate the functions, if it is time to."""
        if COMPILED and self.cells.calls >= self.translate_after:
            value = self.value_at(piece, 0) if self.cells.layout is None else ...
            self.translate_if_due(0, value, change)

    def fold_leaf(self, leaf: Piece, start: int, stop: int, backward: int, cell: int) -> None:
        """Fold some values of a leaf, without its tags. The directions group as mirror images."""
        cells = self.cells
        if COMPILED:
            self.load_run(leaf.values, start, stop, LEAF_CELLS, False)
            if backward and not cells.commute(LEAF_CELLS, LEAF_CELLS + stop - start):
                cells.copy(cell, LEAF_CELLS)
                for source in range(LEAF_CELLS + 1, LEAF_CELLS + stop - start):
                    cells.combine(cell, source, cell)
            else:
                cells.absorb(cell, LEAF_CELLS, stop - start, False)
        else:  # in a variable, which PyPy needs to be quick
            values, function = leaf.values, cells.function
            fold = values[start]
            for i in range(start + 1, stop):
                fold = function(values[i], fold) if backward else function(fold, values[i])
            cells.put(cell, fold)

    def commutes_on(self, leaf: Piece) -> bool:
        """After `fold_leaf` of a whole leaf: say whether the other direction gives the same."""
        if COMPILED:
            return self.cells.commute(LEAF_CELLS, LEAF_CELLS + leaf.size)
        else:
            return self.cells.operation.built_in and are_words(leaf.values)

    def refresh(self, piece: Piece, backward: int) -> None:
        """Compute the fold that a piece does not know, and first those that this needs."""
        cells = self.cells
        above: list[Piece] = []
        backward ^= piece.flags & FLIPPED
        while True:
            if not piece.height:
                self.fold_leaf(piece, 0, piece.size, backward, PAIR_CELLS)
                commutes = uses("reverse") and self.commutes_on(piece)
            else:
                child = piece.right if is_folded(piece.left, backward) else piece.left
                if not is_folded(child, backward):
                    above.append(piece)
                    piece = child
                    backward ^= piece.flags & FLIPPED
                    continue
                self.fetch_fold(piece.left, backward, PAIR_CELLS)
                self.fetch_fold(piece.right, backward, PAIR_CELLS + 1)
                commutes = uses("reverse") and piece.left.flags & piece.right.flags & COMMUTES != 0
                commutes = (
                    uses("reverse") and commutes and cells.commute(PAIR_CELLS, PAIR_CELLS + 2)
                )
                cells.combine(PAIR_CELLS, PAIR_CELLS + backward, PAIR_CELLS + 1 - backward)
                if COMPILED and not (piece.left.plain and piece.right.plain):
                    show_collector(piece)  # `op` may have returned any object
            if uses("reverse") and (commutes or backward):
                piece.back = keep(cells, PAIR_CELLS, piece, BACK)
            if commutes or not backward:
                piece.fold = keep(cells, PAIR_CELLS, piece, FOLD)
            piece.flags |= BOTH_FOLDED | COMMUTES if commutes else FOLDED << backward
            if not above:
                return
            backward ^= piece.flags & FLIPPED
            piece = above.pop()

    def apply_own(self, piece: Piece, cell: int, length: int) -> None:
        """Apply a piece's change, if it has one, to the fold of some of its values."""
        if uses("update") and piece.flags & CHANGED:
            fetch(self.changes.cells, 0, piece.change, piece, CHANGE)
            self.changes.apply(cell, 0, length)

    def fetch_fold(self, piece: Piece, backward: int, cell: int) -> None:
        """Write to a cell the fold of a piece that `is_folded`."""
        if uses("reverse") and backward ^ piece.flags & FLIPPED:
            fetch(self.cells, cell, piece.back, piece, BACK)
        else:
            fetch(self.cells, cell, piece.fold, piece, FOLD)
        self.apply_own(piece, cell, piece.size)

    def fold_part(self, piece: Piece, start: int, stop: int, backward: int, cell: int) -> None:
        """Write to a cell the fold of a whole piece, or of a range of a leaf."""
        if stop - start == piece.size:
            if not is_folded(piece, backward):
                self.refresh(piece, backward)
            self.fetch_fold(piece, backward, cell)
        else:
            backward ^= piece.flags & FLIPPED
            first = piece.size - stop if backward else start
            self.fold_leaf(piece, first, first + stop - start, backward, cell)
            self.apply_own(piece, cell, stop - start)

    def pass_change(self, piece: Piece, cell: int, changed: bool) -> bool:
        """On the way down: add a piece's change to that in a cell, which has one if `changed`."""
        if uses("update") and piece.flags & CHANGED:
            changes = self.changes.cells
            fetch(changes, 0 if changed else cell, piece.change, piece, CHANGE)
            if changed:
                changes.combine(cell, cell, 0)
            return True
        return changed

    def fold_end(self, piece: Piece, count: int, backward: int, side: int, cell: int) -> None:
        """Write to a cell the fold of a piece's first values, or if `side` is 1 of its last."""
        changed = begun = False
        while count:
            part = piece
            if piece.height and count < piece.size:
                backward ^= piece.flags & FLIPPED
                changed = self.pass_change(piece, SIDE_CELL, changed)
                part = piece.right if backward ^ side else piece.left
                if count <= part.size:
                    piece = part
                    continue
                piece = piece.left if backward ^ side else piece.right
            length = smaller(count, part.size)
            start = part.size - length & -side
            self.fold_part(part, start, start + length, backward, PART_CELL)
            if uses("update") and changed:
                self.changes.apply(PART_CELL, SIDE_CELL, length)
            if begun:
                swap = (cell ^ PART_CELL) & -side
                self.cells.combine(cell, cell ^ swap, PART_CELL ^ swap)
            else:
                self.cells.copy(cell, PART_CELL)
            begun = True
            count -= length

    def folded(self, piece: Piece, start: int, stop: int) -> Any:
        """Return the fold of a range. It goes down to where the range parts, then to each end."""
        backward = 0
        changed = False
        while piece.height and stop - start < piece.size:
            backward ^= piece.flags & FLIPPED
            changed = self.pass_change(piece, ABOVE_CELL, changed)
            first = piece.right if backward else piece.left
            second = piece.left if backward else piece.right
            if start < first.size < stop:
                self.fold_end(first, first.size - start, backward, 1, 0)
                self.fold_end(second, stop - first.size, backward, 0, 1)
                self.cells.combine(0, 0, 1)
                break
            piece = first
            if start >= first.size:
                piece = second
                start -= first.size
                stop -= first.size
        else:
            self.fold_part(piece, start, stop, backward, 0)
        if uses("update") and changed:
            self.changes.apply(0, ABOVE_CELL, stop - start)
        return self.cells.get(0)

    def value_at(self, piece: Piece, index: int) -> Any:
        """Return one value."""
        while piece.height:
            middle = piece.right.size if piece.flags & FLIPPED else piece.left.size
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
            middle = piece.right.size if piece.flags & FLIPPED else piece.left.size
            if start < middle:
                self.read(self.head(piece), start, stop, found)
            if stop > middle:
                self.read(self.tail(piece), start - middle, stop - middle, found)
