# cython: cdivision=True
"""Correctly rounded sums, and means, from running totals that lose nothing.

Each value is cut into *limbs* on fixed power-of-two grids: with grids of 1 and 1/256, 5.3 would be
5 + 77/256 and a little more. The grids follow from the frame's largest value and its length, so
that no total of limbs needs more than a float's 53 bits. A window's share of each total is then
exact, and only adding the shares rounds. Two limbs usually do, and one addition rounds once.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import fabs, ldexp

    from ...core.machine import INFINITY, NAN, bit_length, kept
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
    magic = rounder(grid)
    high_total = low_total = highs[0] = lows[0] = 0.0
    for j in range(frame.size):
        value = kept(values[j], fabs(values[j]) < INFINITY)
        high = value + magic - magic
        highs[j + 1] = high_total = high_total + high
        lows[j + 1] = low_total = low_total + (value - high)
    if not frame.steady:
        return add_shares(frame, highs, lows, mean, False)
    # Each of these is compiled by itself, as vector code.
    return (
        add_shares(frame, highs, lows, True, True)
        if mean
        else add_shares(frame, highs, lows, False, True)
    )


def many_limbs(frame: Frame, grid: int, bits: int, limbs: int, mean: bool) -> int:
    """Write the sums or means from any number of limbs, whose shares follow the window.

    Carries make the shares stop overlapping. They are then added from the top until one rounds,
    and the rest can only break a tie, as in `math.fsum`.
    """
    room = frame.floats(3 * limbs)  # the shares, their rounders, and a copy for the carries
    for k in range(limbs):
        room[k] = 0.0
        room[limbs + k] = rounder(grid - k * bits)
    start = stop = rounded = 0
    for i in range(frame.count):
        while stop < frame.stops[i] or start < frame.starts[i]:
            entering = stop < frame.stops[i]
            value = frame.values[stop] if entering else -frame.values[start]
            stop += entering
            start += not entering
            if fabs(value) < INFINITY:
                for k in range(limbs):
                    limb = value + room[limbs + k] - room[limbs + k]
                    room[k] += limb
                    value -= limb
                    if not value:
                        break
        carry = 0.0
        for k in range(limbs - 1, 0, -1):
            value = room[k] + carry
            carry = value + room[limbs + k - 1] - room[limbs + k - 1]
            room[2 * limbs + k] = value - carry
        total = room[0] + carry
        lost = 0.0
        for k in range(1, limbs):
            limb = room[2 * limbs + k]
            if not lost:
                value = total + limb
                lost = limb - (value - total)
                total = value
            elif limb:
                if (limb < 0) == (lost < 0) and total + 2 * lost - total == 2 * lost:
                    total += 2 * lost
                    lost = -lost
                break
        rounded += lost != 0
        result = finish(total, lost, frame.counts[i], mean)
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
    """Write the sums or the means. Decline near overflow, or if `exactly` and a sum is rounded."""
    frame.survey()
    if frame.top > 960 or frame.size >> 26:
        return False
    bits = 51 - bit_length(frame.size)
    limbs = (frame.top - frame.bottom + 52) // bits + 1
    grid = frame.top + 1 - bits
    if limbs <= 2:
        rounded = two_limbs(frame, grid, mean)
    else:
        rounded = many_limbs(frame, grid, bits, limbs, mean)
    if frame.infinite:
        add_infinities(frame)
    return not exactly or not rounded


def window_counts(frame: Frame) -> bool:
    """Write how many values are present."""
    for i in range(frame.count):
        frame.out[frame.at + i] = frame.counts[i]
    return True
