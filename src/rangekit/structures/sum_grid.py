"""`SumGrid`: a table of integers with the sums of its rectangles, over `engines/sums`."""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..interop.libraries import flat_table, require_same_labels

if not COMPILED:
    from ..core.batches import export, gather_words, same_length
    from ..core.ints import Ints, refuse_overflow
    from ..core.machine import HIGHEST, as_position, as_start, as_stop, box, fits, move, wide
    from ..core.values import as_exact, as_word
    from ..engines.sums.grid import Grid
    from .bases.dense import Dense, Ranges
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex

WHOLE_CELLS = "; a SumGrid holds integers, so scale fractions to whole units"


def check_cell(cell: object) -> None:
    """Refuse a subscript that is not a row and a column."""
    if type(cell) is not tuple or len(cell) != 2:
        raise TypeError("a SumGrid takes a row and a column, as in grid[i, j]")


def append_rows(cells: Ints, rows: list[Any]) -> int:
    """Append rows of one length to `cells`, and return that length."""
    columns = 0
    for i in range(len(rows)):
        row = gather_words(rows[i], WHOLE_CELLS)
        if not i:
            columns = row.size
            cells.resize(len(rows) * columns)
        if row.size != columns:
            raise ValueError(f"row {i} has {row.size} values, but row 0 has {columns}")
        move(cells.data, i * columns, row.data, 0, columns)
    return columns


class SumGrid(Dense):
    """SumGrid(rows)\n--\n
    A dense table of 64-bit integers, with the exact sum of any rectangle.

    `rows` have equal lengths, or are a 2-D array. An update or a sum costs
    O(log rows * log columns). `len` and iteration go by rows.

    >>> grid = SumGrid([[1, 2, 3], [4, 5, 6]])
    >>> grid[0, 1] = 10
    >>> grid.shape, grid.sum(), grid.sum(0, 2, 1, 3)
    ((2, 3), 29, 24)
    """

    __slots__ = ("_grid_",)

    def __init__(self, rows: Iterable[Iterable[SupportsIndex]]) -> None:
        self._begin_init_()
        table = flat_table(rows) if ARRAYS else None
        if table is not None:
            self._hold_(gather_words(table[0], WHOLE_CELLS), table[1], table[2])
        else:
            listing = list(rows)
            cells = Ints()
            self._hold_(cells, len(listing), append_rows(cells, listing))

    def _hold_(self, cells: Ints, rows: int, columns: int) -> None:
        """End `__init__`."""
        self._grid_ = Grid()
        self._grid_.hold(cells, rows, columns)
        self._end_init_(rows)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        columns = self._grid_.columns
        row = Ints()
        row.resize(columns)
        rows = []
        for i in range(start, stop):
            move(row.data, 0, self._grid_.cells.data, i * columns, columns)
            rows.append(export(row, False, False))
        return rows

    if ARRAYS:

        def _array_(self) -> Any:
            return export(self._grid_.cells, False, True).reshape(self._size_, self._grid_.columns)

    def _options_(self) -> dict[str, Any]:
        return {} if self._size_ else {"columns": self._grid_.columns}

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        columns = options.get("columns") if len(options) == 1 and not values else None
        if type(columns) is int and columns >= 0:  # no row tells the width
            self._begin_init_()
            self._hold_(Ints(), 0, columns)
        else:
            SumGrid.__init__(self, values, **options)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        self._require_init_()
        return self._size_, self._grid_.columns

    def _column_(self, index: int) -> int:
        """Check a column, which may count from the end."""
        columns = self._grid_.columns
        if not -columns <= index < columns:
            raise IndexError(f"column {index} is out of range for {columns} columns")
        return index + columns if index < 0 else index

    def _check_columns_(self, start: int, stop: int) -> None:
        if not 0 <= start <= stop <= self._grid_.columns:
            raise IndexError(
                f"columns {start}..{stop} must have 0 <= start <= stop <= {self._grid_.columns}"
            )

    def __getitem__(self, cell: Any) -> int:
        """Return `grid[i, j]`. Negative indices count from the end. O(1)."""
        check_cell(cell)
        row = as_position(cell[0])
        column = as_position(cell[1])
        with self._lock_():
            return self._grid_.get(self._locate_(row), self._column_(column))

    def _add_(self, row: int, column: int, amount: int) -> None:
        if not fits(amount + self._grid_.get(row, column)):
            refuse_overflow()
        self._begin_()
        self._grid_.add(row, column, amount)
        self._commit_()

    def __setitem__(self, cell: Any, value: SupportsIndex) -> None:
        """Replace `grid[i, j]`. O(log rows * log columns)."""
        check_cell(cell)
        row = as_position(cell[0])
        column = as_position(cell[1])
        word = as_word(value, WHOLE_CELLS)
        with self._lock_():
            row = self._locate_(row)
            column = self._column_(column)
            self._add_(row, column, wide(word) - self._grid_.get(row, column))

    def __delitem__(self, cell: object) -> None:
        raise TypeError("a SumGrid has a fixed shape")

    def add(self, i: SupportsIndex, j: SupportsIndex, amount: SupportsIndex) -> None:
        """Add to `grid[i, j]`. OverflowError if it would leave 64 bits.

        O(log rows * log columns).
        """
        row = as_position(i)
        column = as_position(j)
        change = as_exact(amount, WHOLE_CELLS, -1)
        with self._lock_():
            self._add_(self._locate_(row), self._column_(column), change)

    def sum(
        self,
        row_start: SupportsIndex | None = None,
        row_stop: SupportsIndex | None = None,
        column_start: SupportsIndex | None = None,
        column_stop: SupportsIndex | None = None,
    ) -> int:
        """Return the exact sum of a rectangle; None is no limit. O(log rows * log columns)."""
        top = as_start(row_start)
        bottom = as_stop(row_stop)
        left = as_start(column_start)
        right = as_stop(column_stop)
        with self._lock_():
            bottom = self._stop_(top, bottom)
            if right == HIGHEST:
                right = self._grid_.columns
            self._check_columns_(left, right)
            return box(self._grid_.sum(top, bottom, left, right))

    def sum_many(
        self,
        row_starts: Iterable[SupportsIndex],
        row_stops: Iterable[SupportsIndex],
        column_starts: Iterable[SupportsIndex],
        column_stops: Iterable[SupportsIndex],
    ) -> Any:
        """Return the sum of each rectangle: an array for arrays, else a list.

        O(log rows * log columns) each.

        >>> SumGrid([[1, 2], [3, 4]]).sum_many([0, 1], [2, 2], [0, 0], [1, 2])
        [4, 7]
        """
        require_same_labels((row_starts, row_stops, column_starts, column_stops))
        rows = Ranges(row_starts, row_stops)
        columns = Ranges(column_starts, column_stops)
        same_length(rows.size, columns.size)
        sums = Ints()
        sums.reserve(rows.size)
        with self._lock_():
            rows.check(self)
            for i in range(rows.size):
                left = columns.starts.data[i]
                right = columns.stops.data[i]
                self._check_columns_(left, right)
                sums.push_wide(
                    self._grid_.sum(rows.starts.data[i], rows.stops.data[i], left, right)
                )
        return export(sums, False, rows.as_array or columns.as_array)
