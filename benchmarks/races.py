"""The same operations on a rangekit container and on a peer, from a Python loop.

Each race returns two makers. A maker builds its container and returns the loop to time, which
returns a checksum. Peers are imported on use, because only the pure ones run on PyPy.
"""

from functools import partial
from itertools import accumulate, islice
from operator import add
from random import Random

from rangekit import (
    FoldDeque,
    FoldMap,
    LazySegmentTree,
    RampArray,
    RangeArray,
    RangeMap,
    SegmentTree,
    SortedList,
    SortedMultiset,
    SumTree,
    rolling,
)

MODULUS = 998244353


def arguments(n, count, bound=10**9):
    """Return n values, and `count` times: an index, a value, and two ranges that are not empty."""
    rng = Random(n)

    def span():
        start, stop = sorted((rng.randrange(n), rng.randrange(n)))
        return start, stop + 1

    values = [rng.randrange(bound) for _ in range(n)]
    return values, [
        (rng.randrange(n), rng.randrange(bound), *span(), *span()) for _ in range(count)
    ]


def point_loop(steps, change, query):
    def loop():
        total = 0
        for i, value, start, stop, _, _ in steps:
            change(i, value)
            total ^= query(start, stop)
        return total

    return loop


def item_loop(steps, tree, query):
    def loop():
        total = 0
        for i, value, start, stop, _, _ in steps:
            tree[i] = value
            total ^= query(start, stop)
        return total

    return loop


def range_loop(steps, change, query):
    def loop():
        total = 0
        for _, value, low, high, start, stop in steps:
            change(low, high, value - 500_000_000)
            total ^= query(start, stop)
        return total

    return loop


def sum_tree(n, count, peer="acl_cpp"):
    if peer == "acl_cpp":
        from acl_cpp.fenwicktree import fenwick_tree as FenwickTree
    else:
        from atcoder.fenwicktree import FenwickTree
    values, steps = arguments(n, count)

    def ours():
        tree = SumTree(values)
        return point_loop(steps, tree.add, tree.sum)

    def theirs():
        tree = FenwickTree(n)
        for i, value in enumerate(values):
            tree.add(i, value)
        return point_loop(steps, tree.add, tree.sum)

    return ours, theirs


def segment_tree(n, count, peer="pysegmenttree", op=min):
    values, steps = arguments(n, count)

    def ours():
        tree = SegmentTree(values, op)
        return item_loop(steps, tree, tree.fold)

    def theirs():
        if peer == "pysegmenttree":
            from pysegmenttree import QueryFunction, stree

            tree = stree(values, QueryFunction.MIN)
            return point_loop(steps, tree.update, tree.query)
        from atcoder.segtree import SegTree

        tree = SegTree(op, 2**62 if op is min else 0, values)
        return point_loop(steps, tree.set, tree.prod)

    return ours, theirs


def add_modulo(left, right):
    return (left + right) % MODULUS


def range_array(n, count, peer):
    values, steps = arguments(n, count)

    def ours():
        array = RangeArray(values)
        return range_loop(steps, array.add, array.min)

    def atcoder():
        from atcoder.lazysegtree import LazySegTree

        tree = LazySegTree(min, 2**62, add, add, 0, values)
        return range_loop(steps, tree.apply, tree.prod)

    def numpy():
        import numpy

        array = numpy.array(values)

        def loop():
            total = 0
            for _, value, low, high, start, stop in steps:
                array[low:high] += value - 500_000_000
                total ^= int(array[start:stop].min())
            return total

        return loop

    return ours, atcoder if peer == "atcoder" else numpy


def lazy_tree(n, count):
    """Range add and range maximum, with three Python functions on each side."""
    from atcoder.lazysegtree import LazySegTree

    values, steps = arguments(n, count)

    def larger(left, right):
        return left if left > right else right

    def plus(change, value):
        return value + change

    def ours():
        tree = LazySegmentTree(values, larger, apply=lambda c, v, _: v + c, compose=plus)
        return range_loop(steps, tree.update, tree.fold)

    def theirs():
        tree = LazySegTree(larger, -(2**62), plus, plus, 0, values)
        return range_loop(steps, tree.apply, tree.prod)

    return ours, theirs


