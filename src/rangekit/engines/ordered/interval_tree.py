"""Intervals in the order of their ends, with the greatest stop below each node.

A key is `(start, stop)`. A search for overlaps skips each subtree whose greatest stop is too small,
and ends at the first start that is too large. That stop is the node's `memo`.

Compiled, a node also keeps a hint (see `hints`) of each entry's stop, or greatest stop, so a search
among numbers compares objects only where hints tie. A hint may always be `LOWEST`, for unknown.
"""

from __future__ import annotations

from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.lists import untracked_if_plain
    from ...core.machine import LOWEST, move, prefetch
    from .arranging import add_all
    from .constants import FOLD_WIDTH, IN_TUPLES, NUMBERS
    from .counted_tree import CountedTree
    from .entries import Entries
    from .summary_tree import SummaryTree
if TYPE_CHECKING:
    from typing import Any

    from ...core.coordinates import Span
    from ...core.lists import prefetch_object
    from .cursor import Node
    from .hints import number_hint


def surely_less(hint: int, other: int) -> bool:
    """Say whether two hints, either of which may be unknown, show that one number is smaller."""
    return hint < other and hint != LOWEST


def by_stop_key(key: tuple[Any, Any]) -> tuple[Any, ...]:
    """Return a key for the order by stop. `(x, 1)` then comes after all those that stop at `x`."""
    return untracked_if_plain((key[1], 0, key[0]))


