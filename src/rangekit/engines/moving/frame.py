"""A stretch of a series, with the windows that lie in it and the place for their results."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import exponent_of, floats_in, floats_of, larger, smaller
if TYPE_CHECKING:
    from typing import Any


class Frame:
    """`size` values, from place `first` of the series, and `count` windows.

    Window `i` is `values[starts[i]:stops[i]]`, and `counts[i]` of those are not NaN. Neither end
    ever moves back; if `steady`, both move by one each time.
    Its result goes to `out[at + i]`, and is NaN if fewer than `least` are present.
    """

    def __init__(self, least: int) -> None:
        self.least = least
        self.bounds = Ints()
        self.spare = Ints()
        self.first = self.size = self.count = self.at = 0
        self.steady = self.counted = False

    def shape(self, count: int) -> None:
        """Make room for `count` windows."""
        self.count = count
        self.bounds.resize(3 * count)
        self.steady = self.counted = False
        if COMPILED:
            self.starts: list[int] = self.bounds.data
            self.stops: list[int] = self.starts + count  # type: ignore[operator]
            self.counts = floats_of(self.stops + count)
        else:
            self.starts, self.stops, self.counts = [0] * count, [0] * count, [0.0] * count

    def words(self, count: int) -> list[int]:
        """Return scratch space, valid until the next request."""
        self.spare.resize(count)
        return self.spare.data

    def floats(self, count: int) -> list[float]:
        """Return scratch space for floats, valid until the next request."""
        return floats_of(self.words(count)) if COMPILED else [0.0] * count

    def load(self, values: Any, out: Any, at: int) -> None:
        """Take two contiguous arrays of floats, and count what is present in each window."""
        self.arrays = values, out
        self.values = floats_in(values, self.size, False)
        self.out = floats_in(out, at + self.count, True)
        self.at = at
        self.gaps = count_gaps(self.values, self.size)
        if self.gaps:
            present = self.words(self.size + 1)
            total = present[0] = 0
            given = self.values
            for j in range(self.size):
                total += given[j] == given[j]
                present[j + 1] = total
            subtract_ends(present, self.starts, self.stops, self.counts, self.count)
        elif not self.counted:
            for i in range(self.count):
                self.counts[i] = 1.0 * (self.stops[i] - self.starts[i])
        self.counted = not self.gaps

    def listed(self) -> list[tuple[int, int, bool]]:
        """Return each window's ends, and whether it has enough present values."""
        windows = []
        for i in range(self.count):
            windows.append((self.starts[i], self.stops[i], self.counts[i] >= self.least))
        return windows

    def survey(self) -> None:
        """Find `top` and `bottom`, the exponents of the largest and smallest finite value but 0.

        Also say in `infinite` whether there is an infinity.
        """
        values = self.values
        top = beyond = 0
        bottom = 2047
        for j in range(self.size):
            exponent = exponent_of(values[j])
            beyond += exponent == 2047
            top = larger(top, exponent if exponent < 2047 else 0)
            bottom = smaller(bottom, exponent if values[j] != 0 else 2047)
        self.top = max(top, 1) - 1023
        self.bottom = max(min(bottom, top), 1) - 1023
        self.infinite = beyond > self.gaps


def count_gaps(values: list[float], size: int) -> int:
    """Count the NaNs."""
    gaps = 0
    for j in range(size):
        gaps += values[j] != values[j]
    return gaps


def subtract_ends(
    totals: list[int], starts: list[int], stops: list[int], out: list[float], count: int
) -> None:
    """Write each window's share of running totals."""
    for i in range(count):
        out[i] = 1.0 * (totals[stops[i]] - totals[starts[i]])
