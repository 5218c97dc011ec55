"""The main job as a whole process: the command and the ready submissions against tuned C++."""

import shutil
import subprocess
import sys
from pathlib import Path

from . import harder, workloads
from .timing import WORK, Table, alternate_processes, check_output, program, verdict

RANGEKIT = Path(sys.executable).with_name("rangekit")


def inputs(scale, module=workloads):
    """Yield each problem, a shape's name and its file."""
    for problem, shapes in module.SHAPES.items():
        for shape in shapes:
            path = WORK / f"{problem}-{shape}-{scale}.in"
            if not path.exists():
                WORK.mkdir(parents=True, exist_ok=True)
                options = {"scale": scale} if module is workloads else {}
                path.with_suffix(".part").write_text(module.generate(problem, shape, **options))
                path.with_suffix(".part").rename(path)
            yield problem, f"{problem} {shape}", path


def command(cases, factor, memory, rounds):
    table = Table(["Shape", "C++ ms", "Start ms", "rangekit ms", "Target ms", "MiB", "Target"])
    for problem, name, path in cases:
        ours, baseline = [RANGEKIT, "solve", problem], [program(f"baselines/{problem}.cpp")]
        check_output(ours, baseline, path)
        commands = [baseline, [sys.executable, "-c", "pass"], ours]
        (cpp, _), (start, _), (taken, peak) = alternate_processes(commands, path, rounds)
        target = start + factor * cpp + 0.005
        times = [f"{1000 * seconds:.1f}" for seconds in (cpp, start, taken, target)]
        table.add(name, *times, f"{peak:.0f}", verdict(taken <= target and peak <= memory))
        table.points.append((name, 1000 * (taken - start), 1000 * cpp))
    return table


def scale_1():
    return command([*inputs(1), *inputs(1, harder)], factor=1.0, memory=48, rounds=25)


def scale_10():
    return command(inputs(10), factor=0.9, memory=256, rounds=9)


def submissions():
    pypy = shutil.which("pypy3") or sys.exit("this section needs pypy3")
    table = Table(["Shape", "PyPy s", "Target s", "PyPy MiB", "Target", "CPython s", "CPython MiB"])
    for problem, name, path in inputs(1):
        bundle = WORK / f"{problem}.py"
        subprocess.run([RANGEKIT, "bundle", "--problem", problem, "-o", bundle], check=True)
        ours, baseline = [pypy, "-I", bundle], [program(f"baselines/{problem}.cpp")]
        check_output(ours, baseline, path)
        commands = [baseline, [pypy, "-I", "-c", "pass"], ours]
        (cpp, _), (start, _), (taken, peak) = alternate_processes(commands, path, 5)
        [(plain, plain_peak)] = alternate_processes([[sys.executable, "-I", bundle]], path, 1)
        target = start + 30 * cpp + 0.3
        met = taken <= target and (problem != "heights" or peak * 2**20 < 125e6)
        cells = [f"{taken:.2f}", f"{target:.2f}", f"{peak:.0f}", verdict(met)]
        table.add(name, *cells, f"{plain:.1f}", f"{plain_peak:.0f}")
    return table
