# cython: cdivision=True
"""The exact sum of some numbers, and of their squares, while numbers come and go.

Every finite number is a ratio, so Python's integers hold both sums over a common `scale`. Compiled,
that is only for the *outliers*. Any other number is a multiple of 2**`unit`, with two limbs of 45
bits, and the limbs and their products add up in wides. Each result is a function of the exact sums,
so it does not matter which numbers are outliers.
"""

from __future__ import annotations

from math import gcd

from ...core.flags import COMPILED, TYPE_CHECKING
from ...core.values import FLOAT_LIMIT

if not COMPILED:
    from math import fabs, ldexp, sqrt

    from ...core.machine import (
        INFINITY,
        NAN,
        box,
        exponent_of,
        narrow,
        power_of_two,
        truncated,
        wide,
        wide_to_float,
    )
    from ..moving.rounding import overflowed, rounded_mean
if TYPE_CHECKING:
    from typing import Any


def to_wide_float(top: int, middle: int, bottom: int) -> float:
    """Round `top * 2**90 + middle * 2**45 + bottom`, which is not negative, to a float."""
    limb = (wide(1) << 45) - 1
    middle += bottom >> 45
    top += middle >> 45
    rest = ((middle & limb) << 45) | (bottom & limb)
    dropped = 0 if not top >> 34 else 30 if not top >> 64 else 90
    sticky = (rest & ((wide(1) << dropped) - 1)) != 0
    return wide_to_float(top << (90 - dropped) | rest >> dropped | sticky) * power_of_two(dropped)


class Totals:
    """`rises` and `falls` count the infinities, and `beyond` the numbers too large for floats.

    `slow_steps` counts the changes that were made while there were outliers.
    """

    def begin(self, largest: float) -> None:
        """Begin with no numbers, and with limbs that fit magnitudes up to about the largest."""
        self.rises = self.falls = self.beyond = self.outliers = self.slow_steps = 0
        self.total = self.squares = 0
        self.scale = 1
        if COMPILED:
            exponent = exponent_of(largest) - 1023 if largest else 0
            self.unit = min(max(exponent - 85, -400), 300)
            self.highs = self.lows = self.high_squares = self.mixed = self.low_squares = wide(0)

    def change_limbs(self, real: float, sign: int) -> bool:
        """Add a float, or take it away, if two limbs hold it; say whether so."""
        scaled = real * power_of_two(-self.unit)
        if not fabs(scaled) < power_of_two(90) or (scaled == 0 and real != 0):
            return False
        high = truncated(scaled * power_of_two(-45))
        rest = scaled - high * power_of_two(45)
        low = truncated(rest)
        if low != rest:
            return False
        self.highs += sign * high
        self.lows += sign * low
        self.high_squares += wide(sign * high) * high
        self.mixed += wide(sign * high) * low
        self.low_squares += wide(sign * low) * low
        return True

    def change(self, value: Any, sign: int) -> None:
        """Add a number if `sign` is 1, or take it away if that is -1."""
        self.slow_steps += self.outliers > 0
        if COMPILED and (type(value) is float or (type(value) is int and value.bit_length() <= 53)):
            if self.change_limbs(value, sign):
                return
        if value == INFINITY:
            self.rises += sign
        elif value == -INFINITY:
            self.falls += sign
        else:
            self.change_ratio(value, sign)

    def change_ratio(self, value: Any, sign: int) -> None:
        """Do as `change` for an outlier."""
        top, bottom = value.as_integer_ratio()
        if self.scale % bottom:
            factor = bottom // gcd(bottom, self.scale)
            self.scale *= factor
            self.total *= factor
            self.squares *= factor * factor
        top *= self.scale // bottom
        self.total += sign * top
        self.squares += sign * top * top
        self.outliers += sign
        if type(value) is not float and not -FLOAT_LIMIT < value < FLOAT_LIMIT:
            self.beyond += sign

    def ratios(self) -> tuple[Any, Any, Any]:
        """Return the sum times a scale, the sum of squares times its square, and that scale."""
        if not COMPILED:
            return self.total, self.squares, self.scale
        else:
            up, down = max(self.unit, 0), max(-self.unit, 0)
            total = (box(self.highs) << 45) + box(self.lows)
            squares = (box(self.high_squares) << 90) + (box(self.mixed) << 46)
            squares += box(self.low_squares)
            return (
                (self.total << down) + (total << up) * self.scale,
                (self.squares << 2 * down) + (squares << 2 * up) * self.scale * self.scale,
                self.scale << down,
            )

    def whole_sum(self) -> Any:
        """Return the sum of integers."""
        total, _, scale = self.ratios()
        return total // scale

    def mean(self, size: int, count: int, floats: int) -> float:
        """Return the sum of `size` numbers, of which some are `floats`, over a count."""
        if self.rises or self.falls:
            return NAN if self.rises and self.falls else INFINITY if self.rises else -INFINITY
        if COMPILED and not self.outliers and size < 65536:
            limbs = (self.highs << 45) + self.lows
            high = narrow(limbs >> 53) * power_of_two(53)
            low = 1.0 * narrow(limbs & ((wide(1) << 53) - 1))
            rounded = high + low
            mean = rounded_mean(rounded, low - (rounded - high), 0.0, count, True)
            return mean * power_of_two(self.unit)
        total, _, scale = self.ratios()
        try:
            return total / (scale * count)  # type: ignore[no-any-return]
        except OverflowError:
            return overflowed(total > 0, floats, self.beyond)

    def variance(self, count: int, ddof: float, root: bool, floats: int) -> float:
        """Return the variance of a count of numbers, or its `root`.

        The count times the squares, less the square of the sum, is rounded once to `spread *
        4**shift`.
        """
        if self.rises or self.falls or count <= ddof:
            return NAN
        if COMPILED and not self.outliers and count < 65536:
            spread = to_wide_float(
                count * self.high_squares - self.highs * self.highs,
                2 * (count * self.mixed - self.highs * self.lows),
                count * self.low_squares - self.lows * self.lows,
            )
            shift = self.unit
        else:
            total, squares, scale = self.ratios()
            top, bottom = count * squares - total * total, scale * scale
            bits = (top.bit_length() - bottom.bit_length()) >> 1
            spread = top / (bottom << 2 * bits) if bits > 0 else (top << -2 * bits) / bottom
            shift = bits
        result = spread / (count * (count - ddof))
        result = sqrt(result) if root else result
        shift = shift if root else 2 * shift
        if -900 < shift < 700:
            return result * power_of_two(shift)
        if result and exponent_of(result) + shift > 2046:
            return overflowed(True, floats, self.beyond)
        return ldexp(result, shift)
