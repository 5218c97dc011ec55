"""A script's imports: gathering the user's own modules, and judging the others."""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Iterator
from importlib.machinery import FrozenImporter, ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name

from ..problems._errors import InputError
from ._script import MAX_SCRIPT, Script

STANDARD = {"__main__", "__pypy__", "pypyjit", *getattr(sys, "stdlib_module_names", ())}
ON_SOME_JUDGES = {"atcoder", "numpy"}
PYTHON_2 = {"__builtin__", "future_builtins", "cStringIO", "cPickle"}  # in fast-IO templates
# Python has these before it looks beside a script.
NEVER_LOCAL = {"__main__", "rangekit", "abc", "codecs", "encodings", "io", "os", "site", "stat"}


class Program:
    """`scripts` has the main one, under `__main__`, and every own module that it can import."""

    def __init__(self, source: bytes, folder: str) -> None:
        self.folder = folder
        self.scripts = {"__main__": Script(source, "")}
        self.paths: dict[str, list[str]] = {}  # where each package's modules lie
        waiting = ["__main__"]
        while waiting:
            known = set(self.scripts)
            self.follow(waiting.pop(0))
            waiting += [name for name in self.scripts if name not in known]

    def follow(self, name: str) -> None:
        """Load the own modules that one script imports, and check its other imports."""
        script = self.scripts[name]
        package = name if name in self.paths else name.rpartition(".")[0]
        guards = {inner: node for node in guards_in(script.tree) for inner in ast.walk(node)}
        with script.blamed():
            for node, module, members in imports_in(script.tree):
                # A call may have another package in mind, or a path set up while the script runs.
                guarded = node in guards or isinstance(node, ast.Call)
                try:
                    module = resolve_name(module, package)
                except ImportError:
                    if guarded:
                        continue
                    raise InputError("a relative import cannot be resolved", node.lineno) from None
                if not self.load(module):
                    self.judge(script, module, node.lineno, guarded)
                    continue
                if isinstance(guards.get(node), ast.Try):
                    script.warn(node.lineno, f"{module} is bundled, so this import will not fail")
                if "*" in members:  # `__all__` may name submodules
                    nodes = ast.walk(self.scripts[module].tree)
                    members = [str(n.value) for n in nodes if isinstance(n, ast.Constant)]
                for member in filter(str.isidentifier, members):
                    self.load(f"{module}.{member}")

    def load(self, name: str) -> bool:
        """Add a module and the packages above it, if it is the user's own; say whether so."""
        if name in self.scripts:
            return name != "__main__"
        spec = self.find(name)
        if spec is None:
            return False
        if spec.submodule_search_locations is not None:
            self.paths[name] = [*spec.submodule_search_locations]
        file = name.replace(".", "/") + ("/__init__.py" if name in self.paths else ".py")
        if spec.origin and not spec.origin.endswith(".py"):
            raise InputError(f"{name} has no Python source to bundle", 1)
        source = b""
        if spec.origin:  # else it is a folder without `__init__.py`
            with open(spec.origin, "rb") as stream:
                source = stream.read(MAX_SCRIPT + 1)
        self.scripts[name] = Script(source, file)
        return True

    def find(self, name: str) -> ModuleSpec | None:
        """Find a module as Python would for the script, if that is beside it."""
        package, _, last = name.rpartition(".")
        if package:
            self.load(package)
            return (
                PathFinder.find_spec(last, self.paths[package]) if package in self.paths else None
            )
        if (
            name in NEVER_LOCAL
            or name in sys.builtin_module_names
            or FrozenImporter.find_spec(name)
        ):
            return None
        spec = PathFinder.find_spec(name, [self.folder or os.curdir])
        if spec and not spec.origin:  # a mere folder loses to a real module anywhere
            other = find_spec(name)
            return None if name in STANDARD or (other and other.origin) else spec
        return spec

    def judge(self, script: Script, module: str, line: int, guarded: bool) -> None:
        """Refuse an import that will fail on a judge, and warn of one that may."""
        top = module.partition(".")[0]
        if top == "rangekit" and module != top:
            raise InputError(f"{module} is not public; import from rangekit", line)
        if top in self.scripts and top != "__main__":
            if not guarded:
                raise InputError(f"the import of {module} cannot be resolved", line)
        elif top in ON_SOME_JUDGES:
            script.warn(line, f"{top} is not in the standard library; only some judges have it")
        elif top != "rangekit" and top not in STANDARD and not (guarded and top in PYTHON_2):
            if not guarded and find_spec(top) is None:
                raise InputError(f"the import of {top} cannot be resolved", line)
            script.warn(line, f"{top} is not in the standard library or the bundle")


def spelling(node: ast.AST) -> str | None:
    """Return the name that a variable or an attribute has."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


def imports_in(tree: ast.Module) -> Iterator[tuple[ast.stmt | ast.expr, str, list[str]]]:
    """Yield each import, its module's name with any leading dots, and what it takes from that."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node, alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node, "." * node.level + (node.module or ""), [a.name for a in node.names]
        elif isinstance(node, ast.Call) and node.args:
            called = spelling(node.func)
            name = getattr(node.args[0], "value", None)
            if called in ("__import__", "import_module") and isinstance(name, str) and name:
                yield node, name, ["*"]


def guards_in(tree: ast.Module) -> Iterator[ast.AST]:
    """Yield what may well skip the imports in it, or survive their failure."""
    for node in ast.walk(tree):
        if isinstance(node, ast.If):
            if getattr(getattr(node.test, "left", None), "id", None) != "__name__":
                yield node
        elif isinstance(node, ast.Try) and node.handlers:
            yield node
