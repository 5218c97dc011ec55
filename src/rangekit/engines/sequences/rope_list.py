"""One list: the root of its pieces, and the registers that it borrows for each call.

Most edits touch one leaf, and change the branches above it in place. A list may do so only to
pieces that bear its `owner` stamp, and first replaces any other on the way by a stamped copy.
Whenever its pieces go to another list it takes a new stamp, which makes them all shared at no cost.

While the list is `safe` no value can be refused, so a leaf is changed in place too and folding can
wait. Otherwise the leaf is made anew, so that the old one can be put back if `op` raises.
"""

from __future__ import annotations

from _operator import add
from itertools import count

from ...core.flags import COMPILED, TYPE_CHECKING, uses

if not COMPILED:
    from ...core.engine import Engine
    from ...core.machine import narrow
    from ..folds.constants import INT_ADD, NO_KERNEL
    from .constants import BACK, CHANGED, FOLD, FOLDED, LEAF_CELLS, TAGS
    from .pieces import amend_folds, branch_of, copy_of, forget_folds
    from .reader import is_folded
if TYPE_CHECKING:
    from typing import Any

    from ...core.machine import LOWEST, move, resized, sum_fits
    from .pieces import Piece, show_collector
    from .rope import Rope

STAMPS = count(1)  # 0 is none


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
        self.owner = 0
        self.safe = not shared.folds and shared.changes is None
        return self

    def share(self) -> Piece:
        """Return the root, for another list to use."""
        self.owner = 0
        return self.root

    def on_call(self) -> None:
        self.rope = self.shared.borrow()

    def on_return(self) -> None:
        self.rope.end_borrow()
        self.rope = self.shared

    def become(self, root: Piece) -> None:
        """Take a new root. It is folded first, so that `op` may refuse a value."""
        if root is not None:
            checked_length(root.size)
            if self.shared.folds and not is_folded(root, 0):
                if COMPILED:
                    self.rope.translate_for(root, ...)
                self.rope.refresh(root, 0)
            if self.shared.folds and root.flags & CHANGED:
                self.rope.fetch_fold(root, 0, 0)
        self.dirty = True
        if self.shared.folds:
            self.safe = root is not None and root.flags & FOLDED != 0 and self.is_safe(root.fold)
        self.size = 0 if root is None else root.size
        self.root = root

    def fold_root(self) -> None:
        """Fold a slice whole, so that its upper pieces see what the collector must see below."""
        if not is_folded(self.root, 0):
            self.rope.refresh(self.root, 0)

    def splice(self, start: int, stop: int, new: Piece) -> None:
        """Put a piece in place of a range."""
        checked_length(self.size - (stop - start) + (0 if new is None else new.size - 1))
        if stop - start > 1 or not self.splice_in_place(start, stop, new):
            self.become(self.rope.splice(self.root, start, stop, new))

    def is_safe(self, kept: object) -> bool:
        """Say whether a built-in operation combines values like one that a piece has kept."""
        cells = self.rope.cells
        if COMPILED:
            return kept is cells.layout and cells.kernel != NO_KERNEL and self.rope.changes is None
        else:
            return type(kept) is int and cells.operation.built_in and self.rope.changes is None

    def splice_in_place(self, start: int, stop: int, new: Piece) -> bool:
        """Make an edit that stays within one leaf, if this is one; say whether so."""
        if self.root is None or (new is not None and new.size > 1):
            return False
        if COMPILED and self.safe and self.owner and self.shared.folds:
            if new is not None:
                self.rope.unpack(new, 0, 1, 0)
            if self.edit_numbers(self.root, start, stop - start, new is not None):
                self.size = self.root.size
                return True
        old = self.own_path(start)
        first = self.leaf_start
        if self.safe and self.edit_list(old, start - first, stop - start, new):
            return True
        if old is self.root:
            return False
        leaf = self.rope.splice(old, start - first, stop - first, new)
        if leaf is None or leaf.height or 4 * leaf.size < min(self.rope.run, 4 * old.size):
            return False
        self.replace_leaf(first, leaf, leaf.size - old.size, None)
        if COMPILED and self.safe and self.is_numbers(leaf):
            if leaf is not new:
                leaf.owner = self.owner
        else:
            try:
                self.become(self.root)
            except BaseException:
                self.replace_leaf(first, old, old.size - leaf.size, None)
                self.dirty = False
                raise
        return True

    def edit_list(self, leaf: Piece, index: int, removed: int, new: Piece) -> bool:
        """After `own_path`: edit a leaf's list, unless it must split or merge; say if so."""
        growth = (0 if new is None else 1) - removed
        size = leaf.size + growth
        fewest = 1 if leaf is self.root else (self.rope.run + 3) >> 2
        if leaf.flags & TAGS or not fewest <= size <= self.rope.run:
            return False
        if COMPILED and self.shared.folds:  # its numbers are words
            return False
        if new is not None and self.shared.folds and not self.is_safe(new.values[0]):
            return False
        if leaf.owner != self.owner:
            leaf = copy_of(leaf)
            leaf.values = leaf.values[:]
            leaf.owner = self.owner
        values = leaf.values
        gain = None
        if not COMPILED and self.shared.cells.function is add and size > 1:
            old = values[index] if removed else 0
            if type(old) is int:
                gain = (0 if new is None else new.values[0]) - old
        self.dirty = not COMPILED
        if new is None:
            del values[index]
        elif removed:
            values[index] = new.values[0]
        else:
            values.insert(index, new.values[0])
        if COMPILED and new is not None and not new.plain:
            show_collector(leaf)
        leaf.size = size
        amend_folds(leaf, gain)
        self.replace_leaf(self.leaf_start, leaf, growth, gain)
        return True

    def edit_numbers(self, piece: Piece, index: int, removed: int, added: int) -> bool:
        """Remove a number, add the one in cell 0, or both, if the whole path to it is stamped."""
        if piece.owner != self.owner:
            return False
        if not piece.height:
            done = self.edit_leaf(piece, index, removed, added)
        elif index < piece.left.size:
            done = self.edit_numbers(piece.left, index, removed, added)
        else:
            done = self.edit_numbers(piece.right, index - piece.left.size, removed, added)
        if done:
            piece.size += added - removed
            known = self.has_gain and piece.fold is self.rope.cells.layout
            if known and sum_fits(piece.words[FOLD], self.gain):
                piece.words[FOLD] = piece.words[BACK] = piece.words[FOLD] + self.gain
            else:
                forget_folds(piece)
        return done

    def edit_leaf(self, leaf: Piece, index: int, removed: int, added: int) -> bool:
        """Edit a leaf's words, unless it must then be split or merged; say whether so.

        A sum of integers is not folded again, but raised by the `gain`.
        """
        cells = self.rope.cells
        size = leaf.size + added - removed
        if not self.is_numbers(leaf) or not size <= self.rope.run <= 4 * size:
            return False
        run = leaf.values
        if size > run.capacity:
            run.data = resized(run.data, self.rope.run)
            run.capacity = self.rope.run
        old = run.data[index] if removed else 0
        new = cells.words[0] if added else 0
        self.has_gain = cells.kernel == INT_ADD and old != LOWEST and sum_fits(new, -old)
        self.gain = new - old
        move(run.data, index + added, run.data, index + removed, leaf.size - index - removed)
        if added:
            run.data[index] = new
        return True

    def is_numbers(self, leaf: Piece) -> bool:
        """Say whether a kernel combines the values of a leaf."""
        if type(leaf.values) is list:
            return False
        run = leaf.values
        return self.is_safe(run.layout)

    def owned(self, piece: Piece) -> Piece:
        """Return a leaf as it is, and a branch with this list's stamp and no tags."""
        if piece.height and piece.owner != self.owner:
            if uses("reverse", "update") and piece.flags & TAGS:
                piece = branch_of(self.rope.head(piece), self.rope.tail(piece))
            else:
                piece = copy_of(piece)  # which need not read its parts
            piece.owner = self.owner
        return piece

    def own_path(self, index: int) -> Piece:
        """Stamp the branches above a value; return its leaf, which starts at `leaf_start`."""
        if not self.owner:
            self.owner = next(STAMPS)
        piece = self.root = self.owned(self.root)
        start = 0
        while piece.height:
            if index < start + piece.left.size:
                child = piece.left = self.owned(piece.left)
            else:
                start += piece.left.size
                child = piece.right = self.owned(piece.right)
            piece = child
        self.leaf_start = start
        return piece

    def replace_leaf(self, start: int, leaf: Piece, growth: int, gain: Any) -> None:
        """Replace the leaf that starts at an index, whose branches are stamped."""
        self.dirty = True
        self.size += growth
        piece = self.root
        if not piece.height:
            self.root = leaf
            return
        is_left = True
        while piece.height:
            if COMPILED and not leaf.plain:
                show_collector(piece)
            piece.size += growth
            amend_folds(piece, gain)
            parent = piece
            is_left = start < parent.left.size
            start -= 0 if is_left else parent.left.size
            piece = parent.left if is_left else parent.right
        if is_left:
            parent.left = leaf
        else:
            parent.right = leaf

    def search(self, piece: Piece, skip: int, accepts: Any, forward: bool, fold: list[Any]) -> int:
        """Count the values from one end, `skip` of them unseen, while `accepts` their `fold`."""
        if skip >= piece.size:
            return piece.size
        if skip <= 0:
            self.rope.fold_part(piece, 0, piece.size, 0, 1)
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
        taken = self.search(near, skip, accepts, forward, fold)
        if taken < near.size:
            return taken
        far = self.rope.tail(piece) if forward else self.rope.head(piece)
        return taken + self.search(far, skip - taken, accepts, forward, fold)
