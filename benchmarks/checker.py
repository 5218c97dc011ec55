"""examples/library_checker at full size, as whole processes: compiled, and bundled on PyPy."""

import sys

from . import checker_inputs
from .timing import HERE, Table, agreeing, bundled, kept_input, pypy

SCRIPTS = HERE.parent / "examples" / "library_checker"
CALLING = """
import functools, runpy, sys, rangekit
for name in ("SegmentTree", "LazySegmentTree"):
    setattr(rangekit, name, functools.partial(getattr(rangekit, name), native=False))
runpy.run_path(sys.argv[1])
"""


def input_of(problem):
    _, lines = checker_inputs.PROBLEMS[problem]
    return kept_input(problem, lambda: checker_inputs.generate_text(problem, lines))


def library_checker():
    table = Table(["Problem", "Limit, s", "Compiled, s", "Compiled, MiB", "PyPy, s", "PyPy, MiB"])
    for problem, (limit, _) in checker_inputs.PROBLEMS.items():
        script = SCRIPTS / f"{problem}.py"
        commands = [[sys.executable, script], [pypy(), "-I", bundled(script)]]
        runs = agreeing(commands, input_of(problem), 1)
        cells = [cell for seconds, peak in runs for cell in (f"{seconds:.1f}", f"{peak:.0f}")]
        table.add(problem, limit, *cells, target=(limit / max(run[0] for run in runs), 1))
    return table


def native_programs():
    table = Table(["Problem", "Limit, s", "As it is, s", "With `native=False`, s"])
    for problem in (
        "range_affine_range_sum",
        "range_affine_point_get",
        "point_set_range_composite",
    ):
        script = SCRIPTS / f"{problem}.py"
        commands = [[sys.executable, script], [sys.executable, "-c", CALLING, script]]
        (native, _), (calling, _) = agreeing(commands, input_of(problem), 1)
        table.add(problem, 5, f"{native:.1f}", f"{calling:.1f}", target=(5 / native, 1))
    return table


def lazy_program():
    """Return the seconds that the standard lazy problem takes on PyPy, for us and for the peer."""
    problem = "range_affine_range_sum"
    ours = [pypy(), "-I", bundled(SCRIPTS / f"{problem}.py")]
    theirs = [pypy(), HERE / "baselines" / f"{problem}.py"]
    return [seconds for seconds, _ in agreeing([ours, theirs], input_of(problem), 3)]
