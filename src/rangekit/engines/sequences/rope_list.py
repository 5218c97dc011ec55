"""One list: the root of its pieces, and the registers that it borrows for each call."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.engine import Engine
    from ...core.machine import narrow
    from .constants import LEAF_CELLS
    from .pieces import branch_of
if TYPE_CHECKING:
    from typing import Any

    from .pieces import Piece
    from .rope import Rope


def checked_length(length: int) -> int:
    """Refuse a length that a list cannot have."""
    if length > narrow(1) << 62:
        raise OverflowError("a FoldList holds at most 2**62 values")
    return length


class RopeList(Engine):
    """`shared` belongs to all lists that come from one another. `rope` is the borrowed one."""

    def start(self, shared: Rope, root: Piece) -> RopeList:
        """Begin with a root."""
        self.shared = self.rope = shared
        self.root = root
        self.size = 0 if root is None else root.size
        return self

    def on_call(self) -> None:
        self.rope = self.shared.borrow()

    def on_return(self) -> None:
        self.rope.end_borrow()
        self.rope = self.shared

    def become(self, root: Piece) -> None:
        """Take a new root. It is folded first, so that `op` may refuse a value."""
        if root is not None:
            checked_length(root.size)
            self.rope.translate_for(root, ...)
            self.rope.fold(root, 0, root.size, False, 0)
        self.dirty = True
        self.size = 0 if root is None else root.size
        self.root = root

    def splice(self, start: int, stop: int, new: Piece) -> None:
        """Put a piece in place of a range."""
        checked_length(self.size - (stop - start) + (0 if new is None else new.size - 1))
        self.become(self.rope.splice(self.root, start, stop, new))

    def search(self, piece: Piece, skip: int, accepts: Any, forward: bool, fold: list[Any]) -> int:
        """Count the values from one end, `skip` of them unseen, while `accepts` their `fold`."""
        if skip >= piece.size:
            return piece.size
        if skip <= 0:
            self.rope.fold(piece, 0, piece.size, False, 1)
            longer = (
                self.rope.cells.extended(0, fold[0], 1, forward) if fold else self.rope.cells.get(1)
            )
            if accepts(longer):
                fold[:] = [longer]
                return piece.size
            if piece.size == 1:
                return 0
        if not piece.height:
            end = self.rope.unpack(piece, 0, piece.size, LEAF_CELLS)
            middle = (LEAF_CELLS + end) >> 1
            piece = branch_of(self.rope.pack(LEAF_CELLS, middle), self.rope.pack(middle, end))
        near = self.rope.head(piece) if forward else self.rope.tail(piece)
        count = self.search(near, skip, accepts, forward, fold)
        if count < near.size:
            return count
        far = self.rope.tail(piece) if forward else self.rope.head(piece)
        return count + self.search(far, skip - count, accepts, forward, fold)
