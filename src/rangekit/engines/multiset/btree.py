"""Sorted words under a global shift: a B+ tree with counts and sums.

Every branch key is a present member, so keys compare rightly once `offset` is added, however far
the members have been shifted. Sums are kept only from the first call that needs them.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import below, floor_mod, move, narrow, release, wide
    from .btree_nodes import describe, free_nodes, new_node, split_child, tidy_child
    from .constants import BRANCH_KEYS, LEAF_KEYS
if TYPE_CHECKING:
    from ...core.ints import Ints
    from .btree_nodes import KeyNode


class KeyTree:
    """Values given to it are members, not keys, except in `load`.

    `descend` leaves its way in `path` and `slots`: for each height, a node and a place in it.
    """

    def __init__(self) -> None:
        self.root = new_node(LEAF_KEYS, False)
        self.height = self.size = 0
        self.offset = wide(0)
        self.summed = False
        if not COMPILED:
            self.path = [self.root] * 16
            self.slots = [0] * 16

    def __dealloc__(self) -> None:
        if self.root:
            free_nodes(self.root, self.height)

    def load(self, keys: list[int], count: int) -> None:
        """Fill a new tree from keys in the order of their members. O(n)."""
        height = 0
        room = LEAF_KEYS * 3 // 4
        while room < count:
            room *= BRANCH_KEYS * 3 // 4
            height += 1
        if height:
            root = new_node(BRANCH_KEYS, True)
            release(self.root)
            self.root = root
            self.height = height
        self.fill(self.root, height, keys, 0, count)
        self.size = count

    def fill(self, node: KeyNode, height: int, keys: list[int], start: int, stop: int) -> None:
        """Spread keys evenly below an empty node, leaving each node up to 3/4 full."""
        if not height:
            move(node.keys, 0, keys, start, stop - start)
            node.size = stop - start
        room = LEAF_KEYS * 3 // 4
        for _ in range(height - 1):
            room *= BRANCH_KEYS * 3 // 4
        parts = (stop - start + room - 1) // room if height else 0
        for i in range(parts):
            end = start + (stop - start) // (parts - i)
            node.children[i] = new_node(BRANCH_KEYS if height > 1 else LEAF_KEYS, height > 1)
            node.size += 1
            self.fill(node.children[i], height - 1, keys, start, end)
            describe(node, i, height - 1, self.offset, False)
            start = end

    def add_sums(self, node: KeyNode, height: int) -> None:
        """Compute the sums of a subtree."""
        if height:
            for i in range(node.size):
                self.add_sums(node.children[i], height - 1)
                describe(node, i, height - 1, self.offset, True)

    def need_sums(self) -> None:
        """Keep sums from now on."""
        if not self.summed:
            self.add_sums(self.root, self.height)
            self.summed = True

    def descend(self, value: int) -> KeyNode:
        """Go to the first member that is at least `value`, else to the end; return the leaf."""
        offset = narrow(self.offset)
        node = self.root
        height = self.height
        while True:
            keys = node.keys
            size = node.size - 1 if height else node.size
            slot = 0
            while size:
                half = size >> 1
                slot += (size - half) & below(keys[slot + half] + offset, value)
                size = half
            self.path[height] = node
            self.slots[height] = slot
            if not height:
                return node
            node = node.children[slot]
            height -= 1

    def make_room(self) -> None:
        """Split the lowest node on the path whose parent is not full, or else add a root."""
        for height in range(self.height):
            parent = self.path[height + 1]
            if parent.size < BRANCH_KEYS:
                split_child(parent, self.slots[height + 1], height, self.offset, self.summed)
                break
        else:
            root = new_node(BRANCH_KEYS, True)
            root.children[0] = self.root
            root.size = 1
            describe(root, 0, self.height, self.offset, self.summed)
            self.root = root
            self.height += 1

    def insert(self, value: int) -> None:
        """Add a member. If memory runs out, the members are unchanged."""
        node = self.descend(value)
        while node.size == LEAF_KEYS:
            self.make_room()
            node = self.descend(value)
        offset = narrow(self.offset)
        slot = self.slots[0]
        move(node.keys, slot + 1, node.keys, slot, node.size - slot)
        node.keys[slot] = value - offset
        node.size += 1
        self.size += 1
        for height in range(1, self.height + 1):
            node = self.path[height]
            slot = self.slots[height]
            node.counts[slot] += 1
            if self.summed:
                node.sums[slot] += value - self.offset
            if node.keys[slot] + offset < value:
                node.keys[slot] = value - offset

    def remove(self, value: int) -> bool:
        """Remove one copy; say whether there was one."""
        self.shorten()
        node = self.descend(value)
        slot = self.slots[0]
        if slot == node.size or node.keys[slot] + narrow(self.offset) != value:
            return False
        node.size -= 1
        self.size -= 1
        move(node.keys, slot, node.keys, slot + 1, node.size - slot)
        for height in range(1, self.height + 1):
            child = node
            node = self.path[height]
            slot = self.slots[height]
            node.counts[slot] -= 1
            if self.summed:
                node.sums[slot] -= value - self.offset
            if child.size:
                node.keys[slot] = child.keys[child.size - 1]
            if 2 * child.size < (BRANCH_KEYS if height > 1 else LEAF_KEYS):
                tidy_child(node, slot, height - 1)
        return True

    def shorten(self) -> None:
        """Drop roots that have one child, so that a removal cannot empty a branch at the root."""
        while self.height and self.root.size == 1:
            root = self.root
            self.root = root.children[0]
            self.height -= 1
            free_nodes(root, 0)

    def rank(self, value: int) -> int:
        """Count the members below `value`."""
        self.descend(value)
        count = self.slots[0]
        for height in range(1, self.height + 1):
            counts = self.path[height].counts
            for i in range(self.slots[height]):
                count += counts[i]
        return count

    def select(self, index: int) -> int:
        """Return the member of a given rank."""
        node = self.root
        if index == self.size - 1:
            return node.keys[node.size - 1] + narrow(self.offset)
        for _ in range(self.height):
            slot = 0
            while index >= node.counts[slot]:
                index -= node.counts[slot]
                slot += 1
            node = node.children[slot]
        return node.keys[index] + narrow(self.offset)

    def prefix(self, count: int) -> int:
        """Sum the `count` smallest members."""
        self.need_sums()
        node = self.root
        total = wide(0)
        for _ in range(self.height):
            slot = 0
            while count > node.counts[slot]:
                count -= node.counts[slot]
                total += node.sums[slot] + self.offset * node.counts[slot]
                slot += 1
            node = node.children[slot]
        for i in range(count):
            total += narrow(node.keys[i] + self.offset)
        return total

    def read(
        self, node: KeyNode, height: int, start: int, stop: int, offset: int, out: Ints
    ) -> None:
        """Append a subtree's keys of ranks `start..stop`, plus `offset`. `out` has the room."""
        if not height:
            for i in range(max(start, 0), min(stop, node.size)):
                out.data[out.size] = node.keys[i] + offset
                out.size += 1
            return
        for i in range(node.size):
            if start < node.counts[i] and stop > 0:
                self.read(node.children[i], height - 1, start, stop, offset, out)
            start -= node.counts[i]
            stop -= node.counts[i]

    def distances(self, node: KeyNode, height: int, low: int, period: int) -> int:
        """Sum a subtree's distances to multiples of `period`. No member is below `low`.

        A child that lies within one half period is summed whole. Needs sums.
        """
        total = wide(0)
        rest = floor_mod(low, period)
        for i in range(node.size):
            high = narrow(node.keys[i] + self.offset)
            reach = rest + high - low
            if height:
                count = node.counts[i]
                rests = node.sums[i] + (self.offset - low + rest) * count
                if 2 * reach <= period:
                    total += rests
                elif 2 * rest >= period and reach <= period:
                    total += period * count - rests
                else:
                    total += self.distances(node.children[i], height - 1, low, period)
            rest = reach if reach < period else floor_mod(reach, period)
            if not height:
                total += min(rest, period - rest)
            low = high
        return total
