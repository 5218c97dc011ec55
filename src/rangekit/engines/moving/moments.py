# cython: cdivision=True
"""Variance, skewness, kurtosis, covariance and correlation, over the blocks of `extremes`.

The folds are sums of powers of each value's deviation from the pivot. Measuring from a value of the
window itself removes any offset. A window is *in doubt* if its powers could overflow or underflow,
or if the pivot is so far from its mean that the final subtraction cancels too much. The block is
then folded again for those windows, with a scale and a shift that suit the first of them.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from math import fabs, sqrt

    from ...core.ints import Ints
    from ...core.machine import INFINITY, NAN, exponent_of, floats_of, kept, power_of_two
    from .constants import CORRELATION, COVARIANCE, DEVIATION, KURTOSIS, SKEWNESS, VARIANCE
    from .extremes import holding, pivot_of
if TYPE_CHECKING:
    from .frame import Frame


class Variable:
    """The values of a frame, and their `deviations`: `(value - pivot) * scale - shift`."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.room = Ints()
        self.room.resize(2 * self.frame.size)
        self.deviations = floats_of(self.room.data)
        self.values = self.frame.values
        self.scale = 1.0
        self.shift = 0.0
        self.frame.survey()
        if self.frame.infinite:  # its windows get NaN in the end, and must not be in doubt
            self.values = self.deviations + self.frame.size if COMPILED else self.deviations[:]  # type: ignore[operator]
            for j in range(self.frame.size):
                self.values[j] = kept(self.frame.values[j], fabs(self.frame.values[j]) != INFINITY)

    def deviate(self, start: int, stop: int, pivot: int) -> None:
        """Compute some deviations. A gap has 0; one that is only tiny is raised to 2**-240."""
        values, rests, out = self.values, self.frame.rests, self.deviations
        scale, shift, centre = self.scale, self.shift, self.values[pivot]
        if self.frame.split:
            for j in range(start, stop):
                gap = (values[j] - centre + (rests[j] - rests[pivot])) * scale
                out[j] = kept(gap - shift, values[j] == values[j])
            return
        for j in range(start, stop):
            value = values[j]
            gap = value * scale - centre * scale
            gap = power_of_two(-240) if fabs(gap) < power_of_two(-240) else gap
            gap = 0.0 if value == centre else gap
            out[j] = gap - shift if value == value else 0.0

    def suit(self, start: int, stop: int, pivot: int, count: float) -> None:
        """Choose the scale and the shift that bring a window's deviations near 1, and around 0."""
        exponent = -1
        for j in range(start, stop):
            if self.values[j] == self.values[j] and self.values[j] != self.values[pivot]:
                exponent = max(exponent, exponent_of(self.values[j] - self.values[pivot]))
        plain = exponent < 0 or self.frame.split
        self.scale = 1.0 if plain else power_of_two(min(max(1023 - exponent, -1000), 1000))
        self.shift = total = 0.0
        self.deviate(start, stop, pivot)
        for j in range(start, stop):
            total += self.deviations[j]
        self.shift = total / count


def fold_powers(
    x: list[float], y: list[float], folds: list[float], j: int, count: int, step: int, width: int
) -> None:
    """Write `width` running sums for each of `count` places, from `j` on in one direction.

    They are of x and its square; then of its next two powers, or of y, its square and x*y. Going
    down they go to a place's own slot, and going up to the next. Sums restart every 1024 terms, on
    top of those so far, so that a long window adds little error.
    """
    a0 = b0 = c0 = d0 = e0 = 0.0
    while count > 0:
        a = b = c = d = e = 0.0
        for _ in range(min(count, 1024)):
            slot = width * (j + (step > 0))
            square = x[j] * x[j]
            a += x[j]
            b += square
            if width == 4:
                c += square * x[j]
                d += square * square
            elif width == 5:
                c += y[j]
                d += y[j] * y[j]
                e += x[j] * y[j]
                folds[slot + 4] = e0 + e
            folds[slot] = a0 + a
            folds[slot + 1] = b0 + b
            if width > 2:
                folds[slot + 2] = c0 + c
                folds[slot + 3] = d0 + d
            j += step
        a0, b0, c0, d0, e0 = a0 + a, b0 + b, c0 + c, d0 + d, e0 + e
        count -= 1024


def is_doubtful(count: float, squares: float, spread: float, least_share: float) -> bool:
    """Say whether a sum of squares is out of range, or too little of it is left as the spread."""
    in_range = power_of_two(-380) < squares < power_of_two(400)
    return squares != 0 and not (in_range and spread >= least_share * count * squares)


def shape_statistic(kind: int, n: float, a: float, b: float, c: float, d: float) -> float:
    """Return pandas' skewness or kurtosis from the sums of four powers."""
    share = 1.0 / n
    mean = a * share
    second = b * share - mean * mean
    if not second > 0 or n < (3 if kind == SKEWNESS else 4):
        return NAN
    third = c * share - mean * (3 * second + mean * mean)
    if kind == SKEWNESS:
        return third * sqrt(n * (n - 1) / second) / (second * (n - 2))
    fourth = d * share - mean * (4 * third + mean * (6 * second + mean * mean))
    return ((n * n - 1) * fourth / (second * second) - 3 * (n - 1) * (n - 1)) / ((n - 2) * (n - 3))


