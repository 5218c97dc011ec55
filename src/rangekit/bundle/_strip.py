"""Reducing a library module to what runs in a bundle."""

from __future__ import annotations

import ast

from ._constants import FoldConstants
from ._reach import Reach

# Interpreted, the casts of core/machine.py return their argument, and these others do nothing.
CASTS = {
    "aligned_int32s",
    "aligned_words",
    "box",
    "floats_of",
    "narrow",
    "to_bits",
    "to_float",
    "wide",
    "words_of",
}
IDLE = {"prefetch", "prefetch_object", "release"}
PRIMITIVES = ("lists", "machine")  # the modules that define them


class Unbundlable(Exception):
    """The library has code that bundling would change wrongly. This is a fault of the library."""


def check_primitives(tree: ast.Module, module: str) -> None:
    """Refuse a module in which a name that `Strip` removes could mean anything but ours."""
    if module.endswith(PRIMITIVES):
        return
    for node in ast.walk(tree):
        bound = [getattr(node, "name", None), getattr(node, "arg", None)]
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            bound = [node.id]
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            ours = str(getattr(node, "module", "")).endswith(PRIMITIVES)
            bound = [alias.asname or (None if ours else alias.name) for alias in node.names]
        elif isinstance(node, (ast.alias, ast.keyword)):
            continue
        for name in (CASTS | IDLE).intersection(bound):
            raise Unbundlable(f"{module} gives the primitive {name} another meaning")


class Strip(FoldConstants):
    """Removes docstrings, annotations, casts, abstract methods, freeing, locks and dead code."""

    def __init__(self, reach: Reach) -> None:
        flags = {"ARRAYS": reach.arrays, "BUNDLED": True, "COMPILED": False, "TYPE_CHECKING": False}
        super().__init__(flags, reach.methods)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        call = node.value
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in IDLE:
            if any(getattr(part, "id", "") not in CASTS for part in called(call.args)):
                raise Unbundlable(f"removing {ast.unparse(call)} would remove a call")
            return None
        return None if isinstance(call, ast.Constant) else self.generic_visit(node)

    def visit_With(self, node: ast.With) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.body if ast.unparse(node.items[0]).endswith("._exclusive_()") else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if getattr(node.func, "id", None) in CASTS:
            return self.visit(node.args[0])  # type: ignore[no-any-return]
        return super().visit_Call(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        abstract = ast.unparse(node.body[-1]) == "raise NotImplementedError"
        if abstract or node.name == "__dealloc__":
            return None
        super().visit_FunctionDef(node)
        if has_loop(node.body):
            node.decorator_list.append(ast.Name("not_inlined", ast.Load()))
        return node


def has_loop(block: list[ast.stmt]) -> bool:
    """Say whether a block has a loop that is not under a condition."""
    for statement in block:
        if isinstance(statement, (ast.For, ast.While)):
            return True
        if isinstance(statement, (ast.Try, ast.With)) and has_loop(statement.body):
            return True
    return False


def called(nodes: list[ast.expr]) -> list[ast.expr]:
    """Return what is called anywhere in some expressions."""
    return [part.func for node in nodes for part in ast.walk(node) if isinstance(part, ast.Call)]
