"""`rolling`: the fold of every window, by van Herk's method.

Cut the values into blocks as long as a window. A window is then a suffix of one block and a prefix
of the next, so three uses of `op` a value give them all, and no result touches a value outside
its window.
"""

from __future__ import annotations

from ..core.arrays import is_array, new_array, packed
from ..core.constants import COMPILED, OBJECTS, TYPE_CHECKING

if not COMPILED:
    from ..core.machine import as_int
    from ..engines.folds.cells import Cells
if TYPE_CHECKING:
    from typing import Any


def fold_windows(cells: Cells, size: int, width: int) -> None:
    """Overwrite the first cells with the folds of the windows that start there."""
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


def roll(values: Any, width: Any, op: Any) -> Any:
    """Do `rolling` in one piece."""
    cells = Cells(op)
    size = cells.load(values)
    if width > size:
        return cells.export(0, is_array(values))
    fold_windows(cells, size, width)
    return cells.export(size - width + 1, is_array(values))


def rolling(values: Any, window: Any, op: Any) -> Any:
    """Return the fold under `op` of each run of `window` neighbours. O(n) in all.

    The result is an array for a NumPy array, else a list. It is empty if there are fewer than
    `window` values. ValueError if `window` is below 1.

    >>> rolling([4, 1, 7, 5, 6], 3, min)
    [1, 1, 5]
    """
    width = as_int(window)
    if width < 1:
        raise ValueError("window must be at least 1")
    # A long array goes through in pieces that stay in the cache. They hold whole blocks, so floats
    # round as they would in one piece.
    step = width * (4 + (1 << 13) // width)
    array = None if Cells(op).mode == OBJECTS else packed(values, "iuf", None)
    if array is None or len(array) < 2 * step:
        return roll(values, width, op)
    folds = new_array(len(array) - width + 1, "float64" if array.dtype.kind == "f" else "int64")
    for start in range(0, len(folds), step):
        folds[start : start + step] = roll(array[start : start + step + width - 1], width, op)
    return folds
