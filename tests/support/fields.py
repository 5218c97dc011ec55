"""The fields of compiled objects, which Python cannot see, read and written through ctypes.

The layout of each class comes from its .pxd, and is checked against the size of the real class.
`opened` gives an interpreted object back as it is, so one check serves both forms.
"""

import ctypes
import re
from functools import cache
from pathlib import Path

import rangekit

PACKAGE = Path(rangekit.__file__).parent
BLOCK = re.compile(r"^cdef (class|struct) (\w+)(?:\((\w+)\))?:\n((?:(?: .*)?\n)*)", re.M)
FIELDS = re.compile(r"^    (?:cdef )?(?:readonly |public )?(\w+) ([^(#\n]+)(?:#.*)?$", re.M)


class Wide(ctypes.Structure):
    _fields_ = (("low", ctypes.c_uint64), ("high", ctypes.c_int64))


NUMBERS = {
    "i64": ctypes.c_int64,
    "i32": ctypes.c_int32,
    "i128": Wide,
    "int": ctypes.c_int,
    "bint": ctypes.c_int,
    "short": ctypes.c_short,
    "char": ctypes.c_byte,
    "double": ctypes.c_double,
}
DECLARED = {
    name: (path, kind, base, body)
    for path in PACKAGE.rglob("*.pxd")
    for kind, name, base, body in BLOCK.findall(
        path.read_text().replace("ramp_slot *", "ramp_node *")
    )
}


def length_of(text, path):
    """Return the length of an array, which may be a constant of its family."""
    family = ".".join(["rangekit", *path.parent.relative_to(PACKAGE).parts, "constants"])
    return int(text) if text.isdigit() else getattr(__import__(family, fromlist=[""]), text)


def has_methods(name):
    return name in DECLARED and ("(self" in DECLARED[name][3] or has_methods(DECLARED[name][2]))


@cache
def layout(name):
    """Return the ctypes structure of a class or a struct, and the type and stars of each field."""
    path, kind, base, body = DECLARED[name]
    members, types = [], {}
    if base == "dict":
        members, base = [("", ctypes.c_byte * dict.__basicsize__)], ""
    elif base:
        members, types = [("", layout(base)[0])], dict(layout(base)[1])
    elif kind == "class":
        members = [("", ctypes.c_byte * object.__basicsize__)]
    if has_methods(name) and not has_methods(base):
        members.append(("vtable", ctypes.c_void_p))
    offsets = {}
    for declared, names in FIELDS.findall(body):
        for stars, field, length in re.findall(r"(\**)(\w+)(?:\[(\w+)\])?", names):
            ctype = ctypes.c_void_p if stars else NUMBERS.get(declared, ctypes.c_void_p)
            members.append((field, ctype * length_of(length, path) if length else ctype))
            offsets[field] = declared, len(stars), bool(length)
    structure = type(name, (ctypes.Structure,), {"_fields_": members})
    types |= {field: (getattr(structure, field).offset, *rest) for field, rest in offsets.items()}
    return structure, types


def load(address, declared, stars):
    """Read a value of a declared type."""
    if stars:
        target = ctypes.c_void_p.from_address(address).value
        if declared == "key_node" and stars == 1:
            return Fields(target, declared)
        return Array(target, declared, stars - 1)
    if declared == "i128":
        wide = Wide.from_address(address)
        return wide.high << 64 | wide.low
    if declared in NUMBERS:
        return NUMBERS[declared].from_address(address).value
    if declared == "ramp_node":
        return Fields(address, declared)
    return opened(ctypes.py_object.from_address(address).value)


def store(address, declared, value):
    """Write a number."""
    if declared == "i128":
        wide = Wide.from_address(address)
        wide.high, wide.low = divmod(value, 2**64)
    else:
        NUMBERS[declared].from_address(address).value = value


class Array:
    """A C array. It has no length, so a slice without an end is another array."""

    def __init__(self, address, declared, stars):
        self.address, self.declared, self.stars = address, declared, stars
        item = ctypes.c_void_p if stars else NUMBERS.get(declared) or layout(declared)[0]
        self.step = ctypes.sizeof(item)

    def __getitem__(self, index):
        if not isinstance(index, slice):
            return load(self.address + index * self.step, self.declared, self.stars)
        if index.stop is None:
            return Array(self.address + index.start * self.step, self.declared, self.stars)
        return [self[i] for i in range(index.start or 0, index.stop)]

    def __setitem__(self, index, value):
        store(self.address + index * self.step, self.declared, value)


class Fields:
    """A compiled object or a struct. `owner` keeps an object alive."""

    def __init__(self, address, name, owner=None):
        vars(self).update(address=address, types=layout(name)[1], owner=owner)

    def __getattr__(self, field):
        offset, declared, stars, is_array = self.types[field]
        if is_array:
            return Array(self.address + offset, declared, stars)
        return load(self.address + offset, declared, stars)

    def __setattr__(self, field, value):
        store(self.address + self.types[field][0], self.types[field][1], value)

    def __eq__(self, other):
        return isinstance(other, Fields) and self.address == other.address

    def __hash__(self):
        return self.address


def opened(value):
    """Return an object of ours such that its fields can be reached; and any other as it is."""
    for kind in type(value).__mro__ if rangekit.COMPILED else ():
        if kind.__name__ in DECLARED and kind.__module__.startswith("rangekit."):
            assert ctypes.sizeof(layout(kind.__name__)[0]) == kind.__basicsize__, kind
            return Fields(id(value), kind.__name__, value)
    return value
