"""An integer or a float at every point of a line, exactly, over a `StepTree`.

The tree holds fixed-point numbers, here called units: a value minus the default, times 2**scale.
For integers the scale is 0. For floats it grows until every number that was given is a whole number
of units, so that nothing rounds until a value is read. No value is further than `bound` units from
the default, a loose limit that lets most updates skip the exact test for overflow.
"""

from __future__ import annotations

from math import inf, nextafter

from ...core.flags import COMPILED, TYPE_CHECKING
from ...core.lengths import fixed_point, last_key
from ...core.values import FLOAT_LIMIT
from ...interop.arrays import typed_array

if not COMPILED:
    from ...core.ints import refuse_overflow
    from ...core.lists import prefetch_object
    from ...core.machine import words_in
    from .arranging import arranged
    from .entries import Entries
    from .step_tree import StepTree
if TYPE_CHECKING:
    from typing import Any

    from ...core.coordinates import Span
    from ...core.lengths import Length

WORD_LIMIT = 1 << 63
WIDE_LIMIT = 1 << 117  # the sum of a few such numbers still converts to a wide


class StepFunction(StepTree):
    """`origin` is the default in units. A `bound` up to `room` needs no second look."""

    def __init__(self, default: Any) -> None:
        StepTree.__init__(self)
        self.default = default
        self.floats = type(default) is float
        self.scale: Any = 0
        self.origin: Any = 0
        self.bound: Any = 0
        self.origin = self.units(default)
        self.convert(0, self.small)

    def convert(self, shift: Any, small: bool) -> None:
        """Make the units 2**shift times finer, in a tree that is `small` or not. O(n)."""
        scale = self.scale + shift
        origin = self.origin << shift
        bound = self.bound << shift
        room = (FLOAT_LIMIT << scale if self.floats else WORD_LIMIT) - 1 - abs(origin)
        room = min(room, WIDE_LIMIT) if small else room
        self.rebuild(shift, small)
        self.scale, self.origin, self.bound, self.room = scale, origin, bound, room
        self.dirty = False

    def copy(self) -> StepFunction:
        """Return a function with the same values. O(n)."""
        clone = StepFunction(self.default)
        clone.convert(self.scale - clone.scale, self.small)
        clone.bound = self.bound
        clone.load(Entries(self.read(0, self.size, False), self.read(0, self.size, True)))
        clone.fill(self.steps(0, self.size))
        clone.commit()
        return clone

    def units(self, number: Any) -> Any:
        """Return an integer or a finite float in units, which may first make those finer."""
        if type(number) is int:
            return number << self.scale if self.floats else number
        top, bottom = number.as_integer_ratio()
        return self.in_units(top, bottom.bit_length() - 1)

    def in_units(self, top: Any, bits: Any) -> Any:
        """Return `top / 2**bits` in units, which may first make those finer."""
        if bits > self.scale:
            shift = (bits | 15) + 1 - self.scale  # in strides, since each change costs O(n)
            self.convert(shift, self.small and self.bound << shift < WIDE_LIMIT)
        return top << self.scale - bits

    def rounded(self, units: Any) -> Any:
        """Return the value that is some units from the default."""
        if self.floats:
            return (self.origin + units) / (1 << self.scale) if units else self.default
        return self.origin + units

    def admit(self, low: Any, high: Any) -> None:
        """Allow for new values from `low` to `high` units, or refuse them as too large."""
        if self.floats:
            if max(self.origin + high, -self.origin - low) >= FLOAT_LIMIT << self.scale:
                raise OverflowError("a value would be too large for a float")
        elif not -WORD_LIMIT <= self.origin + low <= self.origin + high < WORD_LIMIT:
            refuse_overflow()
        bound = max(high, -low, self.extreme(-inf, inf, True), -self.extreme(-inf, inf, False))
        if self.logged:  # a rollback may bring back the values from before
            bound = max(bound, self.bound)
        if self.small and bound >= WIDE_LIMIT:
            self.convert(0, False)
        self.bound = bound

    def add(self, span: Span, units: Any) -> None:
        """Add to the values of a span that is not empty."""
        bound = self.bound + abs(units)
        if bound > self.room:
            low = self.extreme(span.start, span.stop, False)
            self.admit(low + units, self.extreme(span.start, span.stop, True) + units)
        else:
            self.bound = bound
        self.change_step(span.start, span.first, units, True)
        self.change_step(span.stop, span.last, -units, True)

    def all_units(self, numbers: list[Any]) -> list[Any]:
        """Return many numbers in units, which must not get finer once steps are logged."""
        if not self.floats:
            return numbers
        amounts = []
        for number in numbers:
            self.units(number)
        for number in numbers:
            amounts.append(self.units(number))
        return amounts

    def can_load(self, amounts: list[Any]) -> bool:
        """Say whether the tree is empty, and no order of adding some units could overflow."""
        limit = FLOAT_LIMIT << self.scale if self.floats else WORD_LIMIT
        return not self.size and sum(map(abs, amounts)) + abs(self.origin) < limit

    def add_all(self, spans: list[Span], amounts: list[Any]) -> None:
        """Add some units to each span in turn. Into an empty tree, that is one sort."""
        if len(spans) < 64 or not self.can_load(amounts):
            for i in range(len(spans)):
                span = spans[i]
                if span.start < span.stop:
                    self.add(span, amounts[i])
            return
        keys: list[Any] = []
        points: list[Any] = []
        places: list[int] = []
        for i in range(len(spans)):
            span = spans[i]
            if span.start < span.stop:
                keys += span.start, span.stop
                places += 2 * i, 2 * i + 1
            points += span.first, span.last
        entries = arranged(keys, places)
        points = list(map(points.__getitem__, entries.items))
        order = typed_array("q", entries.items)
        self.load_ends(entries.keys, points, order, amounts)

    def load_ends(self, keys: list[Any], points: list[Any], ends: Any, amounts: list[Any]) -> None:
        """If it `can_load`: add some units to ranges, given the keys of their ends in order.

        The array `ends` has 2r beside the start of range r, and 2r + 1 beside its stop.
        """
        order = words_in(ends, len(keys))
        kept_keys, kept_points, steps = [], [], []
        first = step = value = bound = 0
        for i in range(len(keys)):
            if i + 16 < len(keys):
                prefetch_object(amounts, order[i + 16] >> 1)
            amount = amounts[order[i] >> 1]
            step = step - amount if order[i] & 1 else step + amount
            if i + 1 == len(keys) or keys[i + 1] != keys[i]:
                if step:
                    kept_keys.append(keys[first])
                    kept_points.append(points[first])
                    steps.append(step)
                    value += step
                    bound = max(bound, abs(value))
                first = i + 1
                step = 0
        if self.small and bound >= WIDE_LIMIT:
            self.convert(0, False)
        self.bound = bound
        self.load(Entries(kept_keys, kept_points))
        self.fill(steps)

    def set(self, span: Span, units: Any) -> None:
        """Set the values of a span that is not empty."""
        units -= self.origin
        if abs(units) > min(self.bound, self.room):
            self.admit(units, units)
        self.assign(span.start, span.stop, span.first, span.last, units)

    def integral(self, start: Any, stop: Any) -> Any:
        """Return the integral from one key to another, in units times 2**1074."""
        for end in (start, stop):
            if abs(end) == inf:
                self.seek(end, end < 0)
                if self.origin + self.value():
                    raise ValueError("an integral needs a finite range, or the value 0 beyond one")
        area = self.origin * (fixed_point(stop) - fixed_point(start))
        return area + self.area(stop, fixed_point) - self.area(start, fixed_point)

    def goal(self, value: Any, above: bool) -> Any:
        """Return the units from which a rounded value is at least a number, or at most."""
        sign = 1 if above else -1
        limit = FLOAT_LIMIT if self.floats else 2 * WORD_LIMIT
        if not -limit < value < limit:
            return (4 * limit << self.scale) * (1 if value > 0 else -1)
        top, bottom = value.as_integer_ratio()
        if not self.floats:
            return -sign * (-sign * top // bottom) - self.origin
        enough = sign * float(value)  # the first float that is enough, seen from the goal's side
        if sign * enough < value if above else sign * enough > value:
            enough = nextafter(enough, inf)
        midpoint = (exact_sum(enough, nextafter(enough, -inf)) << self.scale) >> 1075
        if midpoint <= -limit << self.scale:
            midpoint += 1
        elif midpoint < limit << self.scale and midpoint / (1 << self.scale) < enough:
            midpoint += 1  # it rounds down
        return sign * midpoint - self.origin

    def piece(self, goal: Any, start: Any, stop: Any, above: bool, back: bool) -> int:
        """Find the first piece of a range, or with `back` the last, whose units reach a goal.

        Return how many keys lie at or before its start, or -1 if there is none.
        """
        last = self.bisect(stop, False)
        first = self.bisect(start, True)
        units = self.value()
        at_start = units >= goal if above else units <= goal
        if at_start and not back:
            return first
        rank = self.search(self.root, first, last, goal, above, back)
        if rank >= 0:
            return rank + 1
        return first if at_start else -1

    def first_point(self, goal: Any, span: Span, above: bool) -> Any:
        """Return the first coordinate of a span whose units reach a goal, or None."""
        rank = self.piece(goal, span.start, span.stop, above, False)
        if rank > 0 and self.at(rank - 1, False) > span.start:
            return self.at(rank - 1, True)
        return span.first if rank >= 0 else None

    def last_point(self, goal: Any, span: Span, above: bool) -> Any:
        """Return where the last piece of a span whose units reach a goal ends, or None."""
        rank = self.piece(goal, span.start, span.stop, above, True)
        if 0 <= rank < self.size and self.at(rank, False) < span.stop:
            return self.at(rank, True)
        return span.last if rank >= 0 else None

    def gap(self, goal: Any, span: Span, length: Length) -> Any:
        """Return the first coordinate from which the units stay at most a goal for a length."""
        start = span.start
        point = span.first
        while True:
            rank = self.piece(goal, start, span.stop, False, False)
            if rank < 0:
                return None
            if rank and self.at(rank - 1, False) > start:
                start = self.at(rank - 1, False)
                point = self.at(rank - 1, True)
            rank = self.piece(goal + 1, start, span.stop, True, False)
            if rank < 0:
                stop = min(span.stop, last_key(point)) if length.bottom else span.stop
                return length.first_fit(point, start, stop)
            stop = self.at(rank - 1, False)
            found = length.first_fit(point, start, stop)
            if found is not None:
                return found
            start = stop


def exact_sum(first: float, second: float) -> Any:
    """Return the sum of two floats, times 2**1074. An infinity counts as 2**1024."""
    total = 0
    for number in (first, second):
        if abs(number) == inf:
            top, bottom = 1 << 1024 if number > 0 else -1 << 1024, 1
        else:
            top, bottom = number.as_integer_ratio()
        total += (top << 1074) // bottom
    return total
