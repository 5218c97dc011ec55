# cython: cdivision=True
"""Correctly rounded sums, and means, from running totals that lose nothing.

Each value is cut into two *limbs* on fixed power-of-two grids: with grids of 1 and 1/256, 5.3 would
be 5 + 77/256 and a little more. The grids follow from the frame's largest value and its length, so
that no total of limbs needs more than a float's 53 bits. A window's share of each total is then
exact, and adding the two shares rounds once. Values whose magnitudes are too far apart for that go
into a long integer instead.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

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
if TYPE_CHECKING:
    from .frame import Frame


def rounder(exponent: int) -> float:
    """Return what to add to a float, and take away again, to round it to a grid of 2**exponent."""
    return ldexp(1.5, max(exponent, -1074) + 52)


def finish(total: float, lost: float, count: float, mean: bool) -> float:
    """Return a window's result from its rounded sum and what that `lost`.

    A first quotient is split in halves, whose products are exact, to find what it leaves over.
    """
    if not mean:
        return total
    share = 1.0 / count if COMPILED or count else NAN
    guess = total * share
    high = guess * 134217729.0
    high -= high - guess
    return guess + ((total - high * count) - (guess - high) * count + lost) * share


def add_shares(
    frame: Frame, highs: list[float], lows: list[float], mean: bool, steady: bool
) -> int:
    """Write each window's result from two running totals; count those that were rounded."""
    starts = frame.starts
    stops = frame.stops
    counts = frame.counts
    out = frame.out
    at = frame.at
    least = 1.0 * frame.least
    width = stops[0]
    rounded = 0
    for i in range(frame.count):
        start = i if steady else starts[i]
        stop = i + width if steady else stops[i]
        high = highs[stop] - highs[start]
        low = lows[stop] - lows[start]
        total = high + low
        lost = low - (total - high)
        rounded += lost != 0
        result = finish(total, lost, counts[i], mean)
        out[at + i] = result if counts[i] >= least else NAN
    return rounded


def two_limbs(frame: Frame, grid: int, mean: bool) -> int:
    """Write the sums or means of values that two limbs hold; count the rounded sums."""
    highs = frame.floats(2 * frame.size + 2)
    lows = highs + frame.size + 1 if COMPILED else highs[:]  # type: ignore[operator]
    values = frame.values
    split = frame.split
    magic = rounder(grid)
    high_total = low_total = highs[0] = lows[0] = 0.0
    for j in range(frame.size):
        value = kept(values[j], fabs(values[j]) < INFINITY)
        high = value + magic - magic
        highs[j + 1] = high_total = high_total + high
        low = value - high + frame.rests[j] if split else value - high
        lows[j + 1] = low_total = low_total + low
    if not frame.steady:
        return add_shares(frame, highs, lows, mean, False)
    # Each of these is compiled by itself, as vector code.
    return (
        add_shares(frame, highs, lows, True, True)
        if mean
        else add_shares(frame, highs, lows, False, True)
    )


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

    Its first three digits hold more bits than a float, and the rest can only break a tie.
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
                    top = max(top, add_exactly(digits, sign * frame.rests[j]))
        while top > 2 and not digits[top]:
            top -= 1
        k = top - 3
        while k > 1 and not digits[k]:
            k -= 1
        head = (wide(digits[top]) * base + digits[top - 1]) * base + digits[top - 2]
        head = 2 * head + ((digits[k] > 0) - (digits[k] < 0) if k > 1 else 0)
        total = wide_to_float(head)
        lost = wide_to_float(head - float_to_wide(total))
        rounded += lost != 0
        half = 16 * (top - 2) - 570  # the whole exponent may be beyond a float's
        result = (
            finish(total, lost, frame.counts[i], mean) * power_of_two(half) * power_of_two(half)
        )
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
    if frame.top - frame.bottom + 52 < 2 * bits and frame.top <= 960 and bits >= 25:
        rounded = two_limbs(frame, frame.top + 1 - bits, mean)
    else:
        rounded = long_sums(frame, mean)
    if frame.infinite:
        add_infinities(frame)
    return not exactly or not rounded


def window_counts(frame: Frame) -> bool:
    """Write how many values are present."""
    for i in range(frame.count):
        frame.out[frame.at + i] = frame.counts[i]
    return True
