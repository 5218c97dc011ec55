"""Medians of CPU time over alternating runs, for functions and for whole processes."""

import functools
import gc
import os
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
WORK = HERE.parent / "build" / "bench"


@dataclass
class Table:
    """A section's figures. `points` are for the charts, and `missed` the rows that miss a
    target."""

    header: list[str]
    rows: list[list[str]] = field(default_factory=list)
    points: list[tuple] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    def add(self, *cells, target=None):
        """Add a row. Its `target` is a figure and the least that it should be; it is only
        printed."""
        self.rows.append([str(cell) for cell in cells])
        line = " | ".join(self.rows[-1])
        if target:
            met = target[0] >= target[1]
            line += f"    [{target[0]:.2f} against {target[1]:g}: {'met' if met else 'MISSED'}]"
            self.missed += [] if met else [line]
        print(line, flush=True)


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
def program(source):
    """Compile a C++ file of this folder."""
    binary = WORK / Path(source).stem
    WORK.mkdir(parents=True, exist_ok=True)
    subprocess.run(["g++", "-O2", "-std=c++17", "-o", binary, HERE / source], check=True)
    return binary


def run_process(argv, stdin, stdout=os.devnull):
    """Return a command's CPU seconds and peak MiB."""
    with open(stdin, "rb") as source, open(stdout, "wb") as sink:
        argv = [program("measure.cpp"), *argv]
        done = subprocess.run(argv, stdin=source, stdout=sink, stderr=subprocess.PIPE)
    assert done.returncode == 0, done.stderr
    seconds, kib = done.stderr.split()[-2:]
    return float(seconds), int(kib) / 1024


def alternate_processes(commands, stdin, rounds):
    """Return each command's median CPU seconds and largest peak MiB."""
    runs = [[run_process(argv, stdin) for argv in commands] for _ in range(rounds)]
    return [(median(t for t, _ in own), max(m for _, m in own)) for own in zip(*runs)]


def check_output(argv, reference, stdin):
    """Check that two commands print the same."""
    run_process(argv, stdin, WORK / "ours.out")
    run_process(reference, stdin, WORK / "theirs.out")
    assert (WORK / "ours.out").read_bytes() == (WORK / "theirs.out").read_bytes(), stdin


def verdict(met):
    return "met" if met else "**missed**"
