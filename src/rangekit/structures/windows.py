"""`rolling`: the fold of every window, over `engines/folds/blocks`."""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..interop.arrays import new_array
from ..interop.libraries import readable, wants_array

if not COMPILED:
    from ..core.machine import as_int
    from ..engines.folds.blocks import fold_windows
    from ..engines.folds.cells import Cells
    from ..engines.folds.fold_engine import FoldEngine
    from ..engines.folds.operation import Operation
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex


def roll(values: Iterable[Any], width: Any, operation: Operation, as_array: bool) -> Any:
    """Return the fold of each window, with all the values loaded at once."""
    engine = FoldEngine(operation)
    cells = engine.cells
    size = engine.size = cells.load(values)
    if COMPILED:
        engine.begin(0 if width > size or width == 1 else 3 * size, ...)
    if width > size:
        return cells.export(0, 0, as_array)
    fold_windows(cells, size, width)
    return cells.export(0, size - width + 1, as_array)


def roll_in_pieces(array: Any, width: Any, operation: Operation) -> Any:
    """Return the fold of each window of a long array of numbers under a kernel; else None.

    The pieces stay in the cache. They hold whole blocks, so floats round as in one piece.
    """
    step = width * (4 + (1 << 13) // width)
    if array.ndim != 1 or len(array) < 2 * step:
        return None
    if array.dtype.kind not in "iuf" or not Cells(operation).load_array(array[:1]):
        return None
    folds = new_array(len(array) - width + 1, "float64" if array.dtype.kind == "f" else "int64")
    try:
        for start in range(0, len(folds), step):
            folds[start : start + step] = roll(
                array[start : start + step + width - 1], width, operation, True
            )
    except ValueError:  # a NaN, whose position only the whole array can tell
        return None
    return folds


def rolling(
    values: Iterable[Any],
    window: SupportsIndex,
    op: Callable[[Any, Any], Any],
    *,
    native: bool | None = None,
) -> Any:
    """Return the fold under `op` of each run of `window` neighbours. O(n) in all.

    The result is an array for a NumPy array, else a list. It is empty if there are fewer than
    `window` values. ValueError if `window` is below 1. `native` is as in `SegmentTree`.

    >>> rolling([4, 1, 7, 5, 6], 3, min)
    [1, 1, 5]
    """
    width = as_int(window)
    if width < 1:
        raise ValueError("window must be at least 1")
    operation = Operation(op, "op", native)
    as_array = wants_array(values)
    if ARRAYS and as_array:
        values = readable(values)
    if COMPILED and as_array and (folds := roll_in_pieces(values, width, operation)) is not None:
        return folds
    return roll(values, width, operation, as_array)
