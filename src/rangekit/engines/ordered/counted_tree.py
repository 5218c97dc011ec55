"""Any ordered keys, by value and by rank: a B+ tree with counts.

A leaf holds keys in order, and for a `paired` tree an item beside each. A branch holds, for each
child, the child itself as its item, the child's last key, and how many keys lie below it:

    branch   keys c, f   counts 3, 2
    leaves   a b c       e f

A search by key or by rank leaves its way in `path` and `slots`: for each height, a node and a place
in it. Changes are then made at that *position*, and compare nothing, so a comparison that raises
finds the tree untouched.

A subclass can keep something for each entry, such as a fold. It is told when entries move, and
bit `i` of a branch's `stale` says that what it keeps for child `i` is out of date.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.engine import Engine
    from ...core.machine import bit_length, move, narrow, prefetch, release
if TYPE_CHECKING:
    from typing import Any

    from ...core.sorting import count_below
    from .hints import Hints


class Node:
    """`size` entries. `base`, `wides`, `bigs` and `memo` are for subclasses of the tree."""

    __slots__ = (
        "base",
        "bigs",
        "counts",
        "hints",
        "items",
        "keys",
        "memo",
        "size",
        "stale",
        "wides",
    )
    if TYPE_CHECKING:
        base: int
        bigs: list[int]
        counts: list[int]
        hints: list[int]
        items: list[Any]
        keys: list[Any]
        memo: Any
        size: int
        stale: int
        wides: list[int]

    def __dealloc__(self) -> None:
        release(self.wides)


def size_of(node: Node) -> int:
    """Return the size of a node that comes from a list, and so has no C type."""
    return node.size


class CountedTree(Engine):
    """`height` levels of branches over leaves. `left` and `left_slots` are a saved position."""

    def start(self, width: int, fan: int, paired: bool, marked: bool) -> None:
        """Begin empty, with room for `width` entries in a leaf and `fan` in a branch.

        Only a `marked` tree keeps `stale` and calls its hooks.
        """
        self.width = width
        self.fan = fan
        self.paired = paired
        self.marked = marked
        if not COMPILED:
            self.slots = [0] * 32
            self.left_slots = [0] * 32
        self.load([], [])

    def most(self, height: int) -> int:
        """Return the most entries in a node of some height."""
        return self.fan if height else self.width

    def furnish(self, node: Node, height: int) -> None:
        """Hook: give a new node room for what is kept."""

    def vacate(self, node: Node, start: int, stop: int) -> None:
        """Hook: some of a node's places are no longer in use."""

    def retire(self, node: Node) -> None:
        """Hook: a node is no longer in use."""

    def carry(
        self, target: Node, at: int, source: Node, start: int, count: int, height: int
    ) -> None:
        """Hook: entries have moved."""

    def absorb(self, node: Node, height: int, start: int, stop: int) -> None:
        """Hook: take some entries, perhaps none, into a running fold."""

    def summarise(self, parent: Node, slot: int, height: int) -> None:
        """Hook: compute what a branch keeps for a child, which has the given height."""

    def new_node(self, keys: list[Any], items: list[Any], height: int) -> Node:
        """Make a node of some entries. Their hints and counts are yet to be written."""
        node = Node()
        node.keys = keys
        node.items = items
        node.size = len(keys)
        if COMPILED:
            node.counts = node.hints
            node.counts += self.fan  # type: ignore[arg-type]
        elif height:
            node.counts = [0] * self.fan
        if self.marked:
            node.stale = -1
            node.memo = None
            self.furnish(node, height)
        return node

    def describe(self, parent: Node, slot: int, height: int) -> None:
        """Compute a branch's entry from the child there, which has the given height."""
        child = parent.items[slot]
        count = 0 if height else child.size
        for i in range(child.size if height else 0):
            count += child.counts[i]
        parent.counts[slot] = count
        parent.keys[slot] = child.keys[child.size - 1]
        if COMPILED:
            parent.hints[slot] = child.hints[child.size - 1]

    def load(self, keys: list[Any], items: list[Any]) -> None:
        """Replace all by keys that are in order, leaving each node about 3/4 full. O(n)."""
        size = len(keys)
        if COMPILED:
            hints = Hints()
            for key in keys:
                hints.admit(key)
        height = 0
        while True:
            nodes = []
            parts = max(1, (4 * len(keys) - 1) // (3 * self.most(height)) + 1)
            for part in range(parts):
                start = len(keys) * part // parts
                stop = len(keys) * (part + 1) // parts
                node = self.new_node(keys[start:stop], items[start:stop], height)
                for slot in range(node.size if height or COMPILED else 0):
                    if height:
                        self.describe(node, slot, height - 1)
                    elif COMPILED:
                        hints.probe(node.keys[slot])
                        node.hints[slot] = hints.hint
                nodes.append(node)
            if parts == 1:
                break
            keys = items = nodes
            height += 1
        path = [node] * (height + 1)
        left = path[:]
        self.torn = True
        self.root = node
        self.path = path
        self.left = left
        self.height = height
        self.size = size
        if COMPILED:
            self.hints = hints

    def rehint(self, node: Node, height: int) -> None:
        """Compute the hints of a subtree again."""
        for slot in range(node.size):
            if height:
                self.rehint(node.items[slot], height - 1)
            self.hints.probe(node.keys[slot])
            node.hints[slot] = self.hints.hint

    def expect(self, node: Node, height: int) -> None:
        """Start loading what a search will read in a node."""
        for slot in range(0, (2 * self.fan if height else self.width) + 1, 8):
            prefetch(node.hints, slot)

    def seek(self, key: Any, after: bool) -> Node:
        """Go to the first key that is at least `key`, or above it if `after`; return the leaf."""
        if COMPILED:
            self.hinted = self.hints.probe(key)
        node = self.root
        height = self.height
        while True:
            if COMPILED:
                self.expect(node, height)
            low = 0
            high = node.size - 1 if height else node.size
            if COMPILED and self.hinted:
                low = tie = count_below(node.hints, high, self.hints.hint)
                while tie < high and node.hints[tie] == self.hints.hint:
                    tie += 1
                high = low if self.hints.exact and not after else tie
                low = high if self.hints.exact else low
            if low < high:
                search = bisect_right if after else bisect_left
                low = search(node.keys, key, low, high)
            self.path[height] = node
            self.slots[height] = low
            if not height:
                return node
            node = node.items[low]
            height -= 1

    def finds(self, key: Any) -> bool:
        """Go to the first key that is at least `key`; say whether it is no larger."""
        leaf = self.seek(key, False)
        slot = self.slots[0]
        if slot == leaf.size:
            return False
        if COMPILED and self.hinted and (self.hints.exact or leaf.hints[slot] != self.hints.hint):
            return leaf.hints[slot] == self.hints.hint
        return not key < leaf.keys[slot]

    def go(self, rank: int) -> Node:
        """Go to a rank, which may be the size; return the leaf."""
        node = self.root
        for height in range(self.height, 0, -1):
            slot = 0
            counts = node.counts
            while rank >= counts[slot] and slot + 1 < node.size:
                rank -= counts[slot]
                slot += 1
            self.path[height] = node
            self.slots[height] = slot
            node = node.items[slot]
        self.path[0] = node
        self.slots[0] = rank
        return node

    def rank(self) -> int:
        """Return the rank of the position."""
        count = self.slots[0]
        for height in range(1, self.height + 1):
            node = self.path[height]
            for i in range(self.slots[height]):
                count += node.counts[i]
        return count

    def bisect(self, key: Any, after: bool) -> int:
        """Do `seek`, and return the rank."""
        self.seek(key, after)
        return self.rank()

    def at(self, rank: int, item: bool) -> Any:
        """Go to a rank, and return its key or its item."""
        leaf = self.go(rank)
        return leaf.items[self.slots[0]] if item else leaf.keys[self.slots[0]]

    def read(self, start: int, stop: int, items: bool) -> list[Any]:
        """Return the keys or the items of some ranks. It moves the position."""
        found: list[Any] = []
        stop = min(stop, self.size)
        while start < stop:
            leaf = self.next_leaf() if found else self.go(start)
            count = min(stop - start, leaf.size - self.slots[0])
            if found and not items and count == leaf.size:
                found += leaf.keys
            elif found:
                found += self.entries(leaf, 0, count, items)
            else:
                found = self.entries(leaf, self.slots[0], self.slots[0] + count, items)
            start += count
        return found

    def next_leaf(self) -> Node:
        """Go to the start of the next leaf, which there must be; return it."""
        height = 1
        while self.slots[height] + 1 == size_of(self.path[height]):
            height += 1
        self.slots[height] += 1
        node = self.path[height]
        while height:
            node = node.items[self.slots[height]]
            height -= 1
            self.path[height] = node
            self.slots[height] = 0
        return node

    def entries(self, leaf: Node, start: int, stop: int, items: bool) -> list[Any]:
        """Do `read` in a leaf."""
        return leaf.items[start:stop] if items else leaf.keys[start:stop]

    def mark(self) -> None:
        """Note that the entry at the position has changed."""
        for height in range(self.height + 1 if self.marked else 0):
            node = self.path[height]
            node.stale |= narrow(1) << self.slots[height]
            node.memo = None

    def shift(
        self, target: Node, at: int, source: Node, start: int, count: int, height: int
    ) -> None:
        """Move all that entries have but their keys and items."""
        if COMPILED:
            move(target.hints, at, source.hints, start, count)
        if height:
            move(target.counts, at, source.counts, start, count)
        if self.marked:
            self.carry(target, at, source, start, count, height)

    def split(self) -> None:
        """Halve the lowest full node on the path whose parent is not full, or else add a root."""
        height = 0
        while height < self.height and size_of(self.path[height + 1]) == self.fan:
            height += 1
        node = self.path[height]
        self.mark()
        if height == self.height:
            parent = self.new_node([None], [node], height + 1)
            self.describe(parent, 0, height)
            self.path.append(parent)
            self.left.append(parent)
            self.torn = True
            self.root = parent
            self.height += 1
        else:
            parent = self.path[height + 1]
            slot = self.slots[height + 1]
            half = node.size >> 1
            sibling = self.new_node(node.keys[half:], node.items[half:], height)
            self.torn = True
            self.shift(sibling, 0, node, half, sibling.size, height)
            del node.keys[half:], node.items[half:]
            node.size = half
            self.shift(parent, slot + 2, parent, slot + 1, parent.size - slot - 1, height + 1)
            parent.keys.insert(slot + 1, None)
            parent.items.insert(slot + 1, sibling)
            parent.size += 1
            self.describe(parent, slot, height)
            self.describe(parent, slot + 1, height)
            if self.marked:
                self.vacate(node, half, self.most(height))
                node.stale = -1
                parent.stale |= (parent.stale >> slot << slot + 1) & (narrow(1) << self.fan) - 1
        self.torn = False

    def insert(self, key: Any, item: Any) -> Node:
        """Add an entry at the position; return its leaf."""
        if COMPILED:
            if self.hints.admit(key):
                self.rehint(self.root, self.height)
            self.hints.probe(key)
        leaf = self.path[0]
        while leaf.size == self.width:
            rank = self.rank()
            self.split()
            leaf = self.go(rank)
        slot = self.slots[0]
        self.torn = not COMPILED
        leaf.keys.insert(slot, key)
        self.torn = True
        if self.paired:
            leaf.items.insert(slot, item)
        self.shift(leaf, slot + 1, leaf, slot, leaf.size - slot, 0)
        if COMPILED:
            leaf.hints[slot] = self.hints.hint
        leaf.size += 1
        self.size += 1
        self.recount(1, slot + 1 == leaf.size)
        self.mark()
        return leaf

    def recount(self, change: int, last: bool) -> None:
        """Tell the branches on the path of a change, which if `last` was at the leaf's end."""
        child = self.path[0]
        for height in range(1, self.height + 1):
            node = self.path[height]
            slot = self.slots[height]
            node.counts[slot] += change
            if last and child.size:
                node.keys[slot] = child.keys[child.size - 1]
                if COMPILED:
                    node.hints[slot] = child.hints[child.size - 1]
            child = node

    def cut(self, node: Node, slot: int, height: int) -> None:
        """Take one entry out of a node."""
        del node.keys[slot]
        if height or self.paired:
            del node.items[slot]
        node.size -= 1
        self.shift(node, slot, node, slot + 1, node.size - slot, height)
        if self.marked:
            self.vacate(node, node.size, node.size + 1)

    def remove(self) -> None:
        """Remove the entry at the position."""
        leaf = self.path[0]
        self.torn = True
        self.mark()
        self.cut(leaf, self.slots[0], 0)
        self.size -= 1
        if 2 * leaf.size > self.width or not self.height:
            self.recount(-1, self.slots[0] == leaf.size)
        else:
            for height in range(1, self.height + 1):
                self.tidy(self.path[height], self.slots[height], height - 1)
            while self.height and self.root.size == 1:
                self.root = self.root.items[0]
                self.height -= 1
                self.drop(self.path.pop())
                self.left.pop()

    def tidy(self, parent: Node, slot: int, height: int) -> None:
        """After a removal below a child: drop it if empty, or merge it with a small neighbour."""
        child = parent.items[slot]
        parent.counts[slot] -= 1
        if child.size:
            parent.keys[slot] = child.keys[child.size - 1]
            if COMPILED:
                parent.hints[slot] = child.hints[child.size - 1]
            room = (self.most(height) >> 1) - child.size
            if room > 0 and slot and size_of(parent.items[slot - 1]) <= room:
                self.merge(parent, slot - 1, height)
            elif room > 0 and slot + 1 < parent.size and size_of(parent.items[slot + 1]) <= room:
                self.merge(parent, slot, height)
        else:
            self.cut(parent, slot, height + 1)
            parent.stale = -1
            self.drop(child)

    def merge(self, parent: Node, slot: int, height: int) -> None:
        """Let a child take over the entries of the next."""
        left = parent.items[slot]
        right = parent.items[slot + 1]
        self.shift(left, left.size, right, 0, right.size, height)
        left.keys += right.keys
        left.items += right.items
        left.size += right.size
        left.stale = parent.stale = -1
        left.memo = None
        self.describe(parent, slot, height)
        self.cut(parent, slot + 1, height + 1)
        self.drop(right)

    def drop(self, node: Node) -> None:
        """Empty a node that has left the tree, since a saved position may still refer to it."""
        del node.keys[:], node.items[:]
        if self.marked:
            self.retire(node)

    def remove_range(self, start: int, stop: int) -> None:
        """Remove some ranks."""
        for _ in range(start, stop):
            self.go(start)
            self.remove()

    def save(self) -> None:
        """Remember the position, for `cover`."""
        for height in range(self.height + 1):
            self.left[height] = self.path[height]
            self.left_slots[height] = self.slots[height]

    def refresh(self, node: Node, height: int) -> None:
        """Bring what is kept below a node up to date. Each finished step is kept."""
        node.stale &= (narrow(1) << node.size) - 1 if height else 0
        while node.stale:
            slot = bit_length(node.stale) - 1
            self.refresh(node.items[slot], height - 1)
            self.summarise(node, slot, height - 1)
            node.stale ^= narrow(1) << slot

    def cover_before(self, top: int) -> None:
        """Absorb, in order, what lies before the position in the nodes up to a height."""
        for height in range(top, -1, -1):
            self.absorb(self.path[height], height, 0, self.slots[height])

    def cover(self) -> None:
        """Absorb, in order, what lies from the saved position up to the present one."""
        top = self.height
        while top and self.left_slots[top] == self.slots[top]:
            top -= 1
        for height in range(top + 1):
            node = self.left[height]
            stop = node.size if height < top else self.slots[top]
            self.absorb(node, height, self.left_slots[height] + (height > 0), stop)
        self.cover_before(top - 1)
