"""Adding many keys to a `CountedTree`, all or none. Ties keep their order, the old ones first."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from .counted_tree import CountedTree
if not COMPILED:
    from .entries import Entries


def arranged(keys: list[Any], items: list[Any]) -> Entries:
    """Return keys in order, and their items, if there are any, beside them."""
    entries = Entries(keys, items)
    entries.sort()
    return entries


def add_all(tree: CountedTree, keys: list[Any], items: list[Any]) -> None:
    """Add keys, and items if the tree is paired. Every comparison comes before any change."""
    if 4 * len(keys) >= tree.size and tree.journal() is None:
        if tree.size:
            keys = tree.read(0, tree.size, False) + keys
            items = tree.read(0, tree.size, True) + items if tree.paired else items
        tree.load(arranged(keys, items))
    else:
        entries = arranged(keys, items)
        keys, items = entries.keys, entries.items
        ranks = []
        for key in keys:
            ranks.append(tree.bisect(key, True))
        left = len(keys)
        try:
            while left:
                tree.dirty = False
                tree.insert_at(ranks[left - 1], keys[left - 1], items[left - 1] if items else None)
                left -= 1
        except BaseException:
            if not tree.dirty:
                for i in range(left, len(keys)):
                    rank = ranks[i]
                    tree.remove_range(rank, rank + 1)
                tree.dirty = False
            raise