def ramp_array(n, count, flat=False):
    import numpy

    values, steps = arguments(n, count)
    ramps = [(low, high, v - 5 * 10**8, v % 2001 - 1000, a, b) for _, v, low, high, a, b in steps]
    if flat:  # the slope swings between 1 and -1
        values = [0] * n
        ramps = [(0, n, 0, (-1) ** i * (2 if i else 1), 0, n) for i in range(count)]

    def ours():
        array = RampArray(values)

        def loop():
            total = 0
            for low, high, first, step, start, stop in ramps:
                array.add_ramp(low, high, first, step)
                total ^= array.max(start, stop)
            return total

        return loop

    def theirs():
        array, offsets = numpy.array(values), numpy.arange(n)
        scratch = numpy.empty_like(array)

        def loop():
            total = 0
            for low, high, first, step, start, stop in ramps:
                ramp = numpy.multiply(offsets[: high - low], step, out=scratch[: high - low])
                if first:
                    ramp += first
                array[low:high] += ramp
                total ^= int(array[start:stop].max())
            return total

        return loop

    return ours, theirs


def multiset(n, count):
    from sortedcontainers import SortedList

    values, steps = arguments(n, count)

    def maker(kind):
        members = kind(values)

        def loop():
            total = 0
            for i, value, *_ in steps:
                members.add(value)
                total ^= members.bisect_left(value * 7 % 10**9)
                members.remove(members[i])
            return total

        return loop

    return lambda: maker(SortedMultiset), lambda: maker(SortedList)


def window(n, count):
    import rolling as peer

    values = arguments(n, 0)[0]

    def ours():
        def loop():
            total = 0
            recent = FoldDeque(values[:999], min, maxlen=1000)
            for value in values[999:]:
                recent.append(value)
                total ^= recent.fold()
            return total

        return loop

    def theirs():
        def loop():
            total = 0
            for lowest in peer.Min(values, 1000):
                total ^= lowest
            return total

        return loop

    return ours, theirs


