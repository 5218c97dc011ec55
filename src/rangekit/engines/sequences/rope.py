"""A sequence that is never changed, only made anew from pieces of others: an AVL rope.

The heights of a branch's two parts differ by one at most. An edit makes new pieces along a path or
two and shares the rest. Replacing `e` by `x` makes the three that are starred:

    old root   (ab cd) (ef gh)
    new root  *(ab cd)*(*xf gh)

So a snapshot is just a root, an error leaves nothing half done, and Python frees what no root
reaches.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .algebra import Algebra
    from .constants import BENCH
    from .pieces import branch_of
if TYPE_CHECKING:
    from typing import Any

    from .pieces import Piece


class Rope(Algebra):
    """The ways to make new pieces. Ranges lie within their piece, unless it says otherwise."""

    def build(self, values: list[Any], start: int, stop: int) -> Piece:
        """Make a piece of some values. O(n)."""
        if stop - start <= self.run:
            self.lay(values, start, stop, BENCH, False)
            return self.gather(BENCH, BENCH + stop - start)
        middle = (start + stop) >> 1
        return self.join(self.build(values, start, middle), self.build(values, middle, stop))

    def repeat(self, block: Piece, count: int) -> Piece:
        """Make a piece of copies of another, in which equal halves are one piece."""
        piece: Piece = None  # type: ignore[assignment]
        while count:
            if count & 1:
                piece = self.join(block, piece)
            count >>= 1
            if count:
                block = branch_of(block, block)
        return piece

    def join(self, left: Piece, right: Piece) -> Piece:
        """Return one piece after another, at the cost of their difference in height.

        A short leaf goes into its neighbour, so that cutting does not leave crumbs.
        """
        if left is None or right is None:
            return right if left is None else left
        crumb = (not left.height and 2 * left.size < self.run) or (
            not right.height and 2 * right.size < self.run
        )
        if left.height > right.height + (not crumb):
            return self.balanced(self.head(left), self.join(self.tail(left), right))
        if right.height > left.height + (not crumb):
            return self.balanced(self.join(left, self.head(right)), self.tail(right))
        if crumb:
            end = self.spread(left, 0, left.size, BENCH)
            return self.gather(BENCH, self.spread(right, 0, right.size, end))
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

    def side(self, piece: Piece, place: int, before: bool) -> Piece:
        """Return the values before a place, or those from it on."""
        passed = []
        while piece.height and 0 < place < piece.size:
            middle = piece.right.size if piece.flipped else piece.left.size
            if (place >= middle) == before:
                passed.append(self.head(piece) if before else self.tail(piece))
            piece = self.tail(piece) if place >= middle else self.head(piece)
            place -= middle if place >= middle else 0
        start = 0 if before else place
        stop = place if before else piece.size
        if start == stop:
            piece = None  # type: ignore[assignment]
        elif stop - start < piece.size:
            piece = self.gather(BENCH, self.spread(piece, start, stop, BENCH))
        for other in reversed(passed):
            piece = self.join(other, piece) if before else self.join(piece, other)
        return piece

    def cut(self, piece: Piece, start: int, stop: int) -> Piece:
        """Return the values of a range, which is empty unless `start < stop`."""
        if piece is None or start >= stop:
            return None  # type: ignore[return-value]
        while piece.height and stop - start < piece.size:
            middle = piece.right.size if piece.flipped else piece.left.size
            if stop <= middle:
                piece = self.head(piece)
            elif start >= middle:
                piece, start, stop = self.tail(piece), start - middle, stop - middle
            else:
                first = self.side(self.head(piece), start, False)
                return self.join(first, self.side(self.tail(piece), stop - middle, True))
        return piece if piece.height else self.gather(BENCH, self.spread(piece, start, stop, BENCH))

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
            end = self.spread(piece, 0, start, BENCH)
            if new is not None:
                end = self.spread(new, 0, new.size, end)
            return self.gather(BENCH, self.spread(piece, stop, piece.size, end))
        first = self.join(self.side(piece, start, True), new)
        return self.join(first, self.side(piece, stop, False))

    def update(self, piece: Piece, start: int, stop: int, tag: Piece) -> Piece:
        """Return a piece with a tag's note applied to a range, whose ends may lie outside it."""
        if stop <= 0 or start >= piece.size:
            return piece
        if start <= 0 and stop >= piece.size:
            return self.tagged(piece, tag)
        if not piece.height:
            end = self.spread(piece, 0, piece.size, BENCH)
            self.alter(tag, BENCH + max(start, 0), min(BENCH + stop, end), 1)
            return self.gather(BENCH, end)
        first = self.update(self.head(piece), start, stop, tag)
        second = self.update(self.tail(piece), start - first.size, stop - first.size, tag)
        return branch_of(first, second)
