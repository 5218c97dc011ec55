"""One module as Cython is to see it: the plain source, adapted in the ways below.

- The flags, and the names from a `constants.py`, become their values, in the .pxd too.
- A class gets the directives that its .pxd gives it. Cython reads those only from the .py, which
  could not state them without importing Cython.
- `with c._lock_():` becomes `_acquire_`, `try` and `_release_`. Cython would look up and call
  `__enter__` and `__exit__` as Python does, which takes longer than most methods.
- A bare `return` gives 0 in a function that returns an `int` only to signal an error.
- A module's `# cython: cdivision=True` moves to its functions, since it will not stay alone.
"""

import ast
import json
import os
import re
from importlib import import_module

from rangekit.bundle._constants import FoldConstants

FLAGS = {"COMPILED": True, "BUNDLED": False, "TYPE_CHECKING": False, "ARRAYS": True}
CLASS_DIRECTIVE = re.compile(r"^@(cython\.(?:no_gc|freelist.*))\n(?:@.*\n)*cdef class (\w+)", re.M)


def constants_of(text, package):
    """Return the constants that a module imports. RANGEKIT_CONSTANTS may replace some."""
    names = {}
    for module in re.findall(r"from (\.[\w.]*constants) import", text):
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


def decorate(node, *texts):
    node.decorator_list += [ast.parse(text, mode="eval").body for text in texts]


def adapted(path, package):
    """Return the statements of a module in a package, and the text of its .pxd."""
    text = path.read_text()
    constants = constants_of(text, package)
    declarations = path.with_suffix(".pxd").read_text()
    for name, value in constants.items():
        declarations = re.sub(rf"\b{name}\b", str(value), declarations)
    tree = ExpandLocks().visit(FoldConstants(constants | FLAGS).visit(ast.parse(text)))
    directives = CLASS_DIRECTIVE.findall(declarations)
    family = "".join(pxd.read_text() for pxd in path.parent.glob("*.pxd"))
    returning_int = re.findall(r"cdef (?:inline )?int (\w+)\(", family)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            own = [directive for directive, name in directives if name == node.name]
            decorate(node, *own, *["cython.cclass"] * bool(own))
        elif isinstance(node, ast.FunctionDef):
            if text.startswith("# cython: cdivision=True"):
                decorate(node, "cython.cdivision(True)")
            if node.name in returning_int:
                for part in ast.walk(node):
                    if isinstance(part, ast.Return):
                        part.value = part.value or ast.Constant(0)
    return tree.body[1:], declarations  # without the docstring
