# cython: cdivision=True
"""Variance, skewness, kurtosis, covariance and correlation, over the blocks of `extremes`.

The folds are sums of powers of each value's deviation from the pivot. Measuring from a value of the
window itself removes any offset. A window is *inaccurate* if its powers could overflow or
underflow, or if the pivot is so far from its mean that the final subtraction cancels too much. The
block is then folded again for those windows, with a scale and a shift that fit the first of them.
"""

from __future__ import annotations

from math import isqrt

from ...core.flags import COMPILED, TYPE_CHECKING
from .statistic import Statistic

if not COMPILED:
    from math import fabs, sqrt

    from ...core.ints import Ints
    from ...core.machine import INFINITY, NAN, exponent_of, floats_of, kept, power_of_two
    from .constants import CORRELATION, COVARIANCE, DEVIATION, KURTOSIS, SKEWNESS, VARIANCE
    from .extremes import holding, pivot_of
    from .frame import Frame
if TYPE_CHECKING:
    from .exact import ExactFrame
    from .series import Series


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
        if self.frame.infinite:  # its windows get NaN in the end, and must not be inaccurate
            self.values = self.deviations + self.frame.size if COMPILED else self.deviations[:]  # type: ignore[operator]
            for j in range(self.frame.size):
                self.values[j] = kept(self.frame.values[j], fabs(self.frame.values[j]) != INFINITY)

    def deviate(self, start: int, stop: int, pivot: int) -> None:
        """Compute some deviations. A gap has 0; one that is only tiny is raised to 2**-240."""
        values, low_bits, out = self.values, self.frame.low_bits, self.deviations
        scale, shift, centre = self.scale, self.shift, self.values[pivot]
        if self.frame.split:
            for j in range(start, stop):
                gap = (values[j] - centre + (low_bits[j] - low_bits[pivot])) * scale
                out[j] = kept(gap - shift, values[j] == values[j])
            return
        for j in range(start, stop):
            value = values[j]
            gap = value * scale - centre * scale
            gap = power_of_two(-240) if fabs(gap) < power_of_two(-240) else gap
            gap = 0.0 if value == centre else gap
            out[j] = gap - shift if value == value else 0.0

    def recentre(self, start: int, stop: int, pivot: int, count: float) -> None:
        """Choose a scale that brings a window's deviations near 1; if need be, a shift to 0.

        A needless shift would swamp the later windows of a series that decays.
        """
        exponent = -1
        for j in range(start, stop):
            if self.values[j] == self.values[j] and self.values[j] != self.values[pivot]:
                exponent = max(exponent, exponent_of(self.values[j] - self.values[pivot]))
        plain = exponent < 0 or self.frame.split
        self.scale = 1.0 if plain else power_of_two(min(max(1023 - exponent, -1000), 1000))
        self.shift = total = squares = 0.0
        self.deviate(start, stop, pivot)
        for j in range(start, stop):
            total += self.deviations[j]
            squares += self.deviations[j] * self.deviations[j]
        if total * total > 0.9 * count * squares:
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


def is_inaccurate(count: float, squares: float, spread: float, least_share: float) -> int:
    """Say whether a sum of squares is out of range, or too little of it is left as the spread."""
    in_range = (power_of_two(-380) < squares) & (squares < power_of_two(400))
    return (squares != 0) & (1 ^ (in_range & (spread >= least_share * count * squares)))


