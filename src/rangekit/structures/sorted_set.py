"""`SortedSet`: a set beside the order of its members, with the calls of sortedcontainers."""

from __future__ import annotations

from _collections_abc import MutableSet, Sequence, Set
from _operator import eq, ge, gt, le, lt, ne
from itertools import chain

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..interop.libraries import is_foreign, listed
from .bases.reprs import full_repr

if not COMPILED:
    from ..engines.ordered.arranging import add_all
    from .bases.attributes import attributes_of, give_attributes
    from .bases.constants import MOST_ATTEMPTS
    from .bases.hashed import (
        SetTable,
        drop_members,
        insert_member,
        merge_into,
        remove_member,
        remove_rank,
        remove_slice,
        seek_member,
    )
    from .bases.keyed import ABSENT
    from .bases.sorted_collection import SortedCollection, restored_key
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
    if ARRAYS and (is_foreign(values) or is_buffer(values)):
        return listed(values)
    return values


def set_of(iterables: tuple[Any, ...]) -> set[Any]:
    """Return a new set of all the values of some iterables, which other threads may be changing."""
    return set(chain(*map(list, map(members_of, iterables))))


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
            self._table_.members.update(set_of((iterable,)) if key else members_of(iterable))
        self._fill_(self._table_.members)

    def _fill_(self, members: Iterable[Any]) -> None:
        """End `__init__`, by sorting the members."""
        keys, items = self._entries_(members)
        add_all(self._tree_, keys, items)
        self._end_start_()

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        self._start_(restored_key(self, options))
        self._table_ = SetTable(set(values))
        if len(self._table_.members) != len(values):
            raise ValueError("the pickle holds a member twice")
        self._end_restore_(values)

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
        return full_repr(self)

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
        with self._exclusive_():
            return value in self._members_()

    def count(self, value: Any) -> int:
        """Return 1 for a member, else 0. O(1)."""
        return int(SortedSet.__contains__(self, value))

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
        with self._exclusive_():
            for _ in range(MOST_ATTEMPTS):
                version = self._version_
                added, removed = plan(self._members_())
                keys, items = self._entries_(added)
                few = 4 * len(removed) < self._size_
                old_keys, old_items = self._entries_(removed if few else ())
                with self._lock_():
                    if self._version_ == version:
                        if few:
                            ranks = self._ranks_(old_keys, old_items)
                        else:
                            ranks = self._ranks_by_hash_(removed)
                        self._exchange_(added, keys, items, ranks)
                        return
        raise RuntimeError(f"this {type(self).__name__} keeps changing during its update")

    def _ranks_(self, keys: list[Any], members: list[Any]) -> list[int]:
        """Return the ranks of some members, in order, by a search for each."""
        ranks = []
        for i in range(len(keys)):
            seek_member(self, keys[i], members[i] if members else keys[i])
            ranks.append(self._tree_.cursor.rank())
        return sorted(ranks)

    def _ranks_by_hash_(self, members: set[Any]) -> list[int]:
        """Return the ranks of some members, in order, by one pass over all."""
        ranks = []
        for rank, member in enumerate(self._slice_(0, self._size_)):
            if member in members:
                ranks.append(rank)
        return ranks

    def _exchange_(
        self, added: set[Any], keys: list[Any], items: list[Any], ranks: list[int]
    ) -> None:
        """Add some members and remove those of some ranks. What cannot fail comes last."""
        if not added and not ranks:
            return
        tree = self._tree_
        members = []
        for rank in ranks:
            members.append(self._item_(rank))
        self._begin_()
        removed = drop_members(self, self._table_, members)
        try:
            tree.dirty = False
            self._table_.members.update(added)
            if added:
                add_all(tree, keys, items)
            tree.dirty = True
        except BaseException:
            if not tree.dirty:
                tree.dirty = True
                self._table_.members.difference_update(added)
                merge_into(self._table_, removed)
                tree.dirty = False
            raise
        shift = 0  # how far the next to go has moved
        for i in range(len(ranks)):
            rank = ranks[i]
            while tree.at(rank + shift, tree.paired) is not members[i]:
                shift += 1
            tree.remove(1)
            shift -= 1
        self._commit_()
        if len(ranks) > tree.size:  # a set never shrinks, and a pass over it visits every slot
            try:
                self._table_.members = self._table_.members.copy()
            except MemoryError:
                pass

    def update(self, *iterables: Iterable[Any]) -> Self:
        """Add the values of some iterables, all or none; return this set. O(log n) each."""
        values = set_of(iterables)
        self._change_(lambda members: (values - members if members else values, set()))
        return self

    def difference_update(self, *iterables: Iterable[Any]) -> Self:
        """Remove the values of some iterables, all or none; return this set. O(log n) each."""
        values = set_of(iterables)
        self._change_(lambda members: (set(), members & values))
        return self

    def intersection_update(self, *iterables: Iterable[Any]) -> Self:
        """Keep only the members that are in all the iterables; return this set. O(n log n)."""
        others = list(map(set, map(members_of, iterables)))
        self._change_(lambda members: (set(), members - members.intersection(*others)))
        return self

    def symmetric_difference_update(self, other: Iterable[Any]) -> Self:
        """Add the values that are no members, and remove the rest; return this set. O(n log n)."""
        values = set(members_of(other))
        self._change_(lambda members: (values - members, members & values))
        return self

    def _ask_(self, method: Callable[..., Any], iterables: tuple[Any, ...]) -> Any:
        """Call a method of the plain set, which no other thread may change meanwhile."""
        others = list(map(members_of, iterables))
        with self._exclusive_():
            return method(self._members_(), *others)

    def union(self, *iterables: Iterable[Any]) -> Self:
        """Return a new set of the values that are in this or in any iterable. O(n log n)."""
        return self._derive_(self._ask_(set.union, iterables))  # type: ignore[no-any-return]

    def difference(self, *iterables: Iterable[Any]) -> Self:
        """Return a new set of the members that are in none of the iterables. O(n log n)."""
        return self._derive_(self._ask_(set.difference, iterables))  # type: ignore[no-any-return]

    def intersection(self, *iterables: Iterable[Any]) -> Self:
        """Return a new set of the members that are in all the iterables. O(n log n)."""
        return self._derive_(self._ask_(set.intersection, iterables))  # type: ignore[no-any-return]

    def symmetric_difference(self, other: Iterable[Any]) -> Self:
        """Return a new set of the values that are in just one of the two. O(n log n)."""
        return self._derive_(self._ask_(set.symmetric_difference, (other,)))  # type: ignore[no-any-return]

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        """Say whether no value of an iterable is a member. O(1) for each."""
        return bool(self._ask_(set.isdisjoint, (other,)))

    def issubset(self, other: Iterable[Any]) -> bool:
        """Say whether every member is in an iterable. O(n), plus its length."""
        return bool(self._ask_(set.issubset, (other,)))

    def issuperset(self, other: Iterable[Any]) -> bool:
        """Say whether every value of an iterable is a member. O(1) for each."""
        return bool(self._ask_(set.issuperset, (other,)))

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
        return self._derive_(self._ask_(set.__rsub__, (set(members_of(other)),)))  # type: ignore[no-any-return]

    def __isub__(self, other: Iterable[Any]) -> Self:
        SortedSet.difference_update(self, other)
        return self

    def _compare_(self, other: object, test: Callable[[Any, Any], Any]) -> Any:
        return self._ask_(test, (other,)) if isinstance(other, Set) else NotImplemented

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
