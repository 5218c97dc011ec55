"""Checks of the C that the build made, for faults that leave the answers right."""

import gc
import importlib
import platform
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import rangekit

from ..support.running import ROOT, compiled_only

pytestmark = [compiled_only, pytest.mark.tooling]
PAIRS = [p for p in sorted((ROOT / "src").rglob("*.pxd")) if not p.with_suffix(".h").exists()]
# These raise or handle objects, and run once an operation. Everything `noexcept` is checked too.
HOT = {
    "_answers": ["spell", "verdict"],
    "_reader": ["take", "operations"],
    "cafe": ["solve_cafe"],
    "fireworks": ["solve_fireworks"],
    "bottom_up_tree": ["fold", "set"],
    "heights": ["solve_heights"],
    "int_weights": ["put", "search"],
    "lazy_tree": ["push", "change", "update"],
    "members": ["defer", "distances"],
    "ramp_row": ["add_ramp"],
    "two_stacks": ["catch_up"],
}
VECTORISED = [
    ("hinges", "add_member"),
    ("summaries", "find_extremes"),
    ("words", "pair_words"),
    ("kinetic", "KineticTree_top"),
    ("kinetic", "KineticTree_add"),
    ("kinetic", "KineticTree_repair"),
    ("int_weights", "IntWeights_sum"),
]


@cache
def generated(extension):
    [path] = (ROOT / "build").glob(f"temp.*{sys.implementation.cache_tag}/cython/*/{extension}.c")
    return path.read_text()


def extension_of(stem):
    from rangekit._extensions import HOMES

    [extension] = {home for module, home in HOMES.items() if module.endswith("." + stem)}
    return extension


@cache
def functions_of(extension):
    pattern = r"^static [^\n;]*(__pyx_f_8rangekit\w+)\([^\n;]*\{$(.*?)^\}"
    return re.findall(pattern, generated(extension), re.S | re.M)


def test_every_hot_module_exists():
    assert set(HOT) <= {pxd.stem for pxd in PAIRS}


@pytest.mark.parametrize("pxd", PAIRS, ids=lambda path: path.stem)
def test_hot_code_is_free_of_python_objects(pxd):
    """A local that Cython cannot infer silently becomes an object: slow, and never wrapping."""
    names = re.findall(r"(\w+)\([^()]*\) noexcept", pxd.read_text()) + HOT.get(pxd.stem, [])
    functions = functions_of(extension_of(f"{pxd.parent.name}.{pxd.stem}"))
    classes = re.findall(r"^cdef class (\w+)", pxd.read_text(), re.M)
    owner = "|".join([extension_of(f"{pxd.parent.name}.{pxd.stem}"), *classes])
    for name in names:
        bodies = [body for function, body in functions if re.search(f"({owner})_{name}$", function)]
        assert bodies, f"{name} was not compiled"
        for body in bodies:
            assert not re.search(r"^  PyObject \*__pyx_v_|PyNumber_|_Compare", body, re.M), name


@pytest.mark.parametrize("pxd", PAIRS, ids=lambda path: path.stem)
def test_no_list_comprehension_is_compiled(pxd):
    """Cython 3.3 frees an item twice if the list of a comprehension cannot grow."""
    assert "ListComp_AppendAndDecref(__pyx" not in generated(
        extension_of(f"{pxd.parent.name}.{pxd.stem}")
    )


@pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"), reason="needs x86-64 Linux"
)
@pytest.mark.parametrize(("module", "function"), VECTORISED)
def test_kernels_are_vectorised_and_chosen_at_run_time(module, function):
    [library] = Path(rangekit.__file__).parent.glob(f"{extension_of(module)}.*.so")
    made_by = re.search(rb"GCC: \(.*?\) (\d+)", library.read_bytes())
    if b"clang version" in library.read_bytes() or int(made_by[1]) < 12:
        pytest.skip("only GCC 12 or newer builds a second, wider version")
    listing = subprocess.check_output(["objdump", "-d", library], text=True)
    functions = dict(re.findall(r"^\w+ <([\w.]+)>:\n(.*?)\n\n", listing + "\n", re.S | re.M))
    wide = [name for name, body in functions.items() if "%ymm" in body]
    assert any(function in name for name in wide)
    assert all(".arch_x86_64_v3" in name for name in wide)


@compiled_only
def test_a_class_that_is_declared_no_gc_cannot_start_a_collection():
    kinds = []
    for path in (ROOT / "src").rglob("*.pxd"):
        for name in re.findall(r"no_gc\n(?:@.*\n)*cdef class (\w+)", path.read_text()):
            module = ".".join(path.relative_to(ROOT / "src").with_suffix("").parts)
            kinds.append(getattr(importlib.import_module(module), name))
    assert len(kinds) > 20
    assert [kind for kind in kinds if gc.is_tracked(kind.__new__(kind))] == []


def test_a_class_keeps_the_name_of_its_module():
    """Pickles hold it, and must open in the interpreted form too."""
    assert rangekit.SumTree.__module__ == "rangekit.structures.sum_tree"
    assert rangekit.FoldMap.__module__ == "rangekit.structures.fold_map"
