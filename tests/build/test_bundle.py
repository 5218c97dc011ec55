"""Bundles, run in isolation on CPython and PyPy."""

import ast
import builtins
import re
import subprocess
import symtable
import sys
from random import Random

import pytest

import rangekit
from rangekit.bundle import _library, bundle_problem, bundle_script
from rangekit.bundle._reach import Reach
from rangekit.bundle._strip import Unbundlable

from ..support.registry import ENTRIES, FUNCTIONS, PARTS, PRELUDE
from ..support.running import SAMPLES, command, pypy

pytestmark = pytest.mark.tooling
NAMES = [name for name in rangekit.__all__ if name != "COMPILED"]
WHOLES = [name for name in NAMES if not any(name in parts for parts in PARTS.values())]
PROBLEMS = ["fireworks", "heights", "cafe"]


@pytest.fixture(params=["cpython", "pypy"])
def run(request, tmp_path):
    """Run a file's bytes with nothing but the standard library."""
    argv = [pypy(), "-I"] if request.param == "pypy" else [sys.executable, "-I", "-S"]

    def run(code, stdin=b""):
        (tmp_path / "main.py").write_bytes(code)
        done = subprocess.run([*argv, "main.py"], input=stdin, cwd=tmp_path, capture_output=True)
        assert done.stderr == b""
        return done.stdout.decode()

    return run


def bundled(script):
    return bundle_script(script if isinstance(script, bytes) else script.encode(), "").code


USE = "print(SumTree([1, 2]).sum())\n"
PLAIN = "from rangekit import SumTree\n" + USE
FORMS = {
    "plain": PLAIN,
    "module": "import rangekit\nprint(rangekit.SumTree([3]).sum())",
    "module alias": "import os, rangekit as rk, sys\nprint(rk.SumTree([3]).sum())\nrk.__version__",
    "name alias": "from rangekit import SumTree as T\nprint(T([3]).sum())",
    "star": "from rangekit import *\nassert not COMPILED\n" + USE,
    "parentheses": "from rangekit import (\n    SumTree,  # a comment\n    COMPILED,\n)\n" + USE,
    "backslash": "from rangekit \\\n  import SumTree\n" + USE,
    "in a function": "def f():\n\tfrom rangekit import SumTree\n\t" + USE + "f()",
    "semicolons": "x = 1; from rangekit import SumTree; " + USE,
    "after a colon": "if True: from rangekit import SumTree\n" + USE,
    "future": "from __future__ import annotations\nx: Missing = 1\n" + PLAIN,
    "future and a semicolon": "from __future__ import annotations; " + PLAIN + "x: Missing = 1",
    "docstring": '"""é\n3"""  # kept\nfrom __future__ import (\n  division)\n'
    "import rangekit\nprint(__doc__[2])",
    "docstring and a semicolon": "'é3'; import rangekit; print(__doc__[1])",
    "shebang": "#!/usr/bin/env python3\n" + PLAIN,
    "coding line": ("#!/bin/python\n# coding: latin-1\nassert ord('é') == 233\n" + PLAIN).encode(
        "latin-1"
    ),
    "BOM": ("assert len('é') == 1\n" + PLAIN).encode("utf-8-sig"),
    "CRLF": ('"""doc"""\n' + PLAIN).replace("\n", "\r\n"),
    "CR": ("#!/bin/python\n" + PLAIN).replace("\n", "\r"),
    "a shadowed alias": "import rangekit as rk\nprint((lambda rk: rk.real)(3))",
    "the library's own name": "def _rangekit_(): return 3\nimport rangekit\nprint(_rangekit_())",
    "getattr": "import rangekit\nprint(getattr(rangekit, 'Sum' + 'Tree')([3]).sum())",
    "__import__": "print(__import__('rangekit').SumTree([3]).sum())",
    "pickling": "import pickle as p, rangekit\nprint(p.loads(p.dumps(rangekit.SumTree([3])))[0])",
}


def split(bundle):
    """Return the text before the library and after it."""
    before, _, rest = bundle.partition(b"# rangekit ")
    return before, rest.partition(b"# End of rangekit.")[2]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_script(form, run):
    script = FORMS[form] if isinstance(FORMS[form], bytes) else FORMS[form].encode()
    bundle = bundled(script)
    assert run(bundle) == "3\n"
    before, after = split(bundle)
    assert script.startswith(before.rstrip(b"\r\n")) and script.endswith(after.lstrip(b"\r\n"))
    assert len(before + after) <= len(script) + 2
    assert bundle.startswith(b"#!") == script.startswith(b"#!")
    assert (b"\r\n" not in script) or b"\n" not in bundle.replace(b"\r\n", b"")


