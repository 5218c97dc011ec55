"""Cutting local names down to their first letters, for a bundle that would else be too large."""

from __future__ import annotations

import ast
import builtins
import keyword


def shorten(function: ast.FunctionDef, kept: set[str]) -> None:
    """Rename the variables of a function and of those inside it, except the `kept` names."""
    nodes = list(ast.walk(function))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    parameters = [node for node in nodes if isinstance(node, ast.arg)]
    bound = [node.arg for node in parameters]
    bound += [node.id for node in names if isinstance(node.ctx, ast.Store)]
    # These bind a name too, and are left as they are.
    kept = kept | {getattr(node, "name", "") for node in nodes} | set(dir(builtins))
    taken = kept | {*bound, *keyword.kwlist, *(node.id for node in names)}
    short = {}
    for name in dict.fromkeys(bound):
        if name not in kept:
            choices = [name[:1], *(name[:1] + letter for letter in name[1:-1])]
            short[name] = next((choice for choice in choices if choice not in taken), name)
            taken.add(short[name])
    for variable in names:
        variable.id = short.get(variable.id, variable.id)
    for parameter in parameters:
        parameter.arg = short.get(parameter.arg, parameter.arg)
