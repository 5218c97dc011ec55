"""Sums, means and variances in Python's integers, for the frames that floats cannot do.

Every finite number is a ratio of integers, so over a common denominator nothing rounds until the
last division. A window is a `start`, a `stop`, and whether enough of its values are present.
"""

from __future__ import annotations

from itertools import accumulate
from math import inf, isqrt, lcm, nan

from ...core.flags import TYPE_CHECKING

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
        self.strict = any(type(x) is not float and x and 1e18 < abs(x) < inf for x in items)

    def rounded(self, top: int, bottom: int) -> float:
        """Divide, rounding once. Floats overflow to an infinity, but exact numbers may not."""
        try:
            return top / bottom
        except OverflowError:
            if self.strict:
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
                results.append(
                    self.infinity(start, stop) or self.rounded(total, self.scale * count)
                )
        return results

    def variances(self, ddof: float, root: bool) -> list[float]:
        """Return the variances or their roots."""
        squares = running(x * x for x in self.scaled)
        lost, parts = ddof.as_integer_ratio()
        results = []
        for start, stop, enough in self.windows:
            count = self.present[stop] - self.present[start]
            if not enough or count <= max(ddof, 0) or self.infinity(start, stop):
                results.append(nan)
                continue
            top = (
                count * (squares[stop] - squares[start])
                - (self.totals[stop] - self.totals[start]) ** 2
            )
            bottom = count * (count * parts - lost)
            if root:
                results.append(
                    self.rounded(isqrt((top * parts << 256) // bottom), self.scale << 128)
                )
            else:
                results.append(self.rounded(top * parts, bottom * self.scale**2))
        return results
