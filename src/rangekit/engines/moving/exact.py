"""Running totals in Python's integers, for the frames that floats cannot do.

Every finite number is a ratio of integers, so over a common denominator nothing rounds until the
last division. A window is a `start`, a `stop`, and whether enough of its values are present.
"""

from __future__ import annotations

from itertools import accumulate
from math import inf, lcm

from ...core.flags import TYPE_CHECKING
from ...core.values import FLOAT_LIMIT
from .rounding import overflowed

if TYPE_CHECKING:
    from collections.abc import Iterable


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

    def powers(self, exponent: int) -> list[int]:
        """Return the running totals of a power of the items."""
        return running(x**exponent for x in self.scaled)

    def products(self, other: ExactFrame) -> list[int]:
        """Return the running totals of the products with another frame's items."""
        return running(x * y for x, y in zip(self.scaled, other.scaled))

    def rounded(self, top: int, bottom: int, other: ExactFrame, start: int, stop: int) -> float:
        """Divide, rounding once, for a window of this frame and of another."""
        try:
            return top / bottom
        except OverflowError:
            floats = sum(frame.floats[stop] - frame.floats[start] for frame in (self, other))
            beyond = sum(frame.beyond[stop] - frame.beyond[start] for frame in (self, other))
            return overflowed(top > 0, floats, beyond)

    def infinity(self, start: int, stop: int) -> float:
        """Return the sum of a window's infinities, or 0."""
        rise = inf if self.rises[stop] > self.rises[start] else 0.0
        return rise - inf if self.falls[stop] > self.falls[start] else rise
