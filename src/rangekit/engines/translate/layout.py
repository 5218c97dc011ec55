"""How a value lies in machine words.

A *shape* is an integer, a float, a bool, None, or a tuple or a named tuple of shapes. Each number
takes a word, so `(3, (0.5, None))` takes three. Only a value of exactly the shape's types can be
written, so that reading it back gives one that cannot be told from it.

Two more layouts hold values of several shapes. A UNION has a word for the *tag*, which says which
of its parts follows. An EXTENDED integer is one word, whose ends stand for the two infinities.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import (
        HIGHEST,
        INFINITY,
        LOWEST,
        as_wide,
        fits,
        narrow,
        to_bits,
        to_float,
        tuple_item,
        tuple_size,
    )
    from .constants import BOOLEAN, EXTENDED, FLOAT, INTEGER, MOST_NUMBERS, NONE, TUPLE, UNION
if TYPE_CHECKING:
    from typing import Any

NEW_TUPLE = tuple.__new__


class Layout:
    """A `kind` that takes `width` words. A tuple of the class `cls`, or a union, has `parts`.

    It is `acyclic` if it can never refer to a class of the user's, and through that to a container.
    """

    def __init__(self, kind: int, parts: list[Layout], cls: type | None) -> None:
        self.kind = kind
        self.parts = parts
        self.cls = cls
        self.width: int = 0 if kind == TUPLE else 1
        self.acyclic = kind != UNION and (cls is None or cls is tuple)
        for i in range(len(parts)):
            self.acyclic = self.acyclic and self.part(i).acyclic
            width = self.part(i).width
            self.width = self.width + width if kind == TUPLE else max(self.width, 1 + width)

    def part(self, i: int) -> Layout:
        """Return one of the parts."""
        return self.parts[i]

    def write(self, value: Any, words: list[Any], at: int) -> bool:
        """Write a value, if it has this layout; say whether so. If not, a part may be written."""
        if self.kind == TUPLE:
            if type(value) is not self.cls or tuple_size(value) != len(self.parts):
                return False
            for i in range(len(self.parts)):
                if not self.part(i).write(tuple_item(value, i), words, at):
                    return False
                at += self.part(i).width
            return True
        if self.kind == UNION:
            for tag in range(len(self.parts)):
                if self.part(tag).write(value, words, at + 1):
                    words[at] = tag
                    return True
            return False
        if type(value) is int:
            number = as_wide(value)
            words[at] = narrow(number)
            if self.kind == EXTENDED:
                return LOWEST < number < HIGHEST
            return self.kind == INTEGER and fits(number)
        if type(value) is float:
            real = value
            if self.kind == EXTENDED:
                words[at] = HIGHEST if real > 0 else LOWEST
                return real == INFINITY or real == -INFINITY
            words[at] = to_bits(real)
            return self.kind == FLOAT and real == real
        words[at] = 1 if value is True else 0
        return self.kind == NONE if value is None else self.kind == BOOLEAN and type(value) is bool

    def read(self, words: list[Any], at: int) -> Any:
        """Return the value in some words."""
        if self.kind == INTEGER:
            return words[at]
        if self.kind == FLOAT:
            return to_float(words[at])
        if self.kind == UNION:
            return self.part(words[at]).read(words, at + 1)
        if self.kind == EXTENDED:
            if LOWEST < words[at] < HIGHEST:
                return words[at]
            return INFINITY if words[at] > 0 else -INFINITY
        if self.kind != TUPLE:
            return None if self.kind == NONE else words[at] != 0
        if len(self.parts) == 2:
            items = self.part(0).read(words, at), self.part(1).read(words, at + self.part(0).width)
        else:
            found = []
            for part in self.parts:
                found.append(part.read(words, at))
                at += part.width
            items = tuple(found)
        return items if self.cls is tuple else NEW_TUPLE(self.cls, items)  # type: ignore[arg-type]


ONE_INTEGER = Layout(INTEGER, [], None)
ONE_FLOAT = Layout(FLOAT, [], None)
ONE_BOOLEAN = Layout(BOOLEAN, [], None)
ONLY_NONE = Layout(NONE, [], None)
ONE_EXTENDED = Layout(EXTENDED, [], None)


def is_named_tuple(cls: Any) -> bool:
    """Say whether a class is a named tuple whose instances are nothing but their items."""
    if not issubclass(cls, tuple) or cls.__dictoffset__ or hasattr(cls, "__del__"):
        return False
    generated = getattr(cls.__new__, "__globals__", {}).get("_tuple_new") is NEW_TUPLE
    return generated and cls.__init__ is tuple.__init__ and type(cls) is type


def layout_of(value: Any, depth: int) -> Layout:
    """Return the shape of a value, whatever the size of its numbers, or None if it has none."""
    if type(value) is int:
        return ONE_INTEGER
    if type(value) is float:
        return ONE_FLOAT
    if value is None or type(value) is bool:
        return ONLY_NONE if value is None else ONE_BOOLEAN
    if (type(value) is tuple or is_named_tuple(type(value))) and depth < MOST_NUMBERS:
        parts = []
        for i in range(min(tuple_size(value), MOST_NUMBERS + 1)):
            parts.append(layout_of(tuple_item(value, i), depth + 1))
            if parts[i] is None:
                return None  # type: ignore[return-value]
        layout = Layout(TUPLE, parts, type(value))
        if 0 < layout.width <= MOST_NUMBERS:
            return layout
    return None  # type: ignore[return-value]