class IntervalTree(SummaryTree):
    """`by_stop` is the same intervals in the order of their stops, or None until that is needed.

    It is only a cache. A change detaches it, so that it is lost if the change fails halfway.
    `columns` is None, or the same intervals as `IntervalColumns`, until a change. While the tree
    is `unbuilt` it has only those and its `size`.
    """

    def __init__(self) -> None:
        SummaryTree.__init__(self)
        self.width = self.fan = FOLD_WIDTH
        if COMPILED:
            self.starts_small = False  # a leaf keeps more hints
        self.by_stop: CountedTree | None = None
        self.columns: Any = None
        self.unbuilt = False
        self.start(True)

    if ARRAYS:

        def defer(self, columns: Any) -> None:
            """Fill an empty tree with intervals of numbers, but leave building it to `on_call`."""
            size = len(columns.starts)
            self.dirty = True
            self.by_stop = None
            self.columns = columns
            self.size = size
            self.unbuilt = True

        def on_call(self) -> None:
            if self.unbuilt:
                self.build_deferred()

        def build_deferred(self) -> None:
            """Build the tree of the columns. If that fails, the next call begins it again."""
            starts, stops, values = self.columns.as_lists()
            keys, intervals = [], []
            for i in range(len(starts)):
                keys.append(untracked_if_plain((starts[i], stops[i])))
                intervals.append(untracked_if_plain((starts[i], stops[i], values[i])))
            self.load(Entries(keys, intervals))
            self.dirty = self.unbuilt = False

    if COMPILED:

        def stop_hints(self, node: Node) -> list[int]:
            """Return the hints of a node's stops, which lie after its counts."""
            return node.counts + self.fan  # type: ignore[operator, no-any-return]

        def hint_of(self, point: Any) -> int:
            """Return the hint of a number, or else `LOWEST`."""
            return number_hint(point) if self.hints.kind_of(point) == NUMBERS else LOWEST

    def on_create(self, node: Node) -> None:
        if COMPILED:
            for slot in range(self.fan):
                self.stop_hints(node)[slot] = LOWEST

    def on_change(self) -> None:
        SummaryTree.on_change(self)
        if COMPILED and self.cursor.slots[0] < self.width:
            self.stop_hints(self.cursor.node(0))[self.cursor.slots[0]] = LOWEST

    def move_summaries(self, target: Node, at: int, source: Node, start: int, count: int) -> None:
        if COMPILED:
            move(self.stop_hints(target), at, self.stop_hints(source), start, count)

    def stop_at(self, node: Node, slot: int) -> Any:
        """Return the stop of an entry, or for a branch the greatest below it."""
        return node.child(slot).memo if node.height else node.keys[slot][1]

    def greatest(self, node: Node) -> int:
        """Return the slot of a node's greatest stop, and fill in the hints that are unknown."""
        best = 0
        if COMPILED:
            hints = self.stop_hints(node)
        for i in range(node.size):
            if COMPILED:
                if hints[i] == LOWEST:
                    hints[i] = self.hint_of(self.stop_at(node, i))
                if surely_less(hints[i], hints[best]):
                    continue
                if surely_less(hints[best], hints[i]):
                    best = i
            if i != best and self.stop_at(node, best) < self.stop_at(node, i):
                best = i
        return best

    def summarise(self, parent: Node, slot: int) -> None:
        child = parent.child(slot)
        best = self.greatest(child)
        child.memo = self.stop_at(child, best)
        if COMPILED:
            self.stop_hints(parent)[slot] = self.stop_hints(child)[best]

    def add(self, key: tuple[Any, Any], interval: Any) -> None:
        """Add an interval, after those with the same ends."""
        self.seek(key, True)
        self.columns = None
        by_stop, self.by_stop = self.by_stop, None
        if by_stop is not None:
            other_key = by_stop_key(key)
            by_stop.seek(other_key, True)
            by_stop.insert(other_key, None)
            by_stop.commit()
        self.insert(key, interval)
        self.by_stop = by_stop

    def update(self, keys: list[Any], intervals: list[Any]) -> None:
        """Add many intervals, all or none."""
        self.columns = None
        by_stop, self.by_stop = self.by_stop, None
        if by_stop is not None:
            others = by_stop_keys(keys)
            try:
                add_all(by_stop, others, [])
                by_stop.commit()
            except TypeError:  # ends that have no order, for which nothing has changed
                self.by_stop = None if by_stop.dirty else by_stop
                raise
        add_all(self, keys, intervals)
        self.by_stop = by_stop

    def locate(self, key: tuple[Any, Any], value: Any) -> bool:
        """Go to the first interval with these ends and this value; say whether there is one."""
        leaf = self.seek(key, False)
        cursor = self.cursor
        for _ in range(self.size - cursor.rank()):
            if cursor.slots[0] == leaf.size:
                leaf = cursor.next_leaf()
            if leaf.keys[cursor.slots[0]] != key:
                break
            found = leaf.items[cursor.slots[0]][2]
            if found is value or found == value:
                return True
            cursor.slots[0] += 1
        return False

    def remove_located(self) -> Any:
        """Remove the interval at the cursor, and return it."""
        interval = self.entry(True)
        self.columns = None
        by_stop, self.by_stop = self.by_stop, None
        if by_stop is not None:
            by_stop.seek(by_stop_key(self.entry(False)), False)
            by_stop.remove(1)
            by_stop.commit()
        self.remove(1)
        self.by_stop = by_stop
        return interval

    def clear(self) -> None:
        """Remove every interval."""
        self.by_stop = self.columns = None
        CountedTree.clear(self)

    def stops(self) -> CountedTree:
        """Return `by_stop`, building it if need be."""
        if self.by_stop is None:
            tree = CountedTree()
            tree.start(False)
            add_all(tree, by_stop_keys(self.read(0, self.size, False)), [])
            tree.commit()
            self.by_stop = tree
        return self.by_stop

    def count(self, span: Span) -> int:
        """Count the intervals that overlap a range: those begun by its stop, less those over."""
        if is_empty(span):
            return 0
        begun = self.size if span.stop is None else self.bisect((span.stop,), False)
        return begun if span.start is None else begun - self.stops().bisect((span.start, 1), False)

    def before(self, point: Any) -> Any:
        """Return the first interval with the greatest stop that is at most `point`, or None."""
        stops = self.stops()
        rank = stops.bisect((point, 1), False)
        if not rank:
            return None
        stop = stops.at(rank - 1, False)[0]
        stops.seek((stop,), False)
        self.seek((stops.entry(False)[2], stop), False)
        return self.entry(True)

    def after(self, point: Any) -> Any:
        """Return the first interval that starts at or after `point`, or None."""
        return self.entry(True) if self.bisect((point,), False) < self.size else None

    def search(self, span: Span, closed: bool, inside: bool, found: list[Any]) -> None:
        """Append the intervals that overlap a range, in order.

        If `closed`, the range includes its stop. If `inside`, only those that lie within it count.
        """
        self.refresh(self.root)
        low = high = LOWEST
        if COMPILED:
            low = self.hint_of(span.start)
            if self.hints.kind == IN_TUPLES + NUMBERS:
                high = self.hint_of(span.stop)
        if closed or not is_empty(span):
            self.collect(self.root, span, low, high, closed, inside, found)

    def starts_late(self, node: Node, slot: int, span: Span, high: int, closed: bool) -> bool:
        """Say whether an entry's key starts beyond a range, whose stop has the hint `high`."""
        if COMPILED and high != LOWEST and node.hints[slot] != high:
            return node.hints[slot] > high
        if span.stop is None:
            return False
        start = node.keys[slot][0]
        return bool(span.stop < start) if closed else not start < span.stop

    def stops_early(self, node: Node, slot: int, span: Span, low: int) -> bool:
        """Say whether an entry stops by the start of a range, which has the hint `low`."""
        if COMPILED:
            if surely_less(self.stop_hints(node)[slot], low):
                return True
            if surely_less(low, self.stop_hints(node)[slot]):
                return False
        return span.start is not None and not span.start < self.stop_at(node, slot)

    def collect(
        self,
        node: Node,
        span: Span,
        low: int,
        high: int,
        closed: bool,
        inside: bool,
        found: list[Any],
    ) -> None:
        """Do `search` below a node."""
        if COMPILED:
            node.prefetch_contents()
            for slot in range(0, self.fan + 8, 8):
                prefetch(node.hints, slot + 2 * self.fan)
        for slot in range(node.size):
            if self.stops_early(node, slot, span, low):
                if node.height and self.starts_late(node, slot, span, high, closed):
                    return
            elif node.height:
                self.collect(node.child(slot), span, low, high, closed, inside, found)
                if self.starts_late(node, slot, span, high, closed):
                    return
            elif self.starts_late(node, slot, span, high, closed):
                return
            elif not inside or lies_within(node.keys[slot], span):
                found.append(node.items[slot])


def by_stop_keys(keys: list[Any]) -> list[Any]:
    """Return `by_stop_key` of each."""
    others = []
    for i in range(len(keys)):
        if COMPILED:
            prefetch_object(keys, i + 16)
        others.append(by_stop_key(keys[i]))
    return others


def is_empty(span: Span) -> bool:
    """Say whether a range, where None is no limit, has no point."""
    return span.start is not None and span.stop is not None and not span.start < span.stop


def lies_within(key: tuple[Any, Any], span: Span) -> bool:
    """Say whether an interval lies wholly inside a range."""
    if span.start is not None and key[0] < span.start:
        return False
    return span.stop is None or not span.stop < key[1]
