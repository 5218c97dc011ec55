"""Common ways to write a tree, each against its twin of plain integers. Results may differ."""

from itertools import accumulate
from math import inf
from operator import add
from typing import NamedTuple

from rangekit import LazySegmentTree, SegmentTree

from .folds import then
from .steps import MODULUS, arguments

POWERS = []


class Affine(NamedTuple):
    a: int
    b: int


def then_by_name(f, g):
    return Affine(f.a * g.a % MODULUS, (f.b * g.a + g.b) % MODULUS)


def hash_by_table(a, b):
    return (a[0] * POWERS[b[1]] + b[0]) % MODULUS, a[1] + b[1]


def rising(a, b):
    return a[0], b[1], a[2] and b[2] and a[1] <= b[0]


def rising_as_integer(a, b):
    return a[0], b[1], 1 if a[2] and b[2] and a[1] <= b[0] else 0


def point(op, first, make):
    """Return a race side: set + fold, on a tree that starts full of `first`."""

    def side(n, steps):
        tree = SegmentTree([first] * n, op)
        steps = [(i, make(v, i), start, stop) for i, v, start, stop, _, _ in steps]

        def loop():
            for i, value, start, stop in steps:
                tree[i] = value
                tree.fold(start, stop)

        return loop

    return side


def lazy(op, first, apply, compose, make):
    """Return a race side: update + fold."""

    def side(n, steps):
        tree = LazySegmentTree([first] * n, op, apply=apply, compose=compose)
        steps = [(low, high, make(v), start, stop) for _, v, low, high, start, stop in steps]

        def loop():
            for low, high, change, start, stop in steps:
                tree.update(low, high, change)
                tree.fold(start, stop)

        return loop

    return side


def lowering(first):
    return lazy(min, first, lambda c, v, n: min(c, v), min, int)


def flipping(change):
    return lazy(add, 0, lambda c, v, n: n - v if c else v, lambda c, d: c ^ d, lambda v: change)


IDIOMS = {
    "min from inf": (point(min, inf, lambda v, i: v), point(min, 2**62, lambda v, i: v)),
    "pairs from (inf, -1)": tuple(point(min, (x, -1), lambda v, i: (v, i)) for x in (inf, 2**62)),
    "floats among zeros": tuple(point(add, zero, lambda v, i: v / 7) for zero in (0, 0.0)),
    "a NamedTuple": (
        point(then_by_name, Affine(1, 0), lambda v, i: Affine(v % MODULUS, i)),
        point(then, (1, 0), lambda v, i: (v % MODULUS, i)),
    ),
    "a bool field": (
        point(rising, (0, 0, True), lambda v, i: (v, v, True)),
        point(rising_as_integer, (0, 0, 1), lambda v, i: (v, v, 1)),
    ),
    "a table": (
        point(hash_by_table, (0, 1), lambda v, i: (v % MODULUS, 1)),
        point(then, (1, 0), lambda v, i: (v % MODULUS, i)),
    ),
    "lazy min from inf": (lowering(inf), lowering(2**62)),
    "a lazy flip by True": (flipping(True), flipping(1)),
    "assign or add by None": (
        lazy(
            add,
            0,
            lambda c, v, n: (v if c[0] is None else c[0] * n) + c[1] * n,
            lambda c, d: (d[0], d[1] + c[1]) if c[0] is None else c,
            lambda v: (None, v % 99) if v & 1 else (v % 99, 0),
        ),
        lazy(
            add,
            0,
            lambda c, v, n: (v if c[0] < 0 else c[0] * n) + c[1] * n,
            lambda c, d: (d[0], d[1] + c[1]) if c[0] < 0 else c,
            lambda v: (-1, v % 99) if v & 1 else (v % 99, 0),
        ),
    ),
}


def idiom(n, count, name):
    POWERS[:] = accumulate(range(n), lambda power, _: 3 * power % MODULUS, initial=1)
    steps = arguments(n, count)[1]
    return [lambda side=side: side(n, steps) for side in IDIOMS[name]]
