"""Range maxima under any ramps in O(log^2 n), amortised: the choice between two engines.

The `kinetic` tree holds the elements, and is quick while slopes mostly go one way. Steps that
alternate in sign can make it repair O(n) items a call. So each call earns it O(log^2 n) repairs,
and once it has made more than it earned, queries go to a copy in a `BridgeTree`, which has that
bound on any input. The copy costs O(n), and is kept for that many calls.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import bit_length, narrow, wide
    from .bridges import BridgeTree
    from .kinetic import KineticTree


class Maxima:
    """Repairs may reach `allowance`. `hull` is None, or the copy for `lease` more calls."""

    def hold(self, values: Ints) -> None:
        """Take over the elements."""
        self.kinetic = KineticTree()
        self.kinetic.hold(values)
        self.hull: BridgeTree = None  # type: ignore[assignment]
        self.allowance = values.size
        self.income = 8 + bit_length(values.size) * bit_length(values.size) // 8
        self.lease = 0

    def copied(self) -> Ints:
        """Return the elements."""
        values = Ints()
        values.resize(self.kinetic.size)
        self.kinetic.read(0, values.size, values.data)
        return values

    def need_hull(self) -> None:
        """Make the copy, if there is none."""
        if self.hull is None:
            hull = BridgeTree()
            hull.hold(self.copied())
            self.hull = hull
            self.lease = hull.size + 64

    def add(self, start: int, stop: int, slope: int, base: int) -> None:
        """Add `slope * i + base` to each element `i` of a range."""
        if stop - start == 1:
            self.kinetic.add_to(start, slope * start + base)
        else:
            self.kinetic.add(start, stop, slope, base)
        self.allowance += self.income
        if self.hull is not None:
            self.hull.add(start, stop, slope, base)
            self.lease -= 1

    def uses_hull(self) -> bool:
        """Begin a query, and say which engine is to answer it."""
        if self.hull is not None:
            self.lease -= 1
            if self.lease < 0:
                self.hull = None  # type: ignore[assignment]
                self.allowance = self.kinetic.repairs + self.kinetic.size
        elif self.kinetic.repairs > self.allowance:
            self.need_hull()
        self.allowance += self.income
        return self.hull is not None

    def top(self, start: int, stop: int) -> int:
        """Return the maximum of a range."""
        if self.uses_hull():
            return narrow(self.hull.peak(start, stop, wide(0)))
        return self.kinetic.top(start, stop)

    def leader(self, start: int, stop: int) -> int:
        """Return the leftmost index of a range's maximum."""
        if self.uses_hull():
            self.hull.peak(start, stop, wide(0))
            return self.hull.point
        return self.kinetic.leader(start, stop)

    def peak(self, start: int, stop: int, tilt: int) -> int:
        """Return the maximum that a range would have if tilted about `start`."""
        self.need_hull()
        return self.hull.peak(start, stop, tilt)
