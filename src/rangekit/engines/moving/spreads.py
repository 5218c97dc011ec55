# cython: cdivision=True
"""Minima, maxima and variances, by van Herk's blocks on windows of any length.

A *pivot* is the last present value of some window. Each later window that still holds it is a
suffix up to the pivot and a prefix after it, so running folds from the pivot outwards give them
all. No result touches a value outside its window.

For the variance the folds are the sums of `x - pivot` and of its square. Measuring from a value of
the window itself removes any offset, and bounds what the final subtraction can cancel.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import sqrt

    from ...core.machine import NAN, kept
if TYPE_CHECKING:
    from .frame import Frame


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
        best = values[pivot]
        for j in range(pivot, starts[i] - 1, -1):
            folds[j] = best = further(best, values[j], highest)
        best = values[pivot]
        for j in range(pivot + 1, stops[end - 1]):
            folds[j] = best = further(best, values[j], highest)
        if frame.steady:  # neighbouring folds, which vectors can pair
            reach = stops[0] - 1
            for k in range(i, end):
                best = further(folds[k], folds[k + reach], highest)
                out[at + k] = best if counts[k] >= least else NAN
        else:
            for k in range(i, end):
                best = further(folds[starts[k]], folds[stops[k] - 1], highest)
                out[at + k] = best if counts[k] >= least else NAN
        i = end
    return 0


def both_extremes(frame: Frame, folds: list[float], highest: bool) -> None:
    """Call `extremes` so that it is compiled once for each side."""
    if highest:
        extremes(frame, folds, True)
    else:
        extremes(frame, folds, False)


def window_extremes(frame: Frame, highest: bool) -> bool:
    """Write the maxima or the minima."""
    both_extremes(frame, frame.floats(frame.size + 1), highest)
    return True


def deviate(values: list[float], folds: list[float], pivot: int, count: int, step: int) -> None:
    """Write the running sums of deviations and their squares, `count` places from a pivot."""
    centre = values[pivot]
    total = squares = 0.0
    j = pivot
    for _ in range(count):
        value = kept(values[j] - centre, values[j] == values[j])
        total += value
        squares += value * value
        folds[2 * j] = total
        folds[2 * j + 1] = squares
        j += step


def window_variances(frame: Frame, ddof: float, root: bool) -> bool:
    """Write the variances or their roots. Decline if one could be off by more than 1e-9.

    Summing n terms is off by less than `3 * (n + 2) * 2**-53` of the squares.
    """
    frame.survey()
    if frame.top > 480 or frame.bottom < -400:  # a square could overflow or underflow
        return False
    folds = frame.floats(2 * frame.size + 2)
    starts = frame.starts
    stops = frame.stops
    counts = frame.counts
    out = frame.out
    at = frame.at
    least = 1.0 * frame.least
    doubts = i = 0
    while i < frame.count:
        if not counts[i]:
            frame.out[frame.at + i] = NAN
            i += 1
            continue
        pivot = pivot_of(frame, i)
        end = holding(frame, i, pivot)
        deviate(frame.values, folds, pivot, pivot + 1 - starts[i], -1)
        deviate(frame.values, folds, pivot, stops[end - 1] - pivot, 1)
        for k in range(i, end):
            count = counts[k]
            total = folds[2 * starts[k]] + folds[2 * stops[k] - 2]
            squares = folds[2 * starts[k] + 1] + folds[2 * stops[k] - 1]
            spread = count * squares - total * total
            doubts += spread < 4e-7 * (count + 2) * count * squares
            variance = spread / (count * (count - ddof)) if count > ddof and spread >= 0 else NAN
            variance = sqrt(variance) if root else variance
            out[at + k] = variance if count >= least else NAN
        i = end
    return not doubts
