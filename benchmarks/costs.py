"""What the containers cost by themselves: growth on hostile input, building, memory and batches."""

import subprocess
import sys
import tracemalloc
from functools import partial
from operator import add
from random import Random
from statistics import median

import numpy

from rangekit import (
    FoldDeque,
    FoldList,
    FoldMap,
    LazySegmentTree,
    RampArray,
    RangeArray,
    SegmentTree,
    SortedList,
    SortedMultiset,
    SumTree,
    WaveletMatrix,
)

from .timing import Table, alternate


def insertion(n, steps, direction, kind=SortedMultiset):
    members = kind()
    for value in range(steps)[::direction]:
        members.add(value)


def alternating_pops(n, steps):
    deque = FoldDeque(numpy.arange(n + 1), add)
    for i in range(steps):
        deque.popleft() if i & 1 else deque.pop()
        deque.fold()


def rotations(n, steps):
    """Every step cuts the list, and joins a reversed copy of one part to the other."""
    row = FoldList(numpy.arange(n), add)
    rng = Random(n)
    for _ in range(steps):
        at = rng.randrange(n)
        row = row[at:] + row[:at]
        row.reverse(0, at)


def alternating_ramps(n, steps, bend):
    """Swing the slope far enough to move the leader of every node, each time."""
    array = RampArray(-bend * (numpy.arange(n) - n // 2) ** 2)
    array.add_ramp(0, n, 0, -n)
    rng = Random(n)
    for i in range(steps):
        array.add_ramp(0, n, 0, -2 * n if i & 1 else 2 * n)
        array.add(rng.randrange(n), n, 1)
        array.max(rng.randrange(n // 2), n)


def ramps_at_the_edge(n, steps):
    """Every update needs the exact test for overflow."""
    array = RampArray(numpy.arange(n) * (-1) ** numpy.arange(n))
    array[0], array[1] = 2**63 - 1, -(2**63)
    rng = Random(n)
    for i in range(steps):
        array.add_ramp(rng.randrange(2, n), n, -n, -3 if i & 1 else 3)


def repeated_clamps(n, steps):
    """Adds keep making new distinct values for the clamps to merge."""
    array = RangeArray(numpy.random.default_rng(n).integers(-n, n, n))
    rng = Random(n)
    for i in range(steps):
        array.add(*sorted((rng.randrange(n), rng.randrange(n))), rng.randint(-9, 9))
        array.clamp(rng.randrange(n // 2), n, i - n - 1, n - i)


def scaling():
    sizes = (10**4, 10**5, 10**6)
    table = Table(["Input", "n = 10^4", "10^5", "10^6", "Growth"])
    for name, job in (
        ("SortedMultiset, sorted insertion", partial(insertion, direction=1)),
        ("SortedMultiset, reverse-sorted insertion", partial(insertion, direction=-1)),
        ("SortedList, sorted insertion", partial(insertion, direction=1, kind=SortedList)),
        ("FoldList, cut + join + reverse", rotations),
        ("FoldDeque, pops that alternate ends + fold", alternating_pops),
        ("RampArray, flat: alternating ramp + add + max", partial(alternating_ramps, bend=0)),
        ("RampArray, arch: alternating ramp + add + max", partial(alternating_ramps, bend=1)),
        ("RampArray, ramps beside the 64-bit edge", ramps_at_the_edge),
        ("RangeArray, add + ever tighter clamp", repeated_clamps),
    ):
        counts = [n // 10 if name.startswith(("RampArray", "FoldList")) else n for n in sizes]
        totals = alternate([partial(partial, job, *pair) for pair in zip(sizes, counts)], 3)
        each = [1e9 * total / steps for total, steps in zip(totals, counts)]
        table.add(name, *(f"{ns:,.0f} ns" for ns in each), f"{each[-1] / each[0]:.1f}")
    return table


def discard(function, *args):
    function(*args)


def building():
    n = 10**6
    array = numpy.random.default_rng(0).integers(0, 10**9, n)
    values = array.tolist()
    table = Table(
        ["Container", "From a list, ns", "From an array, ns", "Bytes", "Bytes, all in use"]
    )
    lazy = partial(LazySegmentTree, op=min, apply=lambda c, v, _: v + c, compose=add)
    for name, build, use in (
        ("SortedMultiset", SortedMultiset, lambda s: s.sum()),
        ("RampArray", RampArray, lambda a: (a.min(), a.sum())),
        ("RangeArray", RangeArray, lambda a: (a.clamp(0, n, 5), a.sum())),
        ("SumTree, int", SumTree, len),
        ("SumTree, float", partial(SumTree, dtype=float), len),
        ("SegmentTree(min)", partial(SegmentTree, op=min), len),
        ("LazySegmentTree(min)", lazy, len),
        ("FoldDeque(min)", partial(FoldDeque, op=min), len),
        ("FoldList(add)", partial(FoldList, op=add), len),
        ("SortedList", SortedList, len),
        ("FoldMap(add)", lambda keys: FoldMap(zip(keys, keys), add), len),
        ("WaveletMatrix", WaveletMatrix, lambda w: w.sum(0, n)),
    ):
        times = alternate([partial(partial, discard, build, data) for data in (values, array)], 3)
        tracemalloc.start()
        container = build(array)
        sizes = [tracemalloc.get_traced_memory()[0]]
        use(container)
        sizes.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
        cells = [*(f"{1e9 * t / n:.1f}" for t in times), *(f"{s / n:.1f}" for s in sizes)]
        table.add(name, *cells, target=name == "FoldList(add)" and (48 * n / sizes[1], 1))
    return table


def batches():
    n = 10**5
    rng = numpy.random.default_rng(0)
    values, indices = rng.integers(1, 10**9, n), rng.integers(0, n, n)
    starts, stops = numpy.sort(rng.integers(0, n, (2, n)), axis=0) + numpy.array([[0], [1]])
    ramps, ranges, sums = RampArray(values), RangeArray(values), SumTree(values)
    queries = ("min_many", "max_many", "sum_many")
    table = Table(["Method", "Arrays, ns an item", "Lists, ns an item"])
    for container, method, columns in (
        *((owner, query, (starts, stops)) for owner in (ramps, ranges) for query in queries),
        (ranges, "add_many", (starts, stops, values)),
        (sums, "get_many", (indices,)),
        (sums, "set_many", (indices, values)),
        (sums, "sum_many", (starts, stops)),
        (sums, "search_many", (values * (n // 4),)),
        (SegmentTree(values, min), "fold_many", (starts, stops)),
    ):
        call = partial(partial, discard, getattr(container, method))
        forms = (columns, [column.tolist() for column in columns])
        times = alternate([partial(call, *form) for form in forms])
        table.add(f"{type(container).__name__}.{method}", *(f"{1e9 * t / n:.0f}" for t in times))
    return table


def importing():
    """Timed inside each process, since the start's own noise is larger than an import."""
    table = Table(["Statement, in a new process", "ms"])
    statements = ["import rangekit", "from rangekit import SumTree", "from rangekit import *"]
    timed = "from time import process_time as now; start = now(); {}; print(now() - start)"
    commands = [[sys.executable, "-c", timed.format(statement)] for statement in statements]
    runs = [[float(subprocess.check_output(argv)) for argv in commands] for _ in range(41)]
    for statement, seconds in zip(statements, zip(*runs)):
        table.add(f"`{statement}`", f"{1000 * median(seconds):.1f}")
    return table
