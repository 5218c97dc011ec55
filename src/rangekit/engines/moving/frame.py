"""A stretch of a series, with the windows that lie in it and the place for their results."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.arrays import typed_array

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import (
        INFINITY,
        NAN,
        exponent_of,
        floats_in,
        floats_of,
        larger,
        smaller,
        truncated,
        words_in,
    )
if TYPE_CHECKING:
    from typing import Any


class Frame:
    """`size` values, from place `first` of the series, and `count` windows.

    Window `i` is `values[starts[i]:stops[i]]`, and `counts[i]` of those are not NaN. Neither end
    ever moves back; if `steady`, both move by one each time.
    Its result goes to `out[at + i]`, and is NaN if fewer than `least` are present. If `split`, the
    values are integers too large for floats, and `low_bits` has what each lacks.
    """

    def __init__(self, least: int) -> None:
        self.least = least
        self.bounds = Ints()
        self.spare = Ints()
        self.first = self.size = self.count = self.at = 0
        self.steady = self.counted = self.split = False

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

    def load(self, values: Any, low_bits: Any, out: Any, at: int) -> None:
        """Take contiguous arrays of floats, and count what is present in each window."""
        self.arrays = values, low_bits, out
        self.split = low_bits is not None
        self.low_bits = floats_in(low_bits if self.split else values, self.size, False)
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

    def follow(self, frame: Frame, values: Any, low_bits: Any) -> None:
        """Hold, with no windows, the values that are paired with those of another frame."""
        self.size = frame.size
        self.shape(0)
        self.load(values, low_bits, typed_array("d", []), 0)

    def subtract_from_rows(self, done: int, rows: Any) -> None:
        """Turn results that are places into distances from each window's own, the first at `done`.

        Unless `rows` is None, it has the row that each place counts as.
        """
        out, at = self.out, self.at
        if rows is None:
            for i in range(self.count):
                out[at + i] = done + i - out[at + i]
            return
        row = words_in(rows, len(rows))
        for i in range(self.count):
            if out[at + i] == out[at + i]:
                out[at + i] = 1.0 * (row[done + i] - row[truncated(out[at + i])])

    def nan_at_infinities(self, values: list[float]) -> None:
        """Give NaN as the result of each window that holds an infinity among some values."""
        last = -1
        stop = 0
        for i in range(self.count):
            while stop < self.stops[i]:
                last = stop if values[stop] == INFINITY or values[stop] == -INFINITY else last
                stop += 1
            if last >= self.starts[i]:
                self.out[self.at + i] = NAN

    def listed(self) -> list[tuple[int, int, bool]]:
        """Return each window's ends, and whether it has enough present values."""
        windows = []
        for i in range(self.count):
            windows.append((self.starts[i], self.stops[i], self.counts[i] >= self.least))
        return windows

    def survey(self) -> None:
        """Find `top` and `bottom`, the exponents of the largest and smallest finite value but 0.

        Also say whether there is an `infinite` value, and whether the others are all `zeros`.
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
        if self.split:
            self.bottom = 52  # as if the least had a last bit of 1
        self.zeros = bottom == 2047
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


def window_counts(frame: Frame) -> bool:
    """Write how many values are present."""
    for i in range(frame.count):
        frame.out[frame.at + i] = frame.counts[i]
    return True
