"""Checking the arguments that say where windows lie, for `moving`."""

from __future__ import annotations

from math import inf

from ...core.flags import ARRAYS, TYPE_CHECKING
from ...core.lengths import FLOAT_LIMIT, duration_of, ratio_of
from ...core.machine import as_int
from ...engines.moving.bounds import CountWindows, TimeWindows, falling_segments, reverse_times
from ...interop.arrays import is_missing, tiled

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, SupportsIndex

    from ...core.times import Ticks
    from ...engines.moving.rows import Rows
    from ...interop.times import Duration

# Whether the left end and the right end belong to a window.
SIDES = {
    "right": (False, True),
    "left": (True, False),
    "both": (True, True),
    "neither": (False, False),
}
ENDLESS = 1 << 2000  # longer than any two times are apart, in any unit


def sides_of(closed: str) -> tuple[bool, bool]:
    """Convert the argument `closed`."""
    if (closed or "right") not in SIDES:
        raise ValueError("closed must be 'right', 'left', 'both' or 'neither'")
    return SIDES[closed or "right"]


def width_of(window: Any) -> int:
    """Convert a window that is a count."""
    if type(window) is not int and not hasattr(window, "__index__"):
        raise TypeError(f"without times the window must be an integer, not {type(window).__name__}")
    width = as_int(window)
    if width < 0:
        raise ValueError("the window must not be negative")
    return width


def least_of(min_periods: SupportsIndex | None, width: int | None) -> int:
    """Return the fewest values that give a result. `width` is None unless the window is a count."""
    if min_periods is None:
        return 1 if width is None else width
    least = as_int(min_periods)
    if least < 0:
        raise ValueError("min_periods must not be negative")
    if width is not None and least > width:
        raise ValueError(f"min_periods is {least}, more than the window of {width}")
    return least


def length_of(window: Any) -> tuple[int, int, Duration | None]:
    """Return a window's length as a ratio, and its duration if it is not a plain number."""
    if window is None:
        return ENDLESS, 1, None
    duration = None if is_missing(window) else duration_of(window)
    if duration is not None:
        top, bottom = duration.amount, 1
    else:
        top, bottom = (-1, 1) if is_missing(window) else ratio_of(window, "the window")
    if top < 0:
        raise ValueError("the window must not be negative or missing")
    return (top, bottom, duration) if bottom else (ENDLESS, 1, None)


def reach_of(top: int, bottom: int, closed: bool) -> int:
    """Return the greatest whole distance that a length spans."""
    return (top - (not closed)) // bottom


def float_and_rest(top: int, bottom: int) -> tuple[float, float]:
    """Return the float that is nearest to a ratio, and what it lacks."""
    if top >= bottom * FLOAT_LIMIT:
        return inf, 0.0
    high, low = (top / bottom).as_integer_ratio()
    return top / bottom, (top * low - high * bottom) / (bottom * low)


def rising_ticks(ticks: Ticks, rows: Rows) -> Any:
    """Return ticks in the order of the rows, rising within each segment; or raise ValueError."""
    values = ticks.values if rows.places is None else rows.arranged(ticks.values)
    ends = rows.ends[:1] if rows.places is None else rows.ends
    falling, turn = falling_segments(values, ticks.floats, ends)
    if turn >= 0:
        raise ValueError(
            f"the times must not both rise and fall, but do at position {rows.row_at(turn)}; "
            "pass sort=True to take the rows in the order of time"
        )
    if falling:
        values = values.__copy__()
    for start, stop in falling:
        reverse_times(values, ticks.floats, start, stop)
    return tiled(values, len(rows.ends)) if ARRAYS and len(rows.ends) > len(ends) else values


class WindowRules:
    """How windows lie over some rows. Each method returns a maker of the windows."""

    def __init__(self, rows: Rows, closed: str, center: bool, forward: bool) -> None:
        if center and forward:
            raise ValueError("a window cannot be both forward and centred")
        self.rows = rows
        self.sides = sides_of(closed)
        self.center = center
        self.forward = forward

    def by_count(self, width: int) -> Callable[[], CountWindows]:
        """The windows of `width` values."""
        left, right = self.sides
        limit = self.rows.size + 1
        ahead = (width - 1) // 2 if self.center or not width else 0
        start = max(-limit, min(ahead + 1 - width - left, limit))
        stop = min(ahead + right, limit)
        if self.forward:
            start, stop = 1 - stop, 1 - start
        return lambda: CountWindows(self.rows.ends, start, stop)

    def by_time(self, window: Any, ticks: Ticks, all_ties: bool) -> Callable[[], TimeWindows]:
        """The windows of a duration; None is endless."""
        top, bottom, duration = length_of(window)
        unit = ticks.unit
        if duration is None and unit is not None and window is not None:
            raise TypeError("with dates or datetimes as times, the window must be a timedelta")
        if duration is not None and self.rows.size:
            if unit is None or (duration.amount and duration.in_months != unit.in_months):
                raise TypeError(
                    "the window and the times must both be numbers, or durations of one kind"
                )
            bottom = unit.amount
        if self.center:
            bottom *= 2
        values = rising_ticks(ticks, self.rows)
        sides = (self.sides[1], self.sides[0]) if self.forward else self.sides
        if ticks.floats:
            reaches: list[Any] = [float_and_rest(top, bottom)] * 2
        else:
            reaches = [min(reach_of(top, bottom, side), 1 << 64) for side in sides]
        back = None if self.forward else reaches[0]
        ahead = reaches[1] if self.forward or self.center else None
        ends = self.rows.ends
        return lambda: TimeWindows(ends, values, ticks.floats, back, ahead, sides, all_ties)
