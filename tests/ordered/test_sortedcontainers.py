"""sortedcontainers' own test suite, if it is in ../shared, with only private names set aside."""

import ast
import sys

import pytest

import rangekit

from ..support.running import ROOT

FILES = sorted((ROOT.parent / "shared/sortedcontainers").glob("test_*.py"))
# docs/switching.md gives the reasons.
DIFFERENT = {
    "test_new": "SortedList(values, key=f) stays a SortedList",
    "test_new_error": "a subclass of SortedList takes a key",
    "sortedset-test_repr_recursion": "a member's hash may not iterate over the set that it joins",
}


def is_private(node):
    return isinstance(node, ast.Attribute) and node.attr[0] == "_" != node.attr[1]


class SetAside(ast.NodeTransformer):
    """Removes each statement that touches a private name."""

    def visit(self, node):
        simple = isinstance(node, (ast.Expr, ast.Assert, ast.Assign, ast.AugAssign, ast.Delete))
        if simple and any(map(is_private, ast.walk(node))):
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)


def cases():
    """Yield the tests, but for those that are about private names and nothing else."""
    for path in FILES:
        for node in ast.parse(path.read_text()).body:
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
                used = {part.attr for part in ast.walk(node) if is_private(part)}
                about_private = used - {"_reset", "_check", "_key"}
                if not about_private and ("stress" not in path.name or node.name == "test_stress"):
                    yield pytest.param(path, node.name, id=f"{path.stem}-{node.name}")


@pytest.mark.parametrize(("path", "name"), list(cases()))
def test_a_test_of_theirs(path, name, monkeypatch):
    for ending, reason in DIFFERENT.items():
        if f"{path.stem}-{name}".endswith(ending):
            pytest.skip(reason)
    module = type(sys)(path.stem)
    monkeypatch.setitem(sys.modules, "sortedcontainers", rangekit)
    monkeypatch.setitem(sys.modules, path.stem, module)  # for pickles of its functions
    exec(compile(SetAside().visit(ast.parse(path.read_text())), path, "exec"), vars(module))
    getattr(module, name)()