def shape_statistic(kind: int, n: float, a: float, b: float, c: float, d: float) -> float:
    """Return pandas' skewness or kurtosis from the sums of four powers."""
    share = 1.0 / n
    mean = a * share
    second = b * share - mean * mean
    defined = (second > 0) & (n >= (3 if kind == SKEWNESS else 4))
    second = second if defined else NAN
    if not COMPILED and not defined:  # Python would raise where C gives NaN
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
        self.room.resize(5 * self.frame.count)
        self.sums = floats_of(self.room.data)
        self.pending_room = Ints()
        self.pending_room.resize(self.frame.count)
        self.pending = self.pending_room.data
        for k in range(self.frame.count):
            self.pending[k] = 1

    def fold_block(self, i: int, end: int, pivot: int, width: int) -> None:
        """Write the `width` sums of the windows `i..end`, each kind of sum in a row of `sums`."""
        starts, stops, folds, sums = self.frame.starts, self.frame.stops, self.folds, self.sums
        x, y, row = self.x.deviations, self.y.deviations, end - i
        self.x.deviate(starts[i], stops[end - 1], pivot)
        if width == 5:
            self.y.deviate(starts[i], stops[end - 1], pivot)
        fold_powers(x, y, folds, pivot, pivot + 1 - starts[i], -1, width)
        for j in range(width):
            folds[width * (pivot + 1) + j] = 0.0
        fold_powers(x, y, folds, pivot + 1, stops[end - 1] - pivot - 1, 1, width)
        for k in range(i, end):
            left, right = width * starts[k], width * stops[k]
            for j in range(width):
                sums[j * row + k - i] = folds[left + j] + folds[right + j]

    def finish(self, i: int, end: int, kind: int) -> int:
        """Write the results of those windows `i..end` that are pending; count those still so.

        The loop computes every case and then chooses, so that it can run in vectors.
        """
        sums, pending, counts, out = self.sums, self.pending, self.frame.counts, self.frame.out
        row, at, least, ddof = end - i, self.frame.at, 1.0 * self.frame.least, self.ddof
        unscale, unscale_more = 1.0 / self.x.scale, 1.0 / self.y.scale
        if (unscale < 1) != (unscale_more < 1):  # so that only a result can overflow
            unscale, unscale_more = unscale * unscale_more, 1.0
        remaining = 0
        for k in range(i, end):
            n, a, b = counts[k], sums[k - i], sums[row + k - i]
            spread = n * b - a * a
            # A sum of t terms in a row is off by less than 3 * (t + 2) * 2**-53 of the squares.
            least_share = 4e-7 * (min(n, 1024.0) + n / 1024 + 2)
            inaccurate = is_inaccurate(
                n, b, spread, 0.02 if SKEWNESS <= kind <= KURTOSIS else least_share
            )
            if kind <= DEVIATION:
                result = spread / (n * (n - ddof)) if n > ddof and spread >= 0 else NAN
                result = (sqrt(result) if kind == DEVIATION else result * unscale) * unscale
            elif kind <= KURTOSIS:
                c, d = sums[2 * row + k - i], sums[3 * row + k - i]
                result = (
                    NAN if inaccurate and not COMPILED else shape_statistic(kind, n, a, b, c, d)
                )
            else:
                c, d = sums[2 * row + k - i], sums[3 * row + k - i]
                other_spread = n * d - c * c
                inaccurate |= is_inaccurate(n, d, other_spread, least_share)
                joint = n * sums[4 * row + k - i] - a * c
                if kind == COVARIANCE:
                    result = joint / (n * (n - ddof)) * unscale * unscale_more if n > ddof else NAN
                else:
                    product = kept(spread * other_spread, spread > 0)
                    result = min(max(joint / sqrt(product), -1.0), 1.0) if product > 0 else NAN
            earlier = out[at + k]
            out[at + k] = (result if n >= least else NAN) if pending[k] else earlier
            pending[k] &= inaccurate & (n >= least)
            remaining += pending[k]
        return remaining

    def write_block(self, i: int, end: int, pivot: int) -> int:
        """Fold and `finish` some windows. Each call here is compiled for its own constants."""
        if self.kind <= DEVIATION:
            self.fold_block(i, end, pivot, 2)
            if self.kind == VARIANCE:
                return self.finish(i, end, VARIANCE)
            return self.finish(i, end, DEVIATION)
        if self.kind <= KURTOSIS:
            self.fold_block(i, end, pivot, 4)
            if self.kind == SKEWNESS:
                return self.finish(i, end, SKEWNESS)
            return self.finish(i, end, KURTOSIS)
        self.fold_block(i, end, pivot, 5)
        if self.kind == COVARIANCE:
            return self.finish(i, end, COVARIANCE)
        return self.finish(i, end, CORRELATION)

    def run(self) -> bool:
        """Write every result. Decline if some stay inaccurate."""
        frame = self.frame
        i = 0
        while i < frame.count:
            if not frame.counts[i]:
                frame.out[frame.at + i] = NAN
                i += 1
                continue
            pivot = pivot_of(frame, i)
            end = holding(frame, i, pivot)
            self.x.shift = self.y.shift = 0.0  # the scales stay, since they mostly still fit
            tries = 0
            while self.write_block(i, end, pivot):
                tries += 1
                if tries > 32:
                    return False
                while not self.pending[i]:
                    i += 1
                self.x.recentre(frame.starts[i], frame.stops[i], pivot, frame.counts[i])
                if self.y is not self.x:
                    self.y.recentre(frame.starts[i], frame.stops[i], pivot, frame.counts[i])
            i = end
        if self.x.frame.infinite:
            frame.nan_at_infinities(self.x.frame.values)
        if self.y.frame.infinite:
            frame.nan_at_infinities(self.y.frame.values)
        return True


