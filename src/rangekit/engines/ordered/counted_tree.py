"""Any ordered keys, by value and by rank: a B+ tree with counts.

A leaf holds keys in order, and for a `paired` tree an item beside each. A branch holds, for each
child, the child itself as its item, the child's last key, and how many keys lie below it:

    branch   keys c, f   counts 3, 2
    leaves   a b c       e f

A search by key or by rank moves the `cursor`. Changes are then made at the cursor and compare
nothing, so a comparison that raises finds the tree untouched. An insertion allocates all that it
needs before it changes anything, and a removal allocates nothing.
"""

from __future__ import annotations

from _weakref import ref

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.engine import Engine
    from ...core.jit import HAS_JIT
    from ...core.lists import insert_item, move_tail, remove_items, with_capacity
    from ...core.machine import move, narrow, resized
    from .constants import LIST_FAN, LIST_WIDTH, NODE_WORDS, SMALL_ROOM
    from .cursor import Cursor, Node
    from .entries import Entries
    from .journal import Journal
if TYPE_CHECKING:
    from typing import Any

    from ...core.lists import pause_collector, places_of, resume_collector
    from .hints import NO_HINTS, Hints


class CountedTree(Engine):
    """A leaf has room for `width` entries, and a branch for `fan`.

    Compiled, and if it `starts_small`, a leaf that holds all of a few keys has less room at first,
    and until it outgrows that the tree has `NO_HINTS`.
    The methods named `on_*` tell a subclass that keeps more for each entry what has happened.
    """

    def __init__(self) -> None:
        Engine.__init__(self)
        self.width = LIST_WIDTH
        self.fan = LIST_FAN
        if COMPILED:
            self.starts_small = True
        self.weak_journal: ref[Journal] | None = None

    def start(self, paired: bool) -> None:
        """Begin empty."""
        self.paired = paired
        self.clear()

    def on_create(self, node: Node) -> None:
        """A node is about to be used."""

    def on_move(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        """Entries have moved."""

    def on_shrink(self, node: Node, old_size: int) -> None:
        """A node has lost entries."""

    def on_drop(self, node: Node) -> None:
        """An empty node has left the tree."""

    def on_change(self) -> None:
        """What lies at the cursor is changing."""

    def journal(self) -> Journal | None:
        """Return the journal, if an iterator still holds it."""
        journal = None if self.weak_journal is None else self.weak_journal()
        if journal is None:
            self.weak_journal = None
        return journal

    def open_journal(self) -> Journal:
        """Return a journal of the changes from now on."""
        journal = self.journal()
        if journal is None:
            journal = Journal()
            self.weak_journal = ref(journal)
        return journal

    def record(self, count: int) -> None:
        """Tell the journal that entries have come at the cursor, or if negative gone."""
        journal = self.journal()
        if journal is not None:
            journal.record(self.cursor.rank(), count, self.size)

    def new_node(
        self, keys: list[Any], items: list[Any], start: int, stop: int, height: int, small: bool
    ) -> Node:
        """Make a node of some entries. Their hints and counts are yet to be written."""
        node = Node()
        node.height = height
        node.size = stop - start
        capacity = self.fan if height else self.width
        if COMPILED and small and self.starts_small:
            capacity = min(capacity, SMALL_ROOM)
        self.house(node, keys, items, start, capacity)
        if not COMPILED and height:
            node.counts = [0] * self.fan
        node.stale = -1
        self.on_create(node)
        return node

    def house(self, node: Node, keys: list[Any], items: list[Any], start: int, room: int) -> None:
        """Give a node new lists with some room, of its entries from `start` on; all or none."""
        stop = start + node.size
        keys = with_capacity(keys, start, stop, room)
        paired = node.height or self.paired
        items = with_capacity(items, start, stop, room) if paired else keys
        if COMPILED:
            node.hints = resized(
                node.hints, room if room < self.width and not node.height else NODE_WORDS
            )
            node.counts = node.hints
            node.counts += self.fan  # type: ignore[arg-type]
            node.key_places = places_of(keys)
            node.item_places = places_of(items)
            node.room = room
        node.keys = keys
        if paired:
            node.items = items

    def clear(self) -> None:
        """Remove every entry."""
        size = self.size
        self.load(Entries([], []))
        if self.weak_journal is not None:
            self.go(0)
            self.record(-size)

    def load(self, entries: Entries) -> None:
        """Replace all by entries that are in order. O(n)."""
        cursor = Cursor()
        root = self.new_root(entries, None) if COMPILED else self.build(entries)
        cursor.begin(root.height)
        self.dirty = True
        self.size = len(entries.keys)
        if COMPILED:
            small = not root.height and root.room < self.width
            self.hints: Hints = NO_HINTS if small else entries.hints
        self.cursor = cursor
        self.root = root

    def new_root(self, entries: Entries | None, original: Node | None) -> Node:
        """`build` or copy a tree, during which each collection would visit every key again."""
        paused = pause_collector()  # no code of the user's runs meanwhile
        try:
            return self.copy_of(original) if original is not None else self.build(entries)  # type: ignore[arg-type]
        finally:
            resume_collector(paused)

    def build(self, entries: Entries) -> Node:
        """Return the root of a new tree, whose nodes are about 3/4 full."""
        keys, items = entries.keys, entries.items
        height = 0
        while not height or len(keys) > 1:
            nodes = []
            parts = max(1, (4 * len(keys) - 1) // (3 * (self.fan if height else self.width)) + 1)
            for part in range(parts):
                start = len(keys) * part // parts
                stop = len(keys) * (part + 1) // parts
                small = not height and parts == 1 and stop <= SMALL_ROOM
                node = self.new_node(keys, items, start, stop, height, small)
                if height:
                    for slot in range(node.size):
                        describe_child(node, slot)
                elif COMPILED:
                    move(node.hints, 0, entries.words.data, start, node.size)
                nodes.append(node)
            items = nodes
            keys = [0] * len(nodes)  # not None, with which PyPy would box the integers to come
            height += 1
        return node

    def copy_from(self, other: CountedTree) -> None:
        """Begin as a copy of a tree that keeps no summaries. O(n), and it compares nothing."""
        self.start(other.paired)
        self.root = self.new_root(None, other.root) if COMPILED else self.copy_of(other.root)
        self.size = other.size
        if COMPILED:
            self.hints = NO_HINTS if other.hints is NO_HINTS else other.hints.copy()

    def copy_of(self, original: Node) -> Node:
        """Return a copy of a subtree."""
        items = original.items if original.height or self.paired else original.keys
        small = COMPILED and not original.height and original.room < self.width
        node = self.new_node(original.keys, items, 0, original.size, original.height, small)
        self.shift(node, 0, original, 0, node.size)
        if node.height:
            for slot in range(node.size):
                node.items[slot] = self.copy_of(original.child(slot))
        return node

    def seek(self, key: Any, after: bool) -> Node:
        """Go to the first key that is at least `key`, or above it if `after`; return the leaf."""
        if COMPILED:
            self.hints.probe(key)
        elif HAS_JIT and type(key) is int:
            return self.cursor.seek_integer(self.root, key, after)
        return self.cursor.seek(self.root, key, self.hints if COMPILED else None, after)  # type: ignore[arg-type]

    def find(self, key: Any) -> bool:
        """Go to the first key that is at least `key`; say whether the two are equal."""
        leaf = self.seek(key, False)
        slot = self.cursor.slots[0]
        if slot == leaf.size:
            return False
        if COMPILED and self.hints.usable:
            if self.hints.exact or leaf.hints[slot] != self.hints.hint:
                return leaf.hints[slot] == self.hints.hint
        found = leaf.keys[slot]
        return found is key or bool(found == key)

    def go(self, rank: int) -> Node:
        """Go to a rank, which may be the size; return the leaf."""
        return self.cursor.go(self.root, rank)

    def bisect(self, key: Any, after: bool) -> int:
        """Count the keys below one, or if `after` at most it, and go there."""
        self.seek(key, after)
        return self.cursor.rank()

    def at(self, rank: int, item: bool) -> Any:
        """Go to a rank, and return its key or its item."""
        self.go(rank)
        return self.entry(item)

    def entry(self, item: bool) -> Any:
        """Return the key or the item at the cursor."""
        leaf = self.cursor.node(0)
        return leaf.items[self.cursor.slots[0]] if item else leaf.keys[self.cursor.slots[0]]

    def read(self, start: int, stop: int, items: bool) -> list[Any]:
        """Return the keys or the items of some ranks."""
        stop = min(stop, self.size)
        if start >= stop:
            return []
        leaf = self.go(start)
        slot = self.cursor.slots[0]
        entries = leaf.items if items else leaf.keys
        found = entries[slot : slot + stop - start]
        while len(found) < stop - start:
            leaf = self.cursor.next_leaf()
            entries = leaf.items if items else leaf.keys
            count = stop - start - len(found)
            found += entries if count >= leaf.size else entries[:count]
        return found

    def shift(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        """Move all that entries have but their keys and items."""
        if COMPILED:
            move(target.hints, at, source.hints, start, count)
        if target.height:
            move(target.counts, at, source.counts, start, count)
        self.on_move(target, at, source, start, count)

    def move_entries(self, target: Node, source: Node, start: int) -> None:
        """Move a node's entries, from `start` on, to the end of another."""
        old_size = source.size
        self.shift(target, target.size, source, start, old_size - start)
        move_tail(target.keys, source.keys, start)
        if source.height or self.paired:
            move_tail(target.items, source.items, start)
        target.size += old_size - start
        source.size = start
        self.on_shrink(source, old_size)

    def insert_entry(self, node: Node, slot: int, key: Any, item: Any) -> None:
        """Put one entry into a node that has room."""
        insert_item(node.keys, slot, key)
        if node.height or self.paired:
            insert_item(node.items, slot, item)
        self.shift(node, slot + 1, node, slot, node.size - slot)
        node.size += 1

    def remove_entries(self, node: Node, start: int, stop: int) -> None:
        """Take some entries out of a node."""
        old_size = node.size
        self.shift(node, start, node, stop, old_size - stop)
        node.size -= stop - start
        self.on_shrink(node, old_size)
        remove_items(node.keys, start, stop)
        if node.height or self.paired:
            remove_items(node.items, start, stop)

    def split(self) -> None:
        """Halve the lowest full node on the way whose parent is not full, or else add a root."""
        cursor = self.cursor
        height = 0
        while height < cursor.height and cursor.node(height + 1).size == self.fan:
            height += 1
        node = cursor.node(height)
        if height == cursor.height:
            root = self.new_node([0], [node], 0, 1, height + 1, False)
            describe_child(root, 0)
            self.root = root
            return
        sibling = self.new_node(node.keys, node.keys, 0, 0, height, False)
        parent = cursor.node(height + 1)
        slot = cursor.slots[height + 1]
        self.dirty = True
        self.on_change()
        self.move_entries(sibling, node, node.size >> 1)
        self.insert_entry(parent, slot + 1, 0, sibling)
        describe_child(parent, slot)
        describe_child(parent, slot + 1)
        self.dirty = False

    def outgrow(self) -> None:
        """Give a small tree's one leaf its full room, and its keys their hints."""
        leaf = self.root
        hints = Hints()
        for key in leaf.keys:
            hints.admit(key)
        write_hints(leaf, hints)
        hints.usable = False
        self.house(leaf, leaf.keys, leaf.items, 0, self.width)
        self.hints = hints

    def insert(self, key: Any, item: Any) -> Node:
        """Add an entry at the cursor, which a search for its key has placed; return its leaf."""
        cursor = self.cursor
        if COMPILED:
            if self.hints is NO_HINTS and self.size == self.root.room:
                self.outgrow()
            if self.hints.admit(key):
                write_hints(self.root, self.hints)
                self.hints.usable = False
            if not self.hints.usable:
                self.hints.probe(key)
        leaf = cursor.node(0)
        while leaf.size == self.width:
            rank = cursor.rank()
            self.split()
            leaf = self.go(rank)
        slot = cursor.slots[0]
        self.dirty = True
        self.insert_entry(leaf, slot, key, item)
        if COMPILED:
            leaf.hints[slot] = self.hints.hint
        self.size += 1
        if self.weak_journal is not None:
            self.record(1)
        self.on_change()
        for height in range(1, cursor.height + 1):
            node = cursor.node(height)
            node.counts[cursor.slots[height]] += 1
            if slot + 1 == leaf.size:
                copy_last_key(node, cursor.slots[height])
        return leaf

    def insert_at(self, rank: int, key: Any, item: Any) -> None:
        """Add an entry at a rank that suits its key."""
        self.go(rank)
        if COMPILED:
            self.hints.usable = False
        self.insert(key, item)

    def remove(self, count: int) -> None:
        """Remove entries from the cursor on, all of which lie in its leaf."""
        cursor = self.cursor
        leaf = cursor.node(0)
        slot = cursor.slots[0]
        self.dirty = True
        self.on_change()
        self.remove_entries(leaf, slot, slot + count)
        self.size -= count
        if self.weak_journal is not None:
            self.record(-count)
        sparse = 2 * leaf.size <= self.width
        for height in range(1, cursor.height + 1):
            node = cursor.node(height)
            node.counts[cursor.slots[height]] -= count
            if sparse:
                self.rebalance(node, cursor.slots[height])
            elif slot == leaf.size:
                copy_last_key(node, cursor.slots[height])
        while sparse and self.root.height and self.root.size == 1:
            node = self.root
            self.root = node.child(0)
            self.remove_entries(node, 0, 1)
            self.on_drop(node)
        if COMPILED and not self.size and self.hints is not NO_HINTS:
            self.hints.reset()

    def rebalance(self, parent: Node, slot: int) -> None:
        """After a removal below a child: drop it if empty, or merge it with a small neighbour."""
        child = parent.child(slot)
        if not child.size:
            self.remove_entries(parent, slot, slot + 1)
            self.on_drop(child)
            return
        copy_last_key(parent, slot)
        room = ((self.fan if child.height else self.width) >> 1) - child.size
        if room > 0 and slot and parent.child(slot - 1).size <= room:
            self.merge(parent, slot - 1)
        elif room > 0 and slot + 1 < parent.size and parent.child(slot + 1).size <= room:
            self.merge(parent, slot)

    def merge(self, parent: Node, slot: int) -> None:
        """Let a child take over the entries of the next."""
        right = parent.child(slot + 1)
        self.move_entries(parent.child(slot), right, 0)
        describe_child(parent, slot)
        self.remove_entries(parent, slot + 1, slot + 2)
        self.on_drop(right)

    def remove_range(self, start: int, stop: int) -> None:
        """Remove some ranks, a leaf at a time."""
        while start < stop:
            leaf = self.go(start)
            count = min(stop - start, leaf.size - self.cursor.slots[0])
            self.remove(count)
            stop -= count


def copy_last_key(parent: Node, slot: int) -> None:
    """Give a branch's entry the last key of its child."""
    child = parent.child(slot)
    parent.keys[slot] = child.keys[child.size - 1]
    if COMPILED:
        parent.hints[slot] = child.hints[child.size - 1]


def describe_child(parent: Node, slot: int) -> None:
    """Compute a branch's entry from its child."""
    child = parent.child(slot)
    count = child.size
    if child.height:
        count = 0
        for i in range(child.size):
            count += child.counts[i]
    parent.counts[slot] = count
    parent.stale |= narrow(1) << slot
    copy_last_key(parent, slot)


def write_hints(node: Node, hints: Hints) -> None:
    """Compute the hints of a subtree."""
    for slot in range(node.size):
        if node.height:
            write_hints(node.child(slot), hints)
            copy_last_key(node, slot)
        else:
            hints.probe(node.keys[slot])
            node.hints[slot] = hints.hint
