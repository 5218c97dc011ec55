"""Making a sequence anew from pieces of others: an AVL rope.

The heights of a branch's two parts differ by one at most. An edit makes new pieces along a path or
two and shares the rest. Replacing `e` by `x` makes the three that are starred:

    old root   (ab cd) (ef gh)
    new root  *(ab cd)*(*xf gh)

So a snapshot is just a root, an error leaves nothing half done, and Python frees what no root
reaches.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..folds.operation import Operation
    from .constants import FLIPPED, LEAF_CELLS
    from .pieces import branch_of, new_piece
    from .reader import RopeReader
if TYPE_CHECKING:
    from typing import Any

    from .pieces import Piece


def height_of(piece: Piece) -> int:
    """Return the height of a piece that comes from a list, and so has no C type."""
    return piece.height


class Rope(RopeReader):
    """The ways to make new pieces. Ranges lie within their piece, unless it says otherwise."""

    def borrow(self) -> Rope:
        """Return this, or if another call may be using it a spare one that calls the functions."""
        if self.busy or not (COMPILED or BUNDLED):
            spare = Rope(Operation(self.cells.operation.given, "op", False))
            if self.changes is None:
                spare.prepare(self.folds, None, None, False)
            else:
                compose = self.changes.cells.operation.given
                spare.prepare(self.folds, self.changes.action.given, compose, False)
            return spare
        self.busy = True
        if COMPILED and self.has_routine:
            try:
                self.translate_if_due(0, ..., ...)
            except BaseException:
                self.busy = False
                raise
        return self

    def build(self, values: list[Any], start: int, stop: int) -> Piece:
        """Make a piece of some values. O(n)."""
        if stop - start <= self.run:
            self.load_run(values, start, stop, LEAF_CELLS, False)
            return self.pack(LEAF_CELLS, LEAF_CELLS + stop - start)
        middle = (start + stop) >> 1
        return self.join(self.build(values, start, middle), self.build(values, middle, stop))

    def repeat(self, value: Any, count: int) -> Piece:
        """Make a piece of copies of a value, in which equal halves are one piece."""
        length = self.run >> 1
        if COMPILED:
            self.used = self.cells.capacity
        self.cells.put(LEAF_CELLS, value)
        for cell in range(LEAF_CELLS + 1, LEAF_CELLS + 2 * length):
            self.cells.copy(cell, LEAF_CELLS)
        if count < 2 * length:
            return self.pack(LEAF_CELLS, LEAF_CELLS + count)
        piece = self.pack(LEAF_CELLS, LEAF_CELLS + length + count % length)
        block = self.pack(LEAF_CELLS, LEAF_CELLS + length)
        count = count // length - 1
        while count:
            if count & 1:
                piece = self.join(block, piece)
            count >>= 1
            if count:
                block = branch_of(block, block)
        return piece

    def join(self, left: Piece, right: Piece) -> Piece:
        """Return one piece after another, at the cost of their difference in height.

        A short leaf goes into its neighbour, so that cutting does not leave short leaves.
        """
        if left is None or right is None:
            return right if left is None else left
        short = (not left.height and 2 * left.size < self.run) or (
            not right.height and 2 * right.size < self.run
        )
        if left.height > right.height + (not short):
            return self.balanced(self.head(left), self.join(self.tail(left), right))
        if right.height > left.height + (not short):
            return self.balanced(self.join(left, self.head(right)), self.tail(right))
        if short:
            end = self.unpack(left, 0, left.size, LEAF_CELLS)
            return self.pack(LEAF_CELLS, self.unpack(right, 0, right.size, end))
        return branch_of(left, right)

    def balanced(self, left: Piece, right: Piece) -> Piece:
        """Join pieces whose heights differ by two at most, by a rotation if need be."""
        if left.height > right.height + 1:
            outer = self.head(left)
            inner = self.tail(left)
            if outer.height >= inner.height:
                return branch_of(outer, branch_of(inner, right))
            return branch_of(branch_of(outer, self.head(inner)), branch_of(self.tail(inner), right))
        if right.height > left.height + 1:
            inner = self.head(right)
            outer = self.tail(right)
            if outer.height >= inner.height:
                return branch_of(branch_of(left, inner), outer)
            return branch_of(branch_of(left, self.head(inner)), branch_of(self.tail(inner), outer))
        return branch_of(left, right)

    def join_all(self, pieces: list[Piece]) -> Piece:
        """Join pieces, the lowest neighbours first. Few joins then need a rotation."""
        falling: list[Piece] = []
        for piece in pieces:
            while falling and height_of(falling[len(falling) - 1]) <= piece.height:
                low = falling.pop()
                if falling and height_of(falling[len(falling) - 1]) <= piece.height:
                    falling.append(self.join(falling.pop(), low))
                else:
                    piece = self.join(low, piece)
            falling.append(piece)
        piece = None  # type: ignore[assignment]
        while falling:
            piece = self.join(falling.pop(), piece)
        return piece

    def divide(self, piece: Piece, start: int, stop: int) -> tuple[list[Piece], ...]:
        """Return the largest pieces that lie before a range, in it and after it."""
        parts: tuple[list[Piece], ...] = ([], [], [])
        ahead = [piece]
        at = 0
        while ahead:
            piece = ahead.pop()
            edge = (start if at < start else stop) - at
            if not 0 < edge < piece.size:
                part = parts[0 if at < start else 1 if at < stop else 2]
                part.append(piece)
                at += piece.size
            elif piece.height:
                ahead.append(self.tail(piece))
                ahead.append(self.head(piece))
            else:
                end = self.unpack(piece, 0, piece.size, LEAF_CELLS)
                ahead.append(self.pack(LEAF_CELLS + edge, end))
                ahead.append(self.pack(LEAF_CELLS, LEAF_CELLS + edge))
        return parts

    def cut(self, piece: Piece, start: int, stop: int) -> Piece:
        """Return the values of a range, which is empty unless `start < stop`."""
        if piece is None or start >= stop:
            return None  # type: ignore[return-value]
        return self.join_all(self.divide(piece, start, stop)[1])

    def reverse(self, piece: Piece, start: int, stop: int) -> Piece:
        """Return a piece with a range reversed."""
        before, inside, after = self.divide(piece, start, stop)
        tag = new_piece(0, 0, False)
        tag.flags = FLIPPED
        while inside:
            before.append(self.tagged(inside.pop(), tag))
        return self.join_all(before + after)

    def splice(self, piece: Piece, start: int, stop: int, new: Piece) -> Piece:
        """Return a piece with another in place of a range. A short edit copies one path."""
        if piece is None or stop - start == piece.size:
            return new
        if piece.height:
            first = self.head(piece)
            second = self.tail(piece)
            middle = first.size
            if stop <= middle:
                return self.join(self.splice(first, start, stop, new), second)
            if start >= middle:
                return self.join(first, self.splice(second, start - middle, stop - middle, new))
        elif new is None or not new.height:
            end = self.unpack(piece, 0, start, LEAF_CELLS)
            if new is not None:
                end = self.unpack(new, 0, new.size, end)
            return self.pack(LEAF_CELLS, self.unpack(piece, stop, piece.size, end))
        before, _, after = self.divide(piece, start, stop)
        if new is not None:
            before.append(new)
        return self.join_all(before + after)

    def update(self, piece: Piece, start: int, stop: int, tag: Piece) -> Piece:
        """Return a piece with a tag's change applied to a range, whose ends may lie outside it."""
        if stop <= 0 or start >= piece.size:
            return piece
        if start <= 0 and stop >= piece.size:
            return self.tagged(piece, tag)
        if not piece.height:
            end = self.unpack(piece, 0, piece.size, LEAF_CELLS)
            self.apply_change(tag, LEAF_CELLS + max(start, 0), min(LEAF_CELLS + stop, end))
            return self.pack(LEAF_CELLS, end)
        first = self.update(self.head(piece), start, stop, tag)
        second = self.update(self.tail(piece), start - first.size, stop - first.size, tag)
        return branch_of(first, second)
