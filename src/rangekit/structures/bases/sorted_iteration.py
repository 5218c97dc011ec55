"""Iterating over a sorted collection, which may change meanwhile.

After a change, an iterator goes on from the last value that it gave. So it gives each value once,
leaves out what was removed, and meets what was added further on. A new value that ties with the
last is met only if an older tie is still to come, so that putting a value back never loops.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .constants import LONGEST_PAGE
    from .iteration import PageIterator
if TYPE_CHECKING:
    from typing import Any

    from ...core.lists import dict_get
    from ...engines.ordered.counted_tree import CountedTree
    from ...engines.ordered.journal import Journal
    from .container import Container

DICT_GETITEM = dict.__getitem__


class SortedIterator(PageIterator):
    """Yields a page, whose keys are in `keys`, and then the ranks `start..stop` of a tree.

    Its ends are the keys `low` and `high`, where None is no limit; or, if `by_rank`, only ranks.
    The page was read when the tree's `journal` was at `position`.
    """

    def cover(self, container: Container, tree: CountedTree, backward: bool) -> None:
        """Start over everything, on a container that is locked."""
        self.begin(container, 0, tree.size, backward)
        self.tree = tree
        self.low: Any = None
        self.high: Any = None
        self.skip_low = self.take_high = self.by_rank = False
        self.keys = self.page
        self.position = 0
        self.journal: Journal = None  # type: ignore[assignment]

    def find_ends(self) -> None:
        """Set `start` and `stop` from `low` and `high`."""
        tree = self.tree
        self.start = 0 if self.low is None else tree.bisect(self.low, self.skip_low)
        self.stop = tree.size if self.high is None else tree.bisect(self.high, self.take_high)

    def resume(self) -> None:
        """After a change: find `start` and `stop` again, for all that has not been given."""
        remaining = self.stop - self.start + self.length - self.at
        place = self.place_after_last() if self.at else -1
        if not self.by_rank:
            self.find_ends()
        if place >= 0 and self.backward:
            self.stop = place
            self.start = max(place - remaining, 0) if self.by_rank else self.start
        elif place >= 0:
            self.start = place
            self.stop = place + remaining if self.by_rank else self.stop
        self.stop = min(self.stop, self.tree.size)

    def place_after_last(self) -> int:
        """Return the boundary, as a rank, between the last value given and the next."""
        tree = self.tree
        last = self.keys[self.at - 1]
        left = tree.bisect(last, False)
        right = tree.bisect(last, True)
        unread = self.length - self.at
        before = self.stop + unread if self.backward else self.start - unread
        place = self.journal.follow(before, self.position, self.backward)
        if place >= 0:
            return min(max(place, left), right)
        if right - left > 1:
            raise RuntimeError("the collection changed too often between two values that tie")
        if right > left and unread and tree.at(left, tree.paired) is self.page[self.at]:
            return right if self.backward else left
        return left if self.backward else right

    def read_more(self) -> None:
        """Read twice as many values as last time, or a few again after a change."""
        tree = self.tree
        with self.container._lock_():
            count = min(2 * self.length + 12, LONGEST_PAGE)
            if self.container._version_ != self.version:
                self.resume()
                count = 4
            count = max(min(count, self.stop - self.start), 0)
            start = self.stop - count if self.backward else self.start
            page = keys = tree.read(start, start + count, tree.paired)
            if tree.paired:
                keys = tree.read(start, start + count, False)
            if self.backward and tree.paired:
                keys.reverse()
            if count:
                self.journal = tree.open_journal()
                self.position = self.journal.position()
            self.version = self.container._version_
        previous, self.keys = self.keys, keys  # held, as `turn_page` holds the page
        self.turn_page(page, start, count)
        del previous

    def finish(self) -> None:
        self.container = self.tree = self.journal = None  # type: ignore[assignment]


class ItemIterator:
    """Yields the value that each of some `keys` has by then; if `paired`, after that key."""

    def __init__(self, mapping: Any, keys: Any, paired: bool) -> None:
        self.mapping = mapping
        self.keys = keys
        self.paired = paired
        if COMPILED:  # then a look-up needs no call of a method
            self.is_dict = isinstance(mapping, dict) and type(mapping).__getitem__ is DICT_GETITEM

    def __iter__(self) -> ItemIterator:
        return self

    def __next__(self) -> Any:
        while True:
            key = next(self.keys)
            if (
                COMPILED
                and self.is_dict
                and (value := dict_get(self.mapping, key, self)) is not self
            ):
                return (key, value) if self.paired else value
            try:
                value = self.mapping[key]
            except KeyError:
                if type(self.keys) is not SortedIterator or not is_outdated(self.keys):
                    raise
            else:
                return (key, value) if self.paired else value


def is_outdated(iterator: SortedIterator) -> bool:
    """Say whether another thread has made a change since an iterator gave its last value."""
    with iterator.container._lock_():
        return iterator.container._version_ != iterator.version
