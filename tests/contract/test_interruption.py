"""An exception or a signal's handler may strike anywhere in the interpreted form and in bundles."""

import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from rangekit import RangeArray
from rangekit.bundle import bundle_script

from ..support import sweep
from ..support.registry import ENTRIES, NAMES, PRELUDE, each, run
from ..support.running import interpreted_only, posix_only

TABLE_LOOKUPS = {"SortedDict": ("5 in c", "c.get(3)"), "SortedSet": ("5 in c", "c.count(5)")}


def sweeps(entry):
    """Return the arguments of each sweep of an entry."""
    reads = entry.calls(entry.reads)
    watched = [entry.total, reads[0], *reads[2::4]]
    cheap = entry.calls(entry.cheap)
    return [
        ((entry.make, entry.prepare), call, watched, call in cheap)
        for call in reads + entry.calls(entry.writes)
    ]


def assert_interrupted(entry, points):
    """Each call must have been interrupted at several lines, unless it hardly has any."""
    short = {"c.key", "c.dtype", "c.shape", "c.default", *TABLE_LOOKUPS.get(entry.name, ())}
    assert len(points) == len(sweeps(entry))
    for (_, call, *_), count in zip(sweeps(entry), points):
        assert count > 3 or call in short, call


@interpreted_only
@pytest.mark.parametrize(
    ("make", "call", "reads"),
    [
        ("IntervalList.from_arrays(x, x + 3)", "c.at(5)", ["c.merged()", "len(c)", "c[:]"]),
        ("IntervalList.from_arrays(x, x + 3)", "c.add(1, 99)", ["c.count_many(x, x + 1)", "c[:]"]),
        ("RangeMap(0.0)", "c.add_many(x, x + 3, x / 3)", ["c.max()", "list(c.items())"]),
    ],
)
def test_every_line_of_the_calls_on_arrays(make, call, reads):
    assert sweep.sweep((make, "None"), call, reads, False, {**NAMES, "x": np.arange(40)}) > 20


@interpreted_only
@each(ENTRIES)
def test_every_line_of_every_call(build):
    names = {**NAMES, "values": range(40)}
    assert_interrupted(build, [sweep.sweep(*each, dict(names)) for each in sweeps(build)])


@pytest.mark.tooling
@each(ENTRIES)
def test_every_line_of_every_call_in_a_bundle(build, tmp_path):
    script = f"from rangekit import {build.name}\n{PRELUDE}\n{Path(sweep.__file__).read_text()}"
    script += f"values = range(40)\nprint(*(sweep(*a, globals()) for a in {sweeps(build)!r}))"
    (tmp_path / "main.py").write_bytes(bundle_script(script.encode(), "").code)
    printed = subprocess.check_output([sys.executable, "-I", tmp_path / "main.py"])
    assert_interrupted(build, list(map(int, printed.split())))


@each(ENTRIES)
def test_running_out_of_stack(build):
    """Each write is tried at every depth at which it fails, where a rollback may fail too."""
    reads = [compile(text, "", "eval") for text in (build.total, *build.calls(build.reads)[:3])]

    def at_depth(depth, code, names):
        return at_depth(depth - 1, code, names) if depth else eval(code, names)

    def fresh():
        names = {**NAMES, "c": build(range(40))}
        run(build.prepare, **names)
        return names

    used = len(__import__("inspect").stack(0))
    for call in build.calls(build.writes):
        code = compile(call, "", "eval")
        done = fresh()
        eval(code, done)
        states = [None, sweep.observe(reads, fresh()), sweep.observe(reads, done)]
        for room in range(30):
            names = fresh()
            try:
                at_depth(sys.getrecursionlimit() - used - room, code, names)
            except RecursionError:
                assert sweep.observe(reads, names) in states
            else:
                assert sweep.observe(reads, names) == states[2]


@posix_only("timers")
def test_a_handler_never_sees_half_an_update():
    array = RangeArray([0] * 1000)
    seen = set()

    def handler(*_):
        try:
            seen.add(array.min(3, 990) == array.max(3, 990))
        except RuntimeError:
            seen.add(True)

    before = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    try:
        done = 0
        while done < 3000 or not seen:
            array.add(3, 990, 1)
            done += 1
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert (seen, array.min(3, 990)) == ({True}, done)
