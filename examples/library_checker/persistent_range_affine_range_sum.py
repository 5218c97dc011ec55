"""From any version of a sequence, make one with a range changed or copied; print a range's sum."""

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
    _, q = read()
    versions = {-1: FoldList(read(), add, apply=apply, compose=compose)}
    for i in range(q):
        kind, k, *query = read()
        if kind == 0:
            start, stop, b, c = query
            versions[i] = versions[k].copy()
            versions[i].update(start, stop, (b, c))
        elif kind == 1:
            s, start, stop = query
            versions[i] = versions[k].copy()
            versions[i][start:stop] = versions[s][start:stop]
        else:
            yield versions[k].fold(*query)


print("\n".join(map(str, answers())))