def rolling_array(n, count):
    import bottleneck
    import numpy

    array = numpy.random.default_rng(n).random(n)

    def repeated(function):
        return lambda: lambda: [function()[-1] for _ in range(count // n)]

    return (
        repeated(lambda: rolling(array, 1000, min)),
        repeated(lambda: bottleneck.move_min(array, 1000)),
    )


def then(f, g):
    return f[0] * g[0] % MODULUS, (f[1] * g[0] + g[1]) % MODULUS


def best_run(a, b):
    return a[0] + b[0], max(a[1], a[0] + b[1]), max(b[2], a[2] + b[0]), max(a[3], b[3], a[2] + b[1])


RECORDS = {  # an operation, its identity, and a value for a number
    "affine": (then, (1, 0), lambda v: (v % MODULUS, v * 7 % MODULUS)),
    "best_run": (best_run, (0, -(2**60), -(2**60), -(2**60)), lambda v: (v - 5 * 10**8,) * 4),
}


def record_tree(n, count, kind, peer="atcoder"):
    """Set + fold of tuples, under a plain Python function."""
    op, identity, record = RECORDS[kind]
    values, steps = arguments(n, count)
    values = list(map(record, values))
    steps = [(i, record(value), start, stop) for i, value, start, stop, _, _ in steps]

    def loop(change, query):
        total = 0
        for i, value, start, stop in steps:
            change(i, value)
            total ^= query(start, stop)[-1]
        return total

    def ours():
        tree = SegmentTree(values, op)
        return partial(loop, tree.__setitem__, tree.fold)

    def theirs():
        if peer == "atcoder":
            from atcoder.segtree import SegTree

            tree = SegTree(op, identity, values)
        else:
            tree = getattr(peer(), kind)(values)
        return partial(loop, tree.set, tree.prod)

    return ours, theirs


def affine_sums(n, count, peer="atcoder"):
    """Range affine with range sum. The peer keeps each length beside its sum."""
    values, steps = arguments(n, count, MODULUS)
    steps = [
        (low, high, (v, v * 7 % MODULUS), start, stop) for _, v, low, high, start, stop in steps
    ]

    def loop(change, query):
        total = 0
        for low, high, function, start, stop in steps:
            change(low, high, function)
            total ^= query(start, stop)
        return total

    def after(g, f):
        return f[0] * g[0] % MODULUS, (f[1] * g[0] + g[1]) % MODULUS

    def ours():
        tree = LazySegmentTree(
            values, add_modulo, apply=lambda f, s, n: (f[0] * s + f[1] * n) % MODULUS, compose=after
        )
        return partial(loop, tree.update, tree.fold)

    def theirs():
        if peer != "atcoder":
            tree = peer().affine_sums(values)
            return partial(loop, tree.apply, tree.prod)
        from atcoder.lazysegtree import LazySegTree

        tree = LazySegTree(
            lambda a, b: ((a[0] + b[0]) % MODULUS, a[1] + b[1]),
            (0, 0),
            lambda f, s: ((f[0] * s[0] + f[1] * s[1]) % MODULUS, s[1]),
            after,
            (1, 0),
            [(value, 1) for value in values],
        )
        return partial(loop, tree.apply, lambda start, stop: tree.prod(start, stop)[0])

    return ours, theirs


KEYS = {
    "floats": lambda v: v / 7,
    "integers": int,
    "strings": lambda v: f"user-{v:09d}",
    "tuples": lambda v: (v % 10**6, f"user-{v}"),
}


def sorted_list(n, count, kind="floats", work="mixed"):
    import sortedcontainers

    values, steps = arguments(n, count)
    values = list(map(KEYS[kind], values))
    steps = [(i, KEYS[kind](v), KEYS[kind](v * 7 % 10**9)) for i, v, *_ in steps]

    def mixed(members):
        total = 0
        for i, value, other in steps:
            members.add(value)
            total ^= members.bisect_left(other)
            members.remove(members[i])
        return total

    def iterate(members):
        for _ in range(count // n):
            for value in members:  # noqa: B007
                pass
        return value

    jobs = {
        "mixed": mixed,
        "building": lambda members: len(type(members)(values)),
        "iteration": iterate,
        "slices of 100": lambda members: sum(len(members[i : i + 100]) for i, _, _ in steps),
        "irange, 100 values": lambda members: sum(
            len(list(islice(members.irange(v), 100))) for _, v, _ in steps
        ),
        "in": lambda members: sum(v in members for _, v, _ in steps),
        "pop": lambda members: [members.pop(i >> 1) for i, _, _ in steps][-1],
    }
    return [
        lambda kind=kind: partial(jobs[work], kind(values))
        for kind in (SortedList, sortedcontainers.SortedList)
    ]


def fold_map(n, count):
    """Half of the keys are new. The peer only finds a rank, so the loops have no checksum."""
    from sortedcontainers import SortedDict

    values, steps = arguments(n, count)
    steps = [(v if v & 1 else values[i], v, values[a], values[a] + 10**8) for i, v, a, *_ in steps]

    def ours():
        mapping = FoldMap(zip(values, values), add, identity=0)

        def loop():
            for key, value, low, high in steps:
                mapping[key] = value
                mapping.fold(low, high)

        return loop

    def theirs():
        mapping = SortedDict(zip(values, values))

        def loop():
            for key, value, low, _ in steps:
                mapping[key] = value
                mapping.bisect_left(low)

        return loop

    return ours, theirs


def range_map(n, count, peer="RangeArray", unit=1):
    """Add + max on n pieces. The other packages take a few steps only, and so keep no checksum."""
    values, steps = arguments(n, count, 1000)
    steps = [(low, high, value * unit, start, stop) for _, value, low, high, start, stop in steps]

    def loop(change, query):
        for low, high, value, start, stop in steps:
            change(low, high, value)
            query(start, stop)

    def ours():
        line = RangeMap(0 * unit)
        line.add_many(range(n), range(1, n + 1), [value * unit for value in values])
        line.max()
        return partial(loop, line.add, line.max)

    def theirs():
        if peer == "staircase":
            from staircase import Stairs

            stairs = Stairs(start=list(range(n)), end=list(range(1, n + 1)), value=values)
            return partial(loop, stairs.layer, lambda a, b: stairs.clip(a, b).max())
        if peer == "intervaltree":
            from intervaltree import IntervalTree

            tree = IntervalTree.from_tuples((i, i + 1, value) for i, value in enumerate(values))

            def deepest(start, stop):
                ends = sorted(
                    e
                    for i in tree.overlap(start, stop)
                    for e in ((i.begin, i.data), (i.end, -i.data))
                )
                return max(accumulate(change for _, change in ends))

            return partial(loop, tree.addi, deepest)
        array = RangeArray(values)
        return (
            partial(loop, lambda a, b, v: array.add(a, b, int(v)), array.max)
            if unit != 1
            else partial(loop, array.add, array.max)
        )

    return ours, theirs
