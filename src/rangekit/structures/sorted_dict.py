"""`SortedDict`: a dict beside the order of its keys, with the calls of sortedcontainers."""

from __future__ import annotations

from _collections_abc import Mapping
from reprlib import recursive_repr

from ..core.flags import COMPILED, TYPE_CHECKING
from .sorted_views import SortedItemsView, SortedKeysView, SortedValuesView

if not COMPILED:
    from ..core.lists import dict_get, dict_set, dict_size
    from ..core.machine import as_position
    from ..engines.ordered.arranging import add_all
    from .bases.attributes import attributes_of, give_attributes
    from .bases.constants import MOST_ATTEMPTS
    from .bases.container import PICKLE_FORMAT, checked_state
    from .bases.dense import plain_slice
    from .bases.hashed import insert_member, remove_member, remove_rank, remove_slice, value_of
    from .bases.keyed import ABSENT
    from .bases.reprs import is_readable, pairs_repr, unusable_repr
    from .bases.sorted_collection import SortedCollection, restored_key
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, SupportsIndex

    from typing_extensions import Self


BYPASSED = (
    "this SortedDict was changed as a plain dict, as eval and exec change their globals, so its "
    "order is lost; give such code dict(d) instead"
)


def pairs_of(items: Any, more: dict[str, Any]) -> dict[Any, Any]:
    """Return the arguments of `update` as a new plain dict."""
    pairs = dict(items_of_dict(items) if type(items) is SortedDict else items)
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

    def _start_(self, key: Any) -> SortedCollection:
        """Begin `__init__`."""
        if self._has_order_():
            raise RuntimeError(f"this {type(self).__name__} is already initialised")
        order = self._order_ = SortedCollection.__new__(SortedCollection)
        order._start_(key)
        return order

    def _build_(self, key: Any, items: Any, more: dict[str, Any]) -> None:
        order = self._start_(key)
        dict.update(self, items if type(items) is dict and not more else pairs_of(items, more))
        try:
            keys, members = order._entries_(list(dict.keys(self)))
            add_all(order._tree_, keys, members)
        except BaseException:
            dict.clear(self)
            raise
        order._end_start_()

    def _sorted_(self) -> SortedCollection:
        """Return the order of the keys."""
        if not self._has_order_():
            raise RuntimeError(f"this {type(self).__name__} is not initialised")
        order = self._order_
        if dict_size(self) != order._size_:  # which it may be while another thread changes both
            with order._lock_():
                if dict_size(self) != order._size_:
                    raise RuntimeError(BYPASSED)
        return order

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

    def pop(self, key: Any, default: Any = ABSENT) -> Any:
        """Remove a key and return its value; else `default`, or KeyError without one. O(log n)."""
        value = remove_member(self._sorted_(), self, key)
        if value is ABSENT and default is ABSENT:
            raise KeyError(key)
        return default if value is ABSENT else value

    def popitem(self, index: SupportsIndex = -1) -> tuple[Any, Any]:
        """Remove and return the item of a rank, by default the last. O(log n).

        KeyError if the dict is empty, and IndexError if it only lacks that rank.
        """
        place = as_position(index)
        order = self._sorted_()
        with order._exclusive_():
            if order._is_empty_():
                raise KeyError("popitem(): dictionary is empty")
            return remove_rank(order, self, place)

    def peekitem(self, index: SupportsIndex = -1) -> tuple[Any, Any]:
        """Return the item of a rank, by default the last. O(log n). IndexError if there is none."""
        place = as_position(index)
        order = self._sorted_()
        with order._exclusive_():
            with order._lock_():
                key = order._item_(order._locate_(place))
            return key, self[key]

    def clear(self) -> None:
        """Remove every item. O(n)."""
        order = self._order_ if self._has_order_() else self._sorted_()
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
        with order._exclusive_():
            for _ in range(MOST_ATTEMPTS):  # `key` may use the dict, and runs again after a change
                version = order._version_
                fresh = []
                replaced = {}
                for key in pairs:
                    value = dict_get(self, key, ABSENT)
                    if value is ABSENT:
                        fresh.append(key)
                    else:
                        replaced[key] = value
                keys, members = order._entries_(fresh)
                with order._lock_():
                    if order._version_ == version:
                        self._add_all_(pairs, replaced, keys, members)
                        return
        raise RuntimeError(f"this {type(self).__name__} keeps changing during its update")

    def _add_all_(
        self, pairs: dict[Any, Any], replaced: dict[Any, Any], keys: list[Any], members: list[Any]
    ) -> None:
        """Set many items. Those with new `keys` go last in the dict, where `popitem` finds them."""
        order = self._order_
        tree = order._tree_
        size = dict_size(self)
        order._begin_()
        try:
            dict.update(self, pairs)
            if dict_size(self) != size + len(keys):
                raise RuntimeError("a key's hash or equality changed during the update")
            if keys:
                add_all(tree, keys, members)
        except BaseException:
            if not tree.dirty:
                tree.dirty = True
                while dict_size(self) > size:
                    dict.popitem(self)
                dict.update(self, replaced)
                tree.dirty = False
            raise
        order._commit_(changed=len(keys) > 0)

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
        clone._build_(self._sorted_()._key_, {**other, **dict(items_of_dict(self))}, {})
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

    def _read_ranks_(self, index: Any, from_keys: Callable[[Any], Iterator[Any]]) -> Any:
        """For the views: return what `from_keys` makes of the keys of a rank or a slice."""
        index = plain_slice(index) if type(index) is slice else as_position(index)
        order = self._sorted_()
        with order._exclusive_():
            if type(index) is slice:
                return list(from_keys(iter(order[index])))
            return next(from_keys(iter((order[index],))))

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

    def lower(self, value: Any) -> Any:
        """Return the last key below `value`, else None. O(log n)."""
        return SortedCollection.lower(self._sorted_(), value)

    def higher(self, value: Any) -> Any:
        """Return the first key above `value`, else None. O(log n)."""
        return SortedCollection.higher(self._sorted_(), value)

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

    def __repr__(self) -> str:
        if not self._has_order_() or not is_readable(self._order_):
            return unusable_repr(self)
        return sorted_dict_repr(self)

    def __getstate__(self) -> tuple[Any, ...]:
        """The values are all the keys, in order, and then theirs."""
        order = self._sorted_()
        with order._lock_():
            values = order._slice_(0, order._size_)
            for i in range(order._size_):
                values.append(value_of(self, values[i]))
        return PICKLE_FORMAT, values, self._options_(), attributes_of(self)

    def __setstate__(self, state: Any) -> None:
        values, options, attributes = checked_state(self, state)
        if len(values) % 2:
            raise ValueError("this is not a pickled SortedDict")
        order = self._start_(restored_key(self, options))
        give_attributes(self, attributes)  # first, since a key function may read them
        size = len(values) // 2
        dict.update(self, zip(values[:size], values[size:]))
        order._end_restore_(list(dict.keys(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        from copyreg import __newobj__  # type: ignore[attr-defined]

        return __newobj__, (type(self),), self.__getstate__()


def items_of_dict(mapping: SortedDict) -> list[tuple[Any, Any]]:
    """Return all the items as they are at one time."""
    values = SortedDict.__getstate__(mapping)[1]
    size = len(values) // 2
    return list(zip(values[:size], values[size:]))


@recursive_repr()
def sorted_dict_repr(mapping: Any) -> str:
    """Return the `repr` of a dict that can be read."""
    first = "" if mapping.key is None else f"{mapping.key!r}, "
    return type(mapping).__name__ + "(" + first + pairs_repr(items_of_dict(mapping)) + ")"
