"""`SortedMultiset`: sorted integers with sums and a global shift. `_members` holds them."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints, as_position, as_word, gather_words
    from ..core.machine import as_int, as_wide, box, fits, narrow, wide
    from ..engines.ordered.members import Members
    from ._container import Container
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, SupportsIndex

    from ..engines.ordered.btree import KeyTree


class SortedMultiset(Container):
    """SortedMultiset(values=())\n--\n
    64-bit integers in sorted order, with repeats, ranks, sums and a shift of all members.

    Costs are amortised. `s[k]` is the member of rank `k`, at O(log n).

    >>> s = SortedMultiset([5, 1, 5])
    >>> s.add(3)
    >>> s.shift(10)
    >>> s.tolist(), s[1], s.bisect_left(15), s.sum(0, 2)
    ([11, 13, 15, 15], 13, 2, 24)
    """

    __slots__ = ("_members",)

    if TYPE_CHECKING:

        def __getitem__(self, index: SupportsIndex) -> int: ...
        def __iter__(self) -> Iterator[int]: ...
        def __reversed__(self) -> Iterator[int]: ...
        def tolist(self) -> list[int]: ...

    def __init__(self, values: Iterable[SupportsIndex] = ()) -> None:
        self._claim()
        self._members = Members()
        self._update(gather_words(values))
        self._members.settle()
        self._open(self._size)

    def _sorted(self) -> KeyTree:
        self._check()
        self._members.settle()
        return self._members.tree

    def _item(self, index: int) -> Any:
        return self._sorted().select(index)

    def _slice(self, start: int, stop: int) -> list[Any]:
        tree = self._sorted()
        values = Ints()
        values.reserve(stop - start)
        tree.read(tree.root, tree.height, start, stop, narrow(tree.offset), values)
        return values.export(False)  # type: ignore[no-any-return]

    def _defer(self, value: int) -> None:
        self._members.defer(value)
        self._version += 1
        self._size += 1

    def _update(self, values: Ints) -> None:
        self._members.defer_all(values)
        self._version += 1
        self._size += values.size

    def _remove(self, value: int) -> bool:
        self._check()
        if not fits(value) or not self._members.remove(narrow(value)):
            return False
        self._version += 1
        self._size -= 1
        return True

    def _rank(self, value: int) -> int:
        tree = self._sorted()
        if fits(value):
            return tree.rank(narrow(value))
        return self._size if value > 0 else 0

    def _shift(self, amount: int) -> None:
        self._members.shift(amount)
        self._version += 1

    def _distance_to_multiples(self, period: int) -> int:
        if period < 1:
            raise ValueError("k must be at least 1")
        if not fits(period >> 2):  # 0 is then the nearest multiple for every member
            period = wide(1) << 65
        return self._members.distances(period)

    def add(self, value: SupportsIndex) -> None:
        """Add one copy of `value`. O(log n). OverflowError if it does not fit 64 bits."""
        word = as_word(value)
        self._check()
        self._members.insert(word)
        self._version += 1
        self._size += 1

    def update(self, values: Iterable[SupportsIndex]) -> None:
        """Add many values, all or none. The next query by order sorts them in."""
        words = gather_words(values)
        self._check()
        self._update(words)

    def remove(self, value: SupportsIndex) -> None:
        """Remove one copy of `value`. O(log n). ValueError if there is none."""
        if not self._remove(as_wide(value)):
            raise ValueError("the value is not in the multiset")

    def discard(self, value: SupportsIndex) -> None:
        """Remove one copy of `value`, if there is one. O(log n)."""
        self._remove(as_wide(value))

    def pop(self, index: SupportsIndex = -1) -> int:
        """Remove and return the member of a given rank, by default the largest. O(log n).

        >>> SortedMultiset([4, 2, 9]).pop(0)
        2
        """
        rank = self._locate(as_position(index))
        value = box(self._sorted().select(rank))  # this can fail, so it comes first
        self._remove(as_wide(value))
        return value

    def clear(self) -> None:
        """Remove every member."""
        self._check()
        self._members = Members()
        self._version += 1
        self._size = 0

    def __contains__(self, value: SupportsIndex) -> bool:
        """Say whether `value` is a member. O(log n)."""
        number = as_wide(value)
        rank = self._rank(number)
        return rank < self._size and self._members.tree.select(rank) == number

    def count(self, value: SupportsIndex) -> int:
        """Return the number of copies of `value`. O(log n)."""
        number = as_wide(value)
        return self._rank(number + 1) - self._rank(number)

    def bisect_left(self, value: SupportsIndex) -> int:
        """Return the number of members below `value`. O(log n)."""
        return self._rank(as_wide(value))

    def bisect_right(self, value: SupportsIndex) -> int:
        """Return the number of members that are at most `value`. O(log n)."""
        return self._rank(as_wide(value) + 1)

    def floor(self, value: SupportsIndex) -> int | None:
        """Return the largest member <= `value`, else None. O(log n).

        >>> s = SortedMultiset([2, 8])
        >>> s.floor(5), s.ceiling(5), s.floor(1)
        (2, 8, None)
        """
        rank = self._rank(as_wide(value) + 1)
        return self._members.tree.select(rank - 1) if rank else None

    def ceiling(self, value: SupportsIndex) -> int | None:
        """Return the smallest member >= `value`, else None. O(log n)."""
        rank = self._rank(as_wide(value))
        return self._members.tree.select(rank) if rank < self._size else None

    def sum(self, start: SupportsIndex = 0, stop: SupportsIndex | None = None) -> int:
        """Return the sum of the members of ranks `start..stop`, by default all. O(log n)."""
        begin = as_position(start)
        end = self._stop(begin, stop)
        tree = self._sorted()
        return box(tree.prefix(end) - tree.prefix(begin))

    def shift(self, amount: SupportsIndex) -> None:
        """Add `amount` to every member. O(1). OverflowError if one would leave 64 bits."""
        change = as_wide(amount)
        self._check()
        self._shift(change)

    def distance_to(self, point: SupportsIndex) -> int:
        """Return the sum of `abs(member - point)`. O(log n).

        >>> SortedMultiset([1, 5, 9]).distance_to(4)
        9
        """
        number = as_int(point)
        below = self._rank(as_wide(number))
        tree = self._members.tree
        total = box(tree.prefix(self._size) - 2 * tree.prefix(below))
        return total + number * (2 * below - self._size)

    def distance_to_multiples(self, k: SupportsIndex) -> int:
        """Return the sum of each member's distance to the nearest multiple of `k` >= 1.

        O(min(n, (1 + spread / k) log n)), where the spread is the largest minus the smallest.

        >>> SortedMultiset([-1, 4, 10]).distance_to_multiples(5)
        2
        """
        period = as_wide(k)
        self._check()
        return box(self._distance_to_multiples(period))
