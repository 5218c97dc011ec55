"""`SortedDict`: a dict beside the order of its keys, with the calls of sortedcontainers."""

from __future__ import annotations

from _collections_abc import Mapping

from ..core.flags import COMPILED, TYPE_CHECKING
from .sorted_views import SortedItemsView, SortedKeysView, SortedValuesView

if not COMPILED:
    from ..core.lists import dict_delete, dict_get, dict_set, dict_size
    from ..engines.ordered.arranging import add_all
    from ._attributes import attributes_of, give_attributes
    from ._container import PICKLE_FORMAT, checked_state
    from ._hashed import ABSENT, insert_member, remove_member, remove_rank, remove_slice
    from ._repr import enter_repr, leave_repr
    from ._sorted import SortedCollection
    from .constants import MOST_ATTEMPTS
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, SupportsIndex

    from typing_extensions import Self


def pairs_of(items: Any, more: dict[str, Any]) -> dict[Any, Any]:
    """Return the arguments of `update` as a new plain dict."""
    pairs = dict(SortedDict.items(items) if type(items) is SortedDict else items)
    pairs.update(more)
    return pairs


class SortedDict(dict):  # type: ignore[type-arg]
    """SortedDict(*args, **kwargs)\n--\n
    A dict whose keys are in the order of themselves or of `key(k)`, with ranks and ranges.

    It has the calls of sortedcontainers' `SortedDict`. The arguments are a dict's, after an
    optional key function or None. A lookup costs what a dict's does.

    >>> asks = SortedDict({101.5: 30, 100.25: 10})
    >>> asks[101.0] = 5
    >>> asks.peekitem(0), asks.values()[:2], asks.floor(101.4)
    ((100.25, 10), [10, 5], 101.0)
    """

    __slots__ = ("__weakref__", "_order_")

    def __init__(self, /, *args: Any, **kwargs: Any) -> None:
        key = None
        if args and (args[0] is None or callable(args[0])):
            key, args = args[0], args[1:]
        if len(args) > 1:
            raise TypeError("SortedDict takes a key function and one mapping or iterable, at most")
        self._build_(key, args[0] if args else (), kwargs)

    def _build_(self, key: Any, items: Any, more: dict[str, Any]) -> None:
        if self._has_order_():
            raise RuntimeError(f"this {type(self).__name__} is already initialised")
        order = self._order_ = SortedCollection.__new__(SortedCollection)
        tree = order._start_(key)
        dict.update(self, items if type(items) is dict and not more else pairs_of(items, more))
        try:
            keys, members = order._entries_(list(dict.keys(self)))
            add_all(tree, keys, members)
        except BaseException:
            dict.clear(self)
            raise
        order._end_start_()

    def _sorted_(self) -> SortedCollection:
        """Return the order of the keys."""
        if not self._has_order_():
            raise RuntimeError(f"this {type(self).__name__} is not initialised")
        return self._order_

    def _has_order_(self) -> bool:
        return self._order_ is not None if COMPILED else hasattr(self, "_order_")

    @property
    def key(self) -> Callable[[Any], Any] | None:
        """The function that orders the keys, or None."""
        return self._sorted_()._key_

    @property
    def iloc(self) -> SortedKeysView:
        """An old name for `keys()`."""
        from warnings import warn

        warn("iloc is deprecated; use keys()", DeprecationWarning, stacklevel=1 if COMPILED else 2)
        return SortedKeysView(self)

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], value: Any = None) -> Self:
        """Return a sorted dict with one value for all the keys. O(n log n)."""
        return cls(dict.fromkeys(iterable, value))

    def __setitem__(self, key: Any, value: Any) -> None:
        """Set a key's value. O(1) if the key is there, else O(log n)."""
        insert_member(self._sorted_(), self, key, value, True)

    def setdefault(self, key: Any, default: Any = None) -> Any:
        """Return a key's value, after setting it to `default` if there is none. O(log n)."""
        return insert_member(self._sorted_(), self, key, default, False)

    def __delitem__(self, key: Any) -> None:
        """Remove a key. O(log n). KeyError if there is none."""
        if remove_member(self._sorted_(), self, key) is ABSENT:
            raise KeyError(key)

    def pop(self, key: Any, default: Any = ...) -> Any:
        """Remove a key and return its value; else `default`, or KeyError without one. O(log n)."""
        value = remove_member(self._sorted_(), self, key)
        if value is ABSENT and default is ...:
            raise KeyError(key)
        return default if value is ABSENT else value

    def popitem(self, index: SupportsIndex = -1) -> tuple[Any, Any]:
        """Remove and return the item of a rank, by default the last. O(log n).

        KeyError if the dict is empty, and IndexError if it only lacks that rank.
        """
        if not len(self._sorted_()):
            raise KeyError("popitem(): dictionary is empty")
        return remove_rank(self._order_, self, index)

    def peekitem(self, index: SupportsIndex = -1) -> tuple[Any, Any]:
        """Return the item of a rank, by default the last. O(log n). IndexError if there is none."""
        key = self._sorted_()[index]
        return key, self[key]

    def clear(self) -> None:
        """Remove every item. O(n)."""
        order = self._sorted_()
        with order._lock_():
            values = list(dict.values(self))  # held, so that they are freed after the lock
            order._begin_()
            order._tree_.clear()
            dict.clear(self)
            order._commit_()
        del values

    def update(self, items: Any = (), /, **more: Any) -> None:
        """Set the values of a mapping or of pairs, all or none. O(log n) each."""
        order = self._sorted_()
        pairs = pairs_of(items, more)
        for _ in range(MOST_ATTEMPTS):  # `key` runs before the lock, and so again after a change
            version = order._version_
            fresh = []
            for key in pairs:
                if dict_get(self, key, ABSENT) is ABSENT:
                    fresh.append(key)
            keys, members = order._entries_(fresh)
            with order._lock_():
                if order._version_ == version:
                    self._add_all_(pairs, fresh, keys, members)
                    return
        raise RuntimeError(f"this {type(self).__name__} keeps changing during its update")

    def _add_all_(
        self, pairs: dict[Any, Any], fresh: list[Any], keys: list[Any], members: list[Any]
    ) -> None:
        """Set many items, of which the keys in `fresh` are new."""
        order = self._order_
        tree = order._tree_
        order._begin_()
        try:
            for key in fresh:
                dict_set(self, key, pairs[key])
            if fresh:
                add_all(tree, keys, members)
        except BaseException:
            for i in range(dict_size(self) - order._size_):
                dict_delete(self, fresh[i])
            raise
        tree.dirty = True
        if len(fresh) < len(pairs):
            for key, value in pairs.items():
                dict_set(self, key, value)
        order._commit_(changed=len(fresh) > 0)

    def copy(self) -> Self:
        """Return an independent dict with the same items, which are not copied. O(n)."""
        return self._copy_()  # type: ignore[no-any-return]

    def _copy_(self) -> Any:
        order = self._sorted_()
        clone = type(self).__new__(type(self))
        with order._lock_():
            clone._order_ = order._copy_()
            for key, value in dict.items(self):
                dict_set(clone, key, value)
        give_attributes(clone, attributes_of(self))
        return clone

    def __copy__(self) -> Self:
        return self.copy()

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        clone = self._copy_()
        SortedDict.update(clone, other)
        return clone

    def __ror__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        return self._merged_over_(other)

    def _merged_over_(self, other: Any) -> Any:
        clone = type(self).__new__(type(self))
        give_attributes(clone, attributes_of(self))
        clone._build_(self._sorted_()._key_, {**other, **self}, {})
        return clone

    def __ior__(self, other: Any) -> Self:
        SortedDict.update(self, other)
        return self

    def __iter__(self) -> Iterator[Any]:
        """Yield the keys in order. After a change, it goes on from the last that it gave."""
        return self._sorted_()._iterate_(None, None, None, False)

    def __reversed__(self) -> Iterator[Any]:
        return self._sorted_()._iterate_(None, None, None, True)

    def keys(self) -> SortedKeysView:  # type: ignore[override]
        """Return a view of the keys, in order, that can also be indexed and sliced. O(1)."""
        return SortedKeysView(self)

    def values(self) -> SortedValuesView:  # type: ignore[override]
        """Return a view of the values, in the order of their keys. O(1)."""
        return SortedValuesView(self)

    def items(self) -> SortedItemsView:  # type: ignore[override]
        """Return a view of the pairs of a key and its value, in order. O(1)."""
        return SortedItemsView(self)

    def _ranked_(self) -> Any:
        """For the views: return the keys as a sequence."""
        return self._sorted_()

    def _remove_ranks_(self, index: Any) -> None:
        """For the views: remove the item of a rank, or those of a slice."""
        if type(index) is slice:
            remove_slice(self._sorted_(), self, index)
        else:
            remove_rank(self._sorted_(), self, index)

    def index(
        self, value: Any, start: SupportsIndex | None = None, stop: SupportsIndex | None = None
    ) -> int:
        """Return the rank of a key, or raise ValueError if `start..stop` lacks it. O(log n)."""
        return SortedCollection.index(self._sorted_(), value, start, stop)

    def bisect_left(self, value: Any) -> int:
        """Return how many keys come before `value`. O(log n)."""
        return SortedCollection.bisect_left(self._sorted_(), value)

    def bisect_right(self, value: Any) -> int:
        """Return how many keys come before `value` or tie with it. O(log n)."""
        return SortedCollection.bisect_right(self._sorted_(), value)

    def bisect(self, value: Any) -> int:
        """Return how many keys come before `value` or tie with it. O(log n)."""
        return SortedCollection.bisect(self._sorted_(), value)

    def bisect_key_left(self, key: Any) -> int:
        """Return for how many keys the key function gives less than `key`. O(log n)."""
        return SortedCollection.bisect_key_left(self._sorted_(), key)

    def bisect_key_right(self, key: Any) -> int:
        """Return for how many keys the key function gives at most `key`. O(log n)."""
        return SortedCollection.bisect_key_right(self._sorted_(), key)

    def bisect_key(self, key: Any) -> int:
        """Return for how many keys the key function gives at most `key`. O(log n)."""
        return SortedCollection.bisect_key(self._sorted_(), key)

    def floor(self, value: Any) -> Any:
        """Return the last key that is at most `value`, else None. O(log n)."""
        return SortedCollection.floor(self._sorted_(), value)

    def ceiling(self, value: Any) -> Any:
        """Return the first key that is at least `value`, else None. O(log n)."""
        return SortedCollection.ceiling(self._sorted_(), value)

    def floor_key(self, key: Any) -> Any:
        """Return the last key whose key function gives at most `key`, else None. O(log n)."""
        return SortedCollection.floor_key(self._sorted_(), key)

    def ceiling_key(self, key: Any) -> Any:
        """Return the first key whose key function gives at least `key`, else None. O(log n)."""
        return SortedCollection.ceiling_key(self._sorted_(), key)

    def irange(
        self,
        minimum: Any = None,
        maximum: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the keys from `minimum` to `maximum`; None is no limit. O(log n) to start."""
        return SortedCollection.irange(self._sorted_(), minimum, maximum, inclusive, reverse)

    def irange_key(
        self,
        min_key: Any = None,
        max_key: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the keys whose key function gives `min_key` to `max_key`. O(log n) to start."""
        return SortedCollection.irange_key(self._sorted_(), min_key, max_key, inclusive, reverse)

    def islice(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        reverse: bool = False,
    ) -> Iterator[Any]:
        """Yield the keys of a slice. O(log n) to start."""
        return SortedCollection.islice(self._sorted_(), start, stop, reverse)

    def _options_(self) -> dict[str, Any]:
        return self._sorted_()._options_()

    def _items_(self) -> list[tuple[Any, Any]]:
        """Return all the items as they are at one time."""
        order = self._sorted_()
        with order._lock_():
            items = order._slice_(0, order._size_)
            for i in range(len(items)):
                items[i] = items[i], dict_get(self, items[i], None)
        return items

    def __repr__(self) -> str:
        try:
            items = self._items_()
        except RuntimeError:
            return f"<{type(self).__name__}, not usable now>"
        if not enter_repr(self):
            return "..."
        try:
            parts = []
            for key, value in items:
                parts.append(f"{key!r}: {value!r}")
            first = "" if self._order_._key_ is None else f"{self._order_._key_!r}, "
            return type(self).__name__ + "(" + first + "{" + ", ".join(parts) + "})"
        finally:
            leave_repr(self)

    def __getstate__(self) -> tuple[Any, ...]:
        """The values are all keys, in the order of arrival that orders ties, and then theirs."""
        with self._sorted_()._lock_():
            values = [*dict.keys(self), *dict.values(self)]
        return PICKLE_FORMAT, values, self._options_(), attributes_of(self)

    def __setstate__(self, state: Any) -> None:
        values, options, attributes = checked_state(self, state)
        if options.keys() - {"key"} or len(values) % 2:
            raise ValueError("this is not a pickled SortedDict")
        give_attributes(self, attributes)  # first, since a key function may read them
        size = len(values) // 2
        self._build_(options.get("key"), dict(zip(values[:size], values[size:])), {})

    def __reduce__(self) -> tuple[Any, ...]:
        from copyreg import __newobj__  # type: ignore[attr-defined]

        return __newobj__, (type(self),), self.__getstate__()
