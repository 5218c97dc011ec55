"""Medians of CPU time over alternating runs, for functions and for whole processes."""

import functools
import gc
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
WORK = HERE.parent / "build" / "bench"
RANGEKIT = Path(sys.executable).with_name("rangekit")


@dataclass
class Table:
    """A section's figures. The `missed` rows fall short of a target."""

    header: list[str]
    rows: list[list[str]] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    def add(self, *cells, target=None):
        """Add a row. `target`, a figure and the least that it should be, is only printed."""
        self.rows.append([str(cell) for cell in cells])
        line = " | ".join(self.rows[-1])
        if target:
            met = target[0] >= target[1]
            line += f"    [{target[0]:.2f} against {target[1]:.3g}: {'met' if met else 'MISSED'}]"
            self.missed += [] if met else [line]
        print(line, flush=True)


def figure(number):
    """Spell a measured number with no more digits than it deserves."""
    return f"{number:,.{0 if number >= 100 else 1 if number >= 2 else 2}f}"


def number(cell):
    """Read a figure back."""
    return float(cell.split()[0].replace(",", "").rstrip("%"))


def each_time(functions, rounds=7):
    """Do `alternate` for functions that need no preparing and need not agree."""
    return alternate([lambda f=f: lambda: f() is f for f in functions], rounds)


def alternate(makers, rounds=7):
    """Time the function that each maker returns, in turn; return each one's median seconds.

    The functions must agree on their result, which shows that they did the same work.
    """
    times = [[] for _ in makers]
    for _ in range(rounds):
        results = []
        for make, taken in zip(makers, times):
            function = make()
            gc.collect()
            start = time.process_time()
            results.append(function())
            taken.append(time.process_time() - start)
        assert all(result == results[0] for result in results), results
    return [median(taken) for taken in times]


@functools.cache
def program(source, *flags):
    """Compile a C++ file of this folder."""
    binary = WORK / Path(source).stem
    subprocess.run(["g++", "-O2", "-std=c++17", *flags, "-o", binary, HERE / source], check=True)
    return binary


@functools.cache
def pypy():
    """Return PyPy's path, once it can import the pure peers and this package."""
    for package in ("atcoder", "sortedcontainers"):
        home = Path(find_spec(package).origin).parent
        shutil.copytree(home, WORK / "peers" / package, dirs_exist_ok=True)
    os.environ["PYTHONPATH"] = os.pathsep.join([str(WORK / "peers"), str(HERE.parent)])
    # By default this is half of the processor's cache, which on a large server is over 100 MB.
    os.environ["PYPY_GC_NURSERY"] = "16MB"
    return shutil.which("pypy3") or sys.exit("this section needs pypy3")


def bundled(script):
    """Bundle a script; return the bundle's path."""
    bundle = WORK / f"bundled_{script.name}"
    subprocess.run([RANGEKIT, "bundle", script, "-o", bundle], check=True, capture_output=True)
    return bundle


def kept_input(name, generate):
    """Return the path of an input, which is generated the first time."""
    path = WORK / f"{name}.in"
    if not path.exists():
        path.with_suffix(".part").write_text(generate())
        path.with_suffix(".part").rename(path)
    return path


def run_process(argv, stdin, stdout):
    """Return a command's CPU seconds and peak MiB."""
    with open(stdin, "rb") as source, open(stdout, "wb") as sink:
        argv = [program("measure.cpp"), *argv]
        done = subprocess.run(argv, stdin=source, stdout=sink, stderr=subprocess.PIPE)
    assert done.returncode == 0, done.stderr
    seconds, kib = done.stderr.split()[-2:]
    return float(seconds), int(kib) / 1024


def agreeing(commands, stdin, rounds):
    """Return each command's median CPU seconds and largest peak MiB.

    They must print the same, but for an interpreter's bare start.
    """
    outputs = [WORK / f"{i}.out" for i in range(len(commands))]
    runs = [[run_process(argv, stdin, out) for argv, out in zip(commands, outputs)]]
    printed = {out.read_bytes() for argv, out in zip(commands, outputs) if argv[-1] != "pass"}
    assert len(printed) == 1, stdin
    runs += [[run_process(argv, stdin, os.devnull) for argv in commands] for _ in range(rounds - 1)]
    return [(median(t for t, _ in own), max(m for _, m in own)) for own in zip(*runs)]
