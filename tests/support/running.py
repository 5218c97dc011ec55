"""Running the command, the solvers and other interpreters."""

import importlib
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rangekit
from rangekit.problems._errors import InputError
from rangekit.problems._run import run

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = sorted((ROOT / "samples").glob("*.in"))
COMMAND = [sys.executable, "-m", "rangekit"]
INTERPRETED = {**os.environ, "PYTHONPATH": str(ROOT / "src")}
SANITIZED = "asan" in os.environ.get("LD_PRELOAD", "")

compiled_only = pytest.mark.skipif(not rangekit.COMPILED, reason="runs with the compiled form")
interpreted_only = pytest.mark.skipif(rangekit.COMPILED, reason="runs with the interpreted form")


def posix_only(what):
    return pytest.mark.skipif(os.name != "posix", reason=f"needs POSIX's {what}")


def can_cap_memory():
    """qemu-user accepts a cap and ignores it, so a test that grows would fill the machine."""
    if SANITIZED or sys.platform != "linux":
        return False
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    cap = 2**60 if soft == resource.RLIM_INFINITY else soft - 1
    resource.setrlimit(resource.RLIMIT_AS, (cap, hard))
    kept = resource.getrlimit(resource.RLIMIT_AS)[0] == cap
    resource.setrlimit(resource.RLIMIT_AS, (soft, hard))
    return kept


caps_memory = pytest.mark.skipif(
    not can_cap_memory(), reason="needs a working cap on the address space"
)


def pypy():
    """Return PyPy's path. Skip without it, unless the run requires it."""
    path = shutil.which("pypy3")
    if path is None:
        assert not os.environ.get("RANGEKIT_REQUIRE_PYPY"), "pypy3 is required but not installed"
        pytest.skip("pypy3 is not installed")
    return path


def command(*args, stdin=b"", **options):
    """Run `rangekit`; return its status, output and errors."""
    argv = [*COMMAND, *map(str, args)]
    done = subprocess.run(argv, input=stdin, capture_output=True, timeout=300, **options)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def python(code, *args, **options):
    """Run code in a new interpreter, which must succeed; return what it prints."""
    argv = [sys.executable, "-c", code, *map(str, args)]
    done = subprocess.run(argv, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def solve(problem, data, strict=False):
    """Solve in this process; return the output, or `LINE: message`."""
    solver = getattr(importlib.import_module(f"rangekit.problems.{problem}"), f"solve_{problem}")
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    try:
        return b"".join(map(bytes, run(solver, stream, strict))).decode()
    except InputError as error:
        return f"{error.line}: {error.message}"
