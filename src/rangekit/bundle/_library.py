"""Gathering the library's modules into one scope, and keeping only what is reachable.

For this to work, top-level names are unique across modules and are imported without renaming.
"""

from __future__ import annotations

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

from ._strip import Strip

PACKAGE = Path(__file__).parent.parent
STRING = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
SPACING = re.compile(f"({STRING})|, | [-+*/%&|^<>=!:]+ ")
SHORT_SUITE = re.compile(r"^( *)(\w.*:)\n +(.*[^:\n])$(?!\n+\1 )", re.M)


def mentions(node: ast.AST) -> set[str]:
    """Return the names that some code reads, and its attributes with a leading dot."""
    found = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load):
            found.add(part.id)
        elif isinstance(part, ast.Attribute):
            found.add("." + part.attr)
    if isinstance(node, ast.FunctionDef):
        found -= {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
    return found


def compact(line: str) -> str:
    """Indent a line with tabs and close up its operators: judges limit size."""
    depth = (len(line) - len(line.lstrip())) // 4
    code = SPACING.sub(lambda match: match[1] or match[0].strip(), line.lstrip())
    return "\t" * depth + code


class Library:
    """The top-level definitions of some modules and of all that they import, in a working order.

    A script may call any public method of a container (`keep_public`). A solver calls none.
    """

    def __init__(self, modules: list[str], keep_public: bool) -> None:
        self.keep_public = keep_public
        self.loaded: set[str] = set()
        self.definitions: dict[str, ast.stmt] = {}
        for module in modules:
            self.load(f"rangekit.{module}")

    def load(self, module: str) -> None:
        """Add a module's definitions."""
        if module in self.loaded:
            return
        self.loaded.add(module)
        path = PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")
        for node in Strip().visit(ast.parse(path.read_bytes())).body:
            if isinstance(node, ast.ImportFrom) and node.level:
                relative = "." * node.level + str(node.module)
                self.load(resolve_name(relative, module.rpartition(".")[0]))
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    self.define(alias.name, ast.ImportFrom(node.module, [alias], 0))
            elif isinstance(node, ast.Import):
                self.define(node.names[0].name, node)
            elif isinstance(node, ast.Assign):
                self.define(ast.unparse(node.targets[0]), node)
            else:
                self.define(node.name, node)

    def define(self, name: str, node: ast.stmt) -> None:
        """Add one definition."""
        if ast.dump(self.definitions.setdefault(name, node)) != ast.dump(node):
            raise AssertionError(f"two modules define {name} differently")

    def keeps(self, owner: ast.ClassDef, member: ast.stmt, used: set[str]) -> bool:
        """Say whether a statement in a class is needed."""
        if not isinstance(member, ast.FunctionDef):
            return self.keep_public  # __slots__ matter only to pickles
        if member.name in ("__init__", "__new__"):
            return True
        public = member.name.endswith("__") or not member.name.startswith("_")
        return (
            self.keep_public if public and self.is_container(owner) else "." + member.name in used
        )

    def is_container(self, node: ast.stmt | None) -> bool:
        """Say whether a definition is a class that users can call methods on."""
        if not isinstance(node, ast.ClassDef):
            return False
        bases = [self.definitions.get(ast.unparse(base)) for base in node.bases]
        return node.name == "Container" or any(map(self.is_container, bases))

    def reachable(self, main: ast.Module) -> set[str]:
        """Return every name and attribute that `main` can come to use."""
        used = mentions(main)
        seen: set[ast.AST] = set()
        while True:
            parts: list[ast.AST] = []
            for name, node in self.definitions.items():
                if name in used and isinstance(node, ast.ClassDef):
                    parts += [*node.bases, *(m for m in node.body if self.keeps(node, m, used))]
                elif name in used:
                    parts.append(node)
            if seen.issuperset(parts):
                return used
            used = used.union(*(mentions(part) for part in parts if part not in seen))
            seen.update(parts)

    def needed(self, main: str) -> tuple[list[str], list[str]]:
        """Return the lines of what `main` needs, then of `main`; and the names that they define."""
        ending = ast.parse(main)
        used = self.reachable(ending)
        names = [name for name in self.definitions if name in used]
        body = [self.definitions[name] for name in names]
        for node in body:
            if isinstance(node, ast.ClassDef):
                node.body = [m for m in node.body if self.keeps(node, m, used)] or [ast.Pass()]
        body.sort(key=lambda node: not isinstance(node, (ast.Import, ast.ImportFrom)))
        code = ast.unparse(ast.Module(body + ending.body, []))
        code = SHORT_SUITE.sub(r"\1\2 \3", code.replace(":\n\n", ":\n"))
        lines = code.encode("ascii", "backslashreplace").decode().split("\n")
        return list(map(compact, lines)), names
