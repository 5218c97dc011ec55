"""`SortedList`: any ordered values, with the calls of sortedcontainers, over `counted_tree`."""

from __future__ import annotations

from _collections_abc import MutableSequence, Sequence
from _operator import eq, ge, gt, le, lt, ne

from ..core.arrays import listed
from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.machine import as_position
    from ..engines.ordered.arranging import add_all
    from ..engines.ordered.counted_tree import CountedTree
    from ._dense import Dense, plain_slice
    from ._iteration import PageIterator
    from ._keyed import as_key, iterate_between, nearest, rank_of, remove_ranks
    from ._repr import full_repr
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, SupportsIndex

    from typing_extensions import Self

KEEPS_ORDER = "a SortedList keeps its own order; use "


class SortedList(Dense):
    """SortedList(iterable=None, key=None)\n--\n
    Values in the order of themselves or of `key(value)`. Ties stay in the order of arrival.

    It has the calls of sortedcontainers' `SortedList` and `SortedKeyList`. Each costs O(log n),
    plus, with `key`, the values whose keys tie.

    >>> board = SortedList([("bo", 7), ("al", 9)], key=lambda entry: -entry[1])
    >>> board.add(("cy", 8))
    >>> board[:2], board.index(("bo", 7))
    ([('al', 9), ('cy', 8)], 2)
    """

    __slots__ = ("_key_", "_tree_")

    def __init__(
        self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None
    ) -> None:
        self._begin_init_()
        if key is not None and not callable(key):
            raise TypeError("key must be callable")
        self._key_ = key
        tree = self._tree_ = CountedTree()
        self._set_engine_(tree)
        tree.start(key is not None)
        if iterable is not None:
            keys, items = self._entries_(iterable)
            add_all(tree, keys, items)
        tree.commit()
        self._end_init_(tree.size)

    def _checked_tree_(self) -> CountedTree:
        """Return the tree, of a list that is initialised."""
        self._require_init_()
        return self._tree_

    def _key_of_(self, value: Any) -> Any:
        self._checked_tree_()
        key = self._key_
        return as_key(value if key is None else key(value), -1)

    def _entries_(self, iterable: Iterable[Any]) -> tuple[list[Any], list[Any]]:
        """Return the keys of some values and, if they differ, the values."""
        values = listed(iterable)
        keys = values if self._key_ is None else list(map(self._key_, values))
        for i in range(len(keys)):
            as_key(keys[i], i)
        return keys, [] if self._key_ is None else values

    def _item_(self, index: int) -> Any:
        return self._tree_.at(index, self._tree_.paired)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._tree_.read(start, stop, self._tree_.paired)

    def _options_(self) -> dict[str, Any]:
        return {} if self._key_ is None else {"key": self._key_}

    def __repr__(self) -> str:
        return full_repr(self, list)

    @property
    def key(self) -> Callable[[Any], Any] | None:
        """The function that gives a value's key, or None."""
        with self._lock_():
            return self._key_

    def add(self, value: Any) -> None:
        """Add a value, after those that tie with it. ValueError for NaN. O(log n)."""
        key = self._key_of_(value)
        with self._lock_():
            self._begin_()
            self._tree_.seek(key, True)
            self._tree_.insert(key, value)
            self._commit_()

    def update(self, iterable: Iterable[Any]) -> None:
        """Add many values, all or none. O(log n) each."""
        self._checked_tree_()
        keys, items = self._entries_(iterable)
        with self._lock_():
            self._begin_()
            if keys:
                add_all(self._tree_, keys, items)
                self._commit_()

    def clear(self) -> None:
        """Remove every value. O(n)."""
        with self._lock_():
            self._begin_()
            self._tree_.load([], [])
            self._commit_()

    def _finds_(self, key: Any, value: Any, start: int) -> bool:
        """Go to the first value from rank `start` on that equals one; say whether there is one."""
        tree = self._tree_
        if not tree.paired and not start:
            return tree.find(key)
        for rank in range(max(tree.bisect(key, False), start), tree.size):
            if tree.at(rank, False) != key:
                break
            if tree.at(rank, tree.paired) == value:
                return True
        return False

    def __contains__(self, value: Any) -> bool:
        """Say whether a value is in the list. O(log n)."""
        if not self._checked_tree_().size:
            return False
        key = self._key_of_(value)
        with self._lock_():
            return self._finds_(key, value, 0)

    def _discard_(self, value: Any) -> bool:
        key = self._key_of_(value) if self._size_ else value
        with self._lock_():
            self._begin_()
            if not self._finds_(key, value, 0):
                return False
            self._tree_.remove(1)
            self._commit_()
            return True

    def discard(self, value: Any) -> None:
        """Remove the first value that equals `value`, if there is one. O(log n)."""
        self._discard_(value)

    def remove(self, value: Any) -> None:
        """Remove the first value that equals `value`. ValueError if there is none. O(log n)."""
        if not self._discard_(value):
            raise ValueError(f"{value!r} not in list")

    def _pop_(self, index: SupportsIndex) -> Any:
        place = as_position(index)
        with self._lock_():
            rank = self._locate_(place)
            self._begin_()
            value = self._tree_.at(rank, self._tree_.paired)
            self._tree_.remove(1)
            self._commit_()
            return value

    def pop(self, index: SupportsIndex = -1) -> Any:
        """Remove and return the value of a rank, by default the largest. IndexError if none.

        O(log n).
        """
        return self._pop_(index)

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        """Remove the value of a rank, or those of a slice. O(log n)."""
        if type(index) is not slice:
            self._pop_(index)
            return
        part = plain_slice(index)
        with self._lock_():
            self._begin_()
            ranks = range(self._size_)[part]
            if ranks:
                remove_ranks(self._tree_, ranks)
                self._commit_()

    def count(self, value: Any) -> int:
        """Return how many values equal `value`. O(log n)."""
        key = self._key_of_(value) if self._size_ else value
        with self._lock_():
            tree = self._tree_
            if not tree.paired:
                return tree.bisect(key, True) - tree.bisect(key, False)
            count = start = 0
            while self._finds_(key, value, start):
                start = tree.cursor.rank() + 1
                count += 1
            return count

    def index(
        self, value: Any, start: SupportsIndex | None = None, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first rank in `start..stop` that holds `value`, or raise ValueError.

        O(log n).
        """
        part = plain_slice(slice(start, stop))
        key = self._key_of_(value) if self._size_ else value
        with self._lock_():
            first, last, _ = part.indices(self._size_)
            if (
                first < last
                and self._finds_(key, value, first)
                and self._tree_.cursor.rank() < last
            ):
                return self._tree_.cursor.rank()
        raise ValueError(f"{value!r} is not in list")

    def bisect_left(self, value: Any) -> int:
        """Return the rank that `value` would take before those that tie with it. O(log n)."""
        return rank_of(self, self._checked_tree_(), self._key_of_(value), False)

    def bisect_right(self, value: Any) -> int:
        """Return the rank that `value` would take after those that tie with it. O(log n)."""
        return rank_of(self, self._checked_tree_(), self._key_of_(value), True)

    def bisect(self, value: Any) -> int:
        """Return the rank that `value` would take after its ties, as `bisect_right` does.

        O(log n).
        """
        return rank_of(self, self._checked_tree_(), self._key_of_(value), True)

    def bisect_key_left(self, key: Any) -> int:
        """Return how many values have a key below `key`. O(log n)."""
        return rank_of(self, self._checked_tree_(), key, False)

    def bisect_key_right(self, key: Any) -> int:
        """Return how many values have a key of at most `key`. O(log n)."""
        return rank_of(self, self._checked_tree_(), key, True)

    def bisect_key(self, key: Any) -> int:
        """Return how many values have a key of at most `key`, as `bisect_key_right` does.

        O(log n).
        """
        return rank_of(self, self._checked_tree_(), key, True)

    def floor(self, value: Any) -> Any:
        """Return the last value that is at most `value`, else None. O(log n).

        >>> prices = SortedList([101.25, 99.5])
        >>> prices.floor(100), prices.ceiling(102)
        (99.5, None)
        """
        key = self._key_of_(value)
        return nearest(self, self._tree_, key, True)

    def ceiling(self, value: Any) -> Any:
        """Return the first value that is at least `value`, else None. O(log n)."""
        key = self._key_of_(value)
        return nearest(self, self._tree_, key, False)

    def irange(
        self,
        minimum: Any = None,
        maximum: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the values from `minimum` to `maximum`; None is no limit. O(log n) to start.

        >>> list(SortedList([1, 3, 5, 7]).irange(3, 7, (True, False)))
        [3, 5]
        """
        low = None if minimum is None else self._key_of_(minimum)
        high = None if maximum is None else self._key_of_(maximum)
        return iterate_between(self, self._checked_tree_(), low, high, inclusive, reverse)

    def irange_key(
        self,
        min_key: Any = None,
        max_key: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the values whose keys are from `min_key` to `max_key`; None is no limit.

        O(log n) to start.

        >>> list(SortedList(["ccc", "a", "bb"], key=len).irange_key(2))
        ['bb', 'ccc']
        """
        return iterate_between(self, self._checked_tree_(), min_key, max_key, inclusive, reverse)

    def islice(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the values of a slice. O(log n) to start.

        >>> list(SortedList([1, 3, 5, 7]).islice(1, 3, reverse=True))
        [5, 3]
        """
        part = plain_slice(slice(start, stop))
        backward = bool(reverse)
        iterator = PageIterator()
        with self._lock_():
            first, last, _ = part.indices(self._size_)
            return iterator.begin(self, first, last, backward)

    def __add__(self, other: Iterable[Any]) -> Self:
        clone = self.copy()
        SortedList.update(clone, other)
        return clone

    def __radd__(self, other: Iterable[Any]) -> Self:
        return SortedList.__add__(self, other)

    def __iadd__(self, other: Iterable[Any]) -> Self:
        SortedList.update(self, other)
        return self

    def __mul__(self, times: SupportsIndex) -> Self:
        return SortedList.__imul__(self.copy(), times)

    def __rmul__(self, times: SupportsIndex) -> Self:
        return SortedList.__imul__(self.copy(), times)

    def __imul__(self, times: SupportsIndex) -> Self:
        copies = len([0] * times)
        if copies:
            SortedList.update(self, list(self) * (copies - 1))
        else:
            SortedList.clear(self)
        return self

    def __eq__(self, other: object) -> Any:
        return compared(self, other, eq)

    def __ne__(self, other: object) -> Any:
        return compared(self, other, ne)

    def __lt__(self, other: object) -> Any:
        return compared(self, other, lt)

    def __le__(self, other: object) -> Any:
        return compared(self, other, le)

    def __gt__(self, other: object) -> Any:
        return compared(self, other, gt)

    def __ge__(self, other: object) -> Any:
        return compared(self, other, ge)

    def __setitem__(self, index: object, value: object) -> None:
        raise NotImplementedError(KEEPS_ORDER + "del and add")

    def append(self, value: object) -> None:
        """Raise NotImplementedError: use `add`."""
        raise NotImplementedError(KEEPS_ORDER + "add")

    def extend(self, values: object) -> None:
        """Raise NotImplementedError: use `update`."""
        raise NotImplementedError(KEEPS_ORDER + "update")

    def insert(self, index: object, value: object) -> None:
        """Raise NotImplementedError: use `add`."""
        raise NotImplementedError(KEEPS_ORDER + "add")

    def reverse(self) -> None:
        """Raise NotImplementedError: use `reversed`."""
        raise NotImplementedError(KEEPS_ORDER + "reversed")


MutableSequence.register(SortedList)


def compared(values: Any, other: object, test: Callable[[Any, Any], Any]) -> Any:
    """Compare with any sequence, as lists compare."""
    if not isinstance(other, Sequence):
        return NotImplemented
    if len(values) == len(other) or (test is not eq and test is not ne):
        for mine, theirs in zip(values, other):
            if mine != theirs:
                return test(mine, theirs)
    return test(len(values), len(other))
