"""Finding what a script's own Python accepts and Python 3.9, which some judges run, does not."""

from __future__ import annotations

import ast
import io
import tokenize
from collections.abc import Iterator


def newer_syntax(text: str, tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Yield lines, each with a warning."""
    try:
        ast.parse(text, feature_version=(3, 9))
    except SyntaxError as error:
        yield error.lineno or 1, f"Python 3.9 lacks this syntax: {error.msg}"
    for line, what in (*unnoticed(text, tree), *modern_fields(text), *unions(tree)):
        yield line, f"Python 3.9 lacks this syntax: {what}"


def unnoticed(text: str, tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Yield the newer forms that `feature_version` lets through."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and isinstance(node.annotation, ast.Starred):
            yield node.lineno, "a starred annotation"
        elif isinstance(node, ast.Subscript):
            parts = getattr(node.slice, "elts", [node.slice])
            if any(isinstance(part, (ast.Starred, ast.NamedExpr)) for part in parts):
                index = str(ast.get_source_segment(text, node))
                index = index.partition(str(ast.get_source_segment(text, node.value)))[2]
                if has_bare_operator(index[index.index("[") :]):
                    yield node.lineno, "* or := in an index, without parentheses"


def has_bare_operator(index: str) -> bool:
    """Say whether `[...]` has a := or a leading * directly inside its brackets."""
    depth = 0
    previous = ""
    for token in tokens_of(index):
        if token.type == tokenize.OP:
            depth += (token.string in "([{") - (token.string in ")]}")
            if depth == 1 and (token.string == ":=" or previous + token.string in ("[*", ",*")):
                return True
        previous = token.string.strip() or previous
    return False


def tokens_of(text: str) -> Iterator[tokenize.TokenInfo]:
    """Yield the tokens of text that is known to parse."""
    return tokenize.generate_tokens(io.StringIO(text).readline)


def modern_fields(text: str) -> Iterator[tuple[int, str]]:
    """Yield the fields of f-strings that need Python 3.12. Before that, none of them parses."""
    quotes: list[str] = []
    if hasattr(tokenize, "FSTRING_START"):
        for token in tokens_of(text):
            kind = tokenize.tok_name[token.type]
            around = quotes[:-1] if kind in ("FSTRING_MIDDLE", "FSTRING_END") else quotes
            if around and (
                kind == "COMMENT"
                or "\\" in token.string
                or any(q in token.string or (len(q) == 1 and "\n" in token.string) for q in around)
            ):
                yield (
                    token.start[0],
                    "an f-string's field holds its quote, a backslash or a line end",
                )
            if kind == "FSTRING_START":
                quotes.append(token.string.lstrip("fFrR"))
            elif kind == "FSTRING_END":
                quotes.pop()


def unions(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Yield the annotations such as `int | None` that will be evaluated."""
    nodes = list(ast.walk(tree))
    futures = [n for n in nodes if isinstance(n, ast.ImportFrom) and n.module == "__future__"]
    if any(alias.name == "annotations" for node in futures for alias in node.names):
        return
    bodies = [node.body for node in nodes if isinstance(node, (ast.Module, ast.ClassDef))]
    holders = [n for n in nodes if not isinstance(n, ast.AnnAssign)]
    for node in holders + [statement for body in bodies for statement in body]:
        hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if hint and any(isinstance(part, ast.BitOr) for part in ast.walk(hint)):
            yield hint.lineno, "| between types, without `from __future__ import annotations`"
