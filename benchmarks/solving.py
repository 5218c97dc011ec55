"""The main job as a whole process: the command and the ready submissions against tuned C++."""

import subprocess
import sys
from functools import partial

from . import harder, workloads
from .timing import RANGEKIT, WORK, Table, agreeing, kept_input, program, pypy


def inputs(scale, module=workloads):
    """Yield each problem, a shape's name and its file."""
    options = {"scale": scale} if module is workloads else {}
    for problem, shapes in module.SHAPES.items():
        for shape in shapes:
            generate = partial(module.generate, problem, shape, **options)
            yield problem, f"{problem} {shape}", kept_input(f"{problem}-{shape}-{scale}", generate)


def command(cases, factor, slack, memory, rounds):
    """The target is the interpreter's start + `factor` times C++ + `slack` s, and `memory` MiB."""
    table = Table(["Shape", "C++, ms", "Python's start, ms", "rangekit, ms", "MiB"])
    for problem, name, path in cases:
        baseline = [program(f"baselines/{problem}.cpp")]
        commands = [baseline, [sys.executable, "-c", "pass"], [RANGEKIT, "solve", problem]]
        (cpp, _), (start, _), (taken, peak) = agreeing(commands, path, rounds)
        room = min((start + factor * cpp + slack) / taken, memory / peak)
        times = [f"{1000 * seconds:.1f}" for seconds in (cpp, start, taken)]
        table.add(name, *times, f"{peak:.0f}", target=(room, 1))
    return table


def scale_1():
    return command([*inputs(1), *inputs(1, harder)], factor=1.1, slack=0.003, memory=48, rounds=99)


def scale_10():
    return command(inputs(10), factor=1.1, slack=0.005, memory=256, rounds=21)


def submissions():
    """The target is PyPy's start + 30 times C++ + 0.3 s, and 125 MB for heights."""
    table = Table(["Shape", "PyPy, s", "PyPy, MiB", "CPython, s", "CPython, MiB"])
    for problem, name, path in inputs(1):
        bundle = WORK / f"{problem}.py"
        subprocess.run([RANGEKIT, "bundle", "--problem", problem, "-o", bundle], check=True)
        baseline = [program(f"baselines/{problem}.cpp")]
        commands = [baseline, [pypy(), "-I", "-c", "pass"], [pypy(), "-I", bundle]]
        (cpp, _), (start, _), (taken, peak) = agreeing(commands, path, 3)
        _, (plain, plain_peak) = agreeing([baseline, [sys.executable, "-I", bundle]], path, 1)
        room = (start + 30 * cpp + 0.3) / taken
        room = min(room, 125e6 / 2**20 / peak) if problem == "heights" else room
        cells = [f"{taken:.2f}", f"{peak:.0f}", f"{plain:.1f}", f"{plain_peak:.0f}"]
        table.add(name, *cells, target=(room, 1))
    return table
