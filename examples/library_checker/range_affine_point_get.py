"""Apply a linear function to each value of a range; print one value."""

import sys

from rangekit import LazySegmentTree

M = 998244353


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def add(left, right):
    return (left + right) % M


def apply(f, total, length):
    return (f[0] * total + f[1] * length) % M


def compose(g, f):
    return f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M


def answers():
    _, q = read()
    tree = LazySegmentTree(read(), add, apply=apply, compose=compose)
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            start, stop, b, c = query
            tree.update(start, stop, (b, c))
        else:
            yield tree[query[0]]


print(*answers(), sep="\n")
