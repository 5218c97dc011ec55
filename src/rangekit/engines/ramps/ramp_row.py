"""Integers under ramps, with maxima, minima, sums and an exact test for overflow.

`highs` holds the elements and answers maxima. `lows` holds their complements `~x`, whose maximum
is the minimum, and `sums` their sums; each is built when first needed. Every element lies in
`floor..ceiling`, a loose bound that lets most updates skip the exact test.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import fits, narrow, wide
    from .maxima import Maxima
    from .ramp_sums import RampSums


class RampRow:
    """Every range given to it must be valid and not empty."""

    def hold(self, row: Ints) -> None:
        """Take over the elements."""
        floor = ceiling = 0
        for i in range(row.size):
            floor = min(floor, row.data[i])
            ceiling = max(ceiling, row.data[i])
        self.floor = floor
        self.ceiling = ceiling
        self.highs = Maxima()
        self.highs.hold(row)
        self.lows: Maxima = None  # type: ignore[assignment]
        self.sums: RampSums = None  # type: ignore[assignment]

    def need_lows(self) -> None:
        """Build `lows`, if that has not been done."""
        if self.lows is None:
            row = self.highs.copied()
            for i in range(row.size):
                row.data[i] = ~row.data[i]
            lows = Maxima()
            lows.hold(row)
            self.lows = lows

    def apply(self, start: int, stop: int, first: int, step: int) -> None:
        """Add a ramp that is known to fit."""
        if first or step:
            base = first - step * start
            self.highs.add(start, stop, narrow(step), narrow(base))
            if self.lows is not None:
                self.lows.add(start, stop, narrow(-step), narrow(-base))
            if self.sums is not None:
                self.sums.add_from(start, step, base)
                self.sums.add_from(stop, -step, -base)

    def set(self, index: int, value: int) -> None:
        """Replace one element."""
        self.floor = min(self.floor, value)
        self.ceiling = max(self.ceiling, value)
        self.apply(index, index + 1, wide(value) - self.highs.kinetic.get(index), 0)

    def swap(self, first: int, second: int) -> None:
        """Exchange two elements."""
        gap = wide(self.highs.kinetic.get(second)) - self.highs.kinetic.get(first)
        self.apply(first, first + 1, gap, 0)
        self.apply(second, second + 1, -gap, 0)

    def add_ramp(self, start: int, stop: int, first: int, step: int) -> bool:
        """Add `first + j * step` to element `start + j`, if all then fit; say whether so."""
        if stop - start == 1:
            step = wide(0)
        if not fits(first >> 2) or not fits(step >> 2):  # nor could the products below be trusted
            return False
        last = first + step * (stop - start - 1)
        ceiling = self.ceiling + max(first, last, wide(0))
        floor = self.floor + min(first, last, wide(0))
        if not fits(ceiling):
            ceiling = first + self.highs.peak(start, stop, step)
            ceiling = max(ceiling, wide(self.highs.top(0, self.highs.kinetic.size)))
        if not fits(floor):
            self.need_lows()
            floor = first + ~self.lows.peak(start, stop, -step)
            floor = min(floor, wide(~self.lows.top(0, self.lows.kinetic.size)))
        if not fits(ceiling) or not fits(floor):
            return False
        self.ceiling = narrow(ceiling)
        self.floor = narrow(floor)
        self.apply(start, stop, first, step)
        return True

    def extreme(self, start: int, stop: int, highest: bool) -> int:
        """Return the maximum or the minimum of a range."""
        if highest:
            return self.highs.top(start, stop)
        self.need_lows()
        return ~self.lows.top(start, stop)

    def where(self, start: int, stop: int, highest: bool) -> int:
        """Return the leftmost index of a range's maximum or minimum."""
        if highest:
            return self.highs.leader(start, stop)
        self.need_lows()
        return self.lows.leader(start, stop)

    def sum(self, start: int, stop: int) -> int:
        """Return the sum of a range."""
        if self.sums is None:
            sums = RampSums()
            sums.hold(self.highs.kinetic)
            self.sums = sums
        return self.sums.prefix(stop) - self.sums.prefix(start)
