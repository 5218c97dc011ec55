"""The stubs, matched with what they describe. The build gives them the source's docstrings."""

import ast
import inspect
from pathlib import Path

import rangekit

STUBS = sorted((Path(__file__).parents[1] / "src/rangekit/structures/_stubs").glob("*.pyi"))
TREES = {path: ast.parse(path.read_text()) for path in STUBS}
TOP = [node for tree in TREES.values() for node in tree.body]
CLASSES = {node.name: node for node in TOP if isinstance(node, ast.ClassDef)}


def members(name):
    """Return the functions of a class in the stubs and of its bases, nearest first."""
    node = CLASSES.get(name)
    if node is None:
        return []
    own = [member for member in node.body if isinstance(member, ast.FunctionDef)]
    bases = [members(ast.unparse(base).partition("[")[0]) for base in node.bases]
    return own + [m for base in bases for m in base if m.name not in {o.name for o in own}]


def pairs():
    """Yield each public class or function of the stubs, and their members, with the real thing."""
    for name in sorted(set(rangekit.__all__) - {"COMPILED"}):
        real = getattr(rangekit, name)
        yield from ((node, real) for node in TOP if getattr(node, "name", "") == name)
        if name == "moving":  # its result's class has no public name
            name, real = "Moving", type(real([], 1))
        for member in members(name):
            yield member, real if member.name == "__init__" else getattr(real, member.name)


def write_documented(folder):
    """Write each stub to a folder, with the docstrings that an editor is to show."""
    for node, real in pairs():
        text = inspect.cleandoc((real.__doc__ or "").rpartition("\n--\n")[2])
        if text and node.name != "__init__" and not ast.get_docstring(node):
            indent = "\n" + " " * (node.col_offset + 4)
            node.body.insert(0, ast.Expr(ast.Constant(text.replace("\n", indent))))
    for path, tree in TREES.items():
        (folder / path.name).write_text(ast.unparse(tree) + "\n")
