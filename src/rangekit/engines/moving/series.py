"""Running a statistic along one series, a frame at a time."""

from __future__ import annotations

from math import nan

from ...core.arrays import typed_array
from ...core.flags import TYPE_CHECKING
from .constants import HIGHER, LINEAR, LOWER, MEDIAN, MIDPOINT
from .exact import ExactFrame, interpolated
from .extremes import window_places
from .frame import Frame
from .moments import Moments
from .orders import window_quantiles
from .sums import window_counts, window_sums

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ...core.columns import Column
    from .bounds import CountWindows, TimeWindows
    from .folding import MovingFold
    from .groups import Groups

    Statistic = Callable[[Frame], bool]


def is_rounded(number: Any) -> bool:
    """Say whether a number is an integer that no float equals."""
    return type(number) is int and not (abs(number) < 1 << 1023 and float(number) == number)


class Series:
    """A column and its windows. Each method fills `out`, a list or an array of floats.

    That gets every `step`th result. The column is in the order of `groups`, if there are any.
    """

    def __init__(
        self, column: Column, windows: CountWindows | TimeWindows, least: int, out: Any, step: int
    ) -> None:
        self.column = column
        self.windows = windows
        self.frame = Frame(least)
        self.out = out
        self.step = step
        self.groups: Groups | None = None
        self.done = 0

    def frames(self) -> Iterator[tuple[int, int]]:
        """Plan the frame for each run of windows in turn, and yield the ends of its values."""
        while self.done < self.windows.size:
            self.windows.plan(self.frame, self.done)
            yield self.frame.first, self.frame.first + self.frame.size
            self.done += self.frame.count

    def results(self, values: Any, statistic: Statistic, rests: Any = None) -> Any:
        """Return a statistic of the frame over some floats, or None if it declines."""
        found = typed_array("d", [0.0]) * self.frame.count
        self.frame.load(values, rests, found, 0)
        return found if statistic(self.frame) else None

    def write(self, values: Any, statistic: Statistic, rests: Any = None) -> bool:
        """Write a statistic of the frame to `out`; say False if it declines, or for no values."""
        if values is None:
            return False
        if type(self.out) is not list and self.step == 1:
            self.frame.load(values, rests, self.out, self.done)
            return statistic(self.frame)
        found = self.results(values, statistic, rests)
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
        if type(self.out) is not list:
            for result in filter(is_rounded, results[-self.done % self.step :: self.step]):
                raise OverflowError(f"{result} would be rounded in a float64 array; pass a list")
        self.put(results)

    def exact(self, column: Column, start: int, stop: int) -> ExactFrame:
        """Return the frame in integers."""
        self.results(column.presence(start, stop), window_counts)
        return ExactFrame(column.items(start, stop), self.frame.listed())

    def counts(self) -> None:
        """Run the counts."""
        for ends in self.frames():
            self.write(self.column.presence(*ends), window_counts)

    def sums(self, mean: bool) -> None:
        """Run the sums or the means."""
        whole = self.column.integers and not mean
        for ends in self.frames():
            values, rests = self.column.split(*ends)
            if not self.write(values, lambda frame: window_sums(frame, mean, whole), rests):
                self.put_exact(self.exact(self.column, *ends).sums(mean, whole))

    def moments(self, kind: int, ddof: float, other: Column | None) -> None:
        """Run a statistic of moments, of this column or of its pairs with another."""
        second = Frame(0)
        for ends in self.frames():
            x = y = self.column
            if other is not None:
                x, y = x.paired(other, *ends)
                ends = 0, self.frame.size
            values, rests = x.split(*ends)
            if other is not None:
                partners, their_rests = y.split(*ends)
                if partners is None:
                    values = None
                else:
                    second.follow(self.frame, partners, their_rests)
            if not self.write(values, lambda f: Moments(f, second, kind, ddof).run(), rests):
                exact = self.exact(x, *ends)
                self.put_exact(exact.moments(exact if y is x else self.exact(y, *ends), kind, ddof))

    def by_order(self, statistic: Statistic, ordered: bool = True) -> None:
        """Run a statistic that only compares values, or unless `ordered` only tells them apart."""
        for ends in self.frames():
            self.write(self.comparable(*ends, ordered), statistic)

    def comparable(self, start: int, stop: int, ordered: bool) -> Any:
        """Return floats that compare as the values do: those themselves, or else their ranks."""
        values = self.column.floats(start, stop)
        return self.column.ranked(start, stop, ordered)[0] if values is None else values

    def selected(self, start: int, stop: int, statistic: Statistic) -> list[Any]:
        """Return the values that a statistic selects, by running it on their ranks."""
        ranks, distinct = self.column.ranked(start, stop, True)
        distinct = distinct.tolist() if type(distinct) is not list else distinct
        return [distinct[int(x)] if x == x else x for x in self.results(ranks, statistic)]

    def extremes(self, statistic: Statistic) -> None:
        """Run the minima or the maxima."""
        for ends in self.frames():
            if not self.write(self.column.floats(*ends), statistic):
                self.put_exact(self.selected(*ends, statistic))

    def distances(self, highest: bool) -> None:
        """Run how many rows the minimum or the maximum lies behind."""
        for ends in self.frames():
            self.write(self.comparable(*ends, True), lambda f: self.locate(f, highest))

    def locate(self, frame: Frame, highest: bool) -> bool:
        """Write the frame's distances to its extremes."""
        window_places(frame, highest)
        frame.subtract_from_rows(self.done, self.groups and self.groups.order)
        return True

    def quantiles(self, q: float, method: int) -> None:
        """Run the quantiles. An integer of the window that no float equals stays an integer."""

        def by(way: int) -> Statistic:
            return lambda frame: window_quantiles(frame, q, way)

        for ends in self.frames():
            if self.write(self.column.floats(*ends), by(method)):
                continue
            if method not in (LINEAR, MEDIAN, MIDPOINT):
                found = self.selected(*ends, by(method))
                self.put_exact(
                    [x if x != x or is_rounded(x) else interpolated(x, x, 0) for x in found]
                )
                continue
            lows, highs = self.selected(*ends, by(LOWER)), self.selected(*ends, by(HIGHER))
            counts = self.results(self.column.presence(*ends), window_counts)
            parts = [(count - 1) * q % 1 if method == LINEAR else 0.5 for count in counts]
            self.put([nan if x[0] != x[0] else interpolated(*x) for x in zip(lows, highs, parts)])

    def folds(self, fold: MovingFold) -> None:
        """Run a fold. `out` is a list."""
        for _, stop in self.frames():
            origin = fold.start
            self.put(fold.run(self.frame, self.column.items(origin, stop), origin))
