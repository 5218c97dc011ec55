"""`SortedMultiset`: sorted integers with sums and a global shift, over `engines/multiset`."""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.batches import export, gather_words
    from ..core.ints import Ints, refuse_overflow
    from ..core.machine import (
        as_int,
        as_position,
        as_start,
        as_stop,
        as_wide,
        box,
        fits,
        narrow,
        wide,
    )
    from ..core.values import as_doubled, as_exact, as_word
    from ..engines.multiset.members import Members
    from .bases.dense import Dense, plain_slice
    from .bases.iteration import PageIterator
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, SupportsFloat, SupportsIndex

    from ..engines.multiset.btree import KeyTree

FLOAT_MEMBERS = "; for sorted floats, use SortedList"


class SortedMultiset(Dense):
    """SortedMultiset(values=())\n--\n
    64-bit integers in sorted order, with repeats, ranks, sums and a shift of all members.

    Costs are amortised. `s[k]` is the member of rank `k`, at O(log n).

    >>> s = SortedMultiset([5, 1, 5])
    >>> s.add(3)
    >>> s.shift(10)
    >>> s.tolist(), s[1], s.bisect_left(15), s.sum(0, 2)
    ([11, 13, 15, 15], 13, 2, 24)
    """

    __slots__ = ("_members_",)

    def __init__(self, values: Iterable[SupportsIndex] = ()) -> None:
        self._begin_init_()
        self._members_ = Members()
        self._members_.defer_all(gather_words(values, FLOAT_MEMBERS))
        self._members_.settle()
        self._end_init_(self._members_.size)

    def _sorted_(self) -> KeyTree:
        """Return the tree with every member in it."""
        if self._members_.tree.size < self._size_:
            self._begin_()
            self._members_.settle()
            self._commit_(changed=False)
        return self._members_.tree

    def _changed_(self) -> None:
        self._size_ = self._members_.size
        self._commit_()

    def _item_(self, index: int) -> Any:
        return self._sorted_().select(index)

    def _export_(self, start: int, stop: int, as_array: bool) -> Any:
        tree = self._sorted_()
        values = Ints()
        values.reserve(stop - start)
        tree.read(tree.root, tree.height, start, stop, narrow(tree.offset), values)
        return export(values, False, as_array)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._export_(start, stop, False)  # type: ignore[no-any-return]

    if ARRAYS:

        def _array_(self) -> Any:
            return self._export_(0, self._size_, True)

    def _remove_(self, doubled: int) -> bool:
        """Remove one copy of a number from `as_doubled`; say whether there was one."""
        self._begin_()
        found = (
            not doubled & 1 and fits(doubled >> 1) and self._members_.remove(narrow(doubled >> 1))
        )
        if found:
            self._changed_()
        self._commit_(changed=False)
        return found

    def _below_(self, doubled: int) -> int:
        """Count the members below a number from `as_doubled`."""
        tree = self._sorted_()
        value = (doubled + 1) >> 1
        if fits(value):
            return tree.rank(narrow(value))
        return self._size_ if value > 0 else 0

    def add(self, value: SupportsIndex) -> None:
        """Add one copy of `value`. O(log n). OverflowError if it does not fit 64 bits."""
        word = as_word(value, FLOAT_MEMBERS)
        with self._lock_():
            self._begin_()
            self._members_.insert(word)
            self._changed_()

    def update(self, values: Iterable[SupportsIndex]) -> None:
        """Add many values, all or none. The next query by order sorts them in.

        O(log n) each, amortised.
        """
        words = gather_words(values, FLOAT_MEMBERS)
        with self._lock_():
            self._members_.waiting.listed.reserve(words.size)
            self._begin_()
            self._members_.defer_all(words)
            self._changed_()

    def remove(self, value: SupportsFloat) -> None:
        """Remove one copy of `value`. O(log n). ValueError if there is none."""
        doubled = as_doubled(value)
        with self._lock_():
            found = self._remove_(doubled)
        if not found:
            raise ValueError("the value is not in the multiset")

    def discard(self, value: SupportsFloat) -> None:
        """Remove one copy of `value`, if there is one. O(log n)."""
        doubled = as_doubled(value)
        with self._lock_():
            self._remove_(doubled)

    def pop(self, index: SupportsIndex = -1) -> int:
        """Remove and return the member of a given rank, by default the largest. O(log n).

        >>> SortedMultiset([4, 2, 9]).pop(0)
        2
        """
        place = as_position(index)
        with self._lock_():
            rank = self._locate_(place)
            value = box(self._sorted_().select(rank))  # this can fail, so it comes first
            self._remove_(2 * as_wide(value))
            return value

    def __setitem__(self, index: object, value: object) -> None:
        raise TypeError("a SortedMultiset keeps its own order; use add and remove")

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        """Remove the member of a given rank, or those of a slice. O(log n) each."""
        if type(index) is not slice:
            SortedMultiset.pop(self, index)
            return
        part = plain_slice(index)
        with self._lock_():
            doomed = gather_words(self._items_(part), "")
            if doomed.size:
                self._begin_()
                for i in range(doomed.size):
                    self._members_.remove(doomed.data[i])
                self._changed_()

    def clear(self) -> None:
        """Remove every member. O(n)."""
        members = Members()
        with self._lock_():
            self._begin_()
            self._members_ = members
            self._changed_()

    def __contains__(self, value: SupportsFloat) -> bool:
        """Say whether `value`, any real number, is a member. O(log n)."""
        doubled = as_doubled(value)
        with self._lock_():
            rank = self._below_(doubled)
            return rank < self._size_ and 2 * wide(self._members_.tree.select(rank)) == doubled

    def count(self, value: SupportsFloat) -> int:
        """Return the number of copies of `value`. O(log n)."""
        doubled = as_doubled(value)
        with self._lock_():
            return self._below_(doubled | 1) - self._below_(doubled)

    def bisect_left(self, value: SupportsFloat) -> int:
        """Return the number of members below `value`, which is any real number. O(log n).

        >>> SortedMultiset([1, 3, 5, 7]).bisect_left(2.5)
        1
        """
        doubled = as_doubled(value)
        with self._lock_():
            return self._below_(doubled)

    def bisect_right(self, value: SupportsFloat) -> int:
        """Return the number of members that are at most `value`. O(log n)."""
        doubled = as_doubled(value)
        with self._lock_():
            return self._below_(doubled | 1)

    def _nearest_(self, doubled: int, down: bool) -> int | None:
        """Return the last member below a bound of `_below_` if `down`, else the next one."""
        with self._lock_():
            tree = self._sorted_()
            bound = (doubled + 1) >> 1
            if fits(bound):
                leaf = tree.descend(narrow(bound))
                slot = tree.slots[0] - down
                if 0 <= slot < leaf.size:
                    return leaf.keys[slot] + narrow(tree.offset)
            rank = self._below_(doubled) - down
            return tree.select(rank) if 0 <= rank < self._size_ else None

    def floor(self, value: SupportsFloat) -> int | None:
        """Return the largest member <= `value`, else None. O(log n).

        >>> s = SortedMultiset([2, 8])
        >>> s.floor(5), s.ceiling(5), s.floor(1)
        (2, 8, None)
        """
        return self._nearest_(as_doubled(value) | 1, True)

    def ceiling(self, value: SupportsFloat) -> int | None:
        """Return the smallest member >= `value`, else None. O(log n)."""
        return self._nearest_(as_doubled(value), False)

    def lower(self, value: SupportsFloat) -> int | None:
        """Return the largest member < `value`, else None. O(log n)."""
        return self._nearest_(as_doubled(value), True)

    def higher(self, value: SupportsFloat) -> int | None:
        """Return the smallest member > `value`, else None. O(log n)."""
        return self._nearest_(as_doubled(value) | 1, False)

    def irange(
        self,
        minimum: SupportsFloat | None = None,
        maximum: SupportsFloat | None = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[int]:
        """Yield the members from `minimum` to `maximum`; None is no limit. O(log n) to start.

        >>> list(SortedMultiset([1, 3, 5, 7]).irange(3, 7, (True, False)))
        [3, 5]
        """
        low = -(wide(1) << 66)
        high = wide(1) << 66
        if minimum is not None:
            low = as_doubled(minimum) | (0 if inclusive[0] else 1)
        if maximum is not None:
            high = as_doubled(maximum) | (1 if inclusive[1] else 0)
        backward = bool(reverse)
        iterator = PageIterator()
        with self._lock_():
            return iterator.begin(self, self._below_(low), self._below_(high), backward)

    def sum(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the sum of the members of ranks `start..stop`, by default all. O(log n).

        >>> SortedMultiset([9, 1, 5]).sum(0, 2)  # the two smallest
        6
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            tree = self._sorted_()
            return box(tree.prefix(end) - tree.prefix(begin))

    def shift(self, amount: SupportsIndex) -> None:
        """Add `amount` to every member. O(1). OverflowError if one would leave 64 bits."""
        change = as_exact(amount, FLOAT_MEMBERS, -1)
        with self._lock_():
            self._begin_()
            if not self._members_.shift(change):
                self._commit_(changed=False)
                refuse_overflow()
            self._changed_()

    def distance_to(self, point: SupportsIndex) -> int:
        """Return the sum of `abs(member - point)`. O(log n).

        >>> SortedMultiset([1, 5, 9]).distance_to(4)
        9
        """
        number = as_int(point)
        with self._lock_():
            below = self._below_(2 * as_wide(number))
            tree = self._members_.tree
            total = box(tree.prefix(self._size_) - 2 * tree.prefix(below))
            return total + number * (2 * below - self._size_)

    def distance_to_multiples(self, k: SupportsIndex) -> int:
        """Return the sum of each member's distance to the nearest multiple of `k` >= 1.

        O(min(n, (1 + spread / k) log n)), where the spread is the largest minus the smallest.

        >>> SortedMultiset([-1, 4, 10]).distance_to_multiples(5)
        2
        """
        period = as_wide(k)
        with self._lock_():
            if period < 1:
                raise ValueError("k must be at least 1")
            self._begin_()
            # From 2**65 on, 0 is the nearest multiple for every member.
            return box(self._members_.distances(min(period, wide(1) << 65)))
