"""Apply a linear function to a range of 10^9 values; print a range's sum."""

import sys

from rangekit import FoldList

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
    n, q = read()
    a = FoldList.repeat(0, n, add, apply=apply, compose=compose)
    for _ in range(q):
        kind, start, stop, *f = read()
        if kind == 0:
            a.update(start, stop, tuple(f))
        else:
            yield a.fold(start, stop)


print("\n".join(map(str, answers())))
