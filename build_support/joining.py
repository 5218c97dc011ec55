"""Joining the compiled modules into a few extensions.

Cython writes the same support code into each extension, and calls between two go through pointers.
So a few large ones build, load and run sooner than one for each module. An extension is one scope,
as a bundle is: top-level names are unique.
"""

import ast
import re
from copy import deepcopy
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from .adapting import adapted

SOURCE = Path("src")
# Each extension has these modules and all that they import, but for what its base has. That of the
# solvers has no base, so that the command loads nothing else. The largest come first.
EXTENSIONS = {
    "_dense": (
        None,
        "structures.sum_tree structures.segment_tree structures.lazy_segment_tree"
        " structures.fold_deque structures.windows structures.range_array structures.ramp_array"
        " structures.sorted_multiset structures.wavelet_matrix structures.point_grid"
        " structures.line_envelope structures.sum_grid",
    ),
    "_ordered": (
        "_dense",
        "structures.sorted_list structures.sorted_dict structures.fold_map structures.range_map"
        " structures.interval_list structures.moving_window",
    ),
    "_solvers": (None, "problems.cafe problems.fireworks problems.heights cli._solve"),
    "_moving": ("_dense", "engines.moving.*"),
    "_sequences": ("_dense", "structures.fold_list"),
    "_programs": ("_dense", "engines.translate.program"),
}
CIMPORT = re.compile(r"^from (\.[\w.]*) cimport (\([^)]*\)|.*)\n", re.M)
RENAME = """
for kind in {classes}:
    set_module(kind, {module!r}, {module!r} + "." + kind.__name__)
"""


def path_of(module):
    return SOURCE.joinpath(*module.split(".")).with_suffix(".py")


def resolved(relative, module):
    return resolve_name(relative, module.rpartition(".")[0])


def is_header(module):
    """Say whether a module holds primitives, whose compiled form is a C header."""
    return path_of(module).with_suffix(".h").exists()


@cache
def adapted_module(module):
    return adapted(path_of(module), module.rpartition(".")[0])


def imports_of(module):
    """Return the compiled modules that one cimports or, at its top, imports."""
    body, pxd = adapted_module(module)
    names = [relative for relative, _ in CIMPORT.findall(pxd)]
    names += ["." * node.level + node.module for node in body if getattr(node, "level", 0)]
    modules = [resolved(relative, module) for relative in names]
    return [name for name in modules if path_of(name).with_suffix(".pxd").exists()]


@cache
def members(extension):
    """Return the modules of an extension, each after those that it needs."""
    base, patterns = EXTENSIONS[extension]
    elsewhere = set(members(base)) if base else set()
    found = []

    def visit(module):
        if module not in found and module not in elsewhere and not is_header(module):
            for needed in imports_of(module):
                visit(needed)
            found.append(module)

    for pattern in patterns.split():
        for pxd in sorted(SOURCE.glob(f"rangekit/{pattern.replace('.', '/')}.pxd")):
            visit(".".join(pxd.with_suffix("").parts[1:]))
    return found


def homes():
    """Return the extension that stands for each compiled module."""
    return {module: name for name in reversed(EXTENSIONS) for module in members(name)}


def joined(extension):
    """Return the text of an extension's .py and of its .pxd."""
    own = members(extension)
    base = EXTENSIONS[extension][0]
    code = ["import cython\n"]
    declarations = []
    cimports = {"from rangekit.core.machine cimport *\n": None}
    for module in own:
        body, pxd = deepcopy(adapted_module(module))
        for relative, names in CIMPORT.findall(pxd):
            origin = resolved(relative, module)
            if origin not in own:
                for name in re.findall(r"[\w*]+", names):
                    home = origin if is_header(origin) else f"rangekit.{base}"
                    cimports[f"from {home} cimport {name}\n"] = None
        declarations.append(CIMPORT.sub("", pxd))
        kept = []
        for node in body:
            for part in ast.walk(node):
                if isinstance(part, ast.ImportFrom) and part.level:
                    part.module = resolved("." * part.level + (part.module or ""), module)
                    part.level = 0
            if getattr(node, "module", "") not in ("__future__", "rangekit.core.flags", *own):
                kept.append(node)
                if base and getattr(node, "module", "") in members(base):
                    node.module = f"rangekit.{base}"  # which spares importing its packages
        code.append(ast.unparse(ast.Module(kept, [])) + "\n")
        if classes := [n.name for n in body if isinstance(n, ast.ClassDef)]:  # pickles name these
            code.append(RENAME.format(classes=f"[{', '.join(classes)}]", module=module))
    return "".join(code), "".join([*cimports, *declarations])


def write_if_changed(path, text):
    """Write a file, but keep its time if it has that text, so that it is not compiled again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def write_sources(folder):
    """Write the sources of each extension to a folder, with the declarations of the primitives."""
    for package in ("rangekit", "rangekit/core"):
        write_if_changed(folder / package / "__init__.py", "")
    for header in SOURCE.rglob("*.h"):
        pxd = header.with_suffix(".pxd")
        write_if_changed(folder / pxd.relative_to(SOURCE), pxd.read_text())
    for extension in EXTENSIONS:
        for suffix, text in zip((".py", ".pxd"), joined(extension)):
            write_if_changed(folder / "rangekit" / (extension + suffix), text)
