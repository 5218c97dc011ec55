"""Working with NumPy and pandas, prioritized replay, and what translating an operation costs."""

import subprocess
import sys
from functools import partial
from operator import add
from statistics import median

import cpprb
import numpy
import pandas

from rangekit import RampArray, RangeArray, SegmentTree, SortedMultiset, SumTree, rolling

from .races.folds import then
from .timing import Table, each_time, figure

N = 10**6
TRANSLATING = """
from time import process_time as now
from rangekit import SegmentTree
def then(f, g):
    return f[0] * g[0] % 998244353, (f[1] * g[0] + g[1]) % 998244353
start = now()
SegmentTree([(1, 2)] * 4, then, native=True)
print(now() - start)
"""


def replay_steps(rng):
    """Return 200 steps of prioritized replay on a `SumTree`, and the same on cpprb."""
    priorities, fresh = rng.random(N) + 0.01, rng.random((200, 256)) + 0.01
    tree = SumTree(priorities)
    buffer = cpprb.PrioritizedReplayBuffer(N, {"state": {}}, alpha=1, eps=0)
    buffer.add(state=numpy.zeros(N), priorities=priorities)

    def ours():
        for errors in fresh:
            batch = tree.sample(256, rng, stratified=True)
            (tree.min() / tree.get_many(batch)) ** 0.4
            tree.set_many(batch, errors)

    def theirs():
        for errors in fresh:
            buffer.update_priorities(buffer.sample(256, beta=0.4)["indexes"], errors)

    return ours, theirs


def small_trees(native):
    for _ in range(100):
        tree = SegmentTree([(3, 5)] * 100, then, native=native)
        for i in range(20):
            tree[i] = tree.fold(i, 90)


def comparisons():
    """Yield a job, what it is set against, the most that the ratio should be, and both calls."""
    rng = numpy.random.default_rng(0)
    array, floats = rng.integers(0, 10**9, N), rng.random(N)
    series = pandas.Series(array)
    kinds = [SumTree, RangeArray, RampArray, SortedMultiset, partial(SegmentTree, op=add)]
    for kind in kinds:
        name = getattr(kind, "func", kind).__name__
        yield f"`{name}(series)`", "From an array", 1.5, partial(kind, series), partial(kind, array)
        yield f"`np.asarray` of a `{name}`", "`array.copy()`", 5, kind(array).__array__, array.copy
    calls = [partial(rolling, floats, 300, op) for op in (numpy.minimum, min)]
    yield "`rolling(x, 300, np.minimum)`", "With `min`", 1.1, *calls
    yield "200 steps of prioritized replay", "cpprb", 1 / 1.5, *replay_steps(rng)
    calls = [partial(small_trees, native) for native in (None, False)]
    yield "100 trees of 100 affine maps, 20 steps each", "With `native=False`", 1.1, *calls


def arrays():
    table = Table(["Job", "Job, ms", "Against", "Against, ms", "Times as long"])
    for name, other, most, *calls in comparisons():
        ours, theirs = (1000 * seconds for seconds in each_time(calls, 11))
        cells = [name, figure(ours), other, figure(theirs), figure(ours / theirs)]
        table.add(*cells, target=(most * theirs / ours, 1))
    return table


def translating():
    runs = [float(subprocess.check_output([sys.executable, "-c", TRANSLATING])) for _ in range(21)]
    table = Table(["In a new process", "ms"])
    ms = 1000 * median(runs)
    table.add("Importing the translator and translating one `op`", f"{ms:.1f}", target=(15 / ms, 1))
    return table
