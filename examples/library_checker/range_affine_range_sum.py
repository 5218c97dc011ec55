"""Apply a linear function to each value of a range; print a range's sum."""

import sys

from rangekit import LazySegmentTree

M = 998244353
LOW = 2**30 - 1  # b*x + c is packed as b << 30 | c, which on PyPy is far quicker than a tuple


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def add(left, right):
    return (left + right) % M


def apply(f, total, length):
    return ((f >> 30) * total + (f & LOW) * length) % M


def compose(g, f):
    b = g >> 30
    return b * (f >> 30) % M << 30 | (b * (f & LOW) + (g & LOW)) % M


def answers():
    _, q = read()
    tree = LazySegmentTree(read(), add, apply=apply, compose=compose, unchanged=1 << 30)
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            start, stop, b, c = query
            tree.update(start, stop, b << 30 | c)
        else:
            yield tree.fold(*query)


print("\n".join(map(str, answers())))
