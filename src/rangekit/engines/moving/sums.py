# cython: cdivision=True
"""Correctly rounded sums and means, from running totals that lose nothing.

Each value is cut into two *limbs* on fixed power-of-two grids: with grids of 1 and 1/256, 5.3 would
be 5 + 77/256 and a little more. The grids follow from the frame's largest value and its length, so
that no total of limbs needs more than a float's 53 bits. A window's share of each total is then
exact, and adding the two shares rounds once. Values whose magnitudes are too far apart for that get
a third limb, or else go into a long integer.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.source import COUNTS, REALS, WHOLES
from .statistic import TAKES_OBJECTS, Statistic

if not COMPILED:
    from math import fabs, ldexp

    from ...core.machine import (
        INFINITY,
        NAN,
        bit_length,
        exponent_of,
        float_to_wide,
        kept,
        mantissa_of,
        narrow,
        power_of_two,
        wide,
        wide_to_float,
    )
    from .frame import Frame, window_counts
    from .rounding import rounded_mean, with_third_limb
if TYPE_CHECKING:
    from ...interop.column import Column
    from .exact import ExactFrame
    from .series import Series


def rounder(exponent: int) -> float:
    """Return what to add to a float, and take away again, to round it to a grid of 2**exponent."""
    return ldexp(1.5, max(exponent, -1074) + 52)


def add_shares(
    frame: Frame, totals: list[float], grid: int, bits: int, three: bool, mean: bool, steady: bool
) -> int:
    """Write each window's result from rows of running totals; count those that were rounded."""
    starts = frame.starts
    stops = frame.stops
    counts = frame.counts
    out = frame.out
    at = frame.at
    least = 1.0 * frame.least
    width = stops[0]
    row = frame.size + 1
    coarse, fine = rounder(grid), rounder(grid - bits)
    rounded = 0
    for i in range(frame.count):
        start = i if steady else starts[i]
        stop = i + width if steady else stops[i]
        high = totals[stop] - totals[start]
        middle = totals[row + stop] - totals[row + start]
        low = 0.0
        if three:  # carry, so that no two limbs share a bit
            low = totals[2 * row + stop] - totals[2 * row + start]
            carry = low + fine - fine
            middle, low = middle + carry, low - carry
            carry = middle + coarse - coarse
            high, middle = high + carry, middle - carry
        total = high + middle
        lost = middle - (total - high)
        rounded += (lost != 0) | (low != 0)
        if mean:
            result = rounded_mean(total, lost, low, counts[i], three)
        else:
            result = with_third_limb(total, lost, low) if three else total
        out[at + i] = result if counts[i] >= least else NAN
    return rounded


def cut_and_add(frame: Frame, totals: list[float], bits: int, three: bool, mean: bool) -> int:
    """Write the sums or means by two or `three` limbs of some `bits`; count the rounded sums."""
    values = frame.values
    split = frame.split
    row = frame.size + 1
    grid = frame.top + 1 - bits
    coarse, fine = rounder(grid), rounder(grid - bits)
    highs = middles = lows = totals[0] = totals[row] = totals[2 * row] = 0.0
    for j in range(frame.size):
        value = kept(values[j], fabs(values[j]) < INFINITY)
        high = value + coarse - coarse
        totals[j + 1] = highs = highs + high
        rest = value - high + frame.low_bits[j] if split else value - high
        middle = rest + fine - fine if three else rest
        totals[row + j + 1] = middles = middles + middle
        if three:
            totals[2 * row + j + 1] = lows = lows + (rest - middle)
    if not frame.steady:
        return add_shares(frame, totals, grid, bits, three, mean, False)
    # Each of these is compiled by itself, as vector code.
    if mean:
        return add_shares(frame, totals, grid, bits, three, True, True)
    return add_shares(frame, totals, grid, bits, three, False, True)


def limb_sums(frame: Frame, bits: int, three: bool, mean: bool) -> int:
    """Call `cut_and_add` so that it is compiled once for each number of limbs."""
    totals = frame.floats(3 * frame.size + 3)
    if three:
        return cut_and_add(frame, totals, bits, True, mean)
    return cut_and_add(frame, totals, bits, False, mean)


def add_exactly(digits: list[int], value: float) -> int:
    """Add a finite float to a long number; return the last digit that this touched.

    Digit `k` counts 2**(32*k - 1139) and lies within 2**31 of 0, so that a carry seldom goes far.
    """
    place = max(exponent_of(value), 1) + 64
    k = (place >> 5) - 1
    carry = wide(mantissa_of(value)) * (narrow(1) << (place & 31))
    half = narrow(1) << 31
    while carry:
        k += 1
        carry += digits[k]
        digits[k] = narrow((carry + half) & (2 * half - 1)) - half
        carry = (carry + half) >> 32
    return k


