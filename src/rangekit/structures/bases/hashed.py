"""Keeping a hash table, a dict or `SetTable`, in step with the order of its members.

The order's lock covers both. Each change does first the half that can be undone or can fail, so a
call that raises leaves the two as they were. Undoing never calls a hash, which may be what raised:
it merges whole sets or dicts, which remember their hashes.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.lists import dict_delete, dict_get, dict_set, dict_size
    from ...core.machine import as_position
    from .dense import plain_slice
    from .keyed import ABSENT, ends_of, remove_ranks
if TYPE_CHECKING:
    from typing import Any, SupportsIndex

    from .sorted_collection import SortedCollection


class SetTable:
    """Holds a set, which may be replaced between two locks."""

    def __init__(self, members: set[Any]) -> None:
        self.members = members


def set_in(table: SetTable) -> set[Any]:
    """Return the set of a table that is no dict."""
    return table.members


def look_up(table: Any, member: Any) -> Any:
    """Return a member's value, which in a set is None; else `ABSENT`."""
    if type(table) is SetTable:
        return None if member in set_in(table) else ABSENT
    return dict_get(table, member, ABSENT)


def value_of(table: Any, member: Any) -> Any:
    """Return the value of a member that the order has."""
    value = look_up(table, member)
    if value is ABSENT:
        raise KeyError(f"{member!r} has changed since it was stored, and its hash with it")
    return value


def size_of(table: Any) -> int:
    """Return the length of a table."""
    return len(set_in(table)) if type(table) is SetTable else dict_size(table)


def put_member(table: Any, member: Any, value: Any) -> None:
    """Add to the table alone."""
    if type(table) is SetTable:
        set_in(table).add(member)
    else:
        dict_set(table, member, value)


def drop_member(table: Any, member: Any) -> None:
    """Remove from the table alone."""
    if type(table) is SetTable:
        set_in(table).remove(member)
    else:
        dict_delete(table, member)


def insert_member(
    order: SortedCollection, table: Any, member: Any, value: Any, replace: bool
) -> Any:
    """Add a member. If it is there, return its old value, and if `replace` set the new one."""
    if order._key_ is not None and not replace and (old := look_up(table, member)) is not ABSENT:
        return old
    key = order._key_of_(member)
    with order._lock_():
        old = look_up(table, member)
        if old is not ABSENT:
            if replace:
                put_member(table, member, value)
            return old
        order._begin_()
        tree = order._tree_
        tree.seek(key, True)
        tree.insert(key, member)
        try:
            put_member(table, member, value)
        except BaseException:
            if size_of(table) < tree.size:
                tree.remove(1)
                tree.dirty = False
            raise
        order._commit_()
    return value


def seek_member(order: SortedCollection, key: Any, member: Any) -> None:
    """Go to a member that is there. Others may tie with it, and its key may even have changed."""
    tree = order._tree_
    if not order._finds_(key, member, 0):
        start = tree.bisect(key, False)
        for step in range(tree.size):
            found = tree.at((start + step) % tree.size, tree.paired)
            if found is member or found == member:
                return
        raise ValueError(f"{member!r} is not equal to itself")


def remove_at_cursor(order: SortedCollection, table: Any) -> Any:
    """Remove the member at the cursor, and return it."""
    tree = order._tree_
    member = tree.entry(tree.paired)
    try:
        tree.dirty = True
        drop_member(table, member)
    except BaseException:
        tree.dirty = size_of(table) != tree.size
        raise
    tree.remove(1)
    order._commit_()
    return member


def remove_member(order: SortedCollection, table: Any, member: Any) -> Any:
    """Remove a member and return its value, or else `ABSENT`."""
    if look_up(table, member) is ABSENT:
        return ABSENT
    key = order._key_of_(member)
    with order._lock_():
        value = look_up(table, member)
        if value is not ABSENT:
            order._begin_()
            seek_member(order, key, member)
            member = remove_at_cursor(order, table)  # held, so that it is freed after the lock
    return value


def remove_rank(order: SortedCollection, table: Any, index: SupportsIndex) -> tuple[Any, Any]:
    """Remove the member of a rank; return it and its value."""
    place = as_position(index)
    with order._lock_():
        value = value_of(table, order._item_(order._locate_(place)))
        order._begin_()
        return remove_at_cursor(order, table), value


def drop_members(order: SortedCollection, table: Any, members: list[Any]) -> dict[Any, Any]:
    """Remove some of the order's members from the table alone, all or none; return their items."""
    removed = {}
    for member in members:
        removed[member] = value_of(table, member)
    try:
        order._tree_.dirty = True
        for member in members:
            drop_member(table, member)
    except BaseException:
        merge_into(table, removed)
        order._tree_.dirty = False
        raise
    return removed


def merge_into(table: Any, items: dict[Any, Any]) -> None:
    """Add to the table alone, without hashing."""
    if type(table) is SetTable:
        set_in(table).update(items)
    else:
        dict.update(table, items)


def remove_slice(order: SortedCollection, table: Any, index: slice) -> None:
    """Remove the members of some ranks."""
    part = plain_slice(index)
    with order._lock_():
        members = order._items_(part)
        ranks = range(order._size_)[part]
        if not members:
            return
        first, last, step = ends_of(ranks)
        order._begin_()
        removed = drop_members(order, table, members)
        remove_ranks(order._tree_, first, last, step)
        order._commit_()
    del removed  # held, so that the values are freed after the lock
