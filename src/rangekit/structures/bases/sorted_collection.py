"""The order that `SortedList`, `SortedSet` and `SortedDict` share, and every query of it."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.libraries import listed

if not COMPILED:
    from ...core.keys import as_key
    from ...engines.ordered.arranging import add_all
    from ...engines.ordered.counted_tree import CountedTree
    from .attributes import attributes_of, give_attributes
    from .dense import Dense, plain_slice
    from .keyed import nearest, rank_of
    from .sorted_iteration import SortedIterator
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, SupportsIndex

    from ...core.lists import prefetch_object


def restored_key(container: object, options: dict[str, Any]) -> Any:
    """Return the key function among a pickle's options."""
    if options.keys() - {"key"}:
        raise ValueError(f"this is not a pickled {type(container).__name__}")
    return options.get("key")


class SortedCollection(Dense):
    """Values in the order of themselves or of `_key_(value)`."""

    __slots__ = ("_key_", "_tree_")

    def _start_(self, key: Callable[[Any], Any] | None) -> CountedTree:
        """Begin `__init__`, with an empty tree."""
        self._begin_init_()
        if key is not None and not callable(key):
            raise TypeError("key must be callable")
        self._key_ = key
        tree = self._tree_ = CountedTree()
        self._set_engine_(tree)
        tree.start(key is not None)
        return tree

    def _end_start_(self) -> None:
        """End `__init__`."""
        self._tree_.commit()
        self._end_init_(self._tree_.size)

    def _end_restore_(self, values: list[Any]) -> None:
        """Sort in the values of a pickle, which may hold tuples that are led by NaN."""
        keys = values[:] if self._key_ is None else list(map(self._key_, values))
        for i in range(len(keys)):
            if not isinstance(keys[i], (tuple, list)):
                as_key(keys[i], i)
        add_all(self._tree_, keys, [] if self._key_ is None else values[:])
        self._end_start_()

    def _copy_(self) -> Any:
        """Return a collection of the same class and values, from a locked one."""
        clone = type(self).__new__(type(self))
        clone._start_(self._key_).copy_from(self._tree_)
        clone._end_start_()
        give_attributes(clone, attributes_of(self))
        return clone

    def _checked_tree_(self) -> CountedTree:
        """Return the tree, of a collection that is initialised."""
        self._require_init_()
        return self._tree_

    def _is_empty_(self) -> bool:
        """Say whether there is nothing to search, in which case `key` need not be called."""
        if self._size_:
            return False
        with self._lock_():
            return not self._size_

    def _key_of_(self, value: Any) -> Any:
        self._checked_tree_()
        key = self._key_
        return as_key(value if key is None else key(value), -1)

    def _entries_(self, iterable: Iterable[Any]) -> tuple[list[Any], list[Any]]:
        """Return the keys of some values and, if they differ, the values."""
        values = listed(iterable)
        keys = values if self._key_ is None else list(map(self._key_, values))
        for i in range(len(keys)):
            if COMPILED:
                prefetch_object(keys, i + 16)
            as_key(keys[i], -1 if type(iterable) is set else i)
        return keys, [] if self._key_ is None else values

    def _item_(self, index: int) -> Any:
        return self._tree_.at(index, self._tree_.paired)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._tree_.read(start, stop, self._tree_.paired)

    def _options_(self) -> dict[str, Any]:
        return {} if self._key_ is None else {"key": self._key_}

    @property
    def key(self) -> Callable[[Any], Any] | None:
        """The function that gives a value's key, or None."""
        self._require_init_()
        return self._key_

    def _finds_(self, key: Any, value: Any, start: int) -> bool:
        """Go to the first value from rank `start` on that equals one; say whether there is one."""
        tree = self._tree_
        if not tree.paired and not start:
            return tree.find(key)
        return self._finds_among_ties_(key, value, start)

    def _finds_among_ties_(self, key: Any, value: Any, start: int) -> bool:
        tree = self._tree_
        first = tree.bisect(key, False)
        cursor = tree.cursor
        leaf = tree.go(start) if first < start else cursor.node(0)
        for _ in range(max(first, start), tree.size):
            if cursor.slots[0] == leaf.size:
                leaf = cursor.next_leaf()
            if leaf.keys[cursor.slots[0]] != key:
                break
            if tree.entry(tree.paired) == value:
                return True
            cursor.slots[0] += 1
        return False

    def index(
        self, value: Any, start: SupportsIndex | None = None, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first rank in `start..stop` that holds `value`, or raise ValueError.

        O(log n).
        """
        part = plain_slice(slice(start, stop))
        if not self._is_empty_():
            key = self._key_of_(value)
            with self._lock_():
                first, last, _ = part.indices(self._size_)
                if first < last and self._finds_(key, value, first):
                    rank = self._tree_.cursor.rank()
                    if rank < last:
                        return rank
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
        return nearest(self, self._tree_, key, True, False)

    def ceiling(self, value: Any) -> Any:
        """Return the first value that is at least `value`, else None. O(log n)."""
        key = self._key_of_(value)
        return nearest(self, self._tree_, key, False, False)

    def lower(self, value: Any) -> Any:
        """Return the last value below `value`, else None. O(log n)."""
        key = self._key_of_(value)
        return nearest(self, self._tree_, key, True, True)

    def higher(self, value: Any) -> Any:
        """Return the first value above `value`, else None. O(log n)."""
        key = self._key_of_(value)
        return nearest(self, self._tree_, key, False, True)

    def floor_key(self, key: Any) -> Any:
        """Return the last value whose key is at most `key`, else None. O(log n).

        >>> SortedList(["a", "ccc"], key=len).floor_key(2)
        'a'
        """
        return nearest(self, self._checked_tree_(), key, True, False)

    def ceiling_key(self, key: Any) -> Any:
        """Return the first value whose key is at least `key`, else None. O(log n)."""
        return nearest(self, self._checked_tree_(), key, False, False)

    def _iterate_(self, low: Any, high: Any, inclusive: Any, backward: bool) -> SortedIterator:
        """Return an iterator from one key to another; None is no limit."""
        skip_low = as_key(low, -1) is not None and not inclusive[0]
        take_high = as_key(high, -1) is not None and bool(inclusive[1])
        iterator = SortedIterator.__new__(SortedIterator)
        with self._lock_():
            iterator.cover(self, self._tree_, backward)
            iterator.low = low
            iterator.high = high
            iterator.skip_low = skip_low
            iterator.take_high = take_high
            iterator.find_ends()
        return iterator

    def __iter__(self) -> Iterator[Any]:
        """Yield the values in order. After a change, it goes on from the last that it gave."""
        return self._iterate_(None, None, None, False)

    def __reversed__(self) -> Iterator[Any]:
        return self._iterate_(None, None, None, True)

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
        return self._iterate_(low, high, inclusive, bool(reverse))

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
        return self._iterate_(min_key, max_key, inclusive, bool(reverse))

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
        iterator = self._iterate_(None, None, None, bool(reverse))
        iterator.by_rank = True
        iterator.start, iterator.stop, _ = part.indices(iterator.stop)
        return iterator
