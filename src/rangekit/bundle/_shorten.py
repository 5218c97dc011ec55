"""Cutting private names down to their first letters, for a bundle that would else be too large."""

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


def shorten_private(body: list[ast.stmt], private: set[str]) -> dict[str, str]:
    """Rename globals, and attributes if given with a leading dot; return the new names.

    A name that is also used in another way is left, so no scope needs to be looked at.
    """
    nodes = [node for statement in body for node in ast.walk(statement)]
    methods = {m for node in nodes if isinstance(node, ast.ClassDef) for m in node.body}
    slots: list[tuple[ast.AST, str, str]] = []  # each holder of a name, its field, and the name
    kept = {str(node.arg) for node in nodes if isinstance(node, (ast.arg, ast.keyword))}
    for member in methods:  # a class's variable is a name there, and an attribute elsewhere
        if isinstance(member, ast.Assign):
            variables = [
                n.id for t in member.targets for n in ast.walk(t) if isinstance(n, ast.Name)
            ]
            kept |= {prefix + name for name in variables for prefix in ("", ".")}
    for node in nodes:
        if isinstance(node, ast.Name):
            slots.append((node, "id", node.id))
        elif isinstance(node, ast.Attribute):
            slots.append((node, "attr", "." + node.attr))
        elif isinstance(node, ast.Constant) and f".{node.value!s}" in private:  # in `__slots__`
            slots.append((node, "value", f".{node.value!s}"))
        elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            slots.append((node, "name", "." * (node in methods) + node.name))
    taken = {name.lstrip(".") for _, _, name in slots} | kept | {*keyword.kwlist, *dir(builtins)}
    short = {}
    for name in sorted(private - kept):
        initials = "".join(word[:1] for word in name.lstrip(".").split("_"))
        choices = (initials + str(number or "") for number in range(len(taken)))
        prefix = "_" * name.startswith("._")  # so that it stays clear of a subclass's names
        short[name] = next(c for c in (prefix + c + prefix for c in choices) if c not in taken)
        taken.add(short[name])
    for node, field, name in slots:
        setattr(node, field, short.get(name, name.lstrip(".")))
    return short
