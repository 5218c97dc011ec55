"""The rules on imports and names that docs/architecture.md states."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from ..support.running import ROOT

pytestmark = pytest.mark.tooling
SOURCE = ROOT / "src"
FILES = [p for p in sorted(SOURCE.rglob("*")) if p.suffix in (".py", ".pxd")]
# The other families that each may import, besides core and itself.
FAMILIES = {
    "folds": ["translate"],
    "translate": [],
    "moving": ["folds", "sums"],
    "lines": [],
    "live": ["moving", "ordered"],
    "multiset": [],
    "sequences": ["folds", "translate"],
    "wavelet": ["sums"],
    "ordered": ["folds"],
    "ramps": ["sums"],
    "ranges": [],
    "sums": ["folds"],
}
LAYERS = {
    "interop": ["core.flags"],
    "core": ["interop"],
    **{
        f"engines.{name}": ["interop", "core", *(f"engines.{o}" for o in FAMILIES[name])]
        for name in FAMILIES
    },
    "structures": ["interop", "core", "engines"],
    "problems": ["core", "engines"],
    "bundle": ["problems._errors"],
    "cli": ["bundle", "problems", "core.flags"],
}


def name_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts)


def imports_of(path):
    found = re.findall(r"^ *from (\.[\w.]*) c?import", path.read_text(), re.M)
    return {resolve_name(name, name_of(path).rpartition(".")[0]) for name in found}


def within(module, package):
    return f"{module}.".startswith(f"rangekit.{package}.")


def test_imports_point_down():
    checked = 0
    for path in FILES:
        if path.parent.name not in ("rangekit", "engines"):
            [layer] = [name for name in LAYERS if within(name_of(path), name)]
            allowed = [layer, *LAYERS[layer]]
            for module in imports_of(path) - (
                {"rangekit"} if layer in ("bundle", "cli") else set()
            ):
                assert any(within(module, package) for package in allowed), (path, module)
                checked += 1
    assert checked > 200


def test_only_the_boundary_names_a_library():
    """The joins compute in NumPy, and the bundler knows what judges have."""
    excused = (
        "interop",
        "engines.ordered.interval_columns",
        "engines.ordered.interval_join",
        "bundle",
    )
    naming = r"""(import |["'])(numpy|pandas|polars|pyarrow|xarray)\b(?! )"""
    naming += r'|attr\(.*"(mask|isna|iloc)"\)'
    found = {name_of(path) for path in FILES if re.search(naming, path.read_text())}
    assert len(found) > 5
    assert [name for name in found if not any(within(name, part) for part in excused)] == []


def test_no_modules_import_each_other():
    graph = {}
    for path in FILES:
        graph.setdefault(name_of(path).removesuffix(".__init__"), set()).update(imports_of(path))
    assert len(list(TopologicalSorter(graph).static_order())) > 50


def test_a_solver_calls_nothing_private():
    for path in (SOURCE / "rangekit/problems").glob("*.py"):
        attributes = [
            n.attr for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.Attribute)
        ]
        assert not [name for name in attributes if name[0] == "_" != name[1]], path


def test_no_chain_of_is_or_in_is_negated():
    """Cython would negate only its first link."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            links = getattr(getattr(node, "operand", None), "ops", [])
            negatable = (ast.Is, ast.IsNot, ast.In, ast.NotIn)
            assert len(links) < 2 or not isinstance(links[0], negatable), (path, node.lineno)
