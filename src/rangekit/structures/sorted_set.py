"""`SortedSet`: a set beside the order of its members, with the calls of sortedcontainers."""

from __future__ import annotations

from _collections_abc import MutableSet, Sequence, Set
from _operator import eq, ge, gt, le, lt, ne
from itertools import chain

from ..core.arrays import is_array, is_column, is_table, listed
from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..engines.ordered.arranging import add_all, arranged
    from ._attributes import attributes_of, give_attributes
    from ._hashed import (
        ABSENT,
        SetTable,
        insert_member,
        remove_member,
        remove_rank,
        remove_slice,
        seek_member,
    )
    from ._repr import full_repr
    from ._sorted import SortedCollection
    from .constants import MOST_ATTEMPTS
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from typing_extensions import Self


def is_buffer(values: object) -> bool:
    """Say whether an argument can only be read as a buffer."""
    return isinstance(values, memoryview) or not hasattr(values, "__iter__")


def members_of(values: Any) -> Any:
    """Return an argument in the form that a set reads best, with the Python numbers of an array."""
    if isinstance(values, SortedSet):
        other = values
        other._require_init_()
        return other._table_.members
    if ARRAYS and (is_array(values) or is_column(values) or is_table(values) or is_buffer(values)):
        return listed(values)
    return values


