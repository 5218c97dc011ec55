"""The stubs beside the source. Run as a module, it copies the source's docstrings into them."""

import ast
import inspect
from pathlib import Path

import rangekit

STUBS = sorted((Path(__file__).parents[2] / "src/rangekit/structures/_stubs").glob("*.pyi"))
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


def wanted():
    """Return the docstring that each node should have: the real one, up to its examples."""
    found = {}
    for node, real in pairs():
        text = inspect.cleandoc((real.__doc__ or "").rpartition("\n--\n")[2])
        if not node.name.startswith("__"):
            found.setdefault(node, text.partition(">>>")[0].strip())
    return found


if __name__ == "__main__":
    for node, text in wanted().items():
        indent = "\n" + " " * (node.col_offset + 4)
        text = text.replace("\n", indent) + indent if "\n" in text else text
        kept = [part for part in node.body if not isinstance(part, ast.Expr)]
        node.body = [ast.Expr(ast.Constant(text)), *kept]
    for path, tree in TREES.items():
        path.write_text(ast.unparse(tree) + "\n")
