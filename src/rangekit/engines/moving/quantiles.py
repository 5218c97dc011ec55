# cython: cdivision=True
"""Medians and quantiles: of short windows by keeping them sorted, and else by `orders`."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from .statistic import Statistic

if not COMPILED:
    from ...core.machine import INFINITY, NAN, below, truncated
    from .constants import HIGHER, LINEAR, LOWER, MEDIAN, MIDPOINT
    from .frame import Frame, window_counts
    from .orders import Block
    from .rounding import between, exact_quantile, place_of
if TYPE_CHECKING:
    from .series import Series


def exchange(row: list[float], out: list[float], width: int, going: float, coming: float) -> None:
    """Copy a sorted row, less one value and with another. An infinity stands for none."""
    for j in range(width):
        before = row[j - 1]
        here = row[j]
        after = row[j + 1]
        lower = before if before < going else here
        upper = here if here < going else after
        lower = lower if lower > coming else coming
        out[j] = lower if lower < upper else upper


def narrow_quantiles(frame: Frame, q: float, method: int, width: int) -> None:
    """Write the quantiles of windows of at most `width` values, by keeping them sorted.

    The row lies between -inf and a filling of inf. A value comes or goes in one pass over it, from
    one half of `rows` to the other, with no branch: a few vector steps.
    """
    rows = frame.floats(2 * width + 8)
    for j in range(2 * width + 8):
        rows[j] = INFINITY
    values = frame.values
    ready = 1
    spare = width + 5
    rows[ready - 1] = rows[spare - 1] = -INFINITY
    start = stop = 0
    for k in range(frame.count):
        while start < frame.starts[k] or stop < frame.stops[k]:
            going = coming = INFINITY
            if start < frame.starts[k]:
                going = values[start] if start < stop and values[start] < INFINITY else INFINITY
                start += 1
                stop = max(start, stop)
            if stop < frame.stops[k] and stop >= frame.starts[k] and stop - start < width:
                coming = values[stop] + 0.0 if values[stop] < INFINITY else INFINITY
                stop += 1
            exchange(rows + ready, rows + spare, width, going, coming)  # type: ignore[operator]
            if going == -INFINITY:  # which the row's own border would be taken for
                rows[spare] = coming if coming < rows[ready + 1] else rows[ready + 1]
            ready, spare = spare, ready
        result = NAN
        if frame.counts[k] and frame.counts[k] >= frame.least:
            part = place_of(frame.counts[k], q, method)
            wanted = truncated(part)
            result = rows[ready + wanted]
            if part > wanted:
                result = between(result, rows[ready + wanted + 1], part - wanted, method)
        frame.out[frame.at + k] = result


def window_quantiles(frame: Frame, q: float, method: int) -> bool:
    """Write the quantiles. `passed` members are below the `cursor`."""
    if COMPILED:
        width = 0
        for k in range(frame.count):
            width = max(width, frame.stops[k] - frame.starts[k])
        if width <= 64:
            narrow_quantiles(frame, q, method, (width + 3) & -4)
            return True
    block = Block()
    values = frame.values
    least = max(frame.least, 1)
    i = 0
    while i < frame.count:
        block.sort(frame, i)
        ranks = block.ranks
        first = start = stop = block.first
        cursor = passed = 0
        for k in range(i, block.end):
            while stop < frame.stops[k]:
                if ranks[stop - first] < block.size:
                    block.flip(ranks[stop - first])
                    passed -= below(ranks[stop - first], cursor)
                stop += 1
            while start < frame.starts[k]:
                if ranks[start - first] < block.size:
                    block.flip(ranks[start - first])
                    passed += below(ranks[start - first], cursor)
                start += 1
            if frame.counts[k] < least:
                frame.out[frame.at + k] = NAN
                continue
            part = place_of(frame.counts[k], q, method)
            wanted = truncated(part)
            part -= wanted
            while passed > wanted:
                cursor = block.last_member(cursor - 1)
                passed -= 1
            cursor = block.next_member(cursor)
            while passed < wanted:
                cursor = block.next_member(cursor + 1)
                passed += 1
            result = values[block.order[cursor]] + 0.0
            if part:
                result = between(
                    result, values[block.order[block.next_member(cursor + 1)]] + 0.0, part, method
                )
            frame.out[frame.at + k] = result
        i = block.end
    return True


class Quantile(Statistic):
    """The quantiles at `q`, by some `method`."""

    fewest = 1

    def __init__(self, q: float, method: int) -> None:
        self.q = q
        self.method = method

    def on_floats(self, frame: Frame) -> bool:
        return window_quantiles(frame, self.q, self.method)

    def run(self, series: Series) -> None:
        if series.write(series.part.floats(), self.on_floats):
            return
        if self.method in (LINEAR, MEDIAN, MIDPOINT):
            lows = series.selected(Quantile(self.q, LOWER).on_floats)
            highs = series.selected(Quantile(self.q, HIGHER).on_floats)
        else:
            lows = highs = series.selected(self.on_floats)
        found = []
        counts = series.results(series.part.presence(), window_counts)
        for low, high, count in zip(lows, highs, counts):
            if low == low:
                place = place_of(count, self.q, self.method)
                low = exact_quantile(low, high, place - truncated(place), self.method)
            found.append(low)
        series.put_exact(found)
