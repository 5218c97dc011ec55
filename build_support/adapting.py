"""One module as Cython is to see it: the plain source, adapted in the ways below.

- The flags, and the names from a `constants.py`, become their values, in the .pxd too.
- A class gets the directives that its .pxd gives it. Cython reads those only from the .py, which
  could not state them without importing Cython.
- `with c._lock_():` and `with c._exclusive_():` become two calls and a `try`. Cython would look up
  and call `__enter__` and `__exit__` as Python does, which takes longer than most methods.
- A signature shows the default `ABSENT` as `...`, since `inspect` reads only literals there.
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
CLASS_DIRECTIVE = re.compile(r"^@(cython\.(?!final).*)\n(?=(?:@.*\n)*cdef class (\w+))", re.M)
LOCKS = {
    "_lock_()": ("_acquire_()", "_release_(False)"),
    "_exclusive_()": ("_enter_()", "_leave_()"),
}


def constants_of(text, package):
    """Return the constants that a module imports. RANGEKIT_CONSTANTS may replace some."""
    names = {}
    for module in re.findall(r"from (\.[\w.]*constants) import", text):
        names |= vars(import_module(module, package))
    replaced = json.loads(os.environ.get("RANGEKIT_CONSTANTS", "{}"))
    return {name: replaced.get(name, value) for name, value in names.items() if name.isupper()}


class ExpandLocks(ast.NodeTransformer):
    """Spells out each `with` on one of the `LOCKS`."""

    def visit_With(self, node):
        self.generic_visit(node)
        container, _, call = ast.unparse(node.items[0]).rpartition(".")
        if call not in LOCKS:
            return node
        before, after = LOCKS[call]
        text = f"{container}.{before}\ntry: pass\nfinally: {container}.{after}"
        acquire, block = ast.parse(text).body
        block.body = node.body
        return [acquire, block]


def decorate(node, *texts):
    node.decorator_list += [ast.parse(text, mode="eval").body for text in texts]


def write_signature(method):
    """Put a signature in a method's docstring, in place of the one that Cython would write."""
    parameters = ast.unparse(method.args).replace("ABSENT", "...")
    method.body[0].value.value = f"{method.name}(${parameters})\n--\n\n{ast.get_docstring(method)}"
    decorate(method, "cython.embedsignature(False)")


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
            if "ABSENT" in map(ast.unparse, node.args.defaults):
                write_signature(node)
            if node.name in returning_int:
                for part in ast.walk(node):
                    if isinstance(part, ast.Return):
                        part.value = part.value or ast.Constant(0)
    return tree.body[1:], declarations  # without the docstring
