"""The random arguments of the races, and the loops that several share."""

from array import array
from functools import cache, partial
from itertools import chain
from random import Random

from ..timing import program

MODULUS = 998244353


@cache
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


def in_cpp(name, values, steps):
    """Return a maker for a tree of baselines/trees.cpp, whose whole loop runs in C++."""
    import ctypes

    library = ctypes.CDLL(program("baselines/trees.cpp", "-shared", "-fPIC"))
    build, run = library[f"build_{name}"], library[f"run_{name}"]
    run.restype = ctypes.c_int64

    def words(rows):
        flat = array("q", chain.from_iterable(rows))
        return (ctypes.c_int64 * len(flat)).from_buffer(flat), len(rows)

    values, steps = words(values), words(steps)

    def maker():
        build(*values)
        return partial(run, *steps)

    return maker
