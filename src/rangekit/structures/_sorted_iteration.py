"""Iterating over a sorted collection, which may change meanwhile.

After a change, an iterator goes on from the last value that it gave. So it gives each value once,
leaves out what was removed, and meets what was added further on.
"""

from __future__ import annotations

from ..core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from ..engines.ordered.counted_tree import CountedTree
    from ._container import Container


class SortedIterator:
    """Yields `page[at:]`, whose keys are in `keys`, and then the ranks `start..stop` of a tree.

    Its ends are the keys `low` and `high`, where None is no limit; or, if `by_rank`, only ranks.
    `more_ties` keys beyond the page tie with its last.
    """

    def begin(self, container: Container, tree: CountedTree, backward: bool) -> SortedIterator:
        """Start over everything, on a container that is locked."""
        self.container = container
        self.tree = tree
        self.version = container._version_
        self.backward = backward
        self.low: Any = None
        self.high: Any = None
        self.skip_low = self.take_high = self.by_rank = False
        self.page: list[Any] = []
        self.keys = self.page
        self.start = self.at = self.more_ties = 0
        self.stop = tree.size
        return self

    def find_ends(self) -> None:
        """Set `start` and `stop` from `low` and `high`."""
        tree = self.tree
        self.start = 0 if self.low is None else tree.bisect(self.low, self.skip_low)
        self.stop = tree.size if self.high is None else tree.bisect(self.high, self.take_high)

    def passes(self, key: Any, last: Any) -> bool:
        """Say whether a key comes after another in this direction."""
        return bool(key < last if self.backward else last < key)

    def resume(self) -> None:
        """After a change: find `start` and `stop` again, for all that has not been given."""
        remaining = self.stop - self.start + len(self.page) - self.at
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
        end = self.at
        while end < len(self.keys) and not self.passes(self.keys[end], last):
            end += 1
        more = self.more_ties if end == len(self.keys) else 0
        for i in range(self.at, end):  # the first of the ties to come that is still there
            ties = min(end - i + more, right - left)
            rank = self.find_tie(self.page[i], left, right, ties)
            if rank >= 0:
                return rank + self.backward
        more = min(more, right - left)
        return left + more if self.backward else right - more

    def find_tie(self, value: object, left: int, right: int, ties: int) -> int:
        """Find an object among some ranks, or return -1. It is likely `ties` from their far end."""
        tree = self.tree
        likely = left + ties - 1 if self.backward else right - ties
        if ties and tree.at(likely, tree.paired) is value:
            return likely
        for rank in range(left, right):
            if tree.at(rank, tree.paired) is value:
                return rank
        return -1

    def read_more(self) -> None:
        """Read twice as many values as last time, or a few again after a change."""
        tree = self.tree
        with self.container._lock_():
            count = min(2 * len(self.page) + 12, 1024)
            if self.container._version_ != self.version:
                self.resume()
                count = 4
            count = max(min(count, self.stop - self.start), 0)
            start = self.stop - count if self.backward else self.start
            page = keys = tree.read(start, start + count, tree.paired)
            if tree.paired:
                keys = tree.read(start, start + count, False)
            if self.backward:
                page.reverse()
            if self.backward and tree.paired:
                keys.reverse()
            self.more_ties = self.count_ties(keys[count - 1], start, start + count) if count else 0
            self.version = self.container._version_
        if self.backward:
            self.stop = start
        else:
            self.start = start + count
        self.page = page
        self.keys = keys
        self.at = 0

    def count_ties(self, last: Any, start: int, stop: int) -> int:
        """Count the keys beyond the ranks of a page that tie with its last."""
        tree = self.tree
        beyond = start - 1 if self.backward else stop
        if not 0 <= beyond < tree.size or self.passes(tree.at(beyond, False), last):
            return 0
        return start - tree.bisect(last, False) if self.backward else tree.bisect(last, True) - stop

    def __iter__(self) -> SortedIterator:
        return self

    def __next__(self) -> Any:
        if self.container is None:
            raise StopIteration
        if self.at >= len(self.page) or self.container._version_ != self.version:
            self.read_more()
            if not self.page:
                self.container = self.tree = None  # type: ignore[assignment]
                raise StopIteration
        self.at += 1
        return self.page[self.at - 1]


def items_from(mapping: Any, keys: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    """Yield keys, each with the value that it has at that time."""
    for key in keys:
        yield key, mapping[key]
