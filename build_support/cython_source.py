"""Write the files that Cython compiles: the plain source, adapted in the ways below.

- The flags, and the names in a family's `constants.py`, become their values, in a .pxd too.
- A class gets the directives that its .pxd gives it. Cython reads those only from the .py, which
  could not state them without importing Cython.
- `with c._lock_():` becomes `_acquire_`, `try` and `_release_`. Cython would look up and call
  `__enter__` and `__exit__` as Python does, which takes longer than most methods.
- A bare `return` gives 0 in a function that returns an `int` only to signal an error.
"""

import ast
import json
import os
import re
from importlib import import_module

from rangekit.bundle._constants import FoldConstants

FLAGS = {"COMPILED": True, "BUNDLED": False, "TYPE_CHECKING": False, "ARRAYS": True}
CLASS_DIRECTIVE = re.compile(r"^@(cython\.(?:no_gc|freelist.*))\n(?:@.*\n)*cdef class (\w+)", re.M)


def constants_of(path):
    """Return the constants that a module imports. RANGEKIT_CONSTANTS may replace some."""
    package = ".".join(path.parent.parts[1:])
    names = {}
    for module in re.findall(r"from (\.[\w.]*constants) import", path.read_text()):
        names |= vars(import_module(module, package))
    replaced = json.loads(os.environ.get("RANGEKIT_CONSTANTS", "{}"))
    return {name: replaced.get(name, value) for name, value in names.items() if name.isupper()}


class ExpandLocks(ast.NodeTransformer):
    """Spells out each `with c._lock_():`."""

    def visit_With(self, node):
        self.generic_visit(node)
        container, _, call = ast.unparse(node.items[0]).rpartition(".")
        if call != "_lock_()":
            return node
        text = f"{container}._acquire_()\ntry: pass\nfinally: {container}._release_(False)"
        acquire, block = ast.parse(text).body
        block.body = node.body
        return [acquire, block]


def adapted_source(path, declarations, constants):
    """Return the text of a module as Cython is to see it."""
    tree = FoldConstants(constants | FLAGS).visit(ast.parse(path.read_bytes()))
    tree = ExpandLocks().visit(tree)
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    for directive, name in CLASS_DIRECTIVE.findall(declarations):
        decorators = classes[name].decorator_list
        for text in [directive] if decorators else ["cython.cclass", directive]:
            decorators.insert(0, ast.parse(text, mode="eval").body)
    family = "".join(pxd.read_text() for pxd in path.parent.glob("*.pxd"))
    returning_int = re.findall(r"cdef (?:inline )?int (\w+)\(", family)
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and function.name in returning_int:
            for node in ast.walk(function):
                if isinstance(node, ast.Return):
                    node.value = node.value or ast.Constant(0)
    tree.body = [node for node in tree.body if getattr(node, "module", "") != "__future__"]
    tree.body.insert(1, ast.Import([ast.alias("cython")]))
    directives = re.findall(r"^# cython:.*\n", path.read_text(), re.M)
    return "".join(directives) + ast.unparse(tree) + "\n"


def write_if_changed(path, text):
    """Write a file, but keep its time if it has that text, so that it is not compiled again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def write_sources(source, target):
    """Write each pair of a .py and a .pxd under `source` to its place under `target`."""
    for path in source.rglob("__init__.py"):
        write_if_changed(target / path.relative_to(source), "")
    for pxd in source.rglob("*.pxd"):
        constants = constants_of(pxd.with_suffix(".py"))
        declarations = pxd.read_text()
        for name, value in constants.items():
            declarations = re.sub(rf"\b{name}\b", str(value), declarations)
        place = target / pxd.relative_to(source)
        write_if_changed(place, declarations)
        if not pxd.with_suffix(".h").exists():
            text = adapted_source(pxd.with_suffix(".py"), declarations, constants)
            write_if_changed(place.with_suffix(".py"), text)
