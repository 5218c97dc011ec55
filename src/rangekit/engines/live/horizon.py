"""Which times a window of some duration still reaches."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...core.lengths import fixed_point

if not COMPILED:
    from ..moving.rounding import spans
if TYPE_CHECKING:
    from typing import Any

    from .ring import Ring


class Horizon:
    """One length between keys, in a form for each pair of types.

    `reach` is the greatest distance allowed between integers, and `fine_reach` between the
    `fixed_point`s of any keys. For floats it is `length + rest`, which is allowed if `closed`.
    """

    __slots__ = ("closed", "fine_reach", "length", "reach", "rest")

    def __init__(self, fine_reach: Any, length: float, rest: float, closed: bool) -> None:
        self.fine_reach = fine_reach
        self.reach = fine_reach >> 1074
        self.length = length
        self.rest = rest
        self.closed = closed

    def first_reached(self, times: Ring, now: Any, stop: int) -> int:
        """Return the first position whose time is reached from now; at most `stop`."""
        position = times.start
        earliest = now - self.reach if type(now) is int else None
        while position < stop:
            key = times.at(position)
            if type(key) is int and earliest is not None:
                reached = key >= earliest
            elif type(key) is float and earliest is None:
                reached = spans(now, key, self.length, self.rest, self.closed)
            else:
                reached = fixed_point(now) - fixed_point(key) <= self.fine_reach
            if reached:
                break
            position += 1
        return position
