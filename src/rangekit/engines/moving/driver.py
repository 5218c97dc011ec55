"""Taking each series from its source, through a statistic, and back."""

from __future__ import annotations

from ...core.coordinates import date, timedelta
from ...core.flags import ARRAYS, TYPE_CHECKING
from ...core.times import Ticks
from ...interop.arrays import is_array, with_gaps
from ...interop.column import column_of, joined_columns
from ...interop.libraries import require_same_labels, source_of
from ...interop.source import OBJECTS, Source
from .rows import codes_of
from .series import Series
from .statistic import TAKES_LABELS, TAKES_NUMBERS, TAKES_OBJECTS, TAKES_ORDERED
from .sums import Count

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...interop.column import Column
    from .bounds import CountWindows, TimeWindows
    from .rows import Rows
    from .statistic import Statistic


def is_time_type(kind: type) -> bool:
    """Say whether a class is one of times or of durations."""
    return issubclass(kind, (date, timedelta)) or kind.__name__ in ("datetime64", "timedelta64")


def read_column(part: Source, takes: str) -> tuple[Column, bool]:
    """Return a series in the form that a statistic takes, and whether it holds times."""
    array = part.array()
    if ARRAYS and array is not None and array.dtype.kind not in "mM":
        return column_of(array), False
    if takes is TAKES_LABELS:
        codes, _ = codes_of(part)
        return column_of(with_gaps(codes, gaps_among(codes))), False
    if array is None or takes is not TAKES_ORDERED:
        column = column_of(part.items())
        others = [k for k in column.kinds if not hasattr(k, "as_integer_ratio")]
        if takes is TAKES_OBJECTS or not others:
            return column, False
        if takes is TAKES_NUMBERS or not all(map(is_time_type, column.kinds)):
            raise TypeError(f"{part.title} must be numbers, not {others[0].__name__}")
    ticks = Ticks(part, in_months=True)
    return column_of(with_gaps(ticks.values, ticks.missing)), True


def gaps_among(codes: Any) -> Any:
    """Return the rows that have no code, in an array if the codes are one."""
    if is_array(codes):
        return (codes < 0).nonzero()[0]
    return [row for row, code in enumerate(codes) if code < 0]


class Driver:
    """The `parts` of a `source`, the order of their `rows`, and a maker of their `windows`.

    `converted` keeps what `read_column` made of a list, for each statistic that takes the same.
    """

    def __init__(
        self,
        source: Source,
        parts: list[Source],
        rows: Rows,
        windows: Callable[[], CountWindows | TimeWindows],
        least: int,
    ) -> None:
        self.source = source
        self.parts = parts
        self.rows = rows
        self.windows = windows
        self.least = least
        self.converted: dict[str, tuple[Column, bool]] = {}

    def compute(self, statistic: Statistic, partners: list[Column] | None = None) -> Any:
        """Return a statistic of each series, in the kind of the source."""
        results = []
        for k, part in enumerate(self.parts):
            results.append(self.column_for(part, statistic, partners[k] if partners else None))
        return self.source.assemble(results, self.rows.step)

    def column_for(self, part: Source, statistic: Statistic, partner: Column | None) -> Any:
        """Return the results of one series, as a column of its library."""
        takes = statistic.takes
        column, of_times = self.converted.get(takes) or read_column(part, takes)
        if type(part) is Source:  # its list is our own copy, whereas an array may change
            self.converted[takes] = column, of_times
        if of_times and statistic.selects is not None:
            distances = self.along(column, None, statistic.selects, part.output)
            return part.take(self.rows.behind(distances))

        def nulls() -> list[bool] | None:
            if statistic.fewest is None or not column.holds_infinity():
                return None
            fewest = max(statistic.fewest, self.least)
            return [not count >= fewest for count in self.along(column, None, Count(), None)]

        kind = statistic.gives(column)
        found = self.along(column, partner, statistic, None if kind is OBJECTS else part.output)
        return part.wrap(found, kind, nulls)

    def along(
        self,
        column: Column,
        partner: Column | None,
        statistic: Statistic,
        output: Callable[[int], Any] | None,
    ) -> Any:
        """Return the results of a column, in what `output` makes or else in a list."""
        rows = self.rows
        out = [] if output is None else output(-(-len(column.values) // rows.early_step))
        if rows.places is not None:
            column = column.like(rows.arranged(column.values))
            partner = partner and partner.like(rows.arranged(partner.values))
        least = 0 if statistic.ignores_least else self.least
        Series(column, partner, rows, out).run(statistic.run, self.windows(), least)
        return out if rows.places is None else rows.restored(out)

    def partners(self, other: Any) -> list[Column]:
        """Return the column of `other` that goes with each part."""
        ours = self.source
        require_same_labels((ours.data, other))
        theirs = ours.aligned(source_of(other))
        axis = ours.axis if theirs.is_array and theirs.data.ndim > 1 else 0
        parts = theirs.split(axis, ours.copies > 1)
        if theirs.size != ours.size or theirs.shape not in ((), ours.shape):
            raise ValueError("other must have the shape of the values, or be one column as long")
        columns = [read_column(part, TAKES_NUMBERS)[0] for part in parts]
        if ours.copies > theirs.copies:
            return [joined_columns(columns * (ours.copies // len(columns)))]
        return columns * len(self.parts) if len(columns) == 1 else columns
