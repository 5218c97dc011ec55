"""Sums, means and variances in Python's integers, for the frames that floats cannot do.

Every finite float is an integer over a power of two, so on a common scale nothing rounds until the
last division. A window is a `start`, a `stop`, and whether enough of its values are present.
"""

from __future__ import annotations

from itertools import accumulate
from math import inf, isqrt, nan

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable


def rounded_ratio(top: int, bottom: int) -> float:
    """Divide by a positive integer, rounding once."""
    try:
        return top / bottom
    except OverflowError:
        return inf if top > 0 else -inf


def binary(value: float) -> tuple[int, int]:
    """Return an integer, or any other number's float, as an integer over a power of two."""
    return (value, 1) if isinstance(value, int) else float(value).as_integer_ratio()


def running(values: Iterable[int]) -> list[int]:
    """Return the sum of each prefix."""
    return list(accumulate(values, initial=0))


class ExactFrame:
    """Running totals of `items`, times `scale`. A gap is None."""

    def __init__(self, items: list[float | None], windows: list[tuple[int, int, bool]]) -> None:
        ratios = [binary(x) if x and abs(x) != inf else (0, 1) for x in items]
        self.scale = max([1] + [bottom for _, bottom in ratios])
        self.scaled = [top * (self.scale // bottom) for top, bottom in ratios]
        self.totals = running(self.scaled)
        self.present = running(x is not None for x in items)
        self.rises = running(x == inf for x in items)
        self.falls = running(x == -inf for x in items)
        self.windows = windows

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
                    self.infinity(start, stop) or rounded_ratio(total, self.scale * count)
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
                    rounded_ratio(isqrt((top * parts << 256) // bottom), self.scale << 128)
                )
            else:
                results.append(rounded_ratio(top * parts, bottom * self.scale**2))
        return results