def long_sums(frame: Frame, mean: bool) -> int:
    """Write the sums or means from one long number that follows the window; count the rounded.

    Its first four digits hold more bits than a float and a count, and the rest can only break a
    tie. Return -1 if a mean is so small that scaling it would round it again.
    """
    digits = frame.words(72)
    for k in range(72):
        digits[k] = 0
    start = stop = rounded = 0
    top = 2
    base = narrow(1) << 32
    for i in range(frame.count):
        while stop < frame.stops[i] or start < frame.starts[i]:
            entering = stop < frame.stops[i]
            j = stop if entering else start
            sign = 1.0 if entering else -1.0
            stop += entering
            start += not entering
            if fabs(frame.values[j]) < INFINITY:
                top = max(top, add_exactly(digits, sign * frame.values[j]))
                if frame.split:
                    top = max(top, add_exactly(digits, sign * frame.low_bits[j]))
        while top > 2 and not digits[top]:
            top -= 1
        k = top - 4
        while k > 1 and not digits[k]:
            k -= 1
        head = (wide(digits[top]) * base + digits[top - 1]) * base + digits[top - 2]
        sticky = (digits[k] > 0) - (digits[k] < 0) if k > 1 else 0
        low = ((digits[top - 3] if top > 2 else 0) + 0.5 * sticky) * power_of_two(-32)
        total = wide_to_float(head)
        lost = wide_to_float(head - float_to_wide(total))
        rounded += lost != 0 or low != 0
        if mean:
            unscaled = rounded_mean(total, lost, low, frame.counts[i], True)
        else:
            unscaled = with_third_limb(total, lost, low)
        half = (
            16 * (top - 2) - 570
        )  # the whole exponent, -1139 for digit 0, may be beyond a float's
        result = 2 * unscaled * power_of_two(half) * power_of_two(half)
        if mean and unscaled != 0 and fabs(result) < power_of_two(-1021):
            return -1
        frame.out[frame.at + i] = result if frame.counts[i] >= frame.least else NAN
    return rounded


def add_infinities(frame: Frame) -> None:
    """Correct the sums or means of the windows that hold an infinity."""
    rise = fall = -1  # the place of the last of each sign
    stop = 0
    for i in range(frame.count):
        while stop < frame.stops[i]:
            rise = stop if frame.values[stop] == INFINITY else rise
            fall = stop if frame.values[stop] == -INFINITY else fall
            stop += 1
        if max(rise, fall) >= frame.starts[i] and frame.counts[i] >= frame.least:
            both = min(rise, fall) >= frame.starts[i]
            frame.out[frame.at + i] = NAN if both else INFINITY if rise > fall else -INFINITY


def window_sums(frame: Frame, mean: bool, exactly: bool) -> bool:
    """Write the sums or the means. Decline if `exactly` and a sum is rounded."""
    frame.survey()
    bits = 51 - bit_length(frame.size)
    needed = frame.top - frame.bottom + 53
    in_range = frame.top <= 960 and (not mean or frame.bottom > -800 or frame.zeros)
    if needed <= 3 * bits and in_range and bits >= 25:
        rounded = limb_sums(frame, bits, needed > 2 * bits, mean)
    else:
        rounded = long_sums(frame, mean)
    if frame.infinite:
        add_infinities(frame)
    return rounded >= 0 and not (exactly and rounded)


def exact_sums(exact: ExactFrame, mean: bool, integers: bool) -> list[float]:
    """Return the means or the sums, which for `integers` are not rounded."""
    results = []
    for start, stop, enough in exact.windows:
        total = exact.totals[stop] - exact.totals[start]
        count = exact.present[stop] - exact.present[start] if mean else 1
        if not enough or not count:
            results.append(NAN)
        elif integers:
            results.append(total)
        else:
            infinity = exact.infinity(start, stop)
            results.append(
                infinity or exact.rounded(total, exact.scale * count, exact, start, stop)
            )
    return results


class Sum(Statistic):
    """The sums, which for integers are not rounded; or the means."""

    def __init__(self, *, mean: bool) -> None:
        self.mean = mean
        self.fewest = 1 if mean else 0

    def gives(self, column: Column) -> str:
        return WHOLES if column.integers and not self.mean else REALS

    def on_floats(self, frame: Frame) -> bool:
        return window_sums(frame, self.mean, self.whole)

    def run(self, series: Series) -> None:
        self.whole = series.part.integers and not self.mean
        values, low_bits = series.part.split()
        if not series.write(values, self.on_floats, low_bits):
            series.put_exact(exact_sums(series.exact(series.part), self.mean, self.whole))


class Count(Statistic):
    """How many values are present."""

    takes = TAKES_OBJECTS
    ignores_least = True

    def gives(self, column: Column) -> str:
        return COUNTS

    def run(self, series: Series) -> None:
        series.write(series.part.presence(), window_counts)
