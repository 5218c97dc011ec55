"""Adding many keys to a `CountedTree`, all or none. Ties keep their order, the old ones first."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ...core.lists import prefetch_object
    from ...core.sorting import sort_places
    from .counted_tree import CountedTree
    from .hints import Hints
if not COMPILED:
    from ...core.ints import Ints
    from .constants import UNLIKE


def order_of(keys: list[Any]) -> list[int]:
    """Return the places of some keys, in the order of the keys."""
    return sorted(range(len(keys)), key=keys.__getitem__)


def arranged(keys: list[Any], items: list[Any]) -> tuple[list[Any], list[Any]]:
    """Return keys in order, and their items, if there are any, beside them."""
    if COMPILED and len(keys) > 64:
        hints = Hints()
        for i in range(len(keys)):
            prefetch_object(keys, i + 16)
            hints.admit(keys[i])
        if hints.kind != UNLIKE:
            return arranged_by_hints(keys, items, hints)
    if not items:
        return sorted(keys), []
    order = order_of(keys)
    return list(map(keys.__getitem__, order)), list(map(items.__getitem__, order))


def arranged_by_hints(
    keys: list[Any], items: list[Any], hints: Hints
) -> tuple[list[Any], list[Any]]:
    """Sort keys and their items by the hints, and then each run of keys whose hints tie."""
    size = len(keys)
    words = Ints()
    words.resize(size)
    order = Ints()
    order.resize(size)
    room = Ints()
    room.resize(8 * size + 64)
    exact = True
    for i in range(size):
        prefetch_object(keys, i + 16)
        hints.probe(keys[i])
        words.data[i] = hints.hint
        order.data[i] = i
        exact = exact and hints.exact
    sort_places(words.data, order.data, size, room.data, False)
    new_keys = []
    new_items = []
    for i in range(size):
        if i + 16 < size:
            ahead = order.data[i + 16]
            prefetch_object(keys, ahead)
            prefetch_object(items, ahead)
        new_keys.append(keys[order.data[i]])
        if items:
            new_items.append(items[order.data[i]])
    if exact:
        return new_keys, new_items
    start = 0
    for stop in range(1, size + 1):
        if stop == size or words.data[order.data[stop]] != words.data[order.data[start]]:
            if stop - start > 1 and items:
                run = order_of(new_keys[start:stop])
                new_keys[start:stop] = list(map(new_keys[start:stop].__getitem__, run))
                new_items[start:stop] = list(map(new_items[start:stop].__getitem__, run))
            elif stop - start > 1:
                new_keys[start:stop] = sorted(new_keys[start:stop])
            start = stop
    return new_keys, new_items


def add_all(tree: CountedTree, keys: list[Any], items: list[Any]) -> None:
    """Add keys, and items if the tree is paired. Every comparison comes before any change."""
    if 4 * len(keys) >= tree.size:
        if tree.size:
            keys = tree.read(0, tree.size, False) + keys
            items = tree.read(0, tree.size, True) + items if tree.paired else items
        keys, items = arranged(keys, items)
        tree.load(keys, items)
    else:
        keys, items = arranged(keys, items)
        found = Ints()
        for key in keys:
            found.push(tree.bisect(key, True))
        ranks = found.data
        left = len(keys)
        try:
            while left:
                tree.dirty = False
                tree.insert_at(ranks[left - 1], keys[left - 1], items[left - 1] if items else None)
                left -= 1
        except BaseException:
            if not tree.dirty:
                for i in range(left, len(keys)):
                    tree.remove_range(ranks[i], ranks[i] + 1)
                tree.dirty = False
            raise
