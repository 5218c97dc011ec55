"""Which of the containers' methods a program can reach, and whether it can meet an array.

Both are judged by the words in it, and err on the side of keeping too much.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

from ._modules import PYTHON_2, STANDARD

# With one of these, a program can reach a method without spelling its name.
DYNAMIC = {
    *("__dict__", "__getattribute__", "attrgetter", "breakpoint", "dir", "eval", "exec", "getattr"),
    *("hasattr", "help", "inspect", "methodcaller", "pydoc", "vars"),
}
COPYING = {"__copy__", "__getstate__", "__reduce__", "__setstate__", "copy"}
# The methods that the standard library calls for a program that says one of these words.
IMPLIED = {
    **dict.fromkeys(
        ("copy", "deepcopy", "pickle", "shelve", "multiprocessing", "futures"), COPYING
    ),
    **dict.fromkeys(("asdict", "astuple", "_pickle", *COPYING), COPYING),
    **dict.fromkeys(("insort", "insort_left", "insort_right"), frozenset({"insert"})),
}
ALWAYS = {"items", "keys"}  # dict(), ** and == on a mapping call these
BUFFERS = {
    "__import__",
    "array",
    "ctypes",
    "eval",
    "exec",
    "importlib",
    "memoryview",
    "mmap",
    "PickleBuffer",
}


@dataclass
class Reach:
    """`methods` are the names that may be used on a container, or None for all, for a `reason`."""

    methods: set[str] | None
    arrays: bool
    reason: str = ""


def reach_of(trees: list[ast.Module], own: set[str]) -> Reach:
    """Judge a program, whose `own` top-level modules are among the trees."""
    attributes = set(ALWAYS)
    names = set()
    imported: set[str] = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Attribute):
            attributes.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            attributes.update(re.findall(r"\{\w*\.(\w+)", node.value))  # "{0.maxlen}".format
        elif isinstance(node, ast.Name):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.update(node.name.split("."))
        attributes.update(getattr(node, "kwd_attrs", ()))  # case FoldDeque(maxlen=3)
        if isinstance(node, ast.Import):
            imported.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.add(str(node.module).partition(".")[0])
            names.update(str(node.module).split("."))
    words = attributes | names
    foreign = imported - STANDARD - PYTHON_2 - own - {"atcoder", "rangekit"}
    arrays = bool(foreign or BUFFERS & (imported - own | words - {"array"}))
    for word in sorted(foreign) + sorted(DYNAMIC & words):
        return Reach(None, arrays, f"every method is in it, because {word} may call any")
    return Reach(attributes.union(*(IMPLIED[word] for word in words & IMPLIED.keys())), arrays)
