"""Where each window starts and stops. These are the windows of pandas' `rolling`."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import LOWEST, as_wide, floats_of, narrow, to_float, wide, words_in
if TYPE_CHECKING:
    from typing import Any

    from .frame import Frame


def frame_length(span: int, left: int) -> int:
    """Return how many windows a frame should take, if the first holds `span` values."""
    return min(left, 4096 + min(6 * span, 32768) + 2 * span)


class CountWindows:
    """Window `i` is the places `i + start .. i + stop`, cut to the `size` values."""

    def __init__(self, size: int, start: int, stop: int) -> None:
        self.size = size
        self.start = start
        self.stop = max(start, stop)

    def plan(self, frame: Frame, done: int) -> None:
        """Give a frame the next windows. Away from the ends they lie as the last frame's did."""
        size = self.size
        count = frame_length(self.stop - self.start, size - done)
        first = frame.first = min(max(done + self.start, 0), size)
        frame.size = min(max(done + count - 1 + self.stop, 0), size) - first
        steady = done + self.start >= 0 and done + count - 1 + self.stop <= size
        if not steady or not frame.steady or count != frame.count:
            frame.shape(count)
            frame.steady = steady
            for i in range(count):
                frame.starts[i] = min(max(done + i + self.start, 0), size) - first
                frame.stops[i] = min(max(done + i + self.stop, 0), size) - first


class TimeWindows:
    """A window reaches `back` before its value's time and, if `centred`, `ahead` after it.

    For integer times both are the greatest distance allowed. For floats, that distance itself is
    allowed on the sides that are closed.
    """

    def __init__(
        self, times: Any, floats: bool, back: Any, ahead: Any, left_closed: bool, right_closed: bool
    ) -> None:
        self.array = times
        self.size: int = len(times)
        self.times = words_in(times, self.size)
        self.floats = floats
        self.centred = ahead is not None
        self.left_closed = left_closed
        self.right_closed = right_closed
        self.back = self.ahead = wide(0)
        self.real_back = self.real_ahead = 0.0
        if floats:
            self.real_back = back
            self.real_ahead = ahead or 0.0
        else:
            self.back = as_wide(back)
            self.ahead = as_wide(ahead or 0)
        self.start = self.stop = 0

    def first_fall(self) -> int:
        """Return the first place whose time is below the one before, or -1."""
        times = self.times
        for i in range(1, self.size):
            if (
                floats_of(times)[i] < floats_of(times)[i - 1]
                if self.floats
                else times[i] < times[i - 1]
            ):
                return i
        return -1

    def reaches(self, late: int, early: int, backward: bool) -> bool:
        """Say whether a window spans two times. The rounding of a float difference is undone."""
        if not self.floats:
            return wide(late) - early <= (self.back if backward else self.ahead)
        high = to_float(late)
        low = to_float(early)
        limit = self.real_back if backward else self.real_ahead
        gap = high - low
        if gap != limit:
            return gap < limit  # type: ignore[no-any-return]
        part = gap - high
        lost = (high - (gap - part)) - (low + part)
        return lost < 0 or (lost == 0 and (self.left_closed if backward else self.right_closed))

    def plan(self, frame: Frame, done: int) -> None:
        """Give a frame the next windows."""
        times = self.times
        start = self.start if done else 0
        stop = self.stop if done else 0
        frame.shape(frame_length(stop - start, self.size - done))
        first = -1
        for i in range(done, done + frame.count):
            if COMPILED and not self.floats:  # a few steps without a branch, which would be a guess
                earliest = narrow(max(wide(times[i]) - self.back, wide(LOWEST)))
                if start + 4 < i and self.back >= 0:
                    passed = 0
                    for k in range(4):
                        passed += times[start + k] < earliest
                    start += passed
            while start < i and not self.reaches(times[i], times[start], True):
                start += 1
            if self.centred:
                while stop < self.size and self.reaches(times[stop], times[i], False):
                    stop += 1
            elif self.right_closed:
                stop = i + 1
            elif (
                to_float(times[i]) != to_float(times[stop])
                if self.floats
                else times[i] != times[stop]
            ):
                stop = i
            first = start if first < 0 else first
            frame.starts[i - done] = start - first
            frame.stops[i - done] = max(start, stop) - first
        self.start = start
        self.stop = stop
        frame.first = first
        frame.size = max(start, stop) - first
