# cython: cdivision=True
"""How results are rounded and interpolated. Each depends only on the values of its window.

`moving` and `MovingWindow` both use these, which is why they give the same bits.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...core.values import FLOAT_LIMIT

if not COMPILED:
    from math import fabs

    from ...core.machine import INFINITY, NAN, truncated
    from .constants import HIGHER, LINEAR, MEDIAN, MIDPOINT, NEAREST
if TYPE_CHECKING:
    from typing import Any

TOO_LARGE = "a result is too large for a float"


def infinite_part(number: Any) -> float:
    """Return an infinity as a float, and 0 for any other number."""
    return float(number) if abs(number) == INFINITY else 0.0


def overflowed(positive: bool, floats: int, beyond: int) -> float:
    """Return an infinity for a window with some `floats` and no number `beyond` them, or raise."""
    if beyond or not floats:
        raise OverflowError(TOO_LARGE) from None
    return INFINITY if positive else -INFINITY


def interpolated(low: Any, high: Any, part: float) -> float:
    """Return the number that is a `part` of the way from one to another, rounded once."""
    if abs(low) == INFINITY or abs(high) == INFINITY:
        return infinite_part(low) + infinite_part(high)
    a, b = low.as_integer_ratio()
    c, d = high.as_integer_ratio()
    p, q = part.as_integer_ratio()
    try:
        return (a * d * (q - p) + c * b * p) / (b * d * q)  # type: ignore[no-any-return]
    except OverflowError:
        raise OverflowError(TOO_LARGE) from None


def is_rounded(number: Any) -> bool:
    """Say whether a number is an integer that no float equals."""
    return type(number) is int and not equals_a_float(number)


def equals_a_float(number: Any) -> bool:
    """Say whether a float holds a number."""
    return isinstance(number, float) or bool(abs(number) < FLOAT_LIMIT and float(number) == number)


def with_third_limb(total: float, lost: float, low: float) -> float:
    """Round the sum of a `total`, what its rounding `lost`, and a part below all their bits."""
    other = total + 2 * lost  # the neighbour, if `total` came from a tie, which `low` may break
    tipped = (other - total == 2 * lost) & (((low > 0) & (lost > 0)) | ((low < 0) & (lost < 0)))
    rounded = other if tipped else total
    return total + low if lost == 0 else rounded


def rounded_mean(total: float, lost: float, low: float, count: float, fine: bool) -> float:
    """Divide a `total`, what its rounding `lost`, and a `low` part by a count, rounding once.

    A first quotient is split in halves, whose products are exact, to find what it leaves over.
    Unless the sum is `fine`, its bits span too little for the correction to round onto a tie.
    """
    if not COMPILED and not count:
        return NAN
    guess = total / count
    high = guess * 134217729.0  # 2**27 + 1, for Veltkamp's split
    high -= high - guess
    rest = (total - high * count) - (guess - high) * count
    correction = (rest + (lost + low if fine else lost)) / count
    mean = guess + correction
    if not fine:
        return mean
    remainder = correction - (mean - guess)
    excess = (rest - correction * count) + lost + low  # exact in sign, if that was a tie
    return with_third_limb(mean, remainder, excess) if remainder != 0 else mean


def between(low: float, high: float, part: float, method: int) -> float:
    """Interpolate as NumPy does, but without its overflow, and with an infinity as a value."""
    gap = high - low
    if low == high:
        return low
    if not fabs(gap) < INFINITY:
        return low * (1 - part) + high * part
    if method == MEDIAN:
        return (low + high) / 2 if fabs(low + high) < INFINITY else low / 2 + high / 2
    return low + gap * part if part < 0.5 else high - gap * (1 - part)


def place_of(count: float, q: float, method: int) -> float:
    """Return where a quantile lies among sorted values, counting from 0."""
    place = (count - 1) * q
    whole = truncated(place)
    part = place - whole
    if method == LINEAR or not part:
        return place
    if method == MIDPOINT or method == MEDIAN:
        return whole + 0.5
    nearer = part > 0.5 or (part == 0.5 and whole & 1 == 1)
    return whole + (1.0 if method == HIGHER or (method == NEAREST and nearer) else 0.0)


def exact_quantile(low: Any, high: Any, part: float, method: int) -> Any:
    """Interpolate between any two numbers. A chosen integer that no float equals stays one."""
    if equals_a_float(low) and (not part or equals_a_float(high)):
        return between(float(low), float(high if part else low), part, method) + 0.0
    if method == LINEAR or method == MEDIAN or method == MIDPOINT or not is_rounded(low):
        return interpolated(low, high if part else low, part)
    return low


def spans(late: float, early: float, length: float, rest: float, closed: bool) -> bool:
    """Say whether a window of `length + rest` spans two times. Rounding their gap is undone."""
    gap = late - early
    if gap != length:
        return gap < length
    part = gap - late
    lost = (late - (gap - part)) - (early + part)  # NaN, if the gap overflowed an endless window
    return not lost >= rest or (lost == rest and closed)
