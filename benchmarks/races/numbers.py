"""Races of the containers of numbers."""

from math import isqrt
from operator import add

from rangekit import RampArray, RangeArray, SortedMultiset, SumGrid, SumTree

from .steps import arguments, point_loop, range_loop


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


def sum_grid(n, count):
    """Add to a cell and sum a rectangle, in a square of n cells."""
    import numpy

    side = isqrt(n)
    table = numpy.random.default_rng(n).integers(10**9, size=(side, side))
    steps = arguments(side, count)[1]

    def ours():
        def loop():
            total = 0
            for i, value, top, bottom, left, right in steps:
                grid.add(i, left, value)
                total ^= grid.sum(top, bottom, left, right)
            return total

        grid = SumGrid(table)
        return loop

    def theirs():
        def loop():
            total = 0
            for i, value, top, bottom, left, right in steps:
                grid[i, left] += value
                total ^= int(grid[top:bottom, left:right].sum())
            return total

        grid = table.copy()
        return loop

    return ours, theirs
