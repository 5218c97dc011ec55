"""Running a statistic along one series, a frame at a time."""

from __future__ import annotations

from math import nan

from ...core.arrays import typed_array
from ...core.flags import TYPE_CHECKING
from .constants import HIGHER, LINEAR, LOWER, MEDIAN, MIDPOINT
from .exact import ExactFrame, interpolated
from .frame import Frame
from .orders import window_quantiles
from .sums import window_counts, window_sums

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ...core.columns import Column
    from .bounds import CountWindows, TimeWindows
    from .folding import MovingFold


def is_rounded(number: Any) -> bool:
    """Say whether a number is an integer that no float equals."""
    return type(number) is int and not (abs(number) < 1 << 1023 and float(number) == number)


class Series:
    """A column and its windows. Each method fills `out`, a list or an array of floats."""

    def __init__(
        self, column: Column, windows: CountWindows | TimeWindows, least: int, out: Any
    ) -> None:
        self.column = column
        self.windows = windows
        self.frame = Frame(least)
        self.out = out
        self.done = 0

    def frames(self) -> Iterator[Frame]:
        """Yield the frame, planned for each run of windows in turn."""
        while self.done < self.windows.size:
            self.windows.plan(self.frame, self.done)
            yield self.frame
            self.done += self.frame.count

    def items(self) -> list[Any]:
        """Return the frame's values as Python's; a gap is None."""
        return self.column.items(self.frame.first, self.frame.first + self.frame.size)

    def floats(self, exactly: bool) -> Any:
        """Return the frame's values as floats, or None if `exactly` and one would round."""
        return self.column.floats(self.frame.first, self.frame.first + self.frame.size, exactly)

    def results(self, values: Any, statistic: Callable[[Frame], bool]) -> list[float] | None:
        """Return a statistic of the frame over some floats, unless it declines."""
        found = typed_array("d", [0.0]) * self.frame.count
        self.frame.load(values, found, 0)
        return found.tolist() if statistic(self.frame) else None

    def write(self, values: Any, statistic: Callable[[Frame], bool]) -> bool:
        """Write a statistic of the frame to `out`; say False if it declines."""
        if values is None:
            return False
        if type(self.out) is not list:
            self.frame.load(values, self.out, self.done)
            return statistic(self.frame)
        found = self.results(values, statistic)
        self.out += found or []
        return found is not None

    def put(self, results: list[Any]) -> None:
        """Write the frame's results. An array refuses an integer that it would round."""
        results = [x if isinstance(x, (int, float)) else interpolated(x, x, 0) for x in results]
        if type(self.out) is list:
            self.out += results
            return
        for result in results:
            if is_rounded(result):
                raise OverflowError(f"{result} would be rounded in a float64 array; pass a list")
        self.out[self.done : self.done + len(results)] = results

    def exact(self) -> ExactFrame:
        """Return the frame in integers."""
        self.frame.load(self.floats(False), typed_array("d", [0.0]) * self.frame.count, 0)
        return ExactFrame(self.items(), self.frame.listed())

    def each(self, statistic: Callable[[Frame], bool]) -> None:
        """Run a statistic whose result is a float anyway, and that never declines."""
        for _ in self.frames():
            self.write(self.floats(False), statistic)

    def sums(self, mean: bool) -> None:
        """Run the sums or the means."""
        whole = self.column.integers and not mean
        for _ in self.frames():
            if not self.write(self.floats(True), lambda frame: window_sums(frame, mean, whole)):
                self.put(self.exact().sums(mean, whole))

    def variances(self, statistic: Callable[[Frame], bool], ddof: float, root: bool) -> None:
        """Run the variances or their roots."""
        for _ in self.frames():
            if not self.write(self.floats(True), statistic):
                self.put(self.exact().variances(ddof, root))

    def by_order(self, statistic: Callable[[Frame], bool], selects: bool) -> None:
        """Run a statistic that only compares. Numbers that floats would tie are first ranked.

        If it `selects`, its results are values, and so are looked up again.
        """
        for _ in self.frames():
            if not self.write(self.floats(True), statistic):
                self.put(self.ranked(statistic, selects))

    def ranked(self, statistic: Callable[[Frame], bool], selects: bool) -> list[Any]:
        """Return a statistic of the frame over the ranks of its values."""
        items = self.items()
        distinct = sorted(set(items) - {None})
        ranks = {None: nan, **{item: rank for rank, item in enumerate(distinct)}}
        found: Any = self.results(typed_array("d", map(ranks.__getitem__, items)), statistic)
        return [distinct[int(x)] if selects and x == x else x for x in found]

    def quantiles(self, q: float, method: int) -> None:
        """Run the quantiles. An integer of the window that no float equals stays an integer."""
        for _ in self.frames():
            if self.write(self.floats(True), lambda frame: window_quantiles(frame, q, method)):
                continue
            if method not in (LINEAR, MEDIAN, MIDPOINT):
                found = self.ranked(lambda frame: window_quantiles(frame, q, method), True)
                self.put([x if x != x or is_rounded(x) else interpolated(x, x, 0) for x in found])
                continue
            lows = self.ranked(lambda frame: window_quantiles(frame, q, LOWER), True)
            highs = self.ranked(lambda frame: window_quantiles(frame, q, HIGHER), True)
            counts: Any = self.results(self.floats(False), window_counts)
            parts = [(count - 1) * q % 1 if method == LINEAR else 0.5 for count in counts]
            self.put([nan if x[0] != x[0] else interpolated(*x) for x in zip(lows, highs, parts)])

    def folds(self, fold: MovingFold) -> None:
        """Run a fold. `out` is a list."""
        for frame in self.frames():
            origin = fold.start
            self.out += fold.run(frame, self.column.items(origin, frame.first + frame.size), origin)
