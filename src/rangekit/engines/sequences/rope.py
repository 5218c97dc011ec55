"""A sequence that is never changed, only made anew from pieces of others: an AVL rope.

A *piece* is a leaf with a short list of values, or a branch over two pieces whose heights differ by
one at most. An edit makes new pieces along a path or two and shares the rest, so a snapshot is just
a root, an error leaves nothing half done, and Python frees what no root reaches. None is empty.

A piece may be `flipped`, and may have a `note`, a change: both apply to all below it, and `opened`
hands them on. Its folds in each direction are caches, `UNKNOWN` until someone asks.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .algebra import Algebra
if TYPE_CHECKING:
    from typing import Any

UNKNOWN = object()


class Piece:
    """A leaf has `values` and a height of 0; a branch has `left` and `right`."""

    __slots__ = ("back", "flipped", "fold", "height", "left", "note", "right", "size", "values")
    if TYPE_CHECKING:
        back: Any
        flipped: bool
        fold: Any
        height: int
        left: Piece
        note: Any
        right: Piece
        size: int
        values: list[Any]


def new_piece(left: Any, right: Any, values: Any, size: int, height: int) -> Piece:
    """Make a piece with nothing pending and nothing known."""
    piece = Piece() if not COMPILED else Piece.__new__(Piece)
    piece.left = left
    piece.right = right
    piece.values = values
    piece.size = size
    piece.height = height
    piece.flipped = False
    piece.fold = piece.back = piece.note = UNKNOWN
    return piece


def leaf_of(values: list[Any]) -> Piece:
    """Make a leaf, or None of no values."""
    return new_piece(None, None, values, len(values), 0) if values else None  # type: ignore[return-value]


def branch_of(left: Piece, right: Piece) -> Piece:
    """Make a branch."""
    return new_piece(left, right, None, left.size + right.size, max(left.height, right.height) + 1)


class Rope(Algebra):
    """The ways to read pieces and to make new ones. Ranges given to it lie within the piece."""

    def tagged(self, piece: Piece, flip: bool, change: Any) -> Piece:
        """Return a piece reversed if `flip`, and changed unless `change` is `UNKNOWN`."""
        twin = new_piece(piece.left, piece.right, piece.values, piece.size, piece.height)
        twin.flipped = piece.flipped != flip
        if change is UNKNOWN:
            twin.note = piece.note
            twin.fold = piece.back if flip else piece.fold
            twin.back = piece.fold if flip else piece.back
        elif piece.note is UNKNOWN:
            twin.note = change
        else:
            twin.note = self.combine(self.changes.cells, change, piece.note)
        return twin

    def opened(self, piece: Piece) -> Piece:
        """Return a piece of the same values with nothing pending on itself."""
        if not piece.flipped and piece.note is UNKNOWN:
            return piece
        if piece.height:
            left = self.tagged(piece.left, piece.flipped, piece.note)
            right = self.tagged(piece.right, piece.flipped, piece.note)
            return branch_of(right, left) if piece.flipped else branch_of(left, right)
        values = piece.values[::-1] if piece.flipped else piece.values[:]
        for i in range(0 if piece.note is UNKNOWN else piece.size):
            values[i] = self.apply(piece.note, values[i], 1)
        return leaf_of(values)

    def fold(self, piece: Piece, start: int, stop: int, backward: bool) -> Any:
        """Fold a range that is not empty, from its end if `backward`. It makes no piece."""
        whole = stop - start == piece.size
        if whole and (fold := piece.back if backward else piece.fold) is not UNKNOWN:
            return fold
        turned = backward != piece.flipped
        if piece.flipped:
            start, stop = piece.size - stop, piece.size - start
        if not piece.height:
            fold = self.fold_run(
                piece.values, stop - 1 if turned else start, stop - start, -1 if turned else 1
            )
        elif stop <= piece.left.size:
            fold = self.fold(piece.left, start, stop, turned)
        elif start >= piece.left.size:
            fold = self.fold(piece.right, start - piece.left.size, stop - piece.left.size, turned)
        else:
            first = self.fold(piece.left, start, piece.left.size, turned)
            second = self.fold(piece.right, 0, stop - piece.left.size, turned)
            fold = self.combine(
                self.cells, second if turned else first, first if turned else second
            )
        if piece.note is not UNKNOWN:
            fold = self.apply(piece.note, fold, stop - start)
        if whole and backward:
            piece.back = fold
        elif whole:
            piece.fold = fold
        return fold

    def read(self, piece: Piece, start: int, stop: int, found: list[Any]) -> None:
        """Append the values of a range, whose ends may lie outside the piece."""
        piece = self.opened(piece)
        if not piece.height:
            found += piece.values[max(start, 0) : stop]
        else:
            if start < piece.left.size:
                self.read(piece.left, start, stop, found)
            if stop > piece.left.size:
                self.read(piece.right, start - piece.left.size, stop - piece.left.size, found)

    def reach(self, piece: Piece, skip: int, accepts: Any, forward: bool, fold: list[Any]) -> int:
        """Count the values from one end, the first `skip` included, while `accepts` holds
        of `fold`."""
        if skip >= piece.size:
            return piece.size
        if skip <= 0:
            longer = self.fold(piece, 0, piece.size, False)
            if fold:
                longer = self.combine(
                    self.cells, fold[0] if forward else longer, longer if forward else fold[0]
                )
            if accepts(longer):
                fold[:] = [longer]
                return piece.size
            if piece.size == 1:
                return 0
        piece = self.opened(piece)
        if not piece.height:
            piece = branch_of(
                leaf_of(piece.values[: piece.size >> 1]), leaf_of(piece.values[piece.size >> 1 :])
            )
        near = piece.left if forward else piece.right
        count = self.reach(near, skip, accepts, forward, fold)
        if count < near.size:
            return count
        return count + self.reach(
            piece.right if forward else piece.left, skip - count, accepts, forward, fold
        )

    def build(self, values: list[Any], start: int, stop: int) -> Piece:
        """Make a piece of some values. O(n)."""
        if stop - start <= self.run:
            return leaf_of(values[start:stop])
        middle = (start + stop) >> 1
        return self.join(self.build(values, start, middle), self.build(values, middle, stop))

    def repeat(self, value: Any, count: int) -> Piece:
        """Make a piece of copies of a value, in which equal halves are one piece."""
        block = leaf_of([value])
        piece = None
        while count:
            if count & 1:
                piece = self.join(block, piece)  # type: ignore[arg-type]
            count >>= 1
            if count:
                block = branch_of(block, block)
        return piece  # type: ignore[return-value]

    def join(self, left: Piece, right: Piece) -> Piece:
        """Return one piece after another, at the cost of their difference in height."""
        if left is None or right is None:
            return right if left is None else left
        if left.height > right.height + 1:
            left = self.opened(left)
            return self.balanced(left.left, self.join(left.right, right))
        if right.height > left.height + 1:
            right = self.opened(right)
            return self.balanced(self.join(left, right.left), right.right)
        if not left.height and not right.height and 2 * (left.size + right.size) <= self.run:
            return leaf_of(self.opened(left).values + self.opened(right).values)
        return branch_of(left, right)

    def balanced(self, left: Piece, right: Piece) -> Piece:
        """Join pieces whose heights differ by two at most, by a rotation if need be."""
        if left.height > right.height + 1:
            left = self.opened(left)
            if left.left.height >= left.right.height:
                return branch_of(left.left, branch_of(left.right, right))
            inner = self.opened(left.right)
            return branch_of(branch_of(left.left, inner.left), branch_of(inner.right, right))
        if right.height > left.height + 1:
            right = self.opened(right)
            if right.right.height >= right.left.height:
                return branch_of(branch_of(left, right.left), right.right)
            inner = self.opened(right.left)
            return branch_of(branch_of(left, inner.left), branch_of(inner.right, right.right))
        return branch_of(left, right)

    def cut(self, piece: Piece, start: int, stop: int) -> Piece:
        """Return the values of a range, whose ends may lie outside the piece."""
        if piece is None or start >= min(stop, piece.size) or stop <= 0:
            return None  # type: ignore[return-value]
        if start <= 0 and stop >= piece.size:
            return piece
        piece = self.opened(piece)
        if not piece.height:
            return leaf_of(piece.values[max(start, 0) : stop])
        middle = piece.left.size
        return self.join(
            self.cut(piece.left, start, stop), self.cut(piece.right, start - middle, stop - middle)
        )

    def splice(self, piece: Piece, start: int, stop: int, new: Piece) -> Piece:
        """Return a piece with another in place of a range. A short edit copies one path."""
        if piece is None or stop - start == piece.size:
            return new
        piece = self.opened(piece)
        if piece.height:
            middle = piece.left.size
            if stop <= middle:
                return self.join(self.splice(piece.left, start, stop, new), piece.right)
            if start >= middle:
                return self.join(
                    piece.left, self.splice(piece.right, start - middle, stop - middle, new)
                )
        elif new is None or not new.height:
            values = piece.values[:]
            values[start:stop] = [] if new is None else self.opened(new).values
            return self.build(values, 0, len(values))
        return self.join(
            self.join(self.cut(piece, 0, start), new), self.cut(piece, stop, piece.size)
        )

    def update(self, piece: Piece, start: int, stop: int, change: Any) -> Piece:
        """Return a piece with a change applied to a range, whose ends may lie outside it."""
        if stop <= 0 or start >= piece.size:
            return piece
        if start <= 0 and stop >= piece.size:
            return self.tagged(piece, False, change)
        piece = self.opened(piece)
        if piece.height:
            middle = piece.left.size
            left = self.update(piece.left, start, stop, change)
            return branch_of(left, self.update(piece.right, start - middle, stop - middle, change))
        values = piece.values[:]
        for i in range(max(start, 0), min(stop, piece.size)):
            values[i] = self.apply(change, values[i], 1)
        return leaf_of(values)
