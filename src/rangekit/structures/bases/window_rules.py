"""Checking the arguments that say where windows lie, for `moving`."""

from __future__ import annotations

from ...core.flags import ARRAYS, TYPE_CHECKING
from ...engines.moving.bounds import CountWindows, TimeWindows, falling_segments, reverse_times
from ...interop.arrays import tiled
from .window_arguments import count_ends, float_and_rest, length_of, reach_of, sides_of

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...core.times import Ticks
    from ...engines.moving.rows import Rows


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
        limit = self.rows.size + 1
        start, stop = count_ends(width, self.sides, self.center)
        start = max(-limit, min(start, limit))
        stop = min(stop, limit)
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