def exact_moments(exact: ExactFrame, other: ExactFrame, kind: int, ddof: float) -> list[float]:
    """Return a statistic of moments. `other` has the same gaps; for one series it is this."""
    products = exact.products(other)
    more: list[list[int]] = []
    if kind in (SKEWNESS, KURTOSIS):
        more = [exact.powers(3), exact.powers(4)]
    elif kind == CORRELATION:
        more = [exact.powers(2), other.powers(2)]
    results = []
    for start, stop, enough in exact.windows:
        n = exact.present[stop] - exact.present[start]
        if not enough or not n or exact.infinity(start, stop) or other.infinity(start, stop):
            results.append(NAN)
            continue
        rows = (exact.totals, other.totals, products, *more)
        shares = []
        for row in rows:
            shares.append(row[stop] - row[start])
        x, y, xy, *higher = shares
        joint = n * xy - x * y
        if kind == CORRELATION:
            results.append(over_root(joint, (n * higher[0] - x * x) * (n * higher[1] - y * y)))
        elif higher:
            results.append(exact_shape(kind, n, x, xy, higher[0], higher[1]))
        elif n <= ddof:
            results.append(NAN)
        else:
            lost, parts = ddof.as_integer_ratio()
            top, bottom = joint * parts, n * (n * parts - lost)
            if kind == DEVIATION:
                top, bottom = isqrt((top << 256) // bottom), exact.scale << 128
            else:
                bottom *= exact.scale * other.scale
            results.append(exact.rounded(top, bottom, other, start, stop))
    return results


def over_root(top: int, bottom: int) -> float:
    """Return `top / sqrt(bottom)`, or NaN for a `bottom` of 0."""
    return sqrt(top * top / bottom) * (-1 if top < 0 else 1) if bottom else NAN


def exact_shape(kind: int, n: int, a: int, b: int, c: int, d: int) -> float:
    """Return pandas' skewness or kurtosis from the sums of four powers."""
    second = n * b - a * a
    if not second or n < (3 if kind == SKEWNESS else 4):
        return NAN
    if kind == SKEWNESS:
        third = n * n * c - 3 * n * a * b + 2 * a**3
        return over_root(third, second**3) * sqrt(n * (n - 1)) / (n - 2)
    fourth = n**3 * d - 4 * n * n * a * c + 6 * n * a * a * b - 3 * a**4
    return ((n * n - 1) * fourth - 3 * ((n - 1) * second) ** 2) / ((n - 2) * (n - 3) * second**2)


class Moment(Statistic):
    """One `kind` of statistic of moments, of a column or of its pairs with a partner."""

    def __init__(self, kind: int, ddof: float = 0) -> None:
        self.kind = kind
        self.ddof = ddof + 0.0
        if not abs(self.ddof) < INFINITY:
            raise ValueError("ddof must be finite")
        if kind < COVARIANCE:
            self.fewest = max(self.ddof // 1 + 1, {SKEWNESS: 3, KURTOSIS: 4}.get(kind, 1))
        self.second = Frame(0)

    def on_floats(self, frame: Frame) -> bool:
        return Moments(frame, self.second, self.kind, self.ddof).run()

    def run(self, series: Series) -> None:
        frame = series.frame
        x = y = series.part
        if series.partner is not None:
            x, y = x.paired(series.partner.part(frame.first, frame.first + frame.size))
        values, low_bits = x.split()
        if series.partner is not None:
            partners, their_low_bits = y.split()
            if partners is None:
                values = None
            else:
                self.second.follow(frame, partners, their_low_bits)
        if not series.write(values, self.on_floats, low_bits):
            exact = series.exact(x)
            other = exact if y is x else series.exact(y)
            series.put_exact(exact_moments(exact, other, self.kind, self.ddof))
