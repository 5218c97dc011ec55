"""Insert, delete, reverse, or apply a linear function to a range; print a range's sum."""

import sys

from rangekit import FoldList

M = 998244353


def read(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())


def add(left, right):
    return (left + right) % M


def apply(f, total, length):
    return (f[0] * total + f[1] * length) % M


def compose(g, f):
    return f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M


def answers():
    _, q = read()
    a = FoldList(read(), add, apply=apply, compose=compose)
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            a.insert(*query)
        elif kind == 1:
            del a[query[0]]
        elif kind == 2:
            a.reverse(*query)
        elif kind == 3:
            start, stop, b, c = query
            a.update(start, stop, (b, c))
        else:
            yield a.fold(*query)


print("\n".join(map(str, answers())))
