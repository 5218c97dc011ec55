"""Turning the arguments of `moving` into its windows."""

from __future__ import annotations

from math import inf
from sys import modules

from ..core.arrays import is_array, typed_array
from ..core.flags import ARRAYS, TYPE_CHECKING
from ..core.machine import as_int
from ..core.times import ticks_of
from ..engines.moving.bounds import CountWindows, TimeWindows, falling_segments

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..core.table import Table
    from ..engines.moving.groups import Groups

SIDES = {
    "right": (False, True),
    "left": (True, False),
    "both": (True, True),
    "neither": (False, False),
}


def falling_negated(ticks: Any, floats: bool, ends: Any, groups: Groups | None) -> Any:
    """Return ticks that rise within each segment, with the same distances; or raise ValueError."""
    labelled = ends if groups is None else ends[: len(ends) - 1]
    falling, turn = falling_segments(ticks, floats, labelled) if len(labelled) else ([], -1)
    if turn >= 0:
        position = turn if groups is None else groups.order[turn]
        raise ValueError(f"the times must not both rise and fall, but do at position {position}")
    if falling and groups is None:
        ticks = ticks.copy() if is_array(ticks) else ticks[:]
    for start, stop in falling:
        part = ticks[start:stop]
        if ARRAYS and is_array(ticks):
            ticks[start:stop] = -part if floats else ~part
        else:
            ticks[start:stop] = typed_array(part.typecode, [-x if floats else ~x for x in part])
    return ticks


def exact_length(window: Any) -> tuple[int, int]:
    """Return a window that is a number as a ratio."""
    if not hasattr(window, "__float__"):
        raise TypeError(f"the window must be a number or a duration, not {type(window).__name__}")
    if not window >= 0:
        raise ValueError("the window must not be negative or missing")
    if hasattr(window, "__index__"):
        return as_int(window), 1
    return (1 << 2000, 1) if window == inf else window.as_integer_ratio()


def float_and_rest(top: int, bottom: int) -> tuple[float, float]:
    """Return the float that is nearest to a ratio, and what it lacks."""
    if top >= bottom << 1023:
        return inf, 0.0
    high, low = (top / bottom).as_integer_ratio()
    return top / bottom, (top * low - high * bottom) / (bottom * low)


class WindowRules:
    """How windows lie over the rows of a table. Each method returns a maker of the windows."""

    def __init__(
        self, table: Table, groups: Groups | None, closed: str, center: bool, forward: bool
    ) -> None:
        if closed not in SIDES:
            raise ValueError("closed must be 'right', 'left', 'both' or 'neither'")
        if center and forward:
            raise ValueError("a window cannot be both forward and centred")
        self.table = table
        self.groups = groups
        self.sides = SIDES[closed]
        self.center = center
        self.forward = forward
        if groups is not None:
            self.ends = groups.ends
        elif ARRAYS and table.stacked > 1:
            self.ends = modules["numpy"].arange(1, table.stacked + 1, dtype="int64") * table.size
        else:
            self.ends = typed_array("q", [table.size])

    def by_count(self, width: int) -> Callable[[], CountWindows]:
        """The windows of `width` values."""
        left, right = self.sides
        reach = self.table.size + 1
        stop = 1 + ((width - 1) // 2 if self.center or not width else 0)
        start, stop = (max(-reach, min(x, reach)) for x in (stop - width - left, stop - 1 + right))
        if self.forward:
            start, stop = 1 - stop, 1 - start
        return lambda: CountWindows(self.ends, start, stop)

    def by_time(self, window: Any, length: int | None, times: Any) -> Callable[[], TimeWindows]:
        """The windows of a duration, whose `length` is from `duration_of`; None is endless."""
        size = self.table.size
        ticks, floats, unit = ticks_of(times, length is not None and length < 0)
        if len(ticks) != size:
            raise ValueError(f"there are {len(ticks)} times for {size} values")
        if window is None:
            top, bottom = exact_length(inf)
        elif length is None:
            if unit is not None:
                raise TypeError("with dates or datetimes as times, the window must be a timedelta")
            top, bottom = exact_length(window)
        elif size and (unit is None or length * unit < 0):
            raise TypeError(
                "the window and the times must both be numbers, or durations of one kind"
            )
        else:
            top, bottom = abs(length), abs(unit or 1)
        bottom *= 2 if self.center else 1
        if self.groups is not None:
            ticks = self.groups.arranged(ticks)
        ticks = falling_negated(
            ticks, floats, self.ends[: 1 if self.groups is None else None], self.groups
        )
        if ARRAYS and self.table.stacked > 1:
            ticks = modules["numpy"].tile(ticks, self.table.stacked)
        sides = (self.sides[1], self.sides[0]) if self.forward else self.sides
        reaches: list[Any] = [
            float_and_rest(top, bottom) if floats else min((top - (not side)) // bottom, 1 << 64)
            for side in sides
        ]
        back = None if self.forward else reaches[0]
        ahead = reaches[1] if self.forward or self.center else None
        return lambda: TimeWindows(self.ends, ticks, floats, back, ahead, sides)
