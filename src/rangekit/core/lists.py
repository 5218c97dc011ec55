"""Lists of a fixed capacity, and bare dicts; lists.pxd declares the same names in C.

Compiled, Python's own `insert` and `del` may reallocate, and so fail in the middle of a change.
These never do, provided that the list came from `with_capacity` and stays within that.
"""

from __future__ import annotations

from .flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def with_capacity(items: list[Any], start: int, stop: int, capacity: int) -> list[Any]:
    """Copy a part of a list into one that can grow to `capacity`."""
    return items[start:stop]


def insert_item(items: list[Any], at: int, item: object) -> None:
    """Insert one item."""
    items.insert(at, item)


def remove_items(items: list[Any], start: int, stop: int) -> None:
    """Remove neighbouring items."""
    if stop - start == 1:  # on PyPy, a slice is far slower
        del items[start]
    else:
        del items[start:stop]


def move_tail(target: list[Any], source: list[Any], start: int) -> None:
    """Move the items of one list, from `start` on, to the end of another."""
    target += source[start:]
    del source[start:]


def places_of(items: list[Any]) -> list[Any]:
    """Return where a list keeps its contents, for `prefetch`."""
    return items


def pause_collector() -> bool:
    """Compiled, stop the garbage collector; say whether it was running."""
    return False


def resume_collector(paused: bool) -> None:
    """Undo `pause_collector`, given its answer."""


def prefetch_object(items: list[Any], at: int) -> None:
    """Start loading the object at a place of a list, if there is one, into the cache."""


def untracked_if_plain(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return a tuple. If it cannot be in a cycle, hide it now, as the collector would later."""
    return items


def dict_size(table: Any) -> int:
    """Return the length of a dict. This and the next three ignore what its class overrides."""
    return dict.__len__(table)


def dict_get(table: Any, key: object, default: object) -> Any:
    """Return a key's value, else a default."""
    return dict.get(table, key, default)


def dict_set(table: Any, key: object, value: object) -> None:
    """Set a key's value."""
    dict.__setitem__(table, key, value)


def dict_delete(table: Any, key: object) -> None:
    """Remove a key."""
    dict.__delitem__(table, key)
