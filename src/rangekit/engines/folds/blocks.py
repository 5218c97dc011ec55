"""The fold of every window of one width: the method of van Herk, and of Gil and Werman.

Cut the values into blocks as long as a window. A window is then a suffix of one block and a prefix
of the next. With a width of 3, the window "bcd" is the suffix "bc" and the prefix "d":

    values     a    b   c  |  d   e    f
    suffixes  abc   bc  c  |
    prefixes               |  d   de

So three uses of the operation a value give them all, and no result touches a value outside its
window. Short windows under a kernel that selects go by doubling instead, which runs in vectors.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from .cells import Cells
    from .constants import FLOAT_MAX, FLOAT_MIN, INT_MAX, INT_MIN


def fold_windows(cells: Cells, size: int, width: int) -> None:
    """Overwrite the first of `size` cells with the folds of the windows that start there."""
    if COMPILED and width <= 64 and cells.kernel in (INT_MIN, INT_MAX, FLOAT_MIN, FLOAT_MAX):
        double_windows(cells, size, width)
        return
    suffixes = size
    prefixes = size + width
    cells.resize(size + 2 * width)
    start = 0
    while start + width <= size:
        last = start + width - 1
        cells.copy(suffixes + width - 1, last)
        cells.scan(suffixes + width - 1, last, width - 1, -1)
        cells.copy(start, suffixes)
        more = min(width - 1, size - 1 - last)
        if more:
            cells.copy(prefixes, last + 1)
            cells.scan(prefixes, last + 1, more - 1, 1)
            cells.pair(start + 1, suffixes + 1, prefixes, more)
        start += width


def double_windows(cells: Cells, size: int, width: int) -> None:
    """Do as `fold_windows`, from the folds of runs of 2, 4, 8... values, which may overlap."""
    run = 1
    while run < width:
        step = min(run, width - run)
        run += step
        cells.pair(0, 0, step, size + 1 - run)
