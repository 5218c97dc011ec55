"""The views of a `FoldMap`. They read it in order, without a search for each key."""

from __future__ import annotations

from _collections_abc import ItemsView, KeysView, ValuesView

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


class Ordered:
    """`iterate(mapping, part, backward)` yields the `KEYS`, the `VALUES` or the `ITEMS`."""

    _mapping: Any

    def __init__(
        self, mapping: Any, iterate: Callable[[Any, int, bool], Iterator[Any]], part: int
    ) -> None:
        self._mapping = mapping
        self._iterate = iterate
        self._part = part

    def __iter__(self) -> Iterator[Any]:
        return self._iterate(self._mapping, self._part, False)

    def __reversed__(self) -> Iterator[Any]:
        return self._iterate(self._mapping, self._part, True)


class FoldMapKeys(Ordered, KeysView):  # type: ignore[type-arg]
    """The keys, in order."""


class FoldMapValues(Ordered, ValuesView):  # type: ignore[type-arg]
    """The values, in the order of their keys."""


class FoldMapItems(Ordered, ItemsView):  # type: ignore[type-arg]
    """The pairs of a key and its value, in order."""
