"""Reading lists and tuples by their addresses, for a translated program; addresses.pxd has the C.

A program runs no Python code, so nothing that it reads can change or be freed meanwhile. The
interpreted form has no programs, and these only say what each name means.
"""

from __future__ import annotations

from _ctypes import PyObj_FromPtr

from .flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def length_at(address: int) -> int:
    """Return the length of the list or the tuple at an address."""
    return len(PyObj_FromPtr(address))


def item_at(address: int, index: int) -> int:
    """Return the address of one of its items."""
    return id(PyObj_FromPtr(address)[index])


def kind_at(address: int) -> int:
    """Return 0 for a word, 1 for a float but NaN, 2 for a bool, 3 for a list or tuple; else -1."""
    item = PyObj_FromPtr(address)
    if item != item or (type(item) is int and not -(2**63) <= item < 2**63):
        return -1
    return {int: 0, float: 1, bool: 2, list: 3, tuple: 3}.get(type(item), -1)


def word_at(address: int) -> Any:
    """Return a number as a word, or the address itself for a list or a tuple."""
    return address if kind_at(address) == 3 else PyObj_FromPtr(address)


def class_version(cls: type) -> int:
    """Return a number that changes whenever a class or one of its bases does; 0 if unknown."""
    return hash(tuple(id(member) for base in cls.__mro__ for member in vars(base).values()))
