"""Running a statistic along one column, a frame at a time."""

from __future__ import annotations

from math import nan

from ...core.flags import TYPE_CHECKING
from ...interop.arrays import typed_array
from .exact import ExactFrame
from .frame import Frame, window_counts
from .rounding import interpolated, is_rounded

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...interop.column import Column
    from .bounds import CountWindows, TimeWindows
    from .rows import Rows

    Kernel = Callable[[Frame], bool]


class Series:
    """A column in the order of `rows`, and for a pair its `partner`.

    `part` is the stretch that the `frame` lies on, and `done` windows come before the frame's.
    `out`, a list or an array of floats, gets every `step`th result.
    """

    def __init__(self, column: Column, partner: Column | None, rows: Rows, out: Any) -> None:
        self.column = column
        self.partner = partner
        self.rows = rows
        self.out = out
        self.step = rows.early_step
        self.done = 0

    def run(
        self, run_frame: Callable[[Series], None], windows: CountWindows | TimeWindows, least: int
    ) -> None:
        """Fill `out`."""
        frame = self.frame = Frame(least)
        while self.done < windows.size:
            windows.plan(frame, self.done)
            self.part = self.column.part(frame.first, frame.first + frame.size)
            run_frame(self)
            self.done += frame.count

    def results(self, values: Any, kernel: Kernel, low_bits: Any = None) -> Any:
        """Return a kernel's results on some floats, or None if it declines."""
        found = typed_array("d", [0.0]) * self.frame.count
        self.frame.load(values, low_bits, found, 0)
        return found if kernel(self.frame) else None

    def write(self, values: Any, kernel: Kernel, low_bits: Any = None) -> bool:
        """Write a kernel's results to `out`; say False if it declines, or if `values` is None."""
        if values is None:
            return False
        if type(self.out) is not list and self.step == 1:
            self.frame.load(values, low_bits, self.out, self.done)
            return kernel(self.frame)
        found = self.results(values, kernel, low_bits)
        if found is not None:
            self.put(found)
        return found is not None

    def put(self, results: Any) -> None:
        """Write those of the frame's results that are wanted."""
        wanted = results[-self.done % self.step :: self.step]
        if type(self.out) is list:
            self.out += wanted.tolist() if type(wanted) is not list else wanted
        else:
            at = -(-self.done // self.step)
            self.out[at : at + len(wanted)] = wanted

    def put_exact(self, results: list[Any]) -> None:
        """Write results that are any numbers. An array refuses an integer that it would round."""
        results = [x if isinstance(x, (int, float)) else interpolated(x, x, 0) for x in results]
        rounded = next(filter(is_rounded, results), None)
        if rounded is not None and type(self.out) is not list:
            raise OverflowError(f"{rounded} would be rounded in a float64 array; pass a list")
        self.put(results)

    def exact(self, part: Column) -> ExactFrame:
        """Return the frame in integers. A window that `step` drops counts as too empty."""
        self.results(part.presence(), window_counts)
        windows = enumerate(self.frame.listed(), self.done)
        kept = [(a, b, enough and self.rows.keeps(place)) for place, (a, b, enough) in windows]
        return ExactFrame(part.items(), kept)

    def selected(self, kernel: Kernel) -> list[Any]:
        """Return the values that a kernel selects, by running it on their ranks."""
        ranks, distinct = self.part.ranked()
        found = enumerate(self.results(ranks, kernel), self.done)
        return [
            distinct[int(x)] if x == x and self.rows.keeps(place) else nan for place, x in found
        ]
