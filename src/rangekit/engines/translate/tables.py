"""Stand-ins for the lists and tuples that a function reads from outside.

A program reads their items where they lie, so it sees every change to a list.
"""

from __future__ import annotations

from _operator import eq, ge, gt, le, lt, ne

from ...core.flags import TYPE_CHECKING
from .constants import BOOLEAN_ITEM, FLOAT_ITEM, INTEGER_ITEM, ITEM_KIND, LENGTH, ROW_ITEM
from .symbols import Refusal, Symbol, refuse

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, NoReturn

    from .symbols import Path

READERS = {
    int: INTEGER_ITEM,
    float: FLOAT_ITEM,
    bool: BOOLEAN_ITEM,
    list: ROW_ITEM,
    tuple: ROW_ITEM,
}


def samples_of(rows: list[Sequence[Any]]) -> list[Any]:
    """Return a few items from all over some rows."""
    return [item for row in rows for item in (*row[:: len(row) // 16 + 1], *row[-1:])]


class Table:
    """A list or a tuple, whose address `locate` gives. It may be any of `rows`."""

    def __init__(self, locate: Callable[[], Symbol], rows: list[Sequence[Any]]) -> None:
        self._locate = locate
        self._rows = rows

    def __getitem__(self, index: Any) -> Any:
        """Read an item. The path forks for each type that the items are seen to have."""
        address = self._locate()
        path = address._path
        place = path.lift(index)
        if place._kind is float:
            raise TypeError("an index must be an integer")
        items = samples_of(self._rows) or [0]
        kinds = [kind for kind in READERS if kind in map(type, items)]
        if not kinds:
            raise Refusal("it reads a table of what are not numbers")
        for kind in kinds:
            if kind is kinds[-1] or path.record(int, ITEM_KIND, address, place) == READERS[kind]:
                break
        if READERS[kind] != ROW_ITEM:
            return path.record(kind, READERS[kind], address, place)
        row = path.record(int, ROW_ITEM, address, place)
        return Table(lambda: row, [item for item in items if type(item) in (list, tuple)])

    def __getattr__(self, name: str) -> NoReturn:
        raise Refusal(f"it uses the attribute {name} of a list from outside")

    __setitem__ = __iadd__ = __imul__ = refuse("it uses an assignment outside the call")
    __iter__ = __len__ = __eq__ = refuse("it uses a list from outside other than by an index")


def as_plain_tuple(test: Callable[[Any, Any], Any]) -> Any:
    """Return a comparison that lets a named tuple answer first, as it would against a tuple."""
    return lambda self, other: test(tuple(self), other)


class TupleTable(tuple):  # type: ignore[type-arg]
    """A short tuple, which acts as itself unless an index depends on the values."""

    _table: Table
    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(as_plain_tuple, (eq, ne, lt, le, gt, ge))
    __hash__ = tuple.__hash__

    def __getitem__(self, index: Any) -> Any:
        computed = type(index) is Symbol and index._kind is not bool
        return self._table[index] if computed else tuple.__getitem__(self, index)


def table_of(items: Sequence[Any], current_path: Callable[[], Path]) -> Table:
    """Return the stand-in for a list or a tuple, which the caller keeps alive."""
    return Table(lambda: current_path().lift(id(items)), [items])


def symbolic_len(items: Any, /) -> Any:
    if type(items) is not Table:
        return len(items)
    address = items._locate()
    return address._path.record(int, LENGTH, address, address)
