"""Every public method of every container, at three sizes, compiled and bundled on PyPy.

The calls are those of the tests' registry, which must call every method. Their arguments are
stretched to each size.
"""

import json
import re
import subprocess
import sys

import rangekit
from tests.support.registry import ENTRIES, MAIN, PRELUDE

from .library import whole_bundle
from .timing import HERE, WORK, Table, figure, pypy

SIZES = 10, 1000, 10**6
SLOW = 5e-6  # a quicker call is mostly overhead, or O(log n) against a list's O(1)
LARGE = 10**5  # bytes
PROGRAM = """
from rangekit import *
{prelude}
import json
from benchmarks.sweeping import both
print(json.dumps([both({make!r}, {reads!r}, {writes!r}, size, globals()) for size in {sizes}]))
"""
LINEAR = r"O\(n|O\([^)]*\bn log|O\(rows|a value|each|for k|values that|len\("


def is_linear(name, call):
    """Say whether a call may take time in proportion to the size, by its docstrings."""
    methods = re.findall(r"\bc\.(\w+)", call)
    texts = [getattr(getattr(rangekit, name), method).__doc__ or "" for method in methods]
    whole = not methods or re.search(r"\b(list|sum)\(c|\brange\(|\d:\d|\] \* ", call)
    return whole or any(re.search(LINEAR, text) for text in texts)


def measured(name, argv, library):
    entry = ENTRIES[name]
    reads, writes = entry.calls(f"{entry.reads};{entry.total}"), entry.calls(entry.writes)
    script = PROGRAM.format(
        prelude=PRELUDE, make=entry.make, reads=reads, writes=writes, sizes=SIZES
    )
    output = subprocess.check_output(
        [*argv, "-"], input=library + script, text=True, cwd=HERE.parent
    )
    return json.loads(output)


def faults_of(name, call, ours, theirs):
    """Say what is amiss with a call, given its times and memory at each size, and the peer's."""
    (_, (middle, middle_bytes), (large, large_bytes)), (*_, (peer, _)) = ours, theirs
    if not large or not peer:
        return ["not timed" if not large else "no peer"]
    allowed = 10**4 if is_linear(name, call) else 30
    faults = ["slow"] * (large > max(SLOW, 2 * peer))
    if middle and large > max(SLOW, allowed * middle):
        faults.append(f"time grows {large / middle:,.0f} times")
    if middle_bytes and large_bytes and large_bytes > max(LARGE, allowed * middle_bytes):
        faults.append(f"memory grows {large_bytes / middle_bytes:,.0f} times")
    return faults


def sweep():
    """List the calls that take over twice the peer's time at the largest size, or grow too fast.

    Every row goes to sweep.json.
    """
    rows = []
    forms = ("Compiled", [sys.executable], ""), ("PyPy", [pypy()], whole_bundle())
    for form, argv, library in forms:
        for name in MAIN:
            results = measured(name, argv, library)
            for call in results[0][0]:
                ours, theirs = ([side[k][call] for side in results] for k in (0, 1))
                rows.append([form, name, call, ours, theirs])
    (WORK / "sweep.json").write_text(json.dumps(rows))
    found = []
    for form, name, call, ours, theirs in rows:
        if faults := faults_of(name, call, ours, theirs):
            times = [1e6 * (side[-1][0] or 0) for side in (ours, theirs)]
            ratio = times[1] / times[0] if all(times) else 0
            found.append(
                (ratio, [form, name, call, *map(figure, [*times, ratio]), ", ".join(faults)])
            )
    table = Table(["Form", "Container", "Call", "Ours, µs", "Peer, µs", "Times as fast", "Amiss"])
    for _, row in sorted(found):
        table.add(*row)
    return table
