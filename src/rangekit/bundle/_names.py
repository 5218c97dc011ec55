"""Which of rangekit's public names a program takes."""

from __future__ import annotations

import ast

from .. import __all__ as PUBLIC
from ..problems._errors import InputError
from ._modules import imports_in, spelling
from ._script import Script

MODULE_ATTRIBUTES = {"__version__", "__name__", "__doc__"}
# These can reach a name that is not spelled.
BY_TEXT = {"eval", "exec", "globals", "locals", "vars"}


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


def attributes_of(alias: str, nodes: list[ast.AST]) -> list[ast.Attribute]:
    """Return each `alias.something`, also as in `helper.alias.something`."""
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    return [node for node in attributes if spelling(node.value) == alias]


def check_attributes(alias: str, nodes: list[ast.AST]) -> None:
    """Refuse an attribute of the module that it will not have."""
    attributes = [n for n in attributes_of(alias, nodes) if isinstance(n.value, ast.Name)]
    known = {*PUBLIC, *MODULE_ATTRIBUTES, "__all__", "__dict__"}
    known.update(node.attr for node in attributes if isinstance(node.ctx, ast.Store))
    for node in attributes:
        if node.attr not in known and alias not in bound_names(nodes):
            raise unknown(node.attr, node.lineno)


def escapes(alias: str, nodes: list[ast.AST]) -> bool:
    """Say whether a name for the module is used otherwise than to spell one of its names."""
    attributes = [n for n in attributes_of(alias, nodes) if n.attr not in ("__all__", "__dict__")]
    uses = 0
    for node in nodes:
        if isinstance(node, ast.Name):
            uses += node.id == alias and isinstance(node.ctx, ast.Load)
        elif isinstance(node, ast.ImportFrom):  # from a module of the user's that has it
            uses += any(taken.name == alias and taken.asname for taken in node.names)
        uses += getattr(node, "attr", None) == alias
    return uses > len(attributes)


class Taken:
    """`names` that some scripts may use, or None if none imports rangekit.

    If that had to be all of them, `reason` says why. A module may hand on what it imported, so
    each import is judged by the words of all the scripts.
    """

    def __init__(self, scripts: list[Script]) -> None:
        self.nodes = [node for script in scripts for node in ast.walk(script.tree)]
        self.reason = ""
        found = []
        for script in scripts:
            with script.blamed():
                for node, module, _ in imports_in(script.tree):
                    if module == "rangekit":
                        found.append(self.through(node, list(ast.walk(script.tree))))
        self.names = set(PUBLIC).intersection(set().union(*found)) if found else None

    def everything(self, reason: str) -> set[str]:
        """Give up on telling."""
        self.reason = self.reason or f"every container is in it, because {reason}"
        return set(PUBLIC)

    def through(self, node: ast.stmt | ast.expr, own: list[ast.AST]) -> set[str]:
        """Return the words that may be reached through one import, in a script of `own` nodes."""
        if not isinstance(node, (ast.Import, ast.ImportFrom)):
            return self.everything("rangekit is imported by a call")
        words = set()
        for alias in node.names:
            name = alias.asname or alias.name
            if isinstance(node, ast.Import):
                if alias.name == "rangekit":
                    check_attributes(name, own)
                    words |= {attribute.attr for attribute in attributes_of(name, self.nodes)}
                    if escapes(name, self.nodes):
                        words |= self.everything(f"the module {name} is passed around")
            elif name == "*":
                fields = ("id", "attr", "name")
                words |= {getattr(n, field, "") for n in self.nodes for field in fields}
                for word in sorted(BY_TEXT & words):
                    advice = "import the names that you use instead"
                    words |= self.everything(f"{word} can reach all of `import *`; {advice}")
            elif alias.name in PUBLIC or alias.name in MODULE_ATTRIBUTES:
                words.add(alias.name)
            else:
                raise unknown(alias.name, alias.lineno)
        return words
