# cython: cdivision=True
"""Minima and maxima, by van Herk's blocks on windows of any length.

A *pivot* is the last present value of some window. Each later window that still holds it is a
suffix up to the pivot and a prefix after it, so running folds from the pivot outwards give them
all. No result touches a value outside its window. Short windows of one length go by quadrupling.
Adding 0.0 makes a zero positive, so that its sign does not depend on where the blocks lie.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.source import REALS, WHOLES
from .statistic import TAKES_ORDERED, Statistic

if not COMPILED:
    from ...core.machine import INFINITY, NAN
    from .constants import LONGEST_QUADRUPLED
if TYPE_CHECKING:
    from ...interop.column import Column
    from .frame import Frame
    from .series import Series


def pivot_of(frame: Frame, i: int) -> int:
    """Return the place of the last present value of a window that has one."""
    pivot = frame.stops[i] - 1
    while frame.values[pivot] != frame.values[pivot]:
        pivot -= 1
    return pivot


def holding(frame: Frame, i: int, pivot: int) -> int:
    """Return the first window after `i` that no longer holds a place."""
    if frame.steady:
        return min(pivot + 1, frame.count)
    while i < frame.count and frame.starts[i] <= pivot:
        i += 1
    return i


def further(best: float, value: float, highest: bool) -> float:
    """Return the larger or the smaller; the first if they tie or the second is NaN."""
    if highest:
        return value if value > best else best
    return value if value < best else best


def extremes(frame: Frame, folds: list[float], highest: bool) -> int:
    """Write the maxima or the minima. `folds` has room for a fold at each place."""
    values = frame.values
    starts = frame.starts
    stops = frame.stops
    counts = frame.counts
    out = frame.out
    at = frame.at
    least = 1.0 * frame.least
    i = 0
    while i < frame.count:
        if not counts[i]:
            out[at + i] = NAN
            i += 1
            continue
        pivot = pivot_of(frame, i)
        end = holding(frame, i, pivot)
        before = after = values[pivot]
        both = min(pivot + 1 - starts[i], stops[end - 1] - pivot)
        for j in range(both):  # the two sides together, since each step waits for the last
            folds[pivot - j] = before = further(before, values[pivot - j], highest)
            folds[pivot + j] = after = further(after, values[pivot + j], highest)
        for j in range(pivot - both, starts[i] - 1, -1):
            folds[j] = before = further(before, values[j], highest)
        for j in range(pivot + both, stops[end - 1]):
            folds[j] = after = further(after, values[j], highest)
        if frame.steady:  # neighbouring folds, which vectors can pair
            reach = stops[0] - 1
            for k in range(i, end):
                best = further(folds[k], folds[k + reach], highest)
                out[at + k] = best + 0.0 if counts[k] >= least else NAN
        else:
            for k in range(i, end):
                best = further(folds[starts[k]], folds[stops[k] - 1], highest)
                out[at + k] = best + 0.0 if counts[k] >= least else NAN
        i = end
    return 0


def furthest(a: float, b: float, c: float, d: float, highest: bool) -> float:
    """Return the largest or the smallest of four that are not NaN."""
    return further(further(a, b, highest), further(c, d, highest), highest)


def by_quadrupling(frame: Frame, folds: list[float], highest: bool) -> int:
    """Do as `extremes` for a steady frame, from the extremes of runs of 4, 16, 64... values.

    That is more steps a value, but none waits for the last, so they run in vectors.
    """
    values, counts, out = frame.values, frame.counts, frame.out
    at, least, width = frame.at, max(1.0, frame.least), frame.stops[0]
    worst = -INFINITY if highest else INFINITY
    run = min(width, 4)
    second, third = (run - 1) >> 1, run >> 1  # which repeat a value in a shorter run
    for j in range(frame.size + 1 - run):
        best = further(further(worst, values[j], highest), values[j + second], highest)
        folds[j] = further(further(best, values[j + third], highest), values[j + run - 1], highest)
    while 4 * run < width:
        for j in range(frame.size + 1 - 4 * run):
            folds[j] = furthest(
                folds[j], folds[j + run], folds[j + 2 * run], folds[j + 3 * run], highest
            )
        run *= 4
    last = width - run
    second, third = min(run, last), min(2 * run, last)
    for k in range(frame.count):
        best = furthest(folds[k], folds[k + second], folds[k + third], folds[k + last], highest)
        out[at + k] = best + 0.0 if counts[k] >= least else NAN
    return 0


def both_extremes(frame: Frame, folds: list[float], highest: bool) -> None:
    """Choose a method, and call it so that it is compiled once for each side."""
    if frame.steady and 2 <= frame.stops[0] <= LONGEST_QUADRUPLED:
        if highest:
            by_quadrupling(frame, folds, True)
        else:
            by_quadrupling(frame, folds, False)
    elif highest:
        extremes(frame, folds, True)
    else:
        extremes(frame, folds, False)


def window_extremes(frame: Frame, highest: bool) -> bool:
    """Write the maxima or the minima."""
    both_extremes(frame, frame.floats(frame.size + 1), highest)
    return True


def window_places(frame: Frame, highest: bool) -> bool:
    """Write the place in the series of each maximum or minimum; the last, if several tie."""
    places = frame.words(frame.size + 1)
    values = frame.values
    starts = frame.starts
    stops = frame.stops
    sign = 1.0 if highest else -1.0
    i = 0
    while i < frame.count:
        if not frame.counts[i]:
            frame.out[frame.at + i] = NAN
            i += 1
            continue
        pivot = place = pivot_of(frame, i)
        end = holding(frame, i, pivot)
        best = sign * values[pivot]
        for j in range(pivot, starts[i] - 1, -1):
            places[j] = place = place + (j - place & -(sign * values[j] > best))
            best = further(best, sign * values[j], True)
        place = pivot
        best = sign * values[pivot]
        for j in range(pivot + 1, stops[end - 1]):
            places[j] = place = place + (j - place & -(sign * values[j] >= best))
            best = further(best, sign * values[j], True)
        for k in range(i, end):
            early = places[starts[k]]
            late = places[stops[k] - 1]
            place = late + (early - late & -(sign * values[early] > sign * values[late]))
            found = 1.0 * (frame.first + place)
            frame.out[frame.at + k] = found if frame.counts[k] >= frame.least else NAN
        i = end
    return True


class Extreme(Statistic):
    """The maxima, or the minima."""

    takes = TAKES_ORDERED
    fewest = 1

    def __init__(self, *, highest: bool) -> None:
        self.highest = highest
        self.selects = Distance(highest=highest)

    def gives(self, column: Column) -> str:
        return WHOLES if column.integers else REALS

    def on_floats(self, frame: Frame) -> bool:
        return window_extremes(frame, self.highest)

    def run(self, series: Series) -> None:
        if not series.write(series.part.floats(), self.on_floats):
            found = series.selected(self.on_floats)
            among_floats = type(series.out) is list and not series.part.integers
            series.put_exact(list(map(as_real, found)) if among_floats else found)


def as_real(number: object) -> object:
    """Return an integer as a float, and any other number as it is."""
    return float(number) + 0.0 if isinstance(number, (int, float)) else number


class Distance(Statistic):
    """How many rows the maximum, or the minimum, lies behind."""

    takes = TAKES_ORDERED

    def __init__(self, *, highest: bool) -> None:
        self.highest = highest

    def gives(self, column: Column) -> str:
        return WHOLES

    def run(self, series: Series) -> None:
        def kernel(frame: Frame) -> bool:
            window_places(frame, self.highest)
            frame.subtract_from_rows(series.done, series.rows.order())
            return True

        series.write(series.part.comparable(), kernel)
