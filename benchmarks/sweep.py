"""Every public method of every container, at three sizes, compiled and bundled on PyPy.

The calls are those of the tests' registry, which must call every method. Their arguments are small
and need 40 values, so a call's cost at each size shows its overhead and how it grows.
"""

import json
import re
import subprocess
import sys

import rangekit
from tests.support.registry import ENTRIES, MAIN, PRELUDE

from .library import whole_bundle
from .timing import HERE, WORK, Table, figure, pypy

SIZES = 40, 1000, 10**6
SLOW = 5e-6  # a quicker call is mostly overhead, where a plain list wins on such short ranges
PROGRAM = """
from rangekit import *
{prelude}
import json
from benchmarks.sweeping import both
print(json.dumps([both({name!r}, {make!r}, {calls!r}, size, globals()) for size in {sizes}]))
"""
LINEAR = r"O\(n|O\([^)]*\bn log|O\(rows|a value|each|len\("


def is_linear(name, call):
    """Say whether a call may take time in proportion to the size, by its docstrings."""
    methods = re.findall(r"\bc\.(\w+)", call)
    texts = [getattr(getattr(rangekit, name), method).__doc__ or "" for method in methods]
    whole = not methods or re.search(r"\b(list|sum)\(c", call)
    return whole or any(re.search(LINEAR, text) for text in texts)


def measured(name, argv, library):
    entry = ENTRIES[name]
    calls = entry.calls(f"{entry.reads};{entry.total};{entry.writes}")
    script = PROGRAM.format(prelude=PRELUDE, name=name, make=entry.make, calls=calls, sizes=SIZES)
    output = subprocess.check_output(
        [*argv, "-"], input=library + script, text=True, cwd=HERE.parent
    )
    return json.loads(output)


def sweep():
    """List the calls that take over twice the peer's time at the largest size, or grow too fast.

    Every row goes to sweep.json.
    """
    table = Table(["Form", "Container", "Call", "Ours, µs", "Peer, µs", "Times as fast", "Growth"])
    rows = []
    for form, argv, library in (
        ("Compiled", [sys.executable], ""),
        ("PyPy", [pypy()], whole_bundle()),
    ):
        for name in MAIN:
            results = measured(name, argv, library)
            for call in results[0][0]:
                ours, theirs = ([side[k].get(call) for side in results] for k in (0, 1))
                rows.append([form, name, call, ours, theirs])
    (WORK / "sweep.json").write_text(json.dumps(rows))
    found = []
    for form, name, call, (_, middle, large), (*_, peer) in rows:
        if large and middle:
            ratio = peer[1] / large[1] if peer else None
            growth = large[1] / middle[1]
            allowed = 10**4 if is_linear(name, call) else 30
            if large[1] > SLOW and (growth > allowed or (ratio and ratio < 0.5)):
                cells = figure(1e6 * large[1]), figure(1e6 * peer[1]) if peer else ""
                shown = figure(ratio) if ratio else "", figure(growth) + " !" * (growth > allowed)
                found.append((ratio or 0, [form, name, call, *cells, *shown]))
    for _, row in sorted(found):
        table.add(*row)
    return table
