"""The stubs must say what the source does."""

import ast
import inspect
from pathlib import Path

import pytest

import rangekit
from build_support import stubs

from ..support.registry import MAIN
from ..support.running import compiled_only, interpreted_only


def shape(function):
    """A signature without its annotations and `self`."""
    parameters = inspect.signature(function).parameters.values()
    return [(p.name, p.kind == p.KEYWORD_ONLY, p.default) for p in parameters if p.name != "self"]


def made_real(node):
    arguments = ast.parse(f"def f({ast.unparse(node.args)}): ...")
    for part in ast.walk(arguments):
        if isinstance(part, ast.arg):
            part.annotation = None
    exec(compile(arguments, "", "exec"), found := {})
    return found["f"]


def test_signatures_match():
    """An overload may need an argument that has a default, but no default may differ."""
    checked = 0
    for node, real in stubs.pairs():
        if isinstance(node, ast.FunctionDef) and callable(real):
            if real is rangekit.SortedDict:
                continue  # its overloads spell out `*args`
            if node.name == "__init__" or not node.name.startswith("__"):
                ours, theirs = shape(made_real(node)), shape(real)
                ours = [p for p in ours if p[0] != "cls"]  # a class method is already bound
                assert [p[:2] for p in ours] == [p[:2] for p in theirs], (real, node.name)
                for (_, _, default), (_, _, actual) in zip(ours, theirs):
                    assert default == actual or (node.decorator_list and default is inspect._empty)
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("name", MAIN)
def test_the_same_names_are_public(name):
    declared = {member.name for member in stubs.members(name) if member.name[0] != "_"}
    if name in ("FoldMap", "SortedDict"):  # the stub has these from its base
        declared |= {"get", "pop", "setdefault", "update"}
        declared |= {"clear"} if name == "SortedDict" else set()
    assert declared == {n for n in dir(getattr(rangekit, name)) if n[0] != "_"}


@interpreted_only
@pytest.mark.parametrize("name", MAIN)
def test_the_signature_in_a_class_docstring_is_true(name):
    kind = getattr(rangekit, name)
    [stated] = ast.parse(f"def {kind.__doc__.partition(chr(10))[0]}: ...").body
    assert shape(made_real(stated)) == shape(kind.__init__)


@compiled_only
def test_the_installed_stubs_have_the_docstrings():
    folder = Path(rangekit.__file__).parent / "structures/_stubs"
    nodes = [n for path in folder.glob("*.pyi") for n in ast.walk(ast.parse(path.read_text()))]
    texts = {ast.get_docstring(node) for node in nodes if isinstance(node, ast.FunctionDef)}
    assert {inspect.getdoc(rangekit.SumTree.add), inspect.getdoc(rangekit.FoldMap.find)} <= texts
