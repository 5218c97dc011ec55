"""Where each window starts and stops. These are the windows of pandas' `rolling`.

A series is a row of *segments*, such as groups or short columns, and no window leaves its own.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import (
        LOWEST,
        as_wide,
        floats_of,
        larger,
        narrow,
        smaller,
        to_bits,
        to_float,
        wide,
        words_in,
    )
    from .rounding import spans
if TYPE_CHECKING:
    from typing import Any

    from .frame import Frame


def frame_length(span: int, left: int) -> int:
    """Return how many windows a frame should take, if the first holds `span` values."""
    return min(left, 4096 + min(6 * span, 32768) + 2 * span)


class Windows:
    """`ends` has where each segment of `size` values ends. The present one is `low..high`."""

    def __init__(self, ends: Any) -> None:
        self.kept = ends
        self.ends = words_in(ends, len(ends))
        self.size: int = self.ends[len(ends) - 1]
        self.segment = self.low = self.high = 0

    def enter(self, i: int) -> None:
        """Go on to the segment of a place."""
        while self.high <= i:
            self.low = self.high
            self.high = self.ends[self.segment]
            self.segment += 1


class CountWindows(Windows):
    """Window `i` is the places `i + start .. i + stop`, cut to its segment."""

    def __init__(self, ends: Any, start: int, stop: int) -> None:
        Windows.__init__(self, ends)
        self.start = start
        self.stop = max(start, stop)

    def plan(self, frame: Frame, done: int) -> None:
        """Give a frame the next windows. Away from the ends they lie as the last frame's did."""
        self.enter(done)
        count = frame_length(min(self.stop - self.start, self.high - self.low), self.size - done)
        first = frame.first = min(max(done + self.start, self.low), self.high)
        last = done + count - 1
        steady = done + self.start >= self.low and last + max(self.stop, 1) <= self.high
        if not steady or not frame.steady or count != frame.count:
            frame.shape(count)
            frame.steady = steady
            starts, stops, start, stop = frame.starts, frame.stops, self.start, self.stop
            i = done
            while i <= last:
                self.enter(i)
                low, high = self.low, self.high
                for j in range(i, min(high, last + 1)):
                    starts[j - done] = smaller(larger(j + start, low), high) - first
                    stops[j - done] = smaller(larger(j + stop, low), high) - first
                i = high
        frame.size = frame.stops[count - 1]


class TimeWindows(Windows):
    """A window reaches `back` before its value's time and `ahead` after it; None is not at all.

    For integer times each is the greatest distance allowed. For floats it is a float and what that
    lacks of the exact distance, which itself is allowed on the sides that are closed.
    With `all_ties`, the rows of one time share a window.
    """

    def __init__(
        self,
        ends: Any,
        times: Any,
        floats: bool,
        back: Any,
        ahead: Any,
        closed: tuple[bool, bool],
        all_ties: bool,
    ) -> None:
        Windows.__init__(self, ends)
        self.array = times
        self.times = words_in(times, self.size)
        self.floats = floats
        self.all_ties = all_ties
        self.looks_back = back is not None
        self.looks_ahead = ahead is not None
        self.left_closed, self.right_closed = closed
        self.back = self.ahead = wide(0)
        self.length = self.length_rest = 0.0
        if floats:
            self.length, self.length_rest = back or ahead
        else:
            self.back = as_wide(back or 0)
            self.ahead = as_wide(ahead or 0)
        self.start = self.stop = 0

    def reaches(self, late: int, early: int, backward: bool) -> bool:
        """Say whether a window spans two times."""
        if not self.floats:
            return wide(late) - early <= (self.back if backward else self.ahead)
        closed = self.left_closed if backward else self.right_closed
        return spans(to_float(late), to_float(early), self.length, self.length_rest, closed)

    def ties(self, i: int, j: int) -> bool:
        """Say whether two places have the same time."""
        if self.floats:
            return floats_of(self.times)[i] == floats_of(self.times)[j]
        return self.times[i] == self.times[j]  # type: ignore[no-any-return]

    def start_of(self, i: int, start: int) -> int:
        """Return where a window starts, given where the one before did."""
        times = self.times
        if not self.looks_back:
            start = max(start, i)
            while not self.left_closed and start < self.high and self.ties(start, i):
                start += 1
            return start
        if COMPILED and not self.floats:  # a few steps without a branch, which would be a guess
            earliest = narrow(max(wide(times[i]) - self.back, wide(LOWEST)))
            if start + 4 < i and self.back >= 0:
                passed = 0
                for k in range(4):
                    passed += times[start + k] < earliest
                start += passed
        while start < i and not self.reaches(times[i], times[start], True):
            start += 1
        return start

    def stop_of(self, i: int, stop: int) -> int:
        """Return where a window stops, given where the one before did."""
        if self.all_ties and (self.right_closed or not self.looks_back):
            stop = max(stop, i + 1)
            while stop < self.high and self.ties(stop, i):
                stop += 1
            if not self.looks_ahead:
                return stop
        if not self.looks_ahead:
            return i + 1 if self.right_closed else stop if self.ties(i, stop) else i
        if not self.looks_back:
            stop = max(stop, i + 1)
        while stop < self.high and self.reaches(self.times[stop], self.times[i], False):
            stop += 1
        return stop

    def plan(self, frame: Frame, done: int) -> None:
        """Give a frame the next windows."""
        start = self.start
        stop = self.stop
        frame.shape(frame_length(max(stop - start, 0), self.size - done))
        first = -1
        for i in range(done, done + frame.count):
            if i == self.high:
                self.enter(i)
                start = stop = i
            if not self.all_ties or i == self.low or not self.ties(i - 1, i):
                start = self.start_of(i, start)
                stop = self.stop_of(i, stop)
            first = start if first < 0 else first
            frame.starts[i - done] = start - first
            frame.stops[i - done] = max(start, stop) - first
        self.start = start
        self.stop = stop
        frame.first = first
        frame.size = max(start, stop) - first


def first_turn(times: Any, floats: bool, start: int, stop: int, rising: bool) -> int:
    """Return the first place in `start..stop` at which times stop rising, or falling; else -1."""
    words = words_in(times, stop)
    for i in range(start + 1, stop):
        early, late = (i - 1, i) if rising else (i, i - 1)
        if (
            floats_of(words)[late] < floats_of(words)[early]
            if floats
            else words[late] < words[early]
        ):
            return i
    return -1


def falling_segments(times: Any, floats: bool, ends: Any) -> tuple[list[tuple[int, int]], int]:
    """Return the segments whose times fall, and the first place where one does both; else -1."""
    falling = []
    bounds = words_in(ends, len(ends))
    start = 0
    for segment in range(len(ends)):
        stop = bounds[segment]
        fall = first_turn(times, floats, start, stop, True)
        if fall >= 0:
            rise = first_turn(times, floats, start, stop, False)
            if rise >= 0:
                return [], max(fall, rise)
            falling.append((start, stop))
        start = stop
    return falling, -1


def reverse_times(times: Any, floats: bool, start: int, stop: int) -> None:
    """Make falling times rise, with the same distances."""
    words = words_in(times, stop)
    for i in range(start, stop):
        words[i] = to_bits(-to_float(words[i])) if floats else ~words[i]
