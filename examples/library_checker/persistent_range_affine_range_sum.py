"""From any version of a sequence, make one with a range changed or copied; print a range's sum."""

import sys

from rangekit import FoldList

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
    versions = {-1: FoldList(read(), add, apply=apply, compose=compose)}
    for i in range(q):
        kind, k, *query = read()
        if kind == 0:
            start, stop, b, c = query
            versions[i] = versions[k].copy()
            versions[i].update(start, stop, b << 30 | c)
        elif kind == 1:
            s, start, stop = query
            versions[i] = versions[k].copy()
            versions[i][start:stop] = versions[s][start:stop]
        else:
            yield versions[k].fold(*query)


print("\n".join(map(str, answers())))
