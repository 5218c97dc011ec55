"""How a value lies in machine words: an integer, a float, or a tuple of layouts.

`(3, (0.5, 7))` takes three words, in that order. Only a value of exactly the layout's types can be
written, so that reading it back gives one that cannot be told from it.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import as_wide, fits, narrow, to_bits, to_float
    from .constants import FLOAT, INTEGER, MOST_NUMBERS, TUPLE
if TYPE_CHECKING:
    from typing import Any


class Layout:
    """A `kind`, with `parts` if it is a tuple. It takes `width` words."""

    def __init__(self, kind: int, parts: tuple[Layout, ...]) -> None:
        self.kind = kind
        self.parts = parts
        self.width: int = 0 if kind == TUPLE else 1
        for part in parts:
            self.width += part.width

    def write(self, value: Any, words: list[Any], at: int) -> bool:
        """Write a value, if it has this layout; say whether so. If not, a part may be written."""
        if self.kind == INTEGER:
            if type(value) is not int or not fits(number := as_wide(value)):
                return False
            words[at] = narrow(number)
        elif self.kind == FLOAT:
            if type(value) is not float or value != value:
                return False
            words[at] = to_bits(value)
        else:
            if type(value) is not tuple or len(value) != len(self.parts):
                return False
            items = value
            for i in range(len(items)):
                part = self.parts[i]
                if not part.write(items[i], words, at):
                    return False
                at += part.width
        return True

    def read(self, words: list[Any], at: int) -> Any:
        """Return the value in some words."""
        if self.kind == INTEGER:
            return words[at]
        if self.kind == FLOAT:
            return to_float(words[at])
        if len(self.parts) == 2:
            part, other = self.parts
            return part.read(words, at), other.read(words, at + part.width)
        items = []
        for part in self.parts:
            items.append(part.read(words, at))
            at += part.width
        return tuple(items)


ONE_INTEGER = Layout(INTEGER, ())
ONE_FLOAT = Layout(FLOAT, ())


def layout_of(value: Any, depth: int) -> Layout:
    """Return the layout of a value's types, whatever its size, or None if there is none."""
    if type(value) is int:
        return ONE_INTEGER
    if type(value) is float:
        return ONE_FLOAT
    if type(value) is tuple and 0 < len(value) <= MOST_NUMBERS and depth < MOST_NUMBERS:
        parts = []
        for item in value:
            parts.append(layout_of(item, depth + 1))
            if parts[len(parts) - 1] is None:
                return None  # type: ignore[return-value]
        layout = Layout(TUPLE, tuple(parts))
        if layout.width <= MOST_NUMBERS:
            return layout
    return None  # type: ignore[return-value]
