"""The arguments that `moving` and `MovingWindow` share."""

from __future__ import annotations

from math import inf

from ...core.flags import COMPILED, TYPE_CHECKING
from ...core.lengths import duration_of, ratio_of
from ...core.values import FLOAT_LIMIT
from ...interop.arrays import is_missing

if not COMPILED:
    from ...core.machine import as_int
    from ...engines.moving.constants import HIGHER, LINEAR, LOWER, MIDPOINT, NEAREST
if TYPE_CHECKING:
    from typing import Any, SupportsIndex

    from ...interop.times import Duration

METHODS = {
    "linear": LINEAR,
    "lower": LOWER,
    "higher": HIGHER,
    "nearest": NEAREST,
    "midpoint": MIDPOINT,
}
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


def method_of(q: float, method: str) -> int:
    """Check the arguments of a quantile, and convert its method."""
    if not 0 <= q <= 1:
        raise ValueError("q must be from 0 to 1")
    if method not in METHODS:
        raise ValueError("method must be one of " + ", ".join(METHODS))
    return METHODS[method]


def count_ends(width: int, sides: tuple[bool, bool], center: bool) -> tuple[int, int]:
    """Return where a window of some width starts and stops, counted from its own row."""
    ahead = (width - 1) // 2 if center or not width else 0
    return ahead + 1 - width - sides[0], ahead + sides[1]
