"""Fixed integers or floats and their sorted order, so that a value can be replaced by its rank."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import narrow, to_float, wide
    from ...core.sorting import lower_bound, sort_places
if TYPE_CHECKING:
    from typing import Any


class Axis:
    """`order[r]` is the place of rank `r`, `ranks` the reverse, and `sorted[r]` its value.

    Integers also fall into buckets of 2**shift values from the least. `firsts` has the first rank
    of each, so that a search reads few cache lines.
    """

    def hold(self, values: Ints, floats: bool) -> None:
        """Sort the values. Ties keep their order."""
        size = self.size = values.size
        self.floats = floats
        self.order = order = Ints()
        self.ranks = Ints()
        self.sorted = Ints()
        room = Ints()
        room.resize(8 * size + 64 if COMPILED else 0)
        order.resize(size)
        self.ranks.resize(size)
        self.sorted.resize(size)
        for i in range(size):
            order.data[i] = i
        sort_places(values.data, order.data, size, room.data, floats)
        for rank in range(size):
            self.ranks.data[order.data[rank]] = rank
            self.sorted.data[rank] = values.data[order.data[rank]]
        if size and not floats:
            self.find_buckets()

    def bucket_of(self, value: int) -> int:
        """Return the bucket of a value from the least to the greatest."""
        return narrow((wide(value) - self.sorted.data[0]) >> self.shift)

    def find_buckets(self) -> None:
        """Make about one bucket for eight values; if they are dense, one for each integer."""
        spread = wide(self.sorted.data[self.size - 1]) - self.sorted.data[0]
        self.shift = 0
        while spread > self.size and spread >> self.shift > self.size >> 3:
            self.shift += 1
        self.firsts = Ints()
        for rank in range(self.size):
            while self.firsts.size <= self.bucket_of(self.sorted.data[rank]):
                self.firsts.push(rank)
        self.firsts.push(self.size)

    def value(self, rank: int) -> Any:
        """Return the value of a rank."""
        if self.floats:
            return to_float(self.sorted.data[rank])
        return self.sorted.data[rank]

    def below_doubled(self, doubled: int) -> int:
        """Count the integers below a number from `as_doubled`."""
        ceiling = (doubled + 1) >> 1
        if not self.size or ceiling <= self.sorted.data[0]:
            return 0
        if ceiling > self.sorted.data[self.size - 1]:
            return self.size
        bucket = self.bucket_of(narrow(ceiling))
        firsts = self.firsts.data
        if not self.shift:
            return firsts[bucket]  # type: ignore[no-any-return]
        return lower_bound(self.sorted.data, firsts[bucket], firsts[bucket + 1], narrow(ceiling))

    def below_real(self, bound: Any, after: bool) -> int:
        """Count the floats below a real number, or if `after` at most it."""
        low = 0
        high = self.size
        while low < high:
            middle = (low + high) >> 1
            if self.value(middle) <= bound if after else self.value(middle) < bound:
                low = middle + 1
            else:
                high = middle
        return low
