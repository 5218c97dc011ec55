"""The nodes of a `KeyTree`, and how they split and merge.

A leaf (height 0) holds `size` sorted keys. A branch holds, for each of its `size` children, the
child, its largest key, its number of keys and, if `summed`, the sum of its keys. A member is its
key plus the tree's `offset`. Keys may have wrapped; sums are those of the exact keys.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any
if not COMPILED:
    from ...core.machine import move, narrow, release, wide
    from .constants import BRANCH_KEYS, LEAF_KEYS

    class KeyNode:
        """One node."""

        __slots__ = ("children", "counts", "keys", "size", "sums")

        def __init__(self, width: int, branch: bool) -> None:
            self.size = 0
            self.keys = [0] * width
            if branch:
                self.counts = [0] * width
                self.sums = [0] * width
                self.children: list[Any] = [None] * width

    new_node = KeyNode


def free_nodes(node: KeyNode, height: int) -> None:
    """Release a subtree, or with height 0 one node."""
    if height:
        for i in range(node.size):
            free_nodes(node.children[i], height - 1)
    if not COMPILED:  # an unused entry or a path may still refer to the node
        node.children = []
    release(node)


def move_entries(
    target: KeyNode, at: int, source: KeyNode, start: int, count: int, height: int
) -> None:
    """Copy entries between nodes of one height, or within a node."""
    move(target.keys, at, source.keys, start, count)
    if height:
        move(target.counts, at, source.counts, start, count)
        move(target.sums, at, source.sums, start, count)
        move(target.children, at, source.children, start, count)


def describe(parent: KeyNode, slot: int, height: int, offset: int, summed: bool) -> None:
    """Compute a branch's entry from the child there, which has the given height."""
    child = parent.children[slot]
    count = 0 if height else child.size
    total = wide(0)
    if height:
        for i in range(child.size):
            count += child.counts[i]
            total += child.sums[i]
    elif summed:
        for i in range(child.size):
            total += narrow(child.keys[i] + offset) - offset
    parent.keys[slot] = child.keys[child.size - 1]
    parent.counts[slot] = count
    parent.sums[slot] = total


def split_child(parent: KeyNode, slot: int, height: int, offset: int, summed: bool) -> None:
    """Halve a child of a branch that is not full. If memory runs out, nothing has changed."""
    child = parent.children[slot]
    sibling = new_node(BRANCH_KEYS if height else LEAF_KEYS, height > 0)
    sibling.size = child.size >> 1
    child.size -= sibling.size
    move_entries(sibling, 0, child, child.size, sibling.size, height)
    move_entries(parent, slot + 2, parent, slot + 1, parent.size - slot - 1, 1)
    parent.size += 1
    parent.children[slot + 1] = sibling
    describe(parent, slot, height, offset, summed)
    describe(parent, slot + 1, height, offset, summed)


def tidy_child(parent: KeyNode, slot: int, height: int) -> None:
    """After a removal: drop an empty child, or merge it with a neighbour if both are small."""
    child = parent.children[slot]
    most = (BRANCH_KEYS if height else LEAF_KEYS) >> 1
    if child.size:
        if slot and parent.children[slot - 1].size + child.size <= most:
            slot -= 1
        elif slot + 1 == parent.size or parent.children[slot + 1].size + child.size > most:
            return
        left = parent.children[slot]
        child = parent.children[slot + 1]
        move_entries(left, left.size, child, 0, child.size, height)
        left.size += child.size
        parent.keys[slot] = parent.keys[slot + 1]
        parent.counts[slot] += parent.counts[slot + 1]
        parent.sums[slot] += parent.sums[slot + 1]
        slot += 1
    free_nodes(child, 0)
    parent.size -= 1
    move_entries(parent, slot, parent, slot + 1, parent.size - slot, 1)
