"""The library against its peers: compiled on CPython, and bundled on PyPy."""

import json
import math
import re
import subprocess
from statistics import median
from unittest import mock

from rangekit.bundle import bundle_script

from . import checker, rows
from .races import steps
from .timing import WORK, Table, figure, pypy

HEADER = ["Ours", "Ours, ns", "Peer", "Peer, ns", "Times as fast"]
EVERY_METHOD = "import rangekit\nvars(rangekit)\n"  # but no support for arrays, as in a contest
MEASURING = """
from benchmarks import rows
print(rows.BUNDLED[{}].measure(100_000, 9))
"""


def cells_of(row, ours, theirs):
    return [row.name, figure(ours), row.peer, figure(theirs), figure(theirs / ours)]


def peers():
    table = Table(HEADER)
    for row in rows.COMPILED:
        slow = 0 < row.steps < 10  # the peer takes O(n) a step
        ours, theirs = row.measure(row.size, 3 if slow else 7)
        table.add(*cells_of(row, ours, theirs), target=row.target and (theirs / ours, row.target))
    steps.arguments.cache_clear()  # so many objects would slow each later collection
    return table


def on_pypy(library, index):
    """Measure one row with a bundle's library, in a process of its own."""
    argv = [pypy(), "-"]
    return json.loads(
        subprocess.check_output(argv, input=library + MEASURING.format(index), text=True)
    )


def whole_bundle():
    """Return the whole library as a bundle, with its names unshortened for `guard_pypy`."""
    with mock.patch("rangekit.bundle._library.ROOMY", math.inf):
        return bundle_script(EVERY_METHOD.encode(), str(WORK)).code.decode()


def peers_pypy():
    library = whole_bundle()
    table = Table(HEADER)
    for index, row in enumerate(rows.BUNDLED):
        ours, theirs = on_pypy(library, index)
        table.add(*cells_of(row, ours, theirs), target=(theirs / ours, row.target))
    ours, theirs = checker.lazy_program()
    cells = [f"{ours:.1f} s", rows.ACL, f"{theirs:.1f} s", figure(theirs / ours)]
    table.add("range_affine_range_sum, packed, whole process", *cells, target=(theirs / ours, 1))
    return table


def guard_pypy():
    """Each time is divided by its own peer's, which takes out the drift between processes."""
    library = whole_bundle()
    bare, found = re.subn(r"with \w+\._lock_\(\):", "if 1:", library)
    bare = re.sub(r"\w+\._begin_\(\)", "0", bare)
    assert found
    table = Table(["Ours", "Time with the guard, over time without"])
    for index, row in enumerate(rows.BUNDLED[:7]):
        runs = [(*on_pypy(library, index), *on_pypy(bare, index)) for _ in range(3)]
        cost = median(ours / peer * other / plain for ours, peer, plain, other in runs)
        table.add(row.name, f"{cost:.2f}", target=(1.1 / cost, 1))
    return table
