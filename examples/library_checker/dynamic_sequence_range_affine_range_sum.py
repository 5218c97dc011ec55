"""Insert, delete, reverse, or apply a linear function to a range; print a range's sum."""

import sys

from rangekit import FoldList

M = 998244353
LOW = 2**30 - 1  # b*x + c is packed as b << 30 | c, which on PyPy is far quicker than a tuple


def read(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())


def add(left, right):
    return (left + right) % M


def apply(f, total, length):
    return ((f >> 30) * total + (f & LOW) * length) % M


def compose(g, f):
    b = g >> 30
    return b * (f >> 30) % M << 30 | (b * (f & LOW) + (g & LOW)) % M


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
            a.update(start, stop, b << 30 | c)
        else:
            yield a.fold(*query)


print("\n".join(map(str, answers())))
