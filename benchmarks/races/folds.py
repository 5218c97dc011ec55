"""Races of the containers that take an operation."""

from functools import partial
from operator import add

from rangekit import FoldDeque, FoldList, LazySegmentTree, SegmentTree, rolling

from .steps import MODULUS, arguments, in_cpp, item_loop, point_loop, range_loop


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


def lazy_tree(n, count):
    """Range add and range maximum, with three Python functions on each side."""
    from atcoder.lazysegtree import LazySegTree

    values, steps = arguments(n, count)

    def larger(left, right):
        return left if left > right else right

    def plus(change, value):
        return value + change

    def ours():
        tree = LazySegmentTree(
            values, larger, apply=lambda c, v, _: v + c, compose=plus, unchanged=0
        )
        return range_loop(steps, tree.update, tree.fold)

    def theirs():
        tree = LazySegTree(larger, -(2**62), plus, plus, 0, values)
        return range_loop(steps, tree.apply, tree.prod)

    return ours, theirs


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

        def loop():
            total = 0
            for i, value, start, stop in steps:
                tree[i] = value
                total ^= tree.fold(start, stop)[-1]
            return total

        return loop

    def theirs():
        from atcoder.segtree import SegTree

        tree = SegTree(op, identity, values)
        return partial(loop, tree.set, tree.prod)

    if peer == "C++":
        return ours, in_cpp(kind, values, [(i, start, stop, *v) for i, v, start, stop in steps])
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

    if peer == "C++":
        flat = [(low, high, *function, start, stop) for low, high, function, start, stop in steps]
        return ours, in_cpp("affine_sums", list(zip(values)), flat)
    return ours, theirs


def fold_list(n, count):
    """Insert + fold + pop, against a fixed tree's set + fold + set. Their results differ."""
    values, steps = arguments(n, count)

    def ours():
        row = FoldList(values, add)

        def loop():
            for i, value, start, stop, other, _ in steps:
                row.insert(i, value)
                row.fold(start, stop)
                row.pop(other)

        return loop

    def theirs():
        tree = SegmentTree(values, add)

        def loop():
            for i, value, start, stop, other, _ in steps:
                tree[i] = value
                tree.fold(start, stop)
                tree[other] = value

        return loop

    return ours, theirs
