"""The gcd of a stack, without the stack: a list of the places where the running gcd changes.

Each change divides the gcd by 2 or more, so there are at most 64 of them, whatever the depth. For
12, 24, 18, 30, 5 the running gcds are 12, 12, 6, 6, 1, and the steps are:

    depths   0   1   3   5      from this many values on ...
    gcds     0  12   6   1      ... the gcd is this
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.machine import divides, word_gcd


class GcdStack:
    """`size` words, whose gcd is `gcds[top]`. Compiled, a gcd of 2**63 wraps to its negative."""

    def __init__(self) -> None:
        self.size = self.top = 0
        if not COMPILED:
            self.depths = [0] * 66
            self.gcds = [0] * 66

    def push(self, value: int) -> None:
        """Add a value on top."""
        common = self.gcds[self.top]
        self.size += 1
        if common != 1 and common != value and not divides(common, value):
            self.top += 1
            self.depths[self.top] = self.size
            self.gcds[self.top] = word_gcd(common, value)

    def extend(self, values: list[int], count: int) -> None:
        """Push each value."""
        for i in range(count):
            self.push(values[i])

    def drop(self, count: int) -> None:
        """Remove the newest values."""
        self.size -= count
        while self.depths[self.top] > self.size:
            self.top -= 1
