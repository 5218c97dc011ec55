"""`SortedList` and `SortedKeyList`: any ordered values, with the calls of sortedcontainers."""

from __future__ import annotations

from _collections_abc import MutableSequence, Sequence
from _operator import eq, ge, gt, le, lt, ne

from ..core.flags import COMPILED, TYPE_CHECKING
from .bases.reprs import full_repr

if not COMPILED:
    from ..core.machine import as_position
    from ..engines.ordered.arranging import add_all
    from .bases.dense import plain_slice
    from .bases.keyed import ends_of, remove_ranks
    from .bases.sorted_collection import SortedCollection, restored_key
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from typing_extensions import Self

KEEPS_ORDER = "a SortedList keeps its own order; use "


class SortedList(SortedCollection):
    """SortedList(iterable=None, key=None)\n--\n
    Values in the order of themselves or of `key(value)`. Ties stay in the order of arrival.

    It has the calls of sortedcontainers' `SortedList` and `SortedKeyList`. Each costs O(log n),
    plus, with `key`, the values whose keys tie.

    >>> board = SortedList([("bo", 7), ("al", 9)], key=lambda entry: -entry[1])
    >>> board.add(("cy", 8))
    >>> board[:2], board.index(("bo", 7))
    ([('al', 9), ('cy', 8)], 2)
    """

    __slots__ = ()

    def __init__(
        self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None
    ) -> None:
        tree = self._start_(key)
        if iterable is not None:
            keys, items = self._entries_(iterable)
            add_all(tree, keys, items)
        self._end_start_()

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        self._start_(restored_key(self, options))
        self._end_restore_(values)

    def copy(self) -> Self:
        """Return an independent list with the same values, which are not copied. O(n)."""
        with self._lock_():
            return self._copy_()  # type: ignore[no-any-return]

    def __repr__(self) -> str:
        return full_repr(self)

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
            self._tree_.clear()
            self._commit_()

    def __contains__(self, value: Any) -> bool:
        """Say whether a value is in the list. O(log n)."""
        if self._is_empty_():
            return False
        key = self._key_of_(value)
        with self._lock_():
            return self._finds_(key, value, 0)

    def _discard_(self, value: Any) -> bool:
        if self._is_empty_():
            return False
        key = self._key_of_(value)
        with self._lock_():
            self._begin_()
            if not self._finds_(key, value, 0):
                return False
            if self._tree_.weak_journal is not None:
                self._note_copies_(key)
            self._tree_.remove(1)
            self._commit_()
            return True

    def _note_copies_(self, key: Any) -> None:
        """Tell the iterators how many copies follow the value at the cursor."""
        tree = self._tree_
        journal = tree.journal()
        if journal is not None and not tree.paired:
            rank = tree.cursor.rank()
            last_rank = tree.bisect(key, True) - 1
            last = tree.at(max(last_rank, rank), False)
            first = tree.at(rank, False)
            if first is last or (type(first) is type(last) and type(first) in (int, float, str)):
                journal.copies = max(last_rank - rank, 0)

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
        """Remove the value of a rank, or those of a slice. O(log n), plus O(1) for each."""
        if type(index) is not slice:
            self._pop_(index)
            return
        part = plain_slice(index)
        with self._lock_():
            self._begin_()
            ranks = range(self._size_)[part]
            if ranks:
                first, last, step = ends_of(ranks)
                remove_ranks(self._tree_, first, last, step)
                self._commit_()

    def count(self, value: Any) -> int:
        """Return how many values equal `value`. O(log n)."""
        if self._is_empty_():
            return 0
        key = self._key_of_(value)
        with self._lock_():
            tree = self._tree_
            if not tree.paired:
                return tree.bisect(key, True) - tree.bisect(key, False)
            count = start = 0
            while self._finds_(key, value, start):
                start = tree.cursor.rank() + 1
                count += 1
            return count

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
            with self._exclusive_():
                SortedList.update(self, SortedCollection.tolist(self) * (copies - 1))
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


def identity(value: Any) -> Any:
    """Return the value itself."""
    return value


class SortedKeyList(SortedList):
    """SortedKeyList(iterable=None, key=None)\n--\n
    A `SortedList` that always has a `key`: by default, the value itself.

    >>> SortedKeyList(["ccc", "a"], key=len).bisect_key(2)
    1
    """

    __slots__ = ()

    def __init__(
        self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None
    ) -> None:
        SortedList.__init__(self, iterable, identity if key is None else key)


SortedListWithKey = SortedKeyList


def compared(values: SortedList, other: object, test: Callable[[Any, Any], Any]) -> Any:
    """Compare with any sequence, as lists compare."""
    if not isinstance(other, Sequence):
        return NotImplemented
    if (test is eq or test is ne) and len(values) != len(other):
        return test is ne
    if isinstance(other, SortedCollection):
        other = SortedCollection.tolist(other)  # so that no thread holds two locks
    with values._exclusive_():
        for mine, theirs in zip(values, other):
            if mine != theirs:
                return test(mine, theirs)
        return test(len(values), len(other))