class SortedSet(SortedCollection):
    """SortedSet(iterable=None, key=None)\n--\n
    A set whose members are also in the order of themselves or of `key(member)`, with ranks.

    It has the calls of sortedcontainers' `SortedSet`. Members must hash, and are the same when
    they are `==`.

    >>> ports = SortedSet([443, 22, 80, 22])
    >>> ports.add(8080)
    >>> ports[0], ports.ceiling(100), ports - {80}
    (22, 443, SortedSet([22, 443, 8080]))
    """

    __slots__ = ("_table_",)

    def __init__(
        self, iterable: Iterable[Any] | None = None, key: Callable[[Any], Any] | None = None
    ) -> None:
        self._start_(key)
        self._table_ = SetTable(set())
        if iterable is not None:
            self._table_.members.update(
                set(chain(members_of(iterable))) if key else members_of(iterable)
            )
        self._fill_(self._table_.members)

    def _fill_(self, members: Iterable[Any]) -> None:
        """End `__init__`, by sorting the members."""
        keys, items = self._entries_(members)
        add_all(self._tree_, keys, items)
        self._end_start_()

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        self._start_(options.get("key"))
        if options.keys() - {"key"}:
            raise ValueError("this is not a pickled SortedSet")
        self._table_ = SetTable(set(values))
        if len(self._table_.members) != len(values):
            raise ValueError("the pickle holds a member twice")
        self._fill_(values)

    def _derive_(self, members: set[Any]) -> Any:
        """Return a set like this one, of other members."""
        clone = type(self).__new__(type(self))
        clone._start_(self._key_)
        clone._table_ = SetTable(members)
        give_attributes(clone, attributes_of(self))
        clone._fill_(members)
        return clone

    def _checked_table_(self) -> SetTable:
        self._require_init_()
        return self._table_

    def _members_(self) -> set[Any]:
        """Return the set, of one that is initialised."""
        self._require_init_()
        return self._table_.members

    def __repr__(self) -> str:
        return full_repr(self, list)

    def copy(self) -> Self:
        """Return an independent set with the same members, which are not copied. O(n)."""
        with self._lock_():
            return self._copy_set_()  # type: ignore[no-any-return]

    def _copy_set_(self) -> Any:
        clone = self._copy_()
        clone._table_ = SetTable(self._table_.members.copy())
        return clone

    def __contains__(self, value: Any) -> bool:
        """Say whether a value is a member. O(1)."""
        return value in self._members_()

    def count(self, value: Any) -> int:
        """Return 1 for a member, else 0. O(1)."""
        return 1 if value in self._members_() else 0

    def add(self, value: Any) -> None:
        """Add a value, unless it is a member. O(log n)."""
        insert_member(self, self._checked_table_(), value, None, False)

    def discard(self, value: Any) -> None:
        """Remove a value, if it is a member. O(log n)."""
        remove_member(self, self._checked_table_(), value)

    def remove(self, value: Any) -> None:
        """Remove a member. O(log n). KeyError if the value is none."""
        if remove_member(self, self._checked_table_(), value) is ABSENT:
            raise KeyError(value)

    def pop(self, index: SupportsIndex = -1) -> Any:
        """Remove and return the member of a rank, by default the last. O(log n).

        IndexError if there is none.
        """
        return remove_rank(self, self._checked_table_(), index)[0]

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        """Remove the member of a rank, or those of a slice. O(log n), plus O(1) for each."""
        if type(index) is slice:
            remove_slice(self, self._checked_table_(), index)
        else:
            remove_rank(self, self._checked_table_(), index)

    def __setitem__(self, index: object, value: object) -> None:
        raise TypeError("a SortedSet keeps its own order; use add and remove")

    def clear(self) -> None:
        """Remove every member. O(n)."""
        members: set[Any] = set()
        with self._lock_():
            self._begin_()
            self._tree_.clear()
            self._table_.members, members = members, self._table_.members
            self._commit_()

    def _change_(self, plan: Callable[[set[Any]], tuple[set[Any], set[Any]]]) -> None:
        """Add and remove many members, all or none. `plan` gives both from the present ones.

        It and `key` are the user's code, so they run before the lock, and again after a change.
        """
        for _ in range(MOST_ATTEMPTS):
            version = self._version_
            added, removed = plan(self._members_())
            rebuild = 4 * (len(added) + len(removed)) > len(self._table_.members) or (
                added and removed
            )
            if rebuild:
                members = self._table_.members - removed if removed else self._table_.members.copy()
                members.update(added)
                keys, items = self._entries_(members)
            else:
                keys, items = self._entries_(added or removed)
            with self._lock_():
                if self._version_ != version:
                    continue
                if added or removed:
                    self._begin_()
                    if rebuild:
                        self._tree_.load(arranged(keys, items))
                        self._table_.members = members
                    elif added:
                        self._add_all_(added, keys, items)
                    else:
                        self._remove_all_(keys, items or keys)
                    self._commit_()
                return
        raise RuntimeError(f"this {type(self).__name__} keeps changing during its update")

    def _add_all_(self, added: set[Any], keys: list[Any], items: list[Any]) -> None:
        try:
            self._table_.members.update(added)
            add_all(self._tree_, keys, items)
        except BaseException:
            for member in added:
                self._table_.members.discard(member)
            raise

    def _remove_all_(self, keys: list[Any], members: list[Any]) -> None:
        ranks = []
        for i in range(len(keys)):
            seek_member(self, keys[i], members[i])
            ranks.append(self._tree_.cursor.rank())
        ranks.sort(reverse=True)
        for rank in ranks:
            self._tree_.remove_range(rank, rank + 1)
        for member in members:
            self._table_.members.discard(member)

    def update(self, *iterables: Iterable[Any]) -> Self:
        """Add the values of some iterables, all or none; return this set. O(log n) each."""
        values = set(chain(*map(members_of, iterables)))
        self._change_(lambda members: (values - members if members else values, set()))
        return self

    def difference_update(self, *iterables: Iterable[Any]) -> Self:
        """Remove the values of some iterables, all or none; return this set. O(log n) each."""
        values = set(chain(*map(members_of, iterables)))
        self._change_(lambda members: (set(), members & values))
        return self

    def intersection_update(self, *iterables: Iterable[Any]) -> Self:
        """Keep only the members that are in all the iterables; return this set. O(n log n)."""
        kept = self._members_().intersection(*map(members_of, iterables))
        self._change_(lambda members: (set(), members - kept))
        return self

    def symmetric_difference_update(self, other: Iterable[Any]) -> Self:
        """Add the values that are no members, and remove the rest; return this set. O(n log n)."""
        values = set(members_of(other))
        self._change_(lambda members: (values - members, members & values))
        return self

    def union(self, *iterables: Iterable[Any]) -> Self:
        """Return a new set of the values that are in this or in any iterable. O(n log n)."""
        return self._derive_(self._members_().union(*map(members_of, iterables)))  # type: ignore[no-any-return]

    def difference(self, *iterables: Iterable[Any]) -> Self:
        """Return a new set of the members that are in none of the iterables. O(n log n)."""
        return self._derive_(self._members_().difference(*map(members_of, iterables)))  # type: ignore[no-any-return]

    def intersection(self, *iterables: Iterable[Any]) -> Self:
        """Return a new set of the members that are in all the iterables. O(n log n)."""
        return self._derive_(self._members_().intersection(*map(members_of, iterables)))  # type: ignore[no-any-return]

    def symmetric_difference(self, other: Iterable[Any]) -> Self:
        """Return a new set of the values that are in just one of the two. O(n log n)."""
        return self._derive_(self._members_().symmetric_difference(members_of(other)))  # type: ignore[no-any-return]

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        """Say whether no value of an iterable is a member. O(1) for each."""
        return self._members_().isdisjoint(members_of(other))

    def issubset(self, other: Iterable[Any]) -> bool:
        """Say whether every member is in an iterable. O(n), plus its length."""
        return self._members_().issubset(members_of(other))

    def issuperset(self, other: Iterable[Any]) -> bool:
        """Say whether every value of an iterable is a member. O(1) for each."""
        return self._members_().issuperset(members_of(other))

    def __or__(self, other: Iterable[Any]) -> Self:
        return self.union(other)

    def __ror__(self, other: Iterable[Any]) -> Self:
        return self.union(other)

    def __ior__(self, other: Iterable[Any]) -> Self:
        SortedSet.update(self, other)
        return self

    def __and__(self, other: Iterable[Any]) -> Self:
        return self.intersection(other)

    def __rand__(self, other: Iterable[Any]) -> Self:
        return self.intersection(other)

    def __iand__(self, other: Iterable[Any]) -> Self:
        SortedSet.intersection_update(self, other)
        return self

    def __xor__(self, other: Iterable[Any]) -> Self:
        return self.symmetric_difference(other)

    def __rxor__(self, other: Iterable[Any]) -> Self:
        return self.symmetric_difference(other)

    def __ixor__(self, other: Iterable[Any]) -> Self:
        SortedSet.symmetric_difference_update(self, other)
        return self

    def __sub__(self, other: Iterable[Any]) -> Self:
        return self.difference(other)

    def __rsub__(self, other: Iterable[Any]) -> Self:
        return self._derive_(set(members_of(other)) - self._members_())  # type: ignore[no-any-return]

    def __isub__(self, other: Iterable[Any]) -> Self:
        SortedSet.difference_update(self, other)
        return self

    def _compare_(self, other: object, test: Callable[[Any, Any], Any]) -> Any:
        return (
            test(self._members_(), members_of(other))
            if isinstance(other, (SortedSet, Set))
            else NotImplemented
        )

    def __eq__(self, other: object) -> Any:
        return self._compare_(other, eq)

    def __ne__(self, other: object) -> Any:
        return self._compare_(other, ne)

    def __lt__(self, other: object) -> Any:
        return self._compare_(other, lt)

    def __le__(self, other: object) -> Any:
        return self._compare_(other, le)

    def __gt__(self, other: object) -> Any:
        return self._compare_(other, gt)

    def __ge__(self, other: object) -> Any:
        return self._compare_(other, ge)


MutableSet.register(SortedSet)
Sequence.register(SortedSet)
