"""Sums and moments in Python's integers, for the frames that floats cannot do.

Every finite number is a ratio of integers, so over a common denominator nothing rounds until the
last division. A window is a `start`, a `stop`, and whether enough of its values are present.
"""

from __future__ import annotations

from itertools import accumulate
from math import inf, isqrt, lcm, nan, sqrt

from ...core.flags import TYPE_CHECKING
from ...core.lengths import FLOAT_LIMIT
from .constants import CORRELATION, DEVIATION, KURTOSIS, SKEWNESS

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

TOO_LARGE = "a result is too large for a float"


def interpolated(low: Any, high: Any, part: float) -> float:
    """Return the number that is a `part` of the way from one to another, rounded once."""
    if abs(low) == inf or abs(high) == inf:
        return sum(float(x) for x in (low, high) if abs(x) == inf)
    (a, b), (c, d), (p, q) = (x.as_integer_ratio() for x in (low, high, part))
    try:
        return (a * d * (q - p) + c * b * p) / (b * d * q)
    except OverflowError:
        raise OverflowError(TOO_LARGE) from None


def running(values: Iterable[int]) -> list[int]:
    """Return the sum of each prefix."""
    return list(accumulate(values, initial=0))


class ExactFrame:
    """Running totals of `items`, times `scale`. A gap is None."""

    def __init__(self, items: list[float | None], windows: list[tuple[int, int, bool]]) -> None:
        ratios = [x.as_integer_ratio() if x and abs(x) != inf else (0, 1) for x in items]
        self.scale = lcm(*{bottom for _, bottom in ratios})
        self.scaled = [top * (self.scale // bottom) for top, bottom in ratios]
        self.totals = running(self.scaled)
        self.present = running(x is not None for x in items)
        self.rises = running(x == inf for x in items)
        self.falls = running(x == -inf for x in items)
        self.windows = windows
        self.floats = running(isinstance(x, float) for x in items)
        self.beyond = running(x is not None and FLOAT_LIMIT <= abs(x) < inf for x in items)

    def rounded(self, top: int, bottom: int, other: ExactFrame, start: int, stop: int) -> float:
        """Divide, rounding once, for a window of this frame and of another.

        A window overflows to an infinity, as floats do, if it holds a float and nothing beyond one.
        """
        try:
            return top / bottom
        except OverflowError:
            frames = self, other
            floats = any(frame.floats[stop] > frame.floats[start] for frame in frames)
            if not floats or any(frame.beyond[stop] > frame.beyond[start] for frame in frames):
                raise OverflowError(TOO_LARGE) from None
            return inf if top > 0 else -inf

    def infinity(self, start: int, stop: int) -> float:
        """Return the sum of a window's infinities, or 0."""
        rise = inf if self.rises[stop] > self.rises[start] else 0.0
        return rise - inf if self.falls[stop] > self.falls[start] else rise

    def sums(self, mean: bool, integers: bool) -> list[float]:
        """Return the means or the sums, which for `integers` are not rounded."""
        results = []
        for start, stop, enough in self.windows:
            total = self.totals[stop] - self.totals[start]
            count = self.present[stop] - self.present[start] if mean else 1
            if not enough or not count:
                results.append(nan)
            elif integers and not mean:
                results.append(total)
            else:
                infinity = self.infinity(start, stop)
                results.append(
                    infinity or self.rounded(total, self.scale * count, self, start, stop)
                )
        return results

    def moments(self, other: ExactFrame, kind: int, ddof: float) -> list[float]:
        """Return a statistic of moments. `other` has the same gaps; for one series it is this."""
        products = running(x * y for x, y in zip(self.scaled, other.scaled))
        more: list[list[int]] = []
        if kind in (SKEWNESS, KURTOSIS):
            more = [running(x**power for x in self.scaled) for power in (3, 4)]
        elif kind == CORRELATION:
            more = [running(x * x for x in frame.scaled) for frame in (self, other)]
        results = []
        for start, stop, enough in self.windows:
            n = self.present[stop] - self.present[start]
            if not enough or not n or self.infinity(start, stop) or other.infinity(start, stop):
                results.append(nan)
                continue
            rows = (self.totals, other.totals, products, *more)
            x, y, xy, *higher = (row[stop] - row[start] for row in rows)
            joint = n * xy - x * y
            if kind == CORRELATION:
                results.append(over_root(joint, (n * higher[0] - x * x) * (n * higher[1] - y * y)))
            elif higher:
                results.append(exact_shape(kind, n, x, xy, higher[0], higher[1]))
            elif n <= ddof:
                results.append(nan)
            else:
                lost, parts = ddof.as_integer_ratio()
                top, bottom = joint * parts, n * (n * parts - lost)
                if kind == DEVIATION:
                    top, bottom = isqrt((top << 256) // bottom), self.scale << 128
                else:
                    bottom *= self.scale * other.scale
                results.append(self.rounded(top, bottom, other, start, stop))
        return results


def over_root(top: int, bottom: int) -> float:
    """Return `top / sqrt(bottom)`, or NaN for a `bottom` of 0."""
    return sqrt(top * top / bottom) * (-1 if top < 0 else 1) if bottom else nan


def exact_shape(kind: int, n: int, a: int, b: int, c: int, d: int) -> float:
    """Return pandas' skewness or kurtosis from the sums of four powers."""
    second = n * b - a * a
    if not second or n < (3 if kind == SKEWNESS else 4):
        return nan
    if kind == SKEWNESS:
        third = n * n * c - 3 * n * a * b + 2 * a**3
        return over_root(third, second**3) * sqrt(n * (n - 1)) / (n - 2)
    fourth = n**3 * d - 4 * n * n * a * c + 6 * n * a * a * b - 3 * a**4
    return ((n * n - 1) * fourth - 3 * ((n - 1) * second) ** 2) / ((n - 2) * (n - 3) * second**2)
