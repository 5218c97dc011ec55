"""Reducing a library module to what runs in a bundle."""

from __future__ import annotations

import ast

FLAGS = {"BUNDLED": True, "COMPILED": False, "TYPE_CHECKING": False}
CASTS = {"box", "narrow", "to_bits", "to_float", "wide"}  # interpreted, these return their argument


def known_truth(test: ast.expr) -> bool | None:
    """Return the value of a condition that the flags decide."""
    if isinstance(test, ast.Name):
        return FLAGS.get(test.id)
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        truth = known_truth(test.operand)
        return None if truth is None else not truth
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        return False if False in map(known_truth, test.values) else None
    return None


class Strip(ast.NodeTransformer):
    """Removes docstrings, annotations, casts, abstract methods, freeing and dead branches."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        truth = known_truth(node.test)
        if truth is None:
            return self.generic_visit(node)
        branch = ast.Module(node.body if truth else node.orelse, [])
        self.generic_visit(branch)
        return branch.body

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        if isinstance(node.value, ast.Constant) or ast.unparse(node).startswith("release("):
            return None
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if isinstance(node.func, ast.Name) and node.func.id in CASTS else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        node.returns = None
        abstract = ast.unparse(node.body[-1]) == "raise NotImplementedError"
        return None if abstract or node.name == "__dealloc__" else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return ast.copy_location(ast.Assign([node.target], self.visit(node.value)), node)
