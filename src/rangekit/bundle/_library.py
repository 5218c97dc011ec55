"""Gathering the library's modules into one scope, and keeping only what is reachable.

For this to work, top-level names are unique across modules and are imported without renaming.
"""

from __future__ import annotations

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

from .. import __all__ as PUBLIC
from ._reach import COPYING, Reach
from ._shorten import shorten, shorten_private
from ._strip import Strip, Unbundlable, check_primitives

PACKAGE = Path(__file__).parent.parent
ROOMY = 21_000  # the bytes up to which names are left whole and statements on lines of their own
STRING = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
SPACING = re.compile(f"({STRING})|, | [-+*/%&|^<>=!:]+ ")
SIMPLE_RUN = re.compile(r"^( +)\w.*[^:\n]$(?:\n\1\w.*[^:\n]$)+", re.M)
SHORT_SUITE = re.compile(r"^( *)(\w.*:)\n +(.*[^:\n])$(?!\n+\1 )", re.M)
SUNDER = re.compile(r"\._[a-z]\w*[a-z]_")


def mentions(node: ast.AST, in_container: bool) -> set[str]:
    """Return the names that some code reads, and its attributes with a leading dot.

    An attribute of `self` or of a class, which may be a container's method, also gets two dots.
    """
    found = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load):
            found.add(part.id)
        elif isinstance(part, ast.Attribute):
            found.add("." + part.attr)
            owner = getattr(part.value, "id", "")
            if owner[:1].isupper() or (owner == "self" and in_container):
                found.add(".." + part.attr)
    if isinstance(node, ast.FunctionDef):
        found -= {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
    return found


def compact(line: str) -> str:
    """Indent a line with tabs and close up its operators: judges limit size."""
    depth = (len(line) - len(line.lstrip())) // 4
    code = SPACING.sub(lambda match: match[1] or match[0].strip(), line.lstrip())
    return "\t" * depth + code


def check_import(node: ast.Import | ast.ImportFrom, module: str) -> None:
    """Refuse an import that one shared scope cannot stand in for."""
    renamed = any(alias.asname or not alias.name.isidentifier() for alias in node.names)
    if renamed or getattr(node, "module", "") is None:
        raise Unbundlable(f"{module} has '{ast.unparse(node)}', which a bundle cannot keep")


class Library:
    """The top-level definitions of some modules and of all that they import, in a working order."""

    def __init__(self, modules: list[str], reach: Reach) -> None:
        self.reach = reach
        self.loaded: set[str] = set()
        self.definitions: dict[str, ast.stmt] = {}
        self.results: list[str] = []  # the types that public functions return
        self.public_classes: set[str] = set()
        for module in modules:
            self.load(f"rangekit.{module}")
        for name in [*PUBLIC, *self.results]:
            self.add_public_class(name)

    def load(self, module: str) -> None:
        """Add a module's definitions."""
        if module in self.loaded:
            return
        self.loaded.add(module)
        path = PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")
        tree = ast.parse(path.read_bytes())
        check_primitives(tree, module)
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name in PUBLIC and node.returns:
                self.results.append(ast.unparse(node.returns))
        for node in Strip(self.reach).visit(tree).body:
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                check_import(node, module)
            if isinstance(node, ast.ImportFrom) and node.level:
                relative = "." * node.level + str(node.module)
                self.load(resolve_name(relative, module.rpartition(".")[0]))
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    self.define(alias.name, ast.ImportFrom(node.module, [alias], 0))
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    self.define(alias.name, ast.Import([alias]))
            elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
                if any(isinstance(n, ast.ImportFrom) and n.level for n in ast.walk(node)):
                    raise Unbundlable(f"{module} imports our own code inside {node.name}")
                self.define(node.name, node)
            elif isinstance(node, ast.Assign) and [type(t) for t in node.targets] == [ast.Name]:
                self.define(ast.unparse(node.targets[0]), node)
            elif registered := re.fullmatch(r"\w+\.register\((\w+)\)", ast.unparse(node)):
                self.define(f"{ast.unparse(node)} registering {registered[1]}", node)
            else:
                raise Unbundlable(f"{module} has a statement that defines no one name")

    def define(self, name: str, node: ast.stmt) -> None:
        """Add one definition."""
        if ast.dump(self.definitions.setdefault(name, node)) != ast.dump(node):
            raise Unbundlable(f"two modules define {name} differently")

    def keeps(self, owner: ast.ClassDef, member: ast.stmt, used: set[str]) -> bool:
        """Say whether a statement in a class is needed."""
        if not isinstance(member, ast.FunctionDef):
            return True
        name = member.name
        overrides = hasattr(dict, name) and "dict" in map(ast.unparse, owner.bases)
        if overrides or (name.startswith("__") and name not in COPYING) or name == "_from_iterable":
            return True
        if not self.is_container(owner) or (name.startswith("_") and name not in COPYING):
            return "." + name in used
        return self.reach.methods is None or name in self.reach.methods or ".." + name in used

    def is_container(self, node: ast.stmt | None) -> bool:
        """Say whether a definition is a class that users can call methods on."""
        return isinstance(node, ast.ClassDef) and node.name in self.public_classes

    def add_public_class(self, name: str) -> None:
        """Note that users can hold an instance of a class, and so of its bases."""
        node = self.definitions.get(name)
        if isinstance(node, ast.ClassDef):
            self.public_classes.add(name)
            for base in node.bases:
                self.add_public_class(ast.unparse(base))

    def reachable(self, main: ast.Module) -> set[str]:
        """Return every name and attribute that `main` can come to use."""
        used = mentions(main, False)
        seen: set[ast.AST] = set()
        while True:
            parts: dict[ast.AST, bool] = {}
            for name, node in self.definitions.items():
                if name in used and isinstance(node, ast.ClassDef):
                    members = [m for m in node.body if self.keeps(node, m, used)]
                    parts |= dict.fromkeys([*node.bases, *members], self.is_container(node))
                elif name.rpartition(" ")[2] in used:
                    parts[node] = False
            if seen.issuperset(parts):
                return used
            used = used.union(*(mentions(*part) for part in parts.items() if part[0] not in seen))
            seen.update(parts)

    def needed(self, main: str) -> tuple[list[str], list[str]]:
        """Return the lines of what `main` needs, then of `main`; and the names that they define."""
        ending = ast.parse(main)
        used = self.reachable(ending)
        names = [name for name in self.definitions if name.rpartition(" ")[2] in used]
        body = [self.definitions[name] for name in names]
        for node in body:
            if isinstance(node, ast.ClassDef):
                node.body = [m for m in node.body if self.keeps(node, m, used)] or [ast.Pass()]
        body.sort(key=lambda node: not isinstance(node, (ast.Import, ast.ImportFrom)))
        lines = written(body + ending.body, False)
        if len("\n".join(lines)) > ROOMY:
            self.shorten(body)
            short = shorten_private(body, self.private_names(body) - mentions(ending, False))
            names = [short.get(name, name) for name in names]
            lines = written(body, True) + written(ending.body, False)
        return lines, [name for name in names if name.isidentifier()]

    def private_names(self, body: list[ast.stmt]) -> set[str]:
        """Return the globals and the attributes that only the library's own code spells.

        An attribute counts if it is made of several words, and so is surely not another object's.
        """
        defined = (ast.ClassDef, ast.FunctionDef, ast.Assign)
        names = {name for name, node in self.definitions.items() if isinstance(node, defined)}
        names -= {*PUBLIC, *self.public_classes}
        public = set()
        for owner in body:
            if isinstance(owner, ast.ClassDef):
                members = {"." + getattr(member, "name", "") for member in owner.body}
                if self.is_container(owner):
                    public |= {name for name in members if not name.startswith("._")}
                names |= {name for name in members if re.fullmatch(r"\.[a-z]+_\w+", name)}
                names |= {name for name in mentions(owner, False) if SUNDER.fullmatch(name)}
        return names - public

    def shorten(self, body: list[ast.stmt]) -> None:
        """Shorten the local names that no caller can spell."""
        nodes = [node for statement in body for node in ast.walk(statement)]
        kept = {*self.definitions, *(str(n.arg) for n in nodes if isinstance(n, ast.keyword))}
        for node in body:
            members = node.body if isinstance(node, ast.ClassDef) else [node]
            for member in members:
                if isinstance(member, ast.FunctionDef):
                    public = member.name in PUBLIC or (
                        self.is_container(node) and not re.match("_[^_]", member.name)
                    )
                    named = [*member.args.args, *member.args.kwonlyargs] if public else []
                    shorten(member, kept | {part.arg for part in named} - {"self"})


def written(body: list[ast.stmt], tight: bool) -> list[str]:
    """Return the lines of some statements, in ASCII."""
    code = ast.unparse(ast.Module(body, []))
    if tight:
        code = SIMPLE_RUN.sub(
            lambda run: re.sub(r"(?<=.)\n *", ";", run[0]), code.replace("\n\n", "\n")
        )
    code = SHORT_SUITE.sub(r"\1\2 \3", code.replace(":\n\n", ":\n"))
    return list(map(compact, code.encode("ascii", "backslashreplace").decode().split("\n")))