class Moments:
    """One `kind` of statistic of a frame, and for a pair of `other`, whose gaps are the same."""

    def __init__(self, frame: Frame, other: Frame, kind: int, ddof: float) -> None:
        self.frame = frame
        self.kind = kind
        self.ddof = ddof
        self.x = Variable(frame)
        self.y = Variable(other) if self.kind >= COVARIANCE else self.x
        self.folds = self.frame.floats(5 * self.frame.size + 10)
        self.room = Ints()
        self.room.resize(self.frame.count)
        self.doubts = self.room.data

    def finish(self, k: int, width: int) -> bool:
        """Write the result of a window from the folds; say whether it is in doubt."""
        folds, kind = self.folds, self.kind
        left = width * self.frame.starts[k]
        right = width * self.frame.stops[k]
        n = self.frame.counts[k]
        a = folds[left] + folds[right]
        b = folds[left + 1] + folds[right + 1]
        spread = n * b - a * a
        # A sum of t terms in a row is off by less than 3 * (t + 2) * 2**-53 of the squares.
        least_share = 0.02 if width == 4 else 4e-7 * (min(n, 1024.0) + n / 1024 + 2)
        doubt = is_doubtful(n, b, spread, least_share)
        result = NAN
        if width == 2:
            if n > self.ddof and spread >= 0:
                result = spread / (n * (n - self.ddof))
                inverse = 1.0 / self.x.scale
                result = sqrt(result) * inverse if kind == DEVIATION else result * inverse * inverse
        else:
            c = folds[left + 2] + folds[right + 2]
            d = folds[left + 3] + folds[right + 3]
            if width == 4:
                result = NAN if doubt else shape_statistic(kind, n, a, b, c, d)
            else:
                other_spread = n * d - c * c
                doubt = doubt or is_doubtful(n, d, other_spread, least_share)
                joint = n * (folds[left + 4] + folds[right + 4]) - a * c
                if kind == COVARIANCE and n > self.ddof:
                    result = self.unscaled(joint / (n * (n - self.ddof)))
                elif kind == CORRELATION and not doubt and spread > 0 and other_spread > 0:
                    result = min(max(joint / sqrt(spread * other_spread), -1.0), 1.0)
        enough = n >= self.frame.least
        self.frame.out[self.frame.at + k] = result if enough else NAN
        return doubt and enough

    def unscaled(self, covariance: float) -> float:
        """Divide by both scales, in an order that overflows only if the result does."""
        if (self.x.scale > 1) == (self.y.scale > 1):
            return covariance / self.x.scale / self.y.scale
        return covariance / (self.x.scale * self.y.scale)

    def fold_block(self, i: int, end: int, pivot: int, again: bool, width: int) -> int:
        """Write the windows `i..end`, or `again` the doubtful; return the first such, or -1."""
        start = self.frame.starts[i]
        stop = self.frame.stops[end - 1]
        x, y = self.x.deviations, self.y.deviations
        self.x.deviate(start, stop, pivot)
        if width == 5:
            self.y.deviate(start, stop, pivot)
        fold_powers(x, y, self.folds, pivot, pivot + 1 - start, -1, width)
        for k in range(width):
            self.folds[width * (pivot + 1) + k] = 0.0
        fold_powers(x, y, self.folds, pivot + 1, stop - pivot - 1, 1, width)
        first = -1
        for k in range(end - 1, i - 1, -1):
            if not again or self.doubts[k]:
                self.doubts[k] = self.finish(k, width)
                first = k if self.doubts[k] else first
        return first

    def fold_any(self, i: int, end: int, pivot: int, again: bool) -> int:
        """Call `fold_block` so that it is compiled once for each number of sums."""
        if self.kind == VARIANCE or self.kind == DEVIATION:
            return self.fold_block(i, end, pivot, again, 2)
        if self.kind == SKEWNESS or self.kind == KURTOSIS:
            return self.fold_block(i, end, pivot, again, 4)
        return self.fold_block(i, end, pivot, again, 5)

    def run(self) -> bool:
        """Write every result. Decline if some doubt stays."""
        frame = self.frame
        i = 0
        while i < frame.count:
            if not frame.counts[i]:
                frame.out[frame.at + i] = NAN
                i += 1
                continue
            pivot = pivot_of(frame, i)
            end = holding(frame, i, pivot)
            self.x.shift = self.y.shift = 0.0  # the scales stay, since they mostly still suit
            k = self.fold_any(i, end, pivot, False)
            tries = 0
            while k >= 0:
                tries += 1
                if tries > 32:
                    return False
                self.x.suit(frame.starts[k], frame.stops[k], pivot, frame.counts[k])
                if self.y is not self.x:
                    self.y.suit(frame.starts[k], frame.stops[k], pivot, frame.counts[k])
                k = self.fold_any(k, end, pivot, True)
            i = end
        if self.x.frame.infinite:
            frame.spoil_infinite(self.x.frame.values)
        if self.y.frame.infinite:
            frame.spoil_infinite(self.y.frame.values)
        return True
