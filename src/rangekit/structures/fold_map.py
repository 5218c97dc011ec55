"""`FoldMap`: a sorted mapping that folds, over `engines/ordered/map_tree`."""

from __future__ import annotations

from _collections_abc import Mapping, MutableMapping
from _operator import is_not

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..core.keys import with_folds
from ..interop.libraries import is_table, listed
from .bases.reprs import full_repr
from .bases.views import FoldMapItems, FoldMapKeys, FoldMapValues

if not COMPILED:
    from ..core.keys import as_key, by_instant
    from ..core.machine import as_position
    from ..core.values import plain
    from ..engines.folds.operation import Operation
    from ..engines.ordered.arranging import arranged
    from ..engines.ordered.entries import Entries
    from ..engines.ordered.map_tree import MapTree, is_same_key, refuse_unordered
    from .bases.constants import ITEMS, KEYS, VALUES
    from .bases.container import Container
    from .bases.iteration import PageIterator
    from .bases.keyed import ABSENT, iterate_between, nearest, rank_of
    from .bases.lifecycle import Search
    from .bases.with_op import empty_fold, fold_options, restorable
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, SupportsIndex


def split_pairs(items: Any) -> tuple[list[Any], list[Any]]:
    """Convert a mapping, or pairs, to keys and values."""
    if ARRAYS and is_table(items):
        raise TypeError("expected a mapping or pairs, not a table; choose a column")
    keys: list[Any] = []
    values = []
    if isinstance(items, FoldMap):
        items = all_items(items)
    elif hasattr(items, "items") and hasattr(items, "keys"):
        items = items.items()
    elif hasattr(items, "keys"):
        items = zip(items.keys(), map(items.__getitem__, items.keys()))
    for key, value in listed(items):
        values.append(plain(value, len(keys)))
        keys.append(as_key(plain(key, len(keys)), len(keys)))
    return keys, values


def as_bound_key(key: Any) -> Any:
    """Convert a key that is searched for."""
    return key if type(key) is int else by_instant(as_key(plain(key, -1), -1))


def distinct_entries(given: list[Any], values: list[Any]) -> tuple[Entries, list[Any]]:
    """Sort keys and their values. As in a dict, the first of equal keys gets the last value."""
    keys = list(map(by_instant, given))
    paired = any(map(is_not, keys, given))
    entries = arranged(keys, list(zip(given, values)) if paired else values)
    keys, values = entries.keys, entries.items
    given = []
    size = 0
    for i in range(len(keys)):
        if not size or keys[size - 1] < keys[i]:
            keys[size] = keys[i]
            size += 1
            if paired:
                given.append(values[i][0])
        elif not is_same_key(keys[size - 1], keys[i]):
            refuse_unordered(keys[size - 1], keys[i])
        values[size - 1] = values[i][1] if paired else values[i]
    return Entries(keys[:size], given), values[:size]


