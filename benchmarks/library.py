"""The library against its Python peers: compiled on CPython, and bundled on PyPy."""

import json
import shutil
import subprocess
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from . import races
from .solving import RANGEKIT
from .timing import HERE, WORK, Table, alternate, verdict

ACL = "ac-library-python"
SORTED = "sortedcontainers"
LIST_WORK = {
    "building": 0,
    "iteration": 10**6,
    "slices of 100": 5000,
    "irange, 100 values": 5000,
    "in": 30_000,
    "pop": 30_000,
}
COMPILED = [  # ours, the peer, the target, the race, its steps (0: one for each element)
    ("SumTree add + sum", "acl-cpp-python", 1.2, races.sum_tree, 100_000),
    ("SegmentTree(min) set + fold", "pysegmenttree", 2, races.segment_tree, 100_000),
    ("RangeArray add + min", ACL, 50, partial(races.range_array, peer="atcoder"), 10_000),
    ("RangeArray add + min", "NumPy slices", 8, partial(races.range_array, peer="numpy"), 10_000),
    ("RampArray add_ramp + max, random signs", "NumPy slices", 5, races.ramp_array, 3000),
    (
        "RampArray, flat, alternating signs",
        "NumPy slices",
        5,
        partial(races.ramp_array, flat=True),
        1000,
    ),
    ("SortedMultiset add + rank + select + remove", "sortedcontainers", 6, races.multiset, 50_000),
    ("FoldDeque(min, maxlen=1000) append + fold", "rolling.Min", 3, races.window, 0),
    ("rolling(array, 1000, min), per element", "bottleneck", 1.5, races.rolling_array, 5_000_000),
    (
        "SegmentTree, Python op",
        ACL,
        2,
        partial(races.segment_tree, peer="atcoder", op=races.add_modulo),
        20_000,
    ),
    ("LazySegmentTree, Python functions", ACL, 2, races.lazy_tree, 5000),
    ("SegmentTree, affine maps", ACL, 10, partial(races.record_tree, kind="affine"), 10_000),
    ("SegmentTree, max-subarray", ACL, 10, partial(races.record_tree, kind="best_run"), 10_000),
    ("LazySegmentTree, affine with sum", ACL, 20, races.affine_sums, 3000),
    *(
        (
            f"SortedList of {kind}, add + rank + select + remove",
            SORTED,
            target,
            partial(races.sorted_list, kind=kind),
            20_000,
        )
        for kind, target in (("floats", 6), ("integers", 6), ("strings", 3), ("tuples", 3))
    ),
    *(
        (f"SortedList {work}", SORTED, 1, partial(races.sorted_list, work=work), steps)
        for work, steps in LIST_WORK.items()
    ),
    ("FoldMap(add) set + fold", "SortedDict set + bisect_left", 4, races.fold_map, 30_000),
    ("RangeMap add + max", "RangeArray", 1 / 3, races.range_map, 20_000),
    (
        "RangeMap of floats, add + max",
        "RangeArray",
        None,
        partial(races.range_map, unit=0.1),
        20_000,
    ),
]
BUNDLED = [  # ours, the peer, the target, the race
    ("SumTree add + sum", ACL, 1, "sum_tree(n, count, 'atcoder')"),
    ("SegmentTree(min) set + fold", ACL, 1, "segment_tree(n, count, 'atcoder')"),
    ("SegmentTree(add) set + fold", ACL, 1, "segment_tree(n, count, 'atcoder', add)"),
    ("SegmentTree, Python op", ACL, 1, "segment_tree(n, count, 'atcoder', add_modulo)"),
    ("RangeArray add + min", ACL, 1, "range_array(n, count, 'atcoder')"),
    ("SortedMultiset add + rank + select + remove", "sortedcontainers", 1, "multiset(n, count)"),
    ("LazySegmentTree, Python functions", ACL, 0.5, "lazy_tree(n, count)"),
    ("LazySegmentTree, affine with sum", ACL, 1, "affine_sums(n, count)"),
]
ON_PYPY = """
import json, sys
alternate = __import__("timing").alternate  # not an import that the bundler could resolve
n, count = 100_000, 50_000
print(json.dumps([seconds / count for seconds in alternate(eval(sys.argv[1]), 11)]))
"""


def against_peers(n):
    table = Table(["Ours", "ns", "Peer", "ns", "Times as fast", "Target at n = 100,000"])
    for name, peer, target, race, steps in COMPILED:
        ours, theirs = (
            1e9 * t / (steps or n) for t in alternate(race(n, steps), 15 if n < 10**6 else 3)
        )
        note = (
            f"{target}: {verdict(theirs / ours >= target)}" if target and n == 100_000 else target
        )
        table.add(
            name,
            f"{ours:,.{int(ours < 99)}f}",
            peer,
            f"{theirs:,.{int(theirs < 99)}f}",
            f"{theirs / ours:.1f}",
            note,
        )
        table.points.append((f"{name} · {peer}", theirs / ours, target))
    return table


def peers():
    return against_peers(100_000)


def peers_large():
    return against_peers(1_000_000)


def peers_pypy():
    pypy = shutil.which("pypy3") or sys.exit("this section needs pypy3")
    folder = WORK / "pypy"
    for package in ("atcoder", "sortedcontainers"):
        shutil.copytree(
            Path(find_spec(package).origin).parent, folder / package, dirs_exist_ok=True
        )
    shutil.copy(HERE / "timing.py", folder)
    script = ((HERE / "races.py").read_text() + ON_PYPY).encode()
    bundling = [RANGEKIT, "bundle", "-", "-o", folder / "race.py"]
    subprocess.run(bundling, input=script, capture_output=True, check=True)
    table = Table(["Ours", "ns", "Peer", "ns", "Times as fast", "Target"])
    for name, peer, target, race in BUNDLED:
        ours, theirs = json.loads(subprocess.check_output([pypy, folder / "race.py", race]))
        cells = [f"{1e9 * ours:,.0f}", peer, f"{1e9 * theirs:,.0f}", f"{theirs / ours:.2f}"]
        table.add(
            name, *cells, f"{target}: {verdict(theirs >= target * ours)}" if target else "none"
        )
    return table