def test_an_import_in_a_comment_or_string_is_left_alone():
    script = b"# import rangekit\nprint('''\nfrom rangekit import Nothing\n''')\n"
    assert bundled(script) == script


# The script first rebinds built-in names as globals, which the bundled library must not notice.
EXERCISE = """
import builtins as real, copy, pickle
for hidden in [*real.dir(real), "array", "sys", "gcd", "index", "modules", "Ints", "LEAF"]:
    if hidden[0] != "_" and hidden not in ("True", "False", "None", *KEPT):
        real.globals()[hidden] = 0
values = range(400)
"""
KEPT = ("dict", "enumerate", "float", "len", "list", "min", "range", "reversed", "slice", "zip")


def exercise(name):
    """Return a script that prints the result of each registered call, spelled out in it."""
    lines = [f"from rangekit import {name}", PRELUDE, f"KEPT = {KEPT}", EXERCISE]
    if name in FUNCTIONS:
        lines += [f"real.print({call.strip()})" for call in FUNCTIONS[name].split(";")]
    for entry in (entry for entry in ENTRIES.values() if entry.name == name):
        lines += [f"c = {entry.make}", entry.prepare]
        for write in entry.calls(entry.writes):
            lines += [f"real.print({call})" for call in [*entry.calls(entry.reads), write]]
        lines.append("real.print(pickle.loads(pickle.dumps(copy.deepcopy(c))))")
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", WHOLES)
@pytest.mark.parametrize("extra", ["", "real.getattr"], ids=["pruned", "whole"])
def test_each_container_matches_the_package_whatever_the_globals(name, extra, run):
    script = exercise(name) + extra
    expected = subprocess.check_output([sys.executable, "-"], input=script, text=True)
    assert expected.count("\n") > 1
    assert run(bundled(script)) == expected


@pytest.mark.parametrize(
    "source",
    [
        "from math import gcd as greatest",
        "import operator as op",
        "import os.path",
        "def f(box): return box(1)",
        "def release(lock): lock.release()",
        "from os import close as release",
        "from .core.machine import release\ndef f(x): release(x.pop())",
        "def f():\n from .core import ints",
        "a, b = 1, 2",
        "print()",
    ],
)
def test_library_code_that_would_change_is_refused(source, tmp_path, monkeypatch):
    (tmp_path / "module.py").write_text(source)
    monkeypatch.setattr(_library, "PACKAGE", tmp_path)
    with pytest.raises(Unbundlable):
        _library.Library(["module"], Reach(None, True))


def test_the_wider_nodes_of_a_bundled_multiset_split_and_merge(run):
    script = """from rangekit import SortedMultiset
values = [i * 7919 % 10007 for i in range(12_000)]
members = SortedMultiset()
for method, part, left in (("add", values, values), ("remove", values[99:], values[:99])):
    for value in part:
        getattr(members, method)(value)
    print(members.tolist() == sorted(left), members.sum() == sum(left))
"""
    assert run(bundled(script)) == "True True\n" * 2


@pytest.mark.parametrize("name", WHOLES)
def test_a_bundle_is_small_plain_and_complete(name):
    bundle = bundled(f"from rangekit import {name}\r\n" + "# a contestant's own code\r\n" * 80)
    tree = ast.parse(bundle, feature_version=(3, 9))
    defined = {n.name for n in ast.walk(tree) if isinstance(n, (ast.ClassDef, ast.FunctionDef))}
    assert defined & set(WHOLES) == ({name, "SortedSet"} if name == "SortedDict" else {name})
    for node in ast.walk(tree):
        assert not (getattr(node, "annotation", None) or getattr(node, "returns", None))
        assert not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        assert getattr(node, "id", None) != "eval"
    assert bundle.count(b"exec(") <= 1  # the template of the columns
    assert undefined(bundle.decode()) == set()


def test_only_functions_that_always_loop_are_kept_from_being_inlined(monkeypatch):
    monkeypatch.setattr(_library, "ROOMY", 10**9)
    tree = ast.parse(bundled("from rangekit import SumTree\nSumTree([1]).search(0)\n"))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    marked = {f.name for f in functions if "not_inlined" in map(ast.unparse, f.decorator_list)}
    assert marked & {"search_nodes", "check_mass", "as_position"} == {"search_nodes"}


MOST_BYTES = {"SortedDict": 40_000, "moving": 55_000}  # as docs/bundling.md says; else 35,000
COMPILED_ONLY = r"\.(layout|kernel|routine|hints|plain|calls)\b|\b(prefetch|release|untrack)\("


def naming(name, methods):
    return f"from rangekit import {name}\n" + "".join(f"{name}.{method}\n" for method in methods)


