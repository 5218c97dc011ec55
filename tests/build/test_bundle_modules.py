"""A bundle of a contest folder does what the script does in that folder."""

import subprocess
import sys

import pytest

from ..support.running import command, pypy

pytestmark = pytest.mark.tooling
FOLDERS = {
    "globals and names": {
        "main.py": "import a, b\nx = 0\nprint(a.get(), b.get(), x, __name__, a.__doc__)",
        "a.py": "'Doc'\nx = 1\ndef get(): return x, __name__\nif __name__ == '__main__': print(9)",
        "b.py": "from a import *\nx = 2\nprint(get())",
    },
    "order": {
        "main.py": "print(1)\nimport a\ndef f():\n import b\nprint(2)\nf()\nf()\nif 0: import c",
        **{f"{name}.py": f"print('{name}')" for name in "abc"},
    },
    "a cycle": {
        "main.py": "import a\nprint(a.b.seen, a.late)",
        "a.py": "early = 1\nimport b\nlate = 2",
        "b.py": "import a\nseen = a.early, hasattr(a, 'late')",
    },
    "the script as a module": {"main.py": "print(__name__)\nimport a", "a.py": "import main"},
    "packages": {
        "main.py": "import lib.deep.leaf as l\nfrom lib import *\n"
        "print(l.v, more.v, l.__package__)",
        "lib/__init__.py": "__all__ = ['more']\nfrom . import base\nprint(__name__, __package__)",
        "lib/base.py": "v = 1",
        "lib/more.py": "from .base import v",
        "lib/deep/leaf.py": "from ..base import v\nfrom .. import other\nv += other.v",
        "lib/other.py": "v = 5",
        "lib/unused.py": "not Python",
    },
    "standard names": {
        "main.py": "import code, bisect, os, json, rangekit\n"
        "print(code.v, bisect.v, os.sep, json.dumps(1), rangekit.SumTree([1]).sum())",
        **dict.fromkeys(("code.py", "bisect.py", "os.py", "json/notes.py"), "v = 7"),
    },
    "rangekit handed on": {
        "main.py": "from a import *\nimport b\n"
        "print(SumTree([2]).search(1), b.rk.RangeArray([3]).argmax(), b.fold())",
        "a.py": "from rangekit import *",
        "b.py": "import rangekit as rk\ndef fold(): return rk.SegmentTree([4], max).fold()",
    },
    "text": {
        "main.py": "# coding: latin-1\r\nimport a, b\r\nprint(ascii((a.v, b.v, '\xe9')))".encode(
            "latin-1"
        ),
        "a.py": "\ufeffv = '''\\\\ \u03c0\r\n''''', \"\"\"\\n\"\"\"  # \\".encode(),
        "b.py": "v = r'\\d', '''\n\tx\n'''\n1 / 1",
    },
    "futures and built-ins": {
        "main.py": "from __future__ import annotations\nexec = compile = 0\nimport a\nprint(a.v)",
        "a.py": "def f() -> 1 + 1: pass\nv = f.__annotations__",
    },
    "by a call, and pickled": {
        "main.py": "import importlib, pickle\nv = importlib.import_module('a').A()\n"
        "print(type(pickle.loads(pickle.dumps(v))))",
        "a.py": "class A: pass",
    },
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize("name", FOLDERS)
def test_a_folder(name, tmp_path):
    write(tmp_path / "contest", FOLDERS[name])
    expected = subprocess.check_output([sys.executable, "contest/main.py"], cwd=tmp_path)
    assert command("bundle", "contest/main.py", "-o", "out.py", cwd=tmp_path) == (0, "", "")
    for python in (sys.executable, pypy()):
        assert subprocess.check_output([python, "-I", "out.py"], cwd=tmp_path) == expected != b""


def test_a_module_stays_readable(tmp_path):
    text = 'def area(r):\n    """Doc."""\n    return "\\t", r  # why\n'
    write(tmp_path, {"main.py": "import shapes", "shapes.py": text})
    assert text in command("bundle", "main.py", cwd=tmp_path)[1]


@pytest.mark.parametrize(
    ("files", "status", "message"),
    [
        ({"a.py": "\ndef f(:"}, 1, "in/a.py:2: syntax error"),
        ({"a.py": "import nowhere"}, 1, "in/a.py:1: the import of nowhere cannot be resolved"),
        ({"a.py": "from rangekit import Tree"}, 1, "in/a.py:1: rangekit has no name 'Tree'"),
        ({"a/__init__.py": "from .. import x"}, 1, "in/a/__init__.py:1: a relative import"),
        ({"a.py": "import out", "out.py": ""}, 1, "in/out.py: refusing to overwrite a module"),
        ({"a.py": "\nimport numpy"}, 0, "in/a.py:2: warning: numpy"),
        (
            {"a.py": "try: import b\nexcept: pass", "b.py": ""},
            0,
            "in/a.py:1: warning: b is bundled",
        ),
    ],
)
def test_a_message_names_its_file(files, status, message, tmp_path):
    write(tmp_path / "in", {"main.py": "import a", **files})
    found, _, error = command("bundle", "in/main.py", "-o", "in/out.py", cwd=tmp_path)
    assert (found, error.count("\n")) == (status, 1)
    assert error.startswith(f"rangekit: {message}")
