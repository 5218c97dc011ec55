"""What a script takes from rangekit, and whether a judge could satisfy its other imports."""

from __future__ import annotations

import ast
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec

from .. import __all__ as PUBLIC
from ..problems._errors import InputError

MODULE_ATTRIBUTES = {"__version__", "__name__", "__doc__"}
ON_JUDGES = {"__main__", "__pypy__", "pypyjit", *getattr(sys, "stdlib_module_names", ())}


def unknown(name: str, line: int) -> InputError:
    """Describe a name that rangekit does not have."""
    return InputError(f"rangekit has no name {name!r}; it has {', '.join(PUBLIC)}", line)


def bound_names(nodes: list[ast.AST]) -> set[str]:
    """Return the names that something other than `import rangekit` binds."""
    names = set()
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.alias):
            if node.name != "rangekit":
                names.add(node.asname or node.name)
        elif isinstance(getattr(node, "name", None), str):  # def, class, except and case
            names.add(node.name)  # type: ignore[attr-defined]
    return names


def names_through(alias: str, nodes: list[ast.AST]) -> set[str]:
    """Return the names reached through a name for the module: all, if it is passed around."""
    attributes = [
        node
        for node in nodes
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == alias
    ]
    known = {*PUBLIC, *MODULE_ATTRIBUTES}
    known.update(node.attr for node in attributes if isinstance(node.ctx, ast.Store))
    reads = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
    escapes = sum(node.id == alias for node in reads) > len(attributes)
    for node in attributes:
        if node.attr in ("__all__", "__dict__"):
            escapes = True
        elif node.attr not in known and alias not in bound_names(nodes):
            raise unknown(node.attr, node.lineno)
    return set(PUBLIC) if escapes else {node.attr for node in attributes}


def names_used(tree: ast.Module) -> set[str] | None:
    """Return the public names that a script may use, or None if it never imports rangekit."""
    nodes = list(ast.walk(tree))
    found: list[set[str]] = []
    for node in nodes:
        if isinstance(node, ast.Import):
            aliases = [alias for alias in node.names if alias.name == "rangekit"]
            found += [names_through(alias.asname or alias.name, nodes) for alias in aliases]
        elif isinstance(node, ast.ImportFrom) and node.module == "rangekit":
            for alias in node.names:
                if alias.name == "*":
                    words = {n.id for n in nodes if isinstance(n, ast.Name)}
                    dynamic = words & {"eval", "exec", "globals"}
                    found.append(set(PUBLIC) if dynamic else words)
                elif alias.name in PUBLIC or alias.name in MODULE_ATTRIBUTES:
                    found.append({alias.name})
                else:
                    raise unknown(alias.name, getattr(alias, "lineno", node.lineno))
        elif isinstance(node, ast.Call) and node.args:
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if called in ("__import__", "import_module"):
                if getattr(node.args[0], "value", None) == "rangekit":
                    found.append(set(PUBLIC))
    return set(PUBLIC).intersection(set().union(*found)) if found else None


def check_imports(tree: ast.Module, folder: str) -> list[tuple[int, str]]:
    """Refuse imports that will fail on a judge; return warnings about those that may."""
    guards = [node for node in ast.walk(tree) if isinstance(node, (ast.If, ast.Try))]
    guarded = {inner for guard in guards if is_guard(guard) for inner in ast.walk(guard)}
    warnings = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            if node.level:
                raise InputError("a relative import cannot be resolved in one file", node.lineno)
            modules = [str(node.module)]
        elif isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        else:
            continue
        for module in modules:
            top = module.partition(".")[0]
            if top == "rangekit" and module != top:
                raise InputError(f"{module} is not public; import from rangekit", node.lineno)
            if top == "rangekit" or top in ON_JUDGES:
                continue
            if node not in guarded:
                if PathFinder.find_spec(top, [folder or os.curdir]):
                    problem = f"{top} is your own module, which the judge will not have"
                    raise InputError(f"{problem}; copy its code into the script", node.lineno)
                if find_spec(top) is None:
                    raise InputError(f"the import of {top} cannot be resolved", node.lineno)
            warnings.append((node.lineno, f"{top} is not in the standard library or the bundle"))
    return sorted(warnings)


def is_guard(node: ast.If | ast.Try) -> bool:
    """Say whether a statement may well skip the imports in it, or survive their failure."""
    if isinstance(node, ast.Try):
        return bool(node.handlers)
    test = node.test
    return not (isinstance(test, ast.Compare) and getattr(test.left, "id", None) == "__name__")