def methods_of(name):
    kind = type(rangekit.moving([1], 1)) if name == "moving" else getattr(rangekit, name)
    return [method for method in dir(kind) if not method.startswith("_")]


@pytest.mark.parametrize("name", WHOLES)
def test_no_choice_of_methods_passes_the_stated_size_or_brings_compiled_code(name):
    """More methods need more code, but a large bundle has shorter names. So drop them in turn."""
    methods = methods_of(name)
    Random(name).shuffle(methods)
    for count in {*range(0, len(methods), 4), len(methods)}:
        script = naming(name, methods[:count])
        bundle = bundled(script).decode()
        assert len(bundle) - len(script) <= MOST_BYTES.get(name, 35_000)
        assert not re.search(COMPILED_ONLY, bundle)
        assert undefined(bundle) == set()


def test_three_whole_containers_fit_a_judge():
    names = "LazySegmentTree", "SortedList", "RampArray"
    assert len(bundled("".join(naming(name, methods_of(name)) for name in names))) <= 65_536


def test_keywords_survive_in_a_bundle_with_short_names(run):
    script = """from rangekit import FoldMap, RangeMap, moving, rolling
m = RangeMap(default=1)
m.add(start=0, stop=2, amount=2)
print(m.max(stop=1), FoldMap(items={1: 2}, op=min).fold(low=0))
print(rolling(values=[1], window=1, op=min))
print(moving(values=[1, 3], window=2, min_periods=1).quantile(q=0.5, method="lower"))
"""
    assert b"def __len__(s)" in bundled(script)
    assert run(bundled(script)) == "3 2\n[1]\n[1.0, 1.0]\n"


def undefined(code):
    """Return the globals that some code reads and nothing defines."""
    tables = [symtable.symtable(code, "", "exec")]
    for table in tables:
        tables += table.get_children()
    symbols = [s for table in tables for s in table.get_symbols() if s.is_global()]
    symbols = [s for s in symbols if not s.is_parameter()]  # symtable misreads a function named top
    defined = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    return {s.get_name() for s in symbols} - defined - set(dir(builtins))


def test_compacting_keeps_the_meaning_and_the_code_stays_within_python_3_9(monkeypatch):
    def everything():
        script = bundled("import rangekit\nprint(rangekit)")
        return [ast.parse(code) for code in (script, *map(bundle_problem, PROBLEMS))]

    monkeypatch.setattr(_library, "ROOMY", 0)
    trees = everything()
    monkeypatch.setattr(_library, "compact", lambda line: line.replace("    ", "\t"))
    monkeypatch.setattr(_library, "SIMPLE_RUN", re.compile("$^."))
    assert list(map(ast.dump, trees)) == list(map(ast.dump, everything()))
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.FormattedValue):  # newer Pythons would write these with one quote
            assert not any(
                isinstance(getattr(n, "value", 0), (str, bytes)) for n in ast.walk(node.value)
            )


@pytest.mark.parametrize("problem", PROBLEMS)
def test_ready_submissions(problem, run):
    status, code, errors = command("bundle", "--problem", problem)
    assert (status, errors) == (0, "")
    assert len(code) <= 32_000
    assert undefined(code) == set()
    for sample in SAMPLES:
        if sample.stem.startswith(problem):
            assert run(code.encode(), sample.read_bytes()) == sample.with_suffix(".out").read_text()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (b"x = 1\ndef f(:\n", "2: syntax error"),
        (b"x = 1\r\nreturn\r\n", "2: syntax error"),
        (b"import rangekit\nfrom __future__ import annotations\n", "2: syntax error"),
        (b"from rangekit import (SumTree,\n  Fenwick)", "2: rangekit has no name 'Fenwick'"),
        (b"import rangekit as rk\n\nrk.Sumtree([])", "3: rangekit has no name 'Sumtree'"),
        (b"\nimport rangekit.structures", "2: rangekit.structures is not public"),
        (b"from rangekit.cli import main", "1: rangekit.cli is not public"),
        (b"from . import helper", "1: a relative import cannot be resolved"),
        (b"import os\nimport helper.part", "2: the import of helper.part cannot be resolved"),
        (b"import __builtin__", "1: the import of __builtin__ cannot be resolved"),
        (b"if __name__ == '__main__':\n  import nowhere.x", "2: the import of nowhere cannot be"),
        (b"\n\nx = '\xe9'", "3: this is not utf-8"),
        (b"# coding: klingon", "1: bad encoding"),
        (b"\nx = '\0'", "2: a script cannot hold a NUL byte"),
        ("x = 1".encode("utf-16"), "1: Python cannot run a UTF-16 file"),
        (b"x = " + b"-" * 20_000 + b"1", "1: "),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_script_gets_one_line_and_out_is_untouched(script, message, tmp_path):
    (tmp_path / "main.py").write_bytes(script)
    (tmp_path / "helper.py").write_text("raise SystemExit('never run')")
    (tmp_path / "out.py").write_text("old")
    status, out, error = command("bundle", "main.py", "-o", "out.py", cwd=tmp_path)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert error.startswith(f"rangekit: main.py:{message}")
    assert (tmp_path / "out.py").read_text() == "old"


