"""An integer or a float at every point of a line, exactly, over a `StepTree`.

The tree holds *units*: a value minus the default, times 2**scale. For integers the scale is 0. For
floats it grows until every number that was given is a whole number of units, so that nothing rounds
until a value is read. No value is further than `bound` units from the default, a loose limit that
lets most updates skip the exact test for overflow.
"""

from __future__ import annotations

from math import inf, nextafter

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import refuse_overflow
    from .steps import StepTree
if TYPE_CHECKING:
    from typing import Any

WORD_LIMIT = 1 << 63
WIDE_LIMIT = 1 << 117  # the sum of a few such numbers still converts to a wide
FLOAT_LIMIT = (1 << 1024) - (1 << 970)  # the least that rounds to infinity


class Levels(StepTree):
    """`origin` is the default in units. A `bound` up to `room` needs no second look."""

    def begin(self, default: Any) -> None:
        """Begin with the default everywhere."""
        self.default = default
        self.floats = type(default) is float
        self.scale: Any = 0
        self.origin: Any = 0
        self.bound: Any = 0
        self.clear()
        self.origin = self.units(default)
        self.measure_room()

    def measure_room(self) -> None:
        """Compute `room`."""
        self.room: Any = (
            (FLOAT_LIMIT << self.scale if self.floats else WORD_LIMIT) - 1 - abs(self.origin)
        )
        if self.small:
            self.room = min(self.room, WIDE_LIMIT)

    def commit(self) -> None:
        """Keep the changes of this call. An empty line forgets its scale."""
        if not self.size and self.bound:
            self.begin(self.default)
        self.torn = False

    def units(self, number: Any) -> Any:
        """Return an integer or a finite float in units, which may first make those finer."""
        if type(number) is int:
            return number << self.scale if self.floats else number
        top, bottom = number.as_integer_ratio()
        return self.in_units(top, bottom.bit_length() - 1)

    def in_units(self, top: Any, bits: Any) -> Any:
        """Do `units` for `top / 2**bits`."""
        if bits > self.scale:
            shift = (bits | 15) + 1 - self.scale  # in strides, since each change costs O(n)
            was_torn = self.torn
            self.convert(shift, self.small and self.bound << shift < WIDE_LIMIT)
            self.scale += shift
            self.origin <<= shift
            self.bound <<= shift
            self.measure_room()
            self.torn = was_torn
        return top << self.scale - bits

    def rounded(self, units: Any) -> Any:
        """Return the value that is some units from the default."""
        if self.floats:
            return (self.origin + units) / (1 << self.scale) if units else self.default
        return self.origin + units

    def span(self, start: Any, stop: Any, highest: bool) -> Any:
        """Return the extreme of a range that is not empty, in units. None is no limit."""
        if start is None:
            self.go(1 if self.size and self.at(0, False) == -inf else 0)
        else:
            self.seek(start, True)
        if stop is None and self.size and type(last := self.root.keys[self.root.size - 1]) is float:
            stop = last if last == inf else None
        return self.extreme(stop, highest)

    def admit(self, low: Any, high: Any) -> None:
        """Allow for new values from `low` to `high` units, or refuse them as too large."""
        if self.floats and max(self.origin + high, -self.origin - low) >= FLOAT_LIMIT << self.scale:
            raise OverflowError("a value would be too large for a float")
        if (
            not self.floats
            and not -WORD_LIMIT <= self.origin + low <= self.origin + high < WORD_LIMIT
        ):
            refuse_overflow()
        bound = max(high, -low, self.span(None, None, True), -self.span(None, None, False))
        if self.small and bound >= WIDE_LIMIT:
            was_torn = self.torn
            self.convert(0, False)
            self.measure_room()
            self.torn = was_torn
        self.bound = bound

    def add(self, start: Any, stop: Any, amount: Any) -> None:
        """Add a number to a range that is not empty."""
        units = self.units(amount)
        bound = self.bound + abs(units)
        if bound > self.room:
            self.admit(self.span(start, stop, False) + units, self.span(start, stop, True) + units)
        else:
            self.bound = bound
        if type(stop) is not int and type(stop) is not float:
            self.seek(stop, False)  # its comparisons may raise, and must do so before any change
        self.step(start, units)
        self.step(stop, -units)

    def add_all(self, starts: list[Any], stops: list[Any], amounts: list[Any]) -> None:
        """Add to many ranges in turn, all or none."""
        done = 0
        try:
            while done < len(starts):
                self.torn = False
                if starts[done] < stops[done]:
                    self.add(starts[done], stops[done], amounts[done])
                self.torn = True
                done += 1
        except BaseException:
            if not self.torn:
                self.torn = True
                for i in range(done - 1, -1, -1):
                    if starts[i] < stops[i]:
                        self.add(starts[i], stops[i], -amounts[i])
                self.torn = False
            raise

    def set(self, start: Any, stop: Any, units: Any) -> None:
        """Give a range that is not empty a value, in units."""
        units -= self.origin
        if abs(units) > min(self.bound, self.room):
            self.admit(units, units)
        self.assign(start, stop, units)

    def goal(self, value: Any, above: bool) -> Any:
        """Return the units from which a rounded value is at least a number, or at most."""
        sign = 1 if above else -1
        value *= sign
        limit = FLOAT_LIMIT if self.floats else 2 * WORD_LIMIT
        if not -limit < value < limit:
            return sign * (4 * limit << self.scale) * (1 if value > 0 else -1)
        top, bottom = value.as_integer_ratio()
        if self.floats:  # the midpoint below the first float that is enough
            least = float(value) if float(value) >= value else nextafter(float(value), inf)
            top, bottom = exact_sum(least, nextafter(least, -inf))
            top = (top << self.scale) // (2 * bottom)
            top += -limit << self.scale >= top or (
                top < limit << self.scale and top / (1 << self.scale) < least
            )
            return sign * top - self.origin
        return -sign * (-top // bottom) - self.origin

    def first(self, goal: Any, start: Any, stop: Any, above: bool) -> Any:
        """Return the first coordinate of a range whose units reach a goal, or None."""
        rank = self.bisect(start, True)
        units = self.value()
        if not (units >= goal if above else units <= goal):
            rank = self.find(self.root, self.height, rank, goal, above)
            start = None if rank < 0 else self.at(rank, False)
        return (
            None
            if start is None or start == inf or (stop is not None and not start < stop)
            else start
        )

    def gap(self, length: Any, goal: Any, start: Any, stop: Any) -> Any:
        """Return where the units first stay at most a goal for a length, or None."""
        while (start := self.first(goal, start, stop, False)) is not None:
            end = start + length
            if stop is not None and end > stop:
                return None
            obstacle = self.first(goal + 1, start, end, True)
            if obstacle is None:
                break
            start = obstacle
        return start


def exact_sum(first: float, second: float) -> tuple[Any, Any]:
    """Return the sum of two floats as a ratio. An infinity counts as 2**1024."""
    total = 0
    for number in (first, second):
        top, bottom = (
            (1 << 1024 if number > 0 else -1 << 1024, 1)
            if abs(number) == inf
            else number.as_integer_ratio()
        )
        total += (top << 1074) // bottom
    return total, 1 << 1074