class FoldMap(Container):
    """FoldMap(items, op, *, identity=..., native=None)\n--\n
    A mapping in the order of its keys, with the fold of the values of any range of keys.

    `items` is a mapping or pairs. `op`, `identity` and `native` are as in `SegmentTree`. Each call
    costs O(log n), amortised.

    >>> from operator import add
    >>> asks = FoldMap({101.5: 30, 100.25: 10}, add)
    >>> asks[101.0] = 5
    >>> asks.fold(high=101.5), asks.find(lambda volume: volume >= 12)
    (15, 101.0)
    """

    __slots__ = ("_identity_", "_keys_version_", "_tree_")

    def __init__(
        self,
        items: Any,
        op: Callable[[Any, Any], Any],
        *,
        identity: Any = ...,
        native: bool | None = None,
    ) -> None:
        self._begin_init_()
        operation = Operation(op, "op", native)
        self._identity_ = plain(identity, -1)
        keys, values = split_pairs(items)
        entries, values = distinct_entries(keys, values)
        self._hold_(operation, entries, values)

    def _hold_(self, operation: Operation, entries: Entries, values: list[Any]) -> None:
        """End `__init__`, with keys that are distinct and in order."""
        tree = self._tree_ = MapTree()
        self._set_engine_(tree)
        tree.hold(operation, entries, values)
        tree.commit()
        self._keys_version_ = 0  # when a key last came or went
        self._end_init_(tree.size)

    def _checked_tree_(self) -> MapTree:
        self._require_init_()
        return self._tree_

    def _commit_keys_(self) -> None:
        """Commit a change, and note whether it touched the keys."""
        if self._tree_.size != self._size_:
            self._keys_version_ = self._version_ + 1
        self._commit_()

    def _invalidates_(self, version: int) -> bool:
        return self._keys_version_ > version

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._tree_.read(start, stop, self._tree_.paired)

    def _part_(self, part: int, start: int, stop: int) -> list[Any]:
        if part == KEYS:
            return self._slice_(start, stop)
        values = self._tree_.values(start, stop)
        return values if part == VALUES else list(zip(self._slice_(start, stop), values))

    def _values_(self) -> list[Any]:
        """Return the items. A zoned key's instant follows, since old protocols lose its `fold`."""
        items = self._part_(ITEMS, 0, self._size_)
        if self._tree_.paired:
            for i, key in enumerate(self._tree_.read(0, self._size_, False)):
                items[i] += (key,)
        return items

    def _options_(self) -> dict[str, Any]:
        return fold_options(self._tree_.engine, self._identity_)

    def _copy_into_(self, blank: Any) -> None:
        with self._lock_():
            tree = self._tree_
            keys = tree.read(0, tree.size, False)
            given = tree.read(0, tree.size, True) if tree.paired else []
            values = tree.values(0, tree.size)
            options = restorable(self._options_())
        clone: FoldMap = blank
        clone._begin_init_()
        clone._identity_ = self._identity_
        clone._hold_(
            Operation(options["op"], "op", options.get("native")), Entries(keys, given), values
        )

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        items = []
        for key, value, *instant in values:
            items.append((with_folds(key, instant[0]) if instant else key, value))
        Container._restore_(self, items, restorable(options))

    def __repr__(self) -> str:
        return full_repr(self)

    @property
    def native(self) -> bool:
        """Whether the values are now combined without calling Python functions."""
        with self._lock_():
            return self._tree_.engine.is_native()

    def _has_(self, key: Any) -> bool:
        """Go to a key, and say whether it is there. One of another kind is not."""
        try:
            return self._tree_.has_key(key, False)
        except TypeError:
            return False

    def _get_(self, key: Any, removing: bool) -> tuple[Any, ...]:
        """Return a key's value, if it has one, and perhaps remove it."""
        key = as_bound_key(key)
        with self._lock_():
            if removing:
                self._begin_()
            if not self._has_(key):
                return ()
            found = (self._tree_.value(),)
            if removing:
                self._tree_.remove(1)
                self._commit_keys_()
            return found

    def __getitem__(self, key: Any) -> Any:
        """Return a key's value. KeyError if there is none. O(log n)."""
        found = self._get_(key, False)
        if not found:
            raise KeyError(key)
        return found[0]

    def __contains__(self, key: Any) -> bool:
        """Say whether a key is there. O(log n)."""
        return len(self._get_(key, False)) > 0

    def get(self, key: Any, default: Any = None) -> Any:
        """Return a key's value, else `default`. O(log n)."""
        found = self._get_(key, False)
        return found[0] if found else default

    def _set_(self, key: Any, value: Any, replacing: bool) -> Any:
        key = as_key(plain(key, -1), -1)
        value = plain(value, -1)
        with self._lock_():
            self._begin_()
            if not replacing and self._tree_.has_key(by_instant(key), False):
                return self._tree_.value()
            self._tree_.put(key, value, False)
            self._tree_.check_folds()
            self._commit_keys_()
            return value

    def __setitem__(self, key: Any, value: Any) -> None:
        """Set a key's value. O(log n)."""
        self._set_(key, value, True)

    def setdefault(self, key: Any, default: Any = None) -> Any:
        """Return a key's value, after setting it to `default` if there is none. O(log n)."""
        return self._set_(key, default, False)

    def update(self, items: Any = (), /, **more: Any) -> None:
        """Set the values of a mapping or of pairs, all or none. O(log n) each."""
        keys, values = split_pairs(items)
        more_keys, more_values = split_pairs(more)
        with self._lock_():
            self._begin_()
            if keys or more_keys:
                self._tree_.put_all(keys + more_keys, values + more_values)
                self._commit_keys_()

    def __delitem__(self, key: Any) -> None:
        """Remove a key. KeyError if there is none. O(log n)."""
        if not self._get_(key, True):
            raise KeyError(key)

    def pop(self, key: Any, default: Any = ABSENT) -> Any:
        """Remove a key and return its value; else `default`, or KeyError without one. O(log n)."""
        found = self._get_(key, True)
        if not found and default is ABSENT:
            raise KeyError(key)
        return found[0] if found else default

    def _item_at_(self, index: SupportsIndex, removing: bool) -> tuple[Any, Any]:
        rank = as_position(index)
        with self._lock_():
            if removing:
                self._begin_()
            if removing and not self._size_:
                raise KeyError("popitem(): the FoldMap is empty")
            if not -self._size_ <= rank < self._size_:
                raise IndexError(f"index {rank} is out of range for length {self._size_}")
            key = self._tree_.at(rank + self._size_ if rank < 0 else rank, self._tree_.paired)
            pair = key, self._tree_.value()
            if removing:
                self._tree_.remove(1)
                self._commit_keys_()
            return pair

    def peekitem(self, index: SupportsIndex = -1) -> tuple[Any, Any]:
        """Return the key of a rank, by default the largest, and its value. IndexError if none.

        O(log n).

        >>> FoldMap({"b": 1, "a": 2}, max).peekitem(0)
        ('a', 2)
        """
        return self._item_at_(index, False)

    def popitem(self, index: SupportsIndex = -1) -> tuple[Any, Any]:
        """Remove and return the item of a rank, by default the last. KeyError if there is none.

        O(log n).
        """
        return self._item_at_(index, True)

    def _drop_(self, low: Any, high: Any) -> int:
        low = as_bound_key(low)
        high = as_bound_key(high)
        with self._lock_():
            self._begin_()
            start = 0 if low is None else self._tree_.bisect(low, False)
            stop = self._size_ if high is None else self._tree_.bisect(high, False)
            if start < stop:
                self._tree_.remove_range(start, stop)
                self._commit_keys_()
            return max(stop - start, 0)

    def drop(self, low: Any = None, high: Any = None) -> int:
        """Remove the keys with `low <= key < high`, where None is no limit; return how many.

        O(log n), plus O(1) for each.

        >>> FoldMap({1: "a", 2: "b", 5: "c"}, max).drop(high=5)
        2
        """
        return self._drop_(low, high)

    def clear(self) -> None:
        """Remove every key. O(n)."""
        self._drop_(None, None)

    def fold(self, low: Any = None, high: Any = None) -> Any:
        """Combine, in key order, the values with `low <= key < high`; None is no limit.

        O(log n). If there are none it gives `identity`, or ValueError without one.

        >>> FoldMap({1: 7, 2: 5, 9: 6}, min).fold(2, 9)
        5
        """
        low = as_bound_key(low)
        high = as_bound_key(high)
        with self._lock_():
            if self._tree_.fold(low, high):
                return self._tree_.cells.take(0)
            return empty_fold(self._identity_)

    def find(
        self,
        predicate: Callable[[Any], object],
        low: Any = None,
        *,
        high: Any = None,
        reverse: bool = False,
    ) -> Any:
        """Return the first key at which a growing fold satisfies `predicate`, or None. O(log n).

        It grows over `low <= key < high`: from `low`, or with `reverse` leftwards from `high`,
        still combined in key order. Once true, the predicate must stay true.

        >>> from operator import add
        >>> bids = FoldMap({99: 5, 100: 1, 101: 2}, add)
        >>> bids.find(lambda volume: volume >= 3, reverse=True)
        100
        """
        low = as_bound_key(low)
        high = as_bound_key(high)
        backward = bool(reverse)
        with Search(self, predicate) as accepts:
            tree = self._tree_
            tree.refresh(tree.root)
            start = 0 if low is None else tree.bisect(low, False)
            stop = tree.size if high is None else tree.bisect(high, False)
            rank = tree.search(tree.root, tree.size, start, max(start, stop), accepts, [], backward)
            return None if rank < 0 else tree.at(rank, tree.paired)

    def items_between(
        self, low: Any = None, high: Any = None, reverse: bool = False
    ) -> Iterator[tuple[Any, Any]]:
        """Yield `(key, value)` for `low <= key < high`; None is no limit. O(log n) to start.

        >>> list(FoldMap({1: "a", 2: "b", 5: "c"}, max).items_between(2, reverse=True))
        [(5, 'c'), (2, 'b')]
        """
        tree = self._checked_tree_()
        iterator = iterate_between(
            self, tree, as_bound_key(low), as_bound_key(high), (True, False), reverse
        )
        iterator.part = ITEMS
        return iterator

    def floor(self, key: Any) -> Any:
        """Return the largest key that is at most `key`, else None. O(log n)."""
        return nearest(self, self._checked_tree_(), as_bound_key(key), True, False)

    def ceiling(self, key: Any) -> Any:
        """Return the smallest key that is at least `key`, else None. O(log n)."""
        return nearest(self, self._checked_tree_(), as_bound_key(key), False, False)

    def lower(self, key: Any) -> Any:
        """Return the largest key below `key`, else None. O(log n)."""
        return nearest(self, self._checked_tree_(), as_bound_key(key), True, True)

    def higher(self, key: Any) -> Any:
        """Return the smallest key above `key`, else None. O(log n)."""
        return nearest(self, self._checked_tree_(), as_bound_key(key), False, True)

    def bisect_left(self, key: Any) -> int:
        """Return how many keys are below `key`. O(log n)."""
        return rank_of(self, self._checked_tree_(), as_bound_key(key), False)

    def bisect_right(self, key: Any) -> int:
        """Return how many keys are at most `key`. O(log n)."""
        return rank_of(self, self._checked_tree_(), as_bound_key(key), True)

    def irange(
        self,
        minimum: Any = None,
        maximum: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the keys from `minimum` to `maximum`; None is no limit. O(log n) to start."""
        return iterate_between(
            self,
            self._checked_tree_(),
            as_bound_key(minimum),
            as_bound_key(maximum),
            inclusive,
            reverse,
        )

    def __iter__(self) -> Iterator[Any]:
        """Yield the keys in order. Adding or removing one in between raises RuntimeError."""
        return iterate_all(self, KEYS, False)

    def __reversed__(self) -> Iterator[Any]:
        return iterate_all(self, KEYS, True)

    def keys(self) -> FoldMapKeys:
        """Return a view of the keys, in order. O(1)."""
        return FoldMapKeys(self, iterate_all, KEYS)

    def values(self) -> FoldMapValues:
        """Return a view of the values, in the order of their keys. O(1)."""
        return FoldMapValues(self, iterate_all, VALUES)

    def items(self) -> FoldMapItems:
        """Return a view of the pairs of a key and its value, in order. O(1)."""
        return FoldMapItems(self, iterate_all, ITEMS)

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        if isinstance(other, FoldMap):
            return sorted_contents(self) == sorted_contents(other)
        items = all_items(self)
        return len(items) == len(other) and dict(items) == dict(other.items())


MutableMapping.register(FoldMap)


def iterate_all(mapping: FoldMap, part: int, backward: bool) -> Iterator[Any]:
    """Return an iterator over all the `KEYS`, `VALUES` or `ITEMS`."""
    iterator = PageIterator()
    with mapping._lock_():
        iterator.begin(mapping, 0, mapping._size_, backward).part = part
    return iterator


def all_items(mapping: FoldMap) -> list[Any]:
    """Return the items as they are at one time."""
    with mapping._lock_():
        return mapping._part_(ITEMS, 0, mapping._size_)


def sorted_contents(mapping: FoldMap) -> tuple[list[Any], list[Any]]:
    """Return the keys, as they are ordered, and the values."""
    with mapping._lock_():
        tree = mapping._tree_
        return tree.read(0, tree.size, False), tree.values(0, tree.size)