def test_the_script_is_never_run_or_overwritten(tmp_path):
    script = "import rangekit\nopen('ran', 'w')\n"
    (tmp_path / "main.py").write_text(script)
    (tmp_path / "link.py").symlink_to("main.py")
    assert command("bundle", "main.py", "-o", "out.py", cwd=tmp_path) == (0, "", "")
    refusal = "rangekit: link.py: refusing to overwrite the script\n"
    assert command("bundle", "main.py", "-o", "link.py", cwd=tmp_path) == (1, "", refusal)
    assert (tmp_path / "main.py").read_text() == script
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("script", "warning"),
    [
        (PLAIN + "#" * 65_536, "some judges allow 65,536"),
        ("import numpy", "<stdin>:1: warning: numpy is not in the standard library"),
        ("try: import nowhere\nexcept ImportError: pass", "<stdin>:1: warning: nowhere is not"),
        ("__import__('nowhere')", "<stdin>:1: warning: nowhere is not"),
        ("from importlib import *\nimport_module('.abc', 'collections'); import numpy", "numpy is"),
        ("import atcoder.dsu", "<stdin>:1: warning: atcoder is not in the standard library"),
        ("import pytest", "<stdin>:1: warning: pytest is not in the standard library"),
        ("from rangekit import *\neval(input())", "because eval can reach all of `import *`"),
        ("import rangekit as rk\nprint(rk)", "because the module rk is passed around"),
        ("match 1:\n case 1: pass", "<stdin>:2: warning: Python 3.9 lacks this syntax"),
        ("a[x := 1]", "<stdin>:1: warning: Python 3.9 lacks this syntax: * or :="),
        ("def f(\nx: int | None): pass", "<stdin>:2: warning: Python 3.9 lacks this syntax: |"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_warnings(script, warning):
    status, out, error = command("bundle", "-", stdin=script.encode())
    assert (status, out.endswith(script), error.count("\n")) == (0, True, 1)
    assert warning in error


@pytest.mark.parametrize(
    ("version", "script"),
    [
        (11, "a[1, *b]"),
        (11, "def f(*a: *b): pass"),
        (11, "try: pass\nexcept* OSError: pass"),
        (12, "type A = int"),
        (12, "f'{a['b']}'"),
        (12, "f'{\"\\n\".join(a)}'"),
        (14, "try: pass\nexcept OSError, EOFError: pass"),
    ],
)
def test_newer_syntax_is_a_warning_where_it_parses(version, script):
    status, _, error = command("bundle", "-", stdin=script.encode())
    parses = sys.version_info >= (3, version)
    assert (status, "Python 3.9 lacks" in error) == (int(not parses), parses)


def test_what_draws_no_warning():
    script = """import sys
if sys.version_info[0] < 3:
    from __builtin__ import xrange as range
    from future_builtins import ascii, filter, hex, map, oct, zip
a[(x := 1)], a[(*b,)], a[b * 2, (y := 3)], f"{a['b']}\\n", f\'\'\'{a['b']}\'\'\'
def f():
    x: int | None = 1 | 2
"""
    assert command("bundle", "-", stdin=script.encode()) == (0, script, "")


def test_a_lazy_tree_gives_the_same_with_a_change_that_changes_nothing():
    script = b"""
from random import Random
from rangekit import LazySegmentTree
for size in (1, 2, 13, 64, 99):
    rng, model = Random(size), [(i, 1) for i in range(size)]
    tree = LazySegmentTree(model, max, apply=lambda c, v, n: (v[0] + c[0], v[1]),
                           compose=lambda c, d: (c[0] + d[0],), unchanged=(0,))
    for step in range(200):
        start, stop = sorted(rng.sample(range(size + 1), 2))
        tree.update(start, stop, (step % 7 - 3,))
        model[start:stop] = [(value + step % 7 - 3, tag) for value, tag in model[start:stop]]
        tree[start] = model[start] = (step, 2)
        assert tree.fold(start // 2, stop) == max(model[start // 2 : stop])
    print(tree.tolist() == model)
"""
    code = bundle_script(script, "").code
    assert subprocess.check_output([sys.executable, "-I", "-"], input=code).split() == [b"True"] * 5
