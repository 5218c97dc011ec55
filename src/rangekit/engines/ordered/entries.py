"""Keys and items on their way into a `CountedTree`, with their hints."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ...core.ints import Ints
    from ...core.lists import prefetch_object
    from ...core.sorting import sort_places
    from .constants import NUMBERS, UNLIKE
    from .hints import Hints, is_exact_hint, is_plain_number, number_hint


def order_of(keys: list[Any]) -> list[int]:
    """Return the places of some keys, in the order of the keys."""
    return sorted(range(len(keys)), key=keys.__getitem__)


def sorted_by_comparing(keys: list[Any], items: list[Any]) -> tuple[list[Any], list[Any]]:
    """Return keys in order, and their items, if there are any, beside them."""
    if not items:
        return sorted(keys), []
    order = order_of(keys)
    return list(map(keys.__getitem__, order)), list(map(items.__getitem__, order))


class Entries:
    """`items` is as long as `keys`, or empty. Sorting may change both lists.

    Compiled, `words` has the hint of each key, and `exact` says whether all of those are exact.
    """

    def __init__(self, keys: list[Any], items: list[Any]) -> None:
        self.keys = keys
        self.items = items
        if COMPILED:
            self.find_hints()

    def sort(self) -> None:
        """Put the keys in order. Ties keep theirs."""
        if COMPILED and len(self.keys) > 64 and self.hints.kind != UNLIKE:
            falls = self.count_falls()
            if not 0 < falls < 4:  # Python's own sort is quicker at merging a few runs
                if falls:
                    self.sort_by_hints()
                if not self.exact:
                    self.sort_ties()
                return
        self.keys, self.items = sorted_by_comparing(self.keys, self.items)
        if COMPILED:
            self.find_hints()

    if COMPILED:

        def find_hints(self) -> None:
            """Set `hints`, `words` and `exact`, mostly in one pass over the keys."""
            keys = self.keys
            hints = self.hints = Hints()
            self.words = Ints()
            self.words.resize(len(keys))
            self.exact = True
            outdated = 0
            for i in range(len(keys)):
                prefetch_object(keys, i + 16)
                if hints.kind == NUMBERS and is_plain_number(keys[i]):  # the usual case, at once
                    self.words.data[i] = hint = number_hint(keys[i])
                    self.exact = self.exact and is_exact_hint(hint)
                    continue
                if hints.admit(keys[i]):
                    outdated = i
                hints.probe(keys[i])
                self.words.data[i] = hints.hint
                self.exact = self.exact and hints.exact
            for i in range(outdated):
                hints.probe(keys[i])
                self.words.data[i] = hints.hint

        def count_falls(self) -> int:
            """Count the words that are less than the one before."""
            words = self.words.data
            falls = 0
            for i in range(1, self.words.size):
                falls += words[i] < words[i - 1]
            return falls

        def sort_by_hints(self) -> None:
            """Put the words in order, and the keys and items with them."""
            size = len(self.keys)
            words = self.words
            order = Ints()
            order.resize(size)
            for i in range(size):
                order.data[i] = i
            room = Ints()
            room.resize(8 * size + 64)
            sort_places(words.data, order.data, size, room.data, False)
            self.keys = self.gathered(self.keys, order)
            self.items = self.gathered(self.items, order)
            for i in range(size):
                order.data[i] = words.data[order.data[i]]
            self.words = order

        def gathered(self, objects: list[Any], order: Ints) -> list[Any]:
            """Return the keys or the items in another order."""
            found = []
            for i in range(len(objects)):
                if i + 16 < order.size:
                    ahead = order.data[i + 16]
                    prefetch_object(objects, ahead)
                found.append(objects[order.data[i]])
            return found

        def sort_ties(self) -> None:
            """Sort each run of keys whose hints are equal."""
            start = 0
            for stop in range(1, len(self.keys) + 1):
                if stop == len(self.keys) or self.words.data[stop] != self.words.data[start]:
                    if stop - start > 1:
                        run = sorted_by_comparing(self.keys[start:stop], self.items[start:stop])
                        self.keys[start:stop], self.items[start:stop] = run
                    start = stop
