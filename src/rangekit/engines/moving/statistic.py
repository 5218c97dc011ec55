"""What the driver knows about a statistic."""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING
from ...interop.source import REALS

if TYPE_CHECKING:
    from ...interop.column import Column
    from .frame import Frame
    from .series import Series

# What a statistic takes.
TAKES_NUMBERS = "numbers"
TAKES_ORDERED = "ordered"  # numbers, or times as their ticks
TAKES_LABELS = "labels"  # anything that can be hashed, as codes
TAKES_OBJECTS = "objects"


class Statistic:
    """By default it only compares values, so their ranks do where floats cannot hold them.

    An infinity can make NaN of a window that has the `fewest` values for a result; None is never.
    If it `selects` one of the values, that is the statistic which says where the value lies.
    """

    takes = TAKES_NUMBERS
    fewest: float | None = None
    selects: Statistic | None = None
    ignores_least = False

    def gives(self, column: Column) -> str:
        """Return the kind of the results for a column."""
        return REALS

    def on_floats(self, frame: Frame) -> bool:
        """The kernel: write a loaded frame's results, or say False if floats will not do."""
        raise NotImplementedError

    def run(self, series: Series) -> None:
        """Write the results of the series' present frame."""
        series.write(series.part.comparable(), self.on_floats)
