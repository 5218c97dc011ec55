"""The nodes of a rope, which lists share. Only a piece's `owner`, if it has one, may change it.

A *piece* is a leaf with a short run of values, or a branch over two pieces. Its `flags` may say
that it is `FLIPPED`, and that it is `CHANGED` by its `change`: both *tags* are yet to be applied to
all that lies below it. `fold` and `back` are the folds of what lies below, from the left and from
the right, once they are `FOLDED`. If the operation `COMMUTES` all the way down, finding one gave
both. None is the empty piece.

On PyPy a piece is half the size while each attribute keeps one type, so integers mark nothing.

Compiled, a run may be `Words`. A fold or a change of up to `INLINE` numbers may lie in the piece's
own `words`, and its attribute then holds their layout. A piece with only numbers and text in it and
below it is `plain`: it cannot be in a cycle, so it is hidden from the collector, which would
otherwise take most of the time when many snapshots live.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING, uses

if not COMPILED:
    from ...core.machine import larger, release
    from .constants import BOTH_FOLDED, COMMUTES, FOLDED, INLINE
if TYPE_CHECKING:
    from typing import Any

    from ...core.machine import track, untrack
    from ..folds.cells import Cells
    from ..translate.layout import Layout


class Words:
    """Values that lie in `data`, in one `layout`. There is room for `capacity` of them."""

    if TYPE_CHECKING:
        capacity: int
        data: list[int]
        layout: Layout

    def __dealloc__(self) -> None:
        release(self.data)


class Piece:
    """A leaf has `values` and a height of 0; a branch has `left` and `right`."""

    __slots__ = (
        *("back", "change", "flags", "fold", "height"),
        *("left", "owner", "right", "size", "values"),
    )
    if TYPE_CHECKING:
        back: Any
        flags: int
        fold: Any
        height: int
        left: Piece
        change: Any
        owner: int
        plain: bool
        right: Piece
        size: int
        values: Any
        words: list[int]


def is_plain(value: Any, inner: bool) -> bool:
    """Say whether a value is a number or text, or, unless it is an `inner` one, a tuple of such."""
    if type(value) is tuple and not inner:
        for item in value:
            if not is_plain(item, True):
                return False
        return True
    return value is None or type(value) in (int, float, str, bool)


def new_piece(size: int, height: int, plain: bool) -> Piece:
    """Make a piece with nothing pending and nothing known."""
    piece = Piece.__new__(Piece) if COMPILED else Piece()
    piece.size = size
    piece.height = height
    piece.flags = piece.owner = 0
    if not COMPILED:  # PyPy wants every piece to have the same attributes
        piece.fold = 0
        if uses("reverse"):
            piece.back = 0
        if uses("update"):
            piece.change = 0
        piece.left = piece.right = piece.values = None  # type: ignore[assignment]
    if COMPILED and plain:
        piece.plain = True
        untrack(piece)
    return piece


def show_collector(piece: Piece) -> None:
    """Note that a piece is no longer plain."""
    if COMPILED and piece.plain:
        piece.plain = False
        track(piece)


def leaf_of(values: Any, size: int) -> Piece:
    """Make a leaf of a list or of `Words`."""
    plain = COMPILED
    if COMPILED and type(values) is list:
        for value in values:
            plain = plain and is_plain(value, False)
    elif COMPILED:
        run = values
        plain = run.layout.acyclic
        if plain:
            untrack(run)
    piece = new_piece(size, 0, plain)
    piece.values = values
    return piece


def branch_of(left: Piece, right: Piece) -> Piece:
    """Make a branch."""
    height = larger(left.height, right.height) + 1
    piece = new_piece(left.size + right.size, height, COMPILED and left.plain and right.plain)
    piece.left = left
    piece.right = right
    return piece


def copy_of(piece: Piece) -> Piece:
    """Copy a piece, so that it can be tagged."""
    clone = new_piece(piece.size, piece.height, COMPILED and piece.plain)
    clone.left = piece.left
    clone.right = piece.right
    clone.values = piece.values
    clone.flags = piece.flags
    clone.fold = piece.fold
    if uses("reverse"):
        clone.back = piece.back
    if uses("update"):
        clone.change = piece.change
    if COMPILED:
        for i in range(3 * INLINE):
            clone.words[i] = piece.words[i]
    return clone


def forget_folds(piece: Piece) -> None:
    """Note that the values below a piece have changed."""
    piece.flags &= ~(BOTH_FOLDED | COMMUTES)
    if not BUNDLED:
        piece.fold = piece.back = None if COMPILED else 0


def amend_folds(piece: Piece, gain: Any) -> None:
    """Note that a sum of integers has risen by some gain; or if that is None, `forget_folds`."""
    if COMPILED or gain is None:
        forget_folds(piece)
        return
    if piece.flags & FOLDED:
        piece.fold += gain
    if uses("reverse") and piece.flags & FOLDED << 1:
        piece.back += gain


def fetch(cells: Cells, cell: int, kept: Any, piece: Piece, at: int) -> None:
    """Write to a cell what a piece has `kept`, perhaps in its words from `at`."""
    if not COMPILED or type(kept) is not Layout:
        cells.put(cell, kept)
    elif kept is cells.layout:
        cells.words[cell * cells.width] = piece.words[at]
        cells.words[(cell + 1) * cells.width - 1] = piece.words[at + cells.width - 1]
    else:
        layout = kept
        cells.put(cell, layout.read(piece.words, at))


def is_inline(cells: Cells) -> bool:
    """Say whether a cell would lie in a piece's own words."""
    return COMPILED and cells.layout is not None and cells.width <= INLINE


def keep(cells: Cells, cell: int, piece: Piece, at: int) -> Any:
    """Return what a piece is to keep of a cell. It may write that to its words from `at`."""
    if not COMPILED:
        return cells.get(cell)
    elif not is_inline(cells):
        value = cells.get(cell)
        if not (is_plain(value, False) if cells.layout is None else cells.layout.acyclic):
            show_collector(piece)
        return value
    else:
        if not cells.layout.acyclic:
            show_collector(piece)
        piece.words[at] = cells.words[cell * cells.width]
        piece.words[at + cells.width - 1] = cells.words[(cell + 1) * cells.width - 1]
        return cells.layout
