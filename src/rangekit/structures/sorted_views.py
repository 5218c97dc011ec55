"""The views of a `SortedDict`: those of a dict, which are also sequences."""

from __future__ import annotations

from _collections_abc import ItemsView, KeysView, Sequence, ValuesView

from ..core.flags import TYPE_CHECKING
from .bases.sorted_iteration import ItemIterator
from .sorted_set import SortedSet

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


class SortedView:
    """`_from_keys_` turns keys into what the view shows."""

    __slots__ = ()
    if TYPE_CHECKING:
        _mapping: Any

    def _from_keys_(self, keys: Iterator[Any]) -> Iterator[Any]:
        return keys

    def __iter__(self) -> Iterator[Any]:
        return self._from_keys_(iter(self._mapping))

    def __reversed__(self) -> Iterator[Any]:
        return self._from_keys_(reversed(self._mapping))

    def __getitem__(self, index: Any) -> Any:
        return self._mapping._read_ranks_(index, self._from_keys_)

    def __delitem__(self, index: Any) -> None:
        """Remove from the dict the item of a rank, or those of a slice. O(log n) each."""
        self._mapping._remove_ranks_(index)

    @classmethod
    def _from_iterable(cls, values: Iterable[Any]) -> SortedSet:
        return SortedSet(values)


class SortedKeysView(SortedView, KeysView, Sequence):  # type: ignore[misc, type-arg]
    """The keys of a `SortedDict`, in order. An index or a slice costs O(log n)."""

    __slots__ = ()


class SortedValuesView(SortedView, ValuesView, Sequence):  # type: ignore[type-arg]
    """The values of a `SortedDict`, in the order of their keys. An index costs O(log n)."""

    __slots__ = ()

    def _from_keys_(self, keys: Iterator[Any]) -> Iterator[Any]:
        return ItemIterator(self._mapping, keys, False)


class SortedItemsView(SortedView, ItemsView, Sequence):  # type: ignore[misc, type-arg]
    """The items of a `SortedDict`, in order. An index or a slice costs O(log n)."""

    __slots__ = ()

    def _from_keys_(self, keys: Iterator[Any]) -> Iterator[Any]:
        return ItemIterator(self._mapping, keys, True)
