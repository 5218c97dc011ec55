"""What every library's adapter offers. The base class is the adapter of plain iterables."""

from __future__ import annotations

from math import nan

from ..core.flags import ARRAYS, TYPE_CHECKING
from .arrays import array_codes

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The kinds of result. All but `OBJECTS` come as floats, with NaN for a gap.
REALS = "reals"
WHOLES = "wholes"  # integers in a list, and floats in an array
COUNTS = "counts"  # integers everywhere
OBJECTS = "objects"  # a list of anything


class Source:
    """One argument: a series, or a table or an array that `split` takes apart into series.

    After that each series has `size` values, and `shape` is that of an array of the series. Many
    short ones may have become one part, which holds that many `copies` end to end.
    """

    is_table = False
    is_array = False  # so that results for it are arrays
    reads_text = False  # as a duration
    title = "the values"  # in a message
    names: list[Any] | None = None  # of a table's columns
    labels: Any = None  # of the rows, if other arguments must have the same
    index: Any = None  # which may serve as the times
    shape: tuple[int, ...] = ()
    axis = size = 0
    copies = 1

    def __init__(self, data: Any) -> None:
        self.data = data

    def array(self) -> Any:
        """Return the numbers or times as a NumPy array, if one holds them exactly; else None.

        Times are in UTC. A gap is NaN, NaT or masked.
        """
        return None

    def is_zoned(self) -> bool:
        """Say whether the times of `array` have a zone."""
        return False

    def items(self) -> list[Any]:
        """Return the values as objects that lose nothing."""
        return list(self.data)

    def first_gap(self) -> int:
        """Return the first row that the library calls missing, else -1."""
        return -1

    def codes(self) -> tuple[Any, int] | None:
        """Do as `array_codes` for any values; or return None, if the library has no quick way."""
        array = self.array()
        return array_codes(array) if ARRAYS and array is not None else None

    def duration(self, window: Any, zoned: bool) -> Any:
        """Return a window with the library's own spellings of a `Duration` converted."""
        if isinstance(window, str):
            raise TypeError(
                "a window can be a string only for pandas or polars input; use a timedelta"
            )
        return window

    def split(self, axis: int, stack: bool) -> list[Source]:
        """Return the series along an axis. If `stack`, short ones may become one."""
        if axis != 0 and (axis != -1 or self.is_table):
            raise ValueError("axis must be 0, except for an array; a table goes by column")
        if self.is_table:
            return self.columns(stack)
        if type(self) is Source:  # it may be a generator, or change later
            self.data = list(self.data)
        self.size = len(self.data)
        return [self]

    def columns(self, stack: bool) -> list[Source]:
        """Do as `split` for a table."""
        raise TypeError("a table must be a DataFrame of pandas or of polars")

    def aligned(self, other: Source) -> Source:
        """Return another argument with its series in the order of this one's."""
        ours, theirs = self.names, other.names
        if ours is None or theirs is None or ours == theirs:
            return other
        if set(ours) != set(theirs) or not len(ours) == len(theirs) == len(set(ours)):
            raise ValueError(
                f"the frames pair their columns by name, but have {ours} and {theirs}; "
                "rename them, or pass other.to_numpy() to pair by position"
            )
        return other.select(list(map(theirs.index, ours)))

    def select(self, positions: list[int]) -> Source:
        """Return some columns of a table."""
        raise NotImplementedError

    def output(self, count: int) -> Any:
        """Return where a series' results go: an array of floats, or else a list."""
        return []

    def wrap(self, found: Any, kind: str, nulls: Callable[[], Any]) -> Any:
        """Return a series' results as a column. `nulls()` marks its gaps; None is each NaN."""
        return list(map(whole_or_nan, found)) if kind in (WHOLES, COUNTS) else found

    def take(self, rows: Any) -> Any:
        """Return the values of some rows as a column, with a gap for the row -1."""
        items = self.items()
        items.append(nan)
        return list(map(items.__getitem__, rows))

    def assemble(self, results: list[Any], step: int) -> Any:
        """Put together a column for each series, of every `step`th row."""
        return results[0]


def whole_or_nan(number: Any) -> Any:
    """Return a whole number as an integer, and NaN as it is."""
    return number if number != number else int(number)
